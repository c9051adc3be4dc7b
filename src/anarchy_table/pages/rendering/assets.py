"""Each feature's templates, styles and scripts are beside its Python."""

from functools import cache
from pathlib import Path

PAGES = Path(__file__).parents[1]
_SERVED = (".css", ".js", ".json", ".svg", ".woff2")


@cache
def static_files() -> dict[str, Path]:
    """All that `/static/` serves, by its path under that address."""
    files = (file for file in PAGES.rglob("*") if file.suffix in _SERVED)
    return {file.relative_to(PAGES).as_posix(): file for file in files}
