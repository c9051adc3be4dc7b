"""Stat blocks in plain text, as they come out of a PDF, a chat or a note."""

import re
from dataclasses import replace
from typing import Any

from ...rules.errors import Invalid, Limit
from ...rules.sheet import MATRIX_KINDS
from ...rules.skills import ATTRIBUTES
from ..bundled import catalogue
from ..sheets.doubts import NOTHING_SAID, Said
from ..sheets.found import Found, Reading, gather
from .amps import only_details
from .draft import StatBlockDraft
from .editions import tell_other_game
from .finishing import finish
from .headings import FIELDS
from .items import items, unwrapped
from .letters import groups, normalized, unquoted
from .lines import Line, read_lines, source_lines
from .names import ADVERSARY, LEVEL
from .pieces import Piece, sort_lines
from .row_parts import name_and_rest
from .skills import looks_like_skills
from .titles import actors, beyond_identity, find_title, has_figures, split_title, what, who
from .weapons import damage_in, end_of_figures, like

MAX_CHARACTERS = 100_000
MAX_LINE = 5000  # the characters in a line, and the lines in a text
MAX_ACTORS = 100
SHORT_LINE = 8  # words: a longer line is prose, and a metatype in it may be someone else's
_COUNTED = re.compile(r"\bx ?\d{1,2}\b")
_COPIES = re.compile(r"(?<!\w)[x×] ?([1-9][0-9]?)\b")
_PROSE = ("description", "cues", "dispositions")


def read_text(text: str, said: Said = NOTHING_SAID) -> Reading:
    typed = source_lines(text)
    if len(text) > MAX_CHARACTERS or len(typed) > MAX_LINE or max(map(len, typed)) > MAX_LINE:
        raise Limit("typed.too_long", high=MAX_CHARACTERS, line=MAX_LINE)
    pieces = sort_lines(read_lines(text))
    if not has_figures(pieces):
        raise Invalid("typed.no_sheet")
    if len(blocks := actors(pieces)) > MAX_ACTORS:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS)
    starts = [0, *(block[0].line.number for block in blocks[1:]), len(typed)]
    readers = [
        _Block(block, "\n".join(typed[start : max(end, start + 1)]).strip(), said)
        for block, start, end in zip(blocks, starts, starts[1:], strict=False)
    ]
    return gather((block.name, block.read) for block in readers)


