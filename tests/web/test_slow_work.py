"""Slow requests run beside the tables. Each test holds one at a known point, and plays meanwhile."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages import dialogs
from anarchy_table.pages.builder import drafts
from anarchy_table.rules import pools
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.sheet import Amp, Effect, Trait
from anarchy_table.service import sheet_import
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.tables import importing
from anarchy_table.service.tables.live_table import LiveTable
from anarchy_table.storage.database import Database
from anarchy_table.table.model.records import COUNTER, Counter
from anarchy_table.table.model.state import State
from anarchy_table.table.model.story import RUN
from anarchy_table.table.views.offers import offers
from benchmarks.stalls import large_sheet
from tests.game import Game, sheet
from tests.hosting import HOST_KEY, Web, bearer

MANY = {"sheets": [{"sheet": sheet("guard", name=f"Guard {n}")} for n in range(12)]}


@pytest.fixture
def web(tmp_path):
    with closing(Database(tmp_path)) as database:
        web = Web(Game(database).add("sam"))
        with web.client:
            yield web


@pytest.fixture
def held(monkeypatch):
    """`held(request, meanwhile)` stops a slow command once it is decided, and gives its reply."""
    decided, go_on, prepare = threading.Event(), threading.Event(), LiveTable.prepare

    def slowly(*args):
        prepared = prepare(*args)
        decided.set()
        assert go_on.wait(60)
        return prepared

    def run(request, meanwhile):
        with ThreadPoolExecutor() as threads:
            reply = threads.submit(request)
            assert decided.wait(60)
            try:
                meanwhile()
            finally:
                go_on.set()
            return reply.result()

    monkeypatch.setattr(LiveTable, "prepare", slowly)
    return run


def names(web):
    stored = Tables(web.game.tables.database).find(web.game.table.row.id).state
    assert not list(stored.changes_since(web.game.table.state))
    return sorted(map(stored.name, stored.on_stage()))


def test_another_table_plays_while_sheets_are_imported(web, held):
    other, _ = web.game.tables.create("Other", "en")

    def meanwhile():
        said = web.post(HOST_KEY, f"/api/tables/{other.row.id}/commands", {"do": "say", "text": "Here"})
        assert (said.json()["ok"], names(web)) == (True, ["Sam"])

    assert held(lambda: web.post(HOST_KEY, "import", MANY), meanwhile).json()["ok"]
    assert len(names(web)) == 13


def test_a_contract_is_played_beside_the_tables_and_loses_nobody_seated_meanwhile(web, held):
    other, _ = web.game.tables.create("Other", "en")
    seating.propose(web.game.table, read_sheet(sheet("mage")))
    written = {
        "contract": "Tram",
        "scenes": [{"name": "Aboard", "cast": ["zoe"]}],
        "cast": [{"id": "zoe", "name": "Zoé"}],
    }
    draft = web.post(HOST_KEY, "contracts/import?name=a.json", written).json()["next"].partition("=")[2]

    def meanwhile():
        assert web.post(
            HOST_KEY, f"/api/tables/{other.row.id}/commands", {"do": "roll", "dice": 1}
        ).is_success
        web.post(HOST_KEY, "admin", {"task": "confirm", "seat": web.game.table.seats[0].id})

    assert held(lambda: web.post(HOST_KEY, "contracts", {"task": "play", "id": draft}), meanwhile).json()[
        "ok"
    ]
    assert names(web) == ["Mage", "Sam"]
    assert [run.name for run in web.game.table.state.all(RUN).values()] == ["Tram"]


def test_a_player_who_is_seated_meanwhile_is_not_lost(web, held):
    seating.propose(web.game.table, read_sheet(sheet("mage")))
    accept = {"task": "confirm", "seat": web.game.table.seats[0].id}
    held(lambda: web.post(HOST_KEY, "import", MANY), lambda: web.post(HOST_KEY, "admin", accept))
    assert names(web) == sorted(["Sam", "Mage", *(f"Guard {n}" for n in range(12))])


def test_a_key_that_is_revoked_meanwhile_changes_nothing(web, held):
    reply = held(
        lambda: web.post(web.game.gm_key, "import", MANY),
        lambda: web.post(HOST_KEY, "admin", {"task": "renew_key"}) and web.client.cookies.clear(),
    )
    assert (reply.status_code, names(web)) == (401, ["Sam"])


def test_a_key_that_is_revoked_while_one_sheet_is_read_changes_nothing(web, monkeypatch):
    commands = sheet_import.commands

    def revoking(*args):
        seating.renew_gm_key(web.game.table)
        return commands(*args)

    monkeypatch.setattr(sheet_import, "commands", revoking)
    reply = web.post(web.game.gm_key, "import", {"sheets": MANY["sheets"][:1]})
    assert (reply.status_code, names(web)) == (401, ["Sam"])


def test_a_slow_request_that_is_sent_twice_is_played_once(web):
    for _ in range(2):
        web.post(HOST_KEY, "import", MANY, **{"idempotency-key": "once"}).raise_for_status()
    assert len(names(web)) == 13


def test_a_table_is_large_for_as_long_as_a_long_sheet_waits(web):
    table = web.game.table
    assert not table.is_large
    long = read_sheet(sheet("sam", traits=[{"name": "Long name " * 7 + str(n)} for n in range(40)]))
    for _ in range(5):
        seating.propose(table, long)
    assert table.is_large
    for seat in table.seats:
        seating.free(table, seat.id)
    assert not table.is_large


def test_a_large_table_is_drawn_and_played_as_a_small_one_is(web):
    first = web.game.do("say", text="Start")["entry"]
    for name in ("Left", "Right", "Middle"):
        web.game.do("add", template="guard", name=name, count=50)
    seat = web.seat("sam")
    assert web.game.table.is_large
    with web.client.websocket_connect(f"{web.page}live", headers=bearer(seat)) as socket:
        assert "Middle 50" in socket.receive_text()
        web.send(HOST_KEY, {"do": "say", "text": "In a crowd"}).raise_for_status()
        assert "In a crowd" in socket.receive_text()
    found = web.get(HOST_KEY, "dialog/search").text
    assert ("Middle 50</button>" in found, "Middle 50 · " in found, "Sam · " in found) == (True, False, True)
    web.send(HOST_KEY, {"do": "rewind", "entry": first}).raise_for_status()
    assert names(web) == ["Sam"]


def test_an_invite_or_a_seat_cannot_send_a_huge_sheet(web):
    invite, seat, huge = web.game.table.row.invite, web.seat("sam"), large_sheet(42)  # 42 + 42 + 420 lines
    work, edit = {"draft": drafts.from_sheet(read_sheet(huge))}, {"do": "edit", "actor": "sam", "sheet": huge}
    replies = [web.post(invite, f"builder/{route}", work) for route in ("form", "resume", "save")]
    replies += [
        web.post(invite, "paste", {"sheets": [{"sheet": huge}]}),
        web.send(seat, {"do": "ask", "command": edit}),
    ]
    assert ["plus de 500" in reply.json()["message"] for reply in replies] == [True] * 5
    # One that the GM gave them, or that was stored before the limit, can still be edited.
    web.send(HOST_KEY, edit).raise_for_status()
    web.send(seat, {"do": "ask", "command": edit | {"sheet": huge | {"armor": 6}}}).raise_for_status()


def test_an_import_lets_others_write_and_shows_nothing_until_it_is_whole(web, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "READ_SECONDS", 0)
    lines = web.get(HOST_KEY, "export").content.splitlines()
    with closing(Database(tmp_path)) as beside, Tables(beside).importing(lines) as arriving:
        while items := arriving.read():
            arriving.write(items)
            assert web.send(HOST_KEY, {"do": "say", "text": "Still playing"}).json()["ok"]
            assert web.get(HOST_KEY, f"/t/{arriving.row.id}/").status_code == 404
        assert arriving.finish(tell_apart_in="en").name == "Test (imported)"
    assert "Sam" in web.get(HOST_KEY, f"/t/{arriving.row.id}/").text


def test_the_next_start_erases_an_import_that_was_killed(web):
    tables = web.game.tables
    arriving = tables.importing(web.get(HOST_KEY, "export").content.splitlines())
    arriving.write(arriving.read())
    tables.registry.erase_half_imported()
    assert tables.database.sql.execute("SELECT DISTINCT table_id FROM records").fetchall() == [
        (web.game.table.row.id,)
    ]


EFFECTS = st.builds(
    Effect,
    dice=st.integers(-3, 3),
    rerolls=st.integers(0, 2),
    damage=st.integers(-1, 2),
    armor_damage=st.integers(0, 1),
    agility=st.integers(0, 1),
    applies_to=st.sampled_from([(), ("firearms",), ("agility",)]),
    when=st.sampled_from(["", "", "at night"]),
)


@given(st.lists(EFFECTS, max_size=6), st.lists(EFFECTS, max_size=6))
def test_effects_that_are_summed_first_give_the_same_pools(of_amps, of_traits):
    amps, traits = (Amp("Amp", effects=tuple(of_amps)),), (Trait("Trait", effects=tuple(of_traits)),)
    actor = Actor("sam", replace(read_sheet(sheet("sam")), amps=amps, traits=traits))
    one_by_one = offers(actor)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pools, "MANY_EFFECTS", 0)
        assert offers(actor) == one_by_one


@given(
    st.lists(st.tuples(st.integers(45, 56), st.none() | st.integers(0, 2)), max_size=12), st.integers(0, 12)
)
def test_a_long_state_finds_its_changes_from_its_last_writes(writes, since):
    states = [State()]
    for number in range(52):
        states[0].put(COUNTER, str(number), Counter(rank=0, name="", value=0))
    for number, value in writes:
        states.append(states[-1].copy())
        states[-1].put(COUNTER, str(number), None if value is None else Counter(rank=0, name="", value=value))
    earlier = states[min(since, len(writes))]
    before, after = earlier.all(COUNTER), states[-1].all(COUNTER)
    differing = sorted(id for id in before | after if before.get(id) != after.get(id))
    assert [change.id for change in states[-1].changes_since(earlier)] == differing


def test_only_a_dialogs_first_drawing_leaves_the_loop(web, monkeypatch):
    threads, draw = [], dialogs.dialog

    def watched(*args, **named):
        threads.append(threading.current_thread())
        return draw(*args, **named)

    monkeypatch.setattr(dialogs, "dialog", watched)
    pages = [web.get(HOST_KEY, "dialog/search").raise_for_status().text for _ in range(2)]
    loop = web.client.portal.call(threading.current_thread)
    assert ([thread is loop for thread in threads], pages[0]) == ([False, True], pages[1])
