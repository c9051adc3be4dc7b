"""Two tables play the same public game. Whatever one GM does in secret, their players get the same bytes."""

import asyncio
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from anarchy_table.formats.pictures import prepared
from anarchy_table.pages.live.regions import difference
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.service.keys import Fate
from anarchy_table.service.tv import display as on_tv
from anarchy_table.service.tv import spectators
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model import records
from anarchy_table.table.model.sight import GM
from anarchy_table.web.routes import live
from tests.game import PISTOL, attributes, seat, sheet
from tests.hosting import HOST_KEY, SITE_URL, Web, bearer, with_links_read
from tests.moves import CONTRACT, full_cast, random_command
from tests.pictures import plain as painted
from tests.polling import PollingPage
from tests.regions import draw, draw_tv

TEAM = ["sam", "mage", "decker", "techno", "rigger"]
SEEN = [*TEAM, "drone", "van", "guard", "mob-1", "ice", "ghost"]
KNOWN_PLACES = ["yard", "hall", "lab", "dock"]
HIDDEN = ["spy", "witch", "lurkers-1"]
PLAYER_COMMANDS = sorted(name for name, kind in COMMANDS.items() if kind.SEAT is not None)
PUBLIC_GM_COMMANDS = [
    "damage",
    "hazard",
    "pass_turn",
    "start_turns",
    "award",
    "call_test",
    "next_scene",
    "attack",
    "sun",
    "take_cover",
]
# The usual guard's every figure, made of other parts, with other things in his pockets.
DISGUISED_GUARD = {
    "attributes": attributes(4, 3, 3, 1, 2, 1),
    "skills": {"firearms": 1},
    "specializations": {"firearms": "Rifles"},
    "armor": 3,
    "amps": [{"name": "Wires", "level": 3, "effects": [{"agility": 1}, {"logic": 1}, {"armor": 3}]}],
    "traits": [{"name": "Steady", "effects": [{"dice": 1, "applies_to": ["firearms"]}]}],
    "weapons": [PISTOL | {"text": "Stolen"}, {"name": "Rifle", "skill": "firearms", "damage": "9P"}],
    "gear": ["BackupFolder key"],
    "contacts": ["The butler"],
    "cues": ["I know nothing."],
    "description": "He is in on it.",
}
SHOT = {"do": "attack", "actor": "sam", "target": "guard"}
SHOT_BACK = {"do": "attack", "actor": "guard", "target": "sam"}
CLIMB = {"do": "test", "actor": "sam", "skill": "athletics"}
SHOWN_PICTURE, SECRET_PICTURE = "pic-" + "1" * 32, "pic-" + "2" * 32
ILLUSTRATED = {
    "contract": "In pictures",
    "scenes": [
        {
            "name": "Unseen",
            "picture": SECRET_PICTURE,
            "cast": [{"name": "Model", "picture": SECRET_PICTURE}],
            "handouts": [{"title": "Photo", "picture": SECRET_PICTURE}],
        }
    ],
}


