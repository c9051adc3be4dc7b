"""Someone who has two names is one person in every scene, and players get only the alias."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ...rules.notes import note
from ...text import translate
from ..sheets.doubts import Doubt, Doubts, Said
from . import aliases
from .aliases import Second
from .drafts import Member
from .people import singular, template_of
from .position import Position

_SENTENCE_END = re.compile(r"(?<=\w{4})[.!?] ")


@dataclass(frozen=True)
class _Names:
    true: str
    alias: str
    other: str = ""  # which the notes may list them by as well


def _rename(member: Member, name: str) -> None:
    if member.person:
        member.person = replace(member.person, name=name)
    elif member.sheet:
        member.sheet = replace(member.sheet, name=name)
    else:
        member.data["name"] = name


def _parts(name: str) -> set[str]:
    """`Victor` and `Albatros` are `Victor Albatros`."""
    words = singular(name).split()
    return {" ".join(part) for size in range(1, len(words) + 1) for part in (words[:size], words[-size:])}


class Naming:
    def __init__(self, at: Position, lang: str, answers: Mapping[str, str]) -> None:
        self.at, self.lang, self._asking = at, lang, Doubts(Said(answers=answers))
        self._members = [one for part in (at.root, *at.scenes) for one in part.cast if not one.marked]
        self._by_name: dict[str, list[Member]] = {}
        for member in self._members:
            self._by_name.setdefault(singular(member.name), []).append(member)
        self._parts = {part for name in self._by_name for part in _parts(name)}

    def settle(self) -> tuple[Doubt, ...]:
        """Give everyone their true name and their alias. Returns what was asked."""
        people: dict[str, _Names] = {}
        for first, second, clear in self._pairs():
            if singular(first) != singular(second.name):
                names = self._names(first, second, clear=clear, known=people)
                people.setdefault(singular(names.true), names)
        found = {id(member): (member, names) for member, names in self._others(people)}
        found |= {
            id(one): (one, names) for key, names in people.items() for one in self._by_name.get(key, ())
        }
        for member, names in found.values():
            if names.alias:
                _rename(member, names.true)
                member.data["alias"], member.other_name = names.alias, names.other
        return self._asking.asked

    def _pairs(self) -> Iterator[tuple[str, Second, bool]]:
        """Each with whether it is clear which of the two players know."""
        own = ((one.name, one.second) for one in self._members if one.second)
        for first, second in (*own, *self.at.seconds):
            yield first, second, aliases.is_clear(first, second)
        for line in self.at.lines:
            became = self.at.became.get(line.number, ("layout",))[0]
            if became == "aloud":
                for shown, target in line.links.items():
                    if singular(target) in self._by_name and singular(shown) not in _parts(target):
                        yield target, Second(shown[:1].upper() + shown[1:100], "alias"), True
            elif became == "secret" and not line.verbatim:
                for sentence in _SENTENCE_END.split(line.words[:1000]):
                    yield from self._in_prose(sentence)

    def _in_prose(self, sentence: str) -> Iterator[tuple[str, Second, bool]]:
        """A remark is the GM's own, so a name that only it gives is asked about."""
        left, seconds = aliases.parted(sentence, {}, in_prose=True)
        for second in seconds[:1]:
            first = left[: second.at].rpartition(":")[2].strip()
            listed = [singular(name) in self._parts for name in (first, second.name)]
            if second.kind == "true" and listed[1] and 0 < len(first.split()) <= 6:
                yield first, second, listed[0]
            elif second.kind != "true" and listed[0]:
                yield first, second, False

    def _names(self, first: str, second: Second, *, clear: bool, known: Mapping[str, _Names]) -> _Names:
        true, alias = (second.name, first) if second.kind == "true" else (first, second.name)
        true, other = self._in_full(true), "" if second.kind in ("borrowed", "unsure") else alias
        if earlier := known.get(singular(true)) or (not clear and known.get(singular(alias))):
            return earlier
        if clear:
            return _Names(true, alias, other)
        # By name, so that an answer still holds if the notes swap the two.
        keys = {singular(name).replace(" ", "-")[:60]: name for name in (true, alias)}
        answer = self._asking.ask(
            "alias",
            "\n".join(sorted(keys)),
            note("scenario.ask.alias", first=true, second=alias),
            {key: note("log.text", text=name) for key, name in keys.items()},
        )
        if answer is None:
            return _Names(true, translate(self.lang, "scenario.someone"), other)
        if keys[answer] == alias:
            return _Names(true, alias, "" if second.kind == "borrowed" else alias)
        return _Names(self._in_full(alias), true, true) if second.kind == "either" else _Names(true, "")

    def _in_full(self, name: str) -> str:
        short = singular(name)
        longer = [key for key in self._by_name if key.startswith(f"{short} ") and not template_of(key)[0]]
        if short not in self._by_name and not longer:
            longer = [key for key in self._by_name if key.endswith(f" {short}")]
        return self._by_name[longer[0]][0].name if len(longer) == 1 else name

    def _others(self, people: Mapping[str, _Names]) -> Iterator[tuple[Member, _Names]]:
        """Those who are listed by their alias, or by a part of their true name."""
        owners: dict[str, list[_Names]] = {}
        for names in people.values():
            for key in _parts(names.true) | {singular(names.other)}:
                owners.setdefault(key, []).append(names)
        for key, members in self._by_name.items():
            for member in members:
                found = owners.get(key, [])
                if member.second:  # several may go by “Mr Johnson”
                    mine = singular(member.second.name)
                    found = [one for one in found if mine in (*_parts(one.true), singular(one.other))]
                if len(found) != 1:
                    continue
                namesakes = self._by_name.get(singular(found[0].true), ())
                two_blocks = not member.person and any(not one.person for one in namesakes)
                generic = (member.person and member.person.counted) or template_of(key)[1]
                if member.second or not (two_blocks or generic):
                    yield member, found[0]
