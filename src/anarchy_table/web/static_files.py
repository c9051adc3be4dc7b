"""The pages' scripts, styles and fonts, with types that do not depend on the computer."""

from functools import cache
from pathlib import Path, PurePath

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ..pages.rendering import STATIC
from ..rules.errors import NotFound

# Explicit, because Python asks Windows' registry, where `.js` can be text/plain and modules then fail.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
OTHERWISE = "text/plain; charset=utf-8"


def _type_of(path: str) -> str:
    return TYPES.get(PurePath(path).suffix.lower(), OTHERWISE)


class TypedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if "content-type" in response.headers:
            response.headers["content-type"] = _type_of(path)
        return response


@cache
def _files() -> dict[str, Path]:
    return {file.relative_to(STATIC).as_posix(): file for file in STATIC.rglob("*") if file.is_file()}


async def static_file(path: str) -> Response:
    """For the browser edition, which has no threads to read files in."""
    if path not in _files():
        raise NotFound("error.unknown_page")
    return Response(_files()[path].read_bytes(), media_type=_type_of(path))
