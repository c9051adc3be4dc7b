"""Where each actor of a text starts, and what the lines around their name say of them."""

import re
from collections.abc import Collection
from itertools import takewhile
from typing import Any

from ...rules import creatures
from ...rules.skills import ATTRIBUTES
from .completing.talents import BOX
from .headings import FIELDS
from .layout.pieces import Piece
from .letters import groups, is_quoted, masked, normalized, split, trimmed, unquoted
from .lines import SPEAKER
from .names import CREATURE, DAMAGE, KIND, METATYPE, TALENT, TIER
from .skills import looks_like_skills

LONGEST_NAME = 7  # words
_VEHICLE = {"autopilot", "plating"}
_NAME_END = re.compile(r" ?[(\[:,|•·]| - | / | (?=x ?\d)")
_BETWEEN = re.compile(r"[,;/|•·]| - ")
_TIME = re.compile(r"\b\d{1,2}[:h]\d\d\b")
_CHAT = re.compile(
    rf"{_TIME.pattern}|^(?:salut|slt|bonjour|bonsoir|coucou|voici|voila|hi|hey|hello|here)\b|^yo\b[, ]"
)
_TALK = re.compile(
    r"^(?:ok|okay|tiens|bon (?:je|bah|ben|alors)|alors)\b|\b(?:here's|here is|this is|lol|mdr"
    r"|(?:my|m(?:on|a)) (?:new |nouveau |nouvelle )?"
    r"(?:guy|gal|char(?:acter)?|runner|sheet|pc|perso|pj|fiche))\b"
)
_BOLD = r"(?:\*\*|__|\[b\]|<b>|^#{1,6} )[«“\" ]{0,2}"
_WHO = re.compile(rf"\b(?:(?P<metatype>{METATYPE.pattern})|(?P<talent>{TALENT.pattern}))")
_WHAT = re.compile(
    rf"\b(?:(?P<type>{CREATURE.pattern})|(?P<tier>{TIER.pattern})|(?P<drone>drone\b)|(?P<kind>{KIND.pattern}))"
)
_TRADE = re.compile(
    r"\b(?:(?P<awakened>mage|magicien(?:ne)?|magician|[cs]hamane?|adepte?)|(?P<emerged>technomanc(?:ien|ienne|er)))\b"
)
# A “chasseur de trolls” is no troll.
_PREY = re.compile(
    r"\b(?:(?:chasseu|tueu|mangeu|traqueu)(?:r|se)s? (?:de |d')|anti-?)\w+"
    r"|\b\w+[ -](?:hunter|slayer|killer)s?\b"
)
TYPES: dict[str, Collection[str]] = {
    "spirit": creatures.SPIRITS,
    "sprite": creatures.SPRITES,
    "ic": creatures.IC,
}


def _core(piece: Piece) -> set[str]:
    return {*piece.figures.labels} & {*ATTRIBUTES, *_VEHICLE}


def _is_anchor(piece: Piece) -> bool:
    """Whether there are enough figures to be an actor's own, and not a passing remark."""
    return bool(_core(piece)) and len(piece.figures.labels) > 1


def has_figures(pieces: list[Piece]) -> bool:
    return any(map(_is_anchor, pieces)) or len({label for piece in pieces for label in _core(piece)}) > 2


def actors(pieces: list[Piece], named: Collection[int] = (), told: Collection[int] = ()) -> list[list[Piece]]:
    """A new one starts where attributes come again, at the name that is above them.

    The user has said what the `told` lines are, and that the `named` ones are names.
    """
    starts, seen, last, has_name = [0], set[str](), 0, False
    for place, piece in enumerate(pieces):
        core = _core(piece)
        other_kind = bool(core & _VEHICLE) != bool(seen & _VEHICLE)
        if piece.kind == "text" and piece.line.number in named:
            starts += [place] * (bool(seen) or has_name)
            seen, has_name = set(), True
        elif seen and _is_anchor(piece) and (core & seen or other_kind):
            title = find_title(pieces[last + 1 : place], told=told)
            starts.append(place if title is None else last + 1 + title)
            seen, has_name = set(), False
        if core:
            seen, last = seen | core, place
    blocks = [pieces[start:end] for start, end in zip(starts, [*starts[1:], len(pieces)], strict=True)]
    if len(blocks) > 1 and not any(map(_core, blocks[-1])) and _is_nameless(blocks[-2], named, told):
        blocks[-2:] = [blocks[-2] + blocks[-1]]  # its name is below its figures
    return blocks


def _is_nameless(block: list[Piece], named: Collection[int], told: Collection[int]) -> bool:
    head = list(takewhile(lambda piece: not _core(piece), block))
    return find_title(head, True, told) is None and not any(piece.line.number in named for piece in head)


