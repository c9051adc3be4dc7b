"""Changing a contract's reward at the table."""

from dataclasses import replace
from typing import Literal

from ....rules.errors import Stale
from ....rules.money import quoted_at
from ....text import thousands
from ...engine.editing import Editing
from ...engine.fields import Count, Id, Nuyen, Text, given
from ...engine.play import Play
from ...model.contracts import Reward
from ...model.story import RUN
from .contracts import find_run


def _following(lang: str, was: Reward, nuyen: int) -> str:
    """A text that gave the old sum gives the new one, so that the two never disagree."""
    if was.nuyen in (0, nuyen) or not (span := quoted_at(was.text, was.nuyen)):
        return was.text
    return was.text[: span[0]] + thousands(lang, nuyen) + was.text[span[1] :]


class SetReward(Editing):
    """Change a reward that is not paid yet. An update keeps it, unless the contract's own was edited."""

    do: Literal["set_reward"] = "set_reward"
    id: Id | None = None
    karma: Count | None = None
    nuyen: Nuyen | None = None
    text: Text | None = None

    def run(self, play: Play) -> None:
        id, run = find_run(play, self.id)
        if run.paid:
            raise Stale("money.already_paid", name=run.name)
        was, nuyen = run.reward, given(self.nuyen, run.reward.nuyen)
        text = self.edited("text", self.text, was.text)
        if text == was.text:
            text = _following(play.world.lang, was, nuyen)
        reward = Reward(given(self.karma, was.karma), text, nuyen)
        if reward == was:
            raise Stale("money.same_reward")
        play.state.put(RUN, id, replace(run, reward=reward, written_reward=run.written_reward or was))
        play.card("money.log.haggled", secret=not run.briefed, name=run.name)
        if reward.unsaid_nuyen:
            play.line("money.each", n=reward.nuyen)
        if reward.text:
            play.line("story.text", text=reward.text)
        if reward.karma or was.karma:
            play.line("money.log.karma_each", n=reward.karma)