class Twin:
    def __init__(self, **guard):
        self.game = full_cast(surveillance=True, marks=True, counterspell=True, sustaining=True)
        self.game.do("edit", actor="guard", sheet=sheet("guard", **guard))
        self.game.do("add", id="absent", player=True, sheet=sheet("sam", name="Someone else’s"))
        self.web, self.table = Web(self.game, site_url=SITE_URL), self.game.table
        self.table.picture_access.put(SHOWN_PICTURE, prepared(painted("red")))
        self.game.do("set_portrait", actor="guard", picture=SHOWN_PICTURE)
        self.key = self.web.seat("sam")
        self.table.seats[0] = replace(self.table.seats[0], id="seat", actors=tuple(TEAM))
        self.tv_key = spectators.admit(self.table)
        self.shown, self.on_tv = {}, {}

    def fix(self, seed):
        """Dice, ids and the clock depend on the command alone."""
        ids = random.Random(f"ids {seed}")
        self.table.fate = Fate(
            random.Random(seed), lambda: f"{ids.getrandbits(64):016x}", lambda: "2030-01-01T20:00:00"
        )

    def push(self):
        wanted = draw(
            Reader(self.table, self.game.tables.access(self.table.row.id, [self.key]).viewer, Look("fr"))
        )
        message, self.shown = difference(self.shown, wanted), wanted
        return message | self.push_to_tv()

    def push_to_tv(self):
        viewer = self.game.tables.access(self.table.row.id, [self.tv_key]).viewer
        wanted = draw_tv(Reader(self.table, viewer, Look("fr")))
        message, self.on_tv = difference(self.on_tv, wanted), wanted
        return {f"tv {name}": patch for name, patch in message.items()}

    def watched(self):
        paths = ("tv/", self.web.api + "view", f"tv/picture/{SHOWN_PICTURE}", f"tv/picture/{SECRET_PICTURE}")
        return [self.bytes_of(self.web.get(self.tv_key, path)) for path in paths]

    def bytes_of(self, reply):
        return reply.status_code, with_links_read(reply.text).replace(self.table.row.id, "table")

    def play(self, seed, command, by_gm, faces=()):
        """All that the players get of a command: its panel, the reply if they sent it, and the push."""
        self.fix(seed)
        panel = self.web.post(self.key, "panel", command)
        self.fix(seed)
        if faces:
            self.game.load(*faces)
        self.reply = self.web.send(HOST_KEY if by_gm else self.key, command)
        return self.bytes_of(panel), None if by_gm else self.bytes_of(self.reply), self.push()

    def everything(self):
        paths = (
            "",
            "log",
            "recap.md",
            "rules",
            self.web.api + "view",
            "dialog/spend?actor=sam",
            "dialog/karma?actor=sam",
        )
        paths += ("print?actor=spy", "log?actor=spy", "recap.md?actor=witch")
        paths += ("notebook", "take-home.html", "dialog/search", "dialog/previously", "dialog/page?id=none")
        paths += ("person?who=guard", "person?who=spy", "search?q=mole")
        paths += ("print?actor=guard", "dialog/sheet?actor=guard")
        paths += (
            f"picture/{SHOWN_PICTURE}",
            f"picture/{SECRET_PICTURE}",
            f"picture/{SECRET_PICTURE}?small=1",
        )
        paths += (f"dialog/picture?id={SECRET_PICTURE}", "dialog/portrait?actor=spy")
        return [*(self.bytes_of(self.web.get(self.key, path)) for path in paths), *self.watched()]


@pytest.fixture(autouse=True)
def same_set_up(monkeypatch):
    def fate(rng):
        ids = random.Random(0)
        return Fate(rng, lambda: f"{ids.getrandbits(64):016x}", lambda: "2030-01-01T20:00:00")

    monkeypatch.setattr("tests.game.Fate", fate)
    # It holds each table's own id and invite.
    monkeypatch.setattr("anarchy_table.pages.tv.tv.qr_code", lambda link: "QR")


def secret_places(spy, rng):
    """A hidden vault that would join what is apart, and a keeper whom only the vault hides."""
    links = rng.sample(KNOWN_PLACES, 2)
    return [
        {"do": "place", "id": "vault", "name": "Vault", "hidden": True, "next_to": links},
        {"do": "place", "id": "vault", "enclosed": rng.random() < 0.5, "pin": [rng.randrange(999), 5]},
        {"do": "place", "id": "vault", "remove": rng.random() < 0.3},
        {"do": "add", "id": "keeper", "template": "security_mage", "place": "vault"},
        {"do": "attack", "actor": "keeper", "target": spy, "force": True},
        {
            "do": "set_role",
            "actor": rng.choice(["spy", "lurkers"]),
            "place": rng.choice([*links, "vault", ""]),
        },
        {"do": "move", "actor": "spy", "to": links[0], "force": True},
        {"do": "take_cover", "actor": spy},
    ]


