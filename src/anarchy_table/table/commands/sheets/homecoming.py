"""Merging a sheet's copy back in, from another table or a player's home. Both may have changed."""

from collections import Counter
from dataclasses import dataclass, replace

from ....rules.advancement import goods, ledger, renames
from ....rules.advancement.ledger import Ledger, purchases, short_digest
from ....rules.advancement.renames import ROWS_OF, Rows
from ....rules.notes import Note, note
from ....rules.ruleset import Ruleset
from ....rules.sheet import MAX_KARMA, MAX_LEDGER, Sheet
from ...model.entries import Log
from ...model.lineage import (
    as_it_arrives,
    content,
    extended,
    is_copy_of,
    is_whole,
    lineage_of,
    owner_of,
    version_of,
)
from ...model.records import Lineage, Version
from ...model.state import State
from . import hand_purchases
from .sheet_merge import Clash, merge_sheets


@dataclass(frozen=True)
class Homecoming:
    sheet: Sheet
    overspent: int = 0  # Karma
    clashes: tuple[Clash, ...] = ()  # where both sides edited the same thing; the copy wins
    remarks: tuple[Note, ...] = ()
    lineage: Lineage | None = None


def with_undone_entries(brought: Sheet, current: Sheet, log: Log) -> Sheet:
    """Add to the copy's mark the entries that wrote its ledger lines and have since been undone here."""
    if brought.mark is None:
        return brought
    unknown = {ledger.entry_of(line) for line in brought.ledger} - set(map(ledger.entry_of, current.ledger))
    undone = (id for id in sorted(unknown) if (entry := log.entry(id)) and entry.undone)
    # An entry that the copy lists as undone may have been redone since.
    said = (id for id in brought.mark.undone if not (entry := log.entry(id)) or entry.undone)
    return replace(brought, mark=replace(brought.mark, undone=tuple(dict.fromkeys((*said, *undone)))))


def come_home(state: State, id: str, brought: Sheet, *, with_karma: bool) -> Homecoming:
    """Merge a copy without losing anything that the table gave or bought.

    `with_karma` matters only for a copy that cannot tell which Karma it already includes.
    """
    current, lineage, mark = state.sheet(id), lineage_of(state, id), brought.mark
    current = replace(current, ledger=ledger.identified(current.ledger))
    if not is_copy_of(state, id, brought) and owner_of(state, brought):
        # A teammate's: the two stay two, each with their own ledger.
        return _merge_unmarked(current, replace(brought, ledger=()), lineage, with_karma)
    if not (mark and is_whole(brought)):
        return _merge_unmarked(
            current, replace(brought, ledger=ledger.identified(brought.ledger)), lineage, with_karma
        )
    arrived, versions = as_it_arrives(brought, mark)
    if is_copy_of(state, id, brought):
        if len(arrived.ledger) > len(brought.ledger) and arrived.ledger[-1].karma < 0:
            arrived = hand_purchases.itemized(arrived, mark, lineage, state.rules)
            versions[-1] = version_of(versions[-1].id, arrived)
        found = _merge_own_copy(current, arrived, lineage, versions, mark.undone, state.rules)
    else:
        found = _merge_other_copy(current, arrived, with_karma)
    known = {version.id for version in lineage.versions}
    if versions[-1].id not in known:
        merged = version_of(short_digest(lineage.versions[-1].id, versions[-1].id), found.sheet)
        lineage = extended(lineage, [*versions, merged])
    return replace(found, lineage=extended(lineage, (), mark.keys))


