"""Two names for one person: `Victor alias le Comptable`, `Le Comptable (vrai nom : Victor)`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ...rules.names import fold
from ..stat_blocks.letters import masked, normalized
from ..stat_blocks.titles import split_title
from .lines import bare
from .words import UNSEEN, capitalized

# What the second name is: the one that players know, someone else's, the true one, or `either` of those.
# An `unsure` one may be no name at all, or not this person's.
Kind = Literal["alias", "borrowed", "true", "either", "unsure"]
_WORDS: dict[Kind, str] = {
    "either": r"alias|aka|a\.k\.a\.?|a/k/a|(?:also|otherwise) known as",
    "alias": r"dite?s?|surnommee?s?|nicknamed|(?:better )?known (?:to (?:\w+ ){1,2})?as"
    r"|go(?:es|ing) by(?: the name(?: of)?)?"
    r"|se (?:fait|font|faisant) appeler|calls? (?:him|her|them)sel(?:f|ves)|under the (?:name|alias)(?: of)?"
    r"|(?:(?:(?:plus |mieux )?connue?|se presente) )?sous le (?:nom|pseudo(?:nyme)?|surnom) d[eu']"
    r"|se presente comme|introduces (?:him|her)self as"
    r"|(?:surnom|pseudo(?:nyme)?|nom de (?:rue|code)|faux nom|fausse identite|nom public|nickname"
    r"|(?:street|code|false|fake|public|cover) ?name)(?= ?:)",
    "borrowed": r"pos(?:es|ing) as|se (?:fait|font|faisant) passer pour|pretend(?:s|ing) to be|disguised as"
    r"|deguisee?s? en|impersonat(?:es|ing)|passes (?:(?:him|her)self off as|for)|sous l'identite d[eu']",
    "true": r"(?:(?:de )?son )?(?:vrai|veritable) nom(?: est)?|nom (?:reel|veritable)"
    r"|(?:vraie|veritable) identite"
    r"|(?:his |her |whose )?(?:real|true) (?:name|identity)(?: is)?"
    r"|en (?:realite|fait|verite)|actually|really|secretly|in (?:fact|reality|truth)",
}
_SAYS = re.compile(
    r"(?<![\w'-])(?:(?P<who>qui|who|ils?|elles?|he|she|they) )?(?:(?:est|is) )?(?:"
    + "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
    + r")(?:(?P<label> ?[:=] ?)|,? |(?<='))"
)
_NAME_END = re.compile(r" ?[,;:()\[\]+]| - | (?:et|and|&|qui|who|mais|but|pour|x ?\d+)\b|(?<=\w{4})\. |\.?$")
_SAID = re.compile("dite?s?")  # it is also a verb
_QUOTED = re.compile(r"""[«“"]\s?([^«»“”"]{1,80}?)\s?[»”"]""")
_BESIDE = re.compile(
    r"""\b(?P<last>[A-ZÀ-Ý][\w-]{0,40}) """
    r"""(?:[«“"](?P<quoted>[\w\s'’-]{1,40})[»”"]|= (?P<equal>[\w'’ -]{1,60}?)(?= ?[,;:(]|\.?$))"""
)
_CLAUSE_START = re.compile(r"[,;:(\[]| - ")
_ITEM_START = re.compile(r"(?:^|[,;+] | (?:et|and|&) )(?:\d{1,2} ?x? |(?:m|mrs?|ms|mme|dr)\.? )?$")
_ARTICLE = re.compile(r"(?:l[ea]s? |l'|the )")
_TITLE = re.compile(r"(?:m|mr|mrs|ms|mme|mlle|monsieur|madame|mister|miss|dr|agent)\b|.*\bjohnson\b")
_PARTICLES = ("le", "la", "l", "the", "de", "du", "d", "von", "van", "of")
_LONGEST = 8  # words


@dataclass(frozen=True)
class Second:
    """A name that is given after the one that someone is listed by."""

    name: str
    kind: Kind
    labelled: bool = False  # as in `Alias : …`
    at: int = 0  # where it stood, in the words that are left


def _is_proper(name: str) -> bool:
    words = [word for word in re.split("[ '’]", name) if word and normalized(word) not in _PARTICLES]
    return bool(words) and all(word[0].isupper() for word in words)


def _second(words: str, low: str, says: re.Match[str], *, in_prose: bool) -> tuple[Second, int] | None:
    """The name that follows such words as `alias`, and where it ends."""
    kind = next(kind for kind in _WORDS if says[kind])
    if quoted := _QUOTED.match(words, says.end()):
        name, end = quoted[1], quoted.end()
    else:
        stop = _NAME_END.search(low, says.end())
        end = stop.start() if stop else len(words)
        for more in (_SAYS, UNSEEN):
            # “La Dame Invisible” is a name.
            if (found := more.search(low, says.end() + 1, end)) and words[found.start()].islower():
                end = found.start() - 1
        name = words[says.end() : end].strip()
    if not any(map(str.isalnum, name)):
        return None
    named = bool(quoted) or _is_proper(name)
    # “En réalité une dragonne” and “dit qu'elle est pressée” give no name.
    if kind == "true" and not named and not re.search("nom|name", says[kind]):
        return None
    if _SAID.fullmatch(says[kind]):
        verb = says["who"] or says["label"] or (in_prose and not low[: says.start()].endswith((", ", "(")))
        if verb or not (named or _ARTICLE.match(normalized(name))):
            return None
        kind = kind if named else "unsure"
    elif not named and (re.search("^go|known", says[kind]) or (kind == "borrowed" and says.start() == 0)):
        kind = "unsure"
    if len(parts := name.split()) > _LONGEST:
        name, kind = " ".join(parts[:_LONGEST]), "true" if kind == "true" else "either"
    return Second(capitalized(name[:100]), kind, bool(says["label"])), end


