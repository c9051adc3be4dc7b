"""A copy of a sheet that comes back, from a table or from its player's home. Both sides may have moved on."""

from dataclasses import dataclass, replace

from ...rules import goods, ledger
from ...rules.ledger import Ledger, purchases, short_digest
from ...rules.notes import Note, note
from ...rules.sheet import MAX_KARMA, MAX_LEDGER, Sheet
from ..model.entries import Log
from ..model.lineage import as_it_arrives, content, extended, is_copy_of, is_whole, lineage_of, version_of
from ..model.records import Lineage, Version
from ..model.state import State
from .sheet_merge import Clash, merge_sheets


@dataclass(frozen=True)
class Homecoming:
    sheet: Sheet
    overspent: int = 0  # Karma
    clashes: tuple[Clash, ...] = ()  # where both sides edited the same thing; the copy's version stands
    remarks: tuple[Note, ...] = ()
    lineage: Lineage | None = None


def minding_undos(brought: Sheet, current: Sheet, log: Log) -> Sheet:
    """Its mark also names the entries that wrote one of its lines here, and that were undone since."""
    if brought.mark is None:
        return brought
    unknown = {ledger.entry_of(line) for line in brought.ledger} - set(map(ledger.entry_of, current.ledger))
    undone = (id for id in sorted(unknown) if (entry := log.entry(id)) and entry.undone)
    # What the copy says is undone may have been redone.
    said = (id for id in brought.mark.undone if not (entry := log.entry(id)) or entry.undone)
    return replace(brought, mark=replace(brought.mark, undone=tuple(dict.fromkeys((*said, *undone)))))


def come_home(state: State, id: str, brought: Sheet, *, with_karma: bool) -> Homecoming:
    """Nothing that the table gave or bought is lost. `with_karma` only counts for a copy that cannot tell."""
    current, lineage, mark = state.sheet(id), lineage_of(state, id), brought.mark
    current = replace(current, ledger=ledger.identified(current.ledger))
    if not (mark and is_whole(brought)):
        return _unmarked(current, replace(brought, ledger=ledger.identified(brought.ledger)), with_karma)
    arrived, versions = as_it_arrives(brought, mark)
    if is_copy_of(state, id, brought):
        found = _own_copy(current, arrived, lineage, versions, mark.undone)
    else:
        found = _taken_for_theirs(current, arrived, with_karma)
    known = {version.id for version in lineage.versions}
    if versions[-1].id not in known:
        merged = version_of(short_digest(lineage.versions[-1].id, versions[-1].id), found.sheet)
        lineage = extended(lineage, [*versions, merged])
    return replace(found, lineage=extended(lineage, (), mark.keys))


def _own_copy(
    current: Sheet, brought: Sheet, lineage: Lineage, versions: list[Version], undone: tuple[str, ...]
) -> Homecoming:
    """Three ways: its purchases and the table's go on all three sheets, and what still differs is an edit."""
    everything = _superseding(ledger.joined(current.ledger, brought.ledger), current.ledger)
    lines = tuple(line for line in everything if ledger.entry_of(line) not in undone)

    def caught_up(sheet: Sheet, had: Ledger) -> Sheet:
        return content(goods.caught_up(sheet, purchases(had), purchases(lines), current, brought))

    known = {version.id: version for version in lineage.versions}
    ours, theirs = caught_up(current, current.ledger), caught_up(brought, brought.ledger)
    base = next(
        (known[one.id] for one in reversed(versions) if one.id in known and known[one.id].sheet), None
    )
    clashes, remarks = list[Clash](), _remarks(current.ledger, brought.ledger, lines)
    if versions[-1].id in known:
        sheet = ours
    elif base and base.sheet:
        shown = tuple(replace(line, refunded=False) for line in everything if line.id in base.bought)
        sheet, clashes = merge_sheets(caught_up(base.sheet, shown), theirs, ours)
    else:
        sheet = theirs
        remarks.append(note("homecoming.too_old"))
    karma = current.karma + ledger.worth(lines) - ledger.worth(current.ledger)
    return replace(_settled(sheet, karma, lines), clashes=tuple(clashes), remarks=tuple(remarks))


