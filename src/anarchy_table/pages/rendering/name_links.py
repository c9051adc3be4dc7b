"""Links from the names in drawn texts to people's pages, for one reader.

It works on HTML that is already escaped, so that drawings stay shared between readers, and the TV, which
never calls it, has no links. It reads Markdown, and the text that opens an element of class `naming`.
"""

import html
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import escape

from ...rules.names import fold
from ...table.model.people import PROFILE, is_person, page_address
from ...table.model.records import ROLE
from ...table.model.sight import Sight
from ...table.model.story import ACQUAINTANCE
from ...table.views.memoized import memoized_for_all

MAX_LINKS = 50  # in one text
MAX_NAME_WORDS = 12  # which bounds the work for each word of a text
_TEXT = re.compile(r'<div class="prose">.*?</div>|class="naming">[^<]*', re.DOTALL)
_BETWEEN_TAGS = re.compile(r"(?<=>)[^<]+")
# "Jean-Luc" and "O’Malley" are one word each, so that neither names a Jean or a Malley. "d’Anaïs" is three.
_WORD = re.compile(r"(?:O['’])?[\w\u0300-\u036f]+(?:-[\w\u0300-\u036f]+)*|\S")

Spelling = tuple[str, ...]


@dataclass(frozen=True)
class _Bearer:
    id: str  # empty if the name leads nowhere: two people bear it, or one of the team does
    capitals: tuple[int, ...]  # the words that need one: "Le Chat" is not "le chat"


@dataclass(frozen=True)
class Names:
    bearers: Mapping[Spelling, _Bearer]
    longest: Mapping[str, int]  # by first word: the most words in a name that starts with it

    def __hash__(self) -> int:
        return len(self.bearers)


@lru_cache(maxsize=20_000)
def _plain(word: str) -> str:
    return fold(word) or unicodedata.normalize("NFKC", word).replace("’", "'")


@lru_cache(maxsize=10_000)
def _spelled(name: str) -> tuple[Spelling, tuple[int, ...]]:
    words = _WORD.findall(name)
    capitals = [place for place, word in enumerate(words) if word[0].isupper()]
    # An article or a title loses its capital in a sentence.
    return tuple(map(_plain, words)), tuple(capitals[1:] or capitals)


def _known(sight: Sight) -> Iterator[tuple[str, str]]:
    """Each name, with its bearer's id. It reads whole kinds of records, which a roll leaves unchanged."""
    state = sight.state
    for id, met in state.all(ACQUAINTANCE).items():
        yield met.name, id
        # The table calls a second Zed "Zed 2", but a text would not.
        unnumbered, _, number = met.name.rpartition(" ")
        if number.isdecimal():
            yield unnumbered, ""
    for id, role in state.all(ROLE).items():
        if role.player and sight.sees(id):
            yield state.name(id), ""
        elif sight.viewer.gm and is_person(state, id):
            yield from ((state.name(id), id), (state.sheet(id).name, id))
    if sight.viewer.gm:
        gone = state.ids(ACQUAINTANCE) - state.ids(ROLE)
        yield from ((one.true_name, id) for id, one in state.all(PROFILE).items() if id in gone)


@memoized_for_all
def known_names(sight: Sight) -> Names:
    bearers: dict[Spelling, _Bearer] = {}
    longest: dict[str, int] = {}
    for name, id in _known(sight):
        spelling, capitals = _spelled(name)
        if len(spelling) <= MAX_NAME_WORDS and any(map(str.isalpha, name)):
            other = bearers.get(spelling)
            bearers[spelling] = _Bearer("" if other and other.id != id else id, capitals)
            longest[spelling[0]] = max(len(spelling), longest.get(spelling[0], 0))
    return Names(bearers, longest)


def _name_at(names: Names, words: Sequence[re.Match[str]], start: int) -> tuple[int, str]:
    """How many words the longest name that starts here has, and its bearer's id."""
    following = [word[0] for word in words[start : start + names.longest[_plain(words[start][0])]]]
    spelling = tuple(map(_plain, following))
    for length in range(len(spelling), 0, -1):
        bearer = names.bearers.get(spelling[:length])
        if bearer and not any(following[place][0].islower() for place in bearer.capitals):
            return length, bearer.id
    return 1, ""


def _mentions(names: Names, text: str) -> Iterator[tuple[int, int, str]]:
    words, resume = list(_WORD.finditer(text)), 0
    for place, word in enumerate(words):
        if place >= resume and _plain(word[0]) in names.longest:
            length, id = _name_at(names, words, place)
            resume = place + length
            if id:
                yield word.start(), words[resume - 1].end(), id


@lru_cache(maxsize=32)  # an open notebook asks again after every command
def named_in(names: Names, text: str) -> dict[str, str]:
    """The last people that a plain text names: each one's address, and the name as it is written."""
    found: dict[str, str] = {}
    for start, end, id in reversed(list(_mentions(names, text))):
        found.setdefault(id, text[start:end])
    return {page_address(id): name for id, name in list(found.items())[:MAX_LINKS]}


def _linked_text(names: Names, drawn: str) -> str:
    """Only a person's first mention is a link."""
    linked: set[str] = set()

    def piece(escaped: re.Match[str]) -> str:
        text, parts, done = html.unescape(escaped[0]), list[str](), 0
        for start, end, id in _mentions(names, text):
            if id not in linked and len(linked) < MAX_LINKS:
                linked.add(id)
                link = f'<a class="mention" href="{page_address(id)}">{escape(text[start:end])}</a>'
                parts += (escape(text[done:start]), link)
                done = end
        return "".join((*parts, escape(text[done:]))) if parts else escaped[0]

    return _BETWEEN_TAGS.sub(piece, drawn)


def with_links(names: Names, drawn: str) -> str:
    return _TEXT.sub(lambda text: _linked_text(names, text[0]), drawn) if names.bearers else drawn
