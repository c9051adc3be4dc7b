"""A whole table in one file, history included and keys left out.

It is JSON Lines, so that a long campaign never has to fit in memory: a header, each record, each entry in
order, the GM's notes and templates, and a last line that proves the file is whole.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from ..rules.errors import Invalid
from ..table.model.entries import Entry
from ..table.model.records import SHEET
from ..table.model.state import Change, State
from ..table.views.card_text import card_lines
from ..text import LANGUAGES
from . import stored
from .documents import parse_json
from .sheets import read_sheet, write_sheet

SIGNATURE = "anarchy-table"


@dataclass(frozen=True)
class Header:
    name: str
    lang: str


@dataclass(frozen=True)
class Extra:
    """Something of the GM's that lives outside the log: a note or a template."""

    kind: str
    id: str
    data: Any


def write(header: Header, state: State, entries: Iterable[Entry], extras: Iterable[Extra]) -> Iterator[str]:
    def rows() -> Iterator[dict[str, Any]]:
        yield {"file": SIGNATURE, "format": stored.FORMAT, "name": header.name, "lang": header.lang}
        for change in state.changes_since(State()):
            yield {
                "record": change.kind,
                "id": change.id,
                "data": stored.dump_record(change.kind, change.after),
            }
        for entry in entries:
            yield {"entry": stored.dump_entry(entry), "changes": stored.dump_changes(entry.changes)}
        for extra in extras:
            yield {"extra": extra.kind, "id": extra.id, "data": extra.data}

    count = 0
    for row in rows():
        count += 1
        yield stored.compact(row) + "\n"
    yield stored.compact({"end": count}) + "\n"


def read(lines: Iterable[bytes]) -> Iterator[Header | Change | Entry | Extra]:
    """The header comes first. Nothing may be kept unless the iteration ends without an error."""
    count = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = parse_json(line)
            if count and row.get("end") == count:
                return
            item = _item(row) if count else _header(row)
        except stored.Newer:
            raise
        except (ValueError, LookupError, TypeError, AttributeError):
            raise Invalid("error.damaged_export" if count else "error.not_an_export", line=number) from None
        count += 1
        yield item
    raise Invalid("error.cut_export" if count else "error.empty_file")


def _header(row: Any) -> Header:
    if row["file"] != SIGNATURE or row["lang"] not in LANGUAGES:
        raise ValueError
    if row["format"] > stored.FORMAT:
        raise stored.Newer("error.newer_export", found=int(row["format"]), known=stored.FORMAT)
    return Header(str(row["name"]), row["lang"])


def _item(row: Any) -> Change | Entry | Extra:
    if "record" in row:
        record = stored.load_record(row["record"], row["data"])
        if row["record"] == SHEET.name:
            read_sheet(write_sheet(record))
        return Change(row["record"], str(row["id"]), None, record)
    if "extra" in row:
        data = write_sheet(read_sheet(row["data"])) if row["extra"] == "template" else str(row["data"])
        return Extra(str(row["extra"]), str(row["id"]), data)
    entry = replace(stored.load_entry(row["entry"]), changes=stored.load_changes(row["changes"]))
    # A card that cannot be worded would break every page that shows it.
    for card in (*entry.cards, *entry.public):
        card_lines(LANGUAGES[0], card)
    return entry
