"""A job, drawn from the tables of `data/jobs.yaml`, and the contract that it makes."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from ...table.model.contracts import (
    CastMember,
    Contract,
    Objective,
    PlannedCounter,
    PlannedPlace,
    PlannedScene,
    Reward,
)
from . import library
from .strangers import EVERY_LINE, agreed, stranger

LINES = ("client", "target", "place", "twist", "opposition")
FEES = (4000, 5000, 6000, 8000)
Row = Mapping[str, Any]
Drawn = TypeVar("Drawn")


class Force(NamedTuple):
    """How many of the opposition's two kinds of fighter there are."""

    troop: int = 4
    elite: int = 1


@dataclass(frozen=True, slots=True)
class Campaign:
    """What a table lends to a job. Factions and loose ends may be hidden: they go in the GM's notes alone."""

    people: Sequence[CastMember] = ()
    factions: Sequence[str] = ()
    loose_ends: Sequence[str] = ()
    played: Sequence[str] = ()  # the titles of its contracts


class Tie(NamedTuple):
    """A dossier's part in a job, for the GM's notes. All is empty if the table has no such dossier."""

    title: str = ""
    truth: str = ""
    sign: str = ""
    end: str = ""


@dataclass(frozen=True, slots=True)
class Job:
    lang: str
    client: CastMember
    role: str  # empty for someone whom the team has met
    meeting: Row
    target: Row
    place: Row
    twist: Row
    opposition: Row
    faction: Tie
    loose_end: Tie
    fee: int

    @property
    def client_name(self) -> str:
        """As players know it."""
        return self.client.alias or self.client.name

    @property
    def kind(self) -> Row:
        kind: Row = library.bundled("jobs", self.lang)["kinds"][self.target["kind"]]
        return kind

    def say(self, text: str, **more: str) -> str:
        return text.format(client=self.client_name, target=self.target["name"], at=self.place["at"], **more)


def draw_job(lang: str, seed: str, rerolls: Mapping[str, int], campaign: Campaign | None = None) -> Job:
    """The same arguments give the same job. `rerolls` has a count for any of `LINES`, or `EVERY_LINE`."""
    tables, campaign = library.bundled("jobs", lang), campaign or Campaign()

    def turn(line: str) -> int:
        return rerolls.get(EVERY_LINE, 0) + rerolls.get(line, 0)

    def deal(pile: str, choices: Sequence[Drawn], count: int) -> Drawn:
        # From a shuffled pile, so that nothing repeats before all the rest has been seen.
        return random.Random(f"{seed} {pile}").sample(choices, len(choices))[count % len(choices)]

    def tie(kind: str, titles: Sequence[str], line: str) -> Tie:
        if not titles:
            return Tie()
        return Tie(deal(kind, titles, turn(line)), **deal(f"{kind} tie", tables["ties"][kind], turn(line)))

    # Someone met and someone new take turns.
    if campaign.people and turn("client") % 2 == 0:
        client, role = deal("met", campaign.people, turn("client") // 2), ""
    else:
        person = stranger(lang, seed, {EVERY_LINE: turn("client")})
        row = deal("client", tables["clients"], turn("client") // (2 if campaign.people else 1))
        is_man = person.pronoun == library.bundled("strangers", lang)["pronoun"]["he"]
        role = agreed(row["role"], "he" if is_man else "she")
        notes = tables["text"]["client_notes"].format(role=role, look=person.traits["look"], cue=row["cue"])
        client = CastMember(name=person.name, stance="neutral", secret=notes)
    fresh = [target for target in tables["targets"] if target["title"] not in campaign.played]
    target = deal("target", fresh or tables["targets"], turn("target"))
    twists = [twist for twist in tables["twists"] if target["kind"] in twist["kinds"]]
    return Job(
        lang,
        replace(client, id="client"),
        role,
        meeting=deal("meeting", tables["meetings"], turn("client")),
        target=target,
        place=tables["places"][deal("place", target["places"], turn("place"))],
        twist=deal("twist", twists, turn("twist")),
        opposition=deal("opposition", tables["oppositions"], turn("opposition")),
        faction=tie("faction", campaign.factions, "opposition"),
        loose_end=tie("thread", campaign.loose_ends, "twist"),
        fee=deal("fee", FEES, turn("target")),
    )


def _in_a_row(names: Sequence[str]) -> tuple[PlannedPlace, ...]:
    return tuple(
        PlannedPlace(name, f"spot{n}", (f"spot{n - 1}",) if n else ()) for n, name in enumerate(names)
    )


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(texts)


def job_contract(job: Job, force: Force) -> Contract:
    text, kind, say = library.bundled("jobs", job.lang)["text"], job.kind, job.say
    target, place, twist, foes = job.target, job.place, job.twist, job.opposition
    pitch, truth = say(kind["pitch"]), say(text["truth"], truth=say(twist["truth"]))
    ties = [tie for tie in (job.faction, job.loose_end) if tie.title]
    truths = [say(tie.truth, title=tie.title) for tie in ties]
    signs = [say(text["tie"], title=tie.title, told=say(tie.sign)) for tie in ties]
    ends = [say(text["tie"], title=tie.title, told=say(tie.end)) for tie in ties]
    cast, rescued = [job.client], ["target"] if "person" in target else []
    if rescued:
        cast.append(CastMember("target", target["person"], stance="neutral", secret=target["snag"]))
    fighters = (
        CastMember(
            rank,
            foes[rank]["name"],
            template=foes[rank]["template"],
            count=count,
            extra=count == 1,
            place="spot2",
        )
        for rank, count in force._asdict().items()
        if count
    )
    way, other_way = place["ways"]
    site_notes = say(
        text["site_notes"], way=way, other_way=other_way, snag=target["snag"], clue=say(twist["clue"])
    )
    scenes = (
        PlannedScene(
            text["offer"],
            text=say(text["offer_text"], meeting=job.meeting["text"], pitch=pitch, why=target["why"]),
            secret=say(text["offer_notes"], tell=say(twist["tell"])),
            cast=("client",),
            places=_in_a_row(job.meeting["spots"]),
            positions={"client": "spot0"},
        ),
        PlannedScene(
            place["name"],
            text=place["text"],
            secret=_paragraphs(site_notes, *signs),
            cast=tuple(rescued),
            counters=(PlannedCounter(text["alarm"], maximum=4),),
            places=_in_a_row(place["spots"]),
            positions=dict.fromkeys(rescued, "spot2"),
        ),
        PlannedScene(
            text["fight"],
            text=f"{kind['exit']} {foes['text']}",
            secret=say(
                text["fight_notes"], opposition=foes["name"], tactic=foes["tactic"], hazard=place["hazard"]
            ),
            cast=(*rescued, *fighters),
            places=_in_a_row(place["spots"][::-1]),  # the team starts in the first
            positions=dict.fromkeys(rescued, "spot0"),
        ),
        PlannedScene(
            text["end"],
            text=say(text["end_text"], end=kind["end"]),
            secret=_paragraphs(truth, say(twist["end"]), *ends),
            cast=("client", *rescued),
        ),
    )
    return Contract(
        target["title"],
        pitch=pitch,
        secret=_paragraphs(truth, *truths),
        objectives=(
            Objective(say(kind["goal"]), 2),
            Objective(kind["done"], 1),
            Objective(twist["goal"], 2, hidden=True),
        ),
        reward=Reward(karma=2, text=text["reward"], nuyen=job.fee),
        cast=tuple(cast),
        scenes=scenes,
    )
