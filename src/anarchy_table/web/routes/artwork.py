"""The static files that are made on demand. They are the same for everyone."""

from zlib import crc32

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ...pages.rendering import styles
from ...pages.story import skyline
from ...rules.errors import NotFound

router = APIRouter()
_CITIES = {str(city): city for city in range(skyline.CITIES)}


@router.get("/static/styles/{name}.css")
async def joined_styles(request: Request, name: str) -> Response:
    if name not in styles.JOINED:
        raise NotFound("error.unknown_page")
    css = styles.joined(name)
    headers = {"etag": f'"{crc32(css.encode())}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(css, media_type="text/css", headers=headers)


@router.get("/static/skyline/{city}.svg")
async def city_drawing(city: str) -> Response:
    if city not in _CITIES:
        raise NotFound("error.unknown_page")
    return Response(skyline.drawing(_CITIES[city]), media_type="image/svg+xml")
