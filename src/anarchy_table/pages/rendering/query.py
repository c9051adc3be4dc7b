"""Reading a page's address."""

from collections.abc import Mapping

from ...rules.pools import clamp


def whole_number(query: Mapping[str, str], name: str, default: int, high: int) -> int:
    given = query.get(name, "")
    readable = given.isascii() and given.isdecimal() and len(given) < 10
    return clamp(int(given), 0, high) if readable else default
