import pytest

from anarchy_table.rules.errors import Problem
from anarchy_table.table.model.contracts import Reward
from anarchy_table.table.model.purses import Payment, Purse
from anarchy_table.table.model.records import PURSE
from tests.game import Game, seat, sheet
from tests.hosting import Web

SAM = seat("sam")
TRAM = {"contract": "Tram", "reward": {"karma": 3, "nuyen": 8000}}


@pytest.fixture
def game():
    return Game(nuyen=True).add("sam", "mage", "guard")


def reward(game):
    return game.view()["script"]["contract"].reward


def test_a_player_receives_and_spends(game):
    game.do("purse", SAM, actor="sam", nuyen=500, reason="Advance")
    assert game.do("purse", SAM, actor="sam", nuyen=120, spent=True, reason="Taxi")["nuyen"] == 380
    assert game.table.state.of(PURSE, "sam").ledger == (Payment(500, "Advance"), Payment(-120, "Taxi"))
    game.do("undo", SAM)
    assert game.view(SAM)["actors"]["sam"]["nuyen"] == 500
    assert game.fails("purse", SAM, actor="mage", nuyen=1) == "forbidden"
    assert game.fails("purse", SAM, actor="sam", nuyen=0) == "invalid"


def test_only_the_gm_lets_a_purse_go_below_zero(game):
    game.fails("purse", SAM, actor="sam", nuyen=1, spent=True)
    assert game.fails("purse", SAM, actor="sam", nuyen=1, spent=True, force=True) == "forbidden"
    game.fails("award", actor="sam", nuyen=-300)
    game.do("award", actor="sam", nuyen=-300, force=True)
    game.do("purse", SAM, actor="sam", nuyen=100)
    assert game["sam"]["nuyen"] == -200


def test_a_purse_has_a_ceiling(game):
    game.do("award", nuyen=999_999_999)
    assert game.fails("award", nuyen=1) == "limit"


@pytest.mark.parametrize("owner", ["", "sam"])
def test_an_npcs_purse_is_the_gms(game, owner):
    if owner:
        game.do("set_role", actor="guard", owner=owner)
    before = game.view(SAM)
    game.do("award", actor="guard", nuyen=777, reason="Bribe")
    game.do("purse", actor="guard", nuyen=7, spent=True)
    assert (game["guard"]["nuyen"], game.view(SAM)) == (770, before)
    assert game.fails("purse", SAM, actor="guard", nuyen=1) == "forbidden"
    game.do("award", actor=["sam", "guard"], nuyen=1)
    assert "771" not in game.text(SAM)


def test_pay_credits_each_once_and_undoes(game):
    game.do("load_contract", contract=TRAM)
    game.do("pay")
    assert [game[id]["nuyen"] for id in ("sam", "mage", "guard")] == [8000, 8000, 0]
    assert game.fails("pay") == game.fails("set_reward", nuyen=9000) == "stale"
    game.do("undo")
    assert game["sam"]["nuyen"] == 0


def test_with_the_option_off_the_sum_is_only_read(game):
    game.options(nuyen=False).do("load_contract", contract=TRAM)
    game.do("pay")
    assert "¥8,000 each" in game.text(SAM) and "nuyen" not in game["sam"]
    assert game.fails("award", nuyen=5) == game.fails("purse", actor="sam", nuyen=5) == "invalid"
    web = Web(game)
    assert "dialog/purse" not in web.get(web.seat("sam"), "").text
    assert game.options(nuyen=True)["sam"]["nuyen"] == 0


def test_a_new_sheet_and_a_preset_leave_the_purse(game):
    game.do("award", nuyen=500)
    game.do("edit", actor="sam", sheet=sheet("sam", armor=12))
    game.do("set_rules", preset="english_book")
    assert game["sam"]["nuyen"] == 500


def test_a_reward_that_was_paid_stays_as_it_was_paid(game):
    game.do("load_contract", contract=TRAM)
    game.do("pay")
    game.do("load_contract", contract=TRAM | {"reward": {"nuyen": 100}})
    assert reward(game) == Reward(3, "", 8000)


def test_a_haggled_reward_lasts_until_the_contracts_own_is_edited(game):
    game.do("load_contract", contract=TRAM)
    game.do("set_reward", nuyen=9000)
    assert "9,000" not in game.text(SAM)
    game.do("brief")
    game.do("set_reward", karma=4)
    assert "¥9,000 each" in game.text(SAM)
    assert game.view(SAM)["story"]["contract"].written_reward is None
    for pitch in ("Once", "Twice"):
        game.do("load_contract", contract=TRAM | {"pitch": pitch})
        assert reward(game) == Reward(4, "", 9000)
    game.do("load_contract", contract=TRAM | {"reward": {"nuyen": 100}})
    assert reward(game) == Reward(nuyen=100)
    game.do("load_contract", contract=TRAM)
    assert reward(game) == Reward(3, "", 8000)


def test_a_text_follows_the_sum_that_it_gives(game):
    written = {"nuyen": 6000, "text": "¥6,000 each, with 1,000 up front"}
    game.do("load_contract", contract=TRAM | {"reward": written})
    game.do("set_reward", nuyen=7500)
    assert (reward(game).text, reward(game).unsaid_nuyen) == ("¥7,500 each, with 1,000 up front", 0)


def test_a_long_ledger_keeps_its_balance_and_goes_home(game):
    for number in range(1, 104):
        game.do("purse", SAM, actor="sam", nuyen=number, reason=f"Errand {number}.")
    purse = game.table.state.of(PURSE, "sam")
    assert (purse.nuyen, len(purse.ledger), purse.carried) == (103 * 104 // 2, 100, 1 + 2 + 3)
    web = Web(game)
    key = web.seat("sam")
    for path in ("take-home.html", "dialog/purse?actor=sam"):
        page = web.get(key, path).text
        assert (
            "5\N{NO-BREAK SPACE}356" in page
            and "<td>Errand 4.</td>" in page
            and "<td>Errand 3.</td>" not in page
        )
    assert "103" in web.get(key, "search?q=errand").text


def test_an_older_payment_is_undone_once_the_later_one_is(game):
    first = game.do("purse", SAM, actor="sam", nuyen=500)["entry"]
    later = game.do("purse", SAM, actor="sam", nuyen=120, spent=True)["entry"]
    with pytest.raises(Problem):
        game.do("undo", entry=first)
    assert game.table.state.of(PURSE, "sam").nuyen == 380
    game.do("undo", entry=later)
    game.do("undo", entry=first)
    assert game.table.state.of(PURSE, "sam") == Purse()


def test_the_team_can_be_given_nuyen_only_where_they_are_counted(game):
    web = Web(game)
    assert 'name="nuyen"' in web.get(game.gm_key, "dialog/story").text
    game.options(nuyen=False)
    assert 'name="nuyen"' not in web.get(game.gm_key, "dialog/story").text
