"""Spectators' keys, the short code, and what is up on the TV."""

import re

import pytest
from starlette.websockets import WebSocketDisconnect

from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.tv import spectators
from anarchy_table.web.auth.throttle import Throttle
from tests.hosting import HOST_KEY, Web, bearer
from tests.moves import full_cast
from tests.pictures import kept

CLIMB = {"actor": "sam", "skill": "athletics"}


class Room(Web):
    """A table with a TV on."""

    def __init__(self):
        super().__init__(full_cast())
        self.table, self.now = self.game.table, 0
        self.game.tables.pairings = spectators.Pairings(lambda: self.now)
        self.site.guesses = Throttle(lambda: self.now)
        self.key = self.post(HOST_KEY, self.api + "seats", {"spectator": True}).json()["key"]

    def screen(self):
        return self.get(self.key, "tv/?lang=en").raise_for_status().text

    def shows_invite(self):
        return 'id="join"' in self.screen()

    def remote(self, task, **fields):
        return self.post(HOST_KEY, "remote", {"task": task, **fields})

    def code(self):
        self.remote("pair").raise_for_status()
        return self.game.tables.pairings.of(self.table).code

    def type(self, code):
        return self.client.post("/tv?lang=en", data={"code": code})

    def show(self, title, **fields):
        self.game.do("show", title=title, text=f"All about the {title}", **fields)
        return next(id for id, page in self.game.view()["story"]["pages"].items() if page.title == title)

    def handouts_up(self):
        return re.findall(r"All about the (\w+)", self.screen())


@pytest.fixture
def room():
    return Room()


def test_a_spectator_sees_what_all_players_see_and_is_none_of_them(room):
    room.game.do("add", id="spy", template="ganger", hidden=True)
    room.show("Map")
    room.show("Letter", to=["sam"])
    room.game.do("say", text="Psst", to=["sam"])
    watched, played = (room.get(key, room.api + "view").json() for key in (room.key, room.seat("mage")))
    assert watched == played
    assert ([page["title"] for page in watched["pages"]], "spy" in watched["actors"]) == (["Map"], False)
    assert [list(seat["actors"]) for seat in seating.overview(room.table)] == [["mage"]]
    assert room.send(room.key, {"do": "roll", "dice": 1}).json()["error"] == "forbidden"


@pytest.mark.parametrize("wanted", [{}, {"spectator": False}, {"spectator": True, "actor": "sam"}])
def test_a_seat_is_for_an_actor_or_a_spectator(room, wanted):
    assert room.post(HOST_KEY, room.api + "seats", wanted).status_code == 422


def test_spectators_and_the_gms_choices_outlast_a_restart(room):
    room.remote("put_away", id=room.show("Map"))
    room.remote("invite", shown=False)
    room.site.tables = Tables(room.table.database, HOST_KEY)
    assert (room.handouts_up(), room.shows_invite()) == ([], False)
    assert room.key not in "".join(room.table.database.sql.iterdump())


def test_the_gms_second_window_is_a_spectator_and_the_first_stays_the_gms(room):
    face = kept(room.table)
    room.game.do("add", id="spy", name="Lurker", hidden=True, picture=face)
    client = room.client
    client.get(f"{room.page}enter?key={room.game.gm_key}")
    assert client.get(room.page + "tv/").status_code == 401
    for _ in range(2):
        assert client.post(room.page + "remote/window").headers["location"] == room.page + "tv/"
    assert len(room.table.audience.spectators) == 2
    assert ["Lurker" in client.get(room.page + path).text for path in ("", "tv/")] == [True, False]
    assert [client.get(f"{room.page}{path}picture/{face}").status_code for path in ("", "tv/")] == [200, 404]
    with client, client.websocket_connect(room.page + "tv/live") as socket:
        assert "Lurker" not in socket.receive_text()
        room.remote("revoke", id=room.table.audience.spectators[1].id)
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
    assert "revoked this screen" in client.get(room.page + "tv/?lang=en").text
    assert client.get(room.page + "tv/rank").json()["error"] == "unauthorized"
    assert "Lurker" in client.get(room.page).text


def test_a_player_who_opens_the_tvs_link_keeps_their_seat(room):
    for key in (room.seat("sam"), room.key):
        room.client.get(f"{room.page}enter?key={key}")
    ranks = [room.client.get(room.page + path).json()["rank"] for path in ("rank", "tv/rank")]
    assert ranks == ["seated", "spectator"]


