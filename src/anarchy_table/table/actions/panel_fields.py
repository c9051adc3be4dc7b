"""The questions that the roll panel asks, described once for every kind of action."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from ...rules.actor import Actor
from ...rules.notes import Note, note
from ...rules.sheet import MATRIX_KINDS, ActorKind
from ...rules.skills import SKILLS
from ...text import signed
from ..engine.play import Play
from ..model.records import NARRATION


@dataclass(frozen=True, slots=True)
class Choice:
    """A command's field. `one` and `many` pick among options; a `flag` is on or off."""

    name: str
    kind: Literal["one", "many", "flag"]
    options: tuple[tuple[str | int | None, Note], ...] = ()
    folded: bool = False  # seldom needed: shown under "More"
    required: bool = False  # the first option is picked to begin with
    ticked: bool = False  # a flag's value when the command leaves it out
    unlikely: tuple[str, ...] = ()  # options shown less prominently, such as shooting a friend


def own_words(text: str) -> Note:
    return note("log.text", text=text)


def label_of(test: str) -> str:
    return f"label.skill.{test}" if test in SKILLS else f"label.test.{test}"


def labelled(
    name: str, family: str, ids: Iterable[str], kind: Literal["one", "many"] = "one", *, folded: bool = False
) -> Choice:
    options = tuple((id, note(f"label.{family}.{id}")) for id in ids)
    return Choice(name, kind, options, folded, required=kind == "one")


def numbered(name: str, values: Iterable[int], *, folded: bool = False) -> Choice:
    options = tuple((value, own_words(signed(value))) for value in values)
    return Choice(name, "one", options, folded)


def has_body(actor: Actor) -> bool:
    return actor.sheet.kind not in MATRIX_KINDS


def of_kind(*kinds: ActorKind) -> Callable[[Actor], bool]:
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
    present = [state.actor(id) for id in play.sight.on_stage() if state.role(id).presence != "away"]
    found = [other for other in present if fits(other) and not other.vanished]

    def is_friend(other: Actor) -> bool:
        return state.stance(other.id) == state.stance(actor.id)

    def is_spared(other: Actor) -> bool:
        return is_friend(other) or state.stance(other.id) == "neutral"

    if friendly:
        # Friends first, and among them those who are down.
        found.sort(key=lambda other: (not is_friend(other), other.status == "ok"))
    else:
        found = [other for other in found if other.id != actor.id and not other.lost]
        found.sort(key=lambda other: (is_spared(other), is_friend(other), other.status != "ok"))
        found.sort(key=lambda other: other.id != state.of(NARRATION, actor.id).riposte)

    def label(other: Actor) -> Note:
        name = state.name(other.id)
        return (
            own_words(name) if other.status == "ok" else note("log.tag.down", name=name, status=other.status)
        )

    options = tuple((other.id, label(other)) for other in found)
    friends = tuple(other.id for other in found if many and not friendly and is_spared(other))
    return Choice("target", "many" if many else "one", options, required=required, unlikely=friends)
