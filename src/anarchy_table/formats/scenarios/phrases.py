"""What one line says of an objective or of the pay. Only what players may know is taken from it."""

import re
from dataclasses import dataclass

from ..stat_blocks.letters import normalized
from .words import CONDITION, CONFIDING, MARKED_SECRET

_KARMA = (
    r"\+?(?P<before>\d{1,4}) ?(?:(?:points?|pts?) (?:de |of )?)?karma\b|karma ?:? ?\+?(?P<after>\d{1,4})\b"
)
_WORTH = re.compile(rf"(?:[(\[]|[,:=→-] ?)?(?<!\d)(?:{_KARMA})(?: ?[)\]]|(?=,)|\.?$)")
_KARMA_ALONE = re.compile(
    rf"(?:^|[.,;:+(] ?|\b(?:et|and|plus|vaut|worth|gagnent|earn|rapporte) )(?:{_KARMA})"
    r"(?: (?:chacun|each|par \w{1,12}|per \w{1,12}))?(?= ?(?:[.,;+)]|$|et |and ))"
)
_NUMBER = r"\d{1,3}(?:[ ,.]\d{3}){1,3}|\d{1,9}(?:[.,]\d)? ?k?"
_EACH = (
    r"(?: (?:par (?:tete|personne|runner|pj|joueur)|chacun|each|apiece|a head|per (?:head|person|runner|pc)"
    r"|au total|in total|pour l'equipe|for the team)\b)"
)
_AMOUNT = re.compile(rf"(?:¥ ?(?:{_NUMBER})(?<! )|(?<![\d,.])(?:{_NUMBER}) ?(?:¥|nuyens?\b|ny\b)){_EACH}?")
_BARE_SUM = re.compile(rf"(?=\d{{3}}|\d+[ ,.]\d{{3}}|\d+k)(?:{_NUMBER}){_EACH}?(?<! )(?=$| ?[(;]|[,.] )")
_OFFERS = re.compile(
    r"\b(?:offre|propose|paie|paye|promet|offers?|offering|pays?|paying|promises)"
    r"(?: (?:est de|is|them|leur))? $"
)
_REMARK = re.compile(r" ?[(\[;]|(?<=\w\w\w\w)[.!] | - | ?(?:->|→)|,? (?:mais|but) ")


@dataclass(frozen=True)
class Goal:
    text: str
    karma: int
    hidden: bool
    cut: bool = False  # its line says more, which is for the GM


def _without(text: str, found: re.Match[str] | None) -> str:
    return f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".strip() if found else text


def _karma(found: re.Match[str] | None) -> int:
    return int(found["before"] or found["after"]) if found else 0


def goal(words: str, *, whole: bool = False) -> Goal:
    """Unless it is taken `whole`, what follows its first clause is a remark."""
    worth = _WORTH.search(normalized(words))
    text = _without(words, worth)
    secret = MARKED_SECRET.search(normalized(text))
    text = _without(text, secret)
    low = normalized(text)
    ends = [found.start() for found in (_REMARK.search(low, 1), CONFIDING.search(low)) if found]
    if whole or not ends:
        return Goal(text, _karma(worth), bool(secret))
    if (confided := CONFIDING.search(low)) and confided.start() == min(ends):
        # There is no telling where the objective ends, unless a comma does.
        clause = text[: min(ends)].rstrip()
        if clause.endswith((",", ":")):
            return Goal(clause[:-1].strip(), _karma(worth), bool(secret), cut=True)
        return Goal(text, _karma(worth), bool(secret) or confided[0] not in ("jusqu'a", "up to"))
    hidden = bool(secret or re.search(r"\b(?:secret|cache|hidden)[,)\]]|[(\[](?:secret|cache|hidden)", low))
    return Goal(text[: min(ends)].strip(), _karma(worth), hidden, cut=True)


def _sentence_before(low: str, at: int) -> str:
    return re.split(r"[.!?] ", low[max(0, at - 200) : at])[-1]


def _is_plain(low: str, at: int) -> bool:
    before = _sentence_before(low, at)
    return not (CONDITION.search(before) or CONFIDING.search(before))


def karma_in(words: str) -> int:
    """Karma that stands alone, as in `… 4 Karma.`, and on no condition."""
    low = normalized(words)
    return _karma(next((one for one in _KARMA_ALONE.finditer(low) if _is_plain(low, one.start() + 2)), None))


def pay_in(words: str, *, labelled: bool) -> str:
    """The first sum that is offered, and nothing of how far it can be raised."""
    low = normalized(words)
    if labelled and (bare := _BARE_SUM.match(low)):
        return words[: bare.end()]
    for found in _AMOUNT.finditer(low):
        before = _sentence_before(low, found.start())
        offered = _OFFERS.search(before) or labelled
        if re.search(r"\(|\b(?:rivale?|concurrent|trahi\w*|betray\w*|mais|but|instead)\b", before):
            break
        after = low[found.end() : found.end() + 12]
        if offered and _is_plain(low, found.start()) and not re.match(r" ?\(?(?:max|au plus|at most)", after):
            return words[found.start() : found.end()]
        if offered:
            break
    return ""


def is_for_the_team(pay: str) -> bool:
    return bool(re.search(_EACH, normalized(pay)))


def says_only(words: str, pay: str) -> bool:
    """Whether a line has nothing beyond this sum and its Karma."""
    rest = re.sub(_KARMA, "", normalized(words.replace(pay, "", 1)))
    return not re.sub(r"\b(?:et|and|plus)\b|\W", "", rest)
