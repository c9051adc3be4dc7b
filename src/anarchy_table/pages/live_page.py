"""A table's live page, as it is first served."""

from ..service.characters import ACTOR
from .context import Context
from .reader import Reader
from .regions import Drawn, draw, fingerprint


class CharacterPage(Context, template="character.html"):
    name: str
    regions: Drawn


class GmPage(Context, template="gm.html"):
    name: str
    regions: Drawn


class PlayerPage(Context, template="player.html"):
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
