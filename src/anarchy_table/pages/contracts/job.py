"""The dialog that makes up a job."""

import secrets

from ...formats.bundled.jobs import Tie
from ...formats.documents import parse_json
from ...probability.forecast import guesses
from ...rules.notes import Note
from ...service.contracts.made_up_jobs import job_for
from ...service.contracts.scene_fights import fighting_team
from ...table.engine.fields import Name
from ...table.engine.validation import validated
from ...text import translate
from ..common.rerolls import MAX_REROLLS, Rerolled
from ..rendering.context import Context
from ..rendering.reader import Query, Reader


class JobDraw(Rerolled):
    seed: Name


class JobDialog(Context, template="contracts/job_dialog.html"):
    seed: str
    rerolls: dict[str, int]
    most: int
    title: str
    lines: dict[str, str]
    fighters: str
    chance: float | None
    guesses: list[Note]


def _tied(lang: str, kind: str, tie: Tie) -> str:
    return tie.title and translate(
        lang, "log.about", who=translate(lang, f"label.dossier.{kind}"), text=tie.title
    )


def dialog(reader: Reader, query: Query) -> JobDialog:
    lang, rerolls = reader.look.lang, validated(Rerolled, parse_json(query.get("chosen", "{}"))).rerolls
    seed = validated(JobDraw, {"seed": query.get("seed") or secrets.token_hex(4)}).seed
    sized = job_for(reader.table.state, lang, seed, rerolls)
    job = sized.job
    lines = {
        "client": (job.client_name, job.role or translate(lang, "job.met")),
        "target": (job.say(job.kind["goal"]),),
        "place": (job.place["name"],),
        "twist": (job.say(job.twist["truth"]), _tied(lang, "thread", job.loose_end)),
        "opposition": (job.opposition["name"], _tied(lang, "faction", job.faction)),
    }
    counts = sized.force._asdict().items()
    return JobDialog(
        seed=seed,
        rerolls=rerolls,
        most=MAX_REROLLS,
        title=sized.contract.name,
        lines={line: " · ".join(filter(None, words)) for line, words in lines.items()},
        fighters=", ".join(f"{job.opposition[rank]['name']} ×{n}" for rank, n in counts if n),
        chance=sized.chance,
        guesses=guesses(fighting_team(reader.table.state)),
    )
