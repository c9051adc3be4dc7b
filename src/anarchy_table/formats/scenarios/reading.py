"""Going down a GM's notes, and giving each line to a part of the contract."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile

from ...rules.errors import Limit, Problem
from ...rules.gaps import gap_note
from ...rules.notes import Note, note
from ...table.commands.roster import MAX_GROUP
from ...table.engine.fields import MAX_NAME
from ...table.model.contracts import MAX_CAST, MAX_LISTED
from ..contracts.shapes import MAX_ID
from ..sheets import doubts
from ..sheets.found import Found
from ..stat_blocks.blocks import read_text
from ..stat_blocks.letters import normalized
from ..stat_blocks.titles import split_title
from . import people, phrases, props
from .drafts import Member, Offered, Part, Root, Written
from .finishing import Finisher
from .found import NOTHING_SAID, Became, ReadLine, Said, Scenario
from .headings import Heading, find_headings, scene_name
from .lines import INDENT, Line, is_short, read_lines
from .marks import read_mark
from .quotations import Quotations
from .sight import hide_the_unseen
from .stat_lines import Block, find_blocks, name_after_label
from .words import (
    CONDITION,
    CONFIDING,
    MARKED_SECRET,
    OFFER,
    UNSEEN,
    Section,
    is_secret,
    labelled,
    section_of,
)

_LISTS = ("objectives", "hidden_objectives", "cast", "places", "cues", "keywords", "reward", "karma")
_NEAR = 12  # lines
_BETWEEN_CUES = re.compile(r'(?<=["”»])\s?[,;·/]?\s(?=["“«])')
# A whole sentence in brackets is not said with the others.
_WHISPERED = re.compile(r"(?:^|(?<=[.!?…»”]) )[*_]?\([A-ZÀ-Ý][^()]{1,500}[.!?]\)[*_]?")
_NAME_END = re.compile(r"\s?[(\[]|(?<=\w{4})[.!?]\s")


def read_scenario(
    text: str, lang: str, said: Said = NOTHING_SAID, *, name: str = "", templates: Collection[str] = ()
) -> Scenario:
    """`name` titles notes that have no title. `templates` are those that an export may name, beside ours."""
    reader = _Reader(read_lines(text), said)
    reader.read()
    finisher = Finisher(lang, said, reader.root, reader.scenes, templates)
    contract = finisher.contract(name)
    lines = tuple(
        ReadLine(
            line.number,
            line.typed,
            became,
            None if scene is None else finisher.places[scene],
            reader.roles.get(line.number),
            (*reader.gave.get(line.number, ()), *finisher.gave.get(line.number, ())),
        )
        for line in reader.lines
        if not line.blank
        for became, scene in [reader.became[line.number]]
    )
    warnings = (*reader.warnings, *finisher.warnings)
    return Scenario(contract, lines, tuple(finisher.offers), tuple(reader.doubts), warnings)


class _Reader:
    def __init__(self, lines: list[Line], said: Said) -> None:
        self.lines, self.answers = lines, doubts.Said(answers=said.answers)
        self.roles = {n: role for n, role in said.lines.items() if 0 <= n < len(lines) and not lines[n].blank}
        self.root = Root()
        self.part: Part = self.root
        self.scenes: list[Part] = []
        self.became: dict[int, tuple[Became, int | None]] = {}
        self.gave: dict[int, list[str]] = {}
        self.doubts: list[tuple[str, doubts.Doubt]] = []
        self.warnings: list[Note] = []
        self.heading, self.subheading = Heading("title"), ""
        self.label: Section | None = None  # announced by a line such as “Objectifs :”
        self.item: Line | None = None  # the first item under the heading or the label
        self.list_is_over = False
        self.headings: dict[int, Heading] = {}
        self.described: set[str] = set()  # the names above stat blocks
        self.handout: Written | None = None
        self.pay_is_labelled = self.karma_is_labelled = False
        self.block_level = 0  # of the stat block that the lines are under, as a heading's
        self.has_named = False  # someone, since the last heading
        self.last_scene = 0  # its heading's line
        self.quotations = Quotations(lines)

    def read(self) -> None:
        for line in self.lines:
            if line.front and not line.blank and not line.layout and line.number not in self.roles:
                self._note(line, self._front(line))
        blocks = find_blocks(self.lines, self.roles)
        in_blocks = {line.number for block in blocks.values() for line in block.lines}
        scenes = {n: role for n, role in self.roles.items() if role != "scene" or self.lines[n].words}
        if len(blocks) > MAX_CAST:
            raise Limit("scenario.crowd", high=MAX_CAST)
        self.described = {people.singular(split_title(one.lines[0].words)[0]) for one in blocks.values()}
        self.headings = headings = find_headings(
            self.lines, in_blocks, scenes, self.root.data.get("contract", "")
        )
        self.last_scene = max((n for n, one in headings.items() if one.kind == "scene"), default=0)
        for line in self.lines:
            if line.number in blocks:
                self._stat_block(blocks[line.number])
            elif line.number in headings:
                self._note(line, self._heading(line, headings[line.number]))
            elif line.number not in self.became and (line.verbatim or not line.blank):
                self._note(line, self._line(line))
        remarks: dict[int | None, list[Line]] = {}
        for line in self.lines:
            became, scene = self.became.get(line.number, ("layout", None))
            if became == "secret" and not line.verbatim:
                remarks.setdefault(scene, []).append(line)
        for scene, part in ((None, self.root), *enumerate(self.scenes)):
            hide_the_unseen(part, remarks.get(scene, []))

    def _note(self, line: Line, became: Became) -> None:
        self.became[line.number] = (became, None if self.part is self.root else len(self.scenes) - 1)
        for aside in line.asides:
            self.part.secret.add(line.number + 2 * bool(line.text), aside)

    def _secret(self, line: Line) -> Became:
        if line.text:
            self.part.keep(line)
        return "secret"

    def _front(self, line: Line) -> Became:
        key, _, value = line.text.partition(":")
        value, section = value.strip().strip("\"'"), section_of(key)
        if (section == "title" or key in ("name", "nom")) and 0 < len(value) <= MAX_NAME:
            if self.root.data.setdefault("contract", value) == value:
                return "title"
        elif key == "id" and 0 < len(value) <= MAX_ID and value.isprintable():
            self.root.data["id"] = value
            return "layout"
        elif section in ("reward", "karma"):
            return self._reward(line, value, section)
        return self._secret(line)

    def _heading(self, line: Line, heading: Heading) -> Became:
        self.heading, self.handout, self.subheading = heading, None, ""
        self._open(None)
        self.has_named = False
        if heading.kind == "scene" or 0 < line.level <= self.block_level:
            self.block_level = 0
        inside = heading.kind == "section" and heading.in_scene and not heading.section
        aloud = heading.section in ("aloud", "pitch") and not line.mark
        self.quotations.announce(aloud, line.words if inside else "")
        kind, data = read_mark(line) or ("", {})
        if heading.kind == "title":
            label = labelled(line.words)
            words = label[1] if label and label[0] == "title" and label[1] else line.words.strip("= ")
            if kind != "contract" and "contract" in self.root.data:
                same = normalized(words) == normalized(self.root.data["contract"])
                return "title" if same else self._secret(line)
            self.root.data |= data if kind == "contract" else {"contract": self._name(line, words)}
            return "title"
        if heading.kind == "scene":
            self.scenes.append(part := Part(line=line.number))
            self.part = part
            part.data = data if kind == "scene" else {"name": self._name(line, scene_name(line.words))}
            return "scene"
        self.part = self.scenes[-1] if heading.in_scene else self.root
        if kind == "handout" and heading.in_scene and line.number not in self.roles:
            self.handout = Written(data)
            self.part.handouts.append(self.handout)
            return "part"
        if not section_of(line.words):
            self.subheading = line.words
        elif heading.section not in ("secret", "notes", "title") and not heading.closed:
            return "layout"
        return self._secret(line)

    def _name(self, line: Line, words: str) -> str:
        """Players read it, so a remark in brackets stays with the GM."""
        end = _NAME_END.search(words, 1)
        name = words[: end.start() if end else MAX_NAME][: MAX_NAME - 20].strip()
        if name != words or line.mark:
            self.part.secret.add(line.number, line.typed.lstrip("# ") if line.mark else line.words)
        return name or "?"

    def _line(self, line: Line) -> Became:
        role = self.roles.get(line.number)
        if line.layout:
            return "layout"
        if role == "aloud" and line.text.strip():
            self.part.text.add(line.number, line.body or line.unquoted.strip())
            return "aloud"
        if role:
            return self._secret(line)
        if line.verbatim:
            return self._verbatim(line)
        if line.mark:
            return self._marked(line)
        if not line.text:
            return "secret"
        if self.label and not self._is_listed(line):
            self._open(None)
            self.list_is_over = True
        closed = self.heading.closed or self.label == "secret"
        to_read = self.quotations.to_read(line, more=bool(self.part.text))
        section = self.label or self.heading.section
        label = None if line.quoted else labelled(line.words)
        if to_read is not None and not closed:
            announced = self.quotations.was_labelled(line)
            in_place = self._is_in_place(line)
            if announced or (in_place and section not in ("notes", "cast", "cues", "objectives")):
                return self._aloud(line, to_read)
        if label and self._is_goal(line):
            label = label if "objectives" in label[0] else None
        if label and not label[1]:
            self._open("secret" if closed else label[0])
            return self._secret(line) if self.label in ("secret", "notes", "title") else "layout"
        if label and label[0] == "cast":
            return self._cast(line, label[1])
        if closed or line.quoted or (is_secret(line.words) and not self._is_goal(line) and not label):
            return self._secret(line) if section != "cast" or line.quoted else self._cast(line, line.words)
        if label:
            return self._entry(line, *label)
        if section in _LISTS and section and self._is_item(line):
            return self._entry(line, section, line.words, listed=True)
        return self._prose(line)

    def _is_in_place(self, line: Line) -> bool:
        """Whether a quotation is the players' with no label to say so."""
        if self.heading.section in ("pitch", "aloud", "reward"):
            return True
        if self.part is self.root:
            return self._is_the_offer() and (self.heading.kind != "title" or self.quotations.is_a_pitch(line))
        return not (self.block_level and self.part.text)

    def _is_someones(self, section: Section) -> bool:
        """Whether cues, keywords or goals may be those of an NPC, and not the contract's or the scene's."""
        if self.heading.section == "cast":
            return True
        if "objectives" in section:
            return bool(self.block_level) and self.heading.section != section
        own = (
            self.heading.kind == "scene"
            or self.heading.section in ("cues", "keywords")
            or self._is_the_offer()
        )
        return bool(self.block_level) or self.has_named or self.quotations.is_under_a_title or not own

    def _open(self, label: Section | None) -> None:
        self.label, self.item, self.list_is_over = label, None, False

    def _is_unseen(self, line: Line) -> bool:
        return self.heading.closed or self.label == "secret" or self._is_conditional(line)

    def _is_goal(self, line: Line) -> bool:
        return line.bullet and "objectives" in (self.label or self.heading.section or "")

    def _is_listed(self, line: Line) -> bool:
        """Whether a label still holds: over its list, or else to the end of its paragraph."""
        if self.item is None:
            if self.label not in _LISTS:
                self.item = line
            return True
        if self.item.bullet:
            return line.bullet or line.indent > self.item.indent
        return not self.lines[line.number - 1].blank

    def _is_item(self, line: Line) -> bool:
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

    def _is_the_offer(self) -> bool:
        """Whether the reader is where the job is put to the team: at the top, or under such a heading."""
        named = OFFER.search(normalized(self.subheading)) or self.heading.section in (
            "pitch",
            "aloud",
            "reward",
            "title",
        )
        return self.heading.kind == "title" or bool(named)

    def _aloud(self, line: Line, text: str) -> Became:
        if self.heading.section == "reward" and self.part is self.root:
            if CONFIDING.search(normalized(text)) and not line.verbatim:
                return self._secret(line)
            self.root.reward.add(line.number, text)
            return "reward"
        if not line.verbatim and _WHISPERED.search(text):
            text = _WHISPERED.sub("", text)
            self.part.keep(line)
        if text or line.quoted:
            (self.handout or self.part).text.add(line.number, text)
        return "aloud" if text else "layout"

    def _verbatim(self, line: Line) -> Became:
        if line.verbatim == "member" and self.part.cast and self.part.cast[-1].marked:
            self.part.cast[-1].secret.add(line.number, line.typed.removeprefix(INDENT))
            return "cast"
        if line.verbatim == "text" and line.typed.startswith(">") and not self.heading.closed:
            return self._aloud(replace(line, quoted=True), line.typed[1:].removeprefix(" "))
        self.part.secret.add(line.number, line.typed)
        return "secret"

    def _marked(self, line: Line) -> Became:
        kind, data = read_mark(line) or ("", {})
        if kind in ("cast", "called"):
            self.part.cast.append(Member(data, line=line.number, marked=True, called=kind == "called"))
            return "cast"
        if kind == "objective":
            self.root.append("objectives", data)
            return "objective"
        if kind in ("cue", "keyword"):
            (self.part if kind == "cue" else self.root).append(f"{kind}s", data["text"])
            return "cue" if kind == "cue" else "keyword"
        if kind in ("place", "host", "counter") and self.part is not self.root:
            self.part.append(f"{kind}s", data)
            return "part"
        self.part.secret.add(line.number, line.typed)
        return "secret"

    def _entry(self, line: Line, section: Section, words: str, *, listed: bool = False) -> Became:
        """What follows a label, or an item of a list."""
        at_the_end = line.number > self.last_scene and not line.bullet
        if "objectives" in section:
            hidden = section != "objectives" or self.part is not self.root or self._is_someones(section)
            return self._objective(line, words, hidden=hidden)
        if section in ("cues", "keywords") and self._is_someones(section):
            return self._secret(line)
        if (
            section in ("reward", "karma")
            and self.heading.section == "cast"
            and self.heading.kind == "section"
            and self.subheading
        ):
            return self._secret(line)
        if section in ("reward", "karma") and (self.part is self.root or at_the_end):
            return self._reward(line, words, section)
        if section == "cast" and (line.bullet or not listed or is_short(words)):
            return self._cast(line, words)
        if section == "title" and self.part is self.root and "contract" not in self.root.data:
            self.root.data["contract"] = self._name(line, words)
            return "title"
        if section == "cues" or (section == "keywords" and self.part is self.root):
            cues = [line.body] if listed else _BETWEEN_CUES.split(words)
            found = re.split(r"\s?[,;·]\s", words) if section == "keywords" else cues
            room = MAX_LISTED - len(self.part.data.get(section, ()))
            if len(found) <= room and len(words) < 1000 and (line.bullet or not listed or is_short(words)):
                self.part.data.setdefault(section, []).extend(found)
                return "cue" if section == "cues" else "keyword"
        if section == "places" and listed and line.bullet and (place := props.place(words)):
            self._offer_places(line, [place])
            return self._secret(line)
        return self._secret(line) if section == "secret" else self._prose(line)

    def _objective(self, line: Line, words: str, *, hidden: bool) -> Became:
        goal = phrases.goal(words[:2000])
        if (
            not goal.text
            or len(words) > (2000 if line.bullet else 200)
            or len(self.root.data.get("objectives", ())) >= MAX_LISTED
        ):
            return self._secret(line)
        self.root.append(
            "objectives", {"text": goal.text, "karma": goal.karma, "hidden": hidden or goal.hidden}
        )
        if goal.cut:
            self.part.keep(line)
        return "objective"

    def _reward(self, line: Line, words: str, section: Section) -> Became:
        karma = int(words) if section == "karma" and re.fullmatch("[0-9]{1,3}", words) else 0
        pay = "" if self.pay_is_labelled else phrases.pay_in(words, labelled=True)
        whole = karma or phrases.says_only(words, pay)
        karma = 0 if self.karma_is_labelled else karma or phrases.karma_in(words)
        if pay:
            self.root.pay, self.pay_is_labelled = pay, True
        if karma:
            self.root.karma, self.karma_is_labelled = karma, True
        self.gave[line.number] = [pay] * bool(pay) + [f"{karma} Karma"] * bool(karma)
        return "reward" if whole and (pay or karma) else self._secret(line)

    def _cast(self, line: Line, words: str) -> Became:
        """The line stays in the notes only if it says more of them, so that a count is in one place."""
        found = list(people.listed(words[:1000]))
        if self._is_unseen(line):
            found = [replace(person, hidden=True) for person in found]
        self.part.cast += (Member(person=person, line=line.number) for person in found)
        self.has_named |= any(not person.counted for person in found)
        if not people.says_no_more(words, found):
            self.part.keep(line)
        return "cast" if found else "secret"

    def _offer_places(self, line: Line, places: list[props.Data]) -> None:
        known = next((one for one in self.part.offered if one.kind == "places"), None)
        if known:
            known.parts += places
        elif places:
            self.part.offered.append(Offered("places", line.number, places))

    def _prose(self, line: Line) -> Became:
        self._pick_up_pay(line)
        if self.part is self.root:
            return self._secret(line)
        if people.only_people(line.words, self.described):
            return self._cast(line, line.words)
        groups = people.in_prose(line.words, self.described)
        self.part.cast += (Member(person=one, line=line.number, in_prose=True) for one in groups)
        sure = (self.label or self.heading.section) == "counters"
        for sentence in props.sentences(line.words):
            self._offer_places(line, props.places(sentence))
            if len(self.part.offered) > MAX_LISTED:
                break
            if host := props.host(sentence):
                self.part.offered.append(Offered("host", line.number, [host]))
            elif counter := props.counter(sentence, sure=sure):
                self.part.offered.append(Offered("counter", line.number, [counter]))
        return self._secret(line)

    def _pick_up_pay(self, line: Line) -> None:
        """From the job's own paragraphs, or a sum for each runner in the first scene."""
        root, at_the_top = self.root, not self.scenes and self._is_the_offer()
        if not root.pay and (at_the_top or (self.scenes and self.part is self.scenes[0])):
            pay = phrases.pay_in(line.words, labelled=False)
            if pay and (at_the_top or phrases.is_for_the_team(pay)):
                root.pay = pay
                self.gave.setdefault(line.number, []).append(pay)
        if at_the_top and not root.karma and (karma := phrases.karma_in(line.words)):
            root.karma = karma
            self.gave.setdefault(line.number, []).append(f"{karma} Karma")

    def _stat_block(self, block: Block) -> None:
        first = block.lines[0]
        self._read_block(block, first)
        # What follows is about them, whatever list was open.
        self.block_level = first.level or (2 if self.part is self.root else 3)
        self.list_is_over = self.heading.section != "cast" or bool(first.level)
        if self.part is self.root and self.heading.kind == "title":
            self.heading = Heading("section")

    def _read_block(self, block: Block, first: Line) -> None:
        title = [self.subheading] if self.subheading and not block.named else []
        text = "\n".join((*title, *(name_after_label(line) or line.unquoted for line in block.lines)))
        try:
            reading = read_text(text, self.answers)
        except Problem:
            reading = None
        if reading is None or reading.refused:
            self.warnings.append(note("scenario.unread_block", line=first.number + 1))
            for line in block.lines:
                self._note(line, self._secret(line))
            return
        low = normalized(first.words if block.named else self.subheading)
        hidden = self._is_unseen(first) or bool(MARKED_SECRET.search(low) or UNSEEN.search(low))
        for found in reading.found:
            self._actor(found, first, hidden=hidden)
        for line in block.lines:
            self._note(line, "cast")

    def _actor(self, found: Found, first: Line, *, hidden: bool) -> None:
        """What the block says in words is the GM's, since a sheet's description is not."""
        sheet, who = found.sheet, people.counted(found.sheet.name)
        count = who.count if who.counted and found.sheet.name[0].isdigit() else found.count
        name = who.name if count != found.count else sheet.name
        member = Member({"count": min(count, MAX_GROUP), "hidden": hidden}, line=first.number)
        if gap := gap_note(sheet):
            self.warnings += (gap, note("scenario.no_numbers", name=name))
            member.data["name"] = name
            member.secret.add(0, found.source)
        else:
            member.sheet = replace(sheet, name=name, description="")
            member.secret.add(0, sheet.description)
        if name == "?":
            self.warnings.append(note("scenario.nameless", line=first.number + 1))
        self.part.cast.append(member)
        self.doubts += ((name, doubt) for doubt in found.doubts)
