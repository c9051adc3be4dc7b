"""Stat blocks in plain text, as they come out of a PDF, a chat or a note."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from ...rules.errors import Invalid, Limit
from ...rules.notes import note
from ...rules.sheet import MATRIX_KINDS
from ...rules.skills import ATTRIBUTES
from ..sheets.doubts import NOTHING_SAID, Doubts, Role, Said
from ..sheets.found import Found, Reading, gather
from .completing.audit import audited
from .completing.editions import tell_other_game
from .completing.finishing import finish
from .completing.owners import with_owners
from .draft import StatBlockDraft
from .headings import FIELDS
from .items import unwrapped
from .layout.cells import phrased
from .layout.decoration import undecorated
from .layout.forms import unfolded
from .layout.pieces import Piece
from .letters import unquoted
from .lines import Line, read_lines, source_lines
from .names import ADVERSARY, LEVEL
from .skills import looks_like_skills
from .sorting.account import Account
from .sorting.bodies import is_name
from .sorting.outline import UNKNOWN, with_unknown_headings
from .sorting.sections import SHORT_LINE, Sections
from .sorting.sentences import is_remark
from .sorting.shapes import DESCRIBED, PROSE
from .sorting.side_by_side import stacked
from .sorting.told import sorted_as_told
from .sorting.unlabelled import fill_blanks
from .titles import actors, beyond_identity, has_figures, likely_titles, split_title, what, who
from .verbatim import read_around_verbatim

MAX_CHARACTERS = 100_000
MAX_LINE = 5000  # the characters in a line, and the lines in a text
MAX_ACTORS = 100
_COPIES = re.compile(r"(?<!\w)[x×] ?([1-9][0-9]?)\b")


def read_text(text: str, said: Said = NOTHING_SAID) -> Reading:
    if len(text) > MAX_CHARACTERS:
        raise Limit("typed.too_long", high=MAX_CHARACTERS, line=MAX_LINE)
    return read_around_verbatim(text, partial(_read, said=said))


def _read(text: str, said: Said) -> Reading:
    typed = source_lines(text)
    if len(typed) > MAX_LINE or max(map(len, typed)) > MAX_LINE:
        raise Limit("typed.too_long", high=MAX_CHARACTERS, line=MAX_LINE)
    typed = stacked(source_lines(unfolded("\n".join(typed))))
    account = Account(typed, said)
    pieces = sorted_as_told(read_lines("\n".join(phrased(undecorated(typed)))), account.roles, typed)
    if not (has_figures(pieces) or (said.in_preview and any(map(str.isalpha, text)))):
        raise Invalid("typed.no_sheet")
    named = {number for number, role in account.roles.items() if role == "actor"}
    if len(blocks := actors(pieces, named, account.roles.keys())) > MAX_ACTORS:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS)
    starts = [0, *(block[0].line.number for block in blocks[1:]), len(typed)]
    readers = [
        _Block(block, typed, range(start, max(end, start + 1)), account, said)
        for block, start, end in zip(blocks, starts, starts[1:], strict=False)
    ]
    names = [block.name or "?" for block in readers]
    return with_owners(gather((block.name, partial(block.read, names)) for block in readers), said)


def _is_one_trait(piece: Piece) -> bool:
    singular = not piece.typed.partition(":")[0].strip().lower().endswith("s")
    return piece.heading in ("flaws", "advantages") and singular and bool(piece.line.text)


class _Block:
    """One actor's pieces."""

    def __init__(
        self, pieces: list[Piece], typed: list[str], span: range, account: Account, said: Said
    ) -> None:
        self.pieces, self.span, self.account, self.said = pieces, span, account, said
        self.source = "\n".join(typed[span.start : span.stop]).strip()
        self.first_figures = next((place for place, piece in enumerate(pieces) if piece.figures.labels), 0)
        if not has_figures(pieces):
            self.first_figures = 1  # where they would be, below the name
        told = (place for place, piece in enumerate(pieces) if self._role(piece) == "actor")
        self.title = next(told, None)
        self.naming = Doubts(said)
        if self.title is None:
            self.title = self._asked_title(likely_titles(pieces[: self.first_figures], typed, account.roles))
        if self.title is None:
            self.title = next((place for place, piece in enumerate(pieces) if piece.heading == "name"), None)
        title = pieces[self.title] if self.title is not None else None
        self.name, self.subtitle = split_title(title.line.text) if title and title.line.text else ("", "")
        if title and title.heading and not who(self.subtitle):
            self.name, self.subtitle = unquoted(title.line.text), ""
        above = {piece.heading for piece in pieces[: self.first_figures]}
        figures_last = above - {"", *FIELDS, "aside", "keywords", "description"}
        start = max(0 if figures_last else self.first_figures, self.title or 0)
        self.pieces = with_unknown_headings(pieces, typed, start, {*account.roles})
        self.draft = StatBlockDraft(said, self.name)

    def _asked_title(self, places: list[int]) -> int | None:
        if len(places) < 2:
            return next(iter(places), None)
        names = [split_title(self.pieces[place].line.text)[0] for place in places]
        choices = {str(n): note("ask.named", name=name) for n, name in enumerate(names)}
        return places[int(self.naming.ask("name", " / ".join(names), note("ask.name"), choices) or 0)]

    def read(self, names: list[str]) -> Found:
        draft = self.draft
        draft.data["name"] = self.name or "?"
        if not has_figures(self.pieces):
            draft.data["attributes"] = {}
        if not self.name:
            draft.warn("typed.nameless")
        for piece in self.pieces:
            draft.take_figures(piece.figures)
        self._identify()
        tell_other_game(self.source, draft.ask)
        self._take_sections()
        copies = _COPIES.search(self.subtitle)
        lines = self.account.lines(self.span.start, self.span.stop)
        body = "\n".join(piece.line.text for place, piece in enumerate(self.pieces) if place != self.title)
        blanks, count = fill_blanks(draft.data, self.said, body, names), int(copies[1]) if copies else 1
        found = replace(finish(draft, self.source), count=count, lines=lines, blanks=blanks)
        found = audited(found, draft, self.said)
        return replace(found, doubts=(*self.naming.asked, *found.doubts))

    def _role(self, piece: Piece) -> Role | None:
        return self.account.roles.get(piece.line.number) if piece.kind == "text" else None

    def _take_sections(self) -> None:
        armored = "armor" in self.draft.printed.figures or any(one.heading == "armor" for one in self.pieces)
        sections = Sections(self.draft, self.account, armored)
        section, lines, inline = "", list[Line](), False
        among_traits = False  # “Flaw: …” there is one row, and no heading for those below it
        for place, piece in enumerate(self.pieces):
            if place == self.title:
                self.account.note(piece.line, "actor", self.name)
            if piece.kind == "page" and not (section in DESCRIBED and lines and self._is_level(place)):
                self.draft.warn("typed.page_number", text=piece.line.text)
                self.account.note(piece.line, "page")
            elif piece.kind in ("text", "page") and place != self.title:
                apart = inline and piece.line.apart and not piece.line.bullet and section != "description"
                apart = apart or (inline and section == "knowledge" and self._ends_knowledge(place))
                remark = inline and section not in (*DESCRIBED, *PROSE) and is_remark(piece.line)
                if remark or (
                    (apart or among_traits) and len(unwrapped([*lines[-1:], piece.line], section)) > 1
                ):
                    sections.take(section, lines)
                    section = "" if apart or remark else "traits"
                    lines, inline, among_traits = [], False, False
                lines.append(piece.line)
            else:
                sections.take(section, lines, head=place <= self.first_figures)
                among_traits = (among_traits or section == "traits") and _is_one_trait(piece)
                section, lines, inline = self._open(piece, place)
                if section == UNKNOWN:
                    sections.title = replace(piece.line, text=piece.typed)
                self.account.note(piece.line, "figures" if piece.kind == "figures" else "heading")
        sections.take(section, lines)

    def _ends_knowledge(self, place: int) -> bool:
        """One knowledge among the skills is no heading for the lines that follow it."""
        line, above = self.pieces[place].line, self.pieces[max(0, place - 2) : place]
        mid_line = len(above) == 2 and above[0].line.number == above[1].line.number
        return looks_like_skills(line.text) or (mid_line and not line.overflow)

    def _is_level(self, place: int) -> bool:
        """A digit alone between an amp's name and its text."""
        above, own, *below = self.pieces[place - 1 : place + 2]
        described = bool(below) and below[0].kind == "text" and not is_name(below[0].line.text)
        return own.line.text in tuple("123456") and described and is_name(above.line.text or "?")

    def _open(self, piece: Piece, place: int) -> tuple[str, list[Line], bool]:
        """The section that starts here, its first line, and whether that line follows the heading."""
        if piece.kind != "heading" or place == self.title or piece.heading in (*FIELDS, "aside"):
            return "", [], False
        # The Essence beside the amps' heading is none of its items.
        inline = bool(piece.line.text) and not piece.line.text.lower().startswith("essence")
        inline = inline or any(
            one.line.bullet and one.line.number == piece.line.number
            for one in self.pieces[place + 1 : place + 2]
        )
        return piece.heading, [piece.line] * bool(piece.line.text), inline

    def _identify(self) -> None:
        """Labelled fields come first, then the title, then what the figures imply."""
        data, head = self.draft.data, self.pieces[: self.first_figures]
        for place, piece in enumerate(self.pieces):
            if piece.heading in (*FIELDS, "aside") and place != self.title:
                self._field(piece)
        texts = [piece.line.text for piece in head if piece.kind == "text" and not self._role(piece)]
        short = [text for text in texts if len(text.split()) <= SHORT_LINE]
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
            return "vehicle" if has_figures(self.pieces) else str(said.get("kind", "character"))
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
        self.account.note(piece.line, "identity" if found else "unread")
