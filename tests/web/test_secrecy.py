"""Two tables play the same public game. Whatever one GM does in secret, their players get the same bytes."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anarchy_table.pages.reader import Reader
from anarchy_table.pages.regions import difference, draw
from anarchy_table.pages.rendering import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.service.keys import Fate
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model import records
from anarchy_table.table.model.sight import GM
from tests.hosting import HOST_KEY, Web, bearer
from tests.moves import full_cast, random_command

TEAM = ["sam", "mage", "decker", "techno", "rigger"]
SEEN = [*TEAM, "drone", "van", "guard", "mob-1", "ice", "ghost"]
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
]


class Twin:
    def __init__(self):
        self.game = full_cast(surveillance=True, marks=True, counterspell=True, sustaining=True)
        self.web, self.table = Web(self.game), self.game.table
        self.key = self.web.seat("sam")
        self.table.seats[0] = replace(self.table.seats[0], id="seat", actors=tuple(TEAM))
        self.shown = {}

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
        return message

    def bytes_of(self, reply):
        return reply.status_code, reply.text.replace(self.table.row.id, "table")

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
        return [self.bytes_of(self.web.get(self.key, path)) for path in paths]


@pytest.fixture(autouse=True)
def same_set_up(monkeypatch):
    def fate(rng):
        ids = random.Random(0)
        return Fate(rng, lambda: f"{ids.getrandbits(64):016x}", lambda: "2030-01-01T20:00:00")

    monkeypatch.setattr("tests.game.Fate", fate)


def secret_command(table, rng):
    state = table.state
    spy, other = rng.sample(HIDDEN, 2)
    order = [unit for unit in state.of(records.TURNS).order if unit != spy]
    order.insert(rng.randint(0, len(order)), spy)
    last = table.log.last_live()
    return rng.choice(
        [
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
            {"do": "host", "id": "vault", "name": "Vault", "difficulty_dice": 12, "hidden": True},
            {"do": "set_order", "order": order},
            {"do": "give_narration", "actor": spy},
            {"do": "end_narration", "actor": spy},
            {"do": "call_test", "actor": spy, "test": "perception"},
            {"do": "ask_help", "actor": spy, "test": "firearms"},
            {"do": "board", "actor": spy, "vehicle": "van"},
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
    command = random_command(name, table, rng, [*SEEN, *TEAM, *HIDDEN])
    if name == "end_narration":
        del command["actor"]
    # Learning one's score is the one thing that is meant to depend on a secret.
    command["do"] = "reboot" if name == "check_surveillance" else name
    return {
        field: value for field, value in command.items() if field == "do" or field in COMMANDS[name].SEAT
    }, False


@settings(max_examples=12)
@given(st.integers())
def test_secrets_change_no_byte_that_a_player_gets(seed):
    rng = random.Random(seed)
    plain, sly = twins = Twin(), Twin()
    assert plain.push() == sly.push()
    for step in range(45):
        for secret in range(3):
            sly.fix(f"{seed} {step} {secret}")
            command = secret_command(sly.table, rng)
            try:
                sly.table.submit(GM, command)
            except Problem:
                continue
            assert sly.push() == {}, command
        command, by_gm = public_command(plain.table, rng)
        replies = []
        for twin in twins:
            twin.fix(f"{seed} {step}")
            panel = twin.web.post(twin.key, "panel", command)
            twin.fix(f"{seed} {step}")
            reply = twin.web.send(HOST_KEY if by_gm else twin.key, command)
            replies.append((twin.bytes_of(panel), None if by_gm else twin.bytes_of(reply), twin.push()))
        assert replies[0] == replies[1], command
    sly.table.save_notes("The butler did it")
    assert plain.everything() == sly.everything()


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


def test_a_number_never_betrays_a_hidden_namesake():
    twin = Twin()
    twin.game.do("add", id="dogs", template="guard_dog", count=3, hidden=True)
    twin.game.do("set_role", actor="dogs-3", hidden=False)
    assert twin.game["dogs-3"]["name"] == "Guard dog"
