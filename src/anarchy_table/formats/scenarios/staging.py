"""Who and what a line brings on: people, stat blocks, places, counters and hosts."""

from collections.abc import Collection
from dataclasses import replace

from ...rules.errors import Problem
from ...rules.gaps import gap_note
from ...rules.notes import Note, note
from ...table.commands.roster import MAX_GROUP
from ...table.model.contracts import MAX_LISTED
from ..sheets import doubts
from ..sheets.found import Found
from ..stat_blocks.blocks import read_text
from ..stat_blocks.headings import heading
from ..stat_blocks.letters import normalized
from ..stat_blocks.titles import split_title
from . import aliases, people, props
from .drafts import Member, Offered
from .found import Became, Said
from .headings import Heading
from .lines import Line
from .position import Position
from .stat_lines import Block, is_about_them, name_after_label
from .words import (
    MARKED_SECRET,
    UNSEEN,
    is_of_someone,
)


class Staging:
    def __init__(self, at: Position, said: Said, known: Collection[str]) -> None:
        self.known = set(map(people.singular, known))
        self.at, self.answers = at, doubts.Said(answers=said.answers)
        self.described: set[str] = set()  # the names above stat blocks
        self.doubts: list[tuple[str, doubts.Doubt]] = []
        self.warnings: list[Note] = []

    def cast(self, line: Line, words: str) -> Became:
        """The line stays in the notes only if it says more of them, so that a count is in one place."""
        field = heading(words) if ":" in words else None
        if field and field[0] == "name":
            words = field[1]
        elif field and field[0] not in ("drones", "vehicles"):  # a stray line of a stat block
            return self.at.secret(line)
        found = list(people.listed(words[:1000], line.links, self._is_someone))
        if self.at.is_unseen(line):
            found = [replace(person, hidden=True) for person in found]
        doubtful = [one for one in found if not one.hidden and (one.remarked or self._is_aside())]
        if doubtful and not self.at.questions.allows("seen", line.words):
            found = [replace(one, hidden=True) if one in doubtful else one for one in found]
        self.at.part.cast += (
            Member(person=person, line=line.number, words=words, second=person.second) for person in found
        )
        self.at.has_named |= any(not person.counted for person in found)
        if not people.says_no_more(words, found):
            self.at.part.keep(line)
        return "cast" if found else "secret"

    def _is_someone(self, name: str, likely: bool) -> bool:
        if (key := people.singular(name)) in self.known or key in self.described:
            return True
        return likely and self.at.questions.allows("people", name)

    def about_someone(self, line: Line) -> Became | None:
        """`Alias : …` or `Veut : …`, for the one person who is above it. It is never another person."""
        second = aliases.on_its_line(line.words)
        if not second and not is_of_someone(line.words, next_to_them=False):
            return None
        title = max((number for number in self.at.headings if number < line.number), default=-1)
        above = [one for one in self.at.part.cast if one.line > title and not (one.in_prose or one.marked)]
        last = [one for one in above if one.line == above[-1].line]
        if len(last) == 1:
            last[0].second = aliases.foremost(last[0].name, (last[0].second, second))
            last[0].secret.add(line.number, line.body)
            return "secret"
        if second and self.at.subheading and not last:
            self.at.seconds.append((split_title(self.at.subheading)[0][:100], second))
        elif second and second.kind != "true":
            # Nothing says whose it is, so none of them shows a name until the GM has said.
            self.at.seconds += ((one.name, replace(second, kind="unsure")) for one in last)
        return self.at.secret(line) if second or self.at.heading.section == "cast" else None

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
        remarks = [line for line in block.lines[1:] if is_about_them(line)]
        texts = [name_after_label(line) or line.unquoted for line in block.lines if line not in remarks]
        typed = (name_after_label(first) or first.words) if block.named else self.at.subheading
        title, seconds = aliases.parted(typed[:1000], first.links if block.named else {})
        if block.named and seconds:
            texts[0] = title + typed[1000:]
        seconds += aliases.in_block(line.words for line in block.lines[1:])
        text = "\n".join(texts if block.named or not title else (title, *texts))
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
        if not hidden and (
            people.has_a_remark(title[:200] if seconds else words[:200]) or (self._is_aside() and not own)
        ):
            hidden = not self.at.questions.allows("seen", words)
        choices = people.counted(words[:200]).choices
        members = [self._actor(found, first, hidden=hidden, choices=choices) for found in reading.found]
        for member in members[:1]:
            member.second = aliases.foremost(member.name, seconds)
            if title != typed[:1000] and block.named:
                member.secret.add(first.number + 2, typed)
            for line in remarks:
                member.secret.add(line.number + 2, line.body)
        for line in block.lines:
            secret = line in remarks and not aliases.on_its_line(line.words)
            self.at.note(line, "secret" if secret else "cast")

    def _actor(self, found: Found, first: Line, *, hidden: bool, choices: tuple[int, ...]) -> Member:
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
        return member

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
