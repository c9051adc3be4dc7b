"""Skill and attribute tests, teamwork, the standing difficulty, and loose dice."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from ...rules.actions import matrix
from ...rules.actor import Actor
from ...rules.attempt import Attempt, plain_test, talent_objections
from ...rules.errors import Invalid, Stale
from ...rules.notes import note
from ...rules.pools import (
    Breakdown,
    Check,
    Part,
    attributes_check,
    named_check,
    specialization,
    usual_attribute,
)
from ...rules.sheet import MATRIX_KINDS
from ...rules.skills import (
    ATTRIBUTE_TESTS,
    ATTRIBUTES,
    PILOTING,
    SKILLS,
    Attribute,
    Skill,
    TestName,
)
from ...text import roll_label
from ..actions import cards, panel_fields
from ..actions.declaration import Offer, Plan, Section, Situation, Traits
from ..actions.named_tests import TESTS, NamedTest, find_test, roll_note, roll_words
from ..actions.panel_fields import Choice
from ..actions.roll_command import (
    DIFFICULTY_FIELDS,
    ROLL_FIELDS,
    AgainstAnything,
    RollCommand,
    rival_choices,
)
from ..actions.throws import TYPED_FIELDS, TypedDice, chosen_difficulty
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Dice, Flag, Id, Name
from ..engine.play import Play
from ..model.records import CALL, DIFFICULTY, TEAMWORK, Action, Difficulty, Side, Teamwork

_VEHICLE_TESTS: tuple[TestName, ...] = (*PILOTING, "stealth", "perception")
_LISTED_ELSEWHERE: tuple[TestName, ...] = (
    "perception",
    "astral_perception",
    "matrix_perception",
    "vehicle_defense",
)


def as_action(test: str, attribute: Attribute | None = None) -> Check:
    """A defence counts as an action when it is rolled as a test on its own."""
    return replace(named_check(test, attribute), defensive=False)


def _attempt(actor: Actor, check: Check) -> Attempt:
    """A skill that is not on the screen has no label, so its name is the card's subject."""
    attempt = plain_test(actor, check)
    return replace(attempt, subject=check.skill) if check.skill and check.skill not in SKILLS else attempt


def _tests(actor: Actor) -> Iterator[tuple[Section, str]]:
    """The tests on this actor's sheet, each with its section."""
    sheet = actor.sheet
    if matrix.in_reach(actor):
        yield "matrix", "matrix_perception"
    if sheet.kind == "vehicle":
        yield from (("skills", name) for name in _VEHICLE_TESTS)
        return
    yield from (("skills", skill) for skill in (*SKILLS, *sheet.own_skills) if sheet.skills.get(skill))
    if sheet.kind in MATRIX_KINDS:
        return
    yield "skills", "perception"
    for skill in (*SKILLS, *sheet.own_skills):
        if not sheet.skills.get(skill) and not talent_objections(actor, skill):
            yield "untrained", skill
    yield from (("attributes", name) for name in ATTRIBUTE_TESTS if name not in _LISTED_ELSEWHERE)


