"""Every route and every command, with the wrong keys."""

from itertools import count

import pytest
from starlette.websockets import WebSocketDisconnect

from anarchy_table.pages.dialogs import DIALOGS
from anarchy_table.service.seats import seating
from anarchy_table.service.tv import spectators
from anarchy_table.table.commands import COMMANDS
from anarchy_table.web.app import ROUTERS
from anarchy_table.web.auth.throttle import Throttle
from anarchy_table.web.routes import player_preview
from tests.hosting import HOST_KEY, Web, bearer
from tests.moves import full_cast

# The least that opens each route. "own" is a seat, for its own character; "link" takes its key from the URL.
ROUTES = {
    "open": [
        *(
            "GET /rules",
            "GET /odds",
            "GET /tv",
            "GET /static/styles/{name}.css",
            "GET /static/skyline/{city}.svg",
        ),
        *("GET /host/proof", "GET /goodbye"),
    ],
    "link": ["GET /host", "GET /t/{table_id}/enter", "POST /tv"],
    "tv": [
        "GET /t/{table_id}/tv/picture/{picture_id}",
        "GET /t/{table_id}/tv/",
        "GET /t/{table_id}/tv/rank",
        "WS /t/{table_id}/tv/live",
        "POST /t/{table_id}/tv/poll",
    ],
    "any": ["GET /"],
    "folder": ["POST /host/key"],  # takes the secret that is in the data folder
    "invite": [
        "GET /t/{table_id}/claim/picture/{picture_id}",
        *("GET /t/{table_id}/", "GET /t/{table_id}/rank", "POST /t/{table_id}/claim"),
        *("POST /t/{table_id}/builder/form", "POST /t/{table_id}/builder/save"),
        *("POST /t/{table_id}/builder/resume", "POST /t/{table_id}/builder/from"),
        *("GET /t/{table_id}/runners", "POST /t/{table_id}/runners"),
    ],
    "seat": [
        "POST /t/{table_id}/poll",
        *("GET /api/tables/{table_id}/view", "GET /t/{table_id}/log", "GET /t/{table_id}/rules"),
        *("GET /t/{table_id}/recap.md", "GET /t/{table_id}/odds", "WS /t/{table_id}/live"),
        *("POST /api/tables/{table_id}/pictures", "GET /t/{table_id}/picture/{picture_id}"),
        *("GET /t/{table_id}/notebook", "POST /t/{table_id}/notebook", "GET /t/{table_id}/search"),
        *("GET /t/{table_id}/story", "GET /t/{table_id}/story.md", "GET /t/{table_id}/take-home.html"),
        "POST /t/{table_id}/read",
        "GET /t/{table_id}/person",
    ],
    "own": [
        *("GET /t/{table_id}/paste", "POST /t/{table_id}/paste", "POST /t/{table_id}/paste/read"),
        "POST /t/{table_id}/paste/text",
        "GET /t/{table_id}/returned",
        *(
            "POST /api/tables/{table_id}/commands",
            "POST /t/{table_id}/panel",
            "GET /t/{table_id}/dialog/{name}",
        ),
        *("GET /t/{table_id}/sheet.yaml", "GET /t/{table_id}/print", "GET /t/{table_id}/builder"),
    ],
    "gm": [
        *("POST /api/tables/{table_id}/seats", "POST /t/{table_id}/admin", "GET /t/{table_id}/export"),
        *("POST /t/{table_id}/forecast", "GET /t/{table_id}/forecast"),
        *("POST /t/{table_id}/import/preview", "POST /t/{table_id}/import"),
        *("GET /t/{table_id}/contracts", "POST /t/{table_id}/contracts"),
        *("GET /t/{table_id}/contracts/edit", "POST /t/{table_id}/contracts/edit"),
        *("GET /t/{table_id}/contracts/export", "GET /t/{table_id}/contracts/print"),
        "POST /t/{table_id}/contracts/import",
        "POST /t/{table_id}/contracts/job",
        *("GET /t/{table_id}/contracts/paste", "POST /t/{table_id}/contracts/paste"),
        "POST /t/{table_id}/contracts/paste/read",
        *("POST /t/{table_id}/paper", "POST /t/{table_id}/copied"),
        *("POST /t/{table_id}/remote", "POST /t/{table_id}/remote/window"),
    ],
    "host": [
        "POST /api/tables",
        "POST /demo",
        "POST /import",
        "POST /host/renew",
        "POST /host/quit",
        "POST /bin",
        "POST /tunnel",
        *("POST /characters", "GET /unsaved", "GET /arrival", "POST /arrival"),
        *("GET /backups", "GET /backups/{id}", "POST /backups", "POST /backups/file"),
    ],
}
LADDER = ["open", "any", "invite", "seat", "own", "gm", "host", "link", "tv", "folder"]
PLAYERS_MAY = {
    *(
        "advance",
        "purse",
        "call_contact",
        "person_note",
        "pass_on",
        "own_dice",
        "ask",
        "ask_help",
        "assense",
        "assist",
        "astral_combat",
        "attack",
        "attack_of_will",
        "take_cover",
        "apply",
        "banish",
    ),
    *(
        "board",
        "cast",
        "check_surveillance",
        "compile",
        "connect",
        "control",
        "correct",
        "counterspell",
        "cybercombat",
    ),
    *(
        "chase_roll",
        "decompile",
        "defend",
        "dismiss",
        "dispel",
        "drop_riposte",
        "edit",
        "end_narration",
        "hack",
        "heal",
        "move",
        "order_drones",
        "pass",
        "pass_round",
    ),
    *(
        "project",
        "reboot",
        "release",
        "reroll",
        "roll",
        "rush_job",
        "say",
        "set_role",
        "spend",
        "summon",
        "survive",
    ),
    *("give_point", "set_portrait", "test", "undo", "use_gear"),
}


