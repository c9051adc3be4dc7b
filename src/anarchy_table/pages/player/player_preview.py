"""The bar that tells the GM whose page they are looking at, and leads to the others."""

from typing import NamedTuple

from ...service.seats.player_preview import EVERYONE, address_of
from ...table.model.sight import Sight


class PreviewBar(NamedTuple):
    for_everyone: bool
    name: str | None  # of the character whose phone it is, if players know of them
    everyone: str  # an address
    characters: dict[str, str]  # names, by address


def bar(sight: Sight) -> PreviewBar:
    state, actor = sight.state, sight.viewer.usual
    characters = {address_of(id): state.name(id) for id in sight.actors() if state.role(id).player}
    return PreviewBar(actor is None, sight.name(actor) if actor else None, EVERYONE, characters)
