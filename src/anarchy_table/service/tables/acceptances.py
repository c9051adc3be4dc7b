"""Making seats follow the undo and redo of a new character's acceptance.

The acceptance is in the log, but seats are not.
"""

from collections.abc import Iterable
from dataclasses import replace

from ...storage.registry import Seat
from ...table.model.entries import Entry
from ...table.model.records import SHEET
from ...table.model.state import Change


def seats_after(seats: list[Seat], entries: Iterable[Entry]) -> list[Seat]:
    """Returns the same list object if no seat changes."""
    after = seats
    for entry in entries:
        if entry.undoes:
            after = [_asking_again(seat) if seat.returned_in == entry.undoes else seat for seat in after]
        for change in entry.changes if entry.undoes or entry.redoes else ():
            if change.kind == SHEET.name:
                after = [_following(seat, entry, change) for seat in after]
    return seats if after == seats else after


def _asking_again(seat: Seat) -> Seat:
    """They may not be who the GM took them for, so they keep nothing of that character's."""
    return replace(seat, pending=True, actors=(), own="", returned_in="")


def _following(seat: Seat, entry: Entry, change: Change) -> Seat:
    if not seat.sheet or seat.own != change.id:
        return seat
    if entry.undoes and change.after is None:
        return replace(seat, pending=True, actors=tuple(dict.fromkeys((seat.own, *seat.actors))))
    # A request that was sent again meanwhile no longer holds the character. It stays pending, to be accepted
    # as an edit.
    if entry.redoes and change.before is None and seat.own_in_hand:
        return replace(seat, pending=False)
    return seat
