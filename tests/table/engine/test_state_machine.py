"""Random commands of every kind, under random options."""

import random
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.ruleset import OPTIONS
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model import records
from anarchy_table.table.model.sight import GM
from anarchy_table.table.model.state import State
from anarchy_table.table.views.card_text import card_lines
from tests.game import seat
from tests.moves import full_cast, prime, random_command
from tests.regions import draw

# These set, hand out or take back points. Any other command only moves them.
MINTING = {
    "set_rules",
    "add",
    "award",
    "correct",
    "drop_contract",
    "edit",
    "load_contract",
    "next_scene",
    "remove",
    "set_role",
    "start_session",
    "tidy",
}
HISTORY = {"undo", "redo", "rewind"}
COMMON = ["attack", "attack", "cast", "spend", "spend", "apply", "reroll", "end_narration", "damage"]


def same(first, second):
    return not list(first.changes_since(second))


def notes(lines):
    return [line.note for line in lines]


def players_points(state):
    conditions = (state.actor(id).condition for id, role in state.all(records.ROLE).items())
    return sum(condition.anarchy + condition.scene_anarchy for condition in conditions)


class Table(RuleBasedStateMachine):
    @initialize(options=st.dictionaries(st.sampled_from(OPTIONS), st.booleans()))
    def sit_down(self, options):
        self.game = full_cast().options(**options)
        self.table = self.game.table

    @rule(seed=st.integers(0, 2**32), force=st.sampled_from([False, False, False, True]))
    def play(self, seed, force):
        rng = random.Random(seed)
        name = rng.choice(list(COMMANDS) if rng.random() < 0.6 else COMMON)
        self.step(random_command(name, self.table, rng), rng, force)

    def step(self, command, rng, force):
        table, before = self.table, self.table.state
        table.fate.rng, last = rng, table.log.last_live()
        actor = command.get("actor")
        by_seat = before.exists(actor) and before.on_team(actor) and rng.random() < 0.3
        viewer = seat(before.master(actor)) if by_seat else GM
        try:
            result = table.submit(viewer, command | ({"force": True} if force and not by_seat else {}))
        except Problem as problem:
            assert explain("fr", problem)
            assert table.state is before
            assert same(table.log.load_state(), before)
            return False
        after = table.state
        if "entry" not in result:  # rules that were in force already
            assert same(after, before)
            return False
        entries = table.log.live_after(last.id, 100)[::-1] if command["do"] not in HISTORY else []
        assert command["do"] in HISTORY or result["entry"] in [entry.id for entry in entries]
        if command["do"] not in MINTING | HISTORY:
            self.check_the_flow(entries, before, after)
        for step, state in (("undo", before), ("redo", after)) if entries else ():
            for _ in entries:
                table.submit(GM, {"do": step})
            assert same(table.state, state)
        for entry in (table.log.entry(result["entry"]), *entries):
            for card in (*entry.cards, *entry.public):
                assert card_lines("fr", card)
                assert card_lines("en", card)
        return True

    def check_the_flow(self, entries, before, after):
        keys = Counter()
        for entry in entries:
            said = Counter(note.key for card in entry.cards for note in (card.title, *notes(card.lines)))
            # An action's later cards repeat what its earlier ones said. It may also change with no card.
            for change in entry.changes:
                if change.kind == "action" and change.before:
                    said -= Counter(note.key for note in notes(change.before.lines))
            keys += said
        spent = players_points(before) - players_points(after)
        gained = after.of(records.GM_POOL).anarchy - before.of(records.GM_POOL).anarchy
        # A point that comes back stops at the bounds of both purses.
        if not any(key in keys for key in ("log.override", "log.unused")) and entries[-1].do != "oppose":
            assert spent == keys["log.spent"] + keys["house.log.spent"]
            by_gm = ("log.gm_spent", "house.log.gm_spent", "narration.log.paid")
            assert gained == spent - sum(keys[key] for key in by_gm)

    @invariant()
    def counters_stay_in_bounds(self):
        view = self.table.view(GM)
        assert view["gm_anarchy"] >= 0
        for actor in view["actors"].values():
            for monitor in ("physical", "stun", "matrix"):
                assert 0 <= actor[f"{monitor}_damage"] <= actor["monitors"].get(monitor, 0)
            assert 0 <= self.table.state.actor(actor["id"]).condition.armor_lost <= actor["armor"]
            assert 0 <= self.table.state.actor(actor["id"]).condition.edge_spent <= actor["edge"]
            assert 0 <= actor["anarchy"] <= view["numbers"]["anarchy_max"]
            assert min(actor["karma"], actor["scene_anarchy"], actor["surveillance"]) >= 0

    @invariant()
    def every_page_can_be_drawn(self):
        team = seat("sam", "mage", "techno", "rigger")
        assert draw(Reader(self.table, GM, Look("fr")))["top"]
        assert draw(Reader(self.table, team, Look("en")))["top"]

    def teardown(self):
        if not hasattr(self, "table"):
            return
        replayed = State()
        for entry in self.table.log.everything():
            replayed.apply(entry.changes)
        assert same(replayed, self.table.state)
        assert same(self.table.log.load_state(), self.table.state)


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=25, stateful_step_count=60)


def test_the_machine_gets_every_command_through():
    """A new command fails this until tests/moves.py knows how to play it."""
    missing, rng = set(COMMANDS), random.Random(0)
    for _ in range(100):
        machine = Table()
        machine.sit_down(dict.fromkeys(OPTIONS, True) | {"quality": False})
        prime(machine.game)
        for _ in range(80):
            name = rng.choice(sorted(missing if rng.random() < 0.5 and missing else COMMANDS))
            if machine.step(random_command(name, machine.table, rng), rng, force=rng.random() < 0.5):
                missing.discard(name)
        machine.teardown()
        if not missing:
            break
    assert missing == set()
