"""The people that a line names: `3 gangers`, `Vigile x2`, `Mme Kessler (cachée)`."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, takewhile

from ...rules.names import fold
from ...table.commands.roster import MAX_GROUP
from ...text import LANGUAGES
from ..bundled import library
from ..stat_blocks.letters import masked, normalized
from . import aliases, counts
from .words import UNSEEN, capitalized

_SEVERAL = "|".join(word for word, count in counts.NUMBERS.items() if count > 1)
_FIRST = re.compile(rf"(?:x ?)?(?P<count>\d{{1,2}}|{'|'.join(counts.NUMBERS)})(?: ?x)? (?=\D)")
_AFTER = re.compile(r"[ (]{1,2}x ?(?P<count>\d{1,2})\b\)?| \((?P<alone>\d{1,2})\)")
_IN_PROSE = re.compile(
    rf"(?<![\w,.:/+-])(?P<count>\d{{1,2}}|{_SEVERAL})(?: ?x)? (?=(?P<who>[a-z' -]{{3,40}}))"
)
_BETWEEN = re.compile(r"[,;+] | (?:et|and|&) ")
_CLAUSE_END = re.compile(rf"{_BETWEEN.pattern}|\. ")
# As `singular` leaves them.
_AT = r"(?:(?:\w+ )?(?:dan|sur|au|a|en|in|inside|at|on) )?(?:(?:le|la|l|the) )?"
_REMARK = re.compile(r" ?[(\[:]| - |(?<=\w{4})\. |\.$")
_CLAUSE = re.compile(r"\b(?:qui|who|which|est|is|sont|are|en fait|en realite|actually|secretly|si|if)\b")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]{1,200})")
_LOOK = re.compile(
    r"(?:armee?s?|armed|avec|with|visibles?|en vue|in (?:plain )?sight)\b"
    r"|(?:une? |an? )?(?:humaine?|human|el(?:fe?|ve)|naine?|dwar(?:f|ve)|orke?|trolle?|chef|leader|boss"
    r"|cliente?|fixer|contact|allie?e?|ally|x? ?\d{1,2})s?$"
)
_OPEN_FIRST = re.compile(rf"(?:x ?)?{counts.OPEN}(?:(?: ?x)? |(?<='))(?=\D)")
_OPEN_AFTER = re.compile(rf"(?: ?\((?:x ?)?| x ?){counts.OPEN}(?:\)|$|(?=[ ,]\W))")
_OPEN_IN_PROSE = re.compile(rf"(?<![\w,.:/+-]){counts.OPEN}(?: |(?<='))(?=(?P<who>[a-z' -]{{3,40}}))")
_SOMEWHERE = re.compile(
    r" (?:sur|sous|dans|derriere|au|a|en|chez|depuis|on|in|inside|at|under|behind|outside|upstairs|dehors)\b"
)
_MORE_THAN_A_NAME = re.compile(r"[=/?>|]| (?:alias|aka|a\.k\.a|dite?|as|ou|or)\b")
_NOBODY = re.compile(r"(?:aucune?|personne|none|nobody|no one|voir|see)\b")
_NO_NAME = re.compile(
    r"(?:une?|an?|tous|toutes|all|both|sans|without|avec|with|dans|sur|sous|en|au|in|on|at|qui|who|ils?|elles?"
    r"|he|she|they|mais|but|puis|then|etc)\b"
)
_A_LITTLE = re.compile(r"(?i:peu|bit|little) [^A-ZÀ-Ý]")
# Trades that no template has, and whose names sound like a remark.
_TRADES = ("agent secret", "secret agent", "homme invisible", "invisible man", "backup singer")
_PREPOSITIONS = ("de", "du", "d", "en", "a", "au", "avec", "sur", "of", "on", "in", "with", "from")
_ALSO = {
    "guard": "garde, garde de securite, agent de securite, security guard, gardien",
    "police": "policier, flic, cop",
    "ganger": "voyou, thug, gangster, gang member",
    "guard_dog": "chien de garde",
    "sniper": "tireuse embusquee",
    "trooper": "commando, trooper",
    "bartender": "barmaid",
    "johnson": "m johnson, mr johnson, mme johnson, ms johnson",
}
LONGEST_NAME = 6  # words


@dataclass(frozen=True)
class Person:
    name: str  # as it was typed
    count: int = 1
    hidden: bool = False
    counted: bool = False
    choices: tuple[int, ...] = ()  # of a count that is left open
    remarked: bool = False  # its line says more of them, which may be that nobody sees them
    second: aliases.Second | None = None


def singular(name: str) -> str:
    """For comparing only."""
    words = [word.rstrip("sx") or word for word in fold(name).split()]
    return " ".join(words[1:] if words[1:] and words[0] in ("le", "la", "l", "the", "de") else words)


def named_place(words: str, name: str, places: Sequence[str]) -> str | None:
    """Where a line puts someone, as in `2 guards in the lobby` or `Kessler (lab)`.

    At most one word comes between, since `Kessler (wants to get in the lab)` is not there.
    """
    cuts = [(0, 0), *(one.span() for one in _CLAUSE_END.finditer(masked(words))), (len(words), 0)]
    clauses = [singular(words[before[1] : after[0]]) for before, after in pairwise(cuts)]
    who = rf"\b{re.escape(singular(name))}(?: x? ?\d+)?"
    found = [
        place
        for place in places
        if any(re.search(rf"{who} {_AT}{re.escape(singular(place))}$", clause) for clause in clauses)
    ]
    return found[0] if len(found) == 1 else None


def _typed_names() -> dict[str, str]:
    names = {sheet.name: id for lang in LANGUAGES for id, sheet in library.templates(lang).items()}
    return names | {name: id for id, others in _ALSO.items() for name in others.split(", ")}


@cache
def _exact_names() -> dict[str, str]:
    return {fold(name): id for name, id in _typed_names().items()}


@cache
def _templates() -> dict[str, str]:
    return {singular(name): id for name, id in _exact_names().items()}


def template_of(name: str) -> tuple[str, bool]:
    """The template that a name starts or ends with, and whether it says no more."""
    words = singular(name).split()
    # “Les chiens du vigile” are not guards.
    head = list(takewhile(lambda word: word not in _PREPOSITIONS, words))
    for size in range(min(len(words), 5), 0, -1):
        for part in (words[:size], head[-size:]):
            if id := _templates().get(" ".join(part)):
                return id, len(part) == len(words)
    return "", False


@cache
def _marked_names() -> re.Pattern[str]:
    names = map(normalized, (*_typed_names(), *_TRADES))
    marked = (name for name in names if any(mark.search(name) for mark in (UNSEEN, _CLAUSE, _REMARK)))
    any_number = (re.sub(r"\w+", r"\g<0>s?", re.escape(name)) for name in marked)
    return re.compile(rf"\b(?:{'|'.join(any_number)})(?!\w)")


def without_names(low: str) -> str:
    """A word of a known name is no remark: `tireur embusqué`, `air spirit (minor)`. The length is kept."""
    return _marked_names().sub(lambda found: "_" * len(found[0]), low)


def _is_a_proper_name(name: str) -> bool:
    """`Hidden Blade` or `Doctor Who`, but not `Vigile Caché`."""
    words = [word for word in re.split("[ '’]", name) if normalized(word) not in (*_PREPOSITIONS, "l", "the")]
    capitals = len(words) > 1 and all(word[:1].isupper() for word in words) and not name.isupper()
    return capitals and not template_of(UNSEEN.sub("", normalized(name)))[1]


def counted(words: str) -> Person:
    low = normalized(words)
    if found := _OPEN_FIRST.match(low) or _OPEN_AFTER.search(low):
        name = words[: found.start()] + words[found.end() :]
        return Person(name.strip(), counted=True, choices=counts.choices(found))
    if found := _FIRST.match(low):
        count, name = counts.number(found["count"]), words[found.end() :]
    elif found := _AFTER.search(low):
        count, name = int(found["count"] or found["alone"]), words[: found.start()] + words[found.end() :]
    else:
        return Person(words)
    return Person(name.strip(), count, counted=True) if 0 < count <= MAX_GROUP else Person(words)


def listed(
    words: str, links: Mapping[str, str] | None = None, is_someone: Callable[[str, bool], bool] | None = None
) -> Iterator[Person]:
    """A list of people. A remark after a name is left out of it, and so is all that is no name.

    `is_someone` settles an item that has no capital. It is told whether the item is likely to be a name.
    """
    words, seconds = aliases.parted(counts.closed_up(words), links or {})
    low = masked(words)
    remark = re.search(r" ?: | - |(?<=\w{4})\. ", low)
    end = remark.start() if remark else len(words)
    unseen_all = bool(UNSEEN.search(normalized(words[end:])))
    cuts = [(0, 0), *(found.span() for found in _BETWEEN.finditer(low, 0, end)), (end, end)]
    items = [words[a[1] : b[0]].strip() for a, b in pairwise(cuts)]
    # In a list that counts, “un mage” is one more. After a name, it says what they are.
    people = [
        _person(item, expected=place == 0 or (counted(item).counted and counted(items[place - 1]).counted))
        for place, item in enumerate(items)
    ]
    likely = len(items) > 2 or (items[0][:1].islower() and not counted(items[0]).counted)
    for place, item in enumerate(items):
        if is_someone and not people[place] and (maybe := _person(item, expected=True)):
            named = any(cuts[place][1] < one.at <= cuts[place + 1][0] for one in seconds)
            if not _is_a_look(low_name := normalized(maybe.name)) and not _NO_NAME.match(normalized(item)):
                someone = named or is_someone(maybe.name, likely and len(low_name.split()) <= 4)
                people[place] = maybe if someone else None
    for second in seconds:
        before = [place for place, one in enumerate(people) if one and cuts[place][1] < second.at]
        if before and (person := people[before[-1]]):
            people[before[-1]] = replace(
                person, second=aliases.foremost(person.name, (person.second, second))
            )
    for place, person in enumerate(people):
        # “2 vigiles, cachés”: what is nobody says something of whoever is before it.
        after = items[place + 1] if people[place + 1 : place + 2] == [None] else ""
        if person:
            hidden = unseen_all or person.hidden or bool(UNSEEN.search(normalized(after)))
            more = (after and not _is_a_look(normalized(after))) or words[end:].strip(". ")
            yield replace(person, hidden=hidden, remarked=person.remarked or bool(more))
    yield from in_prose(words[end:], ())


def _person(item: str, *, expected: bool) -> Person | None:
    person = counted(item)
    if several := not person.counted and _plural(item):
        person = Person(several, counted=True, choices=counts.USUAL)
    low = without_names(normalized(person.name))
    remark = _REMARK.search(low)
    # A proper name stays whole. It may still mean that they hide, so they do.
    unseen, name = UNSEEN.search(low), person.name[: remark.start() if remark else None].strip()
    if not _is_a_proper_name(name):
        ends = [found.start() for found in (remark, _CLAUSE.search(low), unseen) if found]
        name = re.sub(r" (?:en|in)$", "", person.name[: min(ends, default=len(low))].strip())
    known = template_of(name)[0] and (person.counted or template_of(name)[1])
    proper = name[:1].isupper() or (expected and bool(name)) or person.count > 1 or bool(person.choices)
    nobody = _NOBODY.match(fold(name)) or _A_LITTLE.match(name)
    if not (known or proper) or len(name.split()) > LONGEST_NAME or nobody:
        return None
    hidden = bool(unseen) or not all(map(_is_a_look, _BRACKETS.findall(low)))
    rest = _BRACKETS.sub("", low[len(name) :]).strip(" .)]")
    # “Sniper sur le toit” says where they are, and not that anyone sees them.
    remarked = bool(rest or _SOMEWHERE.search(own := low[: len(name)]) or _MORE_THAN_A_NAME.search(own))
    remarked |= bool(_CLAUSE.search(low[: len(name)]))
    return replace(person, name=capitalized(name), hidden=hidden, remarked=remarked) if fold(name) else None


def _plural(item: str) -> str:
    """`des gardes`, or `guards`: several, with no count."""
    if item.startswith(("des ", "Des ")):
        return item[4:]
    name = fold(_REMARK.split(item)[0])
    several = singular(name) in _templates() and any(
        word[-1] in "sx" for word in name.split()[:1] + name.split()[-1:]
    )
    return item if several and name not in _exact_names() else ""


def has_a_remark(title: str) -> bool:
    """Whether a stat block's title says more than their name and what they look like."""
    low = _OPEN_AFTER.sub("", without_names(normalized(title)))
    if _MORE_THAN_A_NAME.search(low):
        return True
    return not all(_is_a_look(one.strip()) for remark in _BRACKETS.findall(low) for one in remark.split(","))


