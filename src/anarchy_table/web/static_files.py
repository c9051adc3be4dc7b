"""The pages' scripts, styles and fonts, with types that do not depend on the computer."""

from pathlib import PurePath

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Python asks Windows' registry, where `.js` can be text/plain. A browser then runs no module.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
OTHERWISE = "text/plain; charset=utf-8"


class TypedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if "content-type" in response.headers:
            response.headers["content-type"] = TYPES.get(PurePath(path).suffix.lower(), OTHERWISE)
        return response
