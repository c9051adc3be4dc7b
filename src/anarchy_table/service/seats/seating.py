"""Seats: asking for one, granting it, lending characters and freeing it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from typing_extensions import TypedDict

from ...formats.sheets.sheet_file import read_sheet, write_sheet
from ...rules.errors import Limit, NotFound, Stale
from ...rules.gaps import check_no_gap, filled
from ...rules.sheet import Sheet, check_sent_size
from ...rules.skills import Attribute
from ...storage.registry import Loss, LostSeat, Registry, Seat
from ...table.engine.command import RawCommand
from ...table.engine.results import Reply
from ...table.model.sight import GM
from ..keys import digest, new_id, new_key
from ..tables.live_table import LiveTable
from . import returning
from .returning import Returning

MAX_SEATS = 100
MAX_PENDING = 20


def _lost(seat: Seat, reason: Loss, word: str = "") -> LostSeat:
    if not (seat.pending and seat.sheet):
        return LostSeat(seat.id, seat.key_hash, reason, word=word)
    return LostSeat(seat.id, seat.key_hash, reason, seat.sheet["name"], word, seat.sheet, seat.source)


def _save(table: LiveTable, seats: list[Seat], lost: Iterable[LostSeat] = ()) -> None:
    with table.database.transaction():
        table.registry.put_seats(table.row.id, seats)
        for one in lost:
            table.registry.put_lost_seat(table.row.id, one)
    table.seats = seats
    table.publish()


def _find(table: LiveTable, id: str) -> Seat:
    if (seat := next((seat for seat in table.seats if seat.id == id), None)) is None:
        raise Stale("error.unknown_seat")
    return seat


def claimable(table: LiveTable) -> list[str]:
    state = table.state
    return [id for id in state.on_stage() if state.role(id).player and state.visible(id)]


def _check_playable(table: LiveTable, actor: str) -> None:
    if not table.state.exists(actor):
        raise NotFound("error.unknown_actor", id=actor)
    if not table.state.on_team(actor):
        raise NotFound("error.not_a_player", name=table.state.name(actor))


def _open(table: LiveTable, seat: Seat, previous: Seat | None = None) -> str:
    """Return the new seat's key, which is never stored. The seat replaces this phone's earlier request."""
    pending = [other for other in table.seats if other.pending]
    # Drop the oldest request when full, so that strangers with the invite cannot lock players out.
    dropped = [previous] if previous in pending else pending[:1] if len(pending) >= MAX_PENDING else []
    seats = [other for other in table.seats if other not in dropped]
    if len(seats) >= MAX_SEATS:
        raise Limit("error.too_many", what="seats", high=MAX_SEATS)
    key = new_key()
    crowded_out = [_lost(other, "crowded_out") for other in dropped if other != previous]
    _save(table, [*seats, replace(seat, key_hash=digest(key))], crowded_out)
    return key


def grant(table: LiveTable, actor: str) -> str:
    _check_playable(table, actor)
    return _open(table, Seat(new_id(), "", (actor,), own=actor))


def claim(table: LiveTable, actor: str, previous: Seat | None = None) -> str:
    if actor not in claimable(table):
        raise NotFound("error.unknown_actor", id=actor)
    return _open(table, Seat(new_id(), "", (actor,), pending=True, own=actor), previous)


def propose(table: LiveTable, sheet: Sheet, previous: Seat | None = None, source: str = "") -> str:
    check_sent_size(sheet.size)
    check_no_gap(sheet)
    seat = Seat(new_id(), "", (), pending=True, sheet=write_sheet(sheet), source=source)
    if previous and previous.pending and previous.sheet:
        # If an acceptance was undone, this is still the same character, and their player has the same loans.
        seat = replace(
            seat, own=previous.own, actors=tuple(id for id in previous.actors if id != previous.own)
        )
    return _open(table, seat, previous)


def fill_gaps(table: LiveTable, id: str, ratings: Mapping[Attribute, int]) -> None:
    seat = _find(table, id)
    if not (seat.pending and seat.sheet):
        raise Stale("error.unknown_seat")
    mended = replace(seat, sheet=write_sheet(filled(read_sheet(seat.sheet), ratings)))
    _save(table, [mended if other is seat else other for other in table.seats])


def confirm(
    table: LiveTable, id: str, same_as: str = "", *, another: bool = False, force: bool = False
) -> None:
    """Accept a pending seat. A returning player takes over their old seat, with all its characters, and the
    old key stops working.

    If its sheet resembles a character's, the GM says whether it is the `same_as` theirs, or `another`.
    """
    seat = _find(table, id)
    if not seat.pending:
        raise Stale("error.unknown_seat")
    back = _returning(table, seat)
    if (back.actor if back and not another else "") != same_as:
        raise Stale("homecoming.look_again")

    def seated(results: list[Reply]) -> list[Seat]:
        own = same_as or seat.own or results[0]["id"]
        old = owners(table, own)
        held = tuple(dict.fromkeys((own, *(actor for other in (seat, *old) for actor in other.actors))))
        sent = next((other for other in (seat, *old) if other.sheet), seat)
        rest = [_disowned(_without(other, own), own) for other in table.seats if other not in (seat, *old)]
        for other in old:
            table.registry.put_lost_seat(table.row.id, _lost(other, "taken_over"))
        taken = replace(seat, actors=held, pending=False, sheet=sent.sheet, source=sent.source, own=own)
        return [*rest, replace(taken, returned_in=results[0]["entry"] if same_as else "")]

    command = returning.update(same_as, seat.sheet) if same_as else _acceptance(table, seat, another)
    table.submit_all(GM, [command | {"force": force}] if seat.sheet else [], seats=seated)


def _acceptance(table: LiveTable, seat: Seat, another: bool) -> RawCommand:
    """After an undo the character gets the same id again, so that a redo cannot duplicate them."""
    if table.state.exists(seat.own):
        return {"do": "edit", "actor": seat.own, "sheet": seat.sheet}
    # Remove the mark, or later copies would be taken for the first character's.
    sheet = write_sheet(replace(read_sheet(seat.sheet), mark=None)) if another else seat.sheet
    return {"do": "add", "id": seat.own or None, "player": True, "sheet": sheet, "join_order": True}


def _returning(table: LiveTable, seat: Seat) -> Returning | None:
    sheet = _proposed(table, seat)
    return returning.likely(table.state, sheet) if sheet and not table.state.exists(seat.own) else None


def owners(table: LiveTable, actor: str) -> list[Seat]:
    """The seats that hold this character as their own. Only the API can make more than one."""
    return [seat for seat in table.seats if actor and not seat.pending and seat.own_in_hand == actor]


def _without(seat: Seat, actor: str) -> Seat:
    return seat if seat.pending else replace(seat, actors=tuple(id for id in seat.actors if id != actor))


def _disowned(seat: Seat, actor: str) -> Seat:
    return replace(seat, own="", sheet=None, source="") if seat.own == actor and not seat.pending else seat


def free(table: LiveTable, id: str, word: str = "") -> None:
    """Remove a seat. For a pending seat this is the GM's no, and `word` says why."""
    gone = _find(table, id)
    lost = _lost(gone, "declined" if gone.pending else "freed", word)
    _save(table, [seat for seat in table.seats if seat is not gone], [lost])


