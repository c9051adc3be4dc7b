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
from ...rules.places import no_better
from ...rules.pools import build
from ...rules.sheet import Range, Weapon
from ...text import LANGUAGES, translate
from ..actions import panel_fields
from ..actions.declaration import OUTLOOK, Offer, Outlook, Plan, Situation, Traits
from ..actions.harm import inflict
from ..actions.panel_fields import Choice
from ..actions.reach import band_of, nearest_band, obstacle, placed_band, usable_bands
from ..actions.roll_command import ROLL_FIELDS, AgainstTargets, RollCommand
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Dice, Flag, Ids, Name
from ..engine.play import Play
from ..model.places import gap_to, where
from ..model.records import NARRATION, Action, Difficulty

_UNARMED_NAMES = {"", *(fold(translate(lang, "label.power.unarmed")) for lang in LANGUAGES)}


def weapon_of(actor: Actor, name: str | None) -> Weapon:
    """With no name, the first on the sheet. Everyone with a body has their bare hands."""
    if actor.sheet.on_paper:
        return combat.ON_PAPER
    weapons = actor.sheet.weapons
    weapon = named(weapons, name) if name is not None else next(iter(weapons), None)
    if weapon is None and (fold(name or "") not in _UNARMED_NAMES or actor.sheet.kind == "vehicle"):
        raise NotFound("error.not_on_sheet", name=name or "")
    return weapon or combat.UNARMED


def _arms(actor: Actor) -> list[tuple[str, Weapon, Note]]:
    """Each weapon, with its value for the `weapon` field and its label."""
    weapons = () if actor.sheet.on_paper else actor.sheet.weapons
    arms = [
        (name, weapon, panel_fields.own_words(name))
        for name, weapon in zip(labels(weapons), weapons, strict=True)
    ]
    own_fists = any(fold(weapon.name) in _UNARMED_NAMES - {""} for weapon in weapons)
    if actor.sheet.kind == "character" and not actor.sheet.adversary and not own_fists:
        arms.append(("", combat.UNARMED, note("label.power.unarmed")))
    return arms


def _range_choice(play: Play, actor: Actor, weapon: Weapon, targets: list[str]) -> Choice:
    """Where there are places, no answer stands for the band that they give, so that it follows the target."""
    state, ranges = play.state, weapon.ranges
    if not where(state, actor.id):
        return panel_fields.labelled("range", "range", usable_bands(ranges), folded=actor.sheet.on_paper)
    placed = placed_band(state, actor.id, targets, ranges)
    usual = placed or nearest_band(ranges)
    free = play.by_gm or placed is None
    others = [
        band for band in usable_bands(ranges) if band != usual and (free or no_better(ranges, band, usual))
    ]
    options = ((None, note(f"label.range.{usual}")), *panel_fields.labelled("range", "range", others).options)
    return Choice("range", "one", options, folded=placed is not None or not targets)


class Attack(AgainstTargets):
    """Attack one target or several with a weapon."""

    SEAT = ROLL_FIELDS | seat("target", "weapon", "range", "through_gas", "from_vehicle", "at_vehicle")
    TRAITS = Traits(blockable=True)
    ORDER = 10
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
        ids = [target.id for target in targets]
        band, objections = band_of(play, actor.id, ids, weapon.ranges, self.range)
        attempt = combat.attack(
            actor,
            weapon,
            targets,
            band,
            through_gas=self.through_gas,
            from_vehicle=self.from_vehicle,
            at_vehicle=self.at_vehicle,
        )
        # Courte stands for the same place, unless it is only the worst of several targets' bands.
        placed = self.range is None and all(gap_to(play.state, actor.id, id) for id in ids)
        coverable = band != "short" or placed
        attempt = replace(attempt, coverable=coverable, objections=(*objections, *attempt.objections))
        if weapon.name:
            attempt = replace(attempt, subject=label_in(actor.sheet.weapons, weapon))
        nameless = "label.power.attack" if actor.sheet.on_paper else "label.power.unarmed"
        return Plan(actor, attempt, targets, label="" if weapon.name else nameless)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        for name, weapon, label in _arms(actor):
            attempt = combat.attack(actor, weapon, band=nearest_band(weapon.ranges))
            yield Offer("weapons", attempt, label, {"weapon": name}, ranges=weapon.ranges if name else None)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        state, name, arms = play.state, raw.get("weapon"), _arms(actor)
        foe = state.of(NARRATION, actor.id).riposte
        if foe:
            # A Riposte's prompt opens the panel with no weapon chosen.
            arms.sort(key=lambda arm: bool(obstacle(state, actor.id, foe, "any_band", arm[1].ranges)))
            name = arms[0][0] if name is None and arms else name
        weapon = weapon_of(actor, None if name is None else str(name))
        targets = panel_fields.targets(play, actor, reach="any_band", ranges=weapon.ranges, cover=True)
        choices = [
            targets,
            _range_choice(play, actor, weapon, panel_fields.picked(raw, targets)),
            Choice("through_gas", "flag", folded=True),
        ]
        if foe and arms:
            options = tuple((name, label) for name, _, label in arms)
            choices.insert(1, Choice("weapon", "one", options, required=True))
        if actor.sheet.kind != "vehicle":
            steps = range(0, rigging.FROM_VEHICLE[0] - 1, -1)
            choices.append(panel_fields.numbered("from_vehicle", steps, folded=not actor.condition.aboard))
        if any(play.state.actor(str(id)).sheet.kind == "vehicle" for id, _ in targets.options):
            steps = range(rigging.AT_SPEEDING_VEHICLE[0], rigging.AT_STANDING_VEHICLE[1] + 1)
            choices.append(panel_fields.numbered("at_vehicle", steps, folded=True))
        return choices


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
        if not actor.condition.dying or actor.sheet.on_paper:
            return None
        # Use the plain pool: a point spent on this roll does not help the later ones.
        bare = build(actor, survival(actor).check).pool
        later = advice.still_alive(bare, actor.condition.dying + SURVIVAL_DICE_STEP, play.rules, OUTLOOK - 1)
        alive = (success, *(success * chance for chance in later))
        return Outlook("page.panel.turns", {"page.panel.alive": dict(enumerate(alive, 1))})