def _merge_own_copy(
    current: Sheet,
    brought: Sheet,
    lineage: Lineage,
    versions: list[Version],
    undone: tuple[str, ...],
    rules: Ruleset,
) -> Homecoming:
    """Three ways: its purchases and the table's go on all three sheets, and what still differs is an edit."""
    known = {version.id: version for version in lineage.versions}
    base = next(
        (known[one.id] for one in reversed(versions) if one.id in known and known[one.id].sheet), None
    )
    edited = versions[-1].id not in known
    current, brought, base, clashes = _with_the_same_names(
        current, brought, base, edited=edited, edited_here=base != lineage.versions[-1]
    )
    everything = hand_purchases.superseding(
        ledger.joined(current.ledger, brought.ledger), current.ledger, brought
    )
    everything += hand_purchases.paid_by_hand_too(current, brought, everything)
    lines = tuple(line for line in everything if ledger.entry_of(line) not in undone)
    repriced = ledger.surcharges(lines, current.ledger, rules)
    lines += repriced

    def caught_up(sheet: Sheet, had: Ledger) -> Sheet:
        return content(goods.caught_up(sheet, purchases(had), purchases(lines), current, brought))

    ours, theirs = caught_up(current, current.ledger), caught_up(brought, brought.ledger)
    if base:
        ours = hand_purchases.without_superseded(ours, current.ledger, lines, lineage, base)
    remarks = _remarks(current.ledger, brought.ledger, lines)
    if repriced:
        remarks.append(note("homecoming.repriced", n=ledger.worth(repriced)))
    if not edited:
        sheet = ours
    elif base and base.sheet:
        shown = tuple(replace(line, refunded=False) for line in everything if line.id in base.bought)
        sheet, differing = merge_sheets(caught_up(base.sheet, shown), theirs, ours)
        clashes += differing
    else:
        sheet = theirs
        remarks.append(note("homecoming.too_old"))
    clashes += _lost_goods(current, brought, sheet, lines)
    karma = current.karma + ledger.worth(lines) - ledger.worth(current.ledger)
    return replace(_balanced(sheet, karma, lines), clashes=tuple(clashes), remarks=tuple(remarks))


def _with_the_same_names(
    current: Sheet, brought: Sheet, base: Version | None, *, edited: bool, edited_here: bool
) -> tuple[Sheet, Sheet, Version | None, list[Clash]]:
    """What one side renamed is renamed everywhere first, so that the other's purchases still find it."""
    start, clashes = base.sheet if base else None, []
    theirs = {line.id: line for line in purchases(brought.ledger)}
    # A line that both sides have, under two names, is of something that one of them renamed.
    names: dict[tuple[Rows, str], str] = {}
    for line in purchases(current.ledger):
        if line.buy in ROWS_OF and line.id in theirs and (other := theirs[line.id].name) != line.name:
            rows = ROWS_OF[line.buy]
            at_first = renames.figures(start, rows) if start else {}
            if edited and other not in at_first:
                names[rows, line.name] = other
                if edited_here and line.name not in at_first:
                    clashes.append(Clash((rows, "name"), other, other, line.name))
            else:
                names[rows, other] = line.name
    current, brought = renames.on_sheet(current, names), renames.on_sheet(brought, names)
    if not (base and start):
        return current, brought, base, clashes

    # The other renames show once all three sheets have the same purchases.
    start = renames.on_sheet(start, names)
    shared = [line for line in purchases(current.ledger) if line.id in theirs]
    shown = [line for line in ledger.joined(current.ledger, brought.ledger) if line.id in base.bought]
    level = goods.caught_up(start, shown, shared)
    here, there = (
        renames.between(level, goods.caught_up(side, purchases(side.ledger), shared))
        for side in (current, brought)
    )
    names = {**here, **there}
    for (rows, old), name in here.items():
        if names[rows, old] != name:
            names[rows, name] = names[rows, old]
            clashes.append(Clash((rows, "name"), old, names[rows, old], name))
    current, brought, start = (renames.on_sheet(one, names) for one in (current, brought, start))
    return current, brought, replace(base, sheet=start), clashes


def _lost_goods(current: Sheet, brought: Sheet, merged: Sheet, lines: Ledger) -> list[Clash]:
    """What one side bought for an amp or a weapon that the other removed, or changed past knowing."""
    shared = {line.id for line in current.ledger} & {line.id for line in brought.ledger}
    return [
        Clash((ROWS_OF[line.buy],), line.name, None, line.name)
        for line in purchases(lines)
        if ROWS_OF.get(line.buy) in ("amps", "weapons")
        and line.id not in shared
        and not goods.holds(merged, line)
        if goods.holds(current if line in current.ledger else brought, line)
    ]


