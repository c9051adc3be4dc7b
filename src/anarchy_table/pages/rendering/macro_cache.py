"""A cache of the HTML that macros have drawn."""

from collections.abc import Hashable

from jinja2.runtime import Macro

MAX_PLACES, MAX_VERSIONS = 2000, 3
_cache: dict[Hashable, tuple[tuple[tuple[object, ...], str], ...]] = {}


def cached(place: Hashable, macro: Macro, *args: object) -> str:
    """`macro(*args)`, or its cached HTML if `args` are equal. `place` is the key to look under."""
    versions = _cache.get((macro, place), ())
    for known, html in versions:
        if known == args:
            return html
    html = macro(*args)
    if len(_cache) >= MAX_PLACES:
        _cache.clear()
    _cache[macro, place] = ((args, html), *versions[: MAX_VERSIONS - 1])
    return html
