"""The nine ways to spend a point of Anarchy, and those of the table's own."""

from dataclasses import replace
from typing import Literal, assert_never

from ...rules import anarchy
from ...rules.actions.healing import neediest
from ...rules.actor import Actor
from ...rules.anarchy import OWN_SPEND_RULE, SPENDS
from ...rules.attempt import status_objections
from ...rules.condition import Track
from ...rules.errors import Invalid, Stale
from ...rules.names import fold, named, one_of, swap
from ...rules.notes import Note
from ...rules.pools import named_check
from ...rules.sheet import Item
from ..actions.costs import log_paid, pay_anarchy
from ..actions.declaration import traits_of
from ..actions.harm import mend
from ..actions.reach import reach_objections
from ..actions.throws import SWITCH_FIELDS, Switches
from ..actions.turn_budget import brought_forward, running, unit_of
from ..engine.command import Command, seat
from ..engine.fields import MAX_TEXT, ActorId, Count, Id, Name, OneId, Text
from ..engine.lapses import drop_riposte, still_a_foe
from ..engine.play import Play
from ..model.records import NARRATION, TURNS, AnarchySource
from ..model.sight import Sight
from ..model.state import State
from .answers import carry_on, defense_of, reopen, roll_defense, with_side
from .house_rules import spend_label, spend_names
from .requests import note_element, propose_element


def attackers(sight: Sight, id: str) -> list[str]:
    """Those whom a Riposte could strike, the latest last."""
    if sight.state.status(id) != "ok":
        return []
    return [foe for foe in _recent_attackers(sight, id) if not _riposte_objections(sight.state, id, foe)]


def _recent_attackers(sight: Sight, id: str) -> list[str]:
    recent = sight.state.of(NARRATION, id).attacked_by
    return [foe for foe in recent if sight.sees(foe) and still_a_foe(sight.state, id, foe)]


def _riposte_objections(state: State, id: str, foe: str) -> tuple[Note, ...]:
    if state.actor(id).connected and state.actor(foe).connected:
        return ()
    return reach_objections(state, id, foe, "astral" if state.sheet(id).talent == "awakened" else "any_band")


def narration_over(state: State, id: str) -> bool:
    unit = unit_of(state, id)
    return unit is not None and (unit not in state.of(TURNS).queue or state.of(NARRATION, id).whole)


