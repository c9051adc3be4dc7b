"""Effects in words: “+2 dés en Perception”, “reduces damage by 2”."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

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
    r"[;·|\n]|(?<!\bniv)(?<!\bnv)(?<!\blvl)(?<!\bvs)(?<!interm)"
    r"(?<!\bpt)(?<!\bpts)(?<!\bdeg)(?<!\bdom)(?<!\bess)[.!](?= |$)"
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
_SUBJECT = re.compile(
    rf"(?:(?:et|and|mais|but) )?(?:l'|les? |la |the |[vs]os |ses |your |all )?"
    rf"(?:(?P<opponent>{_OPPONENT})|(?P<target>{_TARGET})|vous|you|personnage|character)\b"
)
_ON_SOMEONE = re.compile(
    rf" (?:(?:a|aux|pour|to|for) )?(?:l'|les |la |the |an? )?(?:(?P<opponent>{_OPPONENT})|{_TARGET})\b"
)
_AS_A_ROLL = re.compile(r"[ -](?:based|related|tests?|rolls?|checks?)\b")
_AGAINST = re.compile(r" ?(?:contre|against)\b")
_CONDITION = re.compile(
    r"(?:si|s'|quand|lorsqu|tant que|une fois|\d fois|pendant|dans|contre|face a|en cas|uniquement"
    r"|seulement|sous"
    r"|if|when|while|once|twice|during|against|in|only|face to face|under)(?:\b|e\b)"
)
# Before an effect, these set it a condition too: “At night, +2 dice”.
_OPENING = re.compile(
    r"(?:en|de nuit|de jour|la nuit|le jour|lors|pour|apres|depense\w*|at|on|for|after|spend\w*)\b"
)
_RESTRICTION = re.compile(r"\b(?:only|uniquement|seulement|ne \w+ que?|unless|once per|une fois par)\b")
# What follows an effect may say where it comes from, and not when it acts.
_NO_CONDITION = re.compile(
    r"(?:innee?|naturel(?:le)?|permanente?|constante?|integree?|cumula\w+|dermique|mystique|magique|de base"
    r"|en permanence|en tout temps|toujours(?: acti(?:f|ve))?|innate|natural|built-in|permanent(?:ly)?"
    r"|always(?: on| active)?|at all times|stack\w*|cumulative|dermal|mystic|bonus|total|rating)s?$"
    r"|(?:when hit|when damaged|from (?:all|any|each) (?:attack|source)s?|per attack|par attaque)$"
    r"|(?:grace (?:a|aux?)|due? (?:a|aux?|to)|thanks to|because|car|cumulable avec|stacks with)\b"
)
_EVERY_ROLL = re.compile(r"\b(?:tous|toutes|all|any|every)\b")
_SOMEONE_ELSE = re.compile(r"\b(?:allies?|ally|equipiers?|coequipiers?|teammates?|equipe|team)\b")
_NUMBERED = re.compile(r"\d|\b(?:une?|deux|trois|quatre|an?|one|two|three|four|ignore\w*|points|edge)\b")

# It names no roll; the words after it may not be a condition; it may be on the opponent.
Unsure = Literal["rolls", "condition", "whose"]
# Takes such an effect and its words. Gives what it comes to, or None to leave it as text.
Settle = Callable[[Effect, Unsure, str], Effect | None]


class Understood(NamedTuple):
    effects: tuple[Effect, ...]
    unread: tuple[str, ...]  # as typed
    quoted: tuple[str, ...] = ()  # what was in quotes, and so only meant as text


@dataclass
class _Clause:
    values: dict[str, int]
    scope: Scope = field(default_factory=Scope)
    words: str = ""
    every_roll: bool = False  # it says so
    odd_condition: bool = False
    after_opponent: bool = False  # “Enemies take −1 die, −1 Armour”

    @property
    def on_rolls(self) -> bool:
        return any(name in ON_ROLLS for name in self.values)


def read_effects(
    text: str,
    *,
    on_target: bool = False,
    detail: Callable[[str], bool] = lambda piece: False,
    settle: Settle = lambda effect, unsure, words: effect,
) -> Understood:
    """With `on_target`, they are an effect spell's. `detail` is given the pieces that are not effects."""
    sentences: list[list[_Clause]] = []
    count = 0
    unread: list[tuple[int, int]] = []
    quoted = []
    follows_unread = False
    for sentence in _sentences(text):
        found: list[_Clause] = []
        condition, someone_else, opposed = "", False, False
        for number, (start, end) in enumerate(sentence):
            piece = trimmed(text[start:end])
            opposed = _is_about_opponent(piece, on_target, opposed)
            if is_quoted(piece):
                quoted.append(unquoted(piece))
            elif not piece or detail(piece):
                pass
            elif count + len(found) < MAX_ITEMS and not someone_else and (more := _piece(piece, on_target)):
                for clause in more:
                    _open_with(clause, condition)
                    clause.after_opponent = opposed and not any("opponent" in one for one in clause.values)
                found += more
            elif _is_condition(piece) and found and not found[-1].scope.when:
                _open_with(found[-1], piece)
            elif _is_opening(piece) and _effect_follows(text, sentence[number + 1 : number + 2], on_target):
                condition = piece
            else:
                # “Allies get +1 die, +1 Armour”: the rest of the sentence is theirs too.
                low = normalized(piece[:LONGEST_CLAUSE])
                someone_else = someone_else or bool(_SOMEONE_ELSE.search(low) and _phrase(low))
                if _RESTRICTION.search(low):
                    _may_restrict(found or (sentences[-1] if sentences else []), piece)
                unread.append((unread.pop()[0] if follows_unread else start, end))
                follows_unread = True
                continue
            follows_unread = False
        sentences.append(found)
        count += len(found)
    effects: list[Effect] = []
    for found in sentences:
        kept = [clause for clause in found if _settled(clause, settle)]
        quoted += [clause.words for clause in found if clause not in kept]
        effects += map(_effect, _merged(kept))
    return Understood(
        tuple(effects),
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


def _is_about_opponent(piece: str, on_target: bool, so_far: bool) -> bool:
    """A sentence keeps its subject until it names another."""
    subject = _SUBJECT.match(normalized(piece[:40]))
    return bool(subject["opponent"] or (subject["target"] and not on_target)) if subject else so_far


def _is_condition(piece: str) -> bool:
    return len(piece) <= MAX_NAME and bool(_CONDITION.match(normalized(piece)))


def _is_opening(piece: str) -> bool:
    return _is_condition(piece) or (len(piece) <= MAX_NAME and bool(_OPENING.match(normalized(piece))))


def _open_with(clause: _Clause, condition: str) -> None:
    """A condition that is said apart may name the rolls: “When making Stealth tests, …”."""
    if not condition or clause.scope.when:
        return
    said = read_scope(condition)
    named = said.applies_to and clause.on_rolls and clause.scope == Scope()
    clause.scope = said if named else clause.scope._replace(when=condition)


def _may_restrict(clauses: list[_Clause], piece: str) -> None:
    for clause in clauses:
        if not clause.scope.when:
            clause.scope, clause.odd_condition = clause.scope._replace(when=piece[:MAX_NAME].strip()), True


def _settled(clause: _Clause, settle: Settle) -> bool:
    """Whether it is still an effect, once what it leaves open is settled."""
    unsure: list[Unsure] = ["whose"] if clause.after_opponent else []
    if clause.odd_condition:
        unsure.append("condition")
    if clause.on_rolls and not (clause.every_roll or clause.scope.applies_to or clause.scope.except_for):
        unsure.append("rolls")
    for what in unsure:
        if not (effect := settle(_effect(clause), what, clause.words)):
            return False
        clause.scope = Scope(effect.applies_to, effect.except_for, effect.when)
    return True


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
        if clause.scope == Scope() and clause.on_rolls and clauses[-1].on_rolls and not clause.every_roll:
            clause.scope, clause.every_roll = clauses[-1].scope, clauses[-1].every_roll
        if switch:
            clause.scope, clause.odd_condition = clause.scope._replace(when=switch), False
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
    if name == "attribute" and _AS_A_ROLL.match(low, place):  # “+1 to Strength tests”
        name, scope = "dice", read_scope(f"{named['attribute'].upper()}{tail}")
    if name == "attribute":
        name = ATTRIBUTE[named["attribute"]]
    if name not in ON_ROLLS:
        rolls = (TAG[named["attribute"]],) if name == "attribute_maximum" and named.get("attribute") else ()
        scope = Scope(rolls, (), trimmed(tail).removeprefix("(").removesuffix(")"))
    if not name or len(scope.when) > MAX_NAME or _SOMEONE_ELSE.search(normalized(scope.when)):
        return None
    if _phrase(when := normalized(scope.when)):
        return None
    if _NO_CONDITION.match(when):
        scope = scope._replace(when="")
    odd = bool(scope.when) and name not in ON_ROLLS and not _CONDITION.match(when)
    every_roll = bool(_EVERY_ROLL.search(normalized(tail)))
    return _Clause({name: value}, scope, trimmed(text), every_roll, odd)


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
