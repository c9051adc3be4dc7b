"""The page where a player asks for a seat."""

from ...rules.notes import Note, note
from ...service.seats import seating
from ...service.tables.live_table import LiveTable
from ...storage.registry import LostSeat, Seat
from ...table.model.sight import Sight
from ...table.model.state import State
from ...table.views.emblems import by_sheet
from ..rendering.context import Context
from ..rendering.templates import Look, render


def loss_key(lost: LostSeat) -> str:
    """The message that tells a player why they have no seat."""
    return f"keeping.{'proposal' if lost.proposed else 'seat'}.{lost.reason}"


def _on_offer(state: State, id: str) -> dict[str, str]:
    """Someone without a seat gets a name and a face, and nothing of the sheet."""
    name = state.name(id)
    return {
        "name": name,
        "emblem": by_sheet(state.sheet(id), name),
        "portrait": Sight(state).portrait(id) or "",
    }


class ClaimPage(Context, template="seats/claim.html"):
    name: str
    characters: dict[str, dict[str, str]]
    seat: Seat | None
    loss: Note | None
    word: str
    has_sheet: bool


def html(look: Look, table: LiveTable, seat: Seat | None, lost: LostSeat | None = None) -> str:
    return render(
        look,
        ClaimPage(
            name=table.row.name,
            characters={id: _on_offer(table.state, id) for id in seating.claimable(table)},
            seat=seat,
            loss=note(loss_key(lost), name=lost.proposed) if lost else None,
            word=lost.word if lost else "",
            has_sheet=bool((seat and seat.sheet) or (lost and lost.proposed)),
        ),
    )
