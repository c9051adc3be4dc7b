"""Astral space: going there, fighting there, and reading auras."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from ...rules.actions import assensing, magic
from ...rules.actor import Actor
from ...rules.attempt import status_objections
from ...rules.notes import note
from ..actions import panel_fields
from ..actions.declaration import Offer, Plan, Situation, Traits
from ..actions.panel_fields import Choice
from ..actions.roll_command import ROLL_FIELDS, AgainstTargets, RollCommand
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Flag
from ..engine.play import Play
from ..model.records import Action
from .requests import add_request


class Project(Command):
    """Leave for astral space, or come back."""

    SEAT = seat("actor", "astral")
    do: Literal["project"] = "project"
    actor: ActorId
    astral: Flag = True

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        if self.astral:
            play.enforce(*status_objections(actor))
            if actor.sheet.talent != "awakened":
                play.refuse("refusal.not_awakened", "magic.astral")
        if self.astral != actor.condition.astral:
            play.change(actor, astral=self.astral, hours=0)
        secret = not play.state.on_team(actor.id)
        play.card(
            "log.projects" if self.astral else "log.returns", "magic.astral", secret=secret, actor=actor
        )


class AstralCombat(AgainstTargets):
    """Fight in astral space."""

    ORDER = 60
    do: Literal["astral_combat"] = "astral_combat"

    def plan(self, play: Play) -> Plan:
        actor, targets = self.sides(play)
        return Plan(actor, magic.astral_combat(actor, targets), targets)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if situation.actor.sheet.talent == "awakened":
            yield Offer("magic", magic.astral_combat(situation.actor))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.targets(play, actor, panel_fields.of_kind("character", "spirit"), reach="astral")
        ]


class Assense(RollCommand):
    """Read an aura. What the target's sheet can answer goes to the GM, to reveal."""

    SEAT = ROLL_FIELDS | seat("target")
    TRAITS = Traits(tallied=True)
    ORDER = 70
    do: Literal["assense"] = "assense"
    actor: ActorId
    target: ActorId | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        return Plan(actor, magic.assense(actor), [play.find(self.target)] if self.target else [])

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if situation.actor.sheet.talent == "awakened":
            yield Offer("magic", magic.assense(situation.actor))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        has_aura = panel_fields.of_kind("character", "spirit")
        auras = panel_fields.targets(play, actor, has_aura, many=False, required=False, reach="any_band")
        return [replace(auras, options=((None, note("label.nobody")), *auras.options))]

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        seer = play.state.actor(action.actor)
        for row in range(1, min(action.hits, assensing.ROWS) + 1):
            play.line(f"log.aura_row.{row}", "magic.assensing")
        if action.targets and action.success:
            target = play.state.actor(action.targets[0])
            heading = note("log.aura_of", name=play.state.name(target.id))
            lines = [heading, *assensing.aura(seer, target, action.hits)]
            add_request(play, "aura", seer, lines, subject=target.id)
