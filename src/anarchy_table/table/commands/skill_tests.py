"""Skill and attribute tests, teamwork, tests that the GM calls for, and loose dice."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from ...rules import matrix, pools
from ...rules.actor import Actor
from ...rules.attempt import plain_test, talent_objections
from ...rules.dice import Pool, Roll
from ...rules.errors import Invalid, NotFound, Stale
from ...rules.notes import note
from ...rules.pools import Breakdown, Check, Part, attributes_check, named_check, skill_check
from ...rules.sheet import MATRIX_KINDS
from ...rules.skills import (
    ATTRIBUTE_TESTS,
    ATTRIBUTES,
    DEFENSES,
    PILOTING,
    SKILLS,
    Attribute,
    Skill,
    TestName,
)
from ..actions import cards, panel_fields
from ..actions.declaration import Offer, Plan, Section, Situation, Traits
from ..actions.panel_fields import Choice
from ..actions.pipeline import DIFFICULTY_FIELDS, ROLL_FIELDS, AgainstDifficulty, RollCommand
from ..actions.throws import TYPED_FIELDS, TypedDice, chosen_difficulty, difficulty_side, opposing_roll
from ..engine.command import Command, seat
from ..engine.fields import Dice, Flag, Id, Ids
from ..engine.play import Play
from ..model.entries import Card, ShownSide
from ..model.records import CALL, DIFFICULTY, TEAMWORK, Action, Call, Side, Teamwork
from ..model.sight import Sight

_VEHICLE_TESTS: tuple[TestName, ...] = (*PILOTING, "stealth", "perception")
_LISTED_ELSEWHERE: tuple[TestName, ...] = (
    "perception",
    "astral_perception",
    "matrix_perception",
    "vehicle_defense",
)


def label_of(test: str) -> str:
    return f"label.skill.{test}" if test in SKILLS else f"label.test.{test}"


def as_action(test: TestName) -> Check:
    """Even a defence is an action when it is rolled for its own sake."""
    return replace(named_check(test), defensive=False)


def _tests(actor: Actor) -> Iterator[tuple[Section, TestName]]:
    """The tests on this actor's sheet, each with its section."""
    sheet = actor.sheet
    if matrix.in_reach(actor):
        yield "matrix", "matrix_perception"
    if sheet.kind == "vehicle":
        yield from (("skills", name) for name in _VEHICLE_TESTS)
        return
    yield from (("skills", skill) for skill in SKILLS if sheet.skills.get(skill))
    if sheet.kind in MATRIX_KINDS:
        return
    yield "skills", "perception"
    for skill in SKILLS:
        if not sheet.skills.get(skill) and not talent_objections(actor, skill):
            yield "untrained", skill
    yield from (("attributes", name) for name in ATTRIBUTE_TESTS if name not in _LISTED_ELSEWHERE)