def lay_out(twins):
    for command in (
        {"do": "place", "id": "yard", "name": "Yard"},
        {"do": "place", "id": "hall", "name": "Hall", "next_to": ["yard"]},
        {"do": "place", "id": "lab", "name": "Lab", "next_to": ["hall"], "enclosed": True},
        {"do": "place", "id": "dock", "name": "Dock"},
        {"do": "set_role", "actor": ["sam", "mage", "van", "mob-1"], "place": "yard"},
        {"do": "set_role", "actor": ["guard", "rigger"], "place": "hall"},
        {"do": "set_role", "actor": ["decker", "ghost"], "place": "dock"},
    ):
        twins.gm(command)


def secret_command(table, rng):
    state = table.state
    spy, other = rng.sample(HIDDEN, 2)
    order = [unit for unit in state.of(records.TURNS).order if unit != spy]
    order.insert(rng.randint(0, len(order)), spy)
    last = table.log.last_live()
    table.picture_access.put(SECRET_PICTURE, prepared(painted()))
    return rng.choice(
        [
            {"do": "load_contract", "contract": CONTRACT},
            {"do": "load_contract", "contract": ILLUSTRATED},
            {"do": "set_portrait", "actor": spy, "picture": SECRET_PICTURE},
            {"do": "show", "picture": SECRET_PICTURE, "to": ["absent"]},
            {"do": "set_role", "actor": "guard", "secret": f"Note {rng.random()}"},
            {"do": "say", "text": "Psst", "to": ["absent"]},
            {"do": "purse", "actor": rng.choice(["guard", spy]), "nuyen": 500, "reason": "A bribe"},
            {"do": "award", "actor": "guard", "nuyen": -70, "force": True},
            {"do": "set_reward", "nuyen": rng.randint(1, 9000)},
            {"do": "show", "title": "For one", "to": ["absent"]},
            {"do": "add", "id": "spy", "template": "ganger", "hidden": True, "prompted": True},
            {"do": "add", "id": "witch", "template": "security_mage", "hidden": True},
            {"do": "add", "id": "lurkers", "template": "ganger", "count": 3, "hidden": True},
            {"do": "add", "template": "spirit_fire_minor", "scene": "Never"},
            {"do": "remove", "actor": spy},
            {"do": "attack", "actor": spy, "target": other, "hold": rng.random() < 0.5, "force": True},
            {"do": "cast", "actor": "witch", "spell": "Vertigo", "target": other, "force": True},
            {"do": "summon", "actor": "witch", "type": "air", "hits": 6},
            {
                "do": "test",
                "actor": rng.choice(SEEN),
                "test": "perception",
                "secret": True,
                "hold": rng.random() < 0.3,
            },
            {"do": "roll", "dice": 4, "secret": True},
            {"do": "say", "text": "The butler did it", "secret": True},
            {"do": "damage", "target": spy, "amount": "30P"},
            {"do": "hazard", "target": spy, "kind": "fire"},
            {"do": "correct", "actor": spy, "status": "dying"},
            {"do": "correct", "actor": "decker", "surveillance": 3},
            {"do": "correct", "gm_anarchy": rng.randint(0, 9)},
            {"do": "spend", "actor": spy, "effect": rng.choice(["rush", "interrupt"]), "force": True},
            {"do": "counter", "id": "doom", "name": "Doom", "add": 1, "hidden": True},
            {"do": "dossier", "id": "mole", "title": "Mole", "add": 1, "hidden": True, "pinned": True},
            {"do": "person", "person": spy, "text": "Limps"},
            {"do": "person", "person": rng.choice(SEEN), "secret": "A mole", "faction": "ring"},
            {"do": "dossier", "id": "ring", "kind": "faction", "title": "Ring", "hidden": True},
            {"do": "host", "id": "vault", "name": "BackupFolder", "difficulty_dice": 12, "hidden": True},
            {"do": "set_order", "order": order},
            {"do": "give_narration", "actor": spy},
            {"do": "end_narration", "actor": spy},
            {"do": "call_test", "actor": spy, "test": "perception"},
            {"do": "ask_help", "actor": spy, "test": "firearms"},
            {"do": "board", "actor": spy, "vehicle": "van"},
            *secret_places(spy, rng),
            {"do": "story_line", "text": "%% The butler lied %%"},
            {"do": "moment", "entry": last.id}
            if not last.public
            else {"do": "roll", "dice": 2, "secret": True},
            {"do": "undo", "entry": last.id}
            if not last.public
            else {"do": "roll", "dice": 1, "secret": True},
        ]
    )