def find_title(pieces: list[Piece], first: bool = False, told: Collection[int] = ()) -> int | None:
    """The likeliest name among the pieces before an actor's figures, the `told` lines aside.

    With `first`, all belong to that actor.
    """
    places = range(len(pieces))
    if named := [place for place in places if pieces[place].heading == "name"]:
        return named[0 if first else -1]
    sections = [
        p for p in places if pieces[p].kind == "heading" and pieces[p].heading not in (*FIELDS, "aside")
    ]
    titles = [
        place for place in places if _could_be_title(pieces[place]) and pieces[place].line.number not in told
    ]
    titles = [p for p in titles if not only_says_who(pieces[p].line.text)] or titles
    if first:
        return next((place for place in titles if not sections or place < sections[0]), None)
    near = [place for place in titles if not sections or place > sections[-1]]
    apart = [place for place in near if pieces[place].line.apart]
    capitals = [place for place in near if split_title(pieces[place].line.text)[0].isupper()]
    far = [place for place in titles if pieces[place].line.apart]
    choices = ([p for p in apart if p in capitals][:1], apart, capitals[:1], near, far)
    return next((found[-1] for found in choices if found), None)


def likely_titles(head: list[Piece], typed: list[str], told: Collection[int]) -> list[int]:
    """The name among the pieces above an actor's figures, then any other that it may be."""
    first = find_title(head, True, told)
    if first is None or head[first].heading:
        return [] if first is None else [first]
    below = takewhile(lambda place: head[place].heading in ("", *FIELDS, "aside"), range(first, len(head)))
    names = {
        place: split_title(head[place].line.text)[0]
        for place in below
        if _could_be_title(head[place])
        and head[place].line.number not in told
        and (place == first or not only_says_who(split_title(head[place].line.text)[0]))
    }
    bold = [p for p, name in names.items() if re.search(_BOLD + re.escape(name), typed[head[p].line.number])]
    if len(names) < 2 or first in bold:
        return [first]
    own, other = names[first], (bold or [*names][1:])[0]
    spoken = bool(SPEAKER.match(typed[head[first].line.number].strip()))
    author = bool(_TIME.search(head[first + 1].line.text))  # a message's header is on two lines
    if author or (own[0].islower() and (spoken or " " in own)):
        plainly = author or spoken or names[other][0].isupper()
        return [other] if bold else [other, first] if plainly else [first, other]
    if bold:
        return [other, first] if spoken else [first, other]
    return [first, other] if own[0].islower() and names[other][0].isupper() else [first]


def _could_be_title(piece: Piece) -> bool:
    text, low = piece.line.text, normalized(piece.line.text)
    if piece.kind != "text" or (piece.line.bullet and not piece.line.apart) or _CHAT.search(low):
        return False
    name, rest = split_title(text)
    said = text if text[0].islower() and text[len(name) :][:1] == ":" else name  # “kev: my guy”
    if _TALK.search(normalized(said)) and any(word[0].islower() for word in said.split()):
        return False
    sentence = text[-1] in ":!?…" or (text[-1] == "." and not _WHO.search(normalized(rest)) and " " in name)
    return (
        any(map(str.isalpha, name))
        and len(name.split()) <= LONGEST_NAME
        and not (sentence or DAMAGE.search(low) or looks_like_skills(text))
    )


def split_title(text: str) -> tuple[str, str]:
    """A name, and what else its line says."""
    stop = _NAME_END.search(masked(text), 1)
    name, rest = (text[: stop.start()], trimmed(text[stop.start() :])) if stop else (text, "")
    if CREATURE.find(name) and TIER.find(rest):
        return text, ""
    for start, end in reversed(groups(rest)):
        if not is_quoted(rest[start:end]):
            rest = f"{rest[:start]}, {rest[start + 1 : end - 1]}, {rest[end:]}"
    return unquoted(name.strip()), rest


def only_says_who(text: str) -> bool:
    return not any(map(str.isalnum, _WHO.sub("", BOX.sub("", normalized(text)))))


def who(text: str) -> dict[str, Any]:
    """The metatype and the talent that a line mentions."""
    found: dict[str, Any] = {}
    low = _PREY.sub("", normalized(text))
    for word in _WHO.finditer(low):
        field = str(word.lastgroup)
        found.setdefault(field, (METATYPE if field == "metatype" else TALENT)[word[0]])
    if trade := _TRADE.search(low):
        found.setdefault("talent", trade.lastgroup)
    return found


def what(text: str) -> dict[str, Any]:
    """The kind of actor that a line mentions, if it is no person."""
    found: dict[str, Any] = {}
    for word in _WHAT.finditer(normalized(text)):
        if word["type"]:
            found["type"] = CREATURE[word[0]]
            found["kind"] = next(kind for kind, types in TYPES.items() if found["type"] in types)
        elif word["drone"]:
            found |= {"kind": "vehicle", "drone": True}
        else:
            found.setdefault(str(word.lastgroup), (TIER if word["tier"] else KIND)[word[0]])
    return found if "kind" in found else {}


def beyond_identity(text: str) -> str:
    """What a line says besides a metatype, a talent or a kind."""
    parts = split(text, _BETWEEN)
    left = [part for part in parts if not only_says_who(_WHAT.sub("", normalized(part)))]
    return trimmed(text) if left == parts else ", ".join(left)
