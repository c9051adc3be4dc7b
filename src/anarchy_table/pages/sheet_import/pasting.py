"""The page where a sheet is pasted, and the preview of what was read from a text or a file."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from ...formats.scenarios.aliases import public_name
from ...formats.sheet_import.actor_files import explain, read_file
from ...formats.sheet_import.stored_answers import with_stored_answers
from ...formats.sheets.doubts import ROLES, Role, Said
from ...formats.sheets.found import Found, Reading, ReadLine
from ...formats.sheets.sheet_file import EFFECT, write_sheet
from ...rules.advancement.ledger import purchases
from ...rules.names import fold
from ...rules.notes import Note
from ...rules.sheet import Sheet
from ...service.seats.submissions import Returned, Revision
from ...service.sheet_import import PARTICULARS
from ...service.tables.live_table import LiveTable
from ...table.commands.sheets.edits import Edit
from ...table.commands.sheets.homecoming import with_undone_entries
from ...table.model.asides import without_asides
from ...table.model.entries import Log
from ...table.model.lineage import is_copy_of, is_whole
from ...table.model.places import places_of
from ...table.model.records import ROLE
from ...table.model.state import State
from ...text import translate
from ..rendering.context import Context
from ..rendering.templates import Look, render
from .other_readings import other_readings

MAX_MARKED = 200
MAX_OFFERED = 3  # lines that could be the attributes
# What a sheet lacks is no harmless note, and no tap can supply it.
_LACKS = (
    "gaps.not_given",
    "sheet.attribute_missing",
    "typed.nameless",
    "typed.no_plating",
    "typed.no_autopilot",
)


class Candidate(NamedTuple):
    """An actor whose sheet the one that is brought could update."""

    state: State
    actor: str
    log: Log

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet(self.actor)

    def owns(self, sheet: Sheet) -> bool:
        return is_copy_of(self.state, self.actor, sheet)


@dataclass(frozen=True)
class Destination:
    """Where the sheets go: to the table, to the GM for a seat, onto an actor, or into a contract."""

    to: Literal["table", "seat", "actor", "cast"]
    gm: bool = False
    query: Mapping[str, str] = field(default_factory=dict)  # names the actor, or the draft and its row
    # By actor; or by table, for a player's own characters in the browser edition.
    candidates: Mapping[str, Candidate] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # of the query's place and owner

    def likeliest(self, sheet: Sheet) -> str:
        """The actor that the sheet is marked as a copy of, or else one with the same name."""
        known, vehicle = self.candidates.items(), sheet.kind == "vehicle"
        if self.to == "actor":
            return next((id for id, one in known if (one.sheet.kind == "vehicle") == vehicle), "")
        owners = [id for id, one in known if one.owns(sheet)]
        alike = [
            id
            for id, one in known
            if (fold(one.sheet.name), one.sheet.kind) == (fold(sheet.name), sheet.kind)
        ]
        return next(iter(owners + alike), "")

    def judged(self, sheet: Sheet) -> Candidate | None:
        """Someone without a seat may know who is at the table, and nothing of their sheets."""
        return self.candidates.get(self.likeliest(sheet)) if self.gm or self.to == "actor" else None

    def read(self, data: bytes, file_name: str, said: Said) -> Reading:
        def stored(sheet: Sheet) -> Sheet | None:
            one = self.judged(sheet)
            return one and (one.sheet if self.gm else without_asides(one.sheet, []))

        return with_stored_answers(partial(read_file, data, file_name), said, stored, len(data))

    def with_undone_entries(self, reading: Reading) -> Reading:
        """It reads the log, which the preview's thread may not."""

        def minded(found: Found) -> Found:
            one = self.candidates.get(self.likeliest(found.sheet))
            return (
                replace(found, sheet=with_undone_entries(found.sheet, one.sheet, one.log)) if one else found
            )

        return replace(reading, found=tuple(map(minded, reading.found)))

    @property
    def actor(self) -> str:
        return self.query.get("actor", "")

    @property
    def suffix(self) -> str:
        return f"?{urlencode(self.query)}" if self.query else ""

    @property
    def back(self) -> str:
        if self.to == "cast":
            row = self.query["row"]
            return f"contracts/edit?{urlencode({'draft': self.query['draft']})}#paste-{row}"
        return "./"


