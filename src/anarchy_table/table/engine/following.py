"""Updating the story round and chases when actors arrive or leave."""

from dataclasses import replace

from ..model.records import COUNTER
from ..model.rounds import CHASE, ROUND, hand_to, teller
from .play import Play


def follow_the_cast(play: Play) -> None:
    state = play.state
    # Store the new teller, so that the old one does not take the Narration back on returning.
    if state.of(ROUND).running and teller(state) != state.of(ROUND).teller:
        hand_to(state, teller(state))
    for id, chase in state.all(CHASE).items():
        gap = state.get(COUNTER, id)
        if gap is None or not all(state.exists(one) and not state.role(one).shelf for one in chase.vehicles):
            state.put(CHASE, id, None)
            state.put(COUNTER, id, None)
            continue
        in_sight = all(map(state.visible, chase.vehicles))
        if in_sight != all(map(play.before.visible, chase.vehicles)):
            state.put(COUNTER, id, replace(gap, hidden=not in_sight))
