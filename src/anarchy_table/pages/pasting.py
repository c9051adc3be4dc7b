"""The page where a sheet is pasted, and the preview of what was read from a text or a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import urlencode

from ..formats.actor_files import explain
from ..formats.found import Found, Reading
from ..formats.sheets import EFFECT, write_sheet
from ..rules.names import fold
from ..rules.sheet import Sheet
from ..service.bringing import as_an_edit
from ..service.submissions import Returned, Revision
from ..table.model.state import State
from .rendering import Look, render

MAX_MARKED = 200


@dataclass(frozen=True)
class Destination:
    """Where the sheets go: to the table, to the GM for a seat, onto an actor, or into a contract."""

    to: Literal["table", "seat", "actor", "cast"]
    gm: bool = False
    query: Mapping[str, str] = field(default_factory=dict)  # names the actor, or the draft and its row
    replaceable: Mapping[str, Sheet] = field(default_factory=dict)  # by actor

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


def to_the_table(state: State) -> Destination:
    players = {id: state.actor(id).sheet for id in state.on_stage() if state.role(id).player}
    return Destination("table", gm=True, replaceable=players)


@dataclass(frozen=True)
class Row:
    found: Found
    data: dict[str, Any]
    pieces: list[tuple[str, bool]]  # its text, and whether each piece was left unread
    suggestions: list[dict[str, Any]]  # as the form sends them
    fits: bool
    with_karma: bool
    actor: str  # whose sheet it could replace
    revision: Revision | None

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


def _row(place: int, found: Found, destination: Destination) -> Row:
    sheet, known = found.sheet, destination.replaceable
    if destination.to == "actor":
        alike = (id for id, other in known.items() if (other.kind == "vehicle") == (sheet.kind == "vehicle"))
    else:
        alike = (
            id
            for id, other in known.items()
            if (fold(other.name), other.kind) == (fold(sheet.name), sheet.kind)
        )
    actor, revision = next(alike, ""), None
    # A file leaves out a Karma of 0, but whoever spent it all has a ledger.
    with_karma = found.says_karma or bool(sheet.ledger)
    if actor:
        edited = as_an_edit(sheet, known[actor], with_karma=with_karma)
        revision = Revision.of(known[actor], edited, with_karma=with_karma)
    suggestions = [
        {"of": place, "rows": one.rows, "place": one.place, "effects": list(map(EFFECT.write, one.effects))}
        for one in found.suggestions
    ]
    fits = {"seat": sheet.kind == "character", "actor": bool(actor)}.get(destination.to, True)
    pieces = marked(found.source, found.unread)
    return Row(found, write_sheet(sheet), pieces, suggestions, fits, with_karma, actor, revision)


def _likeliest(rows: Sequence[Row]) -> Row | None:
    """Where only one sheet can be taken."""

    def likelihood(row: Row) -> tuple[bool, bool, bool]:
        namesake = row.revision is not None and fold(row.revision.before.name) == fold(row.found.sheet.name)
        return namesake, not row.found.blank, row.found.player

    return max((row for row in rows if row.fits), key=likelihood, default=None)


def preview(look: Look, reading: Reading, destination: Destination, file_name: str | None = None) -> str:
    """With a `file_name`, it is a dialog of its own."""
    rows = [_row(place, found, destination) for place, found in enumerate(reading.found)]
    return render(
        look,
        "import.html",
        rows=rows,
        likeliest=_likeliest(rows),
        refused=[(one.name, explain(look.lang, one.problem)) for one in reading.refused],
        destination=destination,
        file_name=file_name,
    )


def page(look: Look, destination: Destination, returned: Returned | None, *, reopened: bool) -> str:
    """A returned sheet is only offered, until it is `reopened`."""
    return render(look, "paste.html", destination=destination, returned=returned, reopened=reopened)
