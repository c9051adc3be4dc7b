"""Spells and complex forms: casting them, keeping them up and ending them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from ...rules.actions import magic, matrix
from ...rules.actions.healing import is_healing_spell
from ...rules.actor import Actor
from ...rules.attempt import talent_objections
from ...rules.condition import Sustained
from ...rules.errors import Invalid, NotFound
from ...rules.names import label_in, labels, named
from ...rules.notes import Note, note
from ...rules.pools import SUSTAIN_DICE
from ...rules.sheet import CAST_KINDS, Amp, AmpKind
from ..actions import panel_fields
from ..actions.declaration import Offer, Plan, Situation, Traits
from ..actions.panel_fields import Choice
from ..actions.roll_command import DIFFICULTY_FIELDS, ROLL_FIELDS, AgainstDifficulty, RollCommand
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Flag, Ids, Name
from ..engine.play import Play
from ..model.records import SPELL, Action
from ..model.sight import Sight
from ..model.state import State
from .healing import Heal
from .matrix import show_persona


def _repertoire(actor: Actor) -> tuple[Amp, ...]:
    return tuple(amp for amp in actor.sheet.amps if amp.kind in CAST_KINDS and amp.active)


def castable(actor: Actor, name: str) -> Amp | None:
    return named(_repertoire(actor), name)


def _to_cast(actor: Actor, kind: AmpKind) -> Iterator[tuple[str, Amp]]:
    amps = _repertoire(actor)
    for name, amp in zip(labels(amps), amps, strict=True):
        if amp.kind == kind and not is_healing_spell(amp):
            yield name, amp


def _usually_willing(state: State, caster: Actor, spell: Amp, targets: Sequence[Actor]) -> bool:
    """The caster is willing, and so is anyone of their side when the spell does them no harm."""
    others = [target for target in targets if target.id != caster.id]
    same_side = all(state.stance(target.id) == state.stance(caster.id) for target in others)
    return not others or (same_side and not magic.is_hostile(spell))


class Cast(AgainstDifficulty):
    """Cast a spell, or weave a complex form, from the sheet."""

    SEAT = ROLL_FIELDS | DIFFICULTY_FIELDS | seat("spell", "target", "willing")
    TRAITS = Traits(blockable=True, counterable=True)
    ORDER = 10
    do: Literal["cast"] = "cast"
    actor: ActorId
    spell: Name
    target: Ids | None = None
    willing: Flag | None = None

    def actual(self, play: Play) -> RollCommand:
        spell = castable(play.mine(self.actor), self.spell)
        if spell and is_healing_spell(spell):
            patient, *others = play.find_all(self.target or self.actor)
            if others:
                raise Invalid("error.one_target")
            shared = {name: value for name, value in self if name in Heal.model_fields}
            return Heal.model_validate(shared | {"do": "heal", "method": "spell", "target": patient.id})
        return Weave.model_validate(dict(self)) if spell and spell.kind == "complex_form" else self

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        if (spell := castable(actor, self.spell)) is None:
            if actor.sheet.talent == "mundane":
                play.enforce(*talent_objections(actor, "sorcery"))
            raise NotFound("error.not_on_sheet", name=self.spell)
        targets = play.find_all(self.target)
        if magic.is_combat_spell(spell) and not targets:
            raise Invalid("error.missing_field", field="target")
        arithmetic = magic.cast if spell.kind == "spell" else matrix.weave
        willing = self._willing(play, actor, spell, targets)
        attempt = arithmetic(actor, spell, targets, willing=willing)
        attempt = replace(attempt, subject=label_in(_repertoire(actor), spell))
        friends = [one.id for one in targets if _usually_willing(play.state, actor, spell, [one])]
        mixed = self.willing is None and not attempt.blow and len(friends) < len(targets)
        return Plan(actor, attempt, targets, self.difficulty(play), willing=friends if mixed else ())

    def _willing(self, play: Play, actor: Actor, spell: Amp, targets: Sequence[Actor]) -> bool:
        state = play.state
        others = [target for target in targets if target.id != actor.id]
        teammates = all(state.on_team(target.id) and state.on_team(actor.id) for target in others)
        usually = _usually_willing(state, actor, spell, targets)
        if self.willing is None:
            return not others or (usually and self.against_hits is None)
        if self.willing and not (teammates or usually):
            play.refuse_players("refusal.gm_says_willing", "magic.effect")
        return self.willing or not others

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        if actor.sheet.talent == "awakened":
            for name, spell in _to_cast(actor, "spell"):
                attempt = magic.cast(actor, spell)
                yield Offer("magic", attempt, panel_fields.own_words(name), {"spell": name})

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        spell = castable(actor, str(raw.get("spell")))
        if spell is None:
            return []
        combat = magic.is_combat_spell(spell)
        hostile = combat or magic.is_hostile(spell)
        fits = panel_fields.has_body if spell.kind == "spell" else panel_fields.in_matrix
        attempt = (magic.cast if spell.kind == "spell" else matrix.weave)(actor, spell)
        targets = panel_fields.targets(
            play,
            actor,
            fits,
            friendly=not hostile,
            required=hostile,
            reach=attempt.reach,
            cover=attempt.coverable,
        )
        if combat:
            return [targets]
        aimed = list(map(play.find, panel_fields.picked(raw, targets)))
        willing = _usually_willing(play.state, actor, spell, aimed)
        return [targets, Choice("willing", "flag", folded=True, ticked=willing)]

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        state = play.state
        caster = state.actor(action.actor)
        spell = castable(caster, action.subject)
        resisted = {side.target for side in action.against if not action.beats(side)}
        targets = tuple(id for id in action.targets if id not in resisted) or (caster.id,)
        # Those who did not resist need only a hit, whatever became of those who did.
        on_the_willing = action.hits and None not in resisted and set(action.targets) > resisted
        if action.blow or not (action.success or on_the_willing) or spell is None:
            return
        for old in caster.sustaining:
            if old.name == action.subject:
                others = tuple(id for id in old.targets if id not in targets)
                state.put(SPELL, old.id, replace(old, targets=others) if others else None)
        for id in targets:
            # Save now, so that armour boxes lost from the previous casting are cleared with it.
            play.save(state.actor(id))
        sustained = Sustained(
            id=action.id,
            name=action.subject,
            kind=spell.kind,
            caster=caster.id,
            targets=targets,
            effects=spell.effects,
            free_turns=action.hits,
            secret=action.secret,
            fresh=True,
        )
        state.put(SPELL, action.id, sustained)
        play.result["sustained"] = action.id
        for id in targets:
            play.line("log.sustained_on", action.rule, name=action.subject, target=state.actor(id))
            _give_scene_points(play, state.actor(id))
        if play.rules.sustaining and spell.kind == "spell":
            play.report(caster, note("log.free_turns", "magic.sustain", turns=action.hits))


def _give_scene_points(play: Play, target: Actor) -> None:
    """A spell gives its scene points when cast. Casting it again in the same scene gives no more."""
    condition = target.condition
    more = target.spell_anarchy - condition.spell_anarchy
    if more > 0 and play.state.role(target.id).player:
        play.change(target, scene_anarchy=condition.scene_anarchy + more, spell_anarchy=target.spell_anarchy)
        play.report(target, note("gift.log.from_spell", "anarchy.players", amount=more))


class Weave(Cast):
    """What `cast` turns out to be for a complex form."""

    KIND = "weave"
    TRAITS = Traits(online=True)
    ORDER = 30

    def committed(self, play: Play, plan: Plan) -> None:
        if plan.attempt.offensive:
            show_persona(play, plan.actor)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        if matrix.in_reach(actor):
            for name, form in _to_cast(actor, "complex_form"):
                attempt = matrix.weave(actor, form)
                yield Offer("matrix", attempt, panel_fields.own_words(name), {"spell": name})


def _sustained(play: Play, spell: str | None, caster: str | None) -> Sustained:
    """A spell by its id or its name; with neither, the caster's first."""
    found = [one for one in play.sight.spells() if caster in (None, one.caster)]
    match = next((one for one in found if spell in (None, one.id)), None) or named(tuple(found), spell or "")
    if match is None:
        raise NotFound("error.not_sustained", name=spell or "")
    return match


