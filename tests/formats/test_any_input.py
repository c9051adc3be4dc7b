"""Whatever a reader is fed, it gives a result or a clear error."""

import copy
import json
import random
from contextlib import contextmanager
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from anarchy_table.formats.scripts import read_script
from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.pages.builder import drafts
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.damage_code import parse_damage
from anarchy_table.rules.errors import Problem
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model.sight import GM
from anarchy_table.table.views.offers import offers
from tests.formats.actor_files import read_actors
from tests.game import seat
from tests.hosting import Web
from tests.moves import full_cast, random_command

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHEET = (FIXTURES / "cendre.yaml").read_bytes()
DOCUMENTS = [yaml.safe_load(SHEET), *map(json.loads, (FIXTURES / "actors.db").read_bytes().splitlines())]
ODD = [
    None,
    True,
    "",
    "x",
    "-",
    -1,
    0,
    10**30,
    1.5,
    1e308,
    [],
    {},
    [[]],
    [None],
    {"a": {}},
    ["a", 1],
    "\x1b[2J",
    "9" * 300,
]


@contextmanager
def result_or_clear_error():
    try:
        yield
    except Problem as problem:
        assert explain("fr", problem) != explain("en", problem)


def spoilt(document, rng):
    """A copy with a few values swapped for odd ones."""
    document = copy.deepcopy(document)
    for _ in range(rng.randint(1, 3)):
        holder = document
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8):
                break
            holder = holder[key]
        holder[key] = copy.deepcopy(rng.choice(ODD))
    return document


def read_everything(data):
    with result_or_clear_error():
        for found in read_actors(data):
            assert offers(Actor("", found.sheet))
    with result_or_clear_error():
        assert isinstance(read_script(data).commands, list)


@settings(max_examples=300)
@given(st.binary(max_size=60) | st.text("{}[]:,-&*!|>?'\"#%@<\\ \n\tabU10", max_size=40).map(str.encode))
def test_arbitrary_bytes(data):
    read_everything(data)


@settings(max_examples=150)
@given(st.integers(0, len(SHEET)), st.integers(0, 9), st.binary(max_size=4))
def test_a_sheet_with_a_slip_in_it(place, cut, slip):
    read_everything(SHEET[:place] + slip + SHEET[place + cut :])


@settings(max_examples=300)
@given(st.sampled_from(DOCUMENTS), st.integers())
def test_sheets_and_foundry_actors_with_odd_values(document, seed):
    read_everything(json.dumps(spoilt(document, random.Random(seed))).encode())


@settings(max_examples=300)
@given(st.text(max_size=12) | st.text("FORPESCA/2+-() 169²", max_size=10))
def test_damage_codes(text):
    with result_or_clear_error():
        assert parse_damage(parse_damage(text).code()) == parse_damage(text)


def test_commands_and_panels_with_odd_values():
    table, rng = full_cast().table, random.Random(1)
    for name in [*COMMANDS] * 12:
        command = random_command(name, table, rng)
        command[rng.choice(list(COMMANDS[name].model_fields))] = rng.choice(ODD)
        viewer = rng.choice([GM, GM, seat("mage")])
        with result_or_clear_error():
            table.preview(viewer, command)
        with result_or_clear_error():
            assert table.submit(viewer, command)["ok"]


def test_builder_drafts_with_odd_values(game):
    web, rng = Web(game), random.Random(1)
    draft = drafts.from_sheet(read_actors(SHEET)[0].sheet)
    for _ in range(150):
        body = spoilt({"draft": draft, "step": {"do": "add", "path": "amps", "pick": 1}}, rng)
        for route in ("builder/form", "builder/save"):
            assert web.post(game.gm_key, route, body).status_code in (200, 422)
