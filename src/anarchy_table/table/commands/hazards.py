"""Hazards, and named modifiers that last a while."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ...rules.actions import hazards
from ...rules.actor import Actor
from ...rules.condition import Duration, Hazard, HazardKind, Modifier
from ...rules.damage import Harm
from ...rules.errors import NotFound
from ...rules.pools import build, skill_check
from ...rules.skills import ROLL_TAGS, RollTag
from ..actions.declaration import Plan, Traits
from ..actions.harm import inflict, record
from ..actions.modifiers import add_modifier
from ..actions.named_tests import find_test, roll_words
from ..actions.roll_command import RollCommand
from ..actions.turn_budget import running
from ..engine.command import Command
from ..engine.fields import MAX_LIST, ActorId, Dice, Flag, Ids, Name, SignedDice
from ..engine.play import Play
from ..model.records import Action


class Expose(RollCommand):
    """A fall, which rolls; molten metal, which kills; or a hazard that bites again each turn."""

    KIND = "fall"
    TRAITS = Traits(reflex=True, tallied=True)
    do: Literal["hazard"] = "hazard"
    target: Ids
    kind: HazardKind
    storeys: Dice = 1
    skill: hazards.FallSkill | None = None
    splash: Flag = False
    penalty: Dice = 0

    def run(self, play: Play) -> None:
        falls = {}
        for target in play.find_all(self.target):
            if self.kind == "fall" and target.conscious:
                RollCommand.run(self.model_copy(update={"target": target.id}), play)
                falls[target.id] = play.result
                continue
            kind: HazardKind = "fire" if self.kind == "molten" and self.splash else self.kind
            play.card("log.hazard", hazards.HAZARDS[self.kind], target=target, kind=kind)
            if kind == "fall":
                inflict(play, target, hazards.fall_blow(self.storeys, 0))
            elif kind == "molten":
                mortal = target.sheet.kind == "character"
                record(play, target, Harm(target.changed(dead=True) if mortal else target.changed(gone=True)))
            else:
                self._linger(play, target, kind)
        if falls:
            play.result = {**play.result, "targets": falls} if len(falls) == 1 else {"targets": falls}

    def _linger(self, play: Play, target: Actor, kind: HazardKind) -> None:
        others = (hazard for hazard in target.condition.hazards if hazard.kind != kind)
        # Free play has no current turn, so the next turn to pass already counts as a later one.
        play.change(target, hazards=(*others, Hazard(kind, fresh=running(play.state))))
        dose(play, target, kind)
        if self.penalty:
            add_modifier(play, target, Modifier(play.word(f"label.hazard.{kind}"), -self.penalty, "scene"))

    def plan(self, play: Play) -> Plan:
        actor = play.find_all(self.target)[0]
        best = max(hazards.FALL_SKILLS, key=lambda skill: build(actor, skill_check(skill)).pool.dice)
        skill = self.skill or best
        details = {"storeys": self.storeys}
        return Plan(actor, hazards.fall(skill), label=f"label.skill.{skill}", details=details)

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        storeys = int(action.details["storeys"] or 0)
        blow = hazards.fall_blow(storeys, action.hits)
        play.line("log.fall", "hazard.fall", storeys=storeys, hits=action.hits, amount=blow.amount)
        inflict(play, play.state.actor(action.actor), blow)


def dose(play: Play, target: Actor, kind: HazardKind) -> None:
    target = play.fresh(target)
    record(play, target, hazards.dose(target, kind))


def tick_hazards(play: Play, actor: Actor) -> None:
    for hazard in actor.condition.hazards:
        if not hazard.fresh and not play.fresh(actor).lost:
            play.card("log.hazard", hazards.HAZARDS[hazard.kind], target=actor, kind=hazard.kind)
            dose(play, actor, hazard.kind)
    play.change(actor, hazards=tuple(replace(hazard, fresh=False) for hazard in actor.condition.hazards))


class EndHazard(Command):
    """End one lasting hazard on an actor, or all of them."""

    do: Literal["end_hazard"] = "end_hazard"
    target: ActorId
    kind: HazardKind | None = None

    def run(self, play: Play) -> None:
        target = play.find(self.target)
        play.change(
            target, hazards=tuple(h for h in target.condition.hazards if self.kind not in (None, h.kind))
        )
        play.card("log.hazard_ends", target=target)


class AddModifier(Command):
    """Dice on an actor's rolls for one roll, this turn or this scene. It replaces one of the same name."""

    do: Literal["add_modifier"] = "add_modifier"
    target: Ids
    name: Name
    dice: SignedDice
    lasts: Duration = "scene"
    applies_to: RollTag | Name | Annotated[list[RollTag | Name], Field(max_length=MAX_LIST)] = []

    def run(self, play: Play) -> None:
        names = self.applies_to if isinstance(self.applies_to, list) else [self.applies_to]
        rolls = tuple(dict.fromkeys(find_test(play, name, among=ROLL_TAGS).name for name in names))
        for target in play.find_all(self.target):
            add_modifier(play, target, Modifier(self.name, self.dice, self.lasts, rolls))
            secret = not play.state.on_team(target.id)
            play.card(
                "log.modifier",
                "modifier.situation",
                secret=secret,
                target=target,
                name=self.name,
                dice=self.dice,
                lasts=self.lasts,
            )
            for roll in rolls:
                play.line("place.log.limited", **roll_words(roll, "roll"))


class EndModifier(Command):
    """Take a named modifier off."""

    do: Literal["end_modifier"] = "end_modifier"
    target: ActorId
    name: Name

    def run(self, play: Play) -> None:
        target = play.find(self.target)
        remaining = tuple(modifier for modifier in target.condition.modifiers if modifier.name != self.name)
        if remaining == target.condition.modifiers:
            raise NotFound("error.not_on_sheet", name=self.name)
        play.change(target, modifiers=remaining)
        play.card(
            "log.modifier_ends", secret=not play.state.on_team(target.id), target=target, name=self.name
        )
