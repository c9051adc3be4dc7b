"""Effects in words: “+2 dés en Perception”, “reduces damage by 2”."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...rules.sheet import MAX_ITEMS, Effect
from ...table.engine.fields import MAX_NAME
from .effect_phrases import PHRASES, Phrase, value_of
from .letters import is_quoted, masked, normalized, trimmed, unquoted
from .names import ATTRIBUTE, TAG
from .scopes import Scope, read_scope, starts_with_rolls

ON_ROLLS = (
    "dice",
    "rerolls",
    "forced_rerolls",
    "opponent_dice",
    "opponent_rerolls",
    "complication_dice",
    "damage",
    "armor_damage",
)
LONGEST_CLAUSE = 700  # anything longer is prose
_STOP = re.compile(
    r"[;·|\n]|(?<!\bniv)(?<!\bnv)(?<!\blvl)(?<!\bvs)(?<!interm)[.!](?= |$)"
    r"|(?P<comma>,(?!\d)|(?<!\d),|(?<=\S) - (?!\d))"
)
_AND = re.compile(r" (?:et|and|&|ainsi que|plus) ")
_SWITCH = re.compile(r"\[\0*\]$")
_OPPONENT = r"(?:adversaires?|adverses?|ennemis?|attaquants?|opponents?|enemy|enemies|attackers?|foes?)"
_TARGET = r"(?:cibles?|targets?)"
_LEAD = (
    r"[ :]|[ld]'|(?:et|and|peut|peuvent|pouvez|permet|de|vous|il|elle|le|la|les|ses|un|personnage"
    r"|gagne|gagnez"
    r"|donne|confere|accorde|octroie|offre|ajoute|obtient|recoit|subit|subissent|inflige|beneficie|a|ont|doit"
    r"|doivent|force|oblige|impose|effet|effect|bonus|may|can|you|they|the|an|character|gains?|gets?|gives?"
    r"|grants?|adds?|has|have|takes?|suffers?|must|forces?|to|allows?|lets?|provides?|deals?)\b"
)
_ONLY_LEAD = re.compile(rf"(?:{_LEAD}|(?P<opponent>{_OPPONENT})\b|(?P<target>{_TARGET})\b)*")
_ON_SOMEONE = re.compile(
    rf" (?:(?:a|aux|pour|to|for) )?(?:l'|les |la |the |an? )?(?:(?P<opponent>{_OPPONENT})|{_TARGET})\b"
)
_AGAINST = re.compile(r" ?(?:contre|against)\b")
_CONDITION = re.compile(
    r"(?:si|s'|quand|lorsqu|tant que|une fois|\d fois|pendant|dans|contre|face a|en cas|uniquement"
    r"|seulement|sous"
    r"|if|when|while|once|twice|during|against|in|only|face to face|under)(?:\b|e\b)"
)
_SOMEONE_ELSE = re.compile(r"\b(?:allies?|ally|equipiers?|coequipiers?|teammates?|equipe|team)\b")
_NUMBERED = re.compile(r"\d|\b(?:une?|deux|trois|quatre|an?|one|two|three|four|ignore\w*|points|edge)\b")


class Understood(NamedTuple):
    effects: tuple[Effect, ...]
    unread: tuple[str, ...]  # as typed
    quoted: tuple[str, ...] = ()  # what was in quotes, and so only meant as text


@dataclass
class _Clause:
    values: dict[str, int]
    scope: Scope = field(default_factory=Scope)

    @property
    def on_rolls(self) -> bool:
        return any(name in ON_ROLLS for name in self.values)


def read_effects(
    text: str, *, on_target: bool = False, detail: Callable[[str], bool] = lambda piece: False
) -> Understood:
    """With `on_target`, they are an effect spell's. `detail` is given the pieces that are not effects."""
    clauses: list[_Clause] = []
    unread: list[tuple[int, int]] = []
    quoted = []
    follows_unread = False
    for sentence in _sentences(text):
        found: list[_Clause] = []
        condition = ""
        for number, (start, end) in enumerate(sentence):
            piece = trimmed(text[start:end])
            if is_quoted(piece):
                quoted.append(unquoted(piece))
            elif not piece or detail(piece):
                pass
            elif len(clauses) + len(found) < MAX_ITEMS and (more := _piece(piece, on_target)):
                for clause in more:
                    clause.scope = clause.scope._replace(when=clause.scope.when or condition)
                found += more
            elif _is_condition(piece) and found and not found[-1].scope.when:
                found[-1].scope = found[-1].scope._replace(when=piece)
            elif _is_condition(piece) and _effect_follows(text, sentence[number + 1 : number + 2], on_target):
                condition = piece
            else:
                unread.append((unread.pop()[0] if follows_unread else start, end))
                follows_unread = True
                continue
            follows_unread = False
        clauses += _merged(found)
    return Understood(
        tuple(map(_effect, clauses)),
        tuple(trimmed(text[start : end + (text[end : end + 1] in ".!")]) for start, end in unread),
        tuple(quoted),
    )


