"""Memoizing the parts of a view.

A call with keyword arguments is never cached.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from ..model.memo import memoize
from ..model.sight import EVERY_PLAYER, GM, Sight, Viewer
from ..model.state import State

ViewPart = TypeVar("ViewPart", bound=Callable[..., Any])  # takes a Sight, then hashable arguments


def memoized(piece: ViewPart) -> ViewPart:
    """Cache the result for each viewer."""

    def work(state: State, seat: str | None, actors: tuple[str, ...], own: str, *arguments: object) -> Any:
        return piece(Sight(state, Viewer(seat, actors, own)), *arguments)

    @wraps(piece)
    def cached(sight: Sight, *arguments: object, **named: object) -> Any:
        if named:
            return piece(sight, *arguments, **named)
        viewer = sight.viewer
        return memoize(sight.state, work, viewer.seat, viewer.actors, viewer.own, *arguments)

    return cast(ViewPart, cached)


def memoized_for_all(piece: ViewPart) -> ViewPart:
    """Cache one result for all the players.

    It is computed for a viewer with no characters, so holds no secret.
    """

    def work(state: State, gm: bool, *arguments: object) -> Any:
        return piece(Sight(state, GM if gm else EVERY_PLAYER), *arguments)

    @wraps(piece)
    def cached(sight: Sight, *arguments: object, **named: object) -> Any:
        if named:
            return piece(sight, *arguments, **named)
        return memoize(sight.state, work, sight.viewer.gm, *arguments)

    return cast(ViewPart, cached)
