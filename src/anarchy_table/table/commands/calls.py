"""Tests that the GM calls for."""

from typing import Annotated, Literal

from pydantic import Field

from ...rules.errors import Invalid, Stale
from ...rules.skills import TestName
from ..actions.calls import sum_up
from ..actions.named_tests import find_test, roll_words
from ..actions.settling import settle_own
from ..actions.throws import chosen_difficulty
from ..engine.cleanup import conclude
from ..engine.command import Command
from ..engine.fields import MAX_LIST, ActorId, Dice, Flag, Id, Ids, Name
from ..engine.play import Play
from ..model.records import CALL, Call
from .skill_tests import Test


class CallTest(Command):
    """Ask a test of some characters, or of every player character who is here and can act."""

    do: Literal["call_test"] = "call_test"
    test: TestName | Name
    actor: Ids | None = None
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None
    blind: Flag = False

    def run(self, play: Play) -> None:
        state = play.state
        difficulty = chosen_difficulty(self.difficulty_dice, self.threshold, self.blind)
        actors = play.find_all(self.actor or [id for id in state.players() if state.actor(id).status == "ok"])
        test = find_test(play, self.test, *actors)
        batch = play.entry_id if len(actors) > 1 else None
        unseen = not any(state.visible(actor.id) for actor in actors)
        play.card("log.calls_test", "test.opposed", secret=unseen, **roll_words(test.name))
        calls = {}
        for actor in sorted(actors, key=lambda actor: not state.visible(actor.id)):
            calls[actor.id] = id = play.world.new_id()
            state.put(
                CALL,
                id,
                Call(
                    rank=state.next_rank(CALL),
                    actor=actor.id,
                    test=test.name,
                    attribute=test.attribute,
                    difficulty=difficulty,
                    batch=batch,
                ),
            )
            play.line("log.called", actor=actor)
        play.result = {"calls": calls}


def _named(play: Play, id: str | None) -> dict[str, Call]:
    """The calls that an id names: one call, or all those made by one entry. With no id, every call."""
    found = {key: call for key, call in play.state.all(CALL).items() if id in (None, key, call.batch)}
    if not found:
        raise Stale("error.call_answered")
    return found


def _withdraw(play: Play, id: str, call: Call) -> None:
    play.state.put(CALL, id, None)
    play.card("log.call_dropped", actor=play.find(call.actor), **roll_words(call.test))
    sum_up(play, call.batch)


class DropCall(Command):
    """Withdraw a test that was called for, from one character or from all who still owe it."""

    do: Literal["drop_call"] = "drop_call"
    call: Id

    def run(self, play: Play) -> None:
        for id, call in _named(play, self.call).items():
            _withdraw(play, id, call)


class RollCalls(Command):
    """Roll the called tests that are still owed, except real dice. Those who cannot act are let off."""

    do: Literal["roll_calls"] = "roll_calls"
    call: Id | None = None
    hold_for: Annotated[list[ActorId], Field(max_length=MAX_LIST)] = []

    def prepare(self, play: Play) -> None:
        for call in _named(play, self.call).values():
            settle_own(play, call.actor)

    def run(self, play: Play) -> None:
        results = {}
        # Actors who may want to reroll go first, each in its own entry, which can stay open.
        calls = sorted(_named(play, self.call).items(), key=lambda pair: pair[1].actor not in self.hold_for)
        state = play.state
        calls = [
            (id, c) for id, c in calls if state.status(c.actor) != "ok" or not state.rolls_own_dice(c.actor)
        ]
        if not calls:
            raise Invalid("error.hits_needed")
        for id, call in calls:
            held = call.actor in self.hold_for
            if play.state.actor(call.actor).status == "ok":
                Test(actor=call.actor, call=id, hold="auto" if held else False).run(play)
                results[call.actor] = play.result
            else:
                _withdraw(play, id, call)
            if held:
                conclude(play, self.do)
        play.result = {"tests": results}
