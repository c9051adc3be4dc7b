"""The test that a command names: one of the screen's, or a skill from someone's sheet."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache
from typing import Any, NamedTuple

from ...rules.actor import Actor
from ...rules.errors import Invalid
from ...rules.names import fold
from ...rules.notes import Note, note
from ...rules.sheet import Sheet
from ...rules.skills import ATTRIBUTE_TESTS, DEFENSES, ROLL_TAGS, SKILLS, Attribute
from ...text import LANGUAGES, roll_label, roll_name
from ..engine.play import Play
from ..engine.spelling import nearest
from ..model.records import SHEET
from ..model.state import State

MAX_SKILL_NAME = 60
TESTS = (*ATTRIBUTE_TESTS, *SKILLS, *DEFENSES)


class NamedTest(NamedTuple):
    name: str
    attribute: Attribute | None = None  # only for a skill that is not on the screen


def roll_words(name: str, under: str = "label") -> dict[str, Any]:
    """The values for a message's `{label:@}`. A user's name for a skill goes in as text."""
    key = roll_label(name)
    return {under: key} if key else {under: "log.subject", "subject": name}


def roll_note(name: str) -> Note:
    key = roll_label(name)
    return note(key) if key else note("log.text", text=name)


def name_fault(name: str) -> Note | None:
    """Why a new skill cannot have this name. A slip in one of the screen's must not become a skill."""
    typed = _squeezed(name)
    if not typed or len(name) > MAX_SKILL_NAME:
        return note("skill.nameless", high=MAX_SKILL_NAME)
    taken, skills = _spellings(ROLL_TAGS), _spellings(tuple(SKILLS))
    near = nearest(typed, skills) or ""
    # Pilotage is no slip for Pistage, nor Masking for Tasking.
    slip = near.startswith(typed) or (
        near[:1] == typed[0] and SequenceMatcher(None, typed, near).ratio() > 0.8
    )
    alike = taken.get(typed) or (skills.get(near) if slip else None)
    return note("skill.too_alike", name=name, nearest=alike) if alike else None


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")


@cache
def _spellings(ids: tuple[str, ...]) -> dict[str, str]:
    words = (*ids, *(roll_name(lang, id) for id in ids for lang in LANGUAGES))
    return {_squeezed(word): word for word in words}


def own_skills(sheets: Iterable[Sheet]) -> dict[str, NamedTest]:
    """By folded name. The first sheet that has one gives its spelling and its attribute."""
    found: dict[str, NamedTest] = {}
    for sheet in sheets:
        for name, attribute in sheet.own_skills.items():
            found.setdefault(fold(name), NamedTest(name, attribute))
    return found


def table_skills(state: State) -> list[str]:
    """For the GM's menus: it names the NPCs' too."""
    return [test.name for _, test in sorted(own_skills(state.all(SHEET).values()).items())]


def known_skills(play: Play, *first: Actor) -> dict[str, NamedTest]:
    """A player's command never draws on a sheet that is secret."""
    sheets = play.state.all(SHEET)
    others = (sheet for id, sheet in sheets.items() if play.by_gm or play.public.reads_sheet(id))
    return own_skills((*(actor.roller.sheet for actor in first), *others))


def find_test(play: Play, name: str, *first: Actor, among: Iterable[str] = TESTS) -> NamedTest:
    ids = tuple(among)
    if name in ids:
        return NamedTest(name)
    known = {fold(roll_name(lang, id)): NamedTest(id) for lang in LANGUAGES for id in ids}
    known |= {fold(id): NamedTest(id) for id in ids} | known_skills(play, *first)
    if fold(name) in known:
        return known[fold(name)]
    if near := nearest(fold(name), known):
        raise Invalid("skill.unknown_near", name=name, nearest=known[near].name)
    raise Invalid("skill.unknown", name=name)
