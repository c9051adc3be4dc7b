"""Who and what a line brings on: people, stat blocks, places, counters and hosts."""

from dataclasses import replace

from ...rules.errors import Problem
from ...rules.gaps import gap_note
from ...rules.notes import Note, note
from ...table.commands.roster import MAX_GROUP
from ...table.model.contracts import MAX_LISTED
from ..sheets import doubts
from ..sheets.found import Found
from ..stat_blocks.blocks import read_text
from ..stat_blocks.letters import normalized
from . import people, props
from .drafts import Member, Offered
from .found import Became, Said
from .headings import Heading
from .lines import Line
from .position import Position
from .stat_lines import Block, name_after_label
from .words import (
    MARKED_SECRET,
    UNSEEN,
)


class Staging:
    def __init__(self, at: Position, said: Said) -> None:
        self.at, self.answers = at, doubts.Said(answers=said.answers)
        self.described: set[str] = set()  # the names above stat blocks
        self.doubts: list[tuple[str, doubts.Doubt]] = []
        self.warnings: list[Note] = []

    def cast(self, line: Line, words: str) -> Became:
        """The line stays in the notes only if it says more of them, so that a count is in one place."""
        found = list(people.listed(words[:1000]))
        if self.at.is_unseen(line):
            found = [replace(person, hidden=True) for person in found]
        doubtful = [one for one in found if not one.hidden and (one.remarked or self._is_aside())]
        if doubtful and not self.at.questions.allows("seen", line.words):
            found = [replace(one, hidden=True) if one in doubtful else one for one in found]
        self.at.part.cast += (Member(person=person, line=line.number, words=words) for person in found)
        self.at.has_named |= any(not person.counted for person in found)
        if not people.says_no_more(words, found):
            self.at.part.keep(line)
        return "cast" if found else "secret"

    def _is_aside(self) -> bool:
        """Whether people are written under a title or a lead-in, which may say when they come."""
        return self.at.part is not self.at.root and (self.at.is_led_in() or self.at.heading.foreign)

    def offer_places(self, line: Line, places: list[props.Data]) -> None:
        known = next((one for one in self.at.part.offered if one.kind == "places"), None)
        if known:
            known.parts += places
        elif places:
            self.at.part.offered.append(Offered("places", line.number, places))

    def stat_block(self, block: Block) -> None:
        first = block.lines[0]
        self._read_block(block, first)
        # What follows is about them, whatever list was open.
        self.at.block_level = first.level or (2 if self.at.part is self.at.root else 3)
        self.at.list_is_over = self.at.heading.section != "cast" or bool(first.level)
        if self.at.part is self.at.root and self.at.heading.kind == "title":
            self.at.heading = Heading("section")

    def _read_block(self, block: Block, first: Line) -> None:
        title = [self.at.subheading] if self.at.subheading and not block.named else []
        text = "\n".join((*title, *(name_after_label(line) or line.unquoted for line in block.lines)))
        try:
            reading = read_text(text, self.answers)
        except Problem:
            reading = None
        if reading is None or reading.refused:
            self.warnings.append(note("scenario.unread_block", line=first.number + 1))
            for line in block.lines:
                self.at.note(line, self.at.secret(line))
            return
        low = normalized(first.words if block.named else self.at.subheading)
        hidden = self.at.is_unseen(first) or bool(
            MARKED_SECRET.search(low) or UNSEEN.search(people.without_names(low))
        )
        words = first.words if block.named else self.at.subheading or first.words
        own = not block.named and not self.at.heading.foreign and not self.at.lead
        if not hidden and (people.has_a_remark(words[:200]) or (self._is_aside() and not own)):
            hidden = not self.at.questions.allows("seen", words)
        for found in reading.found:
            self._actor(found, first, hidden=hidden, choices=people.counted(words[:200]).choices)
        for line in block.lines:
            self.at.note(line, "cast")

    def _actor(self, found: Found, first: Line, *, hidden: bool, choices: tuple[int, ...]) -> None:
        """What the block says in words is the GM's, since a sheet's description is not."""
        sheet, who = found.sheet, people.counted(found.sheet.name)
        count = who.count if who.counted and found.sheet.name[0].isdigit() else found.count
        name = who.name if count != found.count or who.choices else sheet.name
        member = Member(
            {"count": min(count, MAX_GROUP), "hidden": hidden},
            line=first.number,
            words=first.words,
            choices=choices,
        )
        if gap := gap_note(sheet):
            self.warnings += (gap, note("scenario.no_numbers", name=name))
            member.data["name"] = name
            member.secret.add(0, found.source)
        else:
            member.sheet = replace(sheet, name=name, description="")
            member.secret.add(0, sheet.description)
        if name == "?":
            self.warnings.append(note("scenario.nameless", line=first.number + 1))
        self.at.part.cast.append(member)
        self.doubts += ((name, doubt) for doubt in found.doubts)

    def in_prose(self, line: Line) -> Became:
        if people.only_people(line.words, self.described):
            return self.cast(line, line.words)
        groups = people.in_prose(line.words, self.described)
        self.at.part.cast += (
            Member(person=one, line=line.number, words=line.words, in_prose=True) for one in groups
        )
        sure = (self.at.label or self.at.heading.section) == "counters"
        for sentence in props.sentences(line.words):
            self.offer_places(line, props.places(sentence))
            if len(self.at.part.offered) > MAX_LISTED:
                break
            if host := props.host(sentence):
                self.at.part.offered.append(Offered("host", line.number, [host]))
            elif counter := props.counter(sentence, sure=sure):
                self.at.part.offered.append(Offered("counter", line.number, [counter]))
        return self.at.secret(line)
