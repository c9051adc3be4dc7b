"""The server is killed at random moments: in play, in a picture's upload, in a backup and in a migration.

ANARCHY_KILLS sets how many times. Each server is forked with its imports done, so kills fall in its work.
"""

import multiprocessing
import os
import random
import shutil
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from itertools import count

import httpx
import pytest

from anarchy_table.service.open_tables import Tables
from anarchy_table.storage import backups, recovery
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.web import serving
from anarchy_table.web.addresses import Addresses
from anarchy_table.web.server import listening
from tests.hosting import HOST_KEY, bearer
from tests.pictures import plain
from tests.storage.test_storage import FIXTURES

KILLS = int(os.environ.get("ANARCHY_KILLS", "5"))
KILLS_IN_A_FOLDER = 50
pytestmark = pytest.mark.skipif(os.name != "posix", reason="it forks")


def serve(folder, pipe):
    pipe.send("opening")
    with listening.listen("127.0.0.1", 0) as listener:
        tables = Tables(Database(folder, serving=True), HOST_KEY)
        pipe.send(port := listener.getsockname()[1])
        serving.serve(tables, Addresses("127.0.0.1", port), listener, print)


@contextmanager
def killed_at_the_end(folder):
    """Gives a pipe, from the moment that the server starts to open its folder. Its port comes next."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(folder, theirs))
    process.start()
    theirs.close()
    try:
        ours.recv()
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


class Players:
    """They keep what was answered, and send again what was not, as a page does."""

    def __init__(self, table):
        self.api, self.numbers = f"/api/tables/{table}/", count()
        self.said, self.unanswered, self.pictures, self.faults = [], [], [], []

    def say(self, client, text):
        reply = client.post(
            f"{self.api}commands", json={"do": "say", "text": text}, headers={"idempotency-key": text}
        )
        (self.said if reply.is_success else self.faults).append(text)

    def chatter(self, client):
        while True:
            text = f"line {next(self.numbers)}"
            try:
                self.say(client, text)
            except httpx.TransportError:
                return self.unanswered.append(text)

    def upload(self, client):
        with suppress(httpx.TransportError):
            while True:
                reply = client.post(f"{self.api}pictures", content=plain(f"#{next(self.numbers):06x}"))
                if reply.is_success:
                    self.pictures.append(reply.json()["id"])

    def play_until_killed(self, folder, seconds):
        with httpx.Client(headers=bearer(HOST_KEY), trust_env=False, timeout=60) as client:
            with killed_at_the_end(folder) as pipe:
                client.base_url = f"http://127.0.0.1:{pipe.recv()}"
                again, self.unanswered = [*self.unanswered, *self.said[-2:]], []
                client.get("/healthz")
                for text in again:
                    self.say(client, text)
                jobs = (self.chatter, self.chatter, self.upload) if seconds else ()
                threads = [threading.Thread(target=job, args=(client,)) for job in jobs]
                for thread in threads:
                    thread.start()
                time.sleep(seconds)
            for thread in threads:
                thread.join()


def format_1(folder):
    folder.mkdir()
    shutil.copy(FIXTURES / "format-1.sqlite3", folder / FILE_NAME)
    return folder


@pytest.mark.kill
def test_everything_answered_survives_a_kill_exactly_once(tmp_path):
    rng, totals = random.Random(1), Counter()
    start = time.monotonic()
    with closing(Database(format_1(tmp_path / "whole"))) as database:
        migration_seconds = time.monotonic() - start
        (row,) = Tables(database).registry.tables()
        old = list(Tables(database).find(row.id).log.everything())
    while totals["kills"] < KILLS:
        folder, players = format_1(tmp_path / "data"), Players(row.id)
        kills = min(KILLS - totals["kills"], KILLS_IN_A_FOLDER)
        for _ in range(early := kills // 5):
            with killed_at_the_end(folder) as pipe:
                time.sleep(rng.uniform(0, migration_seconds))
                totals["before it had opened"] += not pipe.poll()
        for _ in range(kills - early):
            players.play_until_killed(folder, rng.uniform(0.02, 0.2))
        players.play_until_killed(folder, 0)

        with closing(Database(folder)) as database:
            table = Tables(database).find(row.id)
            entries = list(table.log.everything())
            assert (entries[: len(old)], players.faults) == (old, [])
            logged = Counter(entry.cards[0].title.values["text"] for entry in entries[len(old) :])
            assert logged == Counter(set(players.said))
            assert all(table.picture_access.read(id, Sight(table.state, GM)) for id in players.pictures)
        assert recovery.last_good(folder).path == backups.listed(folder)[-1]
        totals.update(kills=kills, commands=len(logged), pictures=len(players.pictures))
        shutil.rmtree(folder)
    print(dict(totals))
    assert totals["commands"]
