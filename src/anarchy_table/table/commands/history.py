"""Undo, redo and rewind. Each appends the inverse of an entry; nothing in the log is ever rewritten."""

from collections.abc import Sequence
from typing import Literal

from ...rules.errors import Forbidden, Limit, NotFound, Stale
from ...rules.notes import note
from ..engine.clashes import changed, clashing, needs_rules, reset_fields, with_current_fields
from ..engine.cleanup import clean_up
from ..engine.command import Command, seat
from ..engine.fields import Flag, Id
from ..engine.merging import merged
from ..engine.play import Play
from ..model.entries import Card, Entry, Log
from ..model.records import Line
from ..model.sight import Viewer
from ..model.state import Change

MAX_REWIND = 2000


def own_last(log: Log, viewer: Viewer) -> Entry | None:
    """What this viewer's Undo button would take back."""
    entry = log.last_live(public=not viewer.gm)
    return entry if entry and (viewer.gm or (entry.seat == viewer.seat and not entry.final)) else None


def _find(play: Play, id: str) -> Entry:
    entry = play.world.log.entry(id)
    if entry is None or not play.viewer.cards(entry):
        raise NotFound("error.unknown_entry", id=id)
    return entry


def _in_the_way(later: Sequence[Entry], change: Change, names: frozenset[str] | None = None) -> Stale:
    """The refusal names the latest entry that changed these fields of that record."""
    for entry in later:
        for other in entry.changes:
            same_record = (other.kind, other.id) == (change.kind, change.id)
            touched = changed(other.kind, other.before, other.after) if same_record else frozenset()
            if touched and (names is None or touched & names or "" in touched | names):
                title = entry.cards[0].title
                return Stale("error.undo_blocked", blocker=title.key, **title.values)
    return Stale("error.undo_conflict")


def _check_opposition(log: Log, entry: Entry, later: Sequence[Entry], *, redo: bool) -> None:
    """An opposition rests on its roll's entry, and not on a record, so no clash would show this."""
    if redo and entry.replaces:
        roll = log.entry(entry.replaces)
        if roll is None or roll.undone:
            raise Stale("machines.roll_undone")
        if not log.is_shown(roll.id):
            raise Stale("error.already_opposed")
    if opposition := next((other for other in later if other.replaces == entry.id), None):
        title = opposition.cards[0].title
        raise Stale("error.undo_blocked", blocker=title.key, **title.values)


def _reverse(play: Play, entry: Entry, later: Sequence[Entry], *, redo: bool) -> None:
    """Take an entry back. `later` holds the entries after it that are not undone, latest first."""
    state, afresh = play.state, reset_fields(later)
    if play.by_gm:
        _check_opposition(play.world.log, entry, later, redo=redo)
    for change in entry.changes:
        kind, current = change.kind, state.records.get(change.kind, {}).get(change.id)
        ends = (change.before, change.after) if redo else (change.after, change.before)
        expected, wanted = (
            with_current_fields(afresh.get(kind, frozenset()), kind, current, end) for end in ends
        )
        # Only the GM is refused: after a player's last entry come only secret ones, which a refusal would
        # reveal.
        if play.by_gm and (names := clashing(kind, current, expected, wanted, state.rules)):
            raise _in_the_way(later, change, names)
        state.write(kind, change.id, merged(current, expected, wanted))
    if state.rules != play.before.rules:
        for change in (change for other in later for change in other.changes):
            if needs_rules(state.records.get(change.kind, {}).get(change.id), play.before.rules, state.rules):
                raise _in_the_way(later, change)
    restored = state.copy()
    clean_up(play)
    if play.by_gm and (orphan := next(state.changes_since(restored), None)):
        raise _in_the_way(later, orphan)

    def summary(cards: tuple[Card, ...]) -> Card:
        return Card(note("log.redone" if redo else "log.undone"), tuple(Line(card.title) for card in cards))

    play.add(summary(entry.cards), summary(entry.public) if entry.public else None)
    play.marks = {"interim": True, "redoes": entry.id} if redo else {"interim": True, "undoes": entry.id}
    play.close_entry("redo" if redo else "undo")


def _since(play: Play, entry: Entry) -> list[Entry]:
    """The live entries after this one, less those that this command has undone but not yet logged."""
    later = play.world.log.live_after(entry.id, MAX_REWIND)
    gone = {step.undoes for step in play.entries}
    return [other for other in later if other.id not in gone]


def _steps(play: Play, entry: Entry, whole: bool) -> list[Entry]:
    return play.world.log.thread(entry.thread) if whole and entry.thread else [entry]


class Undo(Command):
    """Undo the last entry, or an older one that nothing since has built on.

    With `whole`, every step of that entry's action goes too.
    """

    SEAT = seat("entry")
    do: Literal["undo"] = "undo"
    entry: Id | None = None
    whole: Flag = False

    def run(self, play: Play) -> None:
        last = own_last(play.world.log, play.viewer)
        named = self.entry or (last and last.id)
        entry = _find(play, named) if named else None
        if entry and entry.redoes:
            entry = _find(play, entry.redoes)
        if not play.by_gm and not (entry and (entry.undone or (last and entry.id == last.id))):
            raise Forbidden("error.cannot_take_back")
        if entry is None or entry.undone or entry.undoes:
            raise Stale("error.nothing_to_undo")
        for step in _steps(play, entry, self.whole):
            if not step.undone:
                _reverse(play, step, _since(play, step), redo=False)
        play.result = {"undone": entry.id}


class Redo(Command):
    """Redo the entry last undone, or the one named."""

    do: Literal["redo"] = "redo"
    entry: Id | None = None
    whole: Flag = False

    def run(self, play: Play) -> None:
        last = play.world.log.last_undone()
        named = self.entry or (last and last.id)
        entry = _find(play, named) if named else None
        if entry and entry.undoes:
            entry = _find(play, entry.undoes)
        if entry is None or not entry.undone:
            raise Stale("error.nothing_to_redo")
        for step in reversed(_steps(play, entry, self.whole)):
            if step.undone:
                _reverse(play, step, _since(play, step), redo=True)
        play.result = {"redone": entry.id}


class Rewind(Command):
    """Undo everything after an entry."""

    do: Literal["rewind"] = "rewind"
    entry: Id

    def run(self, play: Play) -> None:
        later = play.world.log.live_after(_find(play, self.entry).id, MAX_REWIND + 1)
        if len(later) > MAX_REWIND:
            raise Limit("error.too_many", what="entries", high=MAX_REWIND)
        if not later:
            raise Stale("error.nothing_to_undo")
        for entry in later:
            _reverse(play, entry, (), redo=False)
