"""Extras who have left the working table. They are no longer actors, until their scene comes back."""

from dataclasses import dataclass

from ...rules.condition import Condition
from ...rules.sheet import Sheet
from .records import ROLE, Fleet, Kind, Role
from .state import State


@dataclass(frozen=True, slots=True)
class Retired:
    """An actor's records as they were, under that actor's id. Only the GM knows of them."""

    role: Role
    sheet: Sheet
    condition: Condition
    fleet: Fleet | None = None

    @property
    def rank(self) -> int:
        return self.role.rank


RETIRED = Kind("retired", Retired)


def next_actor_rank(state: State) -> int:
    """After the retired too, or their order on coming back would depend on who else exists, hidden or not."""
    return max(state.next_rank(ROLE), state.next_rank(RETIRED))