def _is_a_look(remark: str) -> bool:
    """Any other remark in brackets may say where they hide or when they come."""
    return bool(_LOOK.match(remark) or template_of(remark)[1])


def says_no_more(words: str, found: list[Person]) -> bool:
    """Whether a list has nothing beyond these names, their counts and `(hidden)`."""
    bare = re.sub(r"(?i) ?\((?:hidden|cach[ée]e?s?)\)", "", words).rstrip(". ")
    names = [counted(item.strip()).name.lower() for item in _BETWEEN.split(bare)]
    more = any(person.choices or person.second for person in found)
    return not more and names == [person.name.lower() for person in found]


def only_people(words: str, described: Collection[str]) -> list[Person]:
    """A line such as `3 gangers et 1 chef de gang`, with no label."""
    if len(words) > 500:
        return []
    words = counts.closed_up(words)
    items = _BETWEEN.split(re.sub(r" ?\([^()]{0,200}\)", "", words).rstrip(". "))
    people = [counted(item) for item in items]
    if ", " in words and not words.endswith("."):  # “3 gangers, armés de battes”
        people = [people[0], *(one for one in people[1:] if one.counted or one.name[:1].isupper())]
    known = all(one.counted and _is_known(one.name, described) for one in people)
    return list(listed(words)) if known else []


def _is_known(name: str, described: Collection[str]) -> bool:
    return (name := singular(name)) in _templates() or name in described


def in_prose(words: str, described: Collection[str]) -> Iterator[Person]:
    """Groups that a sentence counts. They are hidden, since it may say that they come later, or never."""
    low, taken = normalized(words), set[int]()
    for found in (*_OPEN_IN_PROSE.finditer(low), *_IN_PROSE.finditer(low)):
        choices = counts.choices(found) if found.re is _OPEN_IN_PROSE else ()
        count, after = 1 if choices else counts.number(found["count"]), found["who"].split()
        names = (" ".join(after[:size]) for size in (5, 4, 3, 2, 1))
        name = next((name for name in names if _is_known(name, described)), "")
        if name and 0 < count <= MAX_GROUP and found.end() not in taken:
            taken.add(found.end())
            yield Person(name, count, hidden=True, counted=True, choices=choices)