def _remarks(own: Ledger, brought: Ledger, lines: Ledger) -> list[Note]:
    known, owed = {line.id for line in own}, ledger.outstanding(lines)
    notes = [line for line in brought if ledger.is_note(line) and line.id not in known and line.id in owed]
    added = sum(owed[line.id] for line in notes)
    answered = sum(line.karma for line in notes) - added
    refunded = {line.id for line in (*own, *brought) if line.refunded}
    twice = [line for line in lines if line.refunded and line.buy != "correction" and line.id not in refunded]
    either = known | {line.id for line in brought}
    given_back = sum(line.karma for line in lines if line.id.startswith("=") and line.id not in either)
    figures = {
        "noted": added,
        "answered": answered,
        "twice": given_back - sum(line.karma for line in twice),
        "alike": sum((_only_awards(own, brought) & _only_awards(brought, own)).elements()),
    }
    return [note(f"homecoming.{what}", n=karma) for what, karma in figures.items() if karma]


def _only_awards(lines: Ledger, other: Ledger) -> Counter[int]:
    shared = {line.id for line in other}
    return Counter(line.karma for line in lines if line.id not in shared and ledger.awarded([line]))


def _with_bought(current: Sheet, brought: Sheet) -> Sheet:
    theirs, refunded = (
        {line.id for line in brought.ledger},
        {one.id for one in current.ledger if one.refunded},
    )
    had = purchases(brought.ledger)
    sheet = goods.caught_up(brought, had, [line for line in had if line.id not in refunded])
    return goods.with_missing_purchases(
        sheet, current, [one for one in purchases(current.ledger) if one.id not in theirs]
    )


def _merge_unmarked(current: Sheet, brought: Sheet, lineage: Lineage, with_karma: bool) -> Homecoming:
    """The table's lines that its ledger lacks come on top of its Karma. With no ledger, nothing does."""
    current = renames.on_sheet(current, renames.between(current, brought))
    sheet = _with_bought(current, hand_purchases.with_those_of(current, brought, lineage))
    if not with_karma:
        return _balanced(sheet, current.karma, current.ledger)
    own = ledger.without_shared_notes(current.ledger, brought.ledger)
    theirs = ledger.without_shared_notes(brought.ledger, current.ledger)
    lines, karma = ledger.joined(own, theirs), brought.karma
    if theirs:
        # Leave out corrections made by earlier copies, so that the same copy can be imported twice.
        counted = tuple(line for line in lines if line.detail != ledger.BY_HAND or line in theirs)
        karma += ledger.worth(counted) - ledger.worth(theirs)
    found = _balanced(sheet, karma, lines, opening=current.karma - ledger.worth(own))
    return replace(found, remarks=tuple(_remarks(own, theirs, lines)))


def _merge_other_copy(current: Sheet, brought: Sheet, with_karma: bool) -> Homecoming:
    """Merge another character's copy, or one older than marks. The two then share one ledger."""
    lines, opening = (
        ledger.joined(current.ledger, brought.ledger),
        brought.karma - ledger.worth(brought.ledger),
    )
    return _balanced(
        _with_bought(current, brought), (brought if with_karma else current).karma, lines, opening
    )


def _balanced(sheet: Sheet, karma: int, lines: Ledger, opening: int | None = None) -> Homecoming:
    """Set the Karma, adding a correction if `opening` plus the ledger does not equal it."""
    total = min(MAX_KARMA, max(0, karma))
    explained = karma if opening is None else opening + ledger.worth(lines)
    if total != explained:
        lines += (ledger.correction(total - explained, short_digest([line.id for line in lines], total)),)
    return Homecoming(replace(sheet, karma=total, ledger=lines[-MAX_LEDGER:], mark=None), max(0, -karma))