def test_a_code_works_once_and_for_ten_minutes(room):
    code = room.code()
    room.now = 599
    assert room.type(f"{code[:3]} {code[3:]}").headers["location"] == room.page + "tv/"
    assert room.client.get(room.page + "tv/").status_code == 200
    assert f'href="{room.page}tv/"' in room.client.get("/tv").text
    assert room.type(code).status_code == 401
    late = room.code()
    room.now += 600
    assert "over 10 minutes old" in room.type(late).text


def test_a_new_code_replaces_the_last_for_the_same_screen(room):
    first, second = room.code(), room.code()
    assert [one.number for one in room.table.audience.spectators] == [1, 2]
    assert [room.type(code).status_code for code in (first, second)] == [401, 303]


def test_guessing_is_slow_even_with_the_right_code(room):
    code = room.code()
    assert [room.type("x").status_code for _ in range(6)] == [401] * 5 + [429]
    assert room.type(code).status_code == 429
    room.now += 10
    assert room.type(code).status_code == 303


def test_guessing_is_slow_from_many_addresses(room):
    def guess(number):
        return type(room.client)(room.client.app, client=(f"guest-{number}", 1)).post("/tv").status_code

    assert [guess(number) for number in range(21)] == [401] * 20 + [429]


def test_screens_are_limited(room):
    replies = [room.post(HOST_KEY, room.api + "seats", {"spectator": True}) for _ in range(20)]
    assert [reply.status_code for reply in replies] == [200] * 19 + [413]


@pytest.mark.parametrize("ending", ["revoke", "renew_invite"])
def test_a_screens_qr_code_invites_until_the_screen_or_the_invite_ends(room, monkeypatch, ending):
    monkeypatch.setattr("anarchy_table.pages.tv.tv.qr_code", str)
    invite = re.search(r"enter\?key=(\w+)", room.screen())[1]
    assert invite != room.table.row.invite
    assert room.get(invite, "rank").json()["rank"] == "invited"
    assert room.get(invite, room.api + "view").status_code == 403
    if ending == "revoke":
        room.remote("revoke", id=room.table.audience.spectators[0].id)
    else:
        seating.renew_invite(room.table)
    assert room.get(invite, "rank").status_code == 401


def test_the_screens_invite_is_at_the_address_that_the_gm_picked(room, monkeypatch):
    monkeypatch.setattr("anarchy_table.pages.tv.tv.qr_code", str)
    monkeypatch.setattr("anarchy_table.web.auth.callers.addresses", lambda _: ["http://cable", "http://wifi"])

    def shown_after(key, address):
        room.get(key, f"dialog/join?address={address}")
        return re.search(r"(http://\w+)/t/", room.screen())[1]

    player = room.post(HOST_KEY, room.api + "seats", {"actor": "sam"}).json()["key"]
    assert shown_after(player, "http://wifi") == "http://cable"
    assert shown_after(HOST_KEY, "http://wifi") == "http://wifi"
    assert shown_after(HOST_KEY, "http://unlisted") == "http://wifi"
    assert shown_after(HOST_KEY, "http://cable") == "http://cable"


def test_the_invite_is_up_before_play_and_when_the_gm_asks(room):
    assert room.shows_invite()
    room.game.do("test", **CLIMB)
    for line in range(25):
        room.game.do("say", text=f"Line {line}")
    assert not room.shows_invite()
    room.remote("invite")
    room.game.do("test", **CLIMB)
    assert room.shows_invite()
    room.game.do("next_scene")
    assert not room.shows_invite()
    room.game.do("start_session")
    assert room.shows_invite()
    room.remote("invite", shown=False)
    room.game.do("next_scene")
    assert not room.shows_invite()


@pytest.mark.parametrize(("start", "stop"), [("start_round", "stop_round"), ("start_turns", "stop_turns")])
def test_the_invite_stays_down_after_a_round_or_a_fight_with_no_roll(room, start, stop):
    room.game.do(start)
    room.game.do("undo")
    assert room.shows_invite()
    for command in (start, stop, "next_scene"):
        room.game.do(command)
        assert not room.shows_invite()
    room.game.do("start_session")
    assert room.shows_invite()


