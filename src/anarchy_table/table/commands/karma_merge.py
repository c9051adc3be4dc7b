"""A sheet that has been away from the table, where its player may have spent Karma."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...rules import karma
from ...rules.sheet import MAX_KARMA, MAX_LEDGER, LedgerLine, Sheet
from .sheet_merge import merge_sheets

# The detail of a correction that only brought the total to what a sheet said.
FROM_A_SHEET = "sheet"
# The detail of Karma that a player wrote down at home. The table may have its own line for the same award.
NOTED = "noted"


def places_missing(lines: Sequence[LedgerLine], other: Sequence[LedgerLine]) -> list[int]:
    """The places of the lines that the other ledger lacks. Of equal lines, those are the last."""
    left, places = Counter(other), []
    for place, line in enumerate(lines):
        left[line] -= 1
        if left[line] < 0:
            places.append(place)
    return places


def _worth(line: LedgerLine) -> int:
    return 0 if line.refunded else line.karma


def _noted(lines: Sequence[LedgerLine]) -> int:
    return sum(line.karma for line in lines if _is_noted(line))


def _is_noted(line: LedgerLine) -> bool:
    return line.buy == "award" and line.detail == NOTED


def _given_only_to(sheet: Sheet, other: Sheet) -> int:
    lines = (sheet.ledger[place] for place in places_missing(sheet.ledger, other.ledger))
    return sum(line.karma for line in lines if line.karma > 0 and line.detail not in (NOTED, FROM_A_SHEET))


def _merge_notes(brought: Sheet, current: Sheet) -> tuple[list[LedgerLine], int]:
    """A note stands only as far as no award of the other ledger accounts for it.

    Gives the current ledger with the notes that stand, and what that adds to the brought sheet's Karma.
    """
    ledger, theirs = list(current.ledger), _noted(brought.ledger)
    # A text leaves the ledger out, so Karma that the character started with may have been noted too.
    ours_at_first, theirs_at_first = (one.karma - sum(map(_worth, one.ledger)) for one in (current, brought))
    same_lines = brought.ledger[: len(ledger)] == current.ledger and bool(ledger)
    at_first = 0 if same_lines else min(theirs, max(0, ours_at_first - max(0, theirs_at_first)))
    standing = max(
        0,
        _noted(ledger) - _given_only_to(brought, current),
        theirs - at_first - _given_only_to(current, brought),
    )
    if standing < _noted(ledger):
        ledger = [line for line in ledger if not _is_noted(line)]
    if more := min(MAX_KARMA, standing - _noted(ledger)):
        ledger.append(LedgerLine(more, detail=NOTED))
    return ledger, standing + at_first - theirs


def merge_karma(brought: Sheet, current: Sheet) -> tuple[Sheet, int]:
    """The brought sheet with the lines of both ledgers, and by how much its Karma falls short."""
    ledger, from_notes = _merge_notes(brought, current)
    unseen = [place for place in places_missing(ledger, brought.ledger) if not _is_noted(ledger[place])]
    for line in (brought.ledger[place] for place in places_missing(brought.ledger, current.ledger)):
        if _is_noted(line):
            continue
        refunded = next((at for at in unseen if replace(ledger[at], refunded=True) == line), None)
        if refunded is None:
            ledger.append(line)
        else:
            ledger[refunded] = line
            unseen.remove(refunded)
    # What the table entered meanwhile counts on top. Leaving our own corrections out lets a sheet come twice.
    since = sum(_worth(ledger[place]) for place in unseen if ledger[place].detail != FROM_A_SHEET)
    wanted = brought.karma + since + from_notes
    total = min(MAX_KARMA, max(0, wanted))
    explained = current.karma + sum(map(_worth, ledger)) - sum(map(_worth, current.ledger))
    if total != explained:
        correction = min(MAX_KARMA, max(-MAX_KARMA, total - explained))
        ledger.append(LedgerLine(correction, "correction", detail=FROM_A_SHEET))
    return replace(brought, karma=total, ledger=tuple(ledger[-MAX_LEDGER:])), max(0, -wanted)


def caught_up(brought: Sheet, current: Sheet) -> Sheet:
    """With what was bought at the table since it left. Without a ledger, it is taken to be up to date."""
    if not brought.ledger:
        return replace(brought, ledger=current.ledger)
    base = current
    for place in reversed(places_missing(current.ledger, brought.ledger)):
        line = base.ledger[place]
        given_back = line.refunded or replace(line, refunded=True) in brought.ledger
        if line.buy in karma.PURCHASES and not given_back:
            base = karma.refund(base, place).sheet
    merged, _ = merge_sheets(base, brought, current)
    return replace(merged, karma=brought.karma, ledger=brought.ledger)
