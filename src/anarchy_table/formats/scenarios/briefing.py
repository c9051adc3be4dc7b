"""What the team is told of the job: its objectives and its pay."""

import re

from ...table.model.contracts import MAX_LISTED
from . import phrases
from .found import Became
from .lines import Line
from .position import Position
from .words import (
    Section,
)

_SET_APART = re.compile(r"^[*_][^*_]+[*_]$|\?")  # in italics, or still undecided


class Briefing:
    def __init__(self, at: Position) -> None:
        self.at = at
        self.pay_is_labelled = self.karma_is_labelled = False

    def objective(self, line: Line, words: str, *, hidden: bool) -> Became:
        goal = phrases.goal(words[:2000])
        if (
            not goal.text
            or len(words) > (2000 if line.bullet else 200)
            or len(self.at.root.data.get("objectives", ())) >= MAX_LISTED
        ):
            return self.at.secret(line)
        hidden = hidden or goal.hidden
        # What was cut from it may say that it comes later, or that nobody knows.
        if not hidden and (goal.cut or _SET_APART.search(line.body) or not self.at.is_the_teams()):
            hidden = not self.at.questions.allows("told", line.words)
        self.at.root.append("objectives", {"text": goal.text, "karma": goal.karma, "hidden": hidden})
        if goal.cut:
            self.at.part.keep(line)
        return "objective"

    def reward(self, line: Line, words: str, section: Section) -> Became:
        karma = int(words) if section == "karma" and re.fullmatch("[0-9]{1,3}", words) else 0
        pay = "" if self.pay_is_labelled else phrases.pay_in(words, labelled=True)
        whole = karma or phrases.says_only(words, pay)
        karma = 0 if self.karma_is_labelled else karma or phrases.karma_in(words)
        sure = line.front or self.at.is_the_teams()
        if (pay or karma) and not sure and not self.at.questions.allows("told", line.words):
            return self.at.secret(line)
        if section == "reward" and not (pay or karma or whole or self.pay_is_labelled):
            # It has no plain sum, so only the GM knows whether it is what the team is offered.
            if not self.at.questions.allows("told", line.words):
                return self.at.secret(line)
            self.at.root.reward.add(line.number, words)
            return "reward"
        if pay:
            self.at.root.pay, self.pay_is_labelled = pay, True
        if karma:
            self.at.root.karma, self.karma_is_labelled = karma, True
        self.at.gave[line.number] = [pay] * bool(pay) + [f"{karma} Karma"] * bool(karma)
        return "reward" if whole and (pay or karma) else self.at.secret(line)

    def pick_up_pitched_pay(self, line: Line, told: str) -> None:
        """`told` is what players get of a pitch's line. The GM is asked about pay that is in the rest."""
        root = self.at.root
        pay = "" if root.pay else phrases.pay_in(line.words, labelled=False)
        karma = 0 if root.karma else phrases.karma_in(line.words)
        gave = [pay] * bool(pay) + [f"{karma} Karma"] * bool(karma)
        known = pay in told and karma in (0, phrases.karma_in(told))
        if gave and (known or self.at.questions.allows("told", ", ".join(gave))):
            root.pay, root.karma = root.pay or pay, root.karma or karma
            self.at.gave.setdefault(line.number, []).extend(gave)

    def _is_open(self) -> bool:
        return not (self.at.heading.foreign or self.at.is_led_in())

    def pick_up_pay(self, line: Line) -> None:
        """From the job's own paragraphs, or a sum for each runner in the first scene."""
        root, at_the_top = self.at.root, not self.at.scenes and self.at.is_the_offer()
        if not root.pay and (at_the_top or (self.at.scenes and self.at.part is self.at.scenes[0])):
            pay = phrases.pay_in(line.words, labelled=False)
            offered = pay and (at_the_top or phrases.is_for_the_team(pay))
            if offered and (self._is_open() or self.at.questions.allows("told", pay)):
                root.pay = pay
                self.at.gave.setdefault(line.number, []).append(pay)
        if at_the_top and self._is_open() and not root.karma and (karma := phrases.karma_in(line.words)):
            root.karma = karma
            self.at.gave.setdefault(line.number, []).append(f"{karma} Karma")
