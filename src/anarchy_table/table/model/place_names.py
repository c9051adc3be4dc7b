"""Reading places' names as a GM types them."""

import re

# Between the names of places in a row. A hyphen needs its spaces, as names have hyphens too.
_LINK = re.compile(r"<?-*>|[→↔]|\s[-–—]+\s")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


def rows_of_names(text: str) -> list[list[str]]:
    """The names on each line, as in `Yard - Hall`."""
    rows = (_LINK.split(_BULLET.sub("", line)) for line in text.splitlines())
    return [list(filter(None, map(str.strip, row))) for row in rows]
