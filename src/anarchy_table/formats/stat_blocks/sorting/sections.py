"""Taking the lines under one heading into a draft, each as its shape or its user says."""

import re
from dataclasses import dataclass, field, replace

from ....rules.notes import Note, note
from ..draft import StatBlockDraft
from ..headings import AMP_HEADINGS
from ..items import items, rejoined, unwrapped
from ..layout.cells import is_column_row
from ..letters import is_quoted, normalized
from ..lines import Line
from ..titles import beyond_identity, who
from .account import Account
from .announced import announced
from .bodies import is_name, with_bodies
from .labels import is_carried, is_rated_amp, labelled
from .leftovers import has_game_figure, is_misfit, is_prose
from .outline import UNKNOWN
from .sentences import is_remark, is_small_talk
from .shapes import DESCRIBED, PROSE, is_amp, perhaps, section_of, shape
from .told import SECTIONS

SHORT_LINE = 8  # words: a longer line is prose, and a metatype in it may be someone else's
_LISTS = ("skills", "knowledge", "amps", "traits", "weapons", "armor", "gear", "contacts", "keywords", "cues")
_NO_TITLE = Line(0, "")
_QUOTED = 100  # characters of a text that a question repeats
_COUNTED = re.compile(r"\bx ?\d{1,2}\b")
_LABELLED = re.compile(r"[^\W\d][^:.,!?«“\"]{1,30}: [^«“\"]+")
_ONE_OF = {section: role for role, section in SECTIONS.items()} | {
    "advantages": "trait",
    "flaws": "flaw",
    "armor": "armor",
    "keywords": "keyword",
    "knowledge": "knowledge",
    **dict.fromkeys(AMP_HEADINGS, "amp"),
}


