"""The order of a playable sheet. It follows from ratings alone, so that no wound or spell moves a button."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ...rules.condition import Status
from ...rules.sheet import Sheet
from ...rules.skills import PILOTING, Skill
from ...table.actions.declaration import Section
from ...table.views.actor_view import SheetView
from ...table.views.offers import ShownOffer

Heading = Literal[Section, "talking", "machines"]

# The skills that speak for each heading. Any other speaks for "skills", and a tie goes to the earlier one.
_SKILLS: dict[Heading, tuple[Skill, ...]] = {
    "magic": ("sorcery", "conjuring", "astral_combat"),
    "matrix": ("hacking", "tasking"),
    "machines": (*PILOTING, "vehicle_weapons"),
    "talking": ("negotiation", "con", "etiquette", "intimidation"),
    "care": ("biotech",),
    "weapons": ("firearms", "close_combat", "heavy_weapons", "projectile_weapons"),
}
_UNFOLDED: tuple[Heading, ...] = ("magic", "matrix", "weapons", "skills")
_FOLDED: tuple[Heading, ...] = ("attributes", "untrained", "care")
_SELDOM = ("dispel", "banish", "decompile", "assense", "astral_combat")
# What most commands change, which only the top of a sheet shows.
_SCORES = frozenset(
    [
        "health",
        "status",
        "wounds",
        "physical_damage",
        "stun_damage",
        "matrix_damage",
        "armor_left",
        "edge_left",
        "anarchy",
        "scene_anarchy",
        "points",
        "spends",
        "spent",
        "attackers",
        "defenses",
    ]
)


def without_scores(view: SheetView) -> dict[str, object]:
    return {name: value for name, value in view.items() if name not in _SCORES}


def forte(sheet: Sheet) -> Heading | None:
    """What a character does most: where their best skill is, then where they have most ranks."""
    if sheet.kind != "character" or not any(sheet.skills.values()):
        return None
    ratings = {name: [sheet.skills.get(skill, 0) for skill in skills] for name, skills in _SKILLS.items()}
    claimed = {skill for skills in _SKILLS.values() for skill in skills}
    ratings["skills"] = [max((n for skill, n in sheet.skills.items() if skill not in claimed), default=0)]
    return max(ratings, key=lambda name: (max(ratings[name]), sum(ratings[name])))


def is_staple(offer: ShownOffer) -> bool:
    """Whether it is what its character came for: a weapon, a spell or a learned skill, and not a fallback."""
    command = offer.command
    if command["do"] == "attack":
        return bool(command.get("weapon"))
    return bool(offer.rating) if command["do"] == "test" else command["do"] not in _SELDOM


def _heading(offer: ShownOffer, lead: Heading | None) -> Heading:
    """A face, a rigger and a medic find the tests of their trade together."""
    test = offer.command.get("skill") or offer.command.get("test")
    if lead == "talking" and test in (*_SKILLS[lead], "judge_intentions"):
        return lead
    if lead in ("machines", "care") and offer.section == "skills" and test in _SKILLS[lead]:
        return lead
    return offer.section


def layout(
    sheet: Sheet, offers: Sequence[ShownOffer], folding: Sequence[Heading] = ()
) -> tuple[dict[Heading, list[ShownOffer]], dict[Heading, list[ShownOffer]]]:
    """The sections in plain sight, the forte first, and those in drawers. None is empty.

    Those in `folding` go in drawers too, unless that would leave nothing in sight.
    """
    lead = forte(sheet)
    found: dict[Heading, list[ShownOffer]] = {}
    for offer in sorted(offers, key=lambda offer: (not is_staple(offer), -(offer.rating or 0))):
        found.setdefault(_heading(offer, lead), []).append(offer)
    usual = [name for name in dict.fromkeys((lead, *_UNFOLDED)) if name and name in found]
    shown = [name for name in usual if name not in folding] or usual
    unfolded = {name: found.pop(name) for name in shown}
    return unfolded, {name: found[name] for name in (*usual, *_FOLDED) if name in found}


@dataclass(frozen=True)
class Companion:
    """Another sheet of the same seat, as the first one shows it: a drone, a spirit, a second character."""

    figure: dict[str, object]  # what its face and its name need
    status: Status
    roll: ShownOffer | None  # the one that it makes most


def companion(view: SheetView) -> Companion:
    unfolded, _ = layout(view["sheet"], view["offers"])
    shown = ("id", "name", "stance", "emblem", "portrait")
    figure = {name: value for name, value in view.items() if name in shown}
    firsts = [offers[0] for offers in unfolded.values()]
    # From the astral, a weapon reaches nobody.
    staples = [] if view["astral"] else list(filter(is_staple, firsts))
    return Companion(figure, view["status"], next(iter(staples or firsts), None))
