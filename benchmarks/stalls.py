"""Each heavy request at its usual size, at ten times that and at its limit, while another table plays.

Words on the command line choose the requests. The other table's worst wait should stay within 250 ms.
"""

import html
import json
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
import timeit
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import httpx
from websockets.sync.client import connect

from anarchy_table.formats.scenarios.files import read_any
from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.builder import drafts
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.web.routes.api import STATUSES
from benchmarks.campaign import build
from benchmarks.live import command
from benchmarks.reading.layouts import form, french_book, markdown
from benchmarks.reading.people import random_person
from tests.game import sheet
from tests.hosting import HOST_KEY, Server, bearer
from tests.pictures import photo

STAT_BLOCK = "Vigile {}\nFOR 3 AGI 6 VOL 4 LOG 3 CHA 3 CHC 2\nCompétences : Armes à feu 4\nArmure 9\n\n"
SCENE = "## Scène {}\n\n> Il pleut.\n\nLe patron ment. 3 gangers attendent.\n\n{}"


class Table:
    """The one that is asked for too much, with its GM's page open."""

    def __init__(self, server):
        self.server, self.client = server, server.client
        self.page = self.client.post("/demo").json()["next"]
        self.api = f"/api/tables/{self.page[3:]}"

    def do(self, key=HOST_KEY, **raw):
        return (
            self.client.post(f"{self.api}commands", json=raw, headers=bearer(key)).raise_for_status().json()
        )

    def seat(self):
        return self.client.post(f"{self.api}seats", json={"actor": "rouille"}).json()["key"]

    def crowd(self, count):
        for done in range(0, count, 50):
            self.do(do="add", template="guard", name=f"Crowd {done}", count=min(50, count - done))

    @contextmanager
    def watched(self):
        url = f"ws://127.0.0.1:{self.server.port}{self.page}live"
        with connect(url, additional_headers=bearer(HOST_KEY), max_size=None, proxy=None) as socket:
            socket.recv()
            yield


def large_sheet(rows):
    """So many weapons, and as many amps of 10 effects."""
    weapons = [{"name": f"Gun {n}", "skill": "firearms", "damage": "6P"} for n in range(rows)]
    amps = [{"name": f"Amp {n}", "effects": [{"dice": 1}] * 10} for n in range(rows)]
    return sheet("sam", weapons=weapons, amps=amps)


def builder(table, rows):
    work = {"draft": drafts.from_sheet(read_sheet(large_sheet(rows)))}
    return lambda: table.client.post(f"{table.page}builder/form", json=work)


def approvals(table, rows):
    """Three sheets wait for the GM, who plays on."""
    seat, edit = table.seat(), {"do": "edit", "actor": "rouille", "sheet": large_sheet(rows)}

    def act():
        for _ in range(3):
            table.do(seat, do="ask", command=edit)
        return table.client.post(f"{table.api}commands", json={"do": "say", "text": "Later"})

    return act


def sheets(table, count):
    chosen = {"sheets": [{"sheet": sheet("guard", name=f"Guard {n}")} for n in range(count)]}
    return lambda: table.client.post(f"{table.page}import", json=chosen)


def search_dialog(table, actors):
    table.crowd(actors)
    return lambda: table.client.get(f"{table.page}dialog/search")


def search(table, actors):
    table.crowd(actors)
    return lambda: table.client.get(f"{table.page}search?q=crowd")


def rewind(table, actors):
    """200 entries."""
    table.crowd(actors)
    first, *_ = [table.do(do="say", text="Again")["entry"] for _ in range(201)]
    return lambda: table.client.post(f"{table.api}commands", json={"do": "rewind", "entry": first})


def _export(entries):
    with tempfile.TemporaryDirectory() as scratch:
        id = build(Path(scratch), entries)
        with closing(Database(Path(scratch))) as database:
            return "".join(Tables(database).export(id)).encode()


def upload(table, entries):
    export = _export(entries)
    return lambda: table.client.post("/import", content=export)


def import_beside(table, entries):
    """`anarchy import`, in a process of its own."""
    data = table.server.output.with_suffix("")
    (file := data.with_suffix(".jsonl")).write_bytes(_export(entries))
    program = [sys.executable, "-m", "anarchy_table", "import", file, "--data", data]
    return lambda: subprocess.run(program, check=True, capture_output=True) and None


