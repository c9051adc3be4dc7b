"""Sending and fetching pictures."""

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ...formats import pictures
from ...formats.pictures.sizes import BOUNDS, Use
from ...rules.errors import Forbidden, Invalid, Limit, NotFound, TooFast
from ...rules.names import one_of
from ...service.open_tables import Access, Rank
from ...service.seats import seating
from ...table.model.sight import Sight
from ..auth.callers import admit, admit_spectator, body, in_thread, site

router = APIRouter()
# An id's picture never changes. Only the browser that was allowed to fetch it may cache it.
CACHE_HEADERS = {"cache-control": "private, max-age=31536000, immutable"}
AT_ONCE = 4  # uploads under way for one key, each of which is held in memory


def _admit_sender(request: Request) -> Access:
    access = admit(request, Rank.SEATED)
    if not (access.viewer.gm or access.viewer.actors):
        raise Forbidden("error.needs_seat")
    return access


async def _received(request: Request, use: Use) -> pictures.Picture:
    """With `small`, that many bytes at the end are the sender's own small version."""
    tail = request.query_params.get("small", "0")
    try:
        data = await body(request, pictures.MAX_BYTES + pictures.MAX_SMALL_BYTES)
    except Limit:
        raise Limit("picture.too_heavy", high=pictures.MAX_BYTES // 1_000_000) from None
    if not (tail.isdecimal() and len(tail) < 10 and int(tail) <= len(data)):
        raise Invalid("picture.damaged")
    full, small = data[: len(data) - int(tail)], data[len(data) - int(tail) :]
    return await in_thread(request, pictures.prepared, full, small, use)


async def receive(request: Request) -> str:
    """Gives the new picture's id."""
    sender = _admit_sender(request)
    caller, uploads = sender.caller, site(request).uploads
    use = one_of(BOUNDS, request.query_params.get("use", "handout"), "use")
    if uploads.count(caller) >= AT_ONCE:
        raise TooFast("error.too_fast")
    uploads.append(caller)
    try:
        picture = await _received(request, use if sender.viewer.gm else "portrait")
    finally:
        uploads.remove(caller)
    access = _admit_sender(request)  # the key may have been revoked meanwhile
    return access.table.picture_access.add(picture, access.viewer)


def _served(access: Access, picture_id: str, small: str) -> Response:
    data = access.table.picture_access.read(
        picture_id, Sight(access.table.state, access.viewer), small=small == "1"
    )
    return Response(data, headers=CACHE_HEADERS, media_type=f"image/{pictures.kind_of(data)}")


@router.get("/t/{table_id}/picture/{picture_id}")
async def picture(request: Request, picture_id: str, small: str = "") -> Response:
    return _served(admit(request, Rank.SPECTATOR), picture_id, small)


@router.get("/t/{table_id}/claim/picture/{picture_id}")
async def portrait_on_offer(request: Request, picture_id: str) -> Response:
    """Someone without a seat gets the small portraits of those whom they could play, and no other picture."""
    access = admit(request, Rank.INVITED)
    sight = Sight(access.table.state)
    if picture_id not in map(sight.portrait, seating.claimable(access.table)):
        raise NotFound("picture.unknown")
    data = access.table.picture_access.read(picture_id, sight, small=True)
    return Response(data, headers=CACHE_HEADERS, media_type=f"image/{pictures.kind_of(data)}")


@router.get("/t/{table_id}/tv/picture/{picture_id}")
async def picture_on_tv(request: Request, picture_id: str, small: str = "") -> Response:
    return _served(admit_spectator(request), picture_id, small)