def lost_by(registry: Registry, table_id: str, keys: Iterable[str]) -> LostSeat | None:
    """What became of the seat or the request that one of these keys was for."""
    hashes = set(map(digest, keys))
    return next((lost for lost in registry.lost_seats(table_id) if lost.key_hash in hashes), None)


def lend(table: LiveTable, id: str, actor: str) -> None:
    """The character stays in its own player's seat too, for when they come back."""
    _check_playable(table, actor)
    seat = _find(table, id)
    lent = replace(seat, actors=tuple(dict.fromkeys((*seat.actors, actor))))
    _save(table, [lent if other is seat else other for other in table.seats])


def take_back(table: LiveTable, id: str, actor: str) -> None:
    """End a loan. A seat's own character becomes its own again if lent back, unless another player has it."""
    seat = _find(table, id)
    _save(table, [_without(other, actor) if other is seat else other for other in table.seats])


def _could_own(table: LiveTable, seat: Seat) -> list[str]:
    """For a seat with no character of its own: the player characters that it has on loan and nobody owns."""
    state = table.state
    if seat.pending or state.exists(seat.own_in_hand):
        return []
    return [id for id in seat.actors if state.exists(id) and state.role(id).player and not owners(table, id)]


def make_own(table: LiveTable, id: str, actor: str) -> None:
    """Make a loan the seat's own character. Unlike a loan, this gives access to the private notes."""
    seat = _find(table, id)
    if actor not in _could_own(table, seat):
        raise Stale("seats.own.too_late")
    owner = replace(seat, own=actor, sheet=None, source="")
    seats = [owner if other is seat else _disowned(other, actor) for other in table.seats]
    _save(table, seats)


def renew_invite(table: LiveTable) -> None:
    table.update_row(invite=new_key())


def renew_gm_key(table: LiveTable) -> str:
    key = new_key()
    table.update_row(gm_key_hash=digest(key))
    return key


class SeatView(TypedDict):
    id: str
    actors: dict[str, str]  # names, by id
    own: str
    could_own: list[str]
    pending: bool
    sheet: Sheet | None
    returning: Returning | None
    connected: bool
    contested: bool


def _proposed(table: LiveTable, seat: Seat) -> Sheet | None:
    """Cached, so that the sheet is not parsed at each drawing of the GM's page."""
    if not (seat.pending and seat.sheet):
        return None
    waiting = {other.id for other in table.seats if other.pending and other.sheet}
    known = {id: one for id, one in table.drawings.get("proposed", {}).items() if id in waiting}
    if seat.id not in known or known[seat.id][0] is not seat.sheet:
        known[seat.id] = (seat.sheet, read_sheet(seat.sheet))
    table.drawings["proposed"] = known
    sheet: Sheet = known[seat.id][1]
    return sheet


def overview(table: LiveTable) -> list[SeatView]:
    """For the GM alone."""
    state, connected = table.state, set(table.screens.values())

    def view(seat: Seat) -> SeatView:
        back = _returning(table, seat)
        holders = owners(table, back.actor if back else seat.own)
        return {
            "id": seat.id,
            "actors": {id: state.name(id) for id in seat.actors if state.exists(id)},
            "own": seat.own_in_hand,
            "could_own": _could_own(table, seat),
            "pending": seat.pending,
            "sheet": _proposed(table, seat),
            "returning": back,
            "connected": seat.id in connected,
            # Saying yes would unseat a phone that is in use.
            "contested": seat.pending and any(other.id in connected for other in holders),
        }

    return [view(seat) for seat in table.seats]
