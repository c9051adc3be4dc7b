"""What the builder draws round its typed lines: each row's own, and the one that adds a row."""

from dataclasses import dataclass

from ...formats.bundled import catalogue
from ...formats.stat_blocks.wording import row_in_words
from . import drafts, typed_lines
from .typed_lines import Reading, one_line

MAX_MATCHES = 6


@dataclass(frozen=True, slots=True)
class RowLine:
    line: str
    was: str  # the line that the row's fields agree with
    reading: Reading
    answers: dict[str, str]  # those that its fields agree with


@dataclass(frozen=True, slots=True)
class NewLine:
    line: str
    reading: Reading
    matches: list[catalogue.Entry]
    more: int  # matches that are not shown


def of_row(lang: str, name: catalogue.Rows, row: drafts.BuilderDraft) -> RowLine:
    """Its user's own words stay for as long as they say what the fields do."""
    line, was = one_line(row.get("line")), one_line(row.get("line_was"))
    held = typed_lines.as_row(name, drafts.row_mapping(row))
    answers = typed_lines.answers_in(row.get("answers"))
    if line and (line != was or (held and typed_lines.value(name, line, answers) == held)):
        reading = typed_lines.read(lang, name, line, answers)
        return RowLine(line, was, reading, {one.id: one.answer for one in reading.doubts if one.answer})
    line = one_line(row_in_words(lang, held) if held else row.get("name"))
    return RowLine(line, line, Reading(None), {})  # these words are already what was understood


def new(lang: str, name: catalogue.Rows, draft: drafts.BuilderDraft) -> NewLine:
    line = draft["typed"][name]
    matches = typed_lines.search(lang, name, line) if line else []
    reading = typed_lines.read(lang, name, line, draft["answers"][name])
    if matches and typed_lines.is_only_a_name(reading, line):
        reading = Reading(reading.value, doubts=reading.doubts)
    return NewLine(line, reading, matches[:MAX_MATCHES], len(matches[MAX_MATCHES:]))
