"""What an actor can roll under its table's rules, each with its current pool."""

from dataclasses import dataclass
from functools import cache, partial
from typing import get_args

from ...rules import pools
from ...rules.actor import Actor
from ...rules.attempt import line_up
from ...rules.damage import Blow
from ...rules.notes import Note, note
from ...rules.sheet import MATRIX_KINDS, ActorKind, Ranges
from ...rules.skills import Attribute, Defense
from .. import commands  # noqa: F401 (importing them fills ACTIONS)
from ..actions.declaration import ACTIONS, Section, Situation
from ..engine.command import RawCommand

SECTIONS: tuple[Section, ...] = get_args(Section)


@dataclass(frozen=True, slots=True)
class ShownOffer:
    section: Section
    label: Note
    command: RawCommand
    dice: int
    blow: Blow | None = None
    ranges: Ranges | None = None
    remark: str = ""
    rating: int | None = None  # of its skill, where the sheet gives one
    attribute: Attribute | None = None  # set if the sheet rolls this skill with an unusual attribute
    known: bool = True  # whether `dice` is: not for a vehicle whose pilot's sheet is on paper


def offers(actor: Actor, foes: frozenset[ActorKind] = frozenset()) -> list[ShownOffer]:
    if actor.sheet.on_paper:
        return []
    situation = Situation(actor, foes)
    found, summed = [], cache(partial(pools.summed, actor))
    for action in sorted(ACTIONS.values(), key=lambda action: action.ORDER):
        do = action.model_fields["do"].default
        for offer in action.offers(situation):
            check = offer.attempt.check
            contest = line_up(summed(check), offer.attempt, ())
            shown = ShownOffer(
                section=offer.section,
                label=offer.label or note(f"label.action.{do}"),
                command={"do": do, **offer.fields, "actor": actor.id},
                dice=contest.breakdown.dice,
                known=contest.breakdown.known,
                blow=contest.blow,
                ranges=offer.ranges,
                remark=offer.remark,
                rating=actor.sheet.skills.get(check.skill)
                if check.skill and offer.section == "skills"
                else None,
                attribute=pools.moved_attribute(actor, check),
            )
            found.append(shown)
    return sorted(found, key=lambda one: SECTIONS.index(one.section))


def defenses(actor: Actor) -> dict[Defense, int]:
    if actor.roller.sheet.on_paper:
        return {}
    names: list[Defense] = ["defense"] if actor.sheet.kind not in MATRIX_KINDS else []
    if actor.connected:
        names.append("matrix_defense")
    return {name: pools.build(actor, pools.named_check(name)).dice for name in names}
