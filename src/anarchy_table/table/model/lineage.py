"""The mark on each copy of a player's sheet, and the versions that it names."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace

from ...rules.advancement import ledger
from ...rules.advancement.ledger import short_digest
from ...rules.sheet import LedgerLine, Mark, Sheet
from .records import LINEAGE, ROLE, Lineage, Version
from .state import State

MAX_KEYS = 8
MAX_VERSIONS, MAX_WHOLE_VERSIONS = 30, 12


def content(sheet: Sheet) -> Sheet:
    return replace(sheet, karma=0, ledger=(), mark=None)


def _said(fields: list[tuple[str, object]]) -> dict[str, object]:
    """A copy is still unedited if it left before rows had a `vehicle`, or as a text, with no `id`."""
    return {name: value for name, value in fields if name != "id" and (name, value) != ("vehicle", None)}


def _digest(sheet: Sheet) -> str:
    """A digest that survives writing and reading a sheet, whatever its skills' order or how 6 is spelt."""
    spelt = json.dumps(asdict(content(sheet), dict_factory=_said), sort_keys=True)
    return short_digest(json.loads(spelt, parse_int=float))


def version_of(id: str, sheet: Sheet) -> Version:
    bought = ledger.purchases(ledger.identified(sheet.ledger))
    return Version(id, content(sheet), tuple(line.id for line in bought))


def lineage_of(state: State, id: str) -> Lineage:
    """The stored lineage, or a new one for a sheet that was last edited before format 3."""
    key = short_digest(id, state.sheet(id).name)
    return state.get(LINEAGE, id) or Lineage((key,), (version_of(key, state.sheet(id)),))


def extended(lineage: Lineage, more: Iterable[Version], keys: Iterable[str] = ()) -> Lineage:
    """With these as its latest versions."""
    versions = {version.id: version for version in lineage.versions}
    for version in more:
        known = versions.pop(version.id, None) if version.sheet else versions.get(version.id)
        versions[version.id] = known if known and known.sheet else version
    retained = list(versions.values())[-MAX_VERSIONS:]
    whole = [version.id for version in retained if version.sheet][-MAX_WHOLE_VERSIONS:]
    return Lineage(
        tuple(dict.fromkeys((*lineage.keys, *keys)))[:MAX_KEYS],
        tuple(version if version.id in whole else Version(version.id) for version in retained),
    )


def marked(state: State, id: str, undone: Iterable[str] = ()) -> Sheet:
    """An actor's sheet for export. Only a player character's gets a mark, as only it is expected back."""
    sheet = state.sheet(id)
    if not state.role(id).player:
        return sheet
    lineage = lineage_of(state, id)
    versions = tuple(version.id for version in lineage.versions)
    mark = Mark(lineage.keys, versions, _digest(sheet), sheet.karma, len(sheet.ledger), tuple(undone))
    return replace(sheet, ledger=ledger.identified(sheet.ledger), mark=mark)


def is_copy_of(state: State, id: str, sheet: Sheet) -> bool:
    return sheet.mark is not None and not set(sheet.mark.keys).isdisjoint(lineage_of(state, id).keys)


def owner_of(state: State, sheet: Sheet) -> str | None:
    """The player character that this is a copy of."""
    return next(
        (id for id, role in state.all(ROLE).items() if role.player and is_copy_of(state, id, sheet)), None
    )


def is_whole(sheet: Sheet) -> bool:
    """Whether it has a mark, and still the ledger that it left with."""
    return sheet.mark is not None and sum(bool(line.id) for line in sheet.ledger) == sheet.mark.lines


def as_it_arrives(sheet: Sheet, mark: Mark) -> tuple[Sheet, list[Version]]:
    """Changes made by hand since the copy left become a new version, and a line of its ledger."""
    departure = short_digest(mark.versions, mark.content, mark.karma, mark.lines)
    lines = tuple(
        line if line.id else replace(line, id=short_digest(departure, place, line))
        for place, line in enumerate(sheet.ledger)
    )
    ids = list(mark.versions)
    if (now := _digest(sheet)) != mark.content or not ids:
        ids.append(short_digest(departure, now))
    left_with = tuple(line for line in sheet.ledger if line.id)
    if by_hand := sheet.karma - mark.karma - ledger.worth(lines) + ledger.worth(left_with):
        left_as = (mark.versions or ids)[-1]
        lines += (ledger.correction(by_hand, f"{departure}.{left_as}.{ids[-1]}.{by_hand}"),)
    sheet = replace(sheet, ledger=lines, mark=None)
    return sheet, [*map(Version, ids[:-1]), version_of(ids[-1], sheet)]


def versions_around(line: LedgerLine, lineage: Lineage) -> tuple[Version, Version] | None:
    """For a total that was changed by hand: the version that left, and what the same hand made of it."""
    whole = {version.id: version for version in lineage.versions if version.sheet}
    before, after = (*map(whole.get, line.id.split(".")[1:3]), None, None)[:2]
    return (before, after) if before and after and line.detail == ledger.BY_HAND else None
