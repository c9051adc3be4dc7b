import json
from pathlib import Path

import pytest

from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.errors import Problem
from anarchy_table.table.model.sight import GM
from tests.formats.actor_files import read_actors
from tests.formats.foundry.foundry_actors import one, warnings

WORLD = (Path(__file__).parents[2] / "fixtures" / "actors.db").read_bytes()
BARMAN, ECHO, BRAISE = WORLD.splitlines()


def test_a_world(game):
    barman, echo, braise = read_actors(WORLD)
    assert (barman.blank, echo.blank, "No stats" in warnings(barman)) == (True, False, True)
    game.add("guard").do("add", id="echo", sheet=write_sheet(echo.sheet))
    actor = game.table.state.actor("echo")
    assert (actor.sheet.name, actor.essence, actor.armor, actor.firewall) == ("Écho “Zéro”", 5, 6, 2)
    assert actor.monitors == {"physical": 9, "stun": 10, "matrix": 9}
    assert game.do("attack", actor="guard", target="echo", hits=0)["against_dice"] == 10
    pool = game.table.preview(GM, {"do": "test", "actor": "echo", "skill": "hacking"}).roll.side.pool
    assert (pool.dice, pool.rerolls, game.dice("echo", "hacking", switches=["Hors cybercombat"])) == (
        11,
        2,
        13,
    )
    assert [(w.damage.code(), w.ranges) for w in echo.sheet.weapons] == [("5P", (0, -2, None))]
    assert (echo.sheet.knowledge, echo.sheet.cues) == (
        ("Vieux jeux d’arcade",),
        ("Laisse, je parle au frigo.",),
    )
    assert (echo.sheet.traits[1].text, "Poissarde: kept as text" in warnings(echo)) == (
        "Les machines la détestent.",
        True,
    )
    (spell,) = braise.sheet.amps
    assert (spell.level, spell.spell, spell.damage.code(), braise.sheet.weapons) == (2, "direct", "6P/CA", ())
    assert (braise.sheet.talent, Actor("", braise.sheet).monitors) == (
        "awakened",
        {"physical": 10, "stun": 11},
    )


def test_single_exports_old_and_new():
    old = json.loads(ECHO.replace(b'"system":', b'"data":'))
    del old["_id"]
    old["data"]["cues"] = [{"word": {"word": "Laisse, je parle au frigo."}}]
    assert one(old).sheet == one(json.loads(ECHO)).sheet == read_actors(WORLD)[1].sheet


def test_later_lines_replace_and_delete():
    lines = (
        BARMAN,
        ECHO,
        BARMAN.replace(b"Barman", b"Serveur"),
        b'{"$$deleted": true, "_id": "Qx7LmV2aTe90RbKc"}',
    )
    assert [found.sheet.name for found in read_actors(b"\n".join(lines))] == ["Serveur"]


@pytest.mark.parametrize(
    ("kind", "ratings", "monitors", "firewall"),
    [
        ("sprite", {"logic": 5}, {"matrix": 11}, 5),
        ("ic", {"logic": 3, "firewall": 5}, {"matrix": 10}, 5),
        ("device", {"system": 6, "firewall": 2}, {"matrix": 11}, 2),
    ],
)
def test_things_of_the_matrix(kind, ratings, monitors, firewall):
    system = {
        "attributes": {name: {"value": value} for name, value in ratings.items()},
        "monitors": {"matrix": {"max": 6}},
    }
    actor = Actor("", one({"name": "X", "type": kind, "system": system}).sheet)
    assert (actor.monitors, actor.firewall) == (monitors, firewall)


def test_a_vehicle():
    system = {
        "attributes": {"autopilot": {"value": 7}, "handling": {"value": 0}},
        "handling": 2,
        "category": "mediumDrone",
        "monitors": {"structure": {"max": 9, "resistance": 1}},
    }
    drone = one({"name": "X", "type": "vehicle", "system": system, "items": []}).sheet
    assert (drone.autopilot, drone.plating, drone.resistance, drone.mobility, drone.drone) == (
        7,
        9,
        1,
        2,
        True,
    )


def test_nothing_is_dropped_silently():
    actor = json.loads(BRAISE)
    initiative = {"group": "other", "effect": "initiative", "value": 2}
    stronger = {"group": "attribute", "effect": "strength", "value": 2}
    actor["items"] += [
        {"name": "Relic", "type": "artifact", "system": {}},
        {"name": "Disguise", "type": "skill", "system": {"code": "disguise", "value": 3}},
        {"name": "Quick", "type": "shadowamp", "system": {"modifiers": [initiative, stronger]}},
        {
            "name": "Off",
            "type": "shadowamp",
            "system": {"inactive": True, "essence": -1, "modifiers": [stronger]},
        },
    ]
    found = one(actor)
    assert all(
        name in warnings(found)
        for name in ("Relic", "Disguise (3)", "Quick: the modifier other/initiative +2")
    )
    assert (Actor("", found.sheet).attribute("strength"), Actor("", found.sheet).essence) == (5, 5)


@pytest.mark.parametrize(
    ("data", "name", "advice"),
    [
        (
            json.dumps(
                {"name": "X", "type": "character", "system": {"attributes": {"strength": 3}}}
            ).encode(),
            "",
            "Anarchy 2.0",
        ),
        (b"\x00\x01", "000005.ldb", "Export Data"),
    ],
)
def test_other_files_are_recognised(data, name, advice):
    with pytest.raises(Problem) as failure:
        read_actors(data, name)
    assert advice in explain("en", failure.value)