class Test(AgainstAnything):
    """A skill or attribute test: alone, against a difficulty, or against another actor's pool."""

    SEAT = (
        ROLL_FIELDS | DIFFICULTY_FIELDS | seat("skill", "attribute", "attributes", "test", "call", "target")
    )
    TRAITS = Traits(opposable=True, tallied=True)
    ORDER = 90
    do: Literal["test"] = "test"
    actor: ActorId
    skill: Skill | Name | None = None
    attribute: Attribute | None = None
    attributes: Annotated[list[Attribute], Field(min_length=2, max_length=2)] | None = None
    test: TestName | Name | None = None
    call: Id | None = None

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        call = play.state.get(CALL, self.call or "")
        if self.call and (call is None or call.actor != actor.id):
            raise Stale("error.call_answered")
        test = NamedTest(call.test, call.attribute) if call else self._named(play, actor)
        if not test and not self.attributes and play.state.on_paper(actor.id):
            unnamed = Plan(actor, _attempt(actor, Check(unnamed=True)), label="label.unnamed_test")
            return self.opposed(play, unnamed)
        check, label = self._check(test), roll_label(test.name) if test else None
        attempt = _attempt(actor, check)
        if not test:
            shorts = (play.word(f"label.short.{name}") for name in check.attributes)
            attempt = replace(attempt, subject=" + ".join(shorts))
        plan = Plan(actor, attempt, label=label or "", batch=call.batch if call else None)
        return self.opposed(play, plan, call.difficulty if call else Difficulty())

    def _named(self, play: Play, actor: Actor) -> NamedTest | None:
        asked = play.state.get(TEAMWORK, actor.id)
        if asked and asked.test == self.test:
            return NamedTest(asked.test, asked.attribute)
        if self.test:
            return find_test(play, self.test, actor)
        return find_test(play, self.skill, actor, among=SKILLS) if self.skill else None

    def _check(self, test: NamedTest | None) -> Check:
        if self.attributes and (self.skill or test):
            raise Invalid("error.either_field", first="skill", second="attributes")
        if self.attributes:
            return attributes_check(*self.attributes)
        if test is None:
            raise Invalid("error.missing_field", field="skill")
        check = as_action(*test)
        if check.skill and self.attribute:
            return replace(check, attributes=(self.attribute,), imposed=True)
        return check

    def committed(self, play: Play, plan: Plan) -> None:
        if self.call:
            play.state.put(CALL, self.call, None)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor = situation.actor
        for section, name in _tests(actor):
            check = as_action(name, actor.sheet.own_skills.get(name))
            fields = {"skill" if check.skill else "test": name}
            remark = specialization(actor, check) or ""
            yield Offer(section, _attempt(actor, check), roll_note(name), fields, remark=remark)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        choices = []
        sheet, skill = actor.roller.sheet, str(raw.get("skill") or "")
        usual = sheet.skill_attributes.get(sheet.own_skill(skill) or skill)
        if usual := usual or (usual_attribute(skill, actor.rules) if skill in SKILLS else None):
            names = dict.fromkeys((usual, *ATTRIBUTES[:-1]))
            choices.append(panel_fields.labelled("attribute", "short", names, folded=True))
        call = play.state.get(CALL, str(raw.get("call")))
        if call and not play.by_gm:
            return choices
        if play.state.on_paper(actor.id) and not (call or skill or raw.get("attributes")):
            tests = ((name, roll_note(name)) for name in (*TESTS, *sheet.own_skills))
            choices.append(Choice("test", "one", ((None, note("label.unnamed_test")), *tests)))
        named = call.test if call else raw.get("test") or raw.get("skill")
        test = next((name for name in (*SKILLS, *ATTRIBUTE_TESTS) if name == named), None)
        return [*choices, *rival_choices(play, actor, test, raw.get("target"))]


class AskHelp(Command):
    """Invite partners to a teamwork test; with no `test`, withdraw the invitation."""

    SEAT = seat("actor", "test")
    do: Literal["ask_help"] = "ask_help"
    actor: ActorId
    test: TestName | Name | None = None

    def run(self, play: Play) -> None:
        leader = play.mine(self.actor)
        if self.test:
            test = find_test(play, self.test, leader)
            play.state.put(TEAMWORK, leader.id, Teamwork(test.name, attribute=test.attribute))
            play.card("log.asks_help", "test.teamwork", actor=leader, **roll_words(test.name))
        else:
            play.state.put(TEAMWORK, leader.id, None)
            play.card("log.no_help", "test.teamwork", actor=leader)


class Assist(RollCommand):
    """A partner's simple test, whose hits go to the leader's next roll of that test."""

    SEAT = ROLL_FIELDS | seat("target")
    TRAITS = Traits(tallied=True)
    do: Literal["assist"] = "assist"
    actor: ActorId
    target: ActorId

    def plan(self, play: Play) -> Plan:
        actor, leader = play.mine(self.actor), play.find(self.target)
        if (asked := play.state.get(TEAMWORK, leader.id)) is None:
            raise Stale("error.no_help_wanted")
        if actor.id in (leader.id, *asked.helpers):
            play.refuse("refusal.already_helping", "test.teamwork")
        attempt = _attempt(actor, as_action(asked.test, asked.attribute))
        return Plan(
            actor, replace(attempt, rule="test.teamwork"), [leader], label=roll_label(asked.test) or ""
        )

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
    actor: ActorId | None = None
    secret: Flag = False

    def run(self, play: Play) -> None:
        who = self.actor or next((id for id in play.viewer.own_first if play.state.visible(id)), None)
        if who is None and not play.by_gm:
            raise Invalid("error.missing_field", field="actor")
        breakdown = Breakdown((Part("test.simple", "label.part.dice", self.dice),))
        breakdown.check_size()
        side = Side(play.mine(who).id if who else None, breakdown, roll=self.throw(play, breakdown))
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
        play.add(card, public)
        play.result = cards.result(card)
