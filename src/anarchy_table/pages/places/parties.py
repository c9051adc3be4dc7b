"""Those whom the GM puts in a place with one tap."""

from collections.abc import Callable
from dataclasses import dataclass

from ...table.model.sight import Sight
from ...table.views.actor_view import GmActor, gm_actor
from ..rendering import present


@dataclass(frozen=True)
class Party:
    ids: list[str]
    places: list[str | None]  # where they are now
    players: list[GmActor]  # the players' characters among them, or aboard one of them
    in_wings: bool


def party(sight: Sight, belongs: Callable[[GmActor], bool], shelf: str = "") -> Party:
    """Among those on stage, or those who wait with that scene."""
    state = sight.state
    among = state.shelved(shelf) if shelf else present.ids(sight)
    everyone = [gm_actor(state, id) for id in among if not state.actor(id).vanished]
    members = [actor for actor in everyone if belongs(actor)]
    ids = [member["id"] for member in members]
    return Party(
        ids=ids,
        places=list(dict.fromkeys(member["place"] for member in members)),
        players=[one for one in everyone if one["player"] and (one["id"] in ids or one["aboard"] in ids)],
        in_wings=any(member["scene"] for member in members),
    )


def team(sight: Sight) -> Party:
    return party(sight, lambda actor: actor["team"])


def with_comrades(sight: Sight, me: GmActor) -> Party | None:
    """An actor's team or group, if it has anyone else."""
    if me["team"] and not me["scene"]:
        found = team(sight)
    elif me["group"]:
        found = party(sight, lambda actor: actor["group"] == me["group"], me["scene"])
    else:
        return None
    return found if len(found.ids) > 1 else None
