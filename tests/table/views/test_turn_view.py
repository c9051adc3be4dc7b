import pytest

from anarchy_table.table.model.sight import GM
from tests.game import seat, sheet


def column(game, name, by=GM):
    return [unit[name] for unit in game.view(by)["turn"]["order"]]


def test_who_has_gone_and_who_is_going(game):
    game.add("sam", "mage", "guard")
    assert game.view()["turn"] is None
    game.do("start_turns", order=["guard", "sam", "mage"])
    game.do("end_narration")
    mage = seat("mage")
    assert game.view(mage)["turn"]["current"] == "sam"
    assert column(game, "done", mage) == [True, False, False]
    assert column(game, "mine", mage) == [False, False, True]
    assert [left is not None for left in column(game, "left", mage)] == [False, True, False]


def test_players_are_shown_the_next_unit_while_a_hidden_one_goes(game):
    game.add("sam", "guard").do("set_role", actor="guard", hidden=True)
    game.do("start_turns", order=["guard", "sam"])
    assert (column(game, "hidden"), column(game, "current")) == ([True, False], [True, False])
    assert (column(game, "id", seat("sam")), column(game, "current", seat("sam"))) == (["sam"], [True])


def test_a_group_counts_only_the_members_in_sight(game):
    game.add("sam").do("add", id="mob", sheet=sheet("guard"), count=3)
    game.do("start_turns", order=["mob", "sam"])
    game.do("correct", actor="mob-1", status="dead")
    assert [column(game, name)[0] for name in ("id", "actor", "name", "count")] == [
        "mob",
        "mob-2",
        "Guard",
        2,
    ]
    game.do("set_role", actor=["mob-1", "mob-2"], hidden=True)
    seen = [column(game, name, seat("sam"))[0] for name in ("id", "actor", "name", "count")]
    assert seen == ["mob-3", "mob-3", game["mob-3"]["name"], 1]


def test_players_are_not_told_how_many_actions_an_npc_has_left(game):
    game.add("sam", "guard").do("start_turns", order=["guard", "sam"])
    assert column(game, "left", seat("sam")) == [None, None]
    assert column(game, "left")[0] is not None


@pytest.mark.parametrize("viewer", [GM, seat("sam")])
def test_the_fallen_leave_the_order_but_for_a_runner_who_may_come_round(game, viewer):
    game.add("sam", "mage", "decker", "guard").do("add", id="mob", sheet=sheet("guard"), count=3)
    game.do("start_turns", order=["sam", "mage", "decker", "guard", "mob"])
    for id, status in (
        ("mage", "knocked_out"),
        ("decker", "dead"),
        ("guard", "dead"),
        ("mob-1", "knocked_out"),
    ):
        game.do("correct", actor=id, status=status)
    assert column(game, "actor", viewer) == ["sam", "mage", "mob-2"]
    assert column(game, "count", viewer) == [1, 1, 2]
    game.do("undo")
    assert column(game, "count", viewer) == [1, 1, 3]
