"""What became of a sheet that a player sent to the GM. Their browser keeps it until it is accepted."""

from typing import Literal

from ..table.commands.requests import EDIT_DECLINED
from ..table.model.records import REQUEST
from ..table.model.sight import Sight, Viewer
from .live_table import RECENT_ENTRIES, LiveTable

Outcome = Literal["waiting", "accepted", "declined", "crowded_out"]


def of_proposal(table: LiveTable, seat_id: str) -> Outcome | None:
    """For a new character. None if the player withdrew it, or if it is too long ago to tell."""
    for seat in table.seats:
        if seat.id == seat_id:
            return "waiting" if seat.pending else "accepted"
    for lost in table.registry.lost_seats(table.row.id):
        if lost.id == seat_id:
            if lost.reason == "declined" or lost.reason == "crowded_out":
                return lost.reason
            return "accepted"
    return None


def of_edit(table: LiveTable, request_id: str) -> Outcome | None:
    """None if the request was undone."""
    if table.state.get(REQUEST, request_id):
        return "waiting"
    for entry in table.log.thread(request_id):
        if entry.do == "answer" and entry.public and not entry.undone:
            return "declined" if entry.public[0].title.key == EDIT_DECLINED else "accepted"
    return None


def unread_refusals(table: LiveTable, viewer: Viewer) -> dict[str, str]:
    """This player's actors whose edit was lately declined, by the entry that says so."""
    if viewer.gm:
        return {}
    sight = Sight(table.state, viewer)
    return {
        entry.id: actor
        for entry in table.log.page(public=True, limit=RECENT_ENTRIES)
        if entry.public[0].title.key == EDIT_DECLINED
        if not entry.undone and (viewer.seat, entry.id) not in table.notices_read
        for actor in filter(sight.controls, entry.public[0].actors[:1])
    }


def read_refusals(table: LiveTable, viewer: Viewer, actor: str) -> None:
    """The player has opened this actor's editor, so the notice has done its job."""
    for entry, about in unread_refusals(table, viewer).items():
        if about == actor:
            table.notices_read.add((viewer.seat, entry))
            table.publish()