@pytest.fixture
def web():
    web = Web(full_cast())
    web.site.run_secret = "run-secret"
    return web


def status(web, route, headers):
    method, path = route.split()
    url = (
        path.format(table_id=web.game.table.row.id, name="karma", picture_id="none", city=7, id="none")
        + "?actor=sam"
    )
    if method != "WS":
        return web.client.request(
            method, url, json={"do": "test", "actor": "sam", "skill": "con"}, headers=headers
        ).status_code
    try:
        with web.client.websocket_connect(url, headers=headers):
            return 200
    except WebSocketDisconnect:
        return 403


def test_every_route_is_listed_here(web):
    def names(routes):
        return {
            f"{method} {route.path}"
            for route in routes
            for method in getattr(route, "methods", None) or ["WS"]
        }

    # Those of what players see are tried in test_player_preview.py.
    routers = [router for router in ROUTERS if router is not player_preview.router]
    assert names(route for router in routers for route in router.routes) == {
        r for routes in ROUTES.values() for r in routes
    }
    own = [route for route in web.client.app.routes if hasattr(route, "path")]
    assert {route.path for route in own} == {"/openapi.json", "/healthz", "/static"}
    assert len(web.client.app.routes) == len(own) + len(ROUTERS)


def test_every_route_with_every_key(web):
    web.site.guesses = Throttle(count(step=60).__next__)  # a minute between two tries at a TV's code
    callers = {
        "open": [{}, bearer(""), bearer("wrong")],
        "any": [bearer(web.game.tables.create("Other", "fr")[1])],
        "invite": [bearer(web.game.table.row.invite), bearer(seating.claim(web.game.table, "sam"))],
        "seat": [bearer(web.seat("mage"))],
        "own": [bearer(web.seat("sam"))],
        "gm": [bearer(web.game.gm_key)],
    }
    for needed, routes in ROUTES.items():
        for route, held, headers in (
            (r, held, h) for r in routes for held, all_ in callers.items() for h in all_
        ):
            refused = status(web, route, headers) in (401, 403)
            assert refused == (LADDER.index(held) < LADDER.index(needed)), (route, held)


def test_a_spectator_opens_only_the_tv_and_the_view(web):
    headers, before = bearer(spectators.admit(web.game.table)), web.game.table.state
    routes = {route for listed in ROUTES.values() for route in listed}
    opened = {route for route in routes if status(web, route, headers) not in (401, 403)}
    views = ("GET /api/tables/{table_id}/view", "GET /t/{table_id}/picture/{picture_id}")
    assert opened == {*ROUTES["open"], *ROUTES["any"], *ROUTES["tv"], *views}
    assert (web.game.table.state is before, web.game.table.seats) == (True, [])


def test_the_gms_dialogs(web):
    key = web.seat("sam")
    opened = {name for name in DIALOGS if web.get(key, f"dialog/{name}?actor=sam").status_code != 403}
    assert opened == {
        "dice",
        "menu",
        "spend",
        "help",
        "karma",
        "purse",
        "search",
        "page",
        "previously",
        "text",
        "house_summary",
        "portrait",
        "picture",
    }
    assert web.get(key, "dialog/karma?actor=guard").status_code == 403


@pytest.mark.parametrize("name", sorted(COMMANDS))
def test_every_command_for_someone_elses_character(web, name):
    game = web.game
    held = game.do("attack", actor="sam", target="rigger", hold=True)
    game.do("start_turns", order=["sam"])
    plausible = {
        **{
            "actor": "sam",
            "target": "guard",
            "vehicle": "van",
            "action": held["action"],
            "skill": "con",
            "dice": 1,
        },
        **{
            "text": "x",
            "spell": "Bolt",
            "effect": "rush",
            "buy": "armor",
            "sheet": {"name": "x", "attributes": {}},
        },
        **{"type": "fire" if name == "summon" else "fault", "mode": "ar" if name == "connect" else "remote"},
        "command": {"do": "move", "actor": "sam"},
        "gear": "Rope",
        **{"contact": "Rosa", "person": "guard"},
        "page": "letter",
    }
    command = {
        "do": name,
        **{field: plausible[field] for field in COMMANDS[name].model_fields if field in plausible},
    }
    allowed = COMMANDS[name].SEAT
    assert (allowed is not None) == (name in PLAYERS_MAY)
    sent = {
        field: value for field, value in command.items() if field == "do" or field in (allowed or command)
    }
    before = game.table.state
    assert web.client.post(web.api + "commands", json=sent).status_code == 401
    assert web.send(game.tables.create("Other", "fr")[1], sent).status_code == 401
    assert web.send(web.seat("decker"), sent).status_code == 403
    assert game.table.state is before


