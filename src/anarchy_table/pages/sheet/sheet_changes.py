"""How two versions of a sheet differ, in words, for whoever has to say yes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from ...formats.stat_blocks.wording import effects_in_words, row_in_words, vehicle_in_words
from ...rules.actor import Actor
from ...rules.advancement.ledger import identified
from ...rules.damage_code import Damage
from ...rules.sheet import LedgerLine, Sheet
from ...table.commands.sheets.ledger_notes import goods
from ...text import capitalized, catalog, number, roll_name, signed, tell, translate
from ..builder.drafts import LINES, NAMED

# The labels of the ids that a field can hold.
_FAMILIES = {
    "kind": ("kind", "amp_kind"),
    "type": ("spirit", "sprite", "ic"),
    "spell": ("spell_kind",),
    "provides": ("rigger_gear",),
    "defense": ("test",),
    "skill_attributes": ("attribute",),
    **{name: (name,) for name in ("metatype", "talent", "level", "adversary", "tier", "grade", "skill")},
}


@dataclass(frozen=True)
class Change:
    place: str
    before: str = ""  # empty for what is new
    after: str = ""  # empty for what is gone


def changes(lang: str, before: Sheet, after: Sheet) -> list[Change]:
    """Karma first. The order of a list is no change."""
    names = sorted((field.name for field in fields(Sheet)), key=lambda name: name not in ("karma", "ledger"))
    found: list[Change] = []
    for name in names:
        old, new = getattr(before, name), getattr(after, name)
        if old == new:
            continue
        if name == "ledger":
            known = {(line.id, line.refunded) for line in identified(old)}
            found += (
                _ledger_line(lang, one) for one in identified(new) if (one.id, one.refunded) not in known
            )
        elif isinstance(new, Mapping):
            found += _ratings(lang, name, old, new, on_paper=before.on_paper)
        elif name in NAMED or name in LINES:
            found += _rows(lang, name, old, new)
        elif name == "cyberdeck":
            found += _rows(lang, name, [old] if old else [], [new] if new else [])
        else:
            place = translate(lang, "builder.field.type") if name == "kind" else _field(lang, name)
            found.append(Change(place, _value(lang, name, old), _value(lang, name, new)))
    return found + list(_totals(lang, before, after))


def _totals(lang: str, before: Sheet, after: Sheet) -> Iterator[Change]:
    """The armour that is played, where amps make it differ from the sheet's own."""
    old, new = Actor("", before).armor, Actor("", after).armor
    if old != new and (old, new) != (before.armor, after.armor):
        yield Change(translate(lang, "approval.total_armor"), number(lang, old), number(lang, new))


def _field(lang: str, name: str) -> str:
    known = catalog("builder").get(f"builder.field.{name}")
    return known[lang] if known else translate(lang, f"plain.field.{name}")


def _value(lang: str, name: str, value: Any) -> str:
    if isinstance(value, bool):
        return translate(lang, "approval.yes" if value else "approval.no")
    if isinstance(value, int | float):
        return number(lang, value)
    if not value:
        return "—"
    if isinstance(value, Damage):
        return value.code(lang)
    if name == "vehicle":
        return vehicle_in_words(lang, value)
    if name == "effects":
        return effects_in_words(lang, value)
    if name == "ranges":
        return "/".join("x" if dice is None else signed(dice) for dice in value)
    labels = (catalog("label").get(f"label.{family}.{value}") for family in _FAMILIES.get(name, ()))
    return next((label[lang] for label in labels if label), str(value))


def _ledger_line(lang: str, line: LedgerLine) -> Change:
    refunded = f" ({translate(lang, 'page.karma.refunded')})" if line.refunded else ""
    bought = capitalized(tell(lang, goods(line)))
    return Change(_field(lang, "ledger"), after=f"{bought} ({signed(line.karma)}){refunded}")


def _ratings(
    lang: str, name: str, old: Mapping[str, Any], new: Mapping[str, Any], *, on_paper: bool
) -> Iterator[Change]:
    usual = {"attributes": 1, "skills": 0}.get(name)
    for id in {**old, **new}:
        before, after = old.get(id, None if on_paper else usual), new.get(id, usual)
        if before != after:
            place = roll_name(lang, id)
            if usual is None:
                place += f" › {_field(lang, 'specialization' if name == 'specializations' else 'attribute')}"
            yield Change(place, _value(lang, name, before), _value(lang, name, after))


def row_text(lang: str, row: Any) -> str:
    return row if isinstance(row, str) else row_in_words(lang, row)


def _rows(lang: str, name: str, old: Sequence[Any], new: Sequence[Any]) -> Iterator[Change]:
    """A row that keeps its name is compared field by field."""
    gone, added = list(old), []
    for row in new:
        if row in gone:
            gone.remove(row)
        else:
            added.append(row)
    for row in added:
        was = None if name in LINES else next((one for one in gone if one.name == row.name), None)
        if was is None:
            yield Change(_field(lang, name), after=row_text(lang, row))
            continue
        gone.remove(was)
        for part in (field.name for field in fields(row)):
            before, after = getattr(was, part), getattr(row, part)
            if before != after:
                place = f"{row.name} › {_field(lang, part)}"
                yield Change(place, _value(lang, part, before), _value(lang, part, after))
    for row in gone:
        yield Change(_field(lang, name), before=row_text(lang, row))
