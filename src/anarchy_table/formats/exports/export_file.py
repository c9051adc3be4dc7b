"""A whole table in one file, history included and keys left out.

It is JSON Lines, so that a long campaign never has to fit in memory: a header, each record, each entry in
order, the GM's notes, templates and drafts, the pictures, and a last line that proves the file is whole.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from ...rules.dice import Die
from ...rules.errors import Invalid, Limit
from ...rules.ruleset import MAX_OWN_SPENDS, NUMBERS, Ruleset
from ...rules.skills import ROLL_TAGS
from ...table.model.entries import Entry
from ...table.model.pictures import PICTURE_ID
from ...table.model.records import SHEET, Action, Call, Request, Teamwork
from ...table.model.state import Change, State
from ...table.views.card_text import card_lines
from ...text import LANGUAGES, catalog
from .. import stored
from ..contracts.drafts import ContractDraft
from ..documents import parse_json
from ..migrations import versions
from ..pictures import Picture, checked
from ..sheets.sheet_file import read_sheet, write_sheet
from .old_exports import Row, migrated

SIGNATURE = "anarchy-table"
READ = "read"  # the kind of extra that lists the notebook items that one reader has read


@dataclass(frozen=True)
class Header:
    name: str
    lang: str


@dataclass(frozen=True)
class Extra:
    """What lives outside the log: a note, a template, a contract's draft, or what someone has read."""

    kind: str
    id: str
    data: Any


@dataclass(frozen=True)
class Enclosed:
    id: str
    picture: Picture


def write(
    header: Header,
    state: State,
    entries: Iterable[Entry],
    extras: Iterable[Extra],
    pictures: Iterable[tuple[str, Picture]] = (),
) -> Iterator[str]:
    def rows() -> Iterator[dict[str, Any]]:
        yield {"file": SIGNATURE, "format": versions.FORMAT, "name": header.name, "lang": header.lang}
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
        for id, picture in pictures:
            small = b"" if picture.small == picture.full else picture.small
            yield {
                "picture": id,
                "data": b64encode(picture.full).decode(),
                "small": b64encode(small).decode(),
            }

    count = 0
    for row in rows():
        count += 1
        yield stored.compact(row) + "\n"
    yield stored.compact({"end": count}) + "\n"


def read(lines: Iterable[bytes]) -> Iterator[Header | Change | Entry | Extra | Enclosed]:
    """The header comes first. Commit nothing unless the iteration ends without an error."""
    rows = _rows(lines)
    number, first = next(rows)
    with _blaming("error.not_an_export", number):
        header = _header(first)
        steps = versions.steps_from(first["format"])
    yield header
    for step in steps:
        rows = migrated(step, rows)
    for number, row in rows:
        with _blaming("error.damaged_export", number):
            item = _item(row)
        if item is not None:
            yield item


@contextmanager
def _blaming(key: str, line: int) -> Iterator[None]:
    try:
        yield
    except stored.Newer:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, FileNotFoundError):  # the last, of a catalog
        raise Invalid(key, line=line) from None


def _rows(lines: Iterable[bytes]) -> Iterator[Row]:
    """All but the last line, which must count them."""
    count = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        with _blaming("error.damaged_export" if count else "error.not_an_export", number):
            row = parse_json(line)
            if count and "end" in row:
                if row["end"] != count:
                    raise ValueError
                return
        count += 1
        yield number, row
    raise Invalid("error.cut_export" if count else "error.empty_file")


def _header(row: Any) -> Header:
    if row["file"] != SIGNATURE or row["format"] < 1:
        raise ValueError
    if row["format"] > versions.FORMAT:
        raise stored.Newer("error.newer_export", found=int(row["format"]), known=versions.FORMAT)
    if row["lang"] not in LANGUAGES:
        raise ValueError
    return Header(name=str(row["name"]), lang=row["lang"])


def _extra(kind: str, data: Any) -> Any:
    if kind == "template":
        return write_sheet(read_sheet(data))
    if kind == "contract":
        return ContractDraft.checked(data).stored()
    if kind == READ:
        return [str(id) for id in data]
    return str(data) if kind == "note" else data


def _enclosed(row: Any) -> Enclosed | None:
    """Read an enclosed picture. If it is damaged, only it is lost, and its table reports it as missing."""
    if not PICTURE_ID.fullmatch(row["picture"]):
        raise ValueError
    for small in (row["small"], ""):
        with suppress(ValueError, Limit):
            return Enclosed(row["picture"], checked(b64decode(row["data"]), b64decode(small)))
    return None


def _check_dice(dice: Iterable[Die]) -> None:
    if not all(die.faces and set(die.faces) <= set(range(1, 7)) for die in dice):
        raise ValueError


def _check_record(record: object) -> None:
    """Check the few fields that name a message, a die's faces or a bound, which their types do not."""
    keys: list[str] = []
    if isinstance(record, Action):
        _check_dice(die for side in (record.side, *record.against) if side.roll for die in side.roll.dice)
        breakdowns = (side.breakdown for side in (record.side, *record.against) if side.breakdown)
        keys = [f"log.action.{record.kind}", *(part.source for one in breakdowns for part in one.parts)]
        keys += [line.note.key for line in (*record.lines, *record.public_lines)] + [record.label]
    elif isinstance(record, Request):
        keys = [line.key for line in record.lines]
    elif isinstance(record, Call | Teamwork):
        if record.test not in ROLL_TAGS and not record.attribute:
            raise ValueError
    elif isinstance(record, Ruleset):
        in_bounds = all(low <= getattr(record, name) <= high for name, (_, low, high) in NUMBERS.items())
        if not in_bounds or len(record.spends) > MAX_OWN_SPENDS:
            raise ValueError
        keys = [f"house.spend.{spend.key}.name" for spend in record.spends if spend.key]
    for key in filter(None, keys):
        if key not in catalog(key.partition(".")[0]):
            raise ValueError


def _item(row: Any) -> Change | Entry | Extra | Enclosed | None:
    if "picture" in row:
        return _enclosed(row)
    if "record" in row:
        record = stored.load_record(row["record"], row["data"])
        _check_record(record)
        if row["record"] == SHEET.name:
            read_sheet(write_sheet(record))
        return Change(kind=row["record"], id=str(row["id"]), before=None, after=record)
    if "extra" in row:
        return Extra(kind=str(row["extra"]), id=str(row["id"]), data=_extra(row["extra"], row["data"]))
    entry = replace(stored.load_entry(row["entry"]), changes=stored.load_changes(row["changes"]))
    if not entry.cards:  # the undo button shows an entry's first card
        raise ValueError
    # A card that cannot be worded would break every page that shows it.
    for card in (*entry.cards, *entry.public, *entry.private):
        card_lines(LANGUAGES[0], card)
        _check_dice(die for side in (card.side, *card.against) if side for die in side.dice)
    for change in entry.changes:  # an undo brings these back
        _check_record(change.before)
        _check_record(change.after)
    return entry
