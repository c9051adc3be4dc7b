"""The pages' scripts, styles and fonts, with types that do not depend on the computer."""

from pathlib import PurePath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ...pages.rendering.assets import TYPES, static_files
from ...rules.errors import NotFound


def _type_of(path: str) -> str:
    return TYPES[PurePath(path).suffix]


class TypedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if PurePath(path).as_posix() not in static_files():  # Python and templates are in the same folders
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        if "content-type" in response.headers:
            response.headers["content-type"] = _type_of(path)
        return response


async def static_file(path: str) -> Response:
    """For the browser edition, which has no threads to read files in."""
    if path not in static_files():
        raise NotFound("error.unknown_page")
    return Response(static_files()[path].read_bytes(), media_type=_type_of(path))
