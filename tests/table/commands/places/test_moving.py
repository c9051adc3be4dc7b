"""Moves, passengers and servants."""

from anarchy_table.table.model.sight import Sight
from anarchy_table.table.views.places_view import destinations
from tests.game import seat

SAM = seat("sam")


def offered(game):
    return [id for id, _ in destinations(Sight(game.table.state, SAM), "sam")]


def test_outside_turns_any_path_will_do(game):
    assert offered(game) == ["yard", "hall", "lab"]
    game.do("move", SAM, actor="sam", to="lab")
    assert game["sam"]["place"] == "lab"
    assert game.fails("move", SAM, actor="sam", to="island") == "combat.move"
    assert game.fails("move", SAM, actor="sam", to="lab") == "stale"
    assert game.fails("set_role", SAM, actor="sam", place="island") == "forbidden"
    game.do("undo", SAM)
    assert game["sam"]["place"] == "gate"


def test_a_move_reaches_a_neighbour_and_a_second_costs_the_action(game):
    game.do("start_turns", order=["sam", "guard"])
    assert offered(game) == ["yard"]
    assert game.fails("move", SAM, actor="sam", to="hall") == "combat.move"
    game.do("move", SAM, actor="sam", to="yard")
    game.do("move", SAM, actor="sam", to="hall")
    assert offered(game) == []
    assert game.fails("attack", SAM, actor="sam", target="guard") == "combat.narration"
    game.do("spend", SAM, actor="sam", effect="rush")
    game.do("attack", SAM, actor="sam", target="guard")
    assert game.fails("move", SAM, actor="sam", to="yard") == "combat.narration"


def test_the_gm_puts_a_group_anywhere_for_free(game):
    game.do("add", id="mob", template="ganger", count=3, place="hall")
    game.do("start_turns", order=["mob", "sam"])
    game.do("set_role", actor="mob", place="island")
    assert [game[f"mob-{n}"]["place"] for n in (1, 2, 3)] == ["island"] * 3
    assert game.view()["turn"]["order"][0]["left"]["moves"] == 1


def test_a_group_moves_without_its_fallen(game):
    game.do("add", id="mob", template="ganger", count=2, place="hall")
    game.do("correct", actor="mob-1", status="knocked_out")
    game.do("move", actor="mob", to="yard")
    assert [game[f"mob-{n}"]["place"] for n in (1, 2)] == ["hall", "yard"]


def test_passengers_are_where_their_vehicle_is(game):
    game.do("add", id="van", template="van", owner="sam")
    game.do("control", SAM, vehicle="van", mode="manual", actor="sam")
    game.do("board", actor="mage", vehicle="van")
    assert game.fails("board", actor="guard", vehicle="van") == "modifier.range"
    assert game.fails("move", actor="mage", to="yard") == "combat.move"
    game.do("move", SAM, actor="sam", to="hall")
    assert [game[id]["place"] for id in ("sam", "van", "mage", "decker")] == ["hall", "hall", "hall", "gate"]
    game.do("set_role", actor="mage", place="lab")
    game.do("set_role", actor="van", place="island")
    assert (game["mage"]["place"], game["mage"]["aboard"], game["sam"]["place"]) == ("lab", None, "island")


def test_a_spirit_comes_on_beside_its_master(game):
    game.do("move", actor="mage", to="lab")
    spirit = game.do("summon", actor="mage", type="air", hits=5, against_hits=0)["id"]
    assert game[spirit]["place"] == "lab"
