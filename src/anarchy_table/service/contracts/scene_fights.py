"""The fight that each scene of a draft would be, for tonight's team."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from ...formats.bundled import library
from ...formats.contracts.drafts import LEVEL, ROOT, ContractDraft, Row
from ...formats.sheets.sheet_file import read_sheet
from ...probability.forecast import MAX_FIGHTERS, Fight
from ...rules.actor import Actor
from ...rules.creatures import quick_npc
from ...rules.gaps import gaps
from ...rules.sheet import MATRIX_KINDS, Sheet
from ...rules.skills import ADVERSARIES
from ...table.model.state import State
from ...text import translate

NoFight = Literal["no_foes", "no_team", "crowd", "gaps"]


def _sheet(row: Row, lang: str) -> Sheet | None:
    numbers = row.get("numbers")
    if numbers in row.sheets:
        return read_sheet(row.sheets[numbers])
    for level in ADVERSARIES:
        if numbers == LEVEL + level:
            return quick_npc(level, level, partial(translate, lang))
    return library.templates(lang).get(numbers)


def _foes(draft: ContractDraft, scene: str, lang: str) -> Iterator[Actor]:
    """Names and keys are left out, so that only a change in numbers makes a different fight."""
    rows = (*draft.regulars_of(scene).values(), *draft.under(scene, "npc").values())
    for place, row in enumerate(rows):
        sheet = _sheet(row, lang)
        if sheet and sheet.kind not in MATRIX_KINDS and row.get("stance") in ("", "foe"):
            typed = row.get("count").strip()
            count = int(typed[:4]) if typed.isdecimal() else 1
            yield from (Actor(f"foe {place} {n}", sheet) for n in range(min(count, MAX_FIGHTERS + 1)))


def fighting_team(state: State) -> tuple[Actor, ...]:
    players = map(state.actor, state.players())
    return tuple(one for one in players if one.status == "ok" and one.sheet.kind not in MATRIX_KINDS)


def scene_fights(draft: ContractDraft, state: State, lang: str) -> dict[str, Fight | NoFight]:
    """By each scene's key. The draft need not be valid."""
    team = fighting_team(state)
    fights: dict[str, Fight | NoFight] = {}
    for scene in draft.under(ROOT, "scene"):
        foes = tuple(replace(foe, rules=state.rules) for foe in _foes(draft, scene, lang))
        if not foes:
            fights[scene] = "no_foes"
        elif not team:
            fights[scene] = "no_team"
        elif max(len(foes), len(team)) > MAX_FIGHTERS:
            fights[scene] = "crowd"
        elif any(gaps(one.sheet) for one in (*team, *foes)):
            fights[scene] = "gaps"
        else:
            fights[scene] = Fight(team, foes)
    return fights