def _linked(words: str, links: Mapping[str, str]) -> Iterator[tuple[int, int, str, Second]]:
    """`[[true name|alias]]`, where a list's item starts with it."""
    hidden = masked(words)
    for shown, target in links.items():
        for found in re.finditer(rf"(?<!\w){re.escape(shown)}(?!\w)", words):
            if _ITEM_START.search(hidden, 0, found.start()):
                yield *found.span(), target, Second(capitalized(shown[:100]), "alias")


def _said(words: str, *, in_prose: bool) -> Iterator[tuple[int, int, str, Second]]:
    low, hidden = normalized(words), masked(words)
    for says in _SAYS.finditer(low, 1):
        # In “Ada (works for Victor aka Pike)”, it is not Ada's.
        cuts = [cut.end() for cut in _CLAUSE_START.finditer(low, 0, says.start())]
        remark = re.search(":| - ", hidden[: says.start()]) or hidden[says.start()] != low[says.start()]
        clause = words[cuts[-1] : says.start()].strip() if remark and cuts else ""
        if any(map(str.isupper, clause[1:])):
            continue
        if not (found := _second(words, low, says, in_prose=in_prose)):
            continue
        (second, end), before = found, low[: says.start()].rstrip()
        if before.endswith(("(", "[")) and (more := re.compile("[,;] ?").match(low, end)):
            yield says.start(), more.end(), "", second
        elif before.endswith(("(", "[")) and low[end : end + 1] in (")", "]"):
            yield len(before[:-1].rstrip()), end + 1, "", second
        else:
            yield len(before.rstrip(" ,;:-")), end, "", second


def _beside(words: str) -> Iterator[tuple[int, int, str, Second]]:
    """`Victor « le Comptable » Albatros` or `Le Comptable = Victor`, outside any remark."""
    hidden = masked(words)
    remark = re.search(":| - ", hidden)
    for found in _BESIDE.finditer(words, 0, remark.start() if remark else len(words)):
        name = (found["quoted"] or found["equal"]).strip()
        if (
            hidden[found.end("last")] == " "
            and _is_proper(name)
            and not _SAYS.match(normalized(found["last"] + " "))
        ):
            yield found.end("last"), found.end(), "", Second(capitalized(name), "either")


def parted(words: str, links: Mapping[str, str], *, in_prose: bool = False) -> tuple[str, list[Second]]:
    """A list or a title with one name for each person, and the second names that were taken out of it."""
    left, seconds, done = "", [], 0
    found = [*_linked(words, links), *_said(words, in_prose=in_prose), *(() if in_prose else _beside(words))]
    for start, end, instead, second in sorted(found, key=lambda one: one[0]):
        if start >= done:
            left += words[done:start] + instead
            seconds.append(replace(second, at=len(left)))
            done = end
    return left + words[done:], seconds


def on_its_line(words: str) -> Second | None:
    """`Alias : le Comptable` or `Il se fait appeler le Comptable`, under someone."""
    says = _SAYS.match(low := normalized(words := words[:300]))
    if not says or (says["true"] and not re.search("nom|name|identit", says["true"])):
        return None
    found = _second(words, low, says, in_prose=False)
    return found[0] if found else None


def in_block(lines: Iterable[str]) -> Iterator[Second]:
    """Each line that gives one, and `Armure 9. Alias : le Comptable`, where it has a label."""
    for line in lines:
        for place, part in enumerate(re.split(r"[.;|·•/] | - ", line[:1000])):
            second = on_its_line(part if place else line)
            if second and (second.labelled or not place):
                yield second


def foremost(first: str, seconds: Iterable[Second | None]) -> Second | None:
    """Of several, one that players know, since then neither of the others is shown."""
    others = [one for one in seconds if one and fold(one.name) != fold(first)]
    return min(others, key=lambda one: one.kind == "true", default=None)


def is_clear(first: str, second: Second) -> bool:
    """`alias` is written both ways round, so only a name before a nickname tells which is which."""
    if second.kind != "either":
        return second.kind != "unsure"
    one, other = normalized(first), normalized(second.name)
    if second.labelled and not _ARTICLE.match(one) and "johnson" not in one:
        return True
    nickname = (_ARTICLE.match(other) or _TITLE.match(other)) and _is_proper(second.name)
    return bool(nickname) and not (_ARTICLE.match(one) or _TITLE.match(one))


def public_name(name: str, block: str, unclear: str) -> str:
    """What players should call a stat block's actor, if not its `name`. When in doubt, it is `unclear`."""
    lines = [words for line in block.split("\n") if (words := bare(line[:300]).lstrip("#>-• "))]
    title = next((line for line in lines if name in line), name)
    left, seconds = parted(title, {}) if _SAYS.search(normalized(title), 1) else (title, [])
    first = split_title(left)[0] if seconds else name
    if not (second := foremost(first, (*seconds, *in_block(lines)))):
        return ""
    public = first if second.kind == "true" else second.name if is_clear(first, second) else unclear
    return "" if public == name else public
