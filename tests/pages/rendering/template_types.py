"""Walks templates with types in place of values, through every branch, to find names that do not exist.

An expression's type is the set of what it may be. `Any` is what could not be worked out, and is never
at fault. An attribute is at fault if no type that reaches it has it: a macro may serve several types.
"""

import inspect
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from jinja2 import nodes
from jinja2.runtime import LoopContext
from typing_extensions import get_type_hints, is_typeddict

UNKNOWN, NOTHING, TEXT = frozenset([Any]), frozenset(), frozenset([str])
SAME_ITEMS = {"list", "reverse", "select", "reject", "selectattr", "rejectattr", "sort", "unique"}
ONE_ITEM = {"first", "last", "min", "max"}


@dataclass(frozen=True)
class Value:
    """A function, a class or a module itself."""

    value: object


@dataclass(frozen=True)
class Returns:
    result: frozenset


@dataclass(frozen=True)
class Items:
    item: frozenset


@dataclass(frozen=True)
class Row:
    """A tuple, with a type for each place."""

    places: tuple


@dataclass(frozen=True, eq=False)
class Macro:
    node: nodes.Macro
    template: str
    scope: ChainMap


@dataclass(frozen=True, eq=False)
class Imported:
    template: str
    names: dict


def union(types):
    return NOTHING.union(*types)


def of_hint(hint):
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return union(map(of_hint, args))
    if origin is Literal:
        return frozenset(map(type, args))
    if origin is tuple and ... not in args:
        return frozenset([Row(tuple(map(of_hint, args)))])
    if origin is Callable:
        return frozenset([Returns(of_hint(args[-1]))])
    if hint is NoneType:
        return NOTHING
    return frozenset([hint]) if isinstance(origin or hint, type) and hint is not object else UNKNOWN


def of_value(value):
    if callable(value) or isinstance(value, ModuleType):
        return frozenset([Value(value)])
    if isinstance(value, dict):
        return frozenset([dict])
    if isinstance(value, tuple | list):
        return frozenset([Items(union(map(of_value, value)))])
    return of_hint(type(value))


@cache
def hints(owner):
    try:
        return get_type_hints(owner)
    except (NameError, TypeError):  # a built-in, or a name imported only for mypy
        return {}


def result_of(function):
    while isinstance(function, partial):
        function = function.func
    return of_hint(function if isinstance(function, type) else hints(function).get("return", Any))


def is_a(kind, base):
    origin = get_origin(kind) or kind
    return isinstance(origin, type) and issubclass(origin, base)


def keys_and_values(mapping):
    return map(of_hint, get_args(mapping) if len(get_args(mapping)) == 2 else (Any, Any))


def items_of(types):
    def item(kind):
        if isinstance(kind, Items | Row):
            return kind.item if isinstance(kind, Items) else union(kind.places)
        return of_hint(get_args(kind)[0]) if is_a(kind, Iterable) and get_args(kind) else UNKNOWN

    return union(map(item, types))


def place_of(types, index):
    def place(kind):
        if isinstance(kind, Row):
            return kind.places[index] if index < len(kind.places) else NOTHING
        if is_a(kind, tuple) and hasattr(kind, "_fields"):
            return member(kind, kind._fields[index])
        return items_of([kind])

    return union(map(place, types))


@cache
def member(kind, name):
    """The type of `kind.name` as Jinja reads it, or None if there is no such thing."""
    if kind is Any or isinstance(kind, Returns | Macro):
        return UNKNOWN
    if isinstance(kind, Imported):
        return kind.names.get(name)
    if isinstance(kind, Value):
        return of_value(getattr(kind.value, name)) if hasattr(kind.value, name) else None
    if isinstance(kind, Items | Row):
        return UNKNOWN if hasattr(list, name) else None
    if is_a(kind, Mapping):
        keys, values = keys_and_values(kind)
        views = {"keys": keys, "values": values, "items": frozenset([Row((keys, values))])}
        if name in views:
            return frozenset([Returns(frozenset([Items(views[name])]))])
        if hasattr(dict, name):
            return frozenset([Returns(values if name == "get" else UNKNOWN)])
        if not is_typeddict(kind):
            return values
    owner = get_origin(kind) or kind
    if name in hints(owner):
        return of_hint(hints(owner)[name])
    if not hasattr(owner, name):
        set_in_init = getattr(owner.__init__, "__code__", None)
        return UNKNOWN if set_in_init and name in set_in_init.co_names else None
    found = getattr(owner, name)
    if isinstance(found, property | cached_property):
        return result_of(found.fget if isinstance(found, property) else found.func)
    return frozenset([Returns(result_of(found))]) if inspect.isroutine(found) else UNKNOWN