class Test(AgainstDifficulty):
    """A skill or attribute test: alone, against a difficulty, or against another actor's pool."""

    SEAT = ROLL_FIELDS | DIFFICULTY_FIELDS | seat("skill", "attribute", "attributes", "test", "call")
    TRAITS = Traits(opposable=True)
    PLACE = 90
    do: Literal["test"] = "test"
    actor: Id
    skill: Skill | None = None
    attribute: Attribute | None = None
    attributes: Annotated[list[Attribute], Field(min_length=2, max_length=2)] | None = None
    test: TestName | None = None
    call: Id | None = None
    target: Id | None = None
    against: TestName | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        call = play.state.get(CALL, self.call or "")
        if self.call and (call is None or call.actor != actor.id):
            raise Stale("error.call_answered")
        check, label = self._check(call.test if call else self.test)
        attempt = plain_test(actor, check)
        if not label:
            shorts = (play.word(f"label.short.{name}") for name in check.attributes)
            attempt = replace(attempt, subject=" + ".join(shorts))
        if self.target is None:
            difficulty = call.difficulty if call and call.difficulty.is_set else self.difficulty(play)
            return Plan(actor, attempt, difficulty=difficulty, label=label)
        if self.against is None:
            raise Invalid("error.missing_field", field="against")
        defense = replace(named_check(self.against), defensive=True)
        return Plan(actor, replace(attempt, defense=defense), [play.find(self.target)], label=label)

    def _check(self, test: TestName | None) -> tuple[Check, str]:
        if self.attributes and (self.skill or test):
            raise Invalid("error.either_field", first="skill", second="attributes")
        if self.attributes:
            return attributes_check(*self.attributes), ""
        test = test or self.skill
        if test is None:
            raise Invalid("error.missing_field", field="skill")
        check = skill_check(test, self.attribute) if test in SKILLS else as_action(test)
        return check, label_of(test)

    def committed(self, play: Play, plan: Plan) -> None:
        if self.call:
            play.state.put(CALL, self.call, None)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        for section, name in _tests(actor):
            field = "skill" if name in SKILLS else "test"
            specialization = actor.roller.sheet.specializations.get(name, "") if name in SKILLS else ""
            attempt = plain_test(actor, as_action(name))
            yield Offer(section, attempt, note(label_of(name)), {field: name}, remark=specialization)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        choices = []
        if raw.get("skill") in tuple(SKILLS):
            usual = SKILLS[raw["skill"]]
            names = sorted(ATTRIBUTES[:-1], key=lambda name: name != usual)
            choices.append(panel_fields.labelled("attribute", "short", names, folded=True))
        if play.by_gm:
            rivals = panel_fields.targets(play, actor, lambda _: True, many=False, required=False)
            options = ((None, note("label.nobody")), *rivals.options)
            choices.append(replace(rivals, options=options, folded=not raw.get("target")))
        if raw.get("target"):
            tests = tuple((name, note(label_of(name))) for name in (*ATTRIBUTE_TESTS, *SKILLS, *DEFENSES))
            choices.append(Choice("against", "one", tests, required=True))
        return choices


class CallTest(Command):
    """Ask a test of some characters, or of every player character who is here."""

    do: Literal["call_test"] = "call_test"
    test: TestName
    actor: Ids | None = None
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None
    blind: Flag = False

    def run(self, play: Play) -> None:
        state = play.state
        difficulty = chosen_difficulty(self.difficulty_dice, self.threshold, self.blind)
        actors = play.find_all(self.actor or state.players())
        unseen = not any(state.visible(actor.id) for actor in actors)
        play.card("log.calls_test", "test.opposed", secret=unseen, label=label_of(self.test))
        calls = {}
        for actor in sorted(actors, key=lambda actor: not state.visible(actor.id)):
            calls[actor.id] = id = play.world.new_id()
            state.put(
                CALL,
                id,
                Call(rank=state.next_rank(CALL), actor=actor.id, test=self.test, difficulty=difficulty),
            )
            play.line("log.called", actor=actor)
        play.result = {"calls": calls}


class DropCall(Command):
    """Withdraw a test that was called for."""

    do: Literal["drop_call"] = "drop_call"
    call: Id

    def run(self, play: Play) -> None:
        if (call := play.state.get(CALL, self.call)) is None:
            raise Stale("error.call_answered")
        play.state.put(CALL, self.call, None)
        play.card("log.call_dropped", actor=play.find(call.actor), label=label_of(call.test))


class AskHelp(Command):
    """Invite partners to a teamwork test; with no `test`, withdraw the invitation."""

    SEAT = seat("actor", "test")
    do: Literal["ask_help"] = "ask_help"
    actor: Id
    test: TestName | None = None

    def run(self, play: Play) -> None:
        leader = play.mine(self.actor)
        play.state.put(TEAMWORK, leader.id, Teamwork(self.test) if self.test else None)
        if self.test:
            play.card("log.asks_help", "test.teamwork", actor=leader, label=label_of(self.test))
        else:
            play.card("log.no_help", "test.teamwork", actor=leader)


class Assist(RollCommand):
    """A partner's simple test, whose hits go to the leader's next roll of that test."""

    SEAT = ROLL_FIELDS | seat("target")
    do: Literal["assist"] = "assist"
    actor: Id
    target: Id

    def plan(self, play: Play) -> Plan:
        actor, leader = play.mine(self.actor), play.find(self.target)
        if (asked := play.state.get(TEAMWORK, leader.id)) is None:
            raise Stale("error.no_help_wanted")
        if actor.id in (leader.id, *asked.helpers):
            play.refuse("refusal.already_helping", "test.teamwork")
        attempt = plain_test(actor, as_action(asked.test))
        return Plan(actor, replace(attempt, rule="test.teamwork"), [leader], label=label_of(asked.test))

    def committed(self, play: Play, plan: Plan) -> None:
        if asked := play.state.get(TEAMWORK, self.target):
            play.state.put(TEAMWORK, self.target, replace(asked, helpers=(*asked.helpers, self.actor)))

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        asked = play.state.get(TEAMWORK, action.targets[0])
        if asked and action.actor in asked.helpers:
            play.state.put(TEAMWORK, action.targets[0], replace(asked, hits=asked.hits + action.hits))
            play.line("log.helps", "test.teamwork", actor=play.state.actor(action.actor), hits=action.hits)
        else:
            play.line("log.too_late")


