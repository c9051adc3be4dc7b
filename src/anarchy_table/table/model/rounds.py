"""The stored records of the story round and of chases, and queries on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...rules.condition import LOST
from ...rules.skills import Skill
from .records import CONDITION, SCENE, Counter, Kind
from .sight import Sight
from .state import State

THE_GM = ""  # in a story round, where the others go by their actor's id


@dataclass(frozen=True, slots=True)
class Round:
    """Narration in turn, outside a fight. Its order is not stored: it is whoever is here."""

    running: bool = False
    teller: str = THE_GM
    place: int = 0  # the teller's rank, which still says who is next if they are removed
    session: int = 1  # the séance that `told` counts
    told: Mapping[str, int] = field(default_factory=dict)  # how many Narrations each teller has had


@dataclass(frozen=True, slots=True)
class Chase:
    """Stored under the id of the counter that holds its gap.

    The counter's maximum is the gap that escapes.
    """

    rank: int
    pursuer: str
    quarry: str
    pursuer_skill: Skill
    quarry_skill: Skill

    @property
    def vehicles(self) -> tuple[str, str]:
        return self.pursuer, self.quarry


ROUND = Kind("round", Round)
CHASE = Kind("chase", Chase)


def tellers(state: State) -> list[str]:
    return [THE_GM, *state.players()]


def next_teller(state: State) -> str:
    place = state.of(ROUND).place
    return next((id for id in state.players() if state.role(id).rank > place), THE_GM)


def teller(state: State) -> str:
    """Whose Narration it is. Someone who has left gives way to the next."""
    named = state.of(ROUND).teller
    return named if named in tellers(state) else next_teller(state)


def told(state: State) -> Mapping[str, int]:
    """How many Narrations each has had this séance."""
    record = state.of(ROUND)
    return record.told if record.session == state.of(SCENE).session else {}


def hand_to(state: State, id: str) -> None:
    counts = told(state)
    record = Round(
        running=True,
        teller=id,
        place=0 if id == THE_GM else state.role(id).rank,
        session=state.of(SCENE).session,
        told={**counts, id: counts.get(id, 0) + 1},
    )
    state.put(ROUND, "", record)


def chases(sight: Sight) -> dict[str, tuple[Chase, Counter]]:
    """Those whose gap and both vehicles this viewer sees, less any that an undo has left with a wreck."""
    gaps = sight.counters()
    return {
        id: (chase, gaps[id])
        for id, chase in sight.state.all(CHASE).items()
        if id in gaps and all(map(sight.sees, chase.vehicles)) and not wreck(sight.state, chase)
    }


def wreck(state: State, chase: Chase) -> str | None:
    return next((id for id in chase.vehicles if state.status(id) in LOST), None)


def would_drive(state: State, id: str, skill: Skill) -> str | None:
    """Who takes a driverless vehicle's wheel as a chase starts: its owner, else the best driver aboard."""
    if state.actor(id).pilot:
        return None
    owner, conditions = state.role(id).owner, state.all(CONDITION)
    busy = {one.pilot for other, one in conditions.items() if other != id and one.control != "remote"}

    def rating(rider: str) -> int:
        return state.sheet(rider).skills.get(skill, 0)

    def on_its_side(rider: str) -> bool:
        return state.on_team(rider) == state.on_team(id)

    def fit(rider: str) -> bool:
        # A hidden driver would show in the vehicle's pool.
        free = rider not in busy and state.status(rider) == "ok" and state.visible(rider) == state.visible(id)
        trained = bool(rating(rider) or state.sheet(rider).adversary)
        return free and (rider == owner or (trained and (on_its_side(rider) or not owner)))

    riders = [rider for rider in state.on_stage() if state.of(CONDITION, rider).aboard == id]
    # Runners do not take the wheel of a vehicle that has a crew of its own.
    riders = list(filter(on_its_side, riders)) or riders
    return max(filter(fit, riders), key=lambda rider: (rider == owner, rating(rider)), default=None)
