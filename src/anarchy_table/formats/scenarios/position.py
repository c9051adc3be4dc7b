"""Where the reader is in the notes, and what the lines above make of the next one."""

import re
from itertools import takewhile

from ..stat_blocks.letters import normalized
from .aliases import Second
from .drafts import Part, Root
from .found import Became
from .headings import Heading
from .lines import Line
from .questions import Questions
from .quotations import Quotations
from .words import (
    CONDITION,
    CONFIDING,
    OFFER,
    SETTING,
    UNSEEN,
    Section,
    labelled,
)

LISTS = ("objectives", "hidden_objectives", "cast", "places", "cues", "keywords", "reward", "karma")
_NEAR = 12  # lines
_WHERE_AND_WHEN = re.compile(r"(?:lieu|ou|quand|heure|date|location|place|where|when|time) ?:")


class Position:
    def __init__(self, lines: list[Line], questions: Questions) -> None:
        self.lines, self.questions = lines, questions
        self.root = Root()
        self.part: Part = self.root
        self.scenes: list[Part] = []
        self.became: dict[int, tuple[Became, int | None]] = {}
        self.gave: dict[int, list[str]] = {}
        self.seconds: list[tuple[str, Second]] = []  # given under a heading, with that heading's words
        self.headings: dict[int, Heading] = {}
        self.heading, self.subheading = Heading("title"), ""
        self.label: Section | None = None  # announced by a line such as “Objectifs :”
        self.item: Line | None = None  # the first item under the heading or the label
        self.list_is_over = False
        self.block_level = 0  # of the stat block that the lines are under, as a heading's
        self.has_named = False  # someone, since the last heading
        self.lead = False  # the last of those remarks ends with a colon
        self.has_remarks = False  # the GM has written for themselves, since the last heading
        self.has_strayed = False  # something else has followed the text to read
        self.last_scene = 0  # its heading's line
        self.quotations = Quotations(lines)

    def is_in_place(self) -> bool:
        """Whether a quotation may be the players' with no label to say so."""
        if self.heading.section in ("pitch", "aloud", "reward"):
            return True
        return self.is_the_offer() if self.part is self.root else not (self.block_level and self.part.text)

    def is_the_opening(self) -> bool:
        """Whether a quotation's place says that it is to be read: it is the first thing under its heading."""
        if self.heading.section in ("pitch", "aloud", "reward"):
            return not (self.has_remarks or self.heading.foreign)
        own = self.heading.kind == "scene" and not self.has_strayed
        setting = SETTING.fullmatch(normalized(self.subheading)) and not self.has_strayed
        return bool(
            self.part is not self.root and (own or setting) and not (self.has_remarks or self.block_level)
        )

    def is_the_teams(self) -> bool:
        """Whether goals or pay that are written here are clearly those of the job."""
        # `La mission` is theirs, and `La mission de Kessler` may not be.
        offer = self.is_the_offer() and len(self.subheading.split()) <= 2
        own = offer or self.heading.section in ("objectives", "karma", "keywords", "cues")
        return own and self.part is self.root and not (self.heading.foreign or self.is_led_in())

    def is_led_in(self) -> bool:
        """Whether a title or a line such as `Deuxième vague :` has opened a part that we do not know."""
        return self.lead or self.quotations.is_under_a_title

    def is_someones(self, section: Section) -> bool:
        """Whether cues, keywords or goals may be those of an NPC, and not the contract's or the scene's."""
        if self.heading.section == "cast":
            return True
        if "objectives" in section:
            return bool(self.block_level) and self.heading.section != section
        own = (
            self.heading.kind == "scene"
            or self.heading.section in ("cues", "keywords")
            or self.is_the_offer()
        )
        return bool(self.block_level) or self.has_named or self.quotations.is_under_a_title or not own

    def open(self, label: Section | None) -> None:
        self.label, self.item, self.list_is_over = label, None, False

    def is_unseen(self, line: Line) -> bool:
        return self.heading.closed or self.label == "secret" or self._is_conditional(line)

    def is_goal(self, line: Line) -> bool:
        return line.bullet and "objectives" in (self.label or self.heading.section or "")

    def is_listed(self, line: Line) -> bool:
        """Whether a label still holds: over its list, or else to the end of its paragraph."""
        if self.item is None:
            if self.label not in LISTS:
                self.item = line
            return True
        if self.item.bullet:
            return line.bullet or line.indent > self.item.indent
        return not self.lines[line.number - 1].blank

    def is_item(self, line: Line) -> bool:
        """Only the first list counts. Prose around it, and whatever is under an item, are remarks."""
        low = normalized(line.words)
        if self.item is None:
            if line.bullet or not (line.words.endswith(":") or self._list_follows(line)):
                self.item = line
            elif CONDITION.search(low) or CONFIDING.search(low):
                self.list_is_over = True
        elif line.indent <= self.item.indent:
            apart = not line.bullet if self.item.bullet else self.lines[line.number - 1].blank
            self.list_is_over |= apart or (line.words.endswith(":") and not line.bullet)
        return not self.list_is_over and self.item is not None and line.indent <= self.item.indent

    def _list_follows(self, line: Line) -> bool:
        below = self.lines[line.number + 1 : line.number + _NEAR]
        own = takewhile(lambda one: one.number not in self.headings and not labelled(one.words), below)
        return any(one.bullet for one in own)

    def _is_conditional(self, line: Line) -> bool:
        """Whether it comes under a line such as `Si l'alarme sonne :`."""
        above = reversed(self.lines[max(0, line.number - _NEAR) : line.number])
        lead = next((one.words for one in above if one.words and not one.bullet), "")
        return lead.endswith(":") and bool(UNSEEN.search(normalized(lead)))

    def is_the_offer(self) -> bool:
        """Whether the reader is where the job is put to the team: at the top, or under such a heading."""
        named = OFFER.search(normalized(self.subheading)) or self.heading.section in (
            "pitch",
            "aloud",
            "reward",
            "title",
        )
        return self.heading.kind == "title" or bool(named)

    def secret(self, line: Line) -> Became:
        if line.text:
            self.part.keep(line)
        return "secret"

    def note(self, line: Line, became: Became) -> None:
        self.became[line.number] = (became, None if self.part is self.root else len(self.scenes) - 1)
        if became == "secret" and line.words and not line.front and line.number not in self.headings:
            label = labelled(line.words)
            situates = (label and label[0] == "places") or _WHERE_AND_WHEN.match(normalized(line.words))
            self.has_remarks |= not situates and not (line.quoted and self.part.text)
            if not line.bullet or line.words.endswith(":"):
                self.lead = line.words.endswith(":") and not line.quoted
        if became not in ("aloud", "layout") and line.words and line.number not in self.headings:
            self.has_strayed |= bool(self.part.text) and not line.quoted
        for aside in line.asides:
            self.part.secret.add(line.number + 2 * bool(line.text), aside)
