"""What the plan sends to a phone and to the TV."""

import pytest

from anarchy_table.pages.live import regions
from anarchy_table.pages.places import plan
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.sight import GM, Sight, Viewer
from tests.moves import full_cast
from tests.regions import draw, draw_tv


@pytest.fixture
def game():
    game = full_cast()
    for id, others in (("street", []), ("hall", ["street"]), ("lab", ["hall"])):
        game.do("place", id=id, name=id.title(), next_to=others)
    game.do("set_role", actor=["sam", "mage"], place="street")
    game.do("set_role", actor="guard", place="lab")
    return game


def redrawn(game, draw, *commands):
    reader = Reader(game.table, Viewer("seat", ("sam",), "sam"), Look("en"))
    before = draw(reader)
    for do, fields in commands:
        game.do(do, **fields)
    changes = regions.difference(before, draw(reader))
    return [
        id
        for name in ("board", "tray", "where")
        if name in changes
        for id in ["order", *changes[name]["html"]]
    ]


@pytest.mark.parametrize("draw", [draw, draw_tv])
def test_a_move_redraws_two_places_and_a_wound_one_at_most(game, draw):
    move = ("move", {"actor": "mage", "to": "hall"})
    assert redrawn(game, draw, move) == ["order", "spot-street", "spot-hall"]
    assert redrawn(game, draw, ("correct", {"actor": "guard", "physical_damage": 1})) == ["order", "spot-lab"]
    assert redrawn(game, draw, ("correct", {"actor": "guard", "physical_damage": 2})) == []


@pytest.mark.parametrize("draw", [draw, draw_tv])
def test_hidden_places_and_people_change_nothing(game, draw):
    secrets = (
        (
            "place",
            {"id": "vault", "name": "Vault", "hidden": True, "next_to": ["street", "lab"], "pin": [1, 2]},
        ),
        ("add", {"template": "ganger", "count": 9, "place": "vault"}),
        ("add", {"id": "spy", "template": "guard", "hidden": True, "place": "street"}),
        ("add", {"template": "guard", "hidden": True}),
        ("take_cover", {"actor": "spy"}),
        ("set_role", {"actor": "spy", "place": "hall"}),
    )
    assert redrawn(game, draw, *secrets) == []


def test_a_vehicle_counts_as_played_while_a_players_character_is_aboard(game):
    def played():
        street = plan.plan(Sight(game.table.state, GM)).spots[0]
        return {token.id for token in street.tokens if token.played}

    game.do("set_role", actor="van", place="street")
    assert played() == {"sam", "mage"}
    game.do("board", actor="sam", vehicle="van")
    assert played() == {"sam", "mage", "van"}
