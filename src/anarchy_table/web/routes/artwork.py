"""The static files that are made on demand. They are the same for everyone."""

from fastapi import APIRouter
from fastapi.responses import Response

from ...pages.rendering import icons
from ...pages.story import skyline
from ...rules.errors import NotFound

router = APIRouter()
_CITIES = {str(city): city for city in range(skyline.CITIES)}


@router.get("/static/common/icons.css")
async def icon_styles() -> Response:
    return Response(icons.style_sheet(), media_type="text/css")


@router.get("/static/skyline/{city}.svg")
async def city_drawing(city: str) -> Response:
    if city not in _CITIES:
        raise NotFound("error.unknown_page")
    return Response(skyline.drawing(_CITIES[city]), media_type="image/svg+xml")
