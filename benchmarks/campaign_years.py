"""A table after years of play, really played, beside a new one."""

import asyncio
import random
import statistics
import time
from contextlib import closing
from html import unescape

from anarchy_table.formats.bundled import library
from anarchy_table.formats.bundled.jobs import Force, draw_job, job_contract
from anarchy_table.formats.contracts.contract_file import read_contract, write_contract
from anarchy_table.pages.dialogs import DIALOGS, FOR_EVERYONE
from anarchy_table.pages.live.regions import draw
from anarchy_table.pages.people.known_people import known_people
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.service.contracts import shelves
from anarchy_table.service.open_tables import Access, Rank, Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.seats.player_preview import address_of
from anarchy_table.service.tv import spectators
from anarchy_table.storage.database import Database
from anarchy_table.table.commands.loading import MAX_RUNS
from anarchy_table.table.commands.story.handouts import MAX_ITEMS
from anarchy_table.table.engine.fields import MAX_LIST
from anarchy_table.table.model.dossiers import DOSSIER, MAX_DOSSIERS
from anarchy_table.table.model.records import MAX_ACTORS, ROLE, SCENE
from anarchy_table.table.model.runs import open_runs, up_next
from anarchy_table.table.model.sight import GM, Sight, Viewer
from anarchy_table.table.model.story import NOTEBOOK_ITEM, STAGING
from anarchy_table.web.routes.files import MAX_EXPORT_BYTES
from benchmarks.live import RUNNERS, Table, command, run
from tests.hosting import HOST_KEY, Server, bearer
from tests.pier import create_pier

CONTRACTS, SCREENS, MAX_BYTES = 100, 6, 200_000
PROSE = "La pluie tombe sur les docks, et quelqu’un a encore parlé trop vite au mauvais comptoir. "


def drafts_of(table):
    return shelves.Shelves(Access(table, Rank.GM, ""))


