"""Spells and complex forms, keeping them up and ending them, and astral space."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from ...rules import assensing, magic, matrix
from ...rules.actor import Actor
from ...rules.attempt import status_objections, talent_objections
from ...rules.condition import Sustained
from ...rules.errors import Invalid, NotFound
from ...rules.healing import is_healing_spell
from ...rules.names import named
from ...rules.notes import note
from ...rules.sheet import CAST_KINDS, Amp
from ..actions import panel_fields
from ..actions.panel_fields import Choice
from ..actions.pipeline import (
    DIFFICULTY_FIELDS,
    ROLL_FIELDS,
    AgainstDifficulty,
    Plan,
    RollCommand,
    consequence,
)
from ..engine.command import Command, Flag, Id, Ids, Name, seat
from ..engine.play import Play
from ..model.records import SPELL, Action
from ..model.state import State
from .healing import Heal
from .matrix import show_persona
from .requests import add_request


def castable(actor: Actor, name: str) -> Amp | None:
    return named(tuple(amp for amp in actor.sheet.amps if amp.kind in CAST_KINDS and amp.active), name)


class Cast(AgainstDifficulty):
    """Cast a spell, or weave a complex form, from the sheet."""

    SEAT = ROLL_FIELDS | DIFFICULTY_FIELDS | seat("spell", "target", "willing")
    do: Literal["cast"] = "cast"
    actor: Id
    spell: Name
    target: Ids | None = None
    willing: Flag | None = None

    def run(self, play: Play) -> None:
        spell = castable(play.mine(self.actor), self.spell)
        if spell and is_healing_spell(spell):
            shared = {name: getattr(self, name) for name in self.model_fields_set & Heal.model_fields.keys()}
            patient, *others = play.find_all(self.target or self.actor)
            if others:
                raise Invalid("error.one_target")
            Heal.model_validate(shared | {"do": "heal", "method": "spell", "target": patient.id}).run(play)
        else:
            super().run(play)

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        if (spell := castable(actor, self.spell)) is None:
            if actor.sheet.talent == "mundane":
                play.enforce(*talent_objections(actor, "sorcery"))
            raise NotFound("error.not_on_sheet", name=self.spell)
        targets = play.find_all(self.target)
        if magic.is_combat_spell(spell) and not targets:
            raise Invalid("error.missing_field", field="target")
        rules = magic.cast if spell.kind == "spell" else matrix.weave
        attempt = rules(
            actor, spell, play.options, targets, willing=self._willing(play, actor, spell, targets)
        )
        return Plan(actor, attempt, targets, self.difficulty(play))

    def committed(self, play: Play, plan: Plan) -> None:
        if plan.attempt.kind == "weave" and plan.attempt.offensive:
            show_persona(play, plan.actor)

    def _willing(self, play: Play, actor: Actor, spell: Amp, targets: Sequence[Actor]) -> bool:
        """Unless told, only the caster is willing, or a teammate when the spell does them no harm."""
        state = play.state
        others = [target for target in targets if target.id != actor.id]
        teammates = all(state.on_team(target.id) and state.on_team(actor.id) for target in others)
        if self.willing is None:
            return not others or (teammates and not magic.is_hostile(spell) and self.against_hits is None)
        if self.willing and not teammates and not play.viewer.gm:
            play.refuse("refusal.gm_says_willing", "magic.effect")
        return self.willing or not others

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        spell = castable(actor, str(raw.get("spell")))
        if spell is None:
            return []
        combat = magic.is_combat_spell(spell)
        hostile = combat or magic.is_hostile(spell)
        fits = panel_fields.has_body if spell.kind == "spell" else panel_fields.in_matrix
        targets = panel_fields.targets(play, actor, fits, friendly=not hostile, required=hostile)
        return [targets] if combat else [targets, Choice("willing", "flag", folded=True)]


@consequence("cast", "weave")
def _take_hold(play: Play, action: Action) -> None:
    state = play.state
    caster = state.actor(action.actor)
    spell = castable(caster, action.subject)
    if action.blow or not action.success or spell is None:
        return
    resisted = {side.target for side in action.against if not action.beats(side)}
    targets = tuple(id for id in action.targets if id not in resisted) or (caster.id,)
    for old in caster.sustaining:
        if old.name == spell.name:
            state.update(SPELL, old.id, targets=tuple(id for id in old.targets if id not in targets))
    state.put(
        SPELL,
        action.id,
        Sustained(
            action.id, spell.name, spell.kind, caster.id, targets, spell.effects, action.hits, action.secret
        ),
    )
    play.result["sustained"] = action.id
    for id in targets:
        play.line("log.sustained_on", action.rule, name=spell.name, target=state.actor(id))
    if play.options.sustaining and spell.kind == "spell":
        play.report(caster, note("log.free_turns", "magic.sustain", turns=action.hits))


def known_spells(play: Play) -> list[Sustained]:
    """Players know of a spell that was cast in their sight: by someone they see, or on one of them."""
    return [
        spell for spell in play.state.all(SPELL).values() if play.viewer.gm or is_known(play.state, spell)
    ]


def is_known(state: State, spell: Sustained) -> bool:
    on_team = any(state.visible(id) and state.on_team(id) for id in (spell.caster, *spell.targets))
    return on_team or (not spell.secret and state.visible(spell.caster))


def _sustained(play: Play, spell: str | None, caster: str | None) -> Sustained:
    """A spell by its id or its name; with neither, the caster's first."""
    found = [one for one in known_spells(play) if caster in (None, one.caster)]
    match = next((one for one in found if spell in (None, one.id)), None) or named(tuple(found), spell or "")
    if match is None:
        raise NotFound("error.not_sustained", name=spell or "")
    return match


