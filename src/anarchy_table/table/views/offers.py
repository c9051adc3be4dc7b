"""What an actor can roll under this table's options, each with its current pool."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple, get_args

from ...rules import pools
from ...rules.actor import Actor
from ...rules.attempt import line_up
from ...rules.damage import Blow
from ...rules.dice import MAX_DICE
from ...rules.notes import Note, note
from ...rules.options import Options
from ...rules.pools import Check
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


class _Repertoire(NamedTuple):
    """A situation's offers, each with its check; and its pools under each weight of wounds met so far."""

    situation: Situation
    offered: list[tuple[ShownOffer, Check]]
    by_wounds: dict[int, Pools]


def offers(actor: Actor, options: Options, foes: frozenset[ActorKind] = frozenset()) -> list[ShownOffer]:
    return [offer for offer, _ in _offered(Situation(actor, options, foes))]


def _offered(situation: Situation) -> list[tuple[ShownOffer, Check]]:
    actor, options = situation.actor, situation.options
    found, summed = [], cache(partial(pools.summed, actor))
    for action in sorted(ACTIONS.values(), key=lambda action: action.PLACE):
        do = action.model_fields["do"].default
        for offer in action.offers(situation):
            check = offer.attempt.check
            contest = line_up(summed(check), offer.attempt, (), options)
            shown = ShownOffer(
                section=offer.section,
                label=offer.label or note(f"label.action.{do}"),
                command={"do": do, **offer.fields, "actor": actor.id},
                dice=contest.breakdown.dice,
                blow=contest.blow,
                ranges=offer.ranges,
                remark=offer.remark,
                rating=actor.sheet.skills.get(check.skill)
                if check.skill and offer.section == "skills"
                else None,
                attribute=pools.moved_attribute(actor, check),
            )
            found.append((shown, check))
    return sorted(found, key=lambda one: SECTIONS.index(one[0].section))


def defenses(actor: Actor, options: Options) -> dict[Defense, int]:
    names: list[Defense] = ["defense"] if actor.sheet.kind not in MATRIX_KINDS else []
    if actor.connected:
        names.append("matrix_defense")
    return {name: pools.build(actor, pools.named_check(name), options).dice for name in names}


def pools_of(state: State, actor: Actor, foes: frozenset[ActorKind]) -> Pools:
    """They are the slow part of a view, so those of the last few situations are kept, wounds apart."""
    if actor.lost:
        return [], {}
    repertoire = _repertoire(state, Situation(_unhurt(actor), state.options, foes))
    roller, wounds = actor.roller, actor.roller.wounds
    if wounds not in repertoire.by_wounds:
        if any(offer.dice == MAX_DICE for offer, _ in repertoire.offered):
            found = offers(actor, state.options, foes)  # such a pool has dice to spare
        else:
            unhurt = repertoire.situation.actor.roller
            found = [
                _less(offer, pools.wounds_on(roller, check) - pools.wounds_on(unhurt, check))
                for offer, check in repertoire.offered
            ]
        repertoire.by_wounds[wounds] = found, defenses(actor, state.options)
    return repertoire.by_wounds[wounds]


def _repertoire(state: State, situation: Situation) -> _Repertoire:
    recent: tuple[_Repertoire, ...] = state.memo.get(("offers", situation.actor.id), ())
    for known in recent:
        if known.situation == situation:
            return known
    repertoire = _Repertoire(situation, _offered(situation), {})
    state.memo["offers", situation.actor.id] = (repertoire, *recent[: KEPT_SITUATIONS - 1])
    return repertoire


def _less(offer: ShownOffer, dice: int) -> ShownOffer:
    return replace(offer, dice=max(0, offer.dice - dice)) if dice else offer


def _unhurt(actor: Actor) -> Actor:
    """Less the damage that changes no offer, and no pool but through wounds: all but a full monitor's."""
    physical, stun = (actor.boxes(name) if actor.full(name) else 0 for name in ("physical", "stun"))
    healed = actor.changed(armor_lost=0, physical=physical, stun=stun)
    return replace(healed, pilot=_unhurt(actor.pilot)) if actor.pilot else healed