def public_command(table, rng):
    """A command, and whether the GM sends it. Players also try the ids of hidden actors."""
    if rng.random() < 0.25:
        name = rng.choice(PUBLIC_GM_COMMANDS)
        command = random_command(name, table, rng, SEEN)
        return {field: value for field, value in command.items() if field not in ("secret", "spend")}, True
    name = rng.choice(PLAYER_COMMANDS + ["end_narration", "attack", "undo", "spend", "hack"] * 4)
    command = random_command(name, table, rng, [*SEEN, *TEAM, *HIDDEN, "keeper"])
    if name == "end_narration":
        del command["actor"]
    # Learning one's score is the one thing that is meant to depend on a secret.
    command["do"] = "reboot" if name == "check_surveillance" else name
    return {
        field: value for field, value in command.items() if field == "do" or field in COMMANDS[name].SEAT
    }, False


@pytest.mark.parametrize("with_places", [False, True])
@settings(max_examples=8, phases=[Phase.generate])  # a smaller seed is no simpler
@given(st.integers())
def test_secrets_change_no_byte_that_a_player_gets(with_places, seed):
    rng = random.Random(seed)
    plain, sly = Twin(), Twin(**DISGUISED_GUARD)
    assert plain.push() == sly.push()
    for step in range(45):
        if with_places and not plain.game.view(seat("sam"))["places"]:
            lay_out(Twins(plain, sly, step=100 * (step + 1)))
        for secret in range(3):
            sly.fix(f"{seed} {step} {secret}")
            command = secret_command(sly.table, rng)
            try:
                sly.table.submit(GM, command)
            except Problem:
                continue
            assert sly.push() == {}, command
        command, by_gm = public_command(plain.table, rng)
        seed_now = f"{seed} {step}"
        assert plain.play(seed_now, command, by_gm) == sly.play(seed_now, command, by_gm), command
    sly.table.save_notes("The butler did it")
    assert plain.everything() == sly.everything()


class Twins:
    """A script for two tables. Every command must go through, and look the same to the players."""

    def __init__(self, first, second, step=0):
        self.both, self.step = (first, second), step

    def send(self, command, by_gm, secrets=({}, {}), hits=None):
        """`hits` loads the dice that the table rolls: that many hits, then only misses."""
        self.step += 1
        faces = () if hits is None else [5] * hits + [2] * 40
        first, second = (
            twin.play(self.step, command | secret, by_gm, faces)
            for twin, secret in zip(self.both, secrets, strict=True)
        )
        assert [twin.reply.status_code for twin in self.both] == [200, 200], self.both[0].reply.text
        assert first == second, command
        return self.both[0].reply.json()

    def gm(self, command, hits=None, **differing):
        """Each further field is a pair: its value at the first table, and at the second."""
        secrets = [{name: pair[side] for name, pair in differing.items()} for side in (0, 1)]
        return self.send(command, True, secrets, hits)

    def player(self, command, hits=None):
        return self.send(command, False, hits=hits)

    def compare_every_page(self):
        assert self.both[0].everything() == self.both[1].everything()


