"""A sheet that a player sent to the GM: what it would change, and what became of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ...formats.sheets.sheet_file import read_sheet, to_yaml
from ...rules.notes import Note
from ...rules.sheet import Sheet
from ...table.commands.requests import EDIT_DECLINED, GM_WORD, asked_edit
from ...table.commands.sheets.edits import Edit, clash_note
from ...table.engine.validation import validated
from ...table.model.entries import Entry
from ...table.model.records import REQUEST, Request
from ...table.model.sight import Sight, Viewer
from ...table.model.state import State
from ..tables.live_table import RECENT_ENTRIES, LiveTable

MAX_SEARCHED = 500  # of an actor's entries, for a declined sheet
Outcome = Literal["waiting", "accepted", "declined", "crowded_out"]


@dataclass(frozen=True)
class Revision:
    """A sheet as it is, and as an edit would leave it."""

    before: Sheet
    after: Sheet
    overspent: int = 0  # Karma
    remarks: tuple[Note, ...] = ()

    @classmethod
    def of(cls, state: State, edit: Edit) -> "Revision":
        outcome = edit.outcome(state)
        clashes = (clash_note(state.name(edit.actor), outcome.clashes),) if outcome.clashes else ()
        return cls(state.sheet(edit.actor), outcome.sheet, outcome.overspent, (*clashes, *outcome.remarks))


@dataclass(frozen=True)
class Returned:
    """A declined sheet, for its player to correct."""

    id: str  # of the request, or of the seat that was asked for
    sheet: Sheet
    source: str  # the text that it was read from, if it was
    word: str


def revision(state: State, request: Request) -> Revision | None:
    """What accepting the request would change now. None if it is not an edit."""
    if not state.exists(request.actor):
        return None
    # Every drawing of the GM's page calls this, so the latest results for each actor are cached.
    current, key = state.actor(request.actor).sheet, ("revisions", request.actor)
    cached: list[tuple[Request, Sheet, Revision | None]] = state.memo.get(key, [])
    for asked, sheet, known in cached:
        if asked is request and sheet is current:
            return known
    found = _revision(state, request)
    waiting = state.all(REQUEST).values()
    state.memo[key] = [
        *(one for one in cached if one[1] is current and one[0] in waiting),
        (request, current, found),
    ]
    return found


def _revision(state: State, request: Request) -> Revision | None:
    if (asked := asked_edit(request)) is None:
        return None
    command, base = asked
    said = {name: value for name, value in command.items() if value is not None}
    edit = validated(Edit, said | {"actor": request.actor, "sheet": read_sheet(command["sheet"])})
    return Revision.of(state, edit.rebased(state, base or state.sheet(request.actor))[0])


def of_proposal(table: LiveTable, seat_id: str) -> Outcome | None:
    """The outcome for a new character. None if the player withdrew it, or if it is too old to tell."""
    for seat in table.seats:
        if seat.id == seat_id:
            return "waiting" if seat.pending else "accepted"
    for lost in table.registry.lost_seats(table.row.id):
        if lost.id == seat_id:
            if lost.reason == "declined" or lost.reason == "crowded_out":
                return lost.reason
            return "accepted"
    return None


def of_edit(table: LiveTable, request_id: str) -> Outcome | None:
    """None if the request was undone."""
    if table.state.get(REQUEST, request_id):
        return "waiting"
    for entry in table.log.thread(request_id):
        if entry.do == "answer" and entry.public and not entry.undone:
            return "declined" if entry.public[0].title.key == EDIT_DECLINED else "accepted"
    return None


def word_of(entry: Entry) -> str:
    """Why the GM declined. Only the edit's own player may be told."""
    said = (line.note for line in entry.cards[0].lines)
    return next((str(note.values["text"]) for note in said if note.key == GM_WORD), "")


def _refusals(state: State, entries: Iterable[Entry]) -> dict[str, Entry]:
    """By actor, the GM's refusal of an edit, until another is sent or made. Entries come latest first."""
    latest: dict[str, Entry] = {}
    for entry in entries:
        card = entry.public[0]
        if card.title.key in (EDIT_DECLINED, "log.edited") and card.actors and not entry.undone:
            latest.setdefault(card.actors[0], entry)
    declined = {id: entry for id, entry in latest.items() if entry.public[0].title.key == EDIT_DECLINED}
    for request in state.all(REQUEST).values():
        if request.actor in declined and asked_edit(request):
            del declined[request.actor]
    return declined


def recent_refusals(table: LiveTable, viewer: Viewer) -> dict[str, Entry]:
    """This player's actors whose edit was lately declined, with the entry that says so."""
    entries = () if viewer.gm else table.log.latest(public=True, limit=RECENT_ENTRIES)
    if EDIT_DECLINED not in [entry.public[0].title.key for entry in entries]:
        return {}
    sight, found = Sight(table.state, viewer), _refusals(table.state, entries)
    return {actor: entry for actor, entry in found.items() if sight.controls(actor)}


def returned(table: LiveTable, viewer: Viewer, actor: str) -> Returned | None:
    """The edit that the GM last declined, carried onto the sheet as it is now."""
    Sight(table.state, viewer).played(actor)
    refusal = _refusals(table.state, table.log.latest(public=True, limit=MAX_SEARCHED, actor=actor)).get(
        actor
    )
    if refusal is None or refusal.thread is None:
        return None
    answer = next(entry for entry in table.log.thread(refusal.thread) if entry.id == refusal.id)
    change = next(one for one in answer.changes if (one.kind, one.id) == (REQUEST.name, refusal.thread))
    asked, revised = asked_edit(change.before), revision(table.state, change.before)
    if asked is None or revised is None:
        return None
    command, _ = asked
    # The builder has no field for Karma or a mark, so a sheet with either is returned as a file's text.
    sent = read_sheet(command["sheet"])
    source = command.get("source") or (to_yaml(sent) if command.get("with_karma") or sent.mark else "")
    return Returned(refusal.thread, revised.after, source, word_of(refusal))
