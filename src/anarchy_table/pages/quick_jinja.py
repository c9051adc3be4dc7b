"""Jinja with less work for each call, dot and value, and a memory of what a macro has drawn."""

import re
from collections.abc import Callable, Hashable
from typing import Any

from jinja2 import Environment, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

KEPT_PLACES, KEPT_VERSIONS = 2000, 3
_DICT_METHODS = frozenset(dir(dict))
_NEEDS_ESCAPING = re.compile("[&<>'\"]").search
_kept: dict[Hashable, tuple[tuple[tuple[object, ...], str], ...]] = {}


def _escaped(value: object) -> str:
    """Most values need nothing, and a template only joins them."""
    if type(value) is Markup or (type(value) is str and not _NEEDS_ESCAPING(value)):
        return value
    return str(value) if type(value) in (int, Undefined) else escape(value)


class _Macro(Macro):
    def __init__(self, environment: Environment, body: Callable[..., str], *others: Any) -> None:
        super().__init__(environment, body, *others)
        self.body = body
        plain = not (self.caller or self.catch_kwargs or self.catch_varargs)
        # By the number of arguments given, what stands for the others.
        count = len(self.arguments)
        self.left_out = {given: (missing,) * (count - given) for given in range(count + 1) if plain}


class _Context(Context):
    def call(
        self, called: Any, /, *args: Any, _loop_vars: object = None, _block_vars: object = None, **named: Any
    ) -> Any:
        """Jinja asks each callable whether it wants the context. None of ours does."""
        if type(called) is _Macro and not named and len(args) in called.left_out:
            return str.__new__(Markup, called.body(*args, *called.left_out[len(args)]))
        return called(*args, **named)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        # A compiled template finds these two among its globals. With other names, it would only be slower.
        self.writeline("escape, Macro = environment.stand_ins")


class QuickEnvironment(Environment):
    """For HTML only: every macro's result counts as escaped."""

    context_class, code_generator_class = _Context, _Compiler
    stand_ins = (_escaped, _Macro)

    def __init__(self, **settings: Any) -> None:
        super().__init__(autoescape=True, **settings)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Views are dicts, and Jinja would first fail to find each key among their attributes."""
        if type(obj) is dict and attribute in obj and attribute not in _DICT_METHODS:
            return obj[attribute]
        found = getattr(obj, attribute, missing)
        return super().getattr(obj, attribute) if found is missing else found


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