def contract(number):
    """A shipped contract and a made-up job in turn, each under a title of its own."""
    shipped = list(library.contracts("fr").values())
    job = write_contract(job_contract(draw_job("fr", str(number), {}), Force(8, 2)))
    written = job if number % 2 else shipped[number // 2 % len(shipped)]
    return written | {"id": f"contract-{number}", "contract": f"{written['contract']} {number}"}


def play_contract(table, number, finish=True):
    """Two sessions, with what they leave: spirits, handouts, dossiers, recaps, money and a scene made up."""

    def do(do, **fields):
        return table.submit(GM, {"do": do, "force": True, **fields})

    def end_session():
        do("recap", text=PROSE * 10)
        do("purse", actor=RUNNERS[number % len(RUNNERS)], nuyen=50, reason="Un loyer")
        do("start_session")
        do("rest")

    written, drafts = contract(number), drafts_of(table)
    drafts.add(drafts.drafted(read_contract(written)))
    do("load_contract", contract=written)
    do("brief")
    debt = do("dossier", kind="debt", title=f"Dette {number}", text=PROSE * 2, secret=PROSE)["id"]
    do("dossier", kind="thread" if number % 5 else "faction", title=f"Affaire {number}", text=PROSE * 2)
    do("next_scene", name=f"Détour {number}")
    do("add", template="ganger", count=3)
    for place in range(len(written["scenes"])):
        do("next_scene", scene=up_next(table.state))
        for handout in table.state.of(STAGING, table.state.of(SCENE).staging).handouts:
            do("show", title=handout.title, text=handout.text)
        do("show", text=PROSE, to=[RUNNERS[place % len(RUNNERS)]])
        do("add", template="spirit_fire_normal", owner="sauge")
        for runner in RUNNERS:
            do("test", actor=runner, skill="stealth")
        do("sun")
        if place == 1:
            end_session()
    do("pay")
    do("dossier", id=debt, closed=True)
    if finish:
        do("drop_contract")
    end_session()


def build(folder, contracts, finish=True):
    """The table's id and keys. However long it was played, it ends on the same scene."""
    with closing(Database(folder)) as database, database.transaction():
        table = create_pier(Tables(database), "fr")
        table.submit(GM, {"do": "set_options", "options": {"nuyen": True}})
        table.submit(GM, {"do": "drop_contract"})
        for number in range(contracts):
            play_contract(table, number, finish)
        rng = random.Random(0)
        table.submit(GM, {"do": "load_contract", "contract": contract(1001)})
        table.submit(GM, {"do": "brief"})
        table.submit(GM, {"do": "next_scene", "name": "Ce soir"})
        table.submit(GM, {"do": "add", "id": "gardes", "template": "guard", "count": 3})
        table.submit_all(GM, [roll(n, rng) for n in range(30)])
        seats = [seating.grant(table, runner) for runner in RUNNERS[: SCREENS - 1]]
        return table.row.id, [seating.renew_gm_key(table), *seats]


def roll(number, rng):
    return command(number, rng, guards=["gardes-1", "gardes-2", "gardes-3"])


def processor_ms(tables, rolls=300):
    """For a roll and its six drawings. The tables take turns, so that a busy machine slows them alike."""
    times, rngs = [[] for _ in tables], [random.Random(1) for _ in tables]
    for number in range(rolls):
        for table, spent, rng in zip(tables, times, rngs, strict=True):
            viewers = [GM, *(Viewer(seat.id, seat.actors, seat.own_in_hand) for seat in table.seats)]
            start = time.process_time()
            table.submit(GM, roll(number, rng))
            for viewer in viewers:
                draw(Reader(table, viewer, Look("fr")))
            spent.append(time.process_time() - start)
    return [1000 * statistics.median(spent) for spent in times]


def served_ms(server, tables, rolls=300):
    """From a POST to the last of six sockets. The rolls go to either table at random."""
    tables = [Table(server.port, id, keys) for id, keys in tables]
    asyncio.run(run(tables, rolls, 10, command=roll))
    return [1000 * statistics.median(table.delays()) for table in tables]


def limits(table):
    """How much of each is used, and how much is allowed."""
    state, sight = table.state, Sight(table.state, GM)
    return {
        "actors": (len(state.ids(ROLE)), MAX_ACTORS),
        "contracts in play": (len(open_runs(state)), MAX_RUNS),
        "drafts": (len(drafts_of(table).drafts()), shelves.MAX_DRAFTS),
        "counters": (len(sight.counters()), MAX_LIST),
        "hosts": (len(sight.hosts()), MAX_LIST),
        "dossiers": (len(state.ids(DOSSIER)), MAX_DOSSIERS),
        "notebook items": (len(state.ids(NOTEBOOK_ITEM)), MAX_ITEMS),
    }


def addresses(table, gm):
    """The pages and dialogs of a table that this key opens."""
    test = next(entry for entry in table.log.latest(public=True, limit=50) if entry.do == "test")
    found = ["", "log", "log?session=100", "story", "notebook", "search?q=garde", "rules", "odds"]
    found.append(known_people(Sight(table.state, GM))[0].address)
    found += ["print?actor=rouille", "builder?actor=rouille", "paste"]
    found += [f"dialog/{name}?actor=rouille&entry={test.id}" for name in (DIALOGS if gm else FOR_EVERYONE)]
    if gm:
        drafts = list(drafts_of(table).drafts())
        found += ["contracts", "contracts/paste", "runners", *(f"contracts/edit?draft={id}" for id in drafts)]
        found += [f"contracts/print?id={drafts[0]}", "dialog/sheet?actor=gardes-1", "dialog/story?wings=1"]
        found += [f"as/{address_of('rouille')}/", "/", "/backups"]
    return [path if path.startswith("/") else f"/t/{table.row.id}/{path}" for path in found]


def weights(server, table, seat, tv):
    """Bytes before compression. What needs more in its address than an actor or an entry weighs None."""
    found, page = {}, f"/t/{table.row.id}/"
    for who, key in (("GM", HOST_KEY), ("player", seat)):
        replies = {
            path: server.client.get(path, headers=bearer(key)) for path in addresses(table, who == "GM")
        }
        attack = {"do": "attack", "actor": "rouille"}
        replies[f"{page}panel"] = server.client.post(f"{page}panel", json=attack, headers=bearer(key))
        for path, reply in replies.items():
            found[f"{who} {path.removeprefix(page) or 'page'}"] = (
                len(reply.content) if reply.is_success else None
            )
    found["TV"] = len(server.client.get(f"{page}tv/", headers=bearer(tv)).raise_for_status().content)
    return found


def newest_comes_first(server, id, keys):
    """Whether the last contract's detour and debt are listed, and before those of the contract before it."""
    found = {}
    lists = {"dialog/story": "Détour", "search?q=ganger": "Détour", "search?q=dette": "Dette"}
    for path, word in lists.items():
        page = unescape(server.client.get(f"/t/{id}/{path}", headers=bearer(keys[0])).text)
        page = " ".join(page.replace("<mark>", "").replace("</mark>", "").split())
        last, before = (page.find(f"{word} {CONTRACTS - back}") for back in (1, 2))
        found[path] = 0 <= last < before
    return found


def report(folder):
    """Returns whether every bound holds."""
    (new_id, new_keys), (id, keys) = build(folder, 0), build(folder, CONTRACTS)
    with closing(Database(folder)) as database:
        tables = Tables(database)
        table = tables.find(id)
        tv = spectators.admit(table)
        used, session = limits(table), table.state.of(SCENE).session
        rolls = {"processor": processor_ms([tables.find(new_id), table])}
        with Server(folder) as server:
            rolls["served"] = served_ms(server, [(new_id, new_keys), (id, keys)])
            sizes, newest = weights(server, table, keys[1], tv), newest_comes_first(server, id, keys)
            export = server.client.get(f"/t/{id}/export", timeout=300).raise_for_status().content
            server.client.post("/import", content=export, timeout=300).raise_for_status()
    used["export, imported again"] = (len(export), MAX_EXPORT_BYTES)
    print(f"{CONTRACTS} contracts, {session - 1} sessions")
    for name, (new, old) in rolls.items():
        print(f"a roll to {SCREENS} screens, {name}: {new:.1f} ms, then {old:.1f} ms, {old / new:.2f} times")
    heaviest = sorted((name for name in sizes if sizes[name]), key=sizes.get, reverse=True)
    print(f"the heaviest of {len(heaviest)} pages and dialogs:")
    for name in heaviest[:12]:
        print(f"  {name}: {sizes[name] / 1000:.0f} kB")
    print("not drawn:", ", ".join(name for name in sizes if not sizes[name]))
    print("the newest first:", newest)
    print("limits:", ", ".join(f"{name} {count} of {most}" for name, (count, most) in used.items()))
    return (
        all(old <= 2 * new for new, old in rolls.values())
        and sizes[heaviest[0]] <= MAX_BYTES
        and all(newest.values())
        and all(count < most for count, most in used.values())
    )
