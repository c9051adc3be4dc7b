"""Attacks by one actor or a whole group, damage dealt by the GM, and the fight to stay alive."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from ...probability import advice
from ...rules.actions import combat, rigging
from ...rules.actor import Actor
from ...rules.attempt import survival
from ...rules.damage import SURVIVAL_DICE_STEP, Blow
from ...rules.damage_code import parse_plain_damage
from ...rules.dice import MAX_DICE
from ...rules.errors import NotFound
from ...rules.names import fold, label_in, labels, named
from ...rules.notes import Note, note
from ...rules.pools import build
from ...rules.sheet import RANGES, Range, Weapon
from ...text import LANGUAGES, translate
from ..actions import cards, panel_fields
from ..actions.declaration import OUTLOOK, Offer, Outlook, Plan, Situation, Traits
from ..actions.harm import inflict
from ..actions.panel_fields import Choice
from ..actions.pipeline import keep_open, resolve, roll_action
from ..actions.reactions import waiting_for
from ..actions.roll_command import ROLL_FIELDS, AgainstTargets, RollCommand
from ..actions.settling import settle_own
from ..actions.turn_budget import can_strike
from ..engine.command import Command, seat
from ..engine.fields import MAX_LIST, ActorId, Dice, Flag, Ids, Name, SignedDice
from ..engine.play import Play
from ..model.records import NARRATION, Action, Difficulty

_UNARMED_NAMES = {"", *(fold(translate(lang, "label.power.unarmed")) for lang in LANGUAGES)}


def weapon_of(actor: Actor, name: str | None) -> Weapon:
    """With no name, the first on the sheet. Everyone with a body has their bare hands."""
    weapons = actor.sheet.weapons
    weapon = named(weapons, name) if name is not None else next(iter(weapons), None)
    if weapon is None and (fold(name or "") not in _UNARMED_NAMES or actor.sheet.kind == "vehicle"):
        raise NotFound("error.not_on_sheet", name=name or "")
    return weapon or combat.UNARMED


def _bands(weapon: Weapon) -> list[Range]:
    """The range bands that a weapon reaches."""
    return [band for band, dice in zip(RANGES, weapon.ranges, strict=True) if dice is not None]


def _nearest(weapon: Weapon) -> Range:
    return next(iter(_bands(weapon)), "short")


def _arms(actor: Actor) -> list[tuple[str, Weapon, Note]]:
    """Each weapon, with its value for the `weapon` field and its label."""
    weapons = actor.sheet.weapons
    arms = [
        (name, weapon, panel_fields.own_words(name))
        for name, weapon in zip(labels(weapons), weapons, strict=True)
    ]
    own_fists = any(fold(weapon.name) in _UNARMED_NAMES - {""} for weapon in weapons)
    if actor.sheet.kind == "character" and not actor.sheet.adversary and not own_fists:
        arms.append(("", combat.UNARMED, note("label.power.unarmed")))
    return arms


class Attack(AgainstTargets):
    """Attack one target or several with a weapon."""

    SEAT = ROLL_FIELDS | seat("target", "weapon", "range", "through_gas", "from_vehicle", "at_vehicle")
    TRAITS = Traits(blockable=True)
    PLACE = 10
    do: Literal["attack"] = "attack"
    weapon: Name | None = None
    range: Range | None = None
    through_gas: Flag = False
    from_vehicle: Annotated[StrictInt, Field(ge=rigging.FROM_VEHICLE[0], le=0)] = 0
    at_vehicle: Annotated[
        StrictInt, Field(ge=rigging.AT_SPEEDING_VEHICLE[0], le=rigging.AT_STANDING_VEHICLE[1])
    ] = 0

    def plan(self, play: Play) -> Plan:
        actor, targets = self.sides(play)
        weapon = weapon_of(actor, self.weapon)
        attempt = combat.attack(
            actor,
            weapon,
            targets,
            self.range or _nearest(weapon),
            through_gas=self.through_gas,
            from_vehicle=self.from_vehicle,
            at_vehicle=self.at_vehicle,
        )
        if weapon.name:
            attempt = replace(attempt, subject=label_in(actor.sheet.weapons, weapon))
        return Plan(actor, attempt, targets, label="" if weapon.name else "label.power.unarmed")

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        for name, weapon, label in _arms(actor):
            attempt = combat.attack(actor, weapon, band=_nearest(weapon))
            yield Offer("weapons", attempt, label, {"weapon": name}, ranges=weapon.ranges if name else None)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        name = raw.get("weapon")
        weapon = weapon_of(actor, None if name is None else str(name))
        targets = panel_fields.targets(play, actor)
        choices = [
            targets,
            panel_fields.labelled("range", "range", _bands(weapon)),
            Choice("through_gas", "flag", folded=True),
        ]
        if play.state.of(NARRATION, actor.id).riposte:
            # A Riposte's prompt opens the panel with no weapon chosen.
            arms = tuple((name, label) for name, _, label in _arms(actor))
            choices.insert(1, Choice("weapon", "one", arms, required=True))
        if actor.sheet.kind != "vehicle":
            steps = range(0, rigging.FROM_VEHICLE[0] - 1, -1)
            choices.append(panel_fields.numbered("from_vehicle", steps, folded=not actor.condition.aboard))
        if any(play.state.actor(str(id)).sheet.kind == "vehicle" for id, _ in targets.options):
            steps = range(rigging.AT_SPEEDING_VEHICLE[0], rigging.AT_STANDING_VEHICLE[1] + 1)
            choices.append(panel_fields.numbered("at_vehicle", steps, folded=True))
        return choices


class GroupAttack(Command):
    """Several actors attack at once, each at their own target. Those with no action left sit it out."""

    do: Literal["group_attack"] = "group_attack"
    targets: Annotated[dict[ActorId, ActorId], Field(min_length=1, max_length=MAX_LIST)]
    weapon: Name | None = None
    range: Range | None = None
    modifier: SignedDice = 0
    hits: dict[ActorId, Dice] | None = None
    against_hits: dict[ActorId, Dice] | None = None
    hold: Flag | Literal["auto"] = False

    def prepare(self, play: Play) -> None:
        for attacker in self.targets:
            settle_own(play, play.find(attacker).id)

    def attack(self, attacker: str) -> Attack:
        return Attack(
            actor=attacker,
            target=self.targets[attacker],
            weapon=self.weapon,
            range=self.range,
            modifier=self.modifier,
            hits=(self.hits or {}).get(attacker),
            against_hits=(self.against_hits or {}).get(attacker),
        )

    def run(self, play: Play) -> None:
        volley = play.world.new_id()
        # If nobody can attack, the first attack raises the refusal.
        able = [id for id in self.targets if play.force or can_strike(play.state, id)] or list(self.targets)
        # Roll first, because the cards depend on whether anyone may react.
        actions = [replace(roll_action(play, self.attack(id)), volley=volley) for id in able]
        play.drop_cards()
        held = self.hold is True or (self.hold and any(waiting_for(play.state, action) for action in actions))
        results = {}
        for place, action in enumerate(actions):
            play.add(*cards.both(play.state, action))
            (keep_open if held else resolve)(
                play, replace(action, rank=action.rank + place, automatic=self.hold == "auto")
            )
            results[action.actor] = play.result
        play.result = {"attacks": results}
        if skipped := [id for id in self.targets if id not in able]:
            play.result["skipped"] = skipped
            for id in skipped:
                play.line("log.sits_out", "combat.narration", secret=True, actor=play.state.actor(id))
        if held:
            play.result |= {"action": volley, "revision": len(actions)}


class DealDamage(Command):
    """Deal damage outright."""

    do: Literal["damage"] = "damage"
    target: Ids
    amount: Name
    ignore_armor: Flag = False
    magical: Flag = False
    matrix: Flag = False

    def run(self, play: Play) -> None:
        damage = parse_plain_damage(self.amount)
        blow = Blow(
            damage.base,
            damage.type,
            ignores_armor=self.ignore_armor,
            magical=self.magical,
            matrix=self.matrix,
        )
        for target in play.find_all(self.target):
            play.card("log.takes_damage", "damage.armor", target=target, amount=blow.amount, type=blow.type)
            inflict(play, target, blow)


class Survive(RollCommand):
    """A dying character's test at the end of a turn."""

    SEAT = ROLL_FIELDS
    TRAITS = Traits(reflex=True)
    do: Literal["survive"] = "survive"
    actor: ActorId
    threshold: Dice | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        if actor.condition.dying and not actor.condition.survival_due:
            play.refuse_players("refusal.survival_not_due", "damage.dying")
        return Plan(actor, survival(actor), difficulty=Difficulty(threshold=self.threshold))

    def committed(self, play: Play, plan: Plan) -> None:
        condition = plan.actor.condition
        harder = condition.dying and min(MAX_DICE, condition.dying + SURVIVAL_DICE_STEP)
        play.change(plan.actor, dying=harder, survival_due=max(0, condition.survival_due - 1))

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        actor = play.state.actor(action.actor)
        if not actor.condition.dying:
            play.line("log.too_late" if actor.lost else "log.already_safe", "damage.dying", actor=actor)
            return
        play.change(actor, dead=not action.success)
        play.line("log.holds_on" if action.success else "log.dies", "damage.dying", actor=actor)

    @classmethod
    def outlook(cls, play: Play, action: Action, success: Fraction) -> Outlook | None:
        actor = play.state.actor(action.actor)
        if not actor.condition.dying:
            return None
        # Use the plain pool: a point spent on this roll does not help the later ones.
        bare = build(actor, survival(actor).check, play.options).pool
        later = advice.still_alive(
            bare, actor.condition.dying + SURVIVAL_DICE_STEP, play.options, OUTLOOK - 1
        )
        alive = (success, *(success * chance for chance in later))
        return Outlook("page.panel.turns", {"page.panel.alive": dict(enumerate(alive, 1))})
