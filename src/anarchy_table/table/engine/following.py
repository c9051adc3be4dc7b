"""Updating the story round and chases when actors arrive, leave or are wrecked."""

from dataclasses import replace

from ...rules.actions.chase import RULE, ending
from ..model.records import COUNTER
from ..model.rounds import CHASE, ROUND, hand_to, teller, wreck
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
        if wrecked := wreck(state, chase):
            state.put(CHASE, id, None)
            state.put(COUNTER, id, None)
            if not ending(gap.value, gap.maximum):
                secret = gap.hidden or not in_sight
                play.card("machines.log.chase_ends", RULE, secret=secret, vehicle=state.actor(wrecked))
        elif in_sight != all(map(play.before.visible, chase.vehicles)):
            state.put(COUNTER, id, replace(gap, hidden=not in_sight))
