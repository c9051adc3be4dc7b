"""What an actor can roll under this table's options, each with its current pool."""

from dataclasses import dataclass
from functools import cache, partial
from typing import get_args

from ...rules import pools
from ...rules.actor import ROW, Actor
from ...rules.attempt import line_up
from ...rules.condition import Monitor
from ...rules.damage import Blow
from ...rules.notes import Note, note
from ...rules.options import Options
from ...rules.sheet import MATRIX_KINDS, ActorKind, Ranges
from ...rules.skills import Attribute, Defense
from .. import commands  # noqa: F401 (importing them fills ACTIONS)
from ..actions.declaration import ACTIONS, Section, Situation
from ..engine.command import Draft
from ..model.state import State

SECTIONS: tuple[Section, ...] = get_args(Section)
KEPT_SITUATIONS = 3


@dataclass(frozen=True, slots=True)
class ShownOffer:
    section: Section
    label: Note
    command: Draft
    dice: int
    blow: Blow | None = None
    ranges: Ranges | None = None
    remark: str = ""
    rating: int | None = None  # of its skill, where the sheet gives one
    attribute: Attribute | None = None  # where the sheet moves its skill to another one


Pools = tuple[list[ShownOffer], dict[Defense, int]]


def offers(actor: Actor, options: Options, foes: frozenset[ActorKind] = frozenset()) -> list[ShownOffer]:
    found, summed = [], cache(partial(pools.summed, actor))
    for action in sorted(ACTIONS.values(), key=lambda action: action.PLACE):
        do = action.model_fields["do"].default
        for offer in action.offers(Situation(actor, options, foes)):
            contest = line_up(summed(offer.attempt.check), offer.attempt, (), options)
            skill = offer.attempt.check.skill
            shown = ShownOffer(
                section=offer.section,
                label=offer.label or note(f"label.action.{do}"),
                command={"do": do, **offer.fields, "actor": actor.id},
                dice=contest.breakdown.dice,
                blow=contest.blow,
                ranges=offer.ranges,
                remark=offer.remark,
                rating=actor.sheet.skills.get(skill) if skill and offer.section == "skills" else None,
                attribute=pools.moved_attribute(actor, offer.attempt.check),
            )
            found.append(shown)
    return sorted(found, key=lambda offer: SECTIONS.index(offer.section))


def defenses(actor: Actor, options: Options) -> dict[Defense, int]:
    names: list[Defense] = ["defense"] if actor.sheet.kind not in MATRIX_KINDS else []
    if actor.connected:
        names.append("matrix_defense")
    return {name: pools.build(actor, pools.named_check(name), options).dice for name in names}


def pools_of(state: State, actor: Actor, foes: frozenset[ActorKind]) -> Pools:
    """They are the slow part of a view, so those of the last few situations are kept."""
    if actor.lost:
        return [], {}
    options = state.options
    situation = Situation(_as_rolling(actor), options, foes)
    recent: tuple[tuple[Situation, Pools], ...] = state.memo.get(("offers", actor.id), ())
    for known, found in recent:
        if known == situation:
            return found
    found = offers(actor, options, foes), defenses(actor, options)
    state.memo["offers", actor.id] = ((situation, found), *recent[: KEPT_SITUATIONS - 1])
    return found


def _as_rolling(actor: Actor) -> Actor:
    """Less the damage that changes no pool: to armour, and in a row that is not full."""

    def in_rows(monitor: Monitor) -> int:
        return actor.boxes(monitor) if actor.full(monitor) else actor.boxes(monitor) // ROW * ROW

    return actor.changed(armor_lost=0, physical=in_rows("physical"), stun=in_rows("stun"))
