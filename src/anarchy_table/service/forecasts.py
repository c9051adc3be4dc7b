"""Forecasts in a worker process, so that no table waits for one."""

import multiprocessing
import os
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from ..probability.forecast import Arena, Fight, forecast
from ..rules.errors import TooFast
from .keys import digest

MAX_RUNNING = 2
SCENE_FIGHTS = 2000  # enough to be within about two points
MAX_REMEMBERED = 1000


def _work(fight: Fight, fights: int, pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        pipe.send(forecast(fight, fights, random.Random(), pipe.send))
    except (BrokenPipeError, KeyboardInterrupt):
        return  # the server has gone


def _estimate(fights: Mapping[str, Fight], pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(BrokenPipeError, KeyboardInterrupt):
        for key, fight in fights.items():
            pipe.send((key, Arena(fight).play(SCENE_FIGHTS, random.Random()).win))


def _spawn(work: Callable[..., None], *args: object) -> tuple[Any, Any]:
    """A worker, and the pipe that it sends its results down."""
    context = multiprocessing.get_context("spawn")
    pipe, sender = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(*args, sender), daemon=True)
    process.start()
    sender.close()
    return process, pipe


class Job:
    def __init__(self, fight: Fight, fights: int) -> None:
        self.fight = fight
        self.progress = 0.0
        self.result: dict[str, Any] | None = None
        self.failed = False
        self._process, self._pipe = _spawn(_work, fight, fights)

    @property
    def running(self) -> bool:
        """Takes in whatever the worker has sent."""
        try:
            while self.result is None and not self.failed and self._pipe.poll():
                message = self._pipe.recv()
                if isinstance(message, float):
                    self.progress = message
                else:
                    self.result = message
        except (EOFError, OSError):
            self.failed = True
        return self.result is None and not self.failed

    def stop(self) -> None:
        self._process.terminate()
        self._pipe.close()


class Estimates:
    """The chance of winning each scene's fight. One worker at a time plays those that are not known yet."""

    def __init__(self) -> None:
        self._known: dict[str, float | None] = {}
        self._awaited: list[str] = []  # in the order that the worker takes them
        self._process: Any = None
        self._pipe: Any = None

    def ask(self, fights: Mapping[str, Fight]) -> dict[str, float | None]:
        """Those that are ready, with None for one that failed. Ask again for the others."""
        self._collect()
        keys = {name: digest(repr(fight)) for name, fight in fights.items()}
        missing = {key: fights[name] for name, key in keys.items() if key not in self._known}
        if missing and not self._awaited:
            self._known = dict(list(self._known.items())[-MAX_REMEMBERED:])
            self._process, self._pipe = _spawn(_estimate, missing)
            self._awaited = list(missing)
        return {name: self._known[key] for name, key in keys.items() if key in self._known}

    def _collect(self) -> None:
        try:
            while self._awaited and self._pipe.poll():
                key, chance = self._pipe.recv()
                self._known[key] = chance
                self._awaited.remove(key)
        except (EOFError, OSError):
            self._known[self._awaited[0]] = None
            self._awaited = []

    def stop(self) -> None:
        if self._process:
            self._process.terminate()


class Forecasts:
    """Each table's latest job."""

    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self.estimates = Estimates()

    def start(self, table_id: str, fight: Fight, fights: int) -> Job:
        if previous := self.jobs.pop(table_id, None):
            previous.stop()
        if sum(job.running for job in self.jobs.values()) >= MAX_RUNNING:
            raise TooFast("error.too_many", what="forecasts", high=MAX_RUNNING)
        self.jobs[table_id] = Job(fight, fights)
        return self.jobs[table_id]

    def stop(self) -> None:
        self.estimates.stop()
        for job in self.jobs.values():
            job.stop()
