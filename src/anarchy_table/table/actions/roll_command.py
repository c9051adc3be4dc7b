"""The classes that an action's command starts from."""

from dataclasses import replace

from ...rules.actor import Actor
from ...rules.errors import Forbidden
from ...rules.notes import note
from ...rules.pools import name_of, named_check
from ...rules.skills import TestName, resistance_to
from ..engine.command import seat
from ..engine.fields import ActorId, Dice, Ids, Name
from ..engine.play import Play
from ..model.records import DIFFICULTY, Difficulty
from . import panel_fields
from .declaration import Declaration, Plan
from .named_tests import TESTS, find_test, roll_note, table_skills
from .panel_fields import Choice
from .pipeline import hold_or_resolve, roll_action
from .settling import settle_own
from .throws import SWITCH_FIELDS, chosen_difficulty

DAMAGE_FIELDS = seat("damage", "damage_type", "bypass")
ROLL_FIELDS = SWITCH_FIELDS | DAMAGE_FIELDS | seat("actor", "hold", "expect_dice", "expect_against")
DIFFICULTY_FIELDS = seat("difficulty_dice", "threshold")
_NONE = Difficulty()


class RollCommand(Declaration):
    def prepare(self, play: Play) -> None:
        # A fall has no `actor`: nobody acts.
        if actor := getattr(self, "actor", None):
            settle_own(play, play.mine(actor).id, secret=self.secret)

    def run(self, play: Play) -> None:
        hold_or_resolve(play, roll_action(play, self), self.hold)


class AgainstTargets(RollCommand):
    SEAT = ROLL_FIELDS | seat("target")
    actor: ActorId
    target: Ids

    def sides(self, play: Play) -> tuple[Actor, list[Actor]]:
        return play.mine(self.actor), play.find_all(self.target)


class AgainstDifficulty(RollCommand):
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None

    def difficulty(self, play: Play, given: Difficulty = _NONE) -> Difficulty:
        """The command's own difficulty, else the one `given` with the task, else the standing one."""
        chosen = chosen_difficulty(self.difficulty_dice, self.threshold)
        usual = given if given.is_set else play.state.of(DIFFICULTY)
        if chosen.is_set and not play.by_gm:
            if given.is_set:
                chosen = _NONE
            elif usual.is_set:
                field = "threshold" if chosen.dice is None else "difficulty_dice"
                raise Forbidden("error.gm_field", field=field)
        met = chosen if chosen.is_set else usual
        return replace(met, blind=met.blind or given.blind or self.blind)


class AgainstAnything(AgainstDifficulty):
    """A roll against a difficulty, someone's resistance, or nothing at all."""

    target: ActorId | None = None
    against: TestName | Name | None = None

    def opposed(self, play: Play, plan: Plan, given: Difficulty = _NONE) -> Plan:
        if self.target is None:
            return replace(plan, difficulty=self.difficulty(play, given))
        rival = play.find(self.target)
        if given.is_set or play.state.on_team(rival.id):
            play.refuse_players("refusal.gm_must_agree", "test.opposed")
        resistance = find_test(play, self.against or resistance_to(name_of(plan.attempt.check)), rival)
        defense = replace(named_check(*resistance), defensive=True)
        return replace(plan, attempt=replace(plan.attempt, defense=defense), targets=[rival])


def rival_choices(play: Play, actor: Actor, test: TestName | None, named: object) -> list[Choice]:
    """The choices of who resists and, for the GM, with what. `named` is the one picked so far."""
    state = play.state

    def fits(other: Actor) -> bool:
        return other.conscious and (play.by_gm or not state.on_team(other.id))

    rivals = panel_fields.targets(play, actor, fits, many=False, required=False)
    if not rivals.options:
        return []
    # NPCs mostly roll against the GM's own difficulties, so their panel folds this away.
    folded = not named and not state.on_team(actor.id)
    choices = [replace(rivals, options=((None, note("label.nobody")), *rivals.options), folded=folded)]
    if named and play.by_gm:
        names = sorted((*TESTS, *table_skills(state)), key=lambda name: name != resistance_to(test))
        choices.append(Choice("against", "one", tuple((n, roll_note(n)) for n in names), required=True))
    return choices