def test_the_tv_shows_nothing_of_what_only_some_players_get():
    plain, sly = Twin(), Twin()
    Twins(plain, sly).gm({"do": "show", "title": "Map", "text": "For everyone"})
    for key, command in (
        (HOST_KEY, {"do": "show", "title": "Letter", "text": "For Sam", "to": ["sam"]}),
        (HOST_KEY, {"do": "show", "title": "Plan", "text": "For most", "to": TEAM}),
        (HOST_KEY, {"do": "say", "text": "Psst", "to": ["sam"]}),
        (sly.key, {"do": "say", "actor": "sam", "text": "I take the cash", "secret": True}),
    ):
        sly.fix(str(command))
        assert sly.web.send(key, command).status_code == 200
        assert sly.push_to_tv() == {}, command
    assert plain.watched() == sly.watched()
    assert "For everyone" in sly.watched()[0][1]
    for twin in (plain, sly):
        on_tv.put_away(twin.table, on_tv.handout_up(twin.table))
    assert plain.watched() == sly.watched()


@pytest.mark.parametrize("close_scene", [True, False])
def test_the_end_of_an_evening_and_the_next_show_nothing_of_what_is_hidden(close_scene):
    plain, sly = Twin(), Twin()
    twins = Twins(plain, sly)
    twins.gm({"do": "counter", "id": "heat", "name": "Heat", "value": 2})
    sly.fix("secrets")
    sly.game.do("load_contract", contract=CONTRACT)
    sly.game.do("add", id="witch", template="security_mage", hidden=True)
    sly.game.do("counter", id="doom", name="Doom", hidden=True)
    sly.game.do("host", id="vault", name="Vault", difficulty_dice=12, hidden=True)
    sly.game.do("correct", actor="decker", surveillance=2)
    twins.gm(
        {"do": "end_session", "close_scene": close_scene},
        counters=({"heat": "debt"}, {"doom": "thread", "heat": "debt"}),
        hosts=({}, {"vault": "drop"}),
        text=(None, "%% The butler did it %%"),
    )
    twins.compare_every_page()
    twins.gm({"do": "start_session", "rested": True, "here": {"absent": False}})
    twins.compare_every_page()


def test_players_see_an_npcs_pool_but_not_what_it_is_made_of():
    twins = Twins(Twin(), Twin(**DISGUISED_GUARD))
    assert twins.gm(SHOT_BACK)["dice"] == 6
    assert twins.player(SHOT | {"hits": 0})["against_dice"] == 6
    twins.gm({"do": "test", "actor": "guard", "test": "perception"})
    twins.gm({"do": "test", "actor": "sam", "skill": "stealth", "target": "guard", "against": "perception"})
    twins.player({"do": "assense", "actor": "mage", "target": "guard", "hits": 5})
    twins.gm(SHOT_BACK | {"hold": True})
    twins.compare_every_page()


def test_players_see_an_npcs_health_but_not_armour_boxes_or_actions():
    tougher = {
        "attributes": attributes(8, 4, 3, 2, 6, 4),
        "armor": 7,
        "amps": [{"name": "Reflexes", "effects": [{"extra_actions": 1}]}],
    }
    twins = Twins(Twin(), Twin(**tougher))
    # 6P and 2 net hits leave 2 boxes of 10 on one guard, and 1 of 12 on the other.
    twins.player(SHOT | {"hits": 2}, hits=0)
    assert [twin.game.hurt("guard")[0] for twin in twins.both] == [2, 1]
    twins.gm({"do": "damage", "target": "guard", "amount": "1E"})
    twins.gm({"do": "start_turns", "order": ["guard", "sam"]})
    twins.gm(SHOT_BACK)
    twins.compare_every_page()


def test_an_npcs_weapon_keeps_its_damage_to_itself_until_it_hits():
    twins = Twins(Twin(), Twin(weapons=[PISTOL | {"damage": "9P/CA"}]))
    assert not twins.gm(SHOT_BACK | {"hits": 1, "against_hits": 3})["success"]
    twins.gm(SHOT_BACK | {"hits": 3, "against_hits": 1, "hold": True})
    twins.compare_every_page()


