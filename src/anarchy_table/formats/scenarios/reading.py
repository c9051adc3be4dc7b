"""Going down a GM's notes, and giving each line to a part of the contract."""

import re
from collections.abc import Collection
from dataclasses import replace

from ...rules.errors import Limit
from ...table.engine.fields import MAX_NAME
from ...table.model.contracts import MAX_CAST, MAX_LISTED
from ..contracts.shapes import MAX_ID
from ..stat_blocks.letters import normalized
from ..stat_blocks.titles import split_title
from . import aliases, people, props, signs
from .briefing import Briefing
from .drafts import Member, Part, Written
from .finishing import Finisher
from .found import NOTHING_SAID, Became, ReadLine, Said, Scenario
from .headings import Heading, find_headings, scene_name, stands_out
from .lines import INDENT, Line, is_short, read_lines
from .marks import read_mark
from .naming import Naming
from .position import LISTS, Position
from .questions import Questions
from .quotations import Quoted
from .sight import hide_the_unseen
from .staging import Staging
from .stat_lines import find_blocks
from .words import (
    CONFIDING,
    SETTING,
    Section,
    is_secret,
    labelled,
    section_of,
)

_BETWEEN_CUES = re.compile(r'(?<=["”»])\s?[,;·/]?\s(?=["“«])')
# A whole sentence in brackets is not said with the others.
_WHISPERED = re.compile(r"(?:^|(?<=[.!?…»”]) )[*_]?\([A-ZÀ-Ý][^()]{1,500}[.!?]\)[*_]?")
_NAME_END = re.compile(r"\s?[(\[]|(?<=\w{4})[.!?]\s|(?<=[^\d\s])\s?(?: [–—-]|->|=>|→|//) | #(?=[^\W\d])")
_SAYS_SOMETHING = re.compile(r":|\b(?:est|sont|etait|va|ont|is|are|was|has|will)\b")


def read_scenario(
    text: str,
    lang: str,
    said: Said = NOTHING_SAID,
    *,
    name: str = "",
    templates: Collection[str] = (),
    known: Collection[str] = (),
) -> Scenario:
    """`name` titles notes that have no title. `templates` are those that an export may name, beside ours.

    `known` are the names of those at the table, which a list may give without a capital.
    """
    reader = _Reader(read_lines(text), said, known)
    reader.read()
    unclear = Naming(reader.at, lang, said.answers).settle()
    finisher = Finisher(lang, said, reader.at.root, reader.at.scenes, templates)
    contract = finisher.contract(name)
    lines = tuple(
        ReadLine(
            line.number,
            line.typed,
            became,
            None if scene is None else finisher.places[scene],
            reader.roles.get(line.number),
            (*reader.at.gave.get(line.number, ()), *finisher.gave.get(line.number, ())),
        )
        for line in reader.at.lines
        if not line.blank
        for became, scene in [reader.at.became[line.number]]
    )
    doubts = (*(("", one) for one in unclear), *reader.staging.doubts, *finisher.casting.doubts.values())
    warnings = (*reader.staging.warnings, *finisher.warnings)
    return Scenario(contract, lines, tuple(finisher.offers), doubts, warnings, reader.at.questions.asked)


