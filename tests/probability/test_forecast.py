import random
from fractions import Fraction

import pytest

from anarchy_table.probability.forecast import Arena, Fight, forecast
from tests.game import Game, attributes


def fight_of(game, first, second, spend=False):
    state = game.table.state
    return Fight.between([*map(state.actor, first)], [*map(state.actor, second)], spend)


def play_by_commands(game, first, second, attacks, spend, rng):
    """The stated tactics, through the table's own commands. Gives the win, the turns and who fell."""

    def standing(side):
        return [id for id in side if game.table.state.actor(id).status == "ok"]

    for turn in range(1, 31):
        for id in (*first, *second):
            for action in range(game.table.state.actor(id).actions):
                foes = standing(second if id in first else first)
                if foes and standing([id]):
                    actor = game.table.state.actor(id)
                    points = {"edge_before": actor.edge_left > 0}
                    points["spend"] = ["well_disposed"] * bool(actor.condition.anarchy and not action)
                    spent = points if spend and actor.sheet.kind == "character" and id in first else {}
                    game.do(actor=id, target=rng.choice(foes), **attacks.get(id, {"do": "attack"}), **spent)
            if not standing(first) or not standing(second):
                return bool(standing(first)), turn, [id not in standing(first) for id in first]
    return False, 30, [id not in standing(first) for id in first]


@pytest.mark.parametrize("spend", [False, True])
def test_the_forecast_agrees_with_fights_played_at_a_table(spend):
    game = Game(drain=True).add(
        "mage", amps=[{"name": "Bolt", "level": 4, "spell": "direct", "damage": "6P/CA"}]
    )
    game.add("rigger", amps=[{"name": "CCV"}, {"name": "Wired", "effects": [{"extra_actions": 1}]}])
    game.do("add", id="drone", template="combat_drone", owner="rigger")
    game.do("control", vehicle="drone", mode="remote")
    game.add("guard1", "guard2", "guard3", *["guard4"] * spend)
    first, second = ["drone", "mage", "rigger"], [id for id in game.view()["actors"] if "guard" in id]
    expected = Arena(fight_of(game, first, second, spend)).play(10_000, random.Random(1))
    start, rng, played = game.table.state, random.Random(2), []
    for _ in range(250):
        game.table.state = start
        played.append(
            play_by_commands(game, first, second, {"mage": {"do": "cast", "spell": "Bolt"}}, spend, rng)
        )

    def close(samples, share):
        return (
            abs(sum(samples) / len(played) - share) < 3.3 * (share * (1 - share) / len(played)) ** 0.5 + 0.01
        )

    assert 0.1 < expected.win < 0.9
    assert close([won for won, _, _ in played], expected.win)
    for place in range(3):
        assert close([down[place] for _, _, down in played], expected.down(place))
    quick = sum(count for turns, count in expected.turns.items() if turns <= expected.usual_turns) / 10_000
    assert close([turns <= expected.usual_turns for _, turns, _ in played], quick)


def test_a_duel_with_a_known_answer(game):
    # One die each against no defence, and any hit ends it: the first wins (1/3) / (1 - 4/9) of the time.
    duelist = {"attributes": attributes(1, 0, 1, 0, 1, 1), "skills": {"firearms": 1}, "armor": 0}
    game.add(
        "guard1", "guard2", **duelist, weapons=[{"name": "Cannon", "skill": "firearms", "damage": "30P"}]
    )
    tally = Arena(fight_of(game, ["guard1"], ["guard2"])).play(20_000, random.Random(1))
    assert abs(tally.win - Fraction(3, 5)) < 2 * tally.margin < 0.015


def test_variants_progress_and_seed(game):
    game.add("sam", "guard1", "guard2", "guard3")
    fight, heard = fight_of(game, ["sam"], ["guard1", "guard2", "guard3"]), []
    result = forecast(fight, 2000, random.Random(1), heard.append)
    assert result["win_one_fewer"] > result["win"] > result["win_one_more"]
    assert heard == sorted(heard)
    assert heard[-1] == 1
    assert result == forecast(fight, 2000, random.Random(1))


def test_a_side_with_nobody_standing_is_refused(game):
    with pytest.raises(ValueError, match="forecast sides"):
        Fight.between([game.add("sam").table.state.actor("sam")], [], False)


@pytest.mark.parametrize(
    ("first", "ordered", "down", "attacks"),
    [
        (["rigger", "drone"], False, False, [["drone"], ["drone", "rigger"]]),
        (["rigger", "drone"], True, False, [["rigger", "drone"], ["rigger", "drone"]]),
        (["drone"], False, False, [["drone"], ["drone"]]),
        (["rigger", "drone"], False, True, [[], []]),
    ],
)
def test_an_order_takes_one_action_of_the_fight(game, first, ordered, down, attacks):
    game.add("rigger", "guard").do("add", id="drone", template="combat_drone", owner="rigger")
    if down:
        game.do("correct", actor="rigger", status="knocked_out")
    state = game.table.state
    masters = {} if ordered else {"drone": state.actor("rigger")}
    arena, ordering = (
        Arena(Fight.between([*map(state.actor, first)], [state.actor("guard")], False, masters)),
        set(),
    )
    turns = [
        [arena.actors[place].id for place in arena._driving_order(arena.start, ordering)] for _ in attacks
    ]
    assert turns == [[*turn, "guard"] for turn in attacks]
    assert (arena.play(200, random.Random(1)).wins == 0) == down
