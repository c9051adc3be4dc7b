"""Forecasts in a worker, so that no table waits for one."""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from threading import Lock
from typing import Any

from ..probability.forecast import PROGRESS_STEPS, Arena, Fight, Tally, forecast_in_steps
from ..rules.errors import TooFast
from .keys import digest
from .workers import InChildProcess, Work, Worker

MAX_RUNNING = 2
SCENE_FIGHTS = 2000  # enough to be within about two points
MAX_REMEMBERED = 1000

Hire = Callable[[Work], Worker]


def _work(fight: Fight, fights: int, step: int) -> Iterator[float | dict[str, Any] | None]:
    """Report progress seldom, because a worker stalls once its pipe is full."""
    told = 0.0
    for message in forecast_in_steps(fight, fights, random.Random(), step):
        if not isinstance(message, float):
            yield message
        elif message - told >= 1 / (3 * PROGRESS_STEPS):
            yield (told := message)
        else:
            yield None


def _estimate(fights: Mapping[str, Fight], step: int) -> Iterator[tuple[str, float] | None]:
    rng = random.Random()
    for key, fight in fights.items():
        arena, tally = Arena(fight), Tally()
        while tally.fights < SCENE_FIGHTS:
            tally.add(arena.play(min(step, SCENE_FIGHTS - tally.fights), rng))
            yield None
        yield key, tally.win


class Job:
    def __init__(self, fight: Fight, fights: int, hire: Hire = InChildProcess) -> None:
        self.fight = fight
        self.progress = 0.0
        self.result: dict[str, Any] | None = None
        self.failed = False
        self._worker = hire(partial(_work, fight, fights))

    @property
    def running(self) -> bool:
        """Whether it is still running. This also collects whatever the worker has sent."""
        try:
            for message in self._worker.messages():
                if isinstance(message, float):
                    self.progress = message
                else:
                    self.result = message
        except EOFError:
            self.failed = self.result is None
        return self.result is None and not self.failed

    def stop(self) -> None:
        self._worker.stop()


class Estimates:
    """The chance of winning each scene's fight. One worker at a time plays those that are not known yet."""

    def __init__(self, hire: Hire = InChildProcess) -> None:
        self._hire = hire
        self._known: dict[str, float | None] = {}
        self._awaited: list[str] = []  # in the order that the worker takes them
        self._worker: Worker | None = None
        self._lock = Lock()  # editors are drawn in threads

    def ask(self, fights: Mapping[str, Fight]) -> dict[str, float | None]:
        """Returns the estimates that are ready, with None for one that failed. Ask again for the others."""
        with self._lock:
            return self._ask(fights)

    def _ask(self, fights: Mapping[str, Fight]) -> dict[str, float | None]:
        self._collect()
        keys = {name: digest(repr(fight)) for name, fight in fights.items()}
        missing = {key: fights[name] for name, key in keys.items() if key not in self._known}
        if missing and not self._awaited:
            self._known = dict(list(self._known.items())[-MAX_REMEMBERED:])
            self._worker = self._hire(partial(_estimate, missing))
            self._awaited = list(missing)
        return {name: self._known[key] for name, key in keys.items() if key in self._known}

    def _collect(self) -> None:
        try:
            for key, chance in self._worker.messages() if self._worker else ():
                self._known[key] = chance
                self._awaited.remove(key)
        except EOFError:
            if self._awaited:
                self._known[self._awaited[0]] = None
            self._awaited = []

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()


class Forecasts:
    """Each table's latest job."""

    def __init__(self, hire: Hire = InChildProcess) -> None:
        self._hire = hire
        self.jobs: dict[str, Job] = {}
        self.estimates = Estimates(hire)

    def start(self, table_id: str, fight: Fight, fights: int) -> Job:
        if previous := self.jobs.pop(table_id, None):
            previous.stop()
        if sum(job.running for job in self.jobs.values()) >= MAX_RUNNING:
            raise TooFast("error.too_many", what="forecasts", high=MAX_RUNNING)
        self.jobs[table_id] = Job(fight, fights, self._hire)
        return self.jobs[table_id]

    def stop(self) -> None:
        self.estimates.stop()
        for job in self.jobs.values():
            job.stop()
