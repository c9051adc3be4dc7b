"""A table's live page, as it is first served."""

from ...service.characters import ACTOR
from ..rendering.context import Context
from ..rendering.reader import Reader
from .regions import Drawn, draw, fingerprint


class CharacterPage(Context, template="edition/character.html"):
    name: str
    regions: Drawn


class GmPage(Context, template="gm/gm.html"):
    name: str
    regions: Drawn


class PlayerPage(Context, template="player/player.html"):
    name: str
    regions: Drawn
    drawn: str  # the regions' fingerprint


def html(reader: Reader) -> str:
    if reader.look.at_home:
        return reader.render(CharacterPage(name=reader.own_sheet(ACTOR).name, regions=draw(reader)))
    name, regions = reader.table.row.name, draw(reader)
    if reader.viewer.gm:
        return reader.render(GmPage(name=name, regions=regions))
    return reader.render(PlayerPage(name=name, regions=regions, drawn=fingerprint(regions)))
