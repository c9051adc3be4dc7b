"""Matching a contract's parts from one version of it to the next."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from ...rules.names import fold

_MADE_UP = "auto-"


class Identity(NamedTuple):
    id: str  # in its contract
    name: str
    scene: str = ""  # a name counts only within its scene
    unsure: bool = False  # the id may differ from the contract's

    @property
    def is_firm(self) -> bool:
        return bool(self.id) and not self.unsure and not self.id.startswith(_MADE_UP)


def same_name(name: str) -> str:
    """A name without case, accents or punctuation, for comparing."""
    return fold(name) or name.strip()


def bare_name(name: str) -> str:
    """The same, without the trade that a contact is often written with, as in `Rosa (fixer)`."""
    return same_name(name.partition("(")[0].strip() or name)


def are_namesakes(one: str, other: str) -> bool:
    """`Rosa` is `Rosa (fixer)`, who is not `Rosa (doc)`."""
    return same_name(one) in (same_name(other), bare_name(other)) or bare_name(one) == same_name(other)


def made_up_ids(names: Iterable[str], scene: str = "") -> Iterator[str]:
    """Ids for parts that were written without one.

    They come from the names, so that a table and the editor give one file's parts the same ids.
    """
    seen: Counter[str] = Counter()
    for name in map(same_name, names):
        seen[name] += 1
        spelt = f"{same_name(scene)}\n{name}\n{seen[name]}"
        yield _MADE_UP + sha256(spelt.encode(errors="replace")).hexdigest()[:10]


def paired(parts: Sequence[Identity], records: Mapping[str, Identity]) -> dict[int, str]:
    """Map the position of each part to the key of its matching record. Earlier records win.

    Parts match by id. An identical name counts only where one of the two has no id of its own.
    """
    found: dict[int, str] = {}
    free = dict(records)

    def pair_by(sign: Callable[[Identity], Hashable], *, by_id: bool) -> None:
        alike: dict[Hashable, list[str]] = {}
        for key, record in free.items():
            alike.setdefault(sign(record), []).append(key)
        for place, part in enumerate(parts):
            if place in found or (by_id and not part.id):
                continue
            for key in alike.get(sign(part), ()):
                if key in free and (by_id or not (part.is_firm and free[key].is_firm)):
                    found[place] = key
                    del free[key]
                    break

    # Two records can share an id once an objective has been replaced in place, so try id and name first.
    pair_by(lambda one: (one.id, same_name(one.name)), by_id=True)
    pair_by(lambda one: one.id, by_id=True)
    pair_by(lambda one: (one.scene, same_name(one.name)), by_id=False)
    return found
