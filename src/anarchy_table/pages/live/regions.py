"""A live page as regions with stable ids, each drawn from one piece of a view."""

from hashlib import sha256
from typing import NamedTuple

from pydantic_core import to_json
from typing_extensions import TypedDict

from ..edition import edition
from ..rendering.name_links import Names, known_names, with_links
from ..rendering.reader import Reader
from ..rendering.region import Region, Regions
from ..rendering.templates import Look, render_part
from ..seats import inbox
from ..story import evening_notices, story, story_round
from . import table_regions

CONTAINERS = (
    "top",
    "turn",
    "chips",
    "inbox",
    "story",
    "scene",
    "cast",
    "open",
    "log",
    "sheets",
    "set",
    "steps",
    "board",
    "tray",
    "where",
)
MAX_CACHED_DRAWINGS = 120  # for each table; it is reached only as former seats pile up


# Each container's regions, in order: their ids and their HTML, in UTF-8.
Drawn = dict[str, dict[str, bytes]]


class _Html(NamedTuple):
    region: Region
    plain: bytes
    names: Names
    linked: bytes  # with links on those names


class _Rendered(NamedTuple):
    regions: Regions
    names: Names | None
    by_id: dict[str, _Html]
    drawn: Drawn


_NOTHING = _Rendered((), None, {}, {})


class Patch(TypedDict):
    order: list[str]  # the ids of a container's regions
    html: dict[str, bytes]  # of those that differ


def difference(shown: Drawn, wanted: Drawn) -> dict[str, Patch]:
    """For each container that has changed."""
    found: dict[str, Patch] = {}
    for name, regions in wanted.items():
        before = shown.get(name)
        if before is regions:
            continue
        if before is None or before != regions or list(before) != list(regions):
            html = {
                id: region for id, region in regions.items() if before is None or before.get(id) != region
            }
            found[name] = {"order": list(regions), "html": html}
    return found


def as_message(changes: dict[str, Patch]) -> str:
    return to_json(changes).decode()


def fingerprint(drawn: Drawn) -> str:
    """A page tells its socket what it was served with, and is not sent the same again."""
    return sha256(repr(drawn).encode()).hexdigest()[:20]


def draw(reader: Reader) -> Drawn:
    """The table's own page."""
    return draw_page(reader, "table", CONTAINERS, _groups(reader))


def draw_page(reader: Reader, page: str, containers: tuple[str, ...], groups: dict[str, Regions]) -> Drawn:
    """Renders only the regions whose context has changed. The result is shared: do not change it."""
    viewer, table, look = reader.viewer, reader.table, reader.look
    own_key, peer_key = (page, look.lang, look.in_browser, viewer.seat), (page, look.lang, look.in_browser)
    # Players mostly see the same regions, so those of the last player drawn (`peer`) are reused too.
    own: dict[str, _Rendered] = table.drawings.get(own_key, {})
    peer: dict[str, _Rendered] = {} if viewer.gm else table.drawings.get(peer_key, {})
    rendered: dict[str, _Rendered] = {}
    names = known_names(reader.sight)
    drawn: Drawn = {name: {} for name in containers}
    for name, regions in groups.items():
        if regions:
            group = rendered[name] = _render(
                look, names, regions, peer.get(name, _NOTHING), own.get(name, _NOTHING)
            )
            for container, html in group.drawn.items():
                drawn[container] = drawn[container] | html if drawn[container] else html
    if len(table.drawings) > MAX_CACHED_DRAWINGS:
        table.drawings.clear()
    # A cached drawing is replaced, never changed in place, since a large table is drawn in threads.
    table.drawings[own_key] = rendered
    if not viewer.gm:
        table.drawings[peer_key] = rendered
    return drawn


def _render(look: Look, names: Names, regions: Regions, peer: _Rendered, own: _Rendered) -> _Rendered:
    if names is own.names and regions is own.regions:
        return own
    if names is peer.names and regions == peer.regions:
        return peer
    group = _Rendered(regions, names, {}, {})
    for region in regions:
        id = region.id
        known = own.by_id.get(id)
        if known is None or known.region != region:
            known = peer.by_id.get(id)
        if known is None or known.region != region:
            known = _linked(region, render_part(look, id, region.part), names)
        elif known.names is not names:
            known = _linked(region, known.plain, names)
        elif known.region is not region:
            known = known._replace(region=region)  # so that the next comparison is one of identity
        group.by_id[id] = known
        group.drawn.setdefault(region.container, {})[id] = known.linked
    return group


def _linked(region: Region, plain: bytes, names: Names) -> _Html:
    linked = with_links(names, plain.decode()).encode()
    return _Html(region, plain, names, plain if linked == plain else linked)


def _groups(reader: Reader) -> dict[str, Regions]:
    """In the order that each container takes them."""
    table, sight = reader.table, reader.sight
    news = {"news": inbox.news(reader)}
    if reader.viewer.gm and reader.look.at_home:
        return news | {"character": tuple(edition.character(reader))}
    told = {
        "round": story_round.regions(sight),
        "unread": story.unread_handouts(reader),
        "story": story.regions(sight),
        "evening": evening_notices.regions(sight),
    }
    if reader.viewer.gm:
        told["gaps"] = inbox.sheets_with_gaps(sight)
        return news | table_regions.for_gm(table) | {"copy": tuple(edition.reminder(reader))} | told
    return news | table_regions.for_player(sight, table) | told | {"declined": inbox.declined_edits(reader)}
