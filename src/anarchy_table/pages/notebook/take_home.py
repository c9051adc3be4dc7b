"""One file for a player to keep: their sheet, the notebook and the story. It needs no script or server."""

import re
from base64 import b64encode
from dataclasses import dataclass, replace
from functools import cache
from urllib.parse import urlencode

from markupsafe import Markup

from ...formats.exports.story_beats import Beat
from ...formats.pictures import kind_of
from ...formats.sheets.sheet_file import to_yaml
from ...formats.sheets.sheet_links import Origin, link_to
from ...formats.stat_blocks.writing import as_text
from ...table.model.purses import Purse
from ...table.model.records import SCENE
from ...table.model.sight import EVERY_PLAYER
from ..people.known_people import known_people
from ..rendering.assets import PAGES
from ..rendering.context import Context
from ..rendering.reader import Reader
from ..sheet.printing import printed_sheet
from .notebook import Notebook, gather
from .story_recap import story

MAX_SESSIONS = 20
PICTURE_BYTES = 30_000_000  # past these, older handouts come with their small version


@dataclass(frozen=True)
class _SheetCopy:
    """A sheet to read, and the forms in which it can travel."""

    name: str
    portrait: str | None
    printed: Markup  # without the page around it
    text: str
    file: str  # in base 64
    purse: Purse | None
    karma: int | None  # only a player character spends any
    link: str | None  # opens it in the browser edition


class TakeHomePage(Context, template="notebook/take_home.html"):
    name: str
    styles: Markup
    sheets: list[_SheetCopy]
    book: Notebook
    pictures: dict[str, str]
    stories: dict[int, list[Beat]]
    cut: bool
    site: str | None


def page(reader: Reader, site: str | None = None, server: str | None = None) -> str:
    """The GM gets what every player knows, since this file is made to be passed around.

    `site` is the browser edition's address, and `server` the one where a sheet can come back.
    """
    if reader.viewer.gm:
        reader = replace(reader, viewer=EVERY_PLAYER)
    sessions = range(1, reader.table.state.of(SCENE).session + 1)
    return reader.render(
        TakeHomePage(
            name=reader.table.row.name,
            styles=_styles(),
            sheets=[
                _sheet(reader, id, site, server)
                for id in reader.viewer.own_first
                if reader.sight.controls(id)
            ],
            book=gather(reader),
            pictures=_pictures(reader),
            stories={number: story(reader, number, secret=False) for number in sessions[-MAX_SESSIONS:]},
            cut=len(sessions) > MAX_SESSIONS,
            site=site,
        )
    )


def _pictures(reader: Reader) -> dict[str, str]:
    latest_first = (one.picture for one in reversed(reader.sight.notebook_items().values()) if one.picture)
    embedded, room = {}, PICTURE_BYTES
    for id, picture in reader.table.picture_access.pictures(latest_first):
        data = picture.full if len(picture.full) <= room else picture.small
        room -= len(data)
        embedded[id] = _data_url(data)
    sight = reader.sight
    faces = (*map(sight.portrait, reader.viewer.actors), *(one.portrait for one in known_people(sight)))
    for id, picture in reader.table.picture_access.pictures(filter(None, faces)):
        embedded.setdefault(id, _data_url(picture.small))
    return embedded


def _data_url(data: bytes) -> str:
    return f"data:image/{kind_of(data)};base64,{b64encode(data).decode()}"


def _origin(reader: Reader, actor: str, server: str | None) -> Origin:
    id = reader.table.row.id
    way_back = f"{server}/t/{id}/paste?{urlencode({'copy_of': actor})}" if server else ""
    return Origin(id, reader.table.fate.now(), way_back)


def _sheet(reader: Reader, actor: str, site: str | None, server: str | None) -> _SheetCopy:
    sheet = reader.copy_of(actor)
    printed = printed_sheet(reader, actor).partition("<main>")[2].partition("</main>")[0]
    file = to_yaml(sheet, player=reader.table.state.role(actor).player)
    return _SheetCopy(
        sheet.name,
        reader.sight.portrait(actor),
        Markup(printed),
        as_text(reader.look.lang, sheet),
        b64encode(file.encode()).decode(),
        reader.sight.purse(actor),
        sheet.karma if sheet.mark else None,
        link_to(site, sheet, _origin(reader, actor, server)) if site and sheet.mark else None,
    )


@cache
def _styles() -> Markup:
    def embedded(font: re.Match[str]) -> str:
        return f"url(data:font/woff2;base64,{b64encode((PAGES / 'common' / font[1]).read_bytes()).decode()})"

    css = "".join(
        (PAGES / f"{name}.css").read_text("utf-8")
        for name in ("common/theme", "common/base", "sheet/print", "notebook/notebook")
    )
    # Here a sheet is one part of the page's `main`.
    css = css.replace(".paper main", ".paper")
    return Markup(re.sub(r"url\(([^)]+\.woff2)\)", embedded, css))
