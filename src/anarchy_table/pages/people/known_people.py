"""The people that a reader knows, each with the address of their page."""

from dataclasses import dataclass

from ...table.model.people import page_address, page_key
from ...table.model.records import Stance
from ...table.model.sight import Sight
from ...table.model.story import ACQUAINTANCE
from ...table.views.emblems import Emblem, by_name


@dataclass(frozen=True)
class KnownPerson:
    id: str  # never drawn for a player: see `key`
    name: str  # as the team last knew them
    true_name: str  # for the GM, where it differs
    stance: Stance
    portrait: str | None

    @property
    def key(self) -> str:
        return page_key(self.id)

    @property
    def address(self) -> str:
        return page_address(self.id)

    @property
    def emblem(self) -> Emblem:
        """From what the notebook says alone: they may have left the table, or be hiding."""
        return by_name(self.name, "character", self.stance)


def known_person(sight: Sight, id: str) -> KnownPerson:
    """Someone whom the team has met or, for the GM, any actor."""
    state = sight.state
    met = state.get(ACQUAINTANCE, id)
    name, stance = (met.name, met.stance) if met else (state.name(id), state.stance(id))
    true_name = sight.profile(id).true_name
    if sight.viewer.gm and state.exists(id):
        true_name = state.sheet(id).name if state.role(id).alias or state.name(id) != name else ""
    return KnownPerson(id, name, true_name, stance, sight.face(id))


def known_people(sight: Sight) -> list[KnownPerson]:
    """Those whom the team has met, in that order."""
    return [known_person(sight, id) for id in sight.state.all(ACQUAINTANCE)]
