"""The effects that a row's text describes, and that the row does not have."""

from collections.abc import Iterator

from ...rules.advancement.amp_gains import Gain, as_effect, gains
from ...rules.sheet import CAST_KINDS, Effect, Sheet
from ..sheets.found import Suggestion
from ..stat_blocks.effects import read_effects

LONGEST_SOURCE = 20_000  # characters shown beside a sheet, and looked at for suggestions


def suggestions(sheet: Sheet) -> Iterator[Suggestion]:
    room = LONGEST_SOURCE
    for rows in ("amps", "traits", "weapons"):
        for place, row in enumerate(getattr(sheet, rows)):
            if row.text and len(row.text) <= room:
                room -= len(row.text)
                on_target = rows == "amps" and row.kind in CAST_KINDS and not row.damage
                effects = read_effects(row.text, on_target=on_target).effects
                held = row.effects
                if rows == "amps" and row.kind == "cyberdeck" and sheet.cyberdeck:
                    deck = sheet.cyberdeck
                    held += (Effect(rerolls=deck.rerolls, firewall=deck.firewall),)
                if lacking := _lacking(effects, held):
                    yield Suggestion(rows, place, row.name, lacking)


def _lacking(said: tuple[Effect, ...], held: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """A text often restates a modifier in looser words, so one of that kind on any of its rolls counts."""

    def is_held(gain: Gain) -> bool:
        rolls = set(gain.scope.applies_to)
        alike = (set(one.scope.applies_to) for one in gains(held) if one.kind == gain.kind)
        return any(not rolls or not others or rolls & others for others in alike)

    return tuple(as_effect(gain) for gain in gains(said) if not is_held(gain)) if held else said
