"""A live page as regions with stable ids, each drawn from one piece of a view."""

from hashlib import sha256

from typing_extensions import TypedDict

from . import edition, keeping, story, story_round, table_regions
from .reader import Reader
from .region import Region
from .rendering import macro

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
)
KEPT_DRAWINGS = 120  # for each table; only seats that have gone can take it past that


# Each container's regions, in order: their ids and their HTML.
Drawn = dict[str, dict[str, str]]
Rendered = dict[str, tuple[Region, str]]  # by id, with its HTML


class Patch(TypedDict):
    order: list[str]  # the ids of a container's regions
    html: dict[str, str]  # of those that differ


def difference(shown: Drawn, wanted: Drawn) -> dict[str, Patch]:
    """For each container that has changed."""
    found: dict[str, Patch] = {}
    for name, regions in wanted.items():
        before = shown.get(name)
        if before is None or before != regions or list(before) != list(regions):
            html = {
                id: region for id, region in regions.items() if before is None or before.get(id) != region
            }
            found[name] = {"order": list(regions), "html": html}
    return found


def fingerprint(drawn: Drawn) -> str:
    """A page tells its socket what it was served with, and is not sent the same again."""
    return sha256(repr(drawn).encode("utf-8", "replace")).hexdigest()[:20]


def draw(reader: Reader) -> Drawn:
    """Only a region whose piece of the view has changed is rendered again."""
    viewer, table, look = reader.viewer, reader.table, reader.look
    own_key, peer_key = (look.lang, look.in_browser, viewer.seat), (look.lang, look.in_browser)
    # Players mostly see the same, so the last one drawn has often done the work.
    own: Rendered = table.drawings.get(own_key, {})
    peer: Rendered = table.drawings.get(peer_key, {})
    rendered: Rendered = {}
    drawn: Drawn = {name: {} for name in CONTAINERS}
    for region in _regions(reader):
        id = region.id
        known = peer.get(id)
        if known is None or known[0] != region:
            known = own.get(id)
            if known is None or known[0] != region:
                known = (region, macro(look, region.template, region.macro, id, *region.args))
        rendered[id] = (region, known[1])
        drawn[region.container][id] = known[1]
    if len(table.drawings) > KEPT_DRAWINGS:
        table.drawings.clear()
    # They are replaced and never changed, since a large table is drawn in threads.
    table.drawings[own_key] = rendered
    if not viewer.gm:
        table.drawings[peer_key] = rendered
    drawn["inbox"] |= keeping.declined_edit_notices(reader)
    return drawn


def _regions(reader: Reader) -> list[Region]:
    table, sight, found = reader.table, reader.sight, []
    if reader.tunnel.phase != "off":
        found.append(
            Region("inbox", "tunnel-news", "tunnel.html", "news", (reader.tunnel.phase, reader.host))
        )
    if failure := reader.backup_failure:
        found.append(
            Region("inbox", "backup-failure", "backup_parts.html", "failure", (failure, reader.host))
        )
    if not reader.viewer.gm:
        found += table_regions.for_player(sight, table)
    elif reader.look.at_home:
        return [*found, *edition.character(reader)]
    else:
        found += [*table_regions.for_gm(table), *edition.reminder(reader)]
    return [*found, *story_round.regions(sight), *story.regions(sight)]