class Spend(Switches):
    """Spend one point: a player's own, or the GM's for an NPC."""

    SEAT = SWITCH_FIELDS | seat("actor", "effect", "target", "monitor", "gear", "text", "action", "revision")
    do: Literal["spend"] = "spend"
    actor: ActorId
    effect: anarchy.Spend | Name  # or the name of one of the table's own
    target: OneId | None = None
    monitor: Track | None = None
    gear: Name = ""
    text: Text = ""
    action: Id | None = None
    revision: Count | None = None

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        if actor.status != "staggered" or self.effect != "first_aid":
            play.enforce(*status_objections(actor))
        if self.effect not in SPENDS:
            self._own(play, actor)
            return
        match effect := self._usual:
            case "well_disposed" | "take_risk":
                self._bank(play, actor, effect)
            case "right_gear":
                self._right_gear(play, actor)
            case "interrupt":
                self._interrupt(play, actor)
            case "rush":
                self._rush(play, actor)
            case "new_element":
                self._new_element(play, actor)
            case "first_aid":
                self._first_aid(play, actor)
            case "counterattack":
                self._counterattack(play, actor)
            case "interpose":
                self._interpose(play, actor)
            case _:
                assert_never(effect)

    @property
    def _usual(self) -> anarchy.Spend:
        return one_of(SPENDS, self.effect, "effect")

    def _own(self, play: Play, actor: Actor) -> None:
        spends = play.rules.spends
        spend = next((one for one in spends if fold(self.effect) in spend_names(one)), None)
        if spend is None:
            choices = ", ".join((*SPENDS, *(one.name for one in spends)))
            raise Invalid("error.not_one_of", field="effect", value=self.effect, choices=choices)
        pay_anarchy(play, actor, spend, play.find_all(self.target))
        key = "house.log.spent" if play.state.on_team(actor.id) else "house.log.gm_spent"
        play.card(
            key, OWN_SPEND_RULE, actor=play.state.payer(actor.id), what=spend_label(spend), text=spend.name
        )
        if self.text:
            play.line("log.text", text=self.text)

    def _pay(self, play: Play, actor: Actor, *against: Actor) -> AnarchySource | None:
        source = pay_anarchy(play, actor, self._usual, against)
        log_paid(play, actor, self._usual, as_title=True)
        return source

    def _not_for_a_player(self, play: Play, actor: Actor, other: Actor) -> None:
        if play.state.on_team(other.id) and not play.state.on_team(actor.id):
            play.refuse("refusal.gm_on_player", "anarchy.gm")

    def _bank(self, play: Play, actor: Actor, effect: anarchy.RollSpend) -> None:
        banked = play.state.of(NARRATION, actor.roller.id).banked
        if effect in banked:
            play.refuse("refusal.once_per_turn", "anarchy.once-per-turn", effect=effect)
        if effect == "take_risk" and play.rules.quality:
            play.refuse("refusal.risk_with_quality", "test.quality")
        from_scene = [one for one in play.state.of(NARRATION, actor.roller.id).from_scene if one in banked]
        from_scene += [effect] * (self._pay(play, actor) == "scene_anarchy")
        play.state.update(NARRATION, actor.roller.id, banked=(*banked, effect), from_scene=tuple(from_scene))
        play.line("log.on_next_roll")

    def _rush(self, play: Play, actor: Actor) -> None:
        self._pay(play, actor)
        if narration_over(play.state, actor.id):
            play.refuse("refusal.narration_over", SPENDS[self._usual])
        play.state.update(NARRATION, actor.id, rushing=running(play.state))

    def _right_gear(self, play: Play, actor: Actor) -> None:
        self._pay(play, actor)
        sheet = actor.sheet
        if self.gear:
            old = named(sheet.gear, self.gear)
            piece = old or Item(self.gear)
            new = replace(piece, text=f"{piece.text}\n{self.text}".strip()[-MAX_TEXT:])
            play.write_sheet(
                actor, replace(sheet, gear=swap(sheet.gear, old, new) if old else (*sheet.gear, new))
            )
        if self.gear or self.text:
            play.line("log.gear_can", gear=self.gear, text=self.text)

    def _new_element(self, play: Play, actor: Actor) -> None:
        if play.by_gm:
            self._pay(play, actor)
            if self.text:
                play.line("log.text", text=self.text)
            note_element(play, actor, self.text)
            return
        # Try the payment first, to refuse early if there is no point to spend.
        trial = play.rehearsal()
        pay_anarchy(trial, actor, self._usual)
        play.enforce(*trial.overridden)
        propose_element(play, actor, self.text)

    def _first_aid(self, play: Play, actor: Actor) -> None:
        rule = SPENDS[self._usual]
        patient = play.find(self.target) if self.target else actor
        self._not_for_a_player(play, actor, patient)
        play.enforce(*reach_objections(play.state, actor.id, patient.id, "same_place"))
        self._pay(play, actor)
        monitor = self.monitor or neediest(patient, ("physical", "stun", "armor"))
        if monitor == "matrix":
            play.refuse("refusal.wrong_cure", rule)
        if patient.lost:
            play.refuse("refusal.past_help", rule)
        # A refusal would tell a player what an NPC's monitors hold.
        if not patient.boxes(monitor) and play.sight.reads_sheet(patient.id):
            play.refuse("refusal.nothing_to_mend", rule)
        mend(play, patient, monitor, 1, rule)

    def _interrupt(self, play: Play, actor: Actor) -> None:
        state = play.state
        turns, unit = state.of(TURNS), unit_of(state, actor.id)
        now = play.sight.current_unit()
        self._pay(play, actor)
        used = state.of(NARRATION, actor.id)
        if None in (unit, now) or unit == now or unit not in turns.queue or used.actions or used.moves:
            play.refuse("refusal.cannot_interrupt", SPENDS[self._usual])
        if unit and now and unit != now:
            order = [other for other in turns.order if other != unit]
            order.insert(order.index(now) if now in order else 0, unit)
            state.update(TURNS, order=tuple(order), queue=brought_forward(turns.queue, unit))

    def _counterattack(self, play: Play, actor: Actor) -> None:
        state = play.state
        rule, possible = SPENDS[self._usual], _recent_attackers(play.sight, actor.id)
        foes = play.find_all(self.target or (attackers(play.sight, actor.id) or possible)[-1:])
        source = self._pay(play, actor, *foes)
        if state.of(NARRATION, actor.id).riposte:
            play.refuse("refusal.riposte_pending", rule)
        if foes and foes[0].lost:
            play.refuse("refusal.target_lost", rule)
        if not foes or foes[0].id not in possible:
            play.refuse("refusal.not_attacked", rule)
        if foes:
            play.enforce(*_riposte_objections(state, actor.id, foes[0].id))
            others = tuple(id for id in state.of(NARRATION, actor.id).attacked_by if id != foes[0].id)
            state.update(NARRATION, actor.id, riposte=foes[0].id, riposte_purse=source, attacked_by=others)
            play.line("log.riposte", SPENDS[self._usual], actor=actor, target=foes[0])

    def _interpose(self, play: Play, actor: Actor) -> None:
        rule = SPENDS[self._usual]
        blows = (action for action in play.sight.actions() if action.blow)
        aimed = [action.id for action in blows if self.target in (None, *action.targets)]
        if not self.action and not aimed:
            play.refuse("refusal.cannot_interpose", rule)
            self._pay(play, actor)
            return
        action = reopen(play, self.action or aimed[-1], self.revision)
        side = defense_of(play, action, self.target)
        shielded = play.state.actor(side.victim or actor.id)
        self._not_for_a_player(play, actor, shielded)
        play.enforce(*reach_objections(play.state, actor.id, shielded.id, "same_place"))
        unfit = not traits_of(action).blockable or not action.blow or side.victim != side.target
        if unfit or not action.beats(side) or actor.id in (action.actor, shielded.id):
            play.refuse("refusal.cannot_interpose", rule)
        pay_anarchy(play, actor, self._usual, [play.state.actor(action.actor)])
        log_paid(play, actor, self._usual)
        rolled = roll_defense(play, self, action, side, actor, action.defense or named_check("defense"))
        carry_on(play, with_side(action, side, replace(rolled, victim=actor.id)))


class DropRiposte(Command):
    """Give up a Riposte that was paid for, and take its point back."""

    SEAT = seat("actor")
    do: Literal["drop_riposte"] = "drop_riposte"
    actor: ActorId

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        if not play.state.of(NARRATION, actor.id).riposte:
            raise Stale("error.no_riposte")
        drop_riposte(play, actor.id)
