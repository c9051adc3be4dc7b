"""The viewer that the GM borrows to see what players see, named by one segment of the page's address."""

from ...rules.errors import NotFound
from ...table.model.sight import EVERY_PLAYER, Viewer
from ..tables.live_table import LiveTable
from .seating import owners

EVERYONE = "everyone"


def address_of(actor: str) -> str:
    """Encoded, because an id may hold a slash, or spell "everyone"."""
    return actor.encode().hex()


def viewer_at(table: LiveTable, address: str) -> Viewer:
    """The viewer of a character's phone, with its loans. It owns no character, so gets no private notes."""
    if address == EVERYONE:
        return EVERY_PLAYER
    try:
        actor = bytes.fromhex(address).decode()
    except ValueError:
        raise NotFound("error.unknown_page") from None
    held = (id for seat in owners(table, actor) for id in seat.actors)
    return Viewer(f"preview {address}", tuple(dict.fromkeys((actor, *held))))
