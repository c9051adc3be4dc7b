from tests import oracle
from tests.game import seat


def held(game, by):
    (action,) = game.view(by)["actions"]
    return action


def chances(game, actor):
    return {reaction["kind"]: reaction["chance"] for reaction in held(game, seat(actor))["reactions"]}


def test_a_defenders_reroll_must_beat_the_attack(game):
    game.add("sam", "mage", "decker", "guard")
    game.do("attack", actor="guard", target=["mage", "sam"], hits=3, against_hits=1, hold=True)
    assert chances(game, "sam") == {"reroll": oracle.hits(9).probability(">=", 4), "interpose": None}
    assert chances(game, "mage")["reroll"] == oracle.hits(7).probability(">=", 4)
    assert chances(game, "decker") == {"interpose": None}


def test_an_attackers_reroll_must_reach_the_best_defence(game):
    game.add("sam", "guard", "guard2")
    defences = {"guard": 2, "guard2": 4}
    game.do("attack", actor="sam", target=list(defences), hits=1, against_hits=defences, hold=True)
    assert chances(game, "sam") == {"reroll": oracle.hits(11).probability(">=", 4)}


def test_any_reroll_reaches_a_difficulty_that_scored_nothing(game):
    game.add("sam").do("test", actor="sam", skill="con", hits=0, difficulty_dice=4, against_hits=0, hold=True)
    assert chances(game, "sam") == {"reroll": 1}


def test_who_is_involved_and_who_may_answer(game):
    game.add("sam", "mage", "decker").do("set_role", actor="mage", prompted=True)
    game.do("attack", actor="sam", target="mage", hits=3, hold=True)

    def part(actor):
        action = held(game, seat(actor))
        return action["involved"], action["may_pass"], action["may_apply"], action["waiting"]

    assert part("sam") == (True, False, False, ["Mage"])
    assert part("mage") == (True, True, False, ["Mage"])
    assert part("decker") == (False, False, False, ["Mage"])


def test_a_player_may_apply_their_own_action_when_nobody_else_is_awaited(game):
    game.add("sam", "mage", "guard").do("attack", actor="sam", target="guard", hits=3, hold=True)
    assert [held(game, seat(actor))["may_apply"] for actor in ("sam", "mage")] == [True, False]