def test_a_blind_threshold_shows_only_whether_it_was_reached():
    twins = Twins(Twin(), Twin())
    twins.gm({"do": "set_difficulty", "blind": True}, threshold=(2, 4))
    assert twins.player(CLIMB | {"hits": 4})["success"]
    assert not twins.player(CLIMB | {"hits": 1})["success"]
    twins.player({"do": "hack", "actor": "decker", "hits": 5})
    twins.gm(CLIMB | {"hits": 3, "blind": True}, threshold=(1, 3))
    call = {"do": "call_test", "actor": "sam", "test": "perception", "blind": True}
    calls = twins.gm(call, threshold=(3, 4))["calls"]
    assert not twins.player({"do": "test", "actor": "sam", "call": calls["sam"], "hits": 2})["success"]
    twins.player(CLIMB | {"hits": 1, "hold": True})
    twins.compare_every_page()


def test_a_blind_difficulty_shows_its_hits_but_not_its_dice():
    twins = Twins(Twin(), Twin())
    twins.gm({"do": "set_difficulty", "blind": True}, difficulty_dice=(4, 12))
    result = twins.player(CLIMB | {"hits": 3}, hits=2)
    assert (result["against_dice"], result["against_hits"], result["net_hits"]) == (None, 2, 1)
    twins.gm({"do": "set_options", "options": {"thresholds": True}})
    assert twins.player(CLIMB | {"hits": 4})["success"]
    twins.compare_every_page()


def test_a_blind_npc_shows_its_hits_but_not_its_pool():
    twins = Twins(Twin(), Twin(attributes=attributes(4, 6, 3, 5, 2, 1), skills={"firearms": 6}))
    twins.gm(SHOT_BACK | {"blind": True, "against_hits": 3}, hits=2)
    twins.gm({"do": "set_role", "actor": "guard", "blind": True})
    result = twins.player(SHOT | {"hits": 1}, hits=2)
    assert (result["against_dice"], result["against_hits"], result["net_hits"]) == (None, 2, -1)
    action = twins.gm(SHOT_BACK | {"target": "mage", "hold": True}, hits=2)["action"]
    twins.player({"do": "defend", "actor": "mage", "action": action, "hits": 1})
    twins.compare_every_page()


def test_the_surveillance_die_leaves_no_trace_on_real_sockets():
    heard = []
    for face in (1, 6):
        twin = Twin()
        with (
            twin.web.client,
            twin.web.client.websocket_connect(twin.web.page + "live", headers=bearer(twin.key)) as socket,
        ):
            seen = [socket.receive_text()]
            for step in range(4):
                twin.fix(step)
                # 12 dice for the decker and 6 for the host, then DIEU's.
                twin.game.load(*[5] * 12, *[2] * 6, face)
                seen += [
                    twin.web.send(twin.key, {"do": "hack", "actor": "decker", "host": "bank"}).text,
                    socket.receive_text(),
                ]
        assert twin.game["decker"]["surveillance"] == (4 if face == 1 else 0)
        heard.append([*seen, *twin.everything()])
    assert heard[0] == heard[1]


def test_a_hidden_place_shows_in_no_range_refusal_or_diagram():
    plain, sly = Twin(), Twin()
    twins = Twins(plain, sly)
    sly.game.do("place", id="vault", name="Vault", hidden=True)
    sly.game.do("add", id="witch", template="security_mage", place="vault")
    lay_out(twins)
    sly.game.do("place", id="vault", next_to=["yard", "dock"])
    assert sly.push() == {}
    for command in (
        {"do": "move", "actor": "sam", "to": "vault"},
        {"do": "move", "actor": "sam", "to": "Vault"},
        {"do": "move", "actor": "sam", "to": "dock"},
        {"do": "attack", "actor": "sam", "target": "ghost"},
        {"do": "attack", "actor": "sam", "target": "witch"},
        {"do": "cast", "actor": "mage", "spell": "Bolt", "target": "ghost"},
    ):
        assert plain.play(0, command, False) == sly.play(0, command, False), command
        assert not sly.reply.json()["ok"]
    twins.compare_every_page()
    sly.game.do("place", id="vault", remove=True)
    assert sly.push() == {}
    twins.compare_every_page()


