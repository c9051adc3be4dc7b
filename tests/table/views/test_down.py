"""What someone Staggered or worse is offered."""

import pytest

from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.table.views.actor_view import sheet_view
from tests.game import Game, seat

DECKER = seat("decker")


@pytest.fixture
def game():
    game = Game().add("decker", "guard")
    game.do("add", id="van", template="van", owner="decker")
    game.do("connect", actor="decker", mode="vr")
    game.do("attack", actor="guard", target="decker", hits=0)
    return game


def offered(game, id="decker", viewer=DECKER):
    return sheet_view(Sight(game.table.state, viewer), id)


@pytest.mark.parametrize(("blows", "spends"), [(1, ["first_aid"]), (2, [])])
def test_only_what_the_rules_allow(game, blows, spends):
    lists = ("attackers", "offers", "rides", "drones")
    assert all(offered(game)[name] for name in lists)
    for _ in range(blows):
        game.do("damage", target="decker", amount="10E", ignore_armor=True)
    view = offered(game)
    assert (view["spends"], [name for name in lists if view[name]]) == (spends, [])
    assert offered(game, "van")["modes"] == ["autonomous"]
    assert offered(game, viewer=GM)["offers"]
    (leave,) = (tag["end"] for tag in view["tags"])
    game.do(by=DECKER, **leave)
    assert game["decker"]["connection"] == "offline"


def test_a_paid_riposte_gives_its_point_back(game):
    game.do("spend", DECKER, actor="decker", effect="counterattack")
    assert game["decker"]["anarchy"] == 2
    game.do("damage", target="decker", amount="10E", ignore_armor=True)
    assert (game["decker"]["status"], game["decker"]["anarchy"]) == ("staggered", 3)
