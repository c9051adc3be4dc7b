"""Each feature's templates, styles and scripts are beside its Python."""

from functools import cache
from pathlib import Path

PAGES = Path(__file__).parents[1]
# Explicit, because Python asks Windows' registry, where `.js` can be text/plain and modules then fail.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@cache
def static_files() -> dict[str, Path]:
    """All that `/static/` serves, by its path under that address."""
    files = (file for file in PAGES.rglob("*") if file.suffix in TYPES)
    return {file.relative_to(PAGES).as_posix(): file for file in files}
