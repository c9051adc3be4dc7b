"""Extras leave the working table once their contract is over, and nothing of them is lost."""

import pytest

from anarchy_table.table.commands.story import counters
from anarchy_table.table.engine import retiring
from anarchy_table.table.model.records import ROLE
from anarchy_table.table.model.retired import RETIRED
from anarchy_table.table.model.runs import open_runs
from tests.game import Game, seat

JOB = {
    "contract": "The ledger",
    "id": "job",
    "reward": {"karma": 3},
    "scenes": [
        {
            "id": "bar",
            "name": "Bar",
            "cast": [
                {"id": "quill", "name": "Quill"},
                {"id": "thugs", "name": "Thug", "adversary": "trained", "count": 2},
                {"id": "twins", "name": "Twin", "adversary": "trained", "count": 2, "secret": "Moles"},
                {"id": "cab", "name": "Cab", "template": "car", "owner": "quill"},
                {"id": "van", "name": "Van", "template": "van"},
            ],
            "counters": [{"name": "Noise"}],
        },
        {"id": "roof", "name": "Roof", "cast": [{"name": "Sniper", "adversary": "trained", "count": 2}]},
    ],
}
STAYING = ["Cab", "Quill", "Sam", "Twin", "Twin"]


def names(game):
    state = game.table.state
    return sorted(state.sheet(id).name for id in state.ids(ROLE))


def records(game):
    return {kind: held for kind, held in game.table.state.records.items() if held}


def play(game, contract=JOB, **fields):
    run = game.do("load_contract", contract=contract, **fields)["id"]
    game.do("brief")
    game.do("next_scene", scene="bar")
    game.do("damage", target="thugs-1", amount="2P")
    game.do("next_scene", scene="roof")
    game.do("pay")
    return run


@pytest.fixture
def played(game):
    game.run = play(game.add("sam"))
    game.thug = game.id("thugs-1")
    return game


def over(game):
    game.do("drop_contract")
    game.do("next_scene", name="Home")


def test_extras_leave_with_the_contract_and_those_on_stage_with_the_scene(played):
    played.do("drop_contract")
    assert names(played) == sorted([*STAYING, "Sniper", "Sniper"])
    played.do("next_scene", name="Home")
    assert names(played) == STAYING
    assert "Thug 1" in played.text() and "Thug 1" in played.text(seat("sam"))


def test_undo_brings_back_every_record(played):
    before = records(played)
    over(played)
    played.do("undo")
    played.do("undo")
    assert records(played) == before
    played.do("redo")
    played.do("redo")
    assert names(played) == STAYING


@pytest.mark.parametrize(
    "back",
    [
        {"do": "reopen_contract", "id": "job"},
        {"do": "load_contract", "contract": JOB, "again": "resume"},
        {"do": "next_scene", "name": "bar (the ledger)"},
        {"do": "reveal", "scene": "Bar (The ledger)"},
    ],
)
def test_they_come_back_as_they_were(played, back):
    hurt = played.hurt(played.thug)
    assert hurt != played.hurt("thugs-2")
    over(played)
    played.do(**back)
    assert (played.hurt(played.thug), played[played.thug]["name"]) == (hurt, "Thug 1")
    assert (names(played).count("Thug"), names(played).count("Van")) == (2, 1)


def test_a_contract_played_afresh_has_extras_of_its_own(played):
    over(played)
    played.do("load_contract", contract=JOB, again="afresh")
    played.do("next_scene", scene="bar")
    assert names(played).count("Thug") == 2
    assert played.id("thugs-1") != played.thug and played.hurt("thugs-1") == played.hurt("thugs-2")


def test_undoing_the_finish_after_another_scene_loses_nobody(played):
    finished = played.do("drop_contract")["entry"]
    played.do("next_scene", name="Home")
    played.do("undo", entry=finished)
    played.do("next_scene", scene="roof")
    assert sorted(one["name"] for one in played.view(seat("sam"))["actors"].values()) == [
        "Sam",
        "Sniper 1",
        "Sniper 2",
    ]


def test_another_contract_can_cast_one_who_was_put_away(played):
    van = played.id("van")
    over(played)
    played.do(
        "load_contract", contract={"contract": "Two", "scenes": [{"name": "Road", "cast": [{"person": van}]}]}
    )
    played.do("next_scene", name="Road")
    assert van in played.view(seat("sam"))["actors"]
    assert "Thug" not in names(played)


def test_one_whom_the_gm_set_aside_or_wrote_about_stays(played):
    played.do("set_role", actor="thugs-1", scene="Next week")
    played.do("set_role", actor="thugs-2", secret="Saw Sam’s face")
    over(played)
    assert names(played) == sorted([*STAYING, "Thug", "Thug"])


def test_one_with_a_purse_stays(played):
    played.options(nuyen=True).do("purse", actor=played.thug, nuyen=20)
    over(played)
    assert names(played) == sorted([*STAYING, "Thug"])


def test_a_summoned_spirit_that_has_gone_leaves_with_the_scene(game):
    game.add("mage")
    game.do("add", template="spirit_fire_normal", name="Ember", owner="mage")
    game.do("sun")
    game.do("add", template="spirit_air_normal", name="Gust", owner="mage")
    assert names(game) == ["Ember", "Gust", "Mage"]
    game.do("next_scene")
    assert (names(game), list(game.table.state.ids(RETIRED))) == (["Gust", "Mage"], [])
    game.do("undo")
    assert names(game) == ["Ember", "Gust", "Mage"]


def test_tidying_finishes_what_was_paid_and_puts_away_past_scenes(game):
    game.add("sam")
    assert game.fails("tidy") == "stale"
    first = play(game)
    game.do("next_scene", name="Alley")
    game.do("add", id="rats", name="Rat", adversary="trained", count=2)
    game.do("add", name="Ambusher", adversary="trained", count=2, scene="Next week")
    second = play(game, JOB | {"id": "two", "contract": "Two"})
    before = records(game)
    assert game.do("tidy")["ids"] == [first]
    assert list(open_runs(game.table.state)) == [second]
    assert [names(game).count(name) for name in ("Rat", "Ambusher", "Thug", "Quill")] == [0, 2, 2, 2]
    assert "1 past contract finished" in game.text(seat("sam"))
    assert "tidied" in game.text() and "tidied" not in game.text(seat("sam"))
    assert (
        game.fails("add", id="rats", name="Other")
        == game.fails("add", id="rats-1", name="Other")
        == "invalid"
    )
    game.do("undo")
    assert records(game) == before


def test_nobody_comes_back_to_a_full_table(played, monkeypatch):
    over(played)
    monkeypatch.setattr(retiring, "MAX_ACTORS", len(STAYING) + 1)
    assert played.fails("reopen_contract", id="job") == "limit"


def test_counters_of_past_scenes_use_up_no_room(played, monkeypatch):
    monkeypatch.setattr(counters, "MAX_LIST", 1)
    played.do("counter", name="Heat")
    assert played.fails("counter", name="Debt") == "limit"


def test_the_order_that_they_come_back_in_tells_players_nothing():
    def order(with_a_secret):
        game = Game().add("sam")
        game.do("add", name="Rat", adversary="trained", count=3)
        game.do("set_role", actor=list(game.view()["actors"])[1:], scene="Alley")
        if with_a_secret:
            game.do("add", name="Spy", hidden=True)
        game.do("tidy")
        game.do("add", name="Quill")
        game.do("reveal", scene="Alley")
        return [one["name"] for one in game.view(seat("sam"))["actors"].values()]

    assert order(True) == order(False) == ["Sam", "Rat 1", "Rat 2", "Rat 3", "Quill"]
