"""Ending an evening in one entry, and beginning the next in another."""

import pytest

from anarchy_table.table.model.evenings import is_over
from anarchy_table.table.model.records import SPELL, SURVEILLANCE, TURNS
from anarchy_table.table.model.rounds import ROUND
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.table.model.story import RUN
from tests.game import Game, seat
from tests.moves import CONTRACT, full_cast


@pytest.fixture
def game():
    """In the contract's second scene, with two hackers in VR, a spell, a spirit and a counter."""
    game = full_cast()
    game.do("load_contract", contract=CONTRACT)
    game.do("brief")
    game.do("next_scene", name="Aboard")
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=2)
    game.do("summon", actor="mage", type="air", hits=5, against_hits=0)
    game.do("counter", id="heat", name="Heat", value=3, maximum=6)
    return game


def run(game):
    return next(iter(game.table.state.all(RUN).values()))


def goal(game, place):
    return run(game).goals[place].id


def karma(game, id="sam"):
    return game.table.state.sheet(id).karma


def condition(game, id):
    return game.table.state.actor(id).condition


def strangers(game):
    state = game.table.state
    return [id for id in state.on_stage() if not state.on_team(id)]


def counters(game):
    return [counter["name"] for counter in game.view()["counters"]]


def recap(game):
    return Sight(game.table.state, GM).recap(1)


def test_one_entry_does_it_all_and_one_undo_takes_it_back(game):
    before = game.table.state.copy()
    game.do(
        "end_session",
        objectives={goal(game, 0): True},
        payment="all",
        finish=True,
        counters={"heat": "debt"},
        hosts={"bank": "drop"},
        text="They took it. %% It is empty. %%",
    )
    assert karma(game) == 30 + 3 + 2
    assert game["sam"]["nuyen"] == 8000
    assert run(game).finished
    assert (counters(game), game.view()["hosts"], strangers(game)) == ([], [], [])
    (debt,) = Sight(game.table.state).dossiers().values()
    assert (debt.kind, debt.title, debt.value, debt.maximum) == ("debt", "Heat", 3, 6)
    assert game.view(seat("sam"))["recap"] == "They took it."
    assert "It is empty" not in game.text(seat("sam"))
    game.do("undo")
    assert not list(game.table.state.changes_since(before))


def test_the_next_session_does_not_open_in_the_last_scene_with_the_decker_in_vr(game):
    game.do("correct", actor="decker", surveillance=2)
    game.do("project", actor="mage")
    game.do("control", actor="rigger", vehicle="van", mode="jumped_in")
    game.do("start_round")
    game.do("end_session")
    game.do("start_session")
    state = game.table.state
    assert (game.view()["scene_name"], game.view()["story"]["text"], strangers(game)) == ("", "", [])
    assert (condition(game, "decker").connection, state.of(SURVEILLANCE, "decker").score) == ("offline", 0)
    assert (condition(game, "mage").astral, condition(game, "van").control) == (False, "remote")
    assert not state.all(SPELL)
    assert not state.of(ROUND).running
    assert len(state.servants("mage")) == 1
    assert counters(game) == ["Heat"]
    assert state.all(RUN)[game.view()["script"]["id"]].name == "The last tram"
    assert game.view()["script"]["scenes"][game.view()["script"]["next"]].name == "Terminus"


def test_what_is_carried_over_is_the_gms_choice(game):
    stops = next(one["id"] for one in game.view()["counters"] if one["name"] == "Stops")
    choices = {"disconnect": False, "end_spells": False, "dismiss_spirits": True}
    game.do("end_session", stay=["bearer"], counters={stops: "keep", "heat": "drop"}, **choices)
    assert strangers(game) == [game.id("bearer")]
    assert counters(game) == ["Stops"]
    assert condition(game, "decker").connection == "vr"
    assert len(game.table.state.all(SPELL)) == 1
    assert game.table.state.servants("mage") == []


def test_a_fight_is_left_as_it_stands_unless_the_scene_is_closed(game):
    game.do("start_turns")
    game.do("end_narration", actor="sam")
    turns, cast = game.table.state.of(TURNS), strangers(game)
    game.do("end_session")
    game.do("start_session")
    assert (game.table.state.of(TURNS), strangers(game)) == (turns, cast)
    assert condition(game, "decker").connection == "vr"
    game.do("end_session", close_scene=True)
    assert (game.view()["turn"], strangers(game)) == (None, [])


def test_an_evening_ends_once_unless_play_goes_on(game):
    game.do("end_session", session=1)
    assert game.fails("end_session", payment="all") == "stale"
    game.do("next_scene")
    assert not is_over(game.table.state)
    game.do("end_session", session=1)
    game.do("start_session", session=2)
    assert game.fails("end_session", session=1) == "stale"
    assert game.fails("start_session", session=2) == "stale"


@pytest.mark.parametrize("close_scene", [True, False])
def test_each_step_is_undone_in_its_turn(game, close_scene):
    before = game.table.state.copy()
    ended = game.do("end_session", close_scene=close_scene)["entry"]
    game.do("start_session", here={"sam": False}, rested=True)
    assert game.fails("undo", entry=ended) == "stale"
    game.do("undo")
    assert is_over(game.table.state)
    game.do("undo")
    assert not list(game.table.state.changes_since(before))