@pytest.mark.parametrize("close_scene", [True, False])
def test_the_end_of_the_evening_takes_down_the_handout_and_the_invite(room, close_scene):
    def up():
        return room.handouts_up(), 'id="farewell"' in room.screen(), room.shows_invite()

    map_ = room.show("Map")
    room.remote("invite")
    room.game.do("end_session", close_scene=close_scene)
    assert up() == ([], True, False)
    room.game.do("undo")
    assert up() == (["Map"], False, True)
    room.game.do("redo")
    room.show("Letter", to=["sam"])
    assert up() == ([], True, False)
    teaser = room.show("Teaser")
    assert up() == (["Teaser"], False, False)
    room.remote("put_away", id=teaser)
    assert up() == ([], True, False)
    room.remote("put_up", id=map_)
    assert up() == (["Map"], False, False)


def test_a_first_scene_keeps_the_invite_for_whoever_has_no_seat(room):
    room.game.do("next_scene", name="The offer")
    for actor in room.table.state.players():
        assert room.shows_invite()
        room.seat(actor)
    assert not room.shows_invite()


def test_a_handout_stays_up_until_it_is_put_away_or_its_scene_ends(room):
    map_ = room.show("Map")
    letter = room.show("Letter", to=["sam"])
    assert (room.handouts_up(), room.remote("put_up", id=letter).status_code) == (["Map"], 409)
    photo = room.show("Photo")
    room.remote("put_away", id=map_)  # a late tap
    assert room.handouts_up() == ["Photo"]
    room.remote("put_away", id=photo)
    assert room.handouts_up() == []
    room.show("Slip")
    assert room.handouts_up() == ["Slip"]
    room.game.do("undo")
    assert room.handouts_up() == []
    room.show("Plan")
    room.game.do("next_scene")
    assert room.handouts_up() == []
    room.remote("put_up", id=map_)
    assert room.handouts_up() == ["Map"]


def test_the_last_public_roll_stays_until_the_next_scene(room):
    def verdict():
        return re.findall(r'class="tv-verdict[^>]*>\s*<strong>(.*?)<', room.screen())

    room.game.do("test", **CLIMB, hits=3, threshold=2)
    room.game.do("test", **CLIMB, hits=0, threshold=2, secret=True)
    room.game.do("say", text="Well done")
    assert verdict() == ["Yes"]
    room.game.do("test", **CLIMB, hits=1, threshold=2)
    assert verdict() == ["No"]
    room.game.do("undo")
    assert verdict() == ["Yes"]
    held = room.game.do("attack", actor="sam", target="guard", hits=0, against_hits=2, hold=True)
    assert (verdict(), 'class="awaited' in room.screen()) == (["No"], True)
    room.game.do("apply", action=held["action"], revision=held["revision"])
    assert (verdict(), 'class="awaited' in room.screen()) == (["No"], False)
    room.game.do("next_scene")
    assert verdict() == []


def test_a_called_test_shows_everyones_verdict(room):
    calls = room.game.do("call_test", test="perception", threshold=2)["calls"]
    for place, (actor, call) in enumerate(calls.items()):
        room.game.do("test", actor=actor, call=call, hits=place)
    assert re.findall(r'<b class="(won|lost)">', room.screen()) == ["lost", "lost", "won", "won", "won"]


def test_the_tv_of_a_deleted_table_says_so(room):
    room.game.tables.delete(room.table.row.id)
    reply = room.client.get(room.page + "tv/?lang=en", headers=bearer(room.key))
    assert (reply.status_code, "deleted" in reply.text) == (401, True)


def in_the_first_scene_of(title, **more):
    """The team knows of another contract, and has not been briefed on this one."""
    room = Room()
    room.game.do("load_contract", contract={"contract": "Music box", "pitch": "Find the box."})
    room.game.do("brief")
    room.game.do("load_contract", contract={"contract": title, "scenes": [{"name": "The offer"}], **more})
    assert "Music box" in kicker(room)
    room.game.do("next_scene", name="The offer")
    return room


def kicker(room):
    return re.search(r'class="kicker">(.*?)</p>', room.screen(), re.DOTALL)[1]


def test_a_new_contracts_scene_has_no_contracts_title_until_the_brief():
    room, twin = in_the_first_scene_of("Encore"), in_the_first_scene_of("Mole", pitch="Dig.")
    untitled = f"Session 1 · {room.table.row.name}"
    assert kicker(room) == kicker(twin) == untitled
    twin.game.do("drop_contract")
    assert kicker(twin) == untitled
    room.game.do("next_scene")
    assert kicker(room) == untitled and "Find the box." not in room.screen()
    room.game.do("brief")
    assert kicker(room) == "Session 1 · Encore"
    room.game.do("next_scene", name="An alley")
    assert kicker(room) == "Session 1 · Encore"
