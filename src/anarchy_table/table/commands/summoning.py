"""Spirits and sprites: calling them, sending them away, and fighting them."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Literal

from ...rules import creatures
from ...rules.actions import magic, matrix
from ...rules.actor import Actor
from ...rules.attempt import Attempt, status_objections
from ...rules.errors import Invalid, NotFound
from ...rules.names import one_of
from ...rules.sheet import TIERS, ActorKind, SpiritType, SpriteType, Tier
from ..actions import panel_fields
from ..actions.declaration import Offer, Plan, Situation, Traits
from ..actions.panel_fields import Choice
from ..actions.roll_command import ROLL_FIELDS, AgainstTargets, RollCommand
from ..actions.turn_budget import use_action
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Dice, Id
from ..engine.namesakes import number
from ..engine.play import Play
from ..model.records import Action, Difficulty, Role
from .matrix import show_persona
from .roster import enter


def _only_one(play: Play, owner: str, kind: ActorKind, rule: str) -> None:
    # A hidden servant must not be revealed by a refusal.
    if any(play.sight.sees(actor.id) for actor in play.state.servants(owner) if actor.sheet.kind == kind):
        play.refuse("refusal.one_servant", rule, kind=kind)
    if play.state.role(owner).owner:
        play.refuse("refusal.servant_summons", rule)


class Calling(RollCommand):
    SERVANT: ClassVar[ActorKind]
    actor: ActorId
    tier: Tier = "minor"
    id: Id | None = None
    threshold: Dice | None = None

    def calling(self, play: Play, actor: Actor, attempt: Attempt, type: SpiritType | SpriteType) -> Plan:
        play.enforce(*attempt.objections)
        _only_one(play, actor.id, self.SERVANT, attempt.rule)
        if self.id and play.state.members(self.id):
            raise Invalid("error.id_taken", id=self.id)
        details = {"type": type, "tier": self.tier, "id": self.id}
        difficulty = Difficulty(threshold=self.threshold)
        return Plan(
            actor, attempt, difficulty=difficulty, label=f"label.{self.SERVANT}.{type}", details=details
        )

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        if not action.success:
            return
        state, details = play.state, action.details
        _only_one(play, action.actor, cls.SERVANT, action.rule)
        tier = one_of(TIERS, details["tier"], "tier")
        if cls.SERVANT == "spirit":
            sheet = creatures.spirit(one_of(creatures.SPIRITS, details["type"], "type"), tier, play.word)
        else:
            sheet = creatures.sprite(one_of(creatures.SPRITES, details["type"], "type"), tier, play.word)
        id = str(details["id"] or play.world.new_id())
        owner = state.master(action.actor)
        # A hidden place hides the newcomer as it does its master, and no longer.
        hidden = action.secret and (state.role(owner).hidden or not state.concealed(owner))
        newcomer = enter(play, id, sheet, Role(rank=0, hidden=hidden, owner=owner))
        number(state, [id])
        play.line("log.enters", action.rule, actor=newcomer)
        play.result["id"] = id


class Summon(Calling):
    """Summon a spirit, which joins the scene under its summoner."""

    SEAT = ROLL_FIELDS | seat("tier", "type")
    SERVANT = "spirit"
    ORDER = 40
    do: Literal["summon"] = "summon"
    type: SpiritType

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        return self.calling(play, actor, magic.summon(actor, self.tier), self.type)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if magic.is_trained(situation.actor, "conjuring"):
            yield Offer("magic", magic.summon(situation.actor, "minor"))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.labelled("type", "spirit", creatures.SPIRITS),
            panel_fields.labelled("tier", "tier", TIERS),
        ]


class Compile(Calling):
    """Compile a sprite, which joins the scene under its technomancer."""

    SEAT = ROLL_FIELDS | seat("tier", "type")
    SERVANT = "sprite"
    TRAITS = Traits(online=True)
    ORDER = 40
    do: Literal["compile"] = "compile"
    type: SpriteType

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        return self.calling(play, actor, matrix.compile_sprite(actor, self.tier), self.type)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if situation.actor.technomancer and matrix.in_reach(situation.actor):
            yield Offer("matrix", matrix.compile_sprite(situation.actor, "minor"))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.labelled("type", "sprite", creatures.SPRITES),
            panel_fields.labelled("tier", "tier", TIERS),
        ]


class Dismiss(Command):
    """Send away one's spirit, which takes the offensive action, or one's sprite."""

    SEAT = seat("actor", "target")
    do: Literal["dismiss"] = "dismiss"
    actor: ActorId
    target: ActorId | None = None

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        known = [s for s in play.state.servants(actor.id) if play.sight.sees(s.id)]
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


class Banish(AgainstTargets):
    """Wear a spirit down by Conjuration."""

    do: Literal["banish"] = "banish"

    def plan(self, play: Play) -> Plan:
        actor, targets = self.sides(play)
        return Plan(actor, magic.banish(actor, targets), targets)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if magic.is_trained(situation.actor, "conjuring"):
            yield Offer("magic", magic.banish(situation.actor))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [panel_fields.targets(play, actor, panel_fields.of_kind("spirit"), reach="any_band")]


class AttackOfWill(AgainstTargets):
    """Strike a spirit without magic."""

    TRAITS = Traits(blockable=True)
    do: Literal["attack_of_will"] = "attack_of_will"

    def plan(self, play: Play) -> Plan:
        actor, targets = self.sides(play)
        return Plan(actor, magic.attack_of_will(actor, targets), targets)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        attempt = magic.attack_of_will(situation.actor)
        if "spirit" in situation.foes and not attempt.objections:
            yield Offer("weapons", attempt)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [panel_fields.targets(play, actor, panel_fields.of_kind("spirit"), reach="same_place")]


class Decompile(AgainstTargets):
    """Wear a sprite down by Technomancie."""

    TRAITS = Traits(online=True)
    do: Literal["decompile"] = "decompile"

    def plan(self, play: Play) -> Plan:
        actor, targets = self.sides(play)
        return Plan(actor, matrix.decompile(actor, targets), targets)

    def committed(self, play: Play, plan: Plan) -> None:
        show_persona(play, plan.actor)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if situation.actor.technomancer and matrix.in_reach(situation.actor):
            yield Offer("matrix", matrix.decompile(situation.actor))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [panel_fields.targets(play, actor, panel_fields.of_kind("sprite"))]
