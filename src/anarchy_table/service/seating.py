"""Seats: asking for one, granting it, lending characters and freeing it."""

from collections.abc import Iterable
from dataclasses import replace

from typing_extensions import TypedDict

from ..formats.sheets import read_sheet, write_sheet
from ..rules.errors import Limit, NotFound, Stale
from ..rules.sheet import Sheet, check_sent_size
from ..storage.registry import Loss, LostSeat, Registry, Seat
from ..table.engine.results import Reply
from ..table.model.sight import GM
from .keys import digest, new_id, new_key
from .live_table import LiveTable

MAX_SEATS = 100
MAX_PENDING = 20


def _lost(seat: Seat, reason: Loss, word: str = "") -> LostSeat:
    name = seat.sheet["name"] if seat.sheet else ""
    return LostSeat(seat.id, seat.key_hash, reason, name, word, seat.sheet, seat.source)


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
    """Return the new seat's key, which is never stored. It replaces the same phone's earlier request."""
    pending = [other for other in table.seats if other.pending]
    # Strangers with the invite must not be able to lock players out, so the oldest request gives way.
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
    return _open(table, Seat(new_id(), "", (actor,)))


def claim(table: LiveTable, actor: str, previous: Seat | None = None) -> str:
    if actor not in claimable(table):
        raise NotFound("error.unknown_actor", id=actor)
    return _open(table, Seat(new_id(), "", (actor,), pending=True), previous)


def propose(table: LiveTable, sheet: Sheet, previous: Seat | None = None, source: str = "") -> str:
    check_sent_size(sheet.size)
    seat = Seat(new_id(), "", (), pending=True, sheet=write_sheet(sheet), source=source)
    return _open(table, seat, previous)


def confirm(table: LiveTable, id: str) -> None:
    """A returning player takes over their old seat, with all its characters, and its key stops working."""
    seat = _find(table, id)
    if not seat.pending:
        raise Stale("error.unknown_seat")

    def seated(results: list[Reply]) -> list[Seat]:
        wanted = seat.actors or (results[0]["id"],)
        old = [other for other in table.seats if not other.pending and other.actors[:1] == wanted[:1]]
        held = tuple(dict.fromkeys((*wanted, *(actor for other in old for actor in other.actors))))
        rest = [_without(other, held) for other in table.seats if other not in (seat, *old)]
        for other in old:
            table.registry.put_lost_seat(table.row.id, _lost(other, "taken_over"))
        return [*rest, replace(seat, actors=held, pending=False, sheet=None, source="")]

    commands = [{"do": "add", "player": True, "sheet": seat.sheet, "join_order": True}] if seat.sheet else []
    table.submit_all(GM, commands, seats=seated)


def _without(seat: Seat, actors: tuple[str, ...]) -> Seat:
    return seat if seat.pending else replace(seat, actors=tuple(id for id in seat.actors if id not in actors))


def free(table: LiveTable, id: str, word: str = "") -> None:
    """For a seat that is still asked for, this is the GM's no, and `word` says why."""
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
    seat = _find(table, id)
    _save(table, [_without(other, (actor,)) if other is seat else other for other in table.seats])


def renew_invite(table: LiveTable) -> None:
    table.update_row(invite=new_key())


def renew_gm_key(table: LiveTable) -> str:
    key = new_key()
    table.update_row(gm_key_hash=digest(key))
    return key


class SeatView(TypedDict):
    id: str
    actors: dict[str, str]  # names, by id
    pending: bool
    sheet: Sheet | None
    connected: bool
    contested: bool


def _proposed(table: LiveTable, seat: Seat) -> Sheet | None:
    """Read once, and not at each drawing of the GM's page."""
    if not seat.sheet:
        return None
    waiting = {other.id for other in table.seats if other.sheet}
    known = {id: sheet for id, sheet in table.drawings.get("proposed", {}).items() if id in waiting}
    if seat.id not in known:
        known[seat.id] = read_sheet(seat.sheet)
    table.drawings["proposed"] = known
    sheet: Sheet = known[seat.id]
    return sheet


def overview(table: LiveTable) -> list[SeatView]:
    """For the GM alone."""
    state, connected = table.state, set(table.screens.values())
    return [
        {
            "id": seat.id,
            "actors": {id: state.name(id) for id in seat.actors if state.exists(id)},
            "pending": seat.pending,
            "sheet": _proposed(table, seat),
            "connected": seat.id in connected,
            # Saying yes would unseat a phone that is in use.
            "contested": seat.pending
            and any(other.id in connected and other.actors[:1] == seat.actors[:1] for other in table.seats),
        }
        for seat in table.seats
    ]
