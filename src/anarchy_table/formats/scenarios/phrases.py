"""What one line says of an objective or of the pay. Only what players may know is taken from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...rules.money import MAX_NUYEN, first_sum
from ..stat_blocks.letters import normalized
from .words import CONDITION, CONFIDING, MARKED_SECRET, OF_THE_TABLE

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
_AMOUNT = re.compile(
    rf"(?:¥ ?(?:{_NUMBER})(?<! )|(?<![\d,.])(?:{_NUMBER}) ?(?:¥|nuyens?\b|ny\b)){_EACH}?"
    rf"|(?<![\d,.])\d{{1,3}}(?:[.,]\d)? ?k{_EACH}"
)
_BARE_SUM = re.compile(rf"(?=\d{{3}}|\d+[ ,.]\d{{3}}|\d+k)(?:{_NUMBER}){_EACH}?(?<! )(?=$| ?[(;]|[,.] )")
_CEILING = r"(?:max(?:imum|i)?|au plus|at most|plafond|ceiling)\b"
# `4 000 ¥ max` is one. In `2 500 ¥ (max 4 000)`, it is the other sum.
_IS_THE_CEILING = re.compile(
    rf" ?\(?{_CEILING}(?!\.? ?:? ?(?:de |of )?¥? ?(?:{_NUMBER})(?![\d ]*(?:karma|pts?|points?)))"
)
# A closed bracket or a ceiling's own clause is about the sum, and not about the Karma that follows.
_ABOUT_THE_SUM = re.compile(
    rf"(?<=[\d¥a-z]) ?\([^()]*\d{{3}}[^()]*\)|(?<=[\d¥a-z]) ?\([^()]*\dk\b[^()]*\)"
    rf"|(?:{_CEILING}\.?|(?:peut monter )?jusqu'a|peut monter a|up to) ?:? ?¥? ?(?:{_NUMBER})"
    rf" ?(?:¥|nuyens?)?{_EACH}?(?= ?[,;+] (?![^(]*\))\d?$)|{_CEILING}(?=[,;] \d?$)"
)
_OFFERS = re.compile(
    r"\b(?:offre|propose|paie|paye|promet|offers?|offering|pays?|paying|promises)"
    r"(?: (?:est de|is|them|leur))? $"
)
_FOR_ANOTHER = re.compile(r"\b(?:lui|a|ont|avai(?:en)?t|deja|already|had) (?:\w+ment )?\w+ $")
_TEAM = r"(?:equipe|team|crew|groupe?|runners?|pjs?|pcs?|them)"
# What may follow the team's pay: nothing, the team, or what the job is.
_FOR_THE_JOB = re.compile(
    rf"\s?(?:$|[.,;:(!+-]|(?:et|and|plus|mais|but|d'avance|up front|upfront|in advance|cash|en|on"
    r"|a la livraison)\b"
    rf"|(?:a l'|aux? |to the |to ){_TEAM}\b"
    rf"|(?:pour|for|to(?! (?:an?|the|his|her|any\w*|some\w*|who\w*)\b)) (?![^.;]*\b(?:{_TEAM}"
    r"|leurs?|their)\b))"
)
_REMARK = re.compile(
    r" ?[(\[;]| ?: |(?<!\b\w)(?<!\b(?:mr|ms|dr|st|pr|lt))(?<!\b(?:mme|mrs|sgt))[.!?…]+ | - "
    r"| ?(?:->|=>|→|//| #(?=[a-z])|[\U0001f300-\U0001faff])"
    r"|,? (?:mais|but|because|parce qu\w?|puisqu\w?|sachant|although|even though|alors qu\w?)\b"
    r"|(?<! the)(?<! a)(?<! le) car (?=ils?\b|elles?\b|c'|l[ea']|s[oa])"
)
_ABOUT_A_NAME = re.compile(r" [A-ZÀ-Ý][\w-]{1,30}( (?:who|whose|which|qui|dont) )")
_ENUMERATION = re.compile(
    r"(?:, (?!(?:who|which|qui|dont|it|he|she|il"
    r"|elle)\b)[\w'-]{1,30}(?: [\w'-]{1,30})?){1,6},? (?:et|and|ou|or) "
)
_KIND = re.compile(
    r"(?:optionnel|optional|facultatif|bonus|principal|main|primary|secondaire|secondary) ?[:,-] (?![^:]*:)"
)
_OPTIONAL = re.compile(r"(?<=[^)] )\((?:optionnel|optional|facultatif|bonus|principal|main|secondaire)\)$")
_LEAD = re.compile(r"([^:(]{1,100}): ")
_PROVISO = re.compile(r"(?:si|s'ils?|if|once|une fois|later|plus tard|when|quand)\b")
_SAID_HIDDEN = re.compile(
    r"[(\[](?:secret|cache|hidden)|[(\[,] ?(?:\w+, )?(?:secret|cache|hidden)[,)\]]"
    r"|\b(?:ne le savent pas|l'ignorent|(?:don't|do not) know(?: this| it| yet)?(?:$|[.)]))"
)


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
    if whole:
        return Goal(text, _karma(worth), bool(secret))
    low = normalized(text)
    hidden = bool(secret or OF_THE_TABLE.search(low) or _SAID_HIDDEN.search(low))
    if (harmless := _OPTIONAL.search(low)) and not hidden:
        inner = goal(_without(text, harmless))
        return Goal(inner.text if inner.cut else text, _karma(worth), inner.hidden, inner.cut)
    kind = _KIND.match(low)
    start = kind.end() if kind else 0
    if not kind and (lead := _LEAD.match(low)) and _is_a_proviso(lead[1]):
        # What comes before the objective says when, or to whom, it is known.
        return Goal(goal(text[lead.end() :]).text, _karma(worth), hidden=True, cut=True)
    hidden |= bool(_PROVISO.match(low, start))
    end = min(_ends(text, low, start), default=len(text))
    if (confided := CONFIDING.search(low)) and confided.start() < end:
        # There is no telling where the objective ends.
        hidden |= confided[0] not in ("jusqu'a", "up to")
    return Goal(text[:end].strip(), _karma(worth), hidden, cut=end < len(text))


def _is_a_proviso(lead: str) -> bool:
    first = lead.partition(",")[0].strip()
    return " " not in first or bool(_PROVISO.match(lead) or OF_THE_TABLE.search(first))


def _ends(text: str, low: str, start: int) -> Iterator[int]:
    """Where its first clause may end."""
    if remark := _REMARK.search(low, start + 1):
        yield remark.start()
    if relative := _ABOUT_A_NAME.search(text, start + 1):
        yield relative.start(1)
    comma = low.find(", ", start + 1)
    if comma > 0 and not _ENUMERATION.match(low, comma) and not _PROVISO.match(low, start):
        yield comma


def _sentence_before(low: str, at: int) -> str:
    return re.split(r"[.!?] ", low[max(0, at - 200) : at])[-1]


def _is_plain(low: str, at: int, *, past_the_sum: bool = False) -> bool:
    before = _sentence_before(low, at)
    if past_the_sum:
        before = _ABOUT_THE_SUM.sub("", before)
    return not (CONDITION.search(before) or CONFIDING.search(before))


def karma_in(words: str) -> int:
    """Karma that stands alone, as in `… 4 Karma.`, and on no condition."""
    low = normalized(words)
    return _karma(
        next(
            (one for one in _KARMA_ALONE.finditer(low) if _is_plain(low, one.start() + 2, past_the_sum=True)),
            None,
        )
    )


def _is_the_teams(typed: str, before: str, pay: str, after: str, *, labelled: bool) -> bool:
    """A sum that was paid already, or to somebody else, is part of the plot."""
    if _FOR_ANOTHER.search(before) and (_OFFERS.search(before) or not labelled):
        return False
    if re.search(r"(?:payé|paid|versé|offered) $", typed):
        return False
    if labelled and not re.search(r"\w{3} $", before):
        return True
    return bool(_FOR_THE_JOB.match(after)) or (
        is_for_the_team(pay) and not re.match(" (?:a|aux?|to) ", after)
    )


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
        after = low[found.end() : found.end() + 200]
        if not _is_the_teams(words[: found.start()][-12:], before, found[0], after, labelled=labelled):
            continue
        if offered and _is_plain(low, found.start()) and not _IS_THE_CEILING.match(after):
            return words[found.start() : found.end()]
        if offered:
            break
    return ""


def is_for_the_team(pay: str) -> bool:
    return bool(re.search(_EACH, normalized(pay)))


def nuyen_each(pay: str) -> int:
    """Only a sum that is said to be each runner's. Any other may be the whole team's."""
    each = is_for_the_team(pay) and not re.search("total|equipe|team", normalized(pay))
    return found if each and (found := first_sum(pay)) <= MAX_NUYEN else 0


def says_only(words: str, pay: str) -> bool:
    """Whether a line has nothing beyond this sum and its Karma."""
    rest = re.sub(_KARMA, "", normalized(words.replace(pay, "", 1)))
    return not re.sub(r"\b(?:et|and|plus)\b|\W", "", rest)
