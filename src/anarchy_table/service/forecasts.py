"""Forecasts in a worker process, so that no table waits for one."""

import multiprocessing
import os
import random
from typing import Any

from ..probability.forecast import Fight, forecast
from ..rules.errors import TooFast

MAX_RUNNING = 2


def _work(fight: Fight, fights: int, pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        pipe.send(forecast(fight, fights, random.Random(), pipe.send))
    except (BrokenPipeError, KeyboardInterrupt):
        return  # the server has gone


class Job:
    def __init__(self, fight: Fight, fights: int) -> None:
        self.fight = fight
        self.progress = 0.0
        self.result: dict[str, Any] | None = None
        self.failed = False
        context = multiprocessing.get_context("spawn")
        self._pipe, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(fight, fights, sender), daemon=True)
        self._process.start()
        sender.close()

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


class Forecasts:
    """Each table's latest job."""

    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}

    def start(self, table_id: str, fight: Fight, fights: int) -> Job:
        if previous := self.jobs.pop(table_id, None):
            previous.stop()
        if sum(job.running for job in self.jobs.values()) >= MAX_RUNNING:
            raise TooFast("error.too_many", what="forecasts", high=MAX_RUNNING)
        self.jobs[table_id] = Job(fight, fights)
        return self.jobs[table_id]

    def stop(self) -> None:
        for job in self.jobs.values():
            job.stop()