def players_of(table: LiveTable) -> dict[str, Candidate]:
    state = table.state
    return {id: Candidate(state, id, table.log) for id, role in state.all(ROLE).items() if role.player}


def to_the_table(table: LiveTable, query: Mapping[str, str]) -> Destination:
    """The query has what the GM had already chosen for the newcomers."""
    state, kept = table.state, {name: query[name] for name in (*PARTICULARS, "count") if query.get(name)}
    place, owner = places_of(state).get(kept.get("place", "")), kept.get("owner", "")
    # A place or an owner that has gone stays ticked, to be refused: the place may have been a hidden one.
    names = {
        "place": place.name if place else "?",
        "owner": state.name(owner) if state.exists(owner) else "?",
    }
    return Destination("table", True, kept, players_of(table), names)


@dataclass(frozen=True)
class Update:
    revision: Revision
    own_copy: bool  # it is marked as this actor's copy, so there is nothing to ask
    with_karma: bool
    totals: tuple[int, int] | None  # the Karma that each answer gives, if they differ


@dataclass(frozen=True)
class Row:
    found: Found
    data: dict[str, Any]
    pieces: list[tuple[str, bool]]  # its text, and whether each piece was left unread
    suggestions: list[dict[str, Any]]  # as the form sends them
    fits: bool
    actor: str  # whose sheet it could update
    update: Update | None
    namesakes: int = 0  # in the rows above it
    alias: str = ""  # that its stat block gives

    @property
    def updated(self) -> Sheet | None:
        """The sheet as the update would leave it, where purchases make it other than what was read."""
        if not self.update:
            return None
        read, after = self.found.sheet, self.update.revision.after
        bought = any(purchases(after.ledger))
        if not bought or replace(after, karma=read.karma, ledger=read.ledger, mark=read.mark) == read:
            return None
        karma = 0 if self.update.totals else after.karma  # it then hangs on a question, which gives both
        return replace(without_asides(after, []), karma=karma)

    @property
    def lacking(self) -> list[Note]:
        """Less the attributes that the preview asks for."""
        asked = {blank.attribute for blank in self.found.blanks}
        lacks = (warning for warning in self.found.warnings if warning.key in _LACKS)
        return [warning for warning in lacks if warning.values.get("attribute") not in asked]

    @property
    def attribute_lines(self) -> list[ReadLine]:
        """Those that could hold the attributes, while the text gives none."""
        if self.found.sheet.attributes:
            return []
        return [line for line in self.found.lines if "attributes" in other_readings(line)][:MAX_OFFERED]

    @property
    def notes(self) -> list[Note]:
        return [warning for warning in self.found.warnings if warning.key not in _LACKS]

    @property
    def unnamed(self) -> list[str]:
        """The unread pieces that no warning quotes."""
        quoted = {value for warning in self.found.warnings for value in warning.values.values()}
        return [piece for piece in self.found.unread if piece not in quoted]


def marked(source: str, unread: Sequence[str]) -> list[tuple[str, bool]]:
    """Copying breaks lines and words, so a piece is looked for by its letters and digits alone."""

    def letters(text: str) -> list[tuple[int, str]]:
        return [(at, one) for at, typed in enumerate(text) for one in fold(typed) if one.isalnum()]

    known = letters(source)
    plain, spans = "".join(letter for _, letter in known), []
    for piece in unread[:MAX_MARKED]:
        wanted = "".join(letter for _, letter in letters(piece))
        if piece.strip() and (start := source.find(piece.strip())) >= 0:
            spans.append((start, start + len(piece.strip())))
        elif wanted and (start := plain.find(wanted)) >= 0:
            spans.append((known[start][0], known[start + len(wanted) - 1][0] + 1))
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [(source[done:start], False), (source[max(start, done) : end], True)]
            done = end
    return [piece for piece in (*pieces, (source[done:], False)) if piece[0]]


