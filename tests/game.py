"""A table in memory with a small cast, whose numbers the tests work out by hand."""

import copy
import random

import pytest

from anarchy_table.rules.errors import Problem
from anarchy_table.rules.ruleset import SCREEN
from anarchy_table.rules.skills import ADVERSARIES
from anarchy_table.service.keys import Fate
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.storage.log import TableLog
from anarchy_table.table.model.castings import ContractIds
from anarchy_table.table.model.sight import GM, Viewer
from anarchy_table.table.views.card_text import card_lines


def attributes(*ratings):
    return dict(zip(("strength", "agility", "willpower", "logic", "charisma", "edge"), ratings, strict=True))


PISTOL = {"name": "Pistol", "skill": "firearms", "damage": "6P", "ranges": [0, -2, None]}
SHEETS = {
    # 12 physical boxes and 10 stun; shoots with 11 dice and defends with 9.
    "sam": {
        "attributes": attributes(7, 6, 3, 3, 2, 2),
        "metatype": "ork",
        "skills": {"firearms": 5, "close_combat": 4, "athletics": 2},
        "specializations": {"firearms": "Pistols"},
        "armor": 9,
        "weapons": [PISTOL, {"name": "Knife", "skill": "close_combat", "damage": "FOR/2+1P"}],
        "gear": ["Rope"],
        "cues": ["Stay behind me."],
    },
    # 9 and 11 boxes; casts with 11 dice and defends with 7.
    "mage": {
        "attributes": attributes(2, 3, 6, 4, 5, 2),
        "talent": "awakened",
        "skills": {"sorcery": 5, "conjuring": 4, "astral_combat": 2, "biotech": 2},
        "amps": [
            {"name": "Bolt", "kind": "spell", "level": 2, "spell": "direct", "damage": "6P/CA"},
            {"name": "Flame", "kind": "spell", "level": 1, "spell": "indirect", "damage": "6P"},
            {"name": "Shell", "kind": "spell", "level": 3, "spell": "physical", "effects": [{"armor": 3}]},
            {"name": "Daze", "kind": "spell", "level": 1, "spell": "mental", "effects": [{"dice": -2}]},
        ],
    },
    # 9 and 10 boxes, and 6 on the deck; hacks with 11 dice and has a Matrix defence of 8.
    "decker": {
        "attributes": attributes(2, 3, 4, 6, 2, 3),
        "skills": {"hacking": 5, "electronics": 3},
        "armor": 6,
        "cyberdeck": {"name": "Deck", "firewall": 2, "monitor": 6},
    },
    # 9 and 10 boxes; weaves with 9 dice and has a Matrix defence of 10.
    "techno": {
        "attributes": attributes(2, 3, 4, 5, 3, 2),
        "talent": "emerged",
        "skills": {"tasking": 4, "hacking": 3},
        "armor": 6,
        "amps": [{"name": "Spike", "kind": "complex_form", "level": 2, "damage": "5E"}],
    },
    # Fires a mounted gun with 9 dice and defends with 9.
    "rigger": {
        "attributes": attributes(3, 5, 3, 4, 2, 2),
        "skills": {"vehicle_weapons": 4, "piloting_ground": 3, "engineering": 3},
    },
    # 10 and 10 boxes; shoots with 6 dice and defends with 6.
    "guard": {
        "attributes": attributes(4, 4, 3, 2, 2, 1),
        "skills": {"firearms": 2},
        "armor": 6,
        "weapons": [PISTOL],
    },
}


def sheet(model, **changes):
    return {"name": model.title(), **copy.deepcopy(SHEETS[model]), **changes}


def seat(*actors):
    return Viewer(f"seat-{actors[0]}", actors, own=actors[0])


class Loaded(random.Random):
    """Dice that show the given faces, in order."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def __new__(cls, *faces):
        return super().__new__(cls)

    def randint(self, low, high):
        return self.faces.pop(0)


class Game:
    def __init__(self, database=None, **options):
        self.tables = Tables(database or Database(), "host-key", Fate(random.Random(1)))
        self.table, self.gm_key = self.tables.create("Test", "en", SCREEN.switched(options))

    def do(self, do, by=GM, **fields):
        reply = self.table.submit(by, {"do": do, **fields})
        # Pages get a new entry from memory, so nothing else would notice one that does not read back.
        kept, stored = self.table.log, TableLog(self.table.database, self.table.row.id)
        assert kept.latest(public=False, limit=1) == stored.latest(public=False, limit=1)
        return reply

    def add(self, *models, **changes):
        """Everyone but a guard is a player character. `guard2` is a second guard."""
        for id in models:
            model = id.rstrip("0123456789")
            self.do(
                "add", id=id, player=model != "guard", sheet=sheet(model, **{"name": id.title(), **changes})
            )
        return self

    def options(self, **options):
        self.do("set_options", options=options)
        return self

    def fails(self, do, by=GM, **fields):
        """The error, or the rule of a refusal. Nothing may have changed."""
        records, last = self.table.state.records, self.table.log.last_live()
        with pytest.raises(Problem) as failure:
            self.do(do, by, **fields)
        assert self.table.state.records == records
        assert not list(self.table.log.load_state().changes_since(self.table.state))
        assert self.table.log.last_live() == last
        return failure.value.note.rule if failure.value.error == "refused" else failure.value.error

    def view(self, by=GM):
        return self.table.view(by)

    def __getitem__(self, id):
        return self.view()["actors"][self.id(id)]

    def id(self, written):
        """The table's id for a contract's."""
        return ContractIds(self.table.state).table_id(written, "member")

    def hurt(self, id):
        """Physical damage, stun damage, armour left."""
        return tuple(self[id][name] for name in ("physical_damage", "stun_damage", "armor_left"))

    def dice(self, actor, skill, **fields):
        return self.do("test", actor=actor, skill=skill, hits=0, **fields)["dice"]

    def text(self, by=GM):
        cards = (card for entry in self.view(by)["log"] for card in entry["cards"])
        return "\n".join(line for card in cards for line in card_lines("en", card))

    def load(self, *faces):
        self.table.fate.rng = Loaded(*faces)


def leave_gaps(game, actor, lacking):
    """An edit keeps the attributes that it leaves out, unless the sheet was a quick NPC's in between."""
    game.do("edit", actor=actor, sheet=lacking | {"adversary": next(iter(ADVERSARIES))})
    game.do("edit", actor=actor, sheet=lacking)