class SetDifficulty(Command):
    """The standing difficulty, which tests meet unless they name their own. With no value, there is none."""

    do: Literal["set_difficulty"] = "set_difficulty"
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None
    blind: Flag = False

    def run(self, play: Play) -> None:
        play.state.put(DIFFICULTY, "", chosen_difficulty(self.difficulty_dice, self.threshold, self.blind))
        play.card("log.difficulty_set", "test.difficulty")
        play.marks["interim"] = True


class FreeRoll(TypedDice):
    """Some dice, for no rule in particular."""

    SEAT = TYPED_FIELDS | seat("dice", "actor")
    do: Literal["roll"] = "roll"
    dice: Dice
    actor: Id | None = None
    secret: Flag = False

    def run(self, play: Play) -> None:
        who = self.actor or next((id for id in play.viewer.actors if play.state.visible(id)), None)
        if who is None and not play.by_gm:
            raise Invalid("error.missing_field", field="actor")
        breakdown = Breakdown((Part("test.simple", "label.part.dice", self.dice),))
        side = Side(play.mine(who).id if who else None, breakdown, roll=self.throw(play, breakdown.pool))
        secret = self.secret or bool(who and not play.state.visible(who))
        action = Action(
            id="",
            rank=0,
            kind="roll" if who else "gm_roll",
            rule="test.simple",
            actor=who or "",
            side=side,
            secret=secret,
        )
        card, public = cards.both(play.state, action)
        play.add(replace(card, opposable=True), public)
        play.result = cards.result(card)


class Oppose(Command):
    """Give an unopposed test in the log a difficulty or an actor's pool, after the fact."""

    do: Literal["oppose"] = "oppose"
    entry: Id
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None
    target: Id | None = None
    against: TestName | None = None
    against_hits: Dice | None = None

    def run(self, play: Play) -> None:
        entry = play.world.log.entry(self.entry)
        card = (
            next((card for card in entry.cards if card.opposable), None)
            if entry and not entry.undone
            else None
        )
        if entry is None or card is None or card.side is None:
            raise NotFound("error.not_opposable")
        first = card.side
        roll = Roll(
            Pool(0),
            first.hits or 0,
            complication_ones=first.complication,
            risk_face=6 * first.exploit or None,
        )
        action = Action(
            id="",
            rank=0,
            kind=Test.KIND,
            rule="test.opposed",
            actor="",
            side=Side(roll=roll),
            against=self._sides(play),
            needs_hit=play.options.always_needs_hit,
        )

        def opposed(original: Card, sight: Sight) -> Card:
            bare = replace(
                original.side or ShownSide(), net_hits=None, success=None, verdict=None, quality=None
            )
            return replace(
                original, lines=(), side=bare, against=cards.against(sight, action), opposable=False
            )

        shown = next((card for card in entry.public if card.side), None)
        whole = opposed(card, play.sight)
        play.add(whole, shown and opposed(shown, play.public))
        play.result = cards.result(whole)

    def _sides(self, play: Play) -> tuple[Side, ...]:
        if self.target is None:
            sides = difficulty_side(
                play, chosen_difficulty(self.difficulty_dice, self.threshold), self.against_hits
            )
            if not sides:
                raise Invalid("error.missing_field", field="difficulty_dice")
            return sides
        if self.against is None:
            raise Invalid("error.missing_field", field="against")
        target = play.find(self.target)
        breakdown = pools.build(target, replace(named_check(self.against), defensive=True), play.options)
        roll = opposing_roll(play, breakdown.pool, self.against_hits)
        return (
            Side(target.id, breakdown, roll=roll, target=target.id, blind=play.state.rolls_blind(target.id)),
        )
