"""The questions that the roll panel asks, described once for every kind of action."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...rules.actor import Actor
from ...rules.notes import Note, note
from ...rules.sheet import MATRIX_KINDS
from ...text import signed
from ..engine.play import Play


@dataclass(frozen=True, slots=True)
class Choice:
    """A command's field. `one` and `many` pick among options; a `flag` is on or off."""

    name: str
    kind: str
    options: tuple[tuple[str | int | None, Note], ...] = ()
    folded: bool = False  # seldom needed: kept under "More"
    required: bool = False  # the first option is picked to begin with
    unlikely: tuple[str, ...] = ()  # options kept out of the way, such as shooting a friend


def own_words(text: str) -> Note:
    return note("log.text", text=text)


def labelled(
    name: str, family: str, ids: Iterable[str], kind: str = "one", *, folded: bool = False
) -> Choice:
    options = tuple((id, note(f"label.{family}.{id}")) for id in ids)
    return Choice(name, kind, options, folded, required=kind == "one")


def numbered(name: str, values: Iterable[int], *, folded: bool = False) -> Choice:
    options = tuple((value, own_words(signed(value))) for value in values)
    return Choice(name, "one", options, folded)


def has_body(actor: Actor) -> bool:
    return actor.sheet.kind not in MATRIX_KINDS


def of_kind(*kinds: str) -> Callable[[Actor], bool]:
    return lambda actor: actor.sheet.kind in kinds


def in_matrix(actor: Actor) -> bool:
    """Being online is as public as being on stage: anyone in the Matrix sees the persona."""
    return actor.connected


def targets(
    play: Play,
    actor: Actor,
    fits: Callable[[Actor], object] = has_body,
    *,
    friendly: bool = False,
    many: bool = True,
    required: bool = True,
) -> Choice:
    """Those on stage who fit, the likeliest first: foes who are standing, or friends for a friendly act."""
    state = play.state
    found = [
        state.actor(id)
        for id in state.on_stage()
        if state.sees(play.viewer, id) and state.role(id).presence != "away" and (friendly or id != actor.id)
    ]
    found = [other for other in found if fits(other) and (friendly or not other.lost)]
    team = state.on_team(actor.id)
    found.sort(key=lambda o: ((state.on_team(o.id) == team) != friendly, (o.status == "ok") == friendly))
    options = tuple((other.id, own_words(state.name(other.id))) for other in found)
    friends = tuple(other.id for other in found if many and not friendly and state.on_team(other.id) == team)
    return Choice("target", "many" if many else "one", options, required=required, unlikely=friends)