def described(sight: Sight, spell: Sustained, key: str) -> Note:
    """A spell's name with its caster and targets, which tell two castings apart."""
    others = [id for id in spell.targets if sight.sees(id)] if spell.targets != (spell.caster,) else []
    return note(
        key,
        name=spell.name,
        caster=sight.name(spell.caster),
        targets=", ".join(map(sight.state.name, others)),
        at="log.at_targets" if others else "log.at_nobody",
        turns=spell.free_turns,
        dice=SUSTAIN_DICE,
    )


class Release(Command):
    """Stop sustaining a spell or a complex form."""

    SEAT = seat("actor", "spell")
    do: Literal["release"] = "release"
    actor: ActorId
    spell: Name | None = None

    def run(self, play: Play) -> None:
        caster = play.mine(self.actor)
        spell = _sustained(play, self.spell, caster.id)
        play.card(
            "log.released",
            "magic.effect",
            secret=not play.public.knows_spell(spell),
            actor=caster,
            name=spell.name,
        )
        play.state.put(SPELL, spell.id, None)


class Dispel(RollCommand):
    """End someone's sustained spell. `target` is its caster."""

    SEAT = ROLL_FIELDS | seat("spell", "target")
    ORDER = 30
    do: Literal["dispel"] = "dispel"
    actor: ActorId
    spell: Name | None = None
    target: ActorId | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        spell = _sustained(play, self.spell, self.target and play.find(self.target).id)
        if spell.kind != "spell":
            play.refuse("refusal.nothing_to_counter", "magic.dispel")
        attempt = magic.dispel(actor, spell.name)
        return Plan(actor, attempt, [play.state.actor(spell.caster)], details={"spell": spell.id})

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        if actor.rules.counterspell and magic.is_trained(actor, "sorcery"):
            yield Offer("magic", magic.dispel(actor, ""))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        spells = [
            spell for spell in play.sight.spells() if spell.caster != actor.id and spell.kind == "spell"
        ]
        options = tuple((spell.id, described(play.sight, spell, "log.tag.cast_by")) for spell in spells)
        return [Choice("spell", "one", options, required=True)]

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        if action.success:
            play.state.put(SPELL, str(action.details["spell"]), None)
            play.line("log.dispelled", "magic.dispel", name=action.subject)