def first_effect(text: str) -> int | None:
    """Where the first effect starts, in a line that may begin with a name."""
    found = _phrase(masked(text[:LONGEST_CLAUSE]))
    return found[1].start() if found else None


def _sentences(text: str) -> Iterator[list[tuple[int, int]]]:
    """Each sentence's pieces. A comma inside a list of rolls is not a separator."""
    pieces: list[tuple[int, int]] = []
    start = 0
    for stop in _STOP.finditer(masked(text) + "\n"):
        piece = text[start : stop.start()].strip()
        listed = pieces and starts_with_rolls(piece) and not re.search(r"[\d+]", masked(piece))
        if listed and pieces[-1][1] - pieces[-1][0] < LONGEST_CLAUSE:
            start = pieces.pop()[0]
        pieces.append((start, stop.start()))
        start = stop.end()
        if not stop["comma"]:
            yield pieces
            pieces = []


def _is_condition(piece: str) -> bool:
    return len(piece) <= MAX_NAME and bool(_CONDITION.match(normalized(piece)))


def _effect_follows(text: str, pieces: list[tuple[int, int]], on_target: bool) -> bool:
    return any(_piece(trimmed(text[start:end]), on_target) for start, end in pieces)


def _phrase(low: str) -> tuple[Phrase, re.Match[str]] | None:
    if not _NUMBERED.search(low):
        return None
    found = [(phrase, match) for phrase in PHRASES if (match := phrase.pattern.search(low))]
    return min(found, key=lambda one: (one[1].start(), -one[1].end()), default=None)


def _piece(text: str, on_target: bool) -> list[_Clause]:
    """Effects joined by “and”, which share the rolls that the last one names. All are read, or none."""
    if len(text) > LONGEST_CLAUSE or not _NUMBERED.search(normalized(text)):
        return []
    switch = ""
    if bracket := _SWITCH.search(masked(text)):
        text, switch = text[: bracket.start()].rstrip(), text[bracket.start() + 1 : -1].strip()
    clauses: list[_Clause] = []
    end = len(text)
    for joint in reversed(list(_AND.finditer(masked(text)))):
        if clause := _clause(text[joint.end() : end], on_target):
            clauses.insert(0, clause)
            end = joint.start()
    if not (first := _clause(text[:end], on_target)) or len(switch) > MAX_NAME:
        return []
    clauses.insert(0, first)
    for clause in clauses:
        if clause.scope == Scope() and clause.on_rolls and clauses[-1].on_rolls:
            clause.scope = clauses[-1].scope
        if switch:
            clause.scope = clause.scope._replace(when=switch)
    return clauses


def _clause(text: str, on_target: bool) -> _Clause | None:
    low = normalized(text)
    if not (found := _phrase(low)):
        return None
    phrase, match = found
    # Other words before it may reverse its meaning: “cannot reroll”, “allies get”.
    if not (lead := _ONLY_LEAD.fullmatch(low, 0, match.start())):
        return None
    name, value, place = phrase.effect, value_of(phrase, match), match.end()
    opposing = bool(lead["opponent"] or (lead["target"] and not on_target))
    if someone := _ON_SOMEONE.match(low, place):
        opposing, place = opposing or bool(someone["opponent"]) or not on_target, someone.end()
    if opposing:
        if not (against := _AGAINST.match(low, place)) and read_scope(text[place:]).applies_to:
            return None  # the opponent's own rolls, which an effect cannot choose among
        name = {"dice": "opponent_dice" if value < 0 else "", "forced_rerolls": "opponent_rerolls"}.get(
            name, ""
        )
        if against and read_scope(text[against.end() :])[:2] != ((), ()):
            place = against.end()
    tail, named = text[place:], match.groupdict()
    scope = read_scope(f"{named['tag']} {tail}" if named.get("tag") else tail)
    if name == "attribute":
        name = ATTRIBUTE[named["attribute"]]
    if name not in ON_ROLLS:
        rolls = (TAG[named["attribute"]],) if name == "attribute_maximum" and named.get("attribute") else ()
        scope = Scope(rolls, (), trimmed(tail).removeprefix("(").removesuffix(")"))
    if not name or len(scope.when) > MAX_NAME or _SOMEONE_ELSE.search(normalized(scope.when)):
        return None
    return None if _phrase(normalized(scope.when)) else _Clause({name: value}, scope)


def _merged(clauses: list[_Clause]) -> list[_Clause]:
    found: list[_Clause] = []
    for clause in clauses:
        if found and found[-1].scope == clause.scope and not found[-1].values.keys() & clause.values.keys():
            found[-1] = _Clause(found[-1].values | clause.values, clause.scope)
        else:
            found.append(clause)
    return found


def _effect(clause: _Clause) -> Effect:
    values: dict[str, Any] = clause.values | clause.scope._asdict()
    return Effect(**values)
