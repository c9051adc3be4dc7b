"""When an open action settles by itself."""

import pytest

from tests.game import Game, seat, sheet

SAM, MAGE = seat("sam"), seat("mage")


def open_actions(game):
    return len(game.view()["actions"])


def failed_spell(game, **more):
    """A miss that the mage could reroll, with one box of drain to come."""
    fields = {"hits": 0, "drain_ones": 1, "hold": "auto"} | more
    return game.do("cast", actor="mage", spell="Bolt", target="guard", **fields)


@pytest.fixture
def game():
    return Game(drain=True).add("sam", "mage", "guard", "guard2")


@pytest.mark.parametrize(
    "command",
    [
        {"do": "test", "actor": "mage", "skill": "biotech", "hits": 2},
        {"do": "pass_turn"},
        {"do": "start_turns"},
        {"do": "next_scene"},
        {"do": "start_session"},
        {"do": "pass_hours"},
    ],
)
def test_a_failed_roll_gives_up_its_drain_when_play_moves_on(game, command):
    failed_spell(game)
    assert (open_actions(game), game["mage"]["stun_damage"]) == (1, 0)
    game.do(**command)
    assert (open_actions(game), game["mage"]["stun_damage"]) == (0, 1)


def test_it_is_an_entry_of_its_own_before_the_one_that_overtook_it(game):
    failed_spell(game)
    later = game.do("test", MAGE, actor="mage", skill="biotech")
    assert [entry["cards"][0].title.key for entry in game.view()["log"][:2]] == [
        "log.action.test",
        "log.action.cast",
    ]
    assert game.view()["log"][0]["id"] == later["entry"]
    game.do("undo")
    assert (open_actions(game), game["mage"]["stun_damage"]) == (0, 1)


def test_a_program_that_holds_an_action_keeps_it(game):
    failed_spell(game, hold=True)
    game.do("test", actor="mage", skill="biotech")
    game.do("pass_turn")
    game.do("pass", action=game.view()["actions"][0]["id"])
    assert open_actions(game) == 1


def test_other_rolls_leave_it_open(game):
    failed_spell(game)
    game.do("test", actor="sam", skill="athletics")
    game.do("test", actor="mage", skill="biotech", secret=True)
    assert open_actions(game) == 1


def test_a_refused_command_settles_nothing(game):
    failed_spell(game)
    assert game.fails("cast", actor="mage", spell="Bolt", target="mage") == "magic.cast"


def test_it_settles_once_its_last_answerer_cannot_answer(game):
    failed_spell(game)
    game.do("correct", actor="mage", edge_left=0)
    assert (open_actions(game), game["mage"]["stun_damage"]) == (0, 1)


def volley(game):
    """Both hit: 6P and one net hit, of which Sam's armour takes all and the mage's none."""
    aims = {"guard": "sam", "guard2": "mage"}
    dice = {"hits": dict.fromkeys(aims, 2), "against_hits": dict.fromkeys(aims, 1)}
    return game.do("group_attack", targets=aims, hold="auto", **dice)


def test_a_volley_lands_when_all_have_passed(game):
    volley(game)
    ids = [action["id"] for action in game.view()["actions"]]
    replies = [game.do("pass", player, action=id) for player in (SAM, MAGE) for id in ids]
    assert (open_actions(game), game.hurt("sam"), game.hurt("mage")) == (0, (0, 0, 2), (7, 0, 0))
    assert ["action" in reply for reply in replies] == [True, True, True, False]


def test_next_does_not_leave_a_volley_behind(game):
    game.do("start_turns", order=["guard", "sam"])
    volley(game)
    game.do("end_narration")
    assert (open_actions(game), game.hurt("mage")) == (0, (7, 0, 0))


def test_a_player_who_is_done_does_not_cut_short_another_one(game):
    game.do("start_turns", order=["sam", "guard"])
    failed_spell(game)
    game.do("end_narration", SAM, actor="sam")
    assert open_actions(game) == 1


def test_a_volley_goes_on_without_one_who_has_acted(game):
    game.do("start_turns", order=["sam"])
    game.do("attack", actor="guard", target="sam", hits=0)
    reply = game.do("group_attack", targets={"guard": "sam", "guard2": "mage"})
    assert (list(reply["attacks"]), reply["skipped"]) == (["guard2"], ["guard"])
    assert game.fails("group_attack", targets={"guard": "sam", "guard2": "mage"}) == "combat.narration"


def test_a_held_card_keeps_its_spend_and_its_override(game):
    held = game.do(
        "attack", actor="sam", target="guard", spend=["well_disposed"], range="long", hold=True, force=True
    )
    game.do("apply", action=held["action"])
    for reader in (game.text(), game.text(MAGE)):
        assert (reader.count("Sam spends 1 Anarchy"), reader.count("overrides")) == (1, 1)


def test_two_screens_pass_one_turn(game):
    game.do("hazard", target="guard", kind="cold")
    moment = game.view()["moment"]
    game.do("pass_turn", expect_moment=moment)
    assert game.fails("pass_turn", expect_moment=moment) == "stale"
    game.do("pass_turn", expect_moment=game.view()["moment"])


def test_a_roll_is_stale_against_another_opposition(game):
    game.do("set_difficulty", difficulty_dice=12)
    assert game.fails("test", SAM, actor="sam", skill="athletics", expect_against=[4]) == "stale"
    assert game.do("test", SAM, actor="sam", skill="athletics", expect_against=[12])["against_dice"] == 12


class TestAnNpcsCounterspell:
    @pytest.fixture
    def game(self):
        game = Game(counterspell=True, real_dice=True).add("mage", "guard")
        game.do("add", id="witch", sheet=sheet("mage", name="Witch"))
        return game

    def offered(self, game):
        return [(one["kind"], one["actor"]) for one in game.view()["actions"][0]["reactions"]]

    def test_is_offered_in_place_of_the_defence(self, game):
        cast = game.do("cast", MAGE, actor="mage", spell="Bolt", target="witch", hits=3, hold="auto")
        assert (cast["against_hits"], self.offered(game)) == (
            None,
            [("defend", "witch"), ("counterspell", "witch")],
        )
        assert game.fails("apply", MAGE, action=cast["action"]) == "forbidden"
        assert game.view(MAGE)["actions"][0]["waiting"] == []
        # Sorcery 5 + Willpower 6.
        assert game.do("counterspell", action=cast["action"], actor="witch", hits=0)["against_dice"] == 11
        assert game["witch"]["physical_damage"] == 9

    def test_is_not_offered_again_after_the_defence(self, game):
        cast = game.do("cast", actor="mage", spell="Bolt", target="witch", hits=1, hold="auto")
        game.do("defend", action=cast["action"], hits=0)
        assert (open_actions(game), game["witch"]["physical_damage"]) == (0, 7)

    def test_covers_an_ally(self, game):
        game.do("cast", actor="mage", spell="Bolt", target="guard", hits=3, against_hits=0, hold="auto")
        assert ("counterspell", "witch") in self.offered(game)

    def test_never_betrays_a_hidden_mage_nor_delays_a_program(self, game):
        assert "action" not in game.do("cast", actor="mage", spell="Daze", target="witch", hits=3)
        game.do("set_role", actor="witch", hidden=True)
        cast = game.do(
            "cast", actor="mage", spell="Bolt", target="guard", hits=3, against_hits=0, hold="auto"
        )
        assert "action" not in cast