def _update(found: Found, candidate: Candidate) -> Update:
    sheet, (state, actor, _) = found.sheet, candidate
    without, with_it = (
        Revision.of(state, Edit(actor=actor, sheet=sheet, with_karma=answer, keep_bought=True))
        for answer in (False, True)
    )
    # An unmarked file's own ledger tells what it lacks. A file leaves out a Karma of 0.
    with_karma = bool(sheet.ledger) and not is_whole(sheet)
    totals = without.after.karma, with_it.after.karma
    asked = (found.says_karma or with_karma) and totals[0] != totals[1]
    own_copy = is_whole(sheet) and candidate.owns(sheet)
    return Update(with_it if with_karma else without, own_copy, with_karma, totals if asked else None)


def _row(place: int, found: Found, destination: Destination) -> Row:
    sheet, actor = found.sheet, destination.likeliest(found.sheet)
    update = _update(found, judged) if (judged := destination.judged(sheet)) else None
    suggestions = [
        {"of": place, "rows": one.rows, "place": one.place, "effects": list(map(EFFECT.write, one.effects))}
        for one in found.suggestions
    ]
    fits = {"seat": sheet.kind == "character", "actor": bool(actor)}.get(destination.to, True)
    pieces = [] if found.lines else marked(found.source, found.unread)
    return Row(found, write_sheet(sheet), pieces, suggestions, fits, actor, update)


def _likeliest(rows: Sequence[Row]) -> Row | None:
    """The sheet to tick by default, where only one can be taken."""

    def likelihood(row: Row) -> tuple[bool, ...]:
        update = row.update
        namesake = update is not None and fold(update.revision.before.name) == fold(row.found.sheet.name)
        return bool(update and update.own_copy), namesake, not row.found.blank, row.found.player

    return max((row for row in rows if row.fits), key=likelihood, default=None)


class ImportPreview(Context, template="sheet_import/import.html"):
    rows: list[Row]
    likeliest: Row | None
    refused: list[tuple[str, str]]
    destination: Destination
    file_name: str | None
    roles: tuple[Role, ...]
    other_readings: Callable[[ReadLine], list[Role]]
    unanswered: int


def preview(look: Look, reading: Reading, destination: Destination, file_name: str | None = None) -> str:
    """With a `file_name`, it is a dialog of its own."""
    rows, names = [], Counter[str]()
    for place, found in enumerate(reading.found):
        row = replace(_row(place, found, destination), namesakes=names[found.sheet.name])
        if found.lines and destination.to in ("table", "cast"):
            unclear = translate(look.lang, "scenario.someone")
            written = public_name(found.sheet.name, found.source, unclear)
            row = replace(row, alias=written and destination.query.get("alias", written))
        rows.append(row)
        names[found.sheet.name] += 1
    return render(
        look,
        ImportPreview(
            rows=rows,
            likeliest=_likeliest(rows),
            refused=[(one.name, explain(look.lang, one.problem)) for one in reading.refused],
            destination=destination,
            file_name=file_name,
            roles=ROLES,
            other_readings=other_readings,
            unanswered=sum(len(found.unanswered) for found in reading.found),
        ),
    )


class PastePage(Context, template="sheet_import/paste.html"):
    destination: Destination
    returned: Returned | None
    reopened: bool


def page(look: Look, destination: Destination, returned: Returned | None, *, reopened: bool) -> str:
    """A returned sheet is only offered, until it is `reopened`."""
    return render(look, PastePage(destination=destination, returned=returned, reopened=reopened))
