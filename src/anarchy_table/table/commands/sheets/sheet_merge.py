"""Carrying a draft's own changes onto a sheet that has changed since the draft began."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from ....rules.own_skills import completed, respelt
from ....rules.sheet import Amp, Cyberdeck, Item, Sheet, Trait, Vehicle, Weapon
from ....rules.skills import ROLL_TAGS, SKILLS
from ....rules.vehicles import identified_like

_RECORDS = (Sheet, Weapon, Amp, Trait, Item, Cyberdeck)
_NAMED_ROWS = ("weapons", "amps", "traits", "gear", "contacts")


def _vehicle(row: object) -> Vehicle | None:
    return row.vehicle if isinstance(row, Amp | Item) else None


# Ways to match a row with its earlier version, best first: a vehicle's id, equal, same name, or only renamed.
_LIKENESSES: tuple[Callable[[Any], object], ...] = (
    lambda row: (vehicle := _vehicle(row)) and vehicle.id,
    lambda row: row,
    lambda row: getattr(row, "name", row),
    lambda row: replace(row, name="") if isinstance(row, _RECORDS) and not _vehicle(row) else row,
)


@dataclass(frozen=True)
class Clash:
    """Something that both sides changed differently. A value is None where it was removed."""

    path: tuple[str, ...]  # fields, and the id of an attribute or a skill
    row: str  # the name of the weapon, the amp or the like that it is in
    drafted: Any
    current: Any

    @property
    def labels(self) -> list[str]:
        """The message keys that name where it is, outermost first."""
        first, *rest = self.path
        if first == "attributes":
            return [f"label.attribute.{rest[0]}"]
        # A skill that is not on the screen has no label: its name is the `row`.
        skill = [f"label.skill.{name}" for name in rest if name in SKILLS]
        if first == "skills":
            return skill or ["builder.field.skills"]
        if first == "specializations":
            return ["builder.field.specialization", *skill]
        if first == "skill_attributes":
            return ["kit.field.skill_attribute", *skill]
        if rest == ["uses"]:
            return [f"builder.field.{first}", "kit.field.uses"]
        if first == "kind":
            return ["builder.field.type"]
        return [f"builder.field.{name}" for name in self.path]


def merge_sheets(base: Sheet, drafted: Sheet, current: Sheet) -> tuple[Sheet, list[Clash]]:
    """A three-way merge in which the draft wins every clash.

    Karma and its ledger never come from the draft.
    """
    merge, base = _Merge(), identified_like(base, current)
    drafted = replace(drafted, karma=base.karma, ledger=base.ledger)
    # Both sides may have added the same skill, each in its own spelling.
    added = (name for name in drafted.own_skills if not base.own_skill(name))
    drafted = respelt(drafted, {name: own for name in added if (own := current.own_skill(name))})
    return completed(merge.value(base, drafted, current, (), ""), drafted, current), merge.clashes


class _Merge:
    def __init__(self) -> None:
        self.clashes: list[Clash] = []

    def value(self, base: Any, drafted: Any, current: Any, path: tuple[str, ...], row: str) -> Any:
        if drafted == base:
            return current
        if current in (base, drafted):
            return drafted
        versions = (base, drafted, current)
        if all(isinstance(version, (*_RECORDS, Vehicle)) for version in versions):
            parts = {}
            for name in (field.name for field in fields(drafted)):
                old, mine, theirs = (getattr(version, name) for version in versions)
                parts[name] = (
                    (theirs or mine) if name == "id" else self.value(old, mine, theirs, (*path, name), row)
                )
            return replace(drafted, **parts)
        if isinstance(drafted, Mapping):
            parts = {
                id: self.value(
                    base.get(id),
                    drafted.get(id),
                    current.get(id),
                    (*path, id),
                    row if id in ROLL_TAGS else id,
                )
                for id in {**current, **drafted}
            }
            return {id: part for id, part in parts.items() if part is not None}
        if path == ("weapons", "ranges"):
            bands = zip(base, drafted, current, strict=True)
            return tuple(self.value(old, mine, theirs, path, row) for old, mine, theirs in bands)
        if isinstance(drafted, tuple) and (path[-1] in _NAMED_ROWS or not _both_rewrote(*versions)):
            return self.rows(base, drafted, current, path)
        self.clashes.append(Clash(path, row, drafted, current))
        return drafted

    def rows(
        self, base: tuple[Any, ...], drafted: tuple[Any, ...], current: tuple[Any, ...], path: tuple[str, ...]
    ) -> tuple[Any, ...]:
        """Merge a list: the draft's rows in their order, then those that only the current sheet has."""
        drafted_from, current_from = _origins(drafted, base), _origins(current, base)
        now = {origin: current[place] for place, origin in current_from.items()}
        new_drafted = [place for place in range(len(drafted)) if place not in drafted_from]
        new_current = [one for place, one in enumerate(current) if place not in current_from]
        # Both may have added the same thing, under the same name.
        twins = _origins([drafted[place] for place in new_drafted], new_current, _LIKENESSES[:3])
        added_too = {new_drafted[place]: new_current[twin] for place, twin in twins.items()}

        versions = []
        for place, one in enumerate(drafted):
            origin = drafted_from.get(place)
            if origin is None:
                versions.append((None, one, added_too.get(place)))
            else:
                versions.append((base[origin], one, now.get(origin)))
        removed = (origin for origin in now if origin not in drafted_from.values())
        versions += [(base[origin], None, now[origin]) for origin in removed]
        versions += [
            (None, None, one) for place, one in enumerate(new_current) if place not in twins.values()
        ]
        merged = (
            self.value(old, mine, theirs, path, getattr(mine or theirs, "name", ""))
            for old, mine, theirs in versions
        )
        return tuple(one for one in merged if one is not None)


def _origins(
    rows: Sequence[Any], earlier: Sequence[Any], likenesses: Sequence[Callable[[Any], object]] = _LIKENESSES
) -> dict[int, int]:
    """Map the position of each row that already existed to its earlier position."""
    found: dict[int, int] = {}
    for likeness in likenesses:
        free = {place: likeness(row) for place, row in enumerate(earlier) if place not in found.values()}
        for place, row in enumerate(rows):
            if place in found:
                continue
            wanted = likeness(row)
            # A row that has only a name cannot be recognised once it is renamed.
            if wanted in (None, "", Item(""), Trait(""), Trait("", flaw=True), Amp("")):
                continue
            if (origin := next((at for at, like in free.items() if like == wanted), None)) is not None:
                found[place] = origin
                del free[origin]
    return found


def _both_rewrote(base: tuple[Any, ...], drafted: tuple[Any, ...], current: tuple[Any, ...]) -> bool:
    """Lines and effects have no name, so a clash is one that both sides removed, adding different ones."""
    gone_from_both = set(base) - set(drafted) - set(current)
    return bool(gone_from_both) and set(drafted) - set(base) != set(current) - set(base)
