import html
import json
import re
from random import Random

import pytest

from anarchy_table.pages.gm import first_steps, volley
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.service.keys import Fate
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM, Sight, Viewer
from tests.pier import create_pier
from tests.regions import draw

TALK = ["Give the offer", "Go round the table", "Have Sauge haggle", "Go on to “Pier 9”"]
FIGHT = ["Start the fight", "Have Rouille shoot", "Over to the guards", "Have the guards fire"]
ALL, INVITE = [*TALK, "Move Rouille: The gate", *FIGHT], "Play on your phone"


@pytest.fixture
def demo():
    return Tables(Database(), fate=Fate(rng=Random(1))).create_demo("en")


def drawn(table, viewer=GM, **look):
    return "".join(draw(Reader(table, viewer, Look("en", **look)))["steps"].values())


def button(table, **look):
    return html.unescape(re.search(r">([^<]+)</button>", drawn(table, **look))[1])


def step(table):
    return first_steps.regions(Sight(table.state, GM), table)[0].part.step


def do(table, do, **fields):
    return table.submit(GM, {"do": do, **fields})


def take(table, **more):
    """As its button, and then the panel or the dialog that it opens, would."""
    now = step(table)
    if now.opens == "volley":
        aims = volley.context(Reader(table, GM, Look("en")), now.command).aims
        return do(table, "group_attack", targets=aims, close_in=True, **more)
    return table.submit(GM, json.loads(json.dumps(now.command)) | more)


def follow(table, until=None):
    """The buttons, in the order that they come."""
    taken = []
    while step(table) and button(table) != until:
        taken.append(button(table))
        assert len(taken) < 15, taken
        take(table)
    return taken


def test_only_the_gm_of_the_demo_gets_first_steps():
    tables = Tables(Database())
    demo, (other, _) = tables.create_demo("en"), tables.create("Saturday", "en")
    assert "First steps" in drawn(demo)
    assert drawn(other) == drawn(demo, Viewer("seat", ("rouille",))) == ""


def test_they_go_through_talk_a_roll_a_place_and_a_fight_and_then_a_phone(demo):
    assert follow(demo) == ALL
    assert button(demo) == INVITE
    assert button(demo, in_browser=True) == "See the rest of the contract"
    seating.grant(demo, "octet")
    assert button(demo) == "See the rest of the contract"


def test_undo_goes_back_through_them(demo):
    follow(demo)
    for label in reversed(ALL):
        do(demo, "undo")
        assert button(demo) == label


def test_what_was_done_out_of_order_is_not_asked_again(demo):
    do(demo, "test", actor="octet", skill="stealth")
    do(demo, "start_round")
    do(demo, "stop_round")
    assert follow(demo, until="Move Rouille: The gate") == ["Give the offer", "Go on to “Pier 9”"]
    do(demo, "move", actor="octet", to="The gate")
    do(demo, "attack", actor="octet", target="vigiles-1")
    assert follow(demo) == ["Start the fight", "Over to the guards", "Have the guards fire"]


def test_another_runner_stands_in_for_one_who_has_gone(demo):
    do(demo, "remove", actor="rouille")
    shooting = ["Move Octet: The gate", "Start the fight", "Over to Octet", "Have Octet shoot"]
    assert follow(demo) == [*TALK, *shooting, *FIGHT[2:]]


@pytest.mark.parametrize("label", ["Have Sauge haggle", "Have Rouille shoot", "Have the guards fire"])
def test_a_roll_that_waits_is_applied_first(demo, label):
    follow(demo, until=label)
    take(demo, hold=True)
    assert follow(demo) == ["Apply the roll", *ALL[ALL.index(label) + 1 :]]


def test_a_demo_that_began_at_a_pier_with_no_places_has_the_fight():
    tables = Tables(Database(), fate=Fate(rng=Random(1)))
    table = create_pier(tables, "en")
    tables.registry.put_setting("demo", table.row.id)
    assert follow(table) == FIGHT


def test_a_long_scene_does_not_start_them_again(demo):
    for until, then in ((TALK[-1], TALK[-1]), (None, INVITE)):
        follow(demo, until)
        for number in range(first_steps.PATIENCE):
            do(demo, "say", text=f"Line {number}")
        assert button(demo) == then


def test_past_the_pier_only_the_phone_is_left(demo):
    do(demo, "next_scene", name="The container")
    assert button(demo) == INVITE


RUNNERS = ["rouille", "sauge", "octet", "durite", "sillage"]
SLIPS = [
    *(
        {"do": do}
        for do in ("undo", "start_turns", "stop_turns", "end_narration", "start_round", "pass_turn")
    ),
    *({"do": "next_scene", "name": name} for name in ("Pier 9", "The offer", "Elsewhere")),
    *({"do": "remove", "actor": actor} for actor in ("rouille", "sauge", "cliente", "vigiles", RUNNERS)),
    *({"do": "damage", "target": target, "amount": "30E"} for target in ("rouille", "sauge", "vigiles-1")),
    *({"do": "set_role", "actor": id, "presence": "away"} for id in ("rouille", "sauge")),
    *({"do": "set_role", "actor": id, "hidden": True} for id in ("rouille", "vigiles")),
    *({"do": "set_role", "actor": id, "place": "The harbour office"} for id in ("rouille", "vigiles")),
    {"do": "set_role", "actor": "vigiles", "stance": "ally"},
    {"do": "connect", "actor": "octet", "mode": "vr"},
    {"do": "project", "actor": "sauge"},
    {"do": "board", "actor": "rouille", "vehicle": "fourgon"},
    {"do": "attack", "actor": "rouille", "target": "vigiles-1", "hold": True},
    {"do": "drop_contract"},
]


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: "-".join(map(str, slip.values())))
def test_whenever_the_table_changes_no_step_is_refused_and_they_come_to_an_end(demo, slip):
    slipped = 0
    for _ in ALL:
        before = demo.log.last_live().id
        try:
            demo.submit(GM, slip)
        except Problem:
            pass
        else:
            slipped += 1
            follow(demo)
            if slip["do"] == "undo":
                return
            while demo.log.last_live().id != before:
                do(demo, "undo")
        take(demo)
    assert slipped