class _Reader:
    def __init__(self, lines: list[Line], said: Said, known: Collection[str]) -> None:
        self.roles = {n: role for n, role in said.lines.items() if 0 <= n < len(lines) and not lines[n].blank}
        self.at = Position(lines, Questions(said.accepted))
        self.briefing, self.staging = Briefing(self.at), Staging(self.at, said, known)
        self.handout: Written | None = None

    def read(self) -> None:
        for line in self.at.lines:
            if line.front and not line.blank and not line.layout and line.number not in self.roles:
                self.at.note(line, self._front(line))
        blocks = find_blocks(self.at.lines, self.roles)
        in_blocks = {line.number for block in blocks.values() for line in block.lines}
        scenes = {n: role for n, role in self.roles.items() if role != "scene" or self.at.lines[n].words}
        if len(blocks) > MAX_CAST:
            raise Limit("scenario.crowd", high=MAX_CAST)
        self.staging.described = {
            people.singular(split_title(title)[0])
            for first in (one.lines[0] for one in blocks.values())
            for title in (first.words, aliases.parted(first.words[:200], first.links)[0])
        }
        self.at.headings = headings = find_headings(
            self.at.lines, in_blocks, scenes, self.at.root.data.get("contract", ""), self.at.questions
        )
        self.at.last_scene = max((n for n, one in headings.items() if one.kind == "scene"), default=0)
        for line in self.at.lines:
            if line.number in blocks:
                self.staging.stat_block(blocks[line.number])
            elif line.number in headings:
                self.at.note(line, self._heading(line, headings[line.number]))
            elif line.number not in self.at.became and (line.verbatim or not line.blank):
                self.at.note(line, self._line(line))
        remarks: dict[int | None, list[Line]] = {}
        for line in self.at.lines:
            became, scene = self.at.became.get(line.number, ("layout", None))
            if became == "secret" and not line.verbatim:
                remarks.setdefault(scene, []).append(line)
        for scene, part in ((None, self.at.root), *enumerate(self.at.scenes)):
            hide_the_unseen(part, remarks.get(scene, []))

    def _front(self, line: Line) -> Became:
        key, _, value = line.text.partition(":")
        value, section = value.strip().strip("\"'"), section_of(key)
        if (section == "title" or key in ("name", "nom")) and 0 < len(value) <= MAX_NAME:
            if self.at.root.data.setdefault("contract", value) == value:
                return "title"
        elif key == "id" and 0 < len(value) <= MAX_ID and value.isprintable():
            self.at.root.data["id"] = value
            return "layout"
        elif section in ("reward", "karma"):
            return self.briefing.reward(line, value, section)
        return self.at.secret(line)

    def _heading(self, line: Line, heading: Heading) -> Became:
        if heading.kind != "scene" and not self.at.scenes:  # the headings above were refused
            heading = replace(heading, in_scene=False)
        self.at.heading, self.handout, self.at.subheading = heading, None, ""
        self.at.open(None)
        self.at.has_named = self.at.has_remarks = self.at.has_strayed = self.at.lead = False
        if heading.kind == "scene" or 0 < line.level <= self.at.block_level:
            self.at.block_level = 0
        inside = heading.kind == "section" and heading.in_scene and not heading.section
        self.at.quotations.announce(None if line.mark else heading.section, line.words if inside else "")
        kind, data = read_mark(line) or ("", {})
        if heading.kind == "title":
            label = labelled(line.words)
            words = label[1] if label and label[0] == "title" and label[1] else line.words.strip("= ")
            if kind != "contract" and "contract" in self.at.root.data:
                same = normalized(words) == normalized(self.at.root.data["contract"])
                return "title" if same else self.at.secret(line)
            plain = not (line.level or label or line.mark or stands_out(line))
            if (
                plain
                and _SAYS_SOMETHING.search(normalized(words))
                and not self.at.questions.allows("told", words)
            ):
                return self.at.secret(line)
            self.at.root.data |= data if kind == "contract" else {"contract": self._name(line, words)}
            return "title"
        if heading.kind == "scene":
            self.at.scenes.append(part := Part(line=line.number))
            self.at.part = part
            part.data = data if kind == "scene" else {"name": self._name(line, scene_name(line.words))}
            return "scene"
        self.at.part = self.at.scenes[-1] if heading.in_scene else self.at.root
        if kind == "handout" and heading.in_scene and line.number not in self.roles:
            self.handout = Written(data)
            self.at.part.handouts.append(self.handout)
            return "part"
        if not section_of(line.words):
            self.at.subheading = line.words
        elif heading.section not in ("secret", "notes", "title") and not heading.closed:
            return "layout"
        return self.at.secret(line)

    def _name(self, line: Line, words: str) -> str:
        """Players read it, so a remark in brackets or after a dash stays with the GM."""
        end = _NAME_END.search(words, 1)
        name = words[: end.start() if end else MAX_NAME][: MAX_NAME - 20].strip()
        if name != words or line.mark:
            self.at.part.secret.add(line.number, line.typed.lstrip("# ") if line.mark else line.words)
        return name or "?"

    def _line(self, line: Line) -> Became:
        role = self.roles.get(line.number)
        if line.layout:
            return "layout"
        if role == "aloud" and line.text.strip():
            self.at.part.text.add(line.number, line.body or line.unquoted.strip())
            return "aloud"
        if role == "secret" and (became := self._hidden_objective(line)):
            return became
        if role:
            return self.at.secret(line)
        if line.verbatim:
            return self._verbatim(line)
        if line.mark:
            return self._marked(line)
        if not line.text:
            return "secret"
        if self.at.label and not self.at.is_listed(line):
            self.at.open(None)
            self.at.list_is_over = True
        closed = self.at.heading.closed or self.at.label == "secret"
        to_read = self.at.quotations.to_read(line, more=bool(self.at.part.text))
        section = self.at.label or self.at.heading.section
        label = None if line.quoted else labelled(line.words)
        if to_read and not closed:
            announced = self.at.quotations.was_labelled(line)
            if announced or (
                self.at.is_in_place() and section not in ("notes", "cast", "cues", "objectives")
            ):
                return self._quoted(line, to_read, announced=announced)
        if not line.quoted and not self.at.is_goal(line) and (became := self.staging.about_someone(line)):
            return became
        if label and self.at.is_goal(line):
            label = label if "objectives" in label[0] else None
        if label and not label[1]:
            self.at.open("secret" if closed else label[0])
            return self.at.secret(line) if self.at.label in ("secret", "notes", "title") else "layout"
        if label and label[0] == "cast":
            return self.staging.cast(line, label[1])
        if closed or line.quoted or (is_secret(line.words) and not self.at.is_goal(line) and not label):
            return (
                self.at.secret(line)
                if section != "cast" or line.quoted
                else self.staging.cast(line, line.words)
            )
        if label:
            return self._entry(line, *label)
        if section in LISTS and section and self.at.is_item(line):
            return self._entry(line, section, line.words, listed=True)
        return self._prose(line)

    def _hidden_objective(self, line: Line) -> Became | None:
        """An objective that the GM makes secret is still one."""
        kind, data = read_mark(line) or ("", {})
        if kind == "objective":
            self.at.root.append("objectives", data | {"hidden": True})
            return "objective"
        closed = self.at.heading.closed or self.at.label == "secret"
        if closed or line.mark or line.verbatim or line.quoted or not line.words:
            return None
        label = labelled(line.words)
        if label and "objectives" in label[0]:
            return self.briefing.objective(line, label[1], hidden=True) if label[1] else None
        listed = "objectives" in (self.at.label or self.at.heading.section or "")
        if not listed or (label and not line.bullet) or (self.at.label and not self.at.is_listed(line)):
            return None
        return self.briefing.objective(line, line.words, hidden=True) if self.at.is_item(line) else None

    def _quoted(self, line: Line, quoted: Quoted, *, announced: bool) -> Became:
        text, sure = (_WHISPERED.sub("", one) for one in (quoted.text, quoted.sure))
        signed = (announced or quoted.signed) and not self._is_elsewhere()
        sure = signs.plainly_said(sure) if signed or self.at.is_the_opening() else ""
        if sure != text and not self.at.questions.allows("told", quoted.passage):
            text = sure
        if (
            text.strip()
            and self.at.part is self.at.root
            and (announced or self.at.heading.section == "pitch")
        ):
            self.briefing.pick_up_pitched_pay(line, text)
        if text == quoted.text:
            return self._aloud(line, text) if text or self.at.part.text or self.handout else "layout"
        if not text.strip():
            self.briefing.pick_up_pay(line)
            return self.at.secret(line)
        if (became := self._aloud(line, text)) != "secret":
            self.at.part.keep(line)
        return became

    def _is_elsewhere(self) -> bool:
        """Away from the offer or from a scene's opening, even a text to read has no clear moment."""
        at = self.at
        if at.part is at.root:
            return at.heading.foreign or not at.is_the_offer()
        titled = at.quotations.is_under_a_title and not SETTING.fullmatch(normalized(at.subheading))
        return at.heading.foreign or at.has_strayed or (titled and bool(at.subheading or at.part.text))

    def _aloud(self, line: Line, text: str) -> Became:
        if self.at.heading.section == "reward" and self.at.part is self.at.root:
            if CONFIDING.search(normalized(text)) and not line.verbatim:
                return self.at.secret(line)
            self.at.root.reward.add(line.number, text)
            return "reward"
        if text or line.quoted:
            (self.handout or self.at.part).text.add(line.number, text)
        return "aloud" if text else "layout"

    def _verbatim(self, line: Line) -> Became:
        if line.verbatim == "member" and self.at.part.cast and self.at.part.cast[-1].marked:
            self.at.part.cast[-1].secret.add(line.number, line.typed.removeprefix(INDENT))
            return "cast"
        if line.verbatim == "text" and line.typed.startswith(">") and not self.at.heading.closed:
            return self._aloud(replace(line, quoted=True), line.typed[1:].removeprefix(" "))
        self.at.part.secret.add(line.number, line.typed)
        return "secret"

    def _marked(self, line: Line) -> Became:
        kind, data = read_mark(line) or ("", {})
        if kind in ("cast", "called"):
            self.at.part.cast.append(Member(data, line=line.number, marked=True, called=kind == "called"))
            return "cast"
        if kind == "objective":
            self.at.root.append("objectives", data)
            return "objective"
        if kind in ("cue", "keyword"):
            (self.at.part if kind == "cue" else self.at.root).append(f"{kind}s", data["text"])
            return "cue" if kind == "cue" else "keyword"
        if kind in ("place", "host", "counter") and self.at.part is not self.at.root:
            self.at.part.append(f"{kind}s", data)
            return "part"
        self.at.part.secret.add(line.number, line.typed)
        return "secret"

    def _entry(self, line: Line, section: Section, words: str, *, listed: bool = False) -> Became:
        """What follows a label, or an item of a list."""
        at_the_end = line.number > self.at.last_scene and not line.bullet
        if "objectives" in section:
            hidden = (
                section != "objectives" or self.at.part is not self.at.root or self.at.is_someones(section)
            )
            return self.briefing.objective(line, words, hidden=hidden)
        if section in ("cues", "keywords") and self.at.is_someones(section):
            return self.at.secret(line)
        if (
            section in ("reward", "karma")
            and self.at.heading.section == "cast"
            and self.at.heading.kind == "section"
            and self.at.subheading
        ):
            return self.at.secret(line)
        if section in ("reward", "karma") and (self.at.part is self.at.root or at_the_end):
            return self.briefing.reward(line, words, section)
        if section == "cast" and (line.bullet or not listed or is_short(words)):
            return self.staging.cast(line, words)
        if section == "title" and self.at.part is self.at.root and "contract" not in self.at.root.data:
            self.at.root.data["contract"] = self._name(line, words)
            return "title"
        if section == "cues" or (section == "keywords" and self.at.part is self.at.root):
            cues = [line.body] if listed else _BETWEEN_CUES.split(words)
            found = re.split(r"\s?[,;·]\s", words) if section == "keywords" else cues
            room = MAX_LISTED - len(self.at.part.data.get(section, ()))
            if len(found) <= room and len(words) < 1000 and (line.bullet or not listed or is_short(words)):
                late = self.at.has_remarks and self.at.heading.kind == "scene"
                doubtful = (
                    late or self.at.heading.foreign or self.at.lead or signs.plainly_said(words) != words
                )
                if doubtful and not self.at.questions.allows("told", line.words):
                    return self.at.secret(line)
                self.at.part.data.setdefault(section, []).extend(found)
                return "cue" if section == "cues" else "keyword"
        if section == "places" and listed and line.bullet and (place := props.place(words)):
            self.staging.offer_places(line, [place])
            return self.at.secret(line)
        return self.at.secret(line) if section == "secret" else self._prose(line)

    def _prose(self, line: Line) -> Became:
        self.briefing.pick_up_pay(line)
        return self.at.secret(line) if self.at.part is self.at.root else self.staging.in_prose(line)