def paste(table, blocks):
    text = "".join(STAT_BLOCK.format(number) for number in range(blocks)).encode()
    return lambda: table.client.post(f"{table.page}paste/read", content=text)


def _sheets_in(layouts, count):
    rng = random.Random(1)
    written = (layout(random_person(rng, "fr"), rng) for layout in layouts for _ in range(count))
    return "\n\n".join(written)


def _long_block(section, row):
    """One actor, with rows up to a sheet's limit."""
    return lambda n: f"{STAT_BLOCK.format(1)}{section}\n" + "".join(row.format(i) for i in range(18 * n))


# Each gives a text of about so many units.
TEXTS = {
    "sheets in three layouts": lambda n: _sheets_in((french_book, markdown, form), 2 * n),
    "amps": _long_block("Atouts", "• Implant n{} (cyberware, niveau 2) : +1 dé en Furtivité\n"),
    "weapons": _long_block("Armes", "Pistolet n{} 6P OK -2 -\n"),
    "prose": lambda n: STAT_BLOCK.format(1) + "Il pleut sur les docks, et personne ne vient.\n" * 20 * n,
    "lone cells": lambda n: STAT_BLOCK.format(1) + "Armes\nHachoir\n" + "Dommages\n4P\nOK\n" * 30 * n,
    "one long line": lambda n: STAT_BLOCK.format(1) + "Équipement : " + "corde (10 m), lampe ; " * 9 * n,
    "a scenario": lambda n: "# Nuit\n" + "".join(SCENE.format(i, STAT_BLOCK.format(i)) for i in range(4 * n)),
}


def growth():
    """Ten times the text should take at most about twelve times as long. Processor time, the best of 5."""
    for name, write in TEXTS.items():
        read = partial(read_any, name="", lang="fr", templates=()) if name == "a scenario" else read_file
        small, large = (
            min(timeit.repeat(partial(read, write(n).encode()), timer=time.process_time, number=1, repeat=5))
            for n in (1, 10)
        )
        print(f"growth, {name}: {1000 * small:.0f} ms, then {1000 * large:.0f} ms: {large / small:.1f} times")


def picture(table, megapixels):
    data = photo((int((megapixels * 1e6) ** 0.5),) * 2)
    return lambda: table.client.post(f"{table.api}pictures", content=data)


def contract(table, scenes):
    """Import it, then open its editor."""
    scene = {"text": "It rains. " * 100, "cast": [{"template": "guard"}] * 3}
    text = json.dumps(
        {"contract": "Long", "scenes": [{"name": f"Scene {n}", **scene} for n in range(scenes)]}
    )

    def act():
        reply = table.client.post(f"{table.page}contracts/import?name=long.json", content=text)
        return table.client.get(reply.json()["next"])

    return act


def wide_table(columns, rows):
    return "|a" * columns + "|\n" + "|-" * columns + "|\n" + "a\n" * rows


def _texts(table, key, texts, status, **command):
    """Each is sent, then drawn on the GM's page."""

    def act():
        for text in texts:
            sent = {**command, "text": text}
            reply = table.client.post(f"{table.api}commands", json=sent, headers=bearer(key))
            assert reply.status_code == status, reply.text
            table.client.get(table.page)

    return act


def refused_tables(table, count):
    """A seat whispers tables of 250 columns and 250 short rows."""
    texts = [f"{n}\n\n{wide_table(250, 250)}" for n in range(count)]
    return _texts(table, table.seat(), texts, STATUSES["limit"], do="say", secret=True)


def largest_tables(table, count):
    """The GM shows tables of 1,000 cells."""
    texts = [f"{n}\n\n{wide_table(10, 99).replace('a', 'a cell or two')}" for n in range(count)]
    return _texts(table, HOST_KEY, texts, 200, do="show")


def asides(table, count):
    """Texts of 10,000 characters, all asides: side by side, then one inside another."""
    rows = "".join(f"a%%{n}%%" for n in range(1100)), "".join(f"[[{n}|a]]" for n in range(1000))
    nests = "[[a|" * 1600 + "]]" * 1600, "<!" * 1400 + "<!---->" + "---->" * 1400
    texts = [f"{n} {text}" for n in range(count) for text in (*rows, *nests)]
    return _texts(table, HOST_KEY, texts, 200, do="show")