class Checker:
    def __init__(self, environment, sources):
        self.trees = {name: environment.parse(source) for name, source in sources.items()}
        self.globals = {name: of_value(value) for name, value in environment.globals.items()}
        self.cached = environment.globals["cached"]
        self.template = ""
        self.modules, self.calls, self.macros, self.walked = {}, set(), [], set()
        self.found, self.lacking, self.errors = set(), {}, set()

    def faults(self):
        return sorted(self.errors | {fault for key, fault in self.lacking.items() if key not in self.found})

    def resolved(self):
        """How many of the templates' `a.b` were found on a known type, and how many there are."""
        written = [
            (id(node), node.attr) for tree in self.trees.values() for node in tree.find_all(nodes.Getattr)
        ]
        return sum(key in self.found for key in written), len(written)

    def at(self, node, fault):
        return f"{self.template}:{node.lineno}: {fault}"

    def page(self, template, names):
        self.run(template, self.trees[template].body, ChainMap({}, names, self.globals))

    def region(self, template, macro, names):
        (found,) = self.module(template).names[macro]
        self.call_macro(found, found.node, [], names)

    def other_macros(self):
        """Those that were not seen to be called, as when they are picked from a dict."""
        for macro in self.macros:
            if id(macro.node) not in self.walked:
                self.call_macro(macro, macro.node, [UNKNOWN] * len(macro.node.args), {})

    def module(self, template, context=None):
        if context is None and template in self.modules:
            return self.modules[template]
        module = Imported(template, {})
        if context is None:
            self.modules[template] = module
        self.run(template, self.trees[template].body, ChainMap(module.names, context or self.globals))
        return module

    def run(self, template, body, scope):
        outer, self.template = self.template, template
        self.walked.add(template)
        self.statements(body, scope)
        self.template = outer

    def statements(self, body, scope):
        # A block sees all that its template sets, wherever it is set.
        for node in sorted(body, key=lambda node: isinstance(node, nodes.Block | nodes.Extends)):
            self.statement(node, scope)

    def statement(self, node, scope):
        match node:
            case nodes.Assign():
                self.assign(node.target, self.type(node.node, scope), scope)
            case nodes.AssignBlock():
                self.statements(node.body, scope.new_child())
                self.assign(node.target, TEXT, scope)
            case nodes.If():
                self.branches(node, scope)
            case nodes.For():
                inner = scope.new_child({"loop": of_hint(LoopContext)})
                self.assign(node.target, items_of(self.type(node.iter, scope)), inner)
                self.type(node.test, inner)
                self.statements(node.body, inner)
                self.statements(node.else_, scope.new_child())
            case nodes.Macro():
                self.macros.append(Macro(node, self.template, scope))
                scope[node.name] = frozenset(self.macros[-1:])
            case nodes.CallBlock():
                self.type(node.call, scope)
                self.statements(node.body, scope.new_child({arg.name: UNKNOWN for arg in node.args}))
            case nodes.Import():
                module = self.module(node.template.value, scope if node.with_context else None)
                scope[node.target] = frozenset([module])
            case nodes.FromImport():
                module = self.module(node.template.value, scope if node.with_context else None)
                for name in node.names:
                    name, alias = (name, name) if isinstance(name, str) else name
                    scope[alias] = self.attribute(node, [module], name)
            case nodes.Include() | nodes.Extends():
                self.run(node.template.value, self.trees[node.template.value].body, scope.new_child())
            case nodes.Block():
                self.statements(node.body, scope.new_child({"super": UNKNOWN}))
            case nodes.Output():
                for child in node.nodes:
                    self.type(child, scope)
            case _:
                raise NotImplementedError(self.at(node, f"teach this file about {type(node).__name__}"))

    def branches(self, node, scope):
        """After an `if`, a name is whatever any branch made it."""
        self.type(node.test, scope)
        ends = [scope.new_child() for _ in range(2 + len(node.elif_))]
        for body, inner in zip([node.body, node.else_, *([one] for one in node.elif_)], ends, strict=True):
            self.statements(body, inner)
        for name in {name for inner in ends for name in inner.maps[0]}:
            scope[name] = union(inner.get(name, NOTHING) for inner in ends)

    def assign(self, target, types, scope):
        if isinstance(target, nodes.Tuple):
            for index, one in enumerate(target.items):
                self.assign(one, place_of(types, index), scope)
        elif isinstance(target, nodes.Name):
            scope[target.name] = types

    def attribute(self, node, types, name, optional=False):
        members = {kind: member(kind, name) for kind in types}
        known = [kind for kind in members if kind is not Any]
        if any(members[kind] is not None for kind in known):
            self.found.add((id(node), name))
        elif known and Any not in members and not optional:
            owners = " or ".join(sorted(getattr(kind, "__name__", type(kind).__name__) for kind in known))
            self.lacking[id(node), name] = self.at(node, f"{owners} has no `{name}`")
        return union(filter(None, members.values()))

    def type(self, node, scope, optional=False):
        """An `optional` attribute may be missing: the template tests for it."""
        of = partial(self.type, scope=scope)
        match node:
            case None:
                return NOTHING
            case nodes.Const():
                return of_value(node.value)
            case nodes.Name():
                if node.name not in scope:
                    self.errors.add(self.at(node, f"`{node.name}` is undefined"))
                return scope.get(node.name, UNKNOWN)
            case nodes.Getattr():
                return self.attribute(node, of(node.node), node.attr, optional)
            case nodes.Getitem(arg=nodes.Const(value=str(name))):
                return self.attribute(node, of(node.node), name, optional)
            case nodes.Getitem():
                of(node.arg)
                return union(self.subscript(kind, node.arg) for kind in of(node.node))
            case nodes.Tuple():
                return frozenset([Row(tuple(map(of, node.items)))])
            case nodes.List():
                return frozenset([Items(union(map(of, node.items)))])
            case nodes.CondExpr():
                of(node.test)
                return of(node.expr1) | of(node.expr2)
            case nodes.And():
                of(node.left)
                return of(node.right)
            case nodes.Or() | nodes.Add():
                return of(node.left) | of(node.right)
            case nodes.Test(name="defined" | "undefined"):
                of(node.node, optional=True)
                return UNKNOWN
            case nodes.Filter():
                return self.filter(node, scope)
            case nodes.Call():
                return self.call(node, scope)
        for child in node.iter_child_nodes():
            of(child)
        return UNKNOWN

    def subscript(self, kind, index):
        if isinstance(index, nodes.Slice):
            return frozenset([kind])
        if is_a(kind, Mapping):
            _, values = keys_and_values(kind)
            return values
        return place_of([kind], index.value) if isinstance(index, nodes.Const) else items_of([kind])

    def filter(self, node, scope):
        given = self.type(node.node, scope, optional=node.name == "default")
        args = [self.type(arg, scope) for arg in (*node.args, *(named.value for named in node.kwargs))]
        item = picked = items_of(given)
        path = next((named.value for named in node.kwargs if named.key == "attribute"), None)
        if node.name in ("selectattr", "rejectattr", "groupby"):
            path = node.args[0]
        if isinstance(path, nodes.Const):
            for key in str(path.value).split(","):
                picked = item
                for name in key.split("."):
                    picked = (
                        place_of(picked, int(name)) if name.isdigit() else self.attribute(node, picked, name)
                    )
        if node.name == "default":
            return union([given, *args])
        if node.name == "map" and isinstance(path, nodes.Const):
            return frozenset([Items(picked)])
        if node.name == "groupby":
            return frozenset([Items(frozenset([Row((picked, frozenset([Items(item)])))]))])
        return (
            frozenset([Items(item)])
            if node.name in SAME_ITEMS
            else item
            if node.name in ONE_ITEM
            else UNKNOWN
        )

    def call(self, node, scope):
        callees, args = self.type(node.node, scope), [self.type(arg, scope) for arg in node.args]
        named = {one.key: self.type(one.value, scope) for one in node.kwargs}
        rest = self.type(node.dyn_args, scope) | self.type(node.dyn_kwargs, scope)
        if callees == {Value(self.cached)}:
            _, callees, *args = args

        def result(callee):
            if isinstance(callee, Macro):
                self.call_macro(callee, node, args, named, unpacks=bool(rest))
                return TEXT
            if isinstance(callee, Returns):
                return callee.result
            return result_of(callee.value) if isinstance(callee, Value) else UNKNOWN

        return union(map(result, callees))

    def call_macro(self, macro, site, args, named, unpacks=False):
        node, names = macro.node, [arg.name for arg in macro.node.args]
        given = dict(zip(names, args, strict=False)) | named
        defaults = dict(zip(reversed(names), reversed(node.defaults), strict=False))
        uses = (
            {name.name for name in node.find_all(nodes.Name)}
            if given.keys() - names or args[len(names) :]
            else ()
        )
        wrong = [] if "kwargs" in uses else [f"takes no `{name}`" for name in given.keys() - names]
        wrong += ["is given too many arguments"] if len(args) > len(names) and "varargs" not in uses else []
        wrong += [] if unpacks else [f"needs `{name}`" for name in names - given.keys() - defaults.keys()]
        where = self.template or macro.template
        self.errors |= {f"{where}:{site.lineno}: `{node.name}` {fault}" for fault in wrong}
        if (key := (macro, frozenset(given.items()))) in self.calls:
            return
        self.calls.add(key)
        self.walked.add(id(node))
        scope = macro.scope.new_child(dict.fromkeys(("caller", "varargs", "kwargs"), UNKNOWN) | given)
        for name in names:
            if name not in given:
                scope[name] = (
                    self.type(defaults[name], scope) if name in defaults and not unpacks else UNKNOWN
                )
        self.run(macro.template, node.body, scope)
