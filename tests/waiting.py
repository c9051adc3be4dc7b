"""Waiting for something to happen. The deadline only keeps a failing test from hanging."""

import time

DEADLINE_SECONDS = 60


def until(condition, pause=0.05):
    """Gives its first true value."""
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(pause)
    return value
