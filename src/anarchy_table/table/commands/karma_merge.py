"""A sheet that has been away from the table, where its player may have spent Karma."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...rules import karma
from ...rules.sheet import MAX_KARMA, MAX_LEDGER, LedgerLine, Sheet
from .sheet_merge import merge_sheets

# The detail of a correction that only brought the total to what a sheet said.
FROM_A_SHEET = "sheet"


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


def merge_karma(brought: Sheet, current: Sheet) -> tuple[Sheet, int]:
    """The brought sheet with the lines of both ledgers, and by how much its Karma falls short."""
    ledger = list(current.ledger)
    unseen = places_missing(current.ledger, brought.ledger)
    for line in (brought.ledger[place] for place in places_missing(brought.ledger, current.ledger)):
        refunded = next((at for at in unseen if replace(ledger[at], refunded=True) == line), None)
        if refunded is None:
            ledger.append(line)
        else:
            ledger[refunded] = line
            unseen.remove(refunded)
    # What the table entered meanwhile counts on top. Leaving our own corrections out lets a sheet come twice.
    since = sum(_worth(ledger[place]) for place in unseen if ledger[place].detail != FROM_A_SHEET)
    wanted = brought.karma + since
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
