"""Lists and dicts that refuse to change, for values that several readers share."""

from typing import Any, NoReturn, TypeVar, cast

T = TypeVar("T")


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("This value is shared: change a copy of it.")


# Subclasses, so that a frozen view has the same type and still equals the plain value.
class FrozenList(list[Any]):
    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse


class FrozenDict(dict[Any, Any]):
    pop = popitem = clear = update = setdefault = __setitem__ = __delitem__ = __ior__ = _refuse


def frozen(value: T) -> T:
    """A deeply frozen version of the value. Records are frozen already, and are not copied."""
    found: Any = value
    if type(found) is dict:
        return cast(T, FrozenDict((key, frozen(item)) for key, item in found.items()))
    if type(found) is list:
        return cast(T, FrozenList(map(frozen, found)))
    if type(found) is set:
        return cast(T, frozenset(found))
    if isinstance(found, tuple):
        return cast(T, tuple.__new__(type(found), map(frozen, found)))  # preserves a NamedTuple
    return value
