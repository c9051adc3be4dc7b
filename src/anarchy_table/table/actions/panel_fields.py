"""The questions that the roll panel asks, described once for every kind of action."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...rules.actor import Actor
from ...rules.notes import Note, note
from ...rules.places import Reach
from ...rules.sheet import MATRIX_KINDS, RANGES, ActorKind, Ranges
from ...text import signed
from ..engine.play import Play
from ..model.places import gap_to, where
from ..model.records import NARRATION
from ..model.state import State
from .aims import recency
from .reach import obstacle, place_name, sheltered


@dataclass(frozen=True, slots=True)
class Choice:
    """A command's field. `one` and `many` pick among options; a `flag` is on or off."""

    name: str
    kind: Literal["one", "many", "flag"]
    options: tuple[tuple[str | int | None, Note], ...] = ()
    folded: bool = False  # seldom needed: shown under "More"
    required: bool = False  # the first option is picked to begin with
    ticked: bool = False  # a flag's value when the command leaves it out
    implied: str | None = None  # the option that the command stands for when it leaves the field out
    unlikely: tuple[str, ...] = ()  # options shown less prominently, such as shooting a friend
    barred: tuple[str, ...] = ()  # targets out of reach: never picked to begin with
    fallen: tuple[str, ...] = ()  # targets past fighting, or past help: nor are these
    remarks: Mapping[str, tuple[Note, ...]] = field(default_factory=dict)  # where each target is

    @property
    def likely(self) -> list[str | int | None]:
        passed_over = {*self.unlikely, *self.barred, *self.fallen}
        return [id for id, _ in self.options if id not in passed_over]

    @property
    def opening(self) -> list[str | int | None]:
        """What is picked to begin with: one option, or none."""
        return self.likely[:1] if self.required else [self.implied] if self.implied else []


def own_words(text: str) -> Note:
    return note("log.text", text=text)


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


def _remarks(state: State, actor: str, target: str, why_not: str | None, cover: bool) -> tuple[Note, ...]:
    """A target's band or why they are out of reach, and their cover."""
    place, gap = place_name(state, target), gap_to(state, actor, target)
    if why_not:
        return (note(f"place.target.{why_not}", place=place),)
    if gap is None or gap.obstacle or actor == target:
        return ()
    band = note(f"place.target.{gap.band}", place=place, band=gap.band)
    return (band, note("place.target.covered")) if cover and sheltered(state, actor, target) else (band,)


def targets(
    play: Play,
    actor: Actor,
    fits: Callable[[Actor], object] = has_body,
    *,
    friendly: bool = False,
    many: bool = True,
    required: bool = True,
    reach: Reach = "anywhere",
    ranges: Ranges | None = None,
    cover: bool = False,
) -> Choice:
    """Those on stage who fit, the likeliest first.

    That is the last target and then the nearest standing foes, or friends for a friendly act.
    `ranges` are a weapon's, and `cover` says whether it helps the targets.
    """
    state = play.state
    present = [state.actor(id) for id in play.sight.on_stage() if state.role(id).presence != "away"]
    found = [other for other in present if fits(other) and not other.vanished]

    def is_friend(other: Actor) -> bool:
        return state.stance(other.id) == state.stance(actor.id)

    def is_spared(other: Actor) -> bool:
        return is_friend(other) or state.stance(other.id) == "neutral"

    def distance(other: Actor) -> int:
        gap = gap_to(state, actor.id, other.id)
        return RANGES.index(gap.band) if gap else len(RANGES)

    if reach != "anywhere":
        found.sort(key=distance)
    if friendly:
        # Friends first, and among them those who are down.
        found.sort(key=lambda other: (other.lost, not is_friend(other), other.status == "ok"))
        fallen = [other.id for other in found if other.lost and other.sheet.kind != "vehicle"]
    else:
        found = [other for other in found if other.id != actor.id and not other.lost]
        found.sort(key=lambda other: (not state.visible(other.id), recency(state, actor.id, other.id)))
        found.sort(key=lambda other: (is_spared(other), is_friend(other), other.status != "ok"))
        fallen = [other.id for other in found if not other.conscious]
        found.sort(key=lambda other: other.id != state.of(NARRATION, actor.id).riposte)

    def label(other: Actor) -> Note:
        name = state.name(other.id)
        return (
            own_words(name) if other.status == "ok" else note("log.tag.down", name=name, status=other.status)
        )

    options = tuple((other.id, label(other)) for other in found)
    friends = tuple(other.id for other in found if many and not friendly and is_spared(other))
    choice = Choice(
        "target",
        "many" if many else "one",
        options,
        required=required,
        unlikely=friends,
        fallen=tuple(fallen),
    )
    if friendly and not required and actor.id in dict(options):
        choice = replace(choice, implied=actor.id)
    if reach == "anywhere" or not where(state, actor.id):
        return choice
    why_not = {other.id: obstacle(state, actor.id, other.id, reach, ranges) for other in found}
    return replace(
        choice,
        barred=tuple(id for id, why in why_not.items() if why),
        remarks={id: _remarks(state, actor.id, id, why, cover) for id, why in why_not.items()},
    )


def picked(raw: Mapping[str, Any], choice: Choice) -> list[str]:
    """The targets of the command so far, or else the one that the panel will open on."""
    offered = [str(id) for id, _ in choice.options]
    if choice.name not in raw:
        return [str(id) for id in choice.opening]
    given = raw[choice.name]
    return [id for id in offered if id in (given if isinstance(given, list) else [given])]
