"""After every command: drop dangling references, and fit each condition to its sheet."""

from dataclasses import replace

from ...rules import supplies
from ..model.records import (
    ACTION,
    ACTOR_KINDS,
    CALL,
    CONDITION,
    HOST,
    REQUEST,
    ROLE,
    SHEET,
    SPELL,
    TURNS,
    Action,
)
from .contacts import follow_contacts
from .fleets import follow_fleets
from .lapses import end_what_has_lapsed
from .lineages import follow_sheets
from .people import give_numbers, note_acquaintances, remember_the_removed
from .play import Play
from .positions import follow_places


def conclude(play: Play, do: str) -> None:
    """Close an ordinary entry."""
    play.write_overrides()
    follow_fleets(play)
    if play.state.records.get(ROLE.name) is not play.before.records.get(ROLE.name):
        _forget_the_departed(play)
        remember_the_removed(play)
    follow_places(play.state)
    follow_sheets(play)
    _follow_gear(play)
    follow_contacts(play)
    end_what_has_lapsed(play)
    _fit_conditions(play)
    give_numbers(play)
    note_acquaintances(play)
    play.close_entry(do)


def clean_up(play: Play) -> None:
    """Clean up after an undo or a redo, whose records may refer to anyone."""
    state = play.state
    _forget_the_departed(play)
    follow_places(state)
    for id, spell in state.all(SPELL).items():
        targets = tuple(filter(state.exists, spell.targets))
        if not state.exists(spell.caster) or not state.actor(spell.caster).conscious or not targets:
            state.put(SPELL, id, None)
        elif targets != spell.targets:
            state.put(SPELL, id, replace(spell, targets=targets))
    _fit_conditions(play)


def _follow_gear(play: Play) -> None:
    """However a sheet was changed, what its owner had used up stays used up."""
    state = play.state
    for id in state.written_since(play.before, SHEET):
        before, after = play.before.get(SHEET, id), state.get(SHEET, id)
        used = play.before.of(CONDITION, id).gear_used
        if used and before and after and before.gear != after.gear:
            used = supplies.carried_over(before.gear, after.gear, used)
            state.update(CONDITION, id, gear_used=used)


def _fit_conditions(play: Play) -> None:
    state = play.state
    touched: set[str] = set()
    for change in state.changes_since(play.before):
        if change.kind == SPELL.name:
            touched.update((change.before or change.after).targets)
        elif change.kind in (SHEET.name, CONDITION.name):
            touched.add(change.id)
    for id in filter(state.exists, sorted(touched)):
        play.save(state.actor(id))


def _involved(action: Action) -> list[str]:
    sides = (action.side, *action.against)
    ids = (action.actor, *action.targets, *(id for side in sides for id in (side.actor, side.victim)))
    return [id for id in ids if id]


def _forget_the_departed(play: Play) -> None:
    state = play.state
    for id in state.ids(ROLE) - state.ids(SHEET):
        state.put(ROLE, id, None)
    for kind in ACTOR_KINDS:
        for id in state.ids(kind) - state.ids(ROLE):
            state.put(kind, id, None)
    for id, action in state.all(ACTION).items():
        if not all(map(state.exists, _involved(action))):
            state.put(ACTION, id, None)
    for waiting in (REQUEST, CALL):
        for id, record in state.records.get(waiting.name, {}).items():
            if not state.exists(record.actor):
                state.write(waiting.name, id, None)
    for id, host in state.all(HOST).items():
        held = {hacker: marks for hacker, marks in host.held.items() if state.exists(hacker)}
        if held != host.held:
            state.put(HOST, id, replace(host, held=held))
    # If no actor has left, only a record that was just written can refer to a missing one.
    suspects = set(state.ids(ROLE))
    if play.before.ids(ROLE) <= suspects:
        suspects &= {change.id for change in state.changes_since(play.before)}
    for id in sorted(suspects):
        role, condition = state.role(id), state.of(CONDITION, id)
        if role.owner and not state.exists(role.owner):
            state.change_role(id, owner=None)
        if condition.pilot and not state.exists(condition.pilot):
            state.update(CONDITION, id, pilot=None, control="autonomous")
        if condition.aboard and not state.exists(condition.aboard):
            state.update(CONDITION, id, aboard=None)
    turns = state.of(TURNS)
    order, queue = (tuple(filter(state.members, units)) for units in (turns.order, turns.queue))
    state.update(TURNS, order=order, queue=queue)
