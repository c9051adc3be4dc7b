"""The order of many records, which is brought up to date and not worked out afresh."""

import random

from anarchy_table.table.model.records import ROLE, Role
from anarchy_table.table.model.state import State


def test_records_are_by_rank_then_id_whatever_was_written_and_in_whichever_copy():
    rng, states = random.Random(1), [State()]
    for number in range(80):
        states[0].put(ROLE, f"{number:02}", Role(rank=number))
    for _ in range(600):
        states = [*states[-3:], state := rng.choice(states).copy()]
        for _ in range(rng.choice((1, 1, 2, 7))):
            id = f"{rng.randrange(99):02}"
            rank = rng.choice(
                (state.next_rank(ROLE), rng.randrange(99), getattr(state.get(ROLE, id), "rank", 0))
            )
            state.put(ROLE, id, Role(rank=rank, number=rng.randrange(9)) if rng.random() < 0.85 else None)
        records = state.records["role"]
        assert list(state.all(ROLE).items()) == sorted(records.items(), key=lambda one: (one[1].rank, one[0]))
        assert state.next_rank(ROLE) == 1 + max(role.rank for role in records.values())