def test_objectives_can_be_paid_mid_contract_and_nothing_is_paid_twice(game):
    game.do("end_session", objectives={goal(game, 0): True}, payment="objectives")
    assert (karma(game), run(game).paid) == (32, False)
    game.do("start_session")
    game.do("pay")
    game.do("end_session", objectives={goal(game, 0): True}, payment="all")
    assert (karma(game), game["sam"]["nuyen"]) == (35, 8000)


def test_an_objective_that_is_not_named_stays_as_another_screen_left_it(game):
    game.do("objective", objective=goal(game, 0), done=True)
    game.do("end_session", objectives={goal(game, 1): True})
    assert [one.done for one in run(game).goals] == [True, True]
    assert "Know the bearer" not in game.text(seat("sam"))


def test_a_contract_is_not_put_away_unpaid_by_a_slip(game):
    game.fails("end_session", finish=True)
    game.do("end_session", finish=True, force=True)
    assert (run(game).finished, karma(game)) == (True, 30)


def test_an_evening_ends_with_no_contract_and_nobody():
    game = Game()
    assert game.fails("end_session", payment="all") == "not_found"
    game.do("end_session", counters={"gone": "drop"}, hosts={"gone": "drop"})
    game.do("start_session", rested=True)
    assert game.view()["session"] == 2


def test_a_hidden_counter_becomes_a_hidden_dossier(game):
    game.do("counter", id="mole", name="The mole", hidden=True)
    game.do("end_session", counters={"mole": "thread"})
    assert [one.hidden for one in Sight(game.table.state, GM).dossiers().values()] == [True]
    assert "mole" not in game.text(seat("sam"))


@pytest.mark.parametrize("do", ["end_session", "recap"])
def test_a_recap_written_on_another_screen_is_not_overwritten(game, do):
    base = "It rained.\n\nThey ran."
    game.do("recap", text="It poured.\n\nThey ran. %% Followed. %%")
    game.do(do, text="It rained.\n\nThey ran.\n\nSam fell. %% Poison. %%", base=base)
    assert recap(game).text == "It poured.\n\nThey ran.\n\nSam fell."
    assert set(recap(game).asides) == {"Followed.", "Poison."}


@pytest.mark.parametrize("do", ["end_session", "recap"])
@pytest.mark.parametrize("meanwhile", ["", "In my words."])
def test_an_untouched_draft_changes_no_recap(game, do, meanwhile):
    game.do("recap", text=meanwhile)
    game.do(do, text="- A draft", base="- A draft")
    assert recap(game).text == meanwhile


@pytest.mark.parametrize("do", ["end_session", "recap"])
def test_an_edited_draft_keeps_its_lines_when_another_screen_has_published(game, do):
    game.do("recap", text="In my words.")
    game.do(do, text="- A draft\n- And more", base="- A draft", draft=True)
    assert recap(game).text == "In my words.\n- A draft\n- And more"


def test_an_edited_draft_is_kept_whole(game):
    game.do("end_session", text="- A draft\n- And more", base="- A draft")
    assert recap(game).text == "- A draft\n- And more"


def test_a_recap_and_its_asides_can_be_removed_from_their_base(game):
    game.do("recap", text="It rained. %% Acid. %%")
    game.do("recap", text="", base=recap(game).written)
    assert recap(game).written == ""


def test_two_recaps_too_long_together_are_refused(game):
    game.do("recap", text="a" * 6000)
    assert game.fails("recap", text="b" * 6000, base="") == "limit"


def test_the_absent_are_not_paid_and_come_back_as_they_played(game):
    game.do("set_role", actor="sam", presence="paper")
    game.do("start_session", here={"sam": False, "mage": False, "decker": True})
    game.do("end_session", payment="all")
    assert (karma(game, "sam"), karma(game, "decker")) == (30, 33)
    game.do("start_session")
    assert game.table.state.players() == ["decker", "techno", "rigger"]
    game.do("start_session", here={"sam": True, "mage": True})
    assert (game["sam"]["presence"], game["mage"]["presence"]) == ("paper", "present")


def test_whoever_comes_back_mid_fight_joins_the_order(game):
    game.do("start_session", here={"mage": False})
    game.do("start_turns")
    game.do("start_session", here={"sam": False, "mage": True})
    turns = game.table.state.of(TURNS)
    assert (turns.number, turns.queue[0], turns.queue[-1]) == (1, "decker", "mage")


@pytest.mark.parametrize("rested", [True, False])
def test_only_a_rest_heals_and_it_does_not_save_the_dying(game, rested):
    game.do("correct", actor="sam", physical_damage=4)
    game.do("correct", actor="techno", status="dying")
    game.do("start_session", rested=rested)
    assert game.hurt("sam")[0] == (0 if rested else 4)
    assert game["techno"]["status"] == "dying"
    assert bool(game.table.state.servants("mage")) != rested
    assert condition(game, "decker").connection == ("offline" if rested else "vr")