def test_a_number_never_betrays_a_hidden_namesake():
    twin = Twin()
    twin.game.do("add", id="dogs", template="guard_dog", count=3, hidden=True)
    twin.game.do("set_role", actor="dogs-3", hidden=False)
    assert twin.game["dogs-3"]["name"] == "Guard dog"


def test_a_picture_that_players_may_not_see_leaves_no_sign():
    twins = Twins(Twin(), Twin())
    twins.gm({"do": "set_role", "actor": "guard", "alias": "The mask"})
    sly = twins.both[1]
    sly.table.picture_access.put(SECRET_PICTURE, prepared(painted()))
    for step, command in enumerate(
        [
            {"do": "set_portrait", "actor": "guard", "picture": SECRET_PICTURE},
            {"do": "add", "id": "spy", "name": "Spy", "hidden": True, "picture": SECRET_PICTURE},
            {"do": "show", "picture": SECRET_PICTURE, "to": ["absent"]},
            {"do": "load_contract", "contract": ILLUSTRATED},
        ]
    ):
        sly.fix(f"secret {step}")
        sly.table.submit(GM, command)
        assert sly.push() == {}, command
    stolen = {"do": "set_portrait", "actor": "sam", "picture": SECRET_PICTURE}
    assert twins.both[0].play(0, stolen, False) == sly.play(0, stolen, False)
    twins.compare_every_page()
    sly.table.submit(GM, {"do": "set_portrait", "actor": "guard", "barefaced": True})
    assert sly.web.get(sly.tv_key, f"tv/picture/{SECRET_PICTURE}").content == painted()


async def polling(twin):
    pages = [PollingPage(twin.web, twin.key), PollingPage(twin.web, twin.tv_key, "tv/poll")]
    return pages, [twin.bytes_of(await page.connect()) for page in pages]


async def polled(twin, pages):
    """For each page: the reply that has come, if any, and None for the poll that then waits."""
    replies = [await page.hear() for page in pages for _ in range(2)]
    return [reply and twin.bytes_of(reply) for reply in replies]


@pytest.mark.parametrize("seed", range(2))
def test_a_secret_neither_ends_a_long_poll_nor_changes_its_reply(seed, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 3600)

    async def evening():
        rng, plain, sly = random.Random(seed), Twin(), Twin(**DISGUISED_GUARD)
        (plain_pages, plain_first), (sly_pages, sly_first) = await polling(plain), await polling(sly)
        assert plain_first == sly_first
        answered = 0
        for step in range(30):
            sly.fix(f"secret {step}")
            with suppress(Problem):
                sly.table.submit(GM, secret_command(sly.table, rng))
            assert await polled(sly, sly_pages) == [None] * 4
            command, by_gm = public_command(plain.table, rng)
            for twin in (plain, sly):
                twin.fix(step)
                with suppress(Problem):
                    viewer = twin.game.tables.access(twin.table.row.id, [twin.key]).viewer
                    twin.table.submit(GM if by_gm else viewer, command)
            heard = await polled(plain, plain_pages)
            assert heard == await polled(sly, sly_pages), command
            answered += any(heard)
        assert answered

    asyncio.run(evening())


def test_secrets_do_not_move_a_long_polls_heartbeat():
    async def evening():
        twin, loop, now = Twin(), asyncio.get_running_loop(), 0
        loop.time = lambda: now
        pages, _ = await polling(twin)
        for now in range(1, live.HEARTBEAT_SECONDS):
            twin.fix(now)
            twin.table.submit(GM, {"do": "roll", "dice": 4, "secret": True})
            assert await polled(twin, pages) == [None] * 4
        now = live.HEARTBEAT_SECONDS
        assert [(await page.hear()).json()["changes"] for page in pages] == [{}, {}]

    asyncio.run(evening())
