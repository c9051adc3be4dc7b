"""A memory of what a macro has drawn."""

from collections.abc import Hashable

from jinja2.runtime import Macro

KEPT_PLACES, KEPT_VERSIONS = 2000, 3
_kept: dict[Hashable, tuple[tuple[tuple[object, ...], str], ...]] = {}


def kept(place: Hashable, macro: Macro, *args: object) -> str:
    """`macro(*args)`, unless it was drawn lately from equal `args`. `place` only narrows the search."""
    versions = _kept.get((macro, place), ())
    for known, html in versions:
        if known == args:
            return html
    html = macro(*args)
    if len(_kept) >= KEPT_PLACES:
        _kept.clear()
    _kept[macro, place] = ((args, html), *versions[: KEPT_VERSIONS - 1])
    return html
