import pytest

from anarchy_table.table.model.records import GM_POOL
from tests.game import seat

SAM = seat("sam")
GIFT = {"actor": "sam", "target": "mage"}


@pytest.fixture
def game(game):
    return game.add("sam", "guard", amps=[{"name": "Team player", "effects": [{"shares_points": 1}]}]).add(
        "mage", "decker"
    )


def points(game, name="anarchy"):
    return game["sam"][name], game["mage"][name]


def test_anarchy_goes_to_the_teammate_and_not_to_the_gm(game):
    pool = game.table.state.of(GM_POOL)
    game.do("give_point", SAM, **GIFT)
    assert points(game) == (2, 4)
    assert game.table.state.of(GM_POOL) == pool
    assert "Sam gives Mage an Anarchy point" in game.text(seat("decker"))
    game.do("undo", SAM)
    assert points(game) == (3, 3)


def test_a_scene_point_goes_first_and_ends_with_the_scene(game):
    game.do("correct", actor="sam", scene_anarchy=1)
    game.do("give_point", SAM, **GIFT)
    assert (points(game), points(game, "scene_anarchy")) == ((3, 3), (0, 1))
    game.do("next_scene")
    assert points(game, "scene_anarchy") == (0, 0)


def test_edge_replaces_a_spent_point(game):
    assert game.fails("give_point", SAM, **GIFT, point="edge") == "limit"
    game.do("correct", actor="mage", edge_left=0)
    game.do("give_point", SAM, **GIFT, point="edge")
    assert points(game, "edge_left") == (1, 1)
    game.do("correct", actor="sam", edge_left=0)
    assert game.fails("give_point", SAM, **GIFT, point="edge") == "edge.before"


def test_no_point_is_lost_or_made(game):
    game.do("correct", actor="mage", anarchy=6)
    assert game.fails("give_point", **GIFT, force=True) == "limit"
    game.do("correct", actor="sam", anarchy=0)
    assert game.fails("give_point", SAM, actor="sam", target="decker") == "anarchy.players"


def test_it_takes_the_amp_or_the_gms_yes(game):
    gift = {"actor": "mage", "target": "sam"}
    assert game.fails("give_point", seat("mage"), **gift) == "anarchy.players"
    asked = game.do("ask", seat("mage"), command={"do": "give_point", **gift})
    game.do("answer", request=asked["request"])
    assert points(game) == (4, 2)


def test_only_between_player_characters_who_are_here(game):
    game.do("set_role", actor="decker", presence="away")
    for target in ("sam", "guard", "decker"):
        assert game.fails("give_point", SAM, actor="sam", target=target) == "invalid"
    assert game.fails("give_point", actor="guard", target="sam") == "invalid"
    assert game.view(SAM)["sheets"]["sam"]["gives_to"] == ["mage"]
    assert game.view(seat("mage"))["sheets"]["mage"]["gives_to"] == []
    game.do("correct", actor="sam", status="knocked_out")
    assert game.fails("give_point", SAM, **GIFT) == "damage.knocked-out"
