"""anarchy play."""

import random
from collections.abc import Mapping
from typing import Any

import click

from ..formats.documents import MAX_BYTES
from ..formats.scripts import read_script
from ..rules.errors import Problem
from ..service.keys import Fate
from ..service.open_tables import Tables
from ..service.tables.replies import Failure, failure, published
from ..storage.database import Database
from ..table.engine.results import Reply
from ..table.model.sight import GM
from ..table.views.card_text import card_lines
from .common import SEED, Run, json_option, reading

ANSWERS = ("defend", "reroll", "counterspell", "pass", "apply", "cancel")


def _fate(seed: int | None) -> Fate:
    """Ids come from the seed too, so that a seeded script prints the same every time."""
    ids = random.Random(None if seed is None else f"ids {seed}")
    return Fate(random.Random(seed), lambda: f"{ids.getrandbits(64):016x}")


def _with_action(command: Any, results: list[Reply | Failure]) -> Any:
    """A script cannot know an action's id, so an answer without one goes to the last action held."""
    actions = (result.get("action") for result in reversed(results) if result["ok"])
    held = next(filter(None, actions), None)
    answers = isinstance(command, dict) and command.get("do") in ANSWERS
    return {"action": held, **command} if answers and held else command


def _rekeyed(data: Any, ids: Mapping[str, str]) -> Any:
    """A script has no players, so a contract's cast is listed under the ids that it was written with."""
    if isinstance(data, dict):
        return {ids.get(key, key): _rekeyed(value, ids) for key, value in data.items()}
    return [_rekeyed(item, ids) for item in data] if isinstance(data, list) else data


@click.command()
@click.argument("file", metavar="FILE")
@click.option("--seed", type=SEED)
@json_option
@click.pass_obj
def play_command(run: Run, /, file: str, seed: int | None, as_json: bool) -> None:
    with reading(file) as source:
        script = read_script(source.read(MAX_BYTES + 1))
        rules = script.ruleset()
    table, _ = Tables(Database(), fate=_fate(seed)).create(script.name, run.lang, rules)
    results: list[Reply | Failure] = []
    for place, command in enumerate(script.commands, 1):
        result: Reply | Failure
        try:
            result = table.submit(GM, _with_action(command, results))
        except Problem as problem:
            result = failure(run.lang, problem)
        results.append(result)
        if as_json:
            continue
        if result["ok"] is False:
            rule = f" [{result['rule']}]" if "rule" in result else ""
            run.write(f"✗ {run.translate('cli.failed', n=place, text=result['message'])}{rule}")
        elif entry := table.log.entry(result.get("entry", "")):
            for card in entry.cards:
                run.write("\n    ".join(card_lines(run.lang, card)))
    if as_json:
        view = published(table.view(GM), run.lang)
        written = {id: key for key, id in view["cast"].items() if key not in view["actors"]}
        reply = {"results": results, "gm_anarchy": view["gm_anarchy"], "actors": view["actors"]}
        run.write_json(_rekeyed(reply, written))
