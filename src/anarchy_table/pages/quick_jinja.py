"""Jinja with less work for each call and each dot, and a memory of what a macro has drawn."""

from collections.abc import Callable, Hashable
from functools import partial
from types import FunctionType
from typing import Any

from jinja2 import Environment
from jinja2.runtime import Context, Macro

KEPT_PLACES, KEPT_VERSIONS = 500, 3
_DICT_METHODS = frozenset(dir(dict))
_kept: dict[Hashable, tuple[tuple[tuple[object, ...], str], ...]] = {}


class _Context(Context):
    def call(self, called: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja asks each callable whether it wants the context. None of ours does."""
        kind: type = type(called)
        if kind not in (Macro, partial, FunctionType):
            return super().call(called, *args, **kwargs)
        if kwargs:
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
        return called(self.eval_ctx, *args, **kwargs) if kind is Macro else called(*args, **kwargs)


class QuickEnvironment(Environment):
    context_class = _Context

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Views are dicts, and Jinja would first fail to find each key among their attributes."""
        if type(obj) is dict and attribute in obj and attribute not in _DICT_METHODS:
            return obj[attribute]
        return super().getattr(obj, attribute)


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
