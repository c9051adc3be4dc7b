"""From a POST to the last screen, on loopback: one table beside the floor, then 200 tables under load.

`one`, `places` or `load` on the command line runs only that part. A number sets the load’s rate.
"""

import asyncio
import gc
import json
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from websockets.asyncio.client import connect

from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM
from tests.hosting import Server
from tests.pier import create_pier

RUNNERS = ["rouille", "sauge", "octet", "durite", "sillage"]
GUARDS = ["vigiles-1", "vigiles-2", "vigiles-3"]
LOAD_TABLES, LOAD_RATE, LOAD_SECONDS = 200, 40, 60


def crowd(table):
    """Grow a table to 100 actors in 50 places: a corridor, with a room off each of its parts."""
    names = "\n".join(f"Hall {n} - Room {n}\nHall {n} - Hall {min(n + 1, 24)}" for n in range(25))
    places = table.submit(GM, {"do": "add_places", "names": names})["places"]
    while (missing := 100 - len(table.state.on_stage())) > 0:
        table.submit(GM, {"do": "add", "template": "ganger", "count": min(4, missing)})
    for number, id in enumerate(table.state.on_stage()):
        table.submit(GM, {"do": "set_role", "actor": id, "place": places[number % len(places)]})


def prepare(folder, count, seats, crowded=False):
    """Tables of 12 actors on stage, with a full page of log. Gives each one's id and keys."""
    found, rng = [], random.Random(0)
    with closing(Database(folder)) as database, database.transaction():
        tables = Tables(database)
        for _ in range(count):
            table = create_pier(tables, "fr")
            table.submit(GM, {"do": "add", "template": "police"})
            if crowded:
                crowd(table)
            table.submit_all(GM, [command(n, rng) for n in range(20)])
            keys = [seating.grant(table, RUNNERS[n % len(RUNNERS)]) for n in range(seats)]
            found.append((table.row.id, [seating.renew_gm_key(table), *keys]))
    return found


def command(number, rng, guards=GUARDS):
    """Shots in both directions and tests, and a rest now and then so that people keep getting hurt."""
    runner, guard = rng.choice(RUNNERS), rng.choice(guards)
    if number % 10 == 9:
        return {"do": "rest", "actor": [*RUNNERS, *guards]}
    choices = [{"do": "attack", "actor": a, "target": b} for a, b in ((runner, guard), (guard, runner))]
    return rng.choice([*choices, {"do": "test", "actor": runner, "skill": "stealth"}]) | {"force": True}


def command_among_places(number, rng):
    """The same, where one command in three is a move."""
    if number % 3:
        return command(number, rng)
    return {"do": "set_role", "actor": rng.choice(RUNNERS + GUARDS), "place": f"Hall {rng.randrange(25)}"}


@dataclass
class Screen:
    arrivals: dict = field(default_factory=dict)  # when each entry first showed

    async def watch(self, websocket):
        async for message in websocket:
            now = time.perf_counter()
            for entry in re.findall(r'"entry-(\w+)', message):
                self.arrivals.setdefault(entry, now)


class Table:
    def __init__(self, port, id, keys):
        self.port, self.id, self.keys, self.screens, self.sent, self.tasks = port, id, keys, [], {}, []

    async def join(self, key, **options):
        url = f"ws://127.0.0.1:{self.port}/t/{self.id}/live"
        headers = {"authorization": f"Bearer {key}"}
        return await connect(url, additional_headers=headers, proxy=None, ping_interval=None, **options)

    async def open(self):
        for key in self.keys:
            websocket = await self.join(key)
            await websocket.recv()
            self.screens.append(Screen())
            self.tasks.append(asyncio.create_task(self.screens[-1].watch(websocket)))

    async def stall(self):
        """A phone that stays connected and never reads."""
        sock = socket.socket()
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        sock.connect(("127.0.0.1", self.port))
        self.stalled = await self.join(self.keys[1], sock=sock)
        self.stalled.transport.pause_reading()

    async def post(self, command, start):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        body = json.dumps(command)
        head = f"POST /api/tables/{self.id}/commands HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
        head += (
            f"Authorization: Bearer {self.keys[0]}\r\nIdempotency-Key: {start}\r\nContent-Length: {len(body)}"
        )
        writer.write(f"{head}\r\n\r\n{body}".encode())
        reply = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
        writer.close()
        self.sent[reply["entry"]] = start

    def delays(self):
        assert all(list(self.sent)[-1] in screen.arrivals for screen in self.screens if self.sent)
        return [
            max(screen.arrivals[entry] for screen in self.screens) - start
            for entry, start in self.sent.items()
        ]


async def run(tables, count, rate, stalled=False, command=command):
    """Commands leave on a fixed clock, and are timed from when they were due."""
    for table in tables:
        await table.open()
    if stalled:
        await tables[0].stall()
    gc.collect()
    gc.disable()
    rng, posts, begin = random.Random(1), [], time.perf_counter() + 1
    for number in range(count):
        due = begin + number / rate
        await asyncio.sleep(due - time.perf_counter())
        posts.append(asyncio.create_task(rng.choice(tables).post(command(number, rng), due)))
    await asyncio.gather(*posts)
    await asyncio.sleep(1)
    gc.enable()
    delays = sorted(1000 * delay for table in tables for delay in table.delays())
    return delays[len(delays) // 2], delays[int(len(delays) * 0.99)], delays[-1]


def measure(folder, count, seats, *plan, crowded=False):
    tables = prepare(folder, count, seats, crowded)
    with Server(folder) as server:
        median, p99, worst = asyncio.run(run([Table(server.port, *table) for table in tables], *plan))
        status = Path(f"/proc/{server.process.pid}/status")
        peak = int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) // 1024 if status.exists() else "?"
    return p99, f"median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms, peak memory {peak} MB"


def floor(folder):
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.floor", folder / "floor.db"], stdout=subprocess.PIPE
    ) as server:
        try:
            return asyncio.run(run([Table(int(server.stdout.readline()), "floor", ["x"] * 7)], 600, 20))
        finally:
            server.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        parts = {"one", "places", "load"}
        parts = parts.intersection(sys.argv) or parts
        if parts - {"load"}:
            median, least, _ = floor(folder)
            print(f"floor: median {median:.1f} ms, p99 {least:.1f} ms")
        if "one" in parts:
            p99, report = measure(folder / "one", 1, 6, 600, 20)
            print(f"one table, 7 screens: {report}, {p99 / least:.1f} times the floor")
            print("the same with a stalled phone:", measure(folder / "stalled", 1, 6, 600, 20, True)[1])
        if "places" in parts:
            p99, report = measure(folder / "places", 1, 6, 600, 20, False, command_among_places, crowded=True)
            print(f"50 places, 100 actors: {report}, {p99 / least:.1f} times the floor")
        if "load" in parts:
            rate = next((int(word) for word in sys.argv if word.isdecimal()), LOAD_RATE)
            report = measure(folder / "many", LOAD_TABLES, 5, rate * LOAD_SECONDS, rate, True)[1]
            print(f"{LOAD_TABLES} tables of 6 screens, {rate} commands a second: {report}")
