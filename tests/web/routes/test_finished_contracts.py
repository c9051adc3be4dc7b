"""Finishing a contract puts it away, and keeps what was played of it."""

import html
import json
import re

import pytest

from anarchy_table.table.commands import loading
from anarchy_table.table.model.story import RUN
from tests.game import seat
from tests.hosting import HOST_KEY, Web

JOB = {
    "contract": "The ledger",
    "id": "job",
    "pitch": "A barman wants it back.",
    "reward": {"karma": 3, "text": "2,000 nuyen"},
    "objectives": [
        {"id": "find", "text": "Find the freezer", "karma": 2},
        {"id": "quiet", "text": "Stay quiet", "karma": 1},
        {"id": "mole", "text": "Unmask the mole", "hidden": True},
    ],
    "scenes": [
        {"id": "bar", "name": "Bar", "cast": [{"id": "quill", "name": "Quill"}]},
        {
            "id": "roof",
            "name": "Roof",
            "cast": [{"name": "Sniper", "adversary": "trained"}],
            "counters": [{"name": "Wind"}],
        },
    ],
}


@pytest.fixture
def web(game):
    """Briefed, one scene played, and 3 + 2 Karma paid."""
    web = Web(game.add("sam"))
    web.sam = web.seat("sam")
    web.run = game.do("load_contract", contract=JOB)["id"]
    game.do("brief")
    game.do("next_scene", scene="bar")
    game.do("objective", objective="find", done=True)
    game.do("pay")
    return web


def names(game):
    return sorted(actor["name"] for actor in game.view()["actors"].values())


def commands(reply):
    return [json.loads(html.unescape(one)) for one in re.findall(r"data-command='([^']*)'", reply.text)]


def test_it_is_put_away_and_its_history_stays_in_the_notebook(web):
    game = web.game
    game.do("drop_contract")
    assert (game.view()["script"], game.view(seat("sam"))["story"]["contract"]) == (None, None)
    assert f"run-{web.run}" not in web.get(HOST_KEY, "dialog/story").text
    assert (names(game), game.table.state.records["counter"]) == (["Quill", "Sam"], {})
    for key in (web.sam, HOST_KEY):
        book = web.get(key, "notebook?lang=en").text
        for words in ("A barman wants it back.", "Find the freezer", "Stay quiet", "2,000 nuyen", "finished"):
            assert words in book
        assert ("Unmask the mole" in book, "Reopen" in book) == (key == HOST_KEY,) * 2
        assert "Roof" not in book


def test_undo_brings_everything_back(web):
    before = web.game.table.state
    web.game.do("drop_contract")
    web.game.do("undo")
    assert not list(web.game.table.state.changes_since(before))


@pytest.mark.parametrize(
    ("step", "kept", "told"),
    [
        ({"do": "rest"}, False, False),
        ({"do": "next_scene", "scene": "bar"}, True, False),
        ({"do": "brief"}, True, True),
        ({"do": "pay"}, True, True),
    ],
)
def test_only_a_contract_that_never_began_is_erased(game, step, kept, told):
    game.add("sam").do("load_contract", contract=JOB)
    game.do(**step)
    before = game.view(seat("sam"))
    game.do("drop_contract")
    assert bool(game.table.state.all(RUN)) == kept
    assert (game.view(seat("sam")) != before) == told


def test_a_screen_that_still_shows_it_can_do_nothing_with_it(web):
    game = web.game
    scene = next(iter(game.view()["script"]["scenes"]))
    game.do("drop_contract")
    for do in ("drop_contract", "pay", "brief"):
        assert (game.fails(do, id=web.run), game.fails(do)) == ("stale", "not_found")
    assert game.fails("objective", objective="quiet", done=True) == "stale"
    assert game.fails("next_scene", scene=scene) == "stale"
    game.do("next_scene", name="Bar")
    assert game.view()["script"] is None