def _superseding(lines: Ledger, own: Ledger) -> Ledger:
    """A copy whose total is changed by hand a second time says all that was spent from it."""
    known = {line.id for line in own}
    again = {
        ledger.entry_of(line) for line in lines if line.detail == ledger.BY_HAND and line.id not in known
    }
    earlier = {line.id for line in own if line.detail == ledger.BY_HAND and ledger.entry_of(line) in again}
    return tuple(replace(line, refunded=True) if line.id in earlier else line for line in lines)


def _remarks(own: Ledger, brought: Ledger, lines: Ledger) -> list[Note]:
    known, owed = {line.id for line in own}, ledger.outstanding(lines)
    notes = [line for line in brought if ledger.is_note(line) and line.id not in known and line.id in owed]
    added = sum(owed[line.id] for line in notes)
    answered = sum(line.karma for line in notes) - added
    refunded = {line.id for line in (*own, *brought) if line.refunded}
    twice = [line for line in lines if line.refunded and line.buy != "correction" and line.id not in refunded]
    figures = {"noted": added, "answered": answered, "twice": -sum(line.karma for line in twice)}
    return [note(f"homecoming.{what}", n=karma) for what, karma in figures.items() if karma]


def _keeping_bought(current: Sheet, brought: Sheet) -> Sheet:
    theirs, refunded = (
        {line.id for line in brought.ledger},
        {one.id for one in current.ledger if one.refunded},
    )
    had = purchases(brought.ledger)
    sheet = goods.caught_up(brought, had, [line for line in had if line.id not in refunded])
    return goods.keeping_bought(
        sheet, current, [one for one in purchases(current.ledger) if one.id not in theirs]
    )


def _unmarked(current: Sheet, brought: Sheet, with_karma: bool) -> Homecoming:
    """The table's lines that its ledger lacks come on top of its Karma. With no ledger, nothing does."""
    sheet = _keeping_bought(current, brought)
    if not with_karma:
        return _settled(sheet, current.karma, current.ledger)
    own = ledger.without_shared_notes(current.ledger, brought.ledger)
    theirs = ledger.without_shared_notes(brought.ledger, current.ledger)
    lines, karma = ledger.joined(own, theirs), brought.karma
    if theirs:
        # Leaving out the corrections that earlier copies made lets one come twice.
        counted = tuple(line for line in lines if line.detail != ledger.BY_HAND or line in theirs)
        karma += ledger.worth(counted) - ledger.worth(theirs)
    found = _settled(sheet, karma, lines, opening=current.karma - ledger.worth(own))
    return replace(found, remarks=tuple(_remarks(own, theirs, lines)))


def _taken_for_theirs(current: Sheet, brought: Sheet, with_karma: bool) -> Homecoming:
    """Another character's copy, or one from before marks. From now on the two have one ledger."""
    lines, opening = (
        ledger.joined(current.ledger, brought.ledger),
        brought.karma - ledger.worth(brought.ledger),
    )
    return _settled(
        _keeping_bought(current, brought), (brought if with_karma else current).karma, lines, opening
    )


def _settled(sheet: Sheet, karma: int, lines: Ledger, opening: int | None = None) -> Homecoming:
    """Its ledger adds up to its total, from what it opened with."""
    total = min(MAX_KARMA, max(0, karma))
    explained = karma if opening is None else opening + ledger.worth(lines)
    if total != explained:
        lines += (ledger.correction(total - explained, short_digest([line.id for line in lines], total)),)
    return Homecoming(replace(sheet, karma=total, ledger=lines[-MAX_LEDGER:], mark=None), max(0, -karma))