class _Block:
    """One actor's pieces."""

    def __init__(self, pieces: list[Piece], source: str, said: Said) -> None:
        self.pieces, self.source = pieces, source
        self.first_figures = next(place for place, piece in enumerate(pieces) if piece.figures.labels)
        self.title = find_title(pieces[: self.first_figures], first=True)
        if self.title is None:
            self.title = next((place for place, piece in enumerate(pieces) if piece.heading == "name"), None)
        title = pieces[self.title] if self.title is not None else None
        self.name, self.subtitle = split_title(title.line.text) if title and title.line.text else ("", "")
        if title and title.heading and not who(self.subtitle):
            self.name, self.subtitle = unquoted(title.line.text), ""
        self.draft = StatBlockDraft(said, self.name)

    def read(self) -> Found:
        draft = self.draft
        draft.data["name"] = self.name or "?"
        if not self.name:
            draft.warn("typed.nameless")
        for piece in self.pieces:
            draft.take_figures(piece.figures)
        self._identify()
        tell_other_game(self.source, draft.ask)
        section, lines, inline = "", list[Line](), False
        for place, piece in enumerate(self.pieces):
            if piece.kind == "page":
                draft.warn("typed.page_number", text=piece.line.text)
            elif piece.kind == "text" and place != self.title:
                apart = inline and piece.line.apart and not piece.line.bullet and section != "description"
                if apart and len(unwrapped([lines[-1], piece.line], section)) > 1:
                    self._section(section, lines)
                    section, lines, inline = "", [], False
                lines.append(piece.line)
            else:
                self._section(section, lines, head=place <= self.first_figures)
                section, lines, inline = self._open(piece, place)
        self._section(section, lines)
        copies = _COPIES.search(self.subtitle)
        return replace(finish(draft, self.source), count=int(copies[1]) if copies else 1)

    def _open(self, piece: Piece, place: int) -> tuple[str, list[Line], bool]:
        """The section that starts here, its first line, and whether that line follows the heading."""
        if piece.kind != "heading" or place == self.title or piece.heading in (*FIELDS, "aside"):
            return "", [], False
        return piece.heading, [piece.line] * bool(piece.line.text), bool(piece.line.text)

    def _identify(self) -> None:
        """Labelled fields come first, then the title, then what the figures imply."""
        data, head = self.draft.data, self.pieces[: self.first_figures]
        for place, piece in enumerate(self.pieces):
            if piece.heading in (*FIELDS, "aside") and place != self.title:
                self._field(piece)
        short = [p.line.text for p in head if p.kind == "text" and len(p.line.text.split()) <= SHORT_LINE]
        keywords = [piece.line.text for piece in self.pieces if piece.heading == "keywords"]
        below = [text for text in short if not text.startswith(self.name or "\0")]
        for text in (self.subtitle, *below, *keywords, self.name):
            for field, value in who(text).items():
                data.setdefault(field, value)
        said = next(filter(None, map(what, (self.subtitle, self.name, *below))), {})
        kind = data.get("kind") or self._implied_kind(said)
        for field, value in (said if said.get("kind") == kind else {"kind": kind}).items():
            data.setdefault(field, value)
        self.draft.add_unread(beyond_identity(_COPIES.sub("", self.subtitle)))

    def _implied_kind(self, said: dict[str, Any]) -> str:
        data = self.draft.data
        attributes = {label for piece in self.pieces for label in piece.figures.labels} & {*ATTRIBUTES}
        attributes |= data.get("attributes", {}).keys()
        if not attributes:
            return "vehicle"
        bodiless = not attributes & {"strength", "agility", "willpower", "charisma"}
        if bodiless and said.get("kind") in MATRIX_KINDS:
            return str(said["kind"])
        if bodiless and "firewall" in data:
            return "ic"
        first_word = what(self.name.split(" ")[0]).get("kind") == "spirit" and " " in self.name
        spirit = said.get("kind") == "spirit" and ("type" in said or first_word or what(self.subtitle))
        return "spirit" if spirit else "character"

    def _field(self, piece: Piece) -> None:
        text = piece.line.text
        named = {"level": LEVEL.find(text), "adversary": ADVERSARY.find(text)}.get(piece.heading)
        found = {piece.heading: named} if named else {}
        if piece.heading in ("metatype", "talent", "kind"):
            found = who(text) | what(text)
        for field, value in found.items():
            self.draft.data.setdefault(field, value)
        if not found or (not named and beyond_identity(text)):
            self.draft.add_unread(piece.typed)

    def _section(self, section: str, lines: list[Line], head: bool = False) -> None:
        if section == "description":
            text = "".join(
                ("\n\n" if line.apart else "\n") + "- " * line.bullet + line.text for line in lines
            )
            self.draft.data["description"] = f"{self.draft.data.get('description', '')}{text}".strip()
            for line in lines:
                if _section_of(line, "") or _COUNTED.search(normalized(line.text)):
                    self.draft.warn("typed.in_description", text=line.text[:100])
            return
        for line in unwrapped(lines, section):
            # Under bulleted cues, a line with no bullet was added later, and may be anything.
            prose = section in _PROSE and not lines[0].bullet
            own = section if prose or (line.bullet and section) else _section_of(line, section)
            if not own:
                said = head and len(line.text.split()) <= SHORT_LINE
                self.draft.add_unread(beyond_identity(line.text) if said else line.text)
            for item in items(line, own) if own else ():
                self.draft.take(own, item)


def _section_of(line: Line, section: str) -> str:
    """People leave headings out, so a line of skills or weapons is recognised by its shape."""
    if section not in ("skills", "specializations", "knowledge") and looks_like_skills(line.text):
        return "skills"
    if section in ("weapons", "spell", "complex_form", "contacts") or not damage_in(line.text):
        rows = items(replace(line, bullet=False), "amps") if not section else []
        return "amps" if rows and all(map(_is_amp, rows)) else section
    rows = items(replace(line, bullet=False), "weapons")
    if any(map(_is_amp, rows)):
        return section or "amps"
    armed = [(row, damage) for row in rows if (damage := damage_in(row))]
    plainly = any(like(row[: d.start()]) or end_of_figures(row, d) > d.end() for row, d in armed)
    short = all(len(normalized(row[: damage.start()]).split()) <= 6 for row, damage in armed)
    return "weapons" if armed and short and (plainly or section in ("", "skills")) else section


def _is_amp(row: str) -> bool:
    kinds = (piece for start, end in groups(row)[:1] for piece in row[start + 1 : end - 1].split(","))
    named = any(only_details(piece) and not any(map(str.isdigit, piece)) and piece.strip() for piece in kinds)
    return named or catalogue.find("amps", name_and_rest(row)[0]) is not None