@dataclass
class Sections:
    draft: StatBlockDraft
    account: Account
    armored: bool  # the block gives its armour in so many words, so a jacket is only gear
    title: Line = _NO_TITLE  # the last heading whose words we do not know
    _above: str = ""  # the last section
    _left: list[Line] = field(default_factory=list)  # lines and items that have no place, for one question

    def take(self, section: str, lines: list[Line], head: bool = False) -> None:
        """`head` is for the lines above the figures, which may say who this is."""
        if section == UNKNOWN:
            section, lines = self._under_title(lines)
        self._above = section if lines else self._above
        runs: list[list[Line]] = [[]]
        for line in lines:
            own = line.number in self.account.roles and self.account.roles[line.number] != "continued"
            if own or (section not in PROSE and is_small_talk(line)):
                runs += [[line], []]
            else:
                runs[-1].append(line)
        self._free(section, runs[0], head)
        for (line,), below in zip(runs[1::2], runs[2::2], strict=True):
            if role := self.account.roles.get(line.number):
                below = self._told(SECTIONS.get(role, "description"), line, below)
            else:
                self._unread(line, line.text)
            self._free(section, below, head)

    def _under_title(self, lines: list[Line]) -> tuple[str, list[Line]]:
        """The section that an unknown heading opens, and its lines that are still to be taken."""
        title = self.title
        name, _, rest = title.text.partition(":")
        whole = [title, *lines[bool(rest) :]]
        told = [line for line in lines if line.number in self.account.roles]
        rows = _rows([line for line in lines if line.number not in self.account.roles], "")
        shapeless = [row for row in rows if not section_of(row, "")]
        if not shapeless:
            return "", lines
        if all(is_prose(row.text) and len(row.text.split()) > SHORT_LINE for row in rows):
            return "", whole
        choices = self._choices(*_LISTS, "description")
        choices |= {"above": note("ask.no_heading")} if self._above else {}
        answer = self.draft.ask("section", name, note("ask.section", name=name.strip()), choices)
        if answer:
            return (
                (self._above, whole)
                if answer == "above"
                else (answer, whole if answer == "description" else lines)
            )
        self.draft.asides.append(name)
        for row in rows:
            if own := section_of(row, ""):
                self._items(row, own, sure=False)
            else:
                self._unread(row, row.text)
        self._left = []  # they hang on this question already
        return "", told

    def _told(self, section: str, line: Line, below: list[Line]) -> list[Line]:
        """Take a line with those that it wraps onto, and return the others."""
        if section == "description":
            self._describe(line)
            return below
        first, *others = _rows([line, *below], section) or [line]
        self._items(first, section, sure=True)
        return [one for one in below if others and one.number >= others[0].number]

    def _free(self, section: str, lines: list[Line], head: bool) -> None:
        if section == "description":
            for line in lines:
                other = section_of(line, "") or "gear" * bool(_COUNTED.search(normalized(line.text)))
                if other and self._ask(line, other, section) == other:
                    self._items(line, other, sure=True)
                else:
                    self._describe(line)
            return
        # Above the figures, a word and a colon says who this is.
        for label, run in (
            [(None, lines)] if head else labelled(lines, section in (*DESCRIBED, "contacts", *PROSE))
        ):
            if label:
                self._labelled(label, run)
            else:
                self._listed(section, run, head)
        self._settle_left()

    def _labelled(self, label: Line, lines: list[Line]) -> None:
        choices = {"owned": note("ask.owned"), "text": note("ask.not_owned")}
        question = note("ask.has", name=label.text)
        owned = is_carried(label.text) or self.draft.ask("owned", label.text, question, choices) == "owned"
        self.account.note(label, "heading")
        if not owned:
            self.draft.asides.append(f"{label.text}: {', '.join(line.text for line in lines)}")
        for line in lines if not owned else ():
            self.account.note(line, "unread")
        for line in _rows(lines, "") if owned else ():
            for item in items(line, "amps"):
                row = replace(line, text=item, bullet=True)
                self._items(
                    row, section_of(row, "") or ("amps" if is_rated_amp(item) else "gear"), sure=False
                )

    def _listed(self, section: str, lines: list[Line], head: bool) -> None:
        for line in _rows(lines, section):
            if line.apart and not section:
                self._settle_left()
            # Under bulleted cues, a line with no bullet was added later, and may be anything.
            prose = section in PROSE and not lines[0].bullet
            if section == "cues" and lines[0].bullet and line.apart and not line.bullet:
                section = ""  # the list is over
            quoted = section == "cues" and is_quoted(lines[0].text)
            if (
                quoted
                and not line.bullet
                and _LABELLED.fullmatch(line.text)
                and not has_game_figure(line.text)
            ):
                self._unread(line, line.text)  # a page's footer, such as “Category: …”
                continue
            stray = shape(line.text, "keywords").section if prose and line.text[-1] not in ".!?…" else ""
            if is_column_row(line.text):
                self.account.note(line, "heading")
            elif stray in ("weapons", "amps"):
                self._items(line, stray, sure=False)
            elif own := section if prose or (line.bullet and section) else section_of(line, section):
                self._items(line, own, sure=False)
            elif perhaps(line.text) or has_game_figure(line.text) or not (head or _is_text(line)):
                self._left.append(line)
            elif head and len(line.text.split()) <= SHORT_LINE:
                left = beyond_identity(line.text)
                if not left or who(line.text):
                    self.account.note(line, "identity")
                self._unread(line, left)
            else:
                self._unread(line, line.text)

    def _items(self, line: Line, section: str, sure: bool) -> None:
        self.account.note(line, "heading")
        for item in items(line, section):
            own, other = (section, "") if sure else shape(item, section)
            if not (sure or other) and is_misfit(item, own):
                self._left.append(replace(line, text=item, bullet=True))
                continue
            if other:
                own = self._ask(replace(line, text=item), other, section) or section
            elif own == "armor" != section and (self.armored or "armor" in self.draft.data):
                own = section
            with self.account.watching(self.draft, line, own):
                self.draft.take(own, item)

    def _settle_left(self) -> None:
        """One question for the lines that found no place. Until it is answered, they are only text."""
        lines, self._left = self._left, []
        text = " / ".join(map(self.account.as_typed, lines))
        answer = "each" if len(lines) == 1 else None
        if len(lines) > 1:
            choices = self._choices(*_LISTS, "description") | {"each": note("ask.each_line")}
            answer = self.draft.ask("lines", text, note("ask.lines", text=_short(text)), choices)
        for line in lines:
            own = answer
            if answer == "each":
                own = self._ask(line, *(perhaps(line.text) or _LISTS), "description")
            if own in (None, "description"):
                self._unread(line, self.account.as_typed(line))
            elif own:
                told = announced(line.text)
                for row in [replace(line, text=one, bullet=True) for one in told.rows] if told else [line]:
                    self._items(row, own, sure=True)

    def _choices(self, *sections: str) -> dict[str, Note]:
        return {section: note(f"preview.became.{_ONE_OF[section]}") for section in sections}

    def _ask(self, line: Line, *sections: str) -> str | None:
        text = self.account.as_typed(line)
        question = note("preview.what_is", text=_short(text))
        return self.draft.ask("what", text, question, self._choices(*sections))

    def _describe(self, line: Line) -> None:
        text = ("\n\n" if line.apart else "\n") + "- " * line.bullet + line.text
        self.draft.data["description"] = f"{self.draft.data.get('description', '')}{text}".strip()
        self.account.note(line, "description")

    def _unread(self, line: Line, text: str) -> None:
        self.draft.add_unread(text)
        if any(map(str.isalnum, text)):
            self.account.note(line, "unread")


def _is_text(line: Line) -> bool:
    return (is_prose(line.text) or is_remark(line)) and not announced(line.text)


def _short(text: str) -> str:
    return text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…"


def _rows(lines: list[Line], section: str) -> list[Line]:
    if section in DESCRIBED:
        lines = with_bodies(rejoined(lines), is_name)
    elif not section:
        lines = with_bodies(lines, lambda text: is_name(text) and is_amp(text))
    return unwrapped(lines, section)
