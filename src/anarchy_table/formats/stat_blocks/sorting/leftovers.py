"""Checks on the reader's own work, which hold for any layout: what must not pass without a question."""

import re

from ...bundled import catalogue
from ..amps import only_details
from ..effects import first_effect
from ..figures import tokens
from ..headings import heading
from ..layout.cells import is_column_word
from ..letters import is_quoted, masked, normalized
from ..names import AMP_KIND, ATTRIBUTE, DAMAGE, RATED, SKILL
from ..row_parts import name_and_rest
from ..skills import looks_like_skills, read_skill
from ..weapons import damage_in, only_figures
from .shapes import DESCRIBED, PROSE

_LONGEST_ITEM = 6  # words: more make a sentence, unless they are a list
_RATED = rf"(?:{SKILL.pattern}|{ATTRIBUTE.pattern}|armure|armou?r|essence)"
_GAME_FIGURE = re.compile(
    rf"\b{_RATED}[^\w,.]{{1,6}}\d{{1,2}}\b|\b\d{{1,2}}[^\w,.]{{1,3}}{SKILL.pattern}|{DAMAGE.pattern}"
    r"|[+-] ?\d ?(?:des?|d6?|die|dice)\b"
)
_SKILL = re.compile(rf"\b{SKILL.pattern}")
_NO_NAME = re.compile(r"[\[\]{}<>=|\\→]|^[+*#@]|^\d+$")
_LEVEL = re.compile(rf"[(,] ?{RATED.pattern}[,)]")
_LIST = re.compile(r"[,;|·•]")
_LABEL = re.compile(r"[^:=]{1,30}(?=[:=])")


def has_game_figure(text: str) -> bool:
    return bool(_GAME_FIGURE.search(normalized(text)))


def is_prose(text: str) -> bool:
    """A description loses nothing by staying one."""
    if has_game_figure(text) or is_quoted(text):
        return False
    long = any(len(part.split()) > _LONGEST_ITEM for part in _LIST.split(masked(text)))
    return long or (not text[-1].isalnum() and text[-1] not in ')]»”"' and not _LIST.search(text))


def names_nothing(text: str) -> bool:
    """It is a part of some row: a figure, a level, an effect, or the heading of a column."""
    label = _LABEL.match(text)
    if not any(map(str.isalpha, text)) or is_column_word(label[0] if label else text):
        return True
    name = name_and_rest(text)[0]
    if catalogue.find("amps", name) or AMP_KIND.find(name.rstrip("0123456789 ")) == "cyberdeck":
        return False
    detail = only_details(text) and any(map(str.isdigit, text))
    return detail or first_effect(text[:200]) == 0 or bool(DAMAGE.match(normalized(text)))


def is_misfit(item: str, section: str) -> bool:
    """Whether taking it as a row of this section would make one up, or lose what it says."""
    found, end = tokens(item)
    if is_quoted(item) or (len(found) > 1 and end == len(item) and found[0].label):
        return False
    if not any(map(str.isalnum, item)):
        return False
    if section == "skills":
        typed = read_skill(item)
        rated = typed.rating is not None or typed.pool is not None
        if typed.skill:
            return not (rated or typed.specialization) or bool(
                re.search(r"\d", typed.unread) or _NO_NAME.search(typed.specialization)
            )
        return not typed.knowledge and (not typed.name or (not rated and bool(_SKILL.search(masked(item)))))
    name = name_and_rest(item)[0]
    opens = (found_heading := heading(item)) is not None and bool(found_heading[1]) and ":" in item
    if section not in PROSE and _NO_NAME.search(name):
        return True
    if section in DESCRIBED and len(_LEVEL.findall(normalized(item))) > 1:
        return True  # several rows that ran together
    if section in DESCRIBED:
        return (names_nothing(item) and not item.lower().startswith("essence")) or looks_like_skills(name)
    if section == "weapons":
        return not damage_in(item) and (names_nothing(item) or only_figures(item) or has_game_figure(name))
    if section in ("gear", "contacts", "keywords", "knowledge"):
        skill = section != "knowledge" and looks_like_skills(item)
        return names_nothing(item) or skill or bool(damage_in(name)) or (opens and section != "gear")
    return (
        section in ("cues", "dispositions") and (opens or looks_like_skills(item)) and item[-1] not in ".!?…"
    )
