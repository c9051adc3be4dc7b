"""Where the reader is in the notes, and what the lines above make of the next one."""

from itertools import takewhile

from ..stat_blocks.letters import normalized
from .drafts import Part, Root
from .found import Became
from .headings import Heading
from .lines import Line
from .quotations import Quotations
from .words import (
    CONDITION,
    CONFIDING,
    OFFER,
    UNSEEN,
    Section,
    labelled,
)

LISTS = ("objectives", "hidden_objectives", "cast", "places", "cues", "keywords", "reward", "karma")
_NEAR = 12  # lines


class Position:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.root = Root()
        self.part: Part = self.root
        self.scenes: list[Part] = []
        self.became: dict[int, tuple[Became, int | None]] = {}
        self.gave: dict[int, list[str]] = {}
        self.headings: dict[int, Heading] = {}
        self.heading, self.subheading = Heading("title"), ""
        self.label: Section | None = None  # announced by a line such as “Objectifs :”
        self.item: Line | None = None  # the first item under the heading or the label
        self.list_is_over = False
        self.block_level = 0  # of the stat block that the lines are under, as a heading's
        self.has_named = False  # someone, since the last heading
        self.last_scene = 0  # its heading's line
        self.quotations = Quotations(lines)

    def is_in_place(self, line: Line) -> bool:
        """Whether a quotation is the players' with no label to say so."""
        if self.heading.section in ("pitch", "aloud", "reward"):
            return True
        if self.part is self.root:
            return self.is_the_offer() and (self.heading.kind != "title" or self.quotations.is_a_pitch(line))
        return not (self.block_level and self.part.text)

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
        for aside in line.asides:
            self.part.secret.add(line.number + 2 * bool(line.text), aside)
