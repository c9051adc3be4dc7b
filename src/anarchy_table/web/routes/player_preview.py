"""What players see, for the GM: the players' own routes, under an address where nothing can be changed.

A page's links and requests are relative, so they stay under it. There, `callers.as_addressed` turns the GM's
access into a player's before any route gets it.
"""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ...rules.errors import Forbidden
from ...service.open_tables import Rank
from ..auth.callers import admit
from . import dialogs, files, live, notebook, pages, pictures

router = APIRouter(prefix="/t/{table_id}/as/{previewed}")
READINGS: dict[str, Callable[..., Awaitable[Response]]] = {
    "/": pages.table_page,
    "/rank": pages.rank,
    "/log": pages.log,
    "/rules": pages.table_reference,
    "/odds": pages.table_odds,
    "/dialog/{name}": dialogs.dialog,
    "/picture/{picture_id}": pictures.picture,
    "/notebook": notebook.notebook_page,
    "/person": notebook.person,
    "/search": notebook.search,
    "/story": notebook.story_page,
    "/story.md": notebook.story_file,
    "/take-home.html": notebook.take_home_file,
    "/recap.md": files.recap_file,
    "/sheet.yaml": files.sheet_file,
    "/print": files.printed_sheet,
}

for path, read in READINGS.items():
    router.add_api_route(path, read)
# These two use POST, but change nothing.
router.add_api_route("/panel", dialogs.panel, methods=["POST"])
router.add_api_route("/poll", live.poll, methods=["POST"])
router.add_api_websocket_route("/live", live.live)


@router.api_route("/{anything_else:path}", methods=["GET", "POST"])
async def refuse(request: Request) -> Response:
    admit(request, Rank.SEATED)
    raise Forbidden("seats.preview.read_only")