@pytest.mark.parametrize(
    "field",
    [
        {"force": True},
        {"against_hits": 0},
        {"surveillance_face": 6},
        {"legal": True},
        {"secret": True},
        {"helpers": [{"actor": "sam"}]},
    ],
)
def test_fields_that_are_the_gms(web, field):
    assert web.send(web.seat("decker"), {"do": "hack", "actor": "decker", **field}).status_code == 403


@pytest.mark.parametrize(
    "headers", [{"origin": "http://elsewhere.test"}, {"origin": "null"}, {"sec-fetch-site": "cross-site"}]
)
def test_cross_site_requests_are_refused(web, headers):
    for route in ("POST /api/tables/{table_id}/commands", "WS /t/{table_id}/live"):
        assert status(web, route, bearer(HOST_KEY) | headers) == 403
        assert status(web, route, bearer(HOST_KEY) | {"origin": "http://testserver"}) == 200


def test_headers_and_cookies(web):
    reply = web.client.get(f"/host?key={HOST_KEY}")
    assert (reply.headers["location"], "httponly" in reply.headers["set-cookie"].lower()) == ("/", True)
    policy = web.client.get(web.page).headers["content-security-policy"]
    assert (policy.startswith("default-src 'none'"), "unsafe" in policy, "*" in policy) == (
        True,
        False,
        False,
    )


def test_behind_a_proxy(game):
    web = Web(game, "https://table.example")
    assert f"https://table.example{web.page}enter?key=" in web.get(HOST_KEY, "dialog/join").text
    assert web.send(HOST_KEY, {"do": "roll", "dice": 1}, origin="https://table.example").status_code == 200
    assert (
        "Secure"
        in web.client.get(f"/host?key={HOST_KEY}", headers={"host": "table.example"}).headers["set-cookie"]
    )


def test_keys_can_be_revoked(web):
    table, key = web.game.table, web.seat("sam")
    invite = table.row.invite
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(key)) as socket:
        socket.receive_json()
        for task in ("renew_invite", "renew_key", "free"):
            web.post(HOST_KEY, "admin", {"task": task, "seat": table.seats[0].id})
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    assert [web.get(old, "").status_code for old in (key, invite, web.game.gm_key, HOST_KEY)] == [
        401,
        401,
        401,
        200,
    ]
    web.post(HOST_KEY, "/host/renew", {})
    assert web.get(HOST_KEY, "").status_code == 401
    assert key not in "".join(table.database.sql.iterdump())


def test_an_open_socket_follows_its_seat(web):
    table, key = web.game.table, web.seat("sam")
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(key)) as socket:
        assert socket.receive_json()["sheets"]["order"] == ["sheet-sam"]
        web.client.portal.call(seating.lend, table, table.seats[0].id, "mage")
        assert socket.receive_json()["sheets"]["order"] == ["sheet-sam", "sheet-mage"]
        web.client.portal.call(seating.take_back, table, table.seats[0].id, "mage")
        assert socket.receive_json()["sheets"]["order"] == ["sheet-sam"]


@pytest.mark.parametrize(
    "change, code",
    [
        (lambda tables, table: seating.grant(table, "sam") and seating.free(table, table.seats[0].id), 4401),
        (lambda tables, table: tables.delete(table.row.id), 4401),
        (lambda tables, table: tables.reopen(), 1013),
    ],
    ids=["freed", "binned", "restored"],
)
def test_a_players_socket_closes_with_its_seat_or_its_table(web, change, code):
    key = web.seat("sam")
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(key)) as socket:
        socket.receive_json()
        web.client.portal.call(change, web.game.tables, web.game.table)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == code


def test_lending_and_coming_back(web):
    table, old = web.game.table, web.seat("sam")
    test = {"do": "test", "actor": "mage", "skill": "con"}
    seating.lend(table, table.seats[0].id, "mage")
    assert web.send(old, test).status_code == 200
    new = seating.claim(table, "sam")
    seating.confirm(table, table.seats[1].id)
    assert (web.send(old, test).status_code, web.send(new, test).status_code) == (401, 200)
    seating.take_back(table, table.seats[0].id, "mage")
    assert web.send(new, test).status_code == 403