def test_reopened_it_pays_only_what_it_had_not(web):
    game = web.game
    game.do("drop_contract")
    game.do("reopen_contract", id="job")
    assert game.fails("reopen_contract", id="job") == "stale"
    assert game.view(seat("sam"))["story"]["contract"].name == "The ledger"
    game.do("objective", objective="quiet", done=True)
    assert (game.do("pay")["karma"], game["sam"]["karma"]) == (1, 6)


def test_playing_it_again_needs_an_answer(web):
    web.game.do("drop_contract")
    assert web.game.fails("load_contract", contract=JOB, force=True) == "stale"


def test_resumed_it_keeps_its_pay_and_prepares_the_rest_again(web):
    game, quill = web.game, web.game.id("quill")
    game.do("drop_contract")
    assert game.do("load_contract", contract=JOB, again="resume")["id"] == web.run
    script = game.view()["script"]
    assert (script["scenes"][script["next"]].name, game.fails("pay")) == ("Roof", "stale")
    assert (names(game), game.id("quill")) == (["Quill", "Sam", "Sniper"], quill)


def test_someone_brought_on_from_an_unplayed_scene_is_not_made_twice(web):
    game = web.game
    game.do("reveal", scene="Roof")
    game.do("drop_contract")
    assert "Roof" not in web.get(HOST_KEY, "notebook").text
    game.do("load_contract", contract=JOB, again="resume")
    assert names(game) == ["Quill", "Sam", "Sniper"]


def test_afresh_it_is_another_run_and_the_first_stays_as_it_was(web):
    game = web.game
    game.do("drop_contract")
    first, seen = game.table.state.get(RUN, web.run), game.view(seat("sam"))
    second = game.do("load_contract", contract=JOB, again="afresh")["id"]
    assert game.view(seat("sam")) == seen
    # The answer, sent twice, updates the run that it began.
    assert game.do("load_contract", contract=JOB, again="afresh")["id"] == second != web.run
    game.do("objective", objective="find", done=True)
    assert (game.do("pay", id="job")["karma"], game["sam"]["karma"]) == (5, 10)
    assert game.fails("reopen_contract", id=web.run) == "stale"
    assert game.table.state.get(RUN, web.run) == first


def test_finished_contracts_leave_room_for_others(web, monkeypatch):
    monkeypatch.setattr(loading, "MAX_RUNS", 1)
    assert web.game.fails("load_contract", contract={"contract": "Next"}) == "limit"
    web.game.do("drop_contract")
    web.game.do("load_contract", contract={"contract": "Next"})
    assert web.game.view()["script"]["contract"].name == "Next"


@pytest.mark.parametrize(("again", "paid"), [("resume", True), ("afresh", False)])
def test_the_pages_ask_what_playing_it_again_means(game, again, paid):
    web = Web(game.add("sam"))
    play = next(one for one in commands(web.get(HOST_KEY, "contracts")) if one["task"] == "play")
    web.post(HOST_KEY, "contracts", play).raise_for_status()
    game.do("pay")
    game.do("drop_contract")
    choices = {one["again"]: one for one in commands(web.post(HOST_KEY, "contracts", play))}
    assert (set(choices), game.view()["script"]) == ({"resume", "afresh"}, None)
    assert web.post(HOST_KEY, "contracts", choices[again]).json()["next"] == web.page
    assert game.view()["script"]["contract"].paid == paid


@pytest.mark.parametrize("has_source", [True, False])
def test_the_notebook_reopens_it_with_its_unplayed_scenes_if_they_are_written_somewhere(game, has_source):
    web = Web(game.add("sam"))
    if has_source:
        play = next(one for one in commands(web.get(HOST_KEY, "contracts")) if one["task"] == "play")
        web.post(HOST_KEY, "contracts", play).raise_for_status()
    else:
        game.do("load_contract", contract=JOB)
    scenes = len(game.view()["script"]["scenes"])
    game.do("brief")
    game.do("drop_contract")
    (reopen,) = (one for one in commands(web.get(HOST_KEY, "notebook")) if one.get("task"))
    assert web.post(HOST_KEY, "contracts", reopen).json()["next"] == web.page
    assert len(game.view()["script"]["scenes"]) == (scenes if has_source else 0)
    game.do("undo")
    assert game.view()["script"] is None
