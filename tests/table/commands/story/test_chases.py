import pytest

from anarchy_table.table.model.sight import GM
from tests.game import seat

RIGGER = seat("rigger")
SIDES = {"pursuer": "bike", "quarry": "van"}


@pytest.fixture
def game(game):
    """The van has 3 + 5 − 1 dice, and the bike an Autopilote of 6 + 3."""
    game.add("rigger", "sam").do("add", id="van", template="van", owner="rigger")
    game.do("control", vehicle="van", mode="manual", actor="rigger")
    game.do("add", id="bike", template="racing_bike")
    return game


def gaps(game, viewer=GM):
    return [counter["value"] for counter in game.view(viewer)["counters"]]


@pytest.mark.parametrize("option", [False, True])
def test_mobility_counts_once_on_both_sides(game, option):
    game.options(vehicle_mobility=option).do("chase", **SIDES)
    roll = game.table.preview(RIGGER, {"do": "chase_roll", "actor": "van"}).roll
    assert (roll.side.pool.dice, roll.opposition) == (7, [9])
    assert 0 < roll.chances.odds.success < 0.5


def test_each_vehicle_has_its_own_skill(game):
    game.do("chase", **SIDES, quarry_skill="piloting_other")
    assert game.do("chase_roll", actor="bike")["against_dice"] == 5 - 1


@pytest.mark.parametrize(
    ("actor", "hits", "against", "gap", "words"),
    [
        ("van", 3, 1, 5, "The gap goes from 3 to 5."),
        ("van", 1, 2, 2, "The gap goes from 3 to 2."),
        ("bike", 3, 1, 1, "The gap goes from 3 to 1."),
        ("bike", 0, 1, 4, "The gap goes from 3 to 4."),
        ("van", 2, 2, 3, "The gap stays at 3."),
        ("van", 0, 5, 0, "Racing bike catches Van!"),
        ("van", 7, 0, 8, "Van gets away from Racing bike!"),
    ],
)
def test_net_hits_move_the_gap(game, actor, hits, against, gap, words):
    game.do("chase", **SIDES)
    game.do("chase_roll", actor=actor, hits=hits, against_hits=against)
    assert gaps(game, RIGGER) == [gap]
    assert words in game.text(RIGGER)
    game.do("undo")
    assert gaps(game) == [3]


def test_only_its_driver_rolls_and_may_spend_edge_afterwards(game):
    game.do("chase", **SIDES)
    assert game.fails("chase_roll", seat("sam"), actor="van") == "forbidden"
    assert game.fails("chase_roll", RIGGER, actor="bike") == "forbidden"
    game.load(*[2] * 7, 5, *[2] * 8, 5, 5, 5, *[2] * 4)
    held = game.do("chase_roll", RIGGER, actor="van", hold="auto")
    assert gaps(game) == [3]
    game.do("reroll", RIGGER, actor="van", action=held["action"])
    assert (gaps(game), game["rigger"]["edge_left"]) == ([3 + 3 - 1], 1)


def test_a_driver_who_is_asked_rolls_their_own_side(game):
    game.do("set_role", actor="rigger", prompted=True)
    game.do("chase", **SIDES)
    held = game.do("chase_roll", actor="bike", hits=1, hold="auto")
    game.load(5, 5, 5, *[2] * 4)
    game.do("defend", RIGGER, actor="van", action=held["action"])
    assert gaps(game) == [5]


def test_the_gm_corrects_the_gap_and_ends_the_chase_as_a_counter(game):
    id = game.do("chase", **SIDES, gap=1, escape=4)["id"]
    game.do("counter", id=id, add=-1)
    assert game.fails("chase_roll", actor="van") == "stale"
    game.do("counter", id=id, value=2, maximum=5)
    game.do("chase_roll", actor="van", hits=6, against_hits=0)
    assert gaps(game) == [5]
    game.do("counter", id=id, remove=True)
    assert not game.table.state.records["chase"]


def test_a_roll_that_was_held_does_not_reopen_a_finished_chase(game):
    game.do("chase", **SIDES)
    held = game.do("chase_roll", actor="van", hits=2, against_hits=0, hold=True)
    game.do("chase_roll", actor="bike", hits=3, against_hits=0)
    game.do("apply", action=held["action"])
    assert gaps(game) == [0]


def test_it_ends_when_a_vehicle_leaves(game):
    game.do("chase", **SIDES)
    game.do("next_scene")
    assert (gaps(game), game.fails("chase", **SIDES)) == ([], "invalid")
    game.do("undo")
    game.do("chase_roll", actor="van", hits=1, against_hits=0)
    assert gaps(game) == [4]


@pytest.mark.parametrize(
    "wrong", [{"quarry": "bike"}, {"quarry": "sam"}, {"gap": 0}, {"gap": 4, "escape": 4}]
)
def test_a_chase_that_makes_no_sense_is_refused(game, wrong):
    assert game.fails("chase", **SIDES | wrong) == "invalid"


def test_a_hidden_pursuer_gives_no_sign_until_it_is_revealed(game):
    game.do("set_role", actor="bike", hidden=True)
    before = game.view(RIGGER)
    id = game.do("chase", **SIDES)["id"]
    game.do("chase_roll", actor="van", hits=0, against_hits=1, hold="auto")
    assert (game.view(RIGGER), gaps(game)) == (before, [2])
    assert game.fails("chase_roll", RIGGER, actor="van", chase=id) == "stale"
    game.do("set_role", actor="bike", hidden=False)
    assert gaps(game, RIGGER) == [2]


@pytest.mark.parametrize(("vehicle", "name", "plating"), [("van", "Van", 15), ("bike", "Racing bike", 9)])
def test_a_wreck_ends_it(game, vehicle, name, plating):
    game.do("chase", **SIDES)
    game.do("damage", target=vehicle, amount=f"{plating - 1}P")
    assert gaps(game) == [3]
    game.do("damage", target=vehicle, amount="1P")
    assert (gaps(game), f"The chase is over: {name} is wrecked" in game.text(RIGGER)) == ([], True)
    assert (game.fails("chase_roll", actor="van"), game.fails("chase", **SIDES)) == ("stale", "invalid")
    game.do("undo")
    assert gaps(game, RIGGER) == [3]


def test_a_hidden_chase_ends_unseen(game):
    game.do("set_role", actor="bike", hidden=True)
    game.do("chase", **SIDES)
    game.do("damage", target="van", amount="15P")
    assert ("chase" in game.text(), "chase" in game.text(RIGGER)) == (True, False)


@pytest.mark.parametrize(
    ("aboard", "pilot", "dice"),
    [(["sam", "rigger"], "rigger", 3 + 5 - 1), (["sam"], None, 6 - 1), (["guard"], None, 6 - 1)],
)
def test_a_driver_who_is_aboard_takes_the_wheel(game, aboard, pilot, dice):
    game.add("guard", skills={"piloting_ground": 6}).do("board", actor="rigger")
    for rider in aboard:
        game.do("board", actor=rider, vehicle="van")
    game.do("chase", **SIDES)
    assert (game["van"]["pilot"], game.do("chase_roll", actor="van")["dice"]) == (pilot, dice)


def test_one_who_is_jumped_into_a_drone_does_not(game):
    game.add("rigger2", amps=[{"name": "CCV"}]).do("add", id="eye", template="spy_drone", owner="rigger2")
    game.do("board", actor="rigger")
    game.do("board", actor="rigger2", vehicle="van")
    game.do("control", vehicle="eye", mode="jumped_in")
    game.do("chase", **SIDES)
    assert (game["van"]["pilot"], game["eye"]["pilot"]) == (None, "rigger2")
