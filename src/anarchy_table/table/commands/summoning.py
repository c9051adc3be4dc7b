"""Spirits and sprites: calling them, sending them away, and fighting them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from ...rules import creatures, magic, matrix
from ...rules.actor import Actor
from ...rules.attempt import Attempt, status_objections
from ...rules.errors import Invalid, NotFound
from ...rules.sheet import TIERS
from ..actions import panel_fields
from ..actions.panel_fields import Choice
from ..actions.pipeline import ROLL_FIELDS, Plan, RollCommand, consequence
from ..actions.turn_budget import use_action
from ..engine.command import Command, Dice, Id, Ids, OneOf, Tier, seat
from ..engine.play import Play
from ..model.records import Action, Difficulty, Role
from ..model.state import State
from .matrix import show_persona
from .namesakes import number
from .roster import enter

_SERVANTS = {"summon": "spirit", "compile": "sprite"}


def servants(state: State, owner: str, *kinds: str) -> list[Actor]:
    found = map(state.actor, state.owned_by(owner))
    return [actor for actor in found if actor.sheet.kind in kinds and not actor.lost]


def _only_one(play: Play, owner: str, kind: str, rule: str) -> None:
    # A servant that the GM keeps hidden must not show in a refusal.
    if any(play.state.sees(play.viewer, actor.id) for actor in servants(play.state, owner, kind)):
        play.refuse("refusal.one_servant", rule, kind=kind)
    if play.state.role(owner).owner:
        play.refuse("refusal.servant_summons", rule)


class Calling(RollCommand):
    actor: Id
    tier: Tier = "minor"
    id: Id | None = None
    threshold: Dice | None = None

    def calling(self, play: Play, actor: Actor, attempt: Attempt, type: str) -> Plan:
        kind = _SERVANTS[attempt.kind]
        play.enforce(*attempt.objections)
        _only_one(play, actor.id, kind, attempt.rule)
        if self.id and play.state.members(self.id):
            raise Invalid("error.id_taken", id=self.id)
        details = {"type": type, "tier": self.tier, "id": self.id}
        difficulty = Difficulty(threshold=self.threshold)
        return Plan(actor, attempt, difficulty=difficulty, label=f"label.{kind}.{type}", details=details)


class Summon(Calling):
    """Summon a spirit, which joins the scene under its summoner."""

    SEAT = ROLL_FIELDS | seat("tier", "type")
    do: Literal["summon"] = "summon"
    type: Annotated[str, OneOf(creatures.SPIRITS)]

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        return self.calling(play, actor, magic.summon(actor, self.tier, play.options), self.type)

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.labelled("type", "spirit", creatures.SPIRITS),
            panel_fields.labelled("tier", "tier", TIERS),
        ]


class Compile(Calling):
    """Compile a sprite, which joins the scene under its technomancer."""

    SEAT = ROLL_FIELDS | seat("tier", "type")
    do: Literal["compile"] = "compile"
    type: Annotated[str, OneOf(creatures.SPRITES)]

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        return self.calling(play, actor, matrix.compile_sprite(actor, self.tier, play.options), self.type)

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.labelled("type", "sprite", creatures.SPRITES),
            panel_fields.labelled("tier", "tier", TIERS),
        ]


@consequence(*_SERVANTS)
def _arrive(play: Play, action: Action) -> None:
    if not action.success:
        return
    state, details = play.state, action.details
    _only_one(play, action.actor, _SERVANTS[action.kind], action.rule)
    make = creatures.spirit if action.kind == "summon" else creatures.sprite
    sheet = make(str(details["type"]), str(details["tier"]), play.word)
    id = str(details["id"] or play.world.new_id())
    newcomer = enter(play, id, sheet, Role(0, hidden=action.secret, owner=state.master(action.actor)))
    number(state, [id])
    play.line("log.enters", action.rule, actor=newcomer)
    play.result["id"] = id


class Dismiss(Command):
    """Send away one's spirit, which takes the offensive action, or one's sprite."""

    SEAT = seat("actor", "target")
    do: Literal["dismiss"] = "dismiss"
    actor: Id
    target: Id | None = None

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        known = [
            s
            for s in servants(play.state, actor.id, "spirit", "sprite")
            if play.state.sees(play.viewer, s.id)
        ]
        servant = next((servant for servant in known if self.target in (None, servant.id)), None)
        if servant is None:
            raise NotFound("error.no_servant")
        play.enforce(*status_objections(actor))
        if servant.sheet.kind == "spirit":
            use_action(play, actor)
        play.change(servant, gone=True)
        rule = "magic.summon" if servant.sheet.kind == "spirit" else "matrix.compile"
        play.card(
            "log.dismisses", rule, secret=not play.state.visible(servant.id), actor=actor, target=servant
        )


class AgainstServant(RollCommand):
    SEAT = ROLL_FIELDS | seat("target")
    actor: Id
    target: Ids

    def plan(self, play: Play) -> Plan:
        actor, targets = play.mine(self.actor), play.find_all(self.target)
        rules = {
            "banish": magic.banish,
            "attack_of_will": magic.attack_of_will,
            "decompile": matrix.decompile,
        }
        return Plan(actor, rules[self.do](actor, targets), targets)

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.targets(
                play, actor, panel_fields.of_kind("sprite" if raw["do"] == "decompile" else "spirit")
            )
        ]


class Banish(AgainstServant):
    """Wear a spirit down by Conjuration."""

    do: Literal["banish"] = "banish"


class AttackOfWill(AgainstServant):
    """Strike a spirit without magic."""

    do: Literal["attack_of_will"] = "attack_of_will"


class Decompile(AgainstServant):
    """Wear a sprite down by Technomancie."""

    do: Literal["decompile"] = "decompile"

    def committed(self, play: Play, plan: Plan) -> None:
        show_persona(play, plan.actor)