class Release(Command):
    """Stop sustaining a spell or a complex form."""

    SEAT = seat("actor", "spell")
    do: Literal["release"] = "release"
    actor: Id
    spell: Name | None = None

    def run(self, play: Play) -> None:
        caster = play.mine(self.actor)
        spell = _sustained(play, self.spell, caster.id)
        play.card(
            "log.released",
            "magic.effect",
            secret=not is_known(play.state, spell),
            actor=caster,
            name=spell.name,
        )
        play.state.put(SPELL, spell.id, None)


class Dispel(RollCommand):
    """End someone's sustained spell. `target` is its caster."""

    SEAT = ROLL_FIELDS | seat("spell", "target")
    do: Literal["dispel"] = "dispel"
    actor: Id
    spell: Name | None = None
    target: Id | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        spell = _sustained(play, self.spell, self.target and play.find(self.target).id)
        if spell.kind != "spell":
            play.refuse("refusal.nothing_to_counter", "magic.dispel")
        attempt = magic.dispel(actor, spell.name, play.options)
        return Plan(actor, attempt, [play.state.actor(spell.caster)], details={"spell": spell.id})

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        spells = [spell for spell in known_spells(play) if spell.caster != actor.id and spell.kind == "spell"]
        return [
            Choice(
                "spell", "one", tuple((s.id, panel_fields.own_words(s.name)) for s in spells), required=True
            )
        ]


@consequence("dispel")
def _unravel(play: Play, action: Action) -> None:
    if action.success:
        play.state.put(SPELL, str(action.details["spell"]), None)
        play.line("log.dispelled", "magic.dispel", name=action.subject)


class Project(Command):
    """Leave for astral space, or come back."""

    SEAT = seat("actor", "astral")
    do: Literal["project"] = "project"
    actor: Id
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


class AstralCombat(RollCommand):
    """Fight in astral space."""

    SEAT = ROLL_FIELDS | seat("target")
    do: Literal["astral_combat"] = "astral_combat"
    actor: Id
    target: Ids

    def plan(self, play: Play) -> Plan:
        actor, targets = play.mine(self.actor), play.find_all(self.target)
        return Plan(actor, magic.astral_combat(actor, targets), targets)

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [panel_fields.targets(play, actor, panel_fields.of_kind("character", "spirit"))]


class Assense(RollCommand):
    """Read an aura. What the target's sheet can answer goes to the GM, to reveal."""

    SEAT = ROLL_FIELDS | seat("target")
    do: Literal["assense"] = "assense"
    actor: Id
    target: Id | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        return Plan(actor, magic.assense(actor), [play.find(self.target)] if self.target else [])

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [
            panel_fields.targets(
                play, actor, panel_fields.of_kind("character", "spirit"), many=False, required=False
            )
        ]


@consequence("assense")
def _read_aura(play: Play, action: Action) -> None:
    seer = play.state.actor(action.actor)
    for row in range(1, min(action.hits, assensing.ROWS) + 1):
        play.line(f"log.aura_row.{row}", "magic.assensing")
    if action.targets and action.success:
        target = play.state.actor(action.targets[0])
        heading = note("log.aura_of", name=play.state.name(target.id))
        add_request(play, "aura", seer, [heading, *assensing.aura(seer, target, action.hits)])