def _update(table, versions):
    """Play the first version. What is timed is playing the second: its warning, then the GM's yes."""
    url = f"{table.page}contracts"

    def play(draft):
        reply = table.client.post(url, json={"task": "play", "id": draft}).raise_for_status()
        if agreed := re.search(r'"agreed": ?"(\w+)"', html.unescape(reply.text)):
            reply = table.client.post(url, json={"task": "play", "id": draft, "agreed": agreed[1]})
        assert reply.json()["next"] == table.page
        return reply

    def imported(version):
        table.client.post(f"{url}/import?name=a.json", json=version).raise_for_status()
        (draft,) = set(re.findall(r"edit\?draft=([\w-]+)", table.client.get(url).text))
        return draft

    first, second = versions
    play(draft := imported(first))
    table.client.post(url, json={"task": "delete", "id": draft})
    return partial(play, imported(second))


def objectives(table, count):
    """Every word of each changes, and none has an id."""

    def version(seed):
        rng = random.Random(seed)
        texts = [" ".join(rng.choices(STAT_BLOCK.split(), k=2500))[:10_000] for _ in range(count)]
        return {"contract": "Long", "id": "long", "objectives": texts, "scenes": ["One"]}

    return _update(table, map(version, (1, 2)))


def update(table, scenes):
    """Six NPCs a scene, each with a sheet. Every text, name and sheet changes."""

    def version(word, armor):
        def member(id):
            return {"id": id, "sheet": sheet("sam", name=f"{word} {id}", armor=armor)}

        def scene(n):
            cast = [member(f"npc-{n}-{place}") for place in range(6)]
            return {"id": f"scene-{n}", "name": f"{word} {n}", "text": f"{word} falls. " * 500, "cast": cast}

        return {"contract": "Long", "id": "long", "scenes": [scene(n) for n in range(scenes)]}

    return _update(table, (version("Rain", 6), version("Snow", 12)))


REQUESTS = {
    builder: (4, 40, 200),
    approvals: (4, 40),  # ten times is its limit
    sheets: (10, 100, 1000),
    search_dialog: (12, 120, 1950),
    search: (12, 120, 1950),
    rewind: (12, 120, 1950),
    upload: (2000, 20_000),
    import_beside: (2000, 20_000),
    paste: (5, 50, 100),
    picture: (1, 12, 64),
    contract: (5, 50),  # ten times is its limit
    update: (5, 50),
    objectives: (5, 50),
    refused_tables: (1, 10),
    largest_tables: (1, 10),
    asides: (1, 10),
}


@contextmanager
def another_table(server):
    """Gives the time that each of its commands took, as they come."""
    waits, stop, rng = [], threading.Event(), random.Random(1)
    url = f"/api/tables/{server.client.post('/demo').json()['next'][3:]}commands"

    def play():
        with httpx.Client(
            base_url=server.url, headers=bearer(HOST_KEY), trust_env=False, timeout=60
        ) as client:
            while not stop.wait(0.02):
                start = time.perf_counter()
                reply = client.post(url, json=command(len(waits), rng))
                waits.append(time.perf_counter() - start if reply.is_success else float("inf"))

    (player := threading.Thread(target=play)).start()
    try:
        while len(waits) < 10:  # the first ones warm the server up
            time.sleep(0.02)
        waits.clear()
        yield waits
    finally:
        stop.set()
        player.join()


def measure(server, request, size):
    table = Table(server)
    act = request(table, size)
    with table.watched(), another_table(server) as waits:
        start = time.perf_counter()
        reply = act()
        took = time.perf_counter() - start
        if reply:
            reply.raise_for_status()
        table.client.get(table.page)  # and the drawing of what it changed
    print(
        f"{request.__name__}, {size}: {took:.2f} s; worst wait {1000 * max(waits, default=0):.0f} ms",
        flush=True,
    )


if __name__ == "__main__":
    if "growth" in sys.argv or len(sys.argv) == 1:
        growth()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "data", "--pier") as server:
        server.client.timeout = 300
        Table(server).client.get("/")
        for request, sizes in REQUESTS.items():
            for size in sizes if request.__name__ in sys.argv or len(sys.argv) == 1 else ():
                measure(server, request, size)
