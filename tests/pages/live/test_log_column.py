"""What the log gathers, leaves out and offers."""

import re

import pytest

from anarchy_table.formats.bundled.library import contracts
from anarchy_table.pages.cards import log_page
from anarchy_table.pages.live.regions import draw
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.sight import GM
from tests.game import Game, seat

SAM = seat("sam")


@pytest.fixture
def game():
    game = Game().add("sam", "mage", "guard")
    game.do("say", text="It rains")
    return game


def log(game, viewer=GM):
    drawn = draw(Reader(game.table, viewer, Look("en")))["log"]
    return {id: html.decode() for id, html in drawn.items()}


def latest(game, viewer=GM):
    return next(iter(log(game, viewer).values()))


def whole_log(game, viewer=GM):
    return log_page.html(Reader(game.table, viewer, Look("en")), {})


def on_its_face(game, entry):
    return log(game)[f"entry-{entry}"].partition("quiet-menu")[0]


def test_a_run_is_one_line_that_leads_with_its_latest_and_keeps_its_id(game):
    done = [game.do("counter", name="Alarm")["entry"]]
    first = list(log(game))
    done += [game.do("counter", name=name)["entry"] for name in ("Heat", "Noise")]
    assert list(log(game)) == first
    assert len(first) == 3  # the counters, the rain, the entrances
    line, _, fold = latest(game).partition("<details")
    assert ("Noise" in line, "Heat" in line, ">+2<" in fold) == (True, False, True)
    assert re.findall(r'id="entry-(\w+)"', latest(game)) == done[::-1]
    assert latest(game).count("quiet-menu") == 3
    assert whole_log(game).count('class="run folds"') == 2


def test_a_run_longer_than_the_log_keeps_its_id(game):
    ids = []
    for number in range(22):
        game.do("counter", name=f"Clock {number}")
        ids.append(list(log(game)))
    assert ids[-3] == ids[-2] == ids[-1]
    assert len(ids[-1]) == 1


def test_a_secret_neither_splits_a_players_run_nor_counts_in_it(game):
    game.do("counter", name="Alarm")
    game.do("counter", name="Heat")
    before = log(game, SAM), whole_log(game, SAM)
    game.do("counter", name="Trap", hidden=True)
    game.do("say", text="They are watched", secret=True)
    assert (log(game, SAM), whole_log(game, SAM)) == before
    game.do("counter", name="Noise")
    assert list(log(game, SAM)) == list(before[0])
    assert ">+2<" in latest(game, SAM)


@pytest.mark.parametrize("viewer", [GM, SAM])
def test_the_scenes_text_is_in_the_live_log_only_once_it_has_left_the_page(game, viewer):
    game.do("next_scene", name="Bar", text="Smoke hangs low.")
    assert ("Bar" in latest(game, viewer), "Smoke" in latest(game, viewer)) == (True, False)
    assert "Smoke hangs low." in whole_log(game, viewer)
    game.do("next_scene", name="Street", text="Neon.")
    assert "Smoke hangs low." in "".join(log(game, viewer).values())
    game.do("undo")
    assert "Smoke" not in "".join(log(game, viewer).values())


@pytest.mark.parametrize(
    ("then", "still"),
    [
        ({"do": "test", "actor": "mage", "skill": "biotech"}, True),
        ({"do": "counter", "name": "Alarm"}, True),
        ({"do": "test", "actor": "sam", "skill": "firearms"}, False),
        ({"do": "pass_turn"}, False),
        ({"do": "next_scene"}, False),
    ],
)
def test_a_roll_offers_its_opposition_until_play_moves_on(game, then, still):
    roll = game.do("test", actor="sam", skill="athletics", hits=2)["entry"]
    game.do(**then)
    assert ("opposers" in on_its_face(game, roll), "<footer" in on_its_face(game, roll)) == (still, still)
    assert log(game)[f"entry-{roll}"].count("dialog/oppose") == 1
    game.do("undo")
    assert "opposers" in on_its_face(game, roll)


def test_words_can_be_rewarded_in_one_tap_after_their_narration(game):
    game.do("start_turns", order=["sam", "mage", "guard"])
    said = game.do("say", SAM, text="Stay behind me.")["entry"]
    game.do("end_narration", actor="sam")
    assert "+1 Anarchy" in on_its_face(game, said)
    game.do("next_scene")
    assert "+1 Anarchy" not in on_its_face(game, said)
    assert "+1 Anarchy" in log(game)[f"entry-{said}"]


def test_a_new_scenes_comings_and_goings_fold_under_its_title(game):
    game.do("load_contract", contract=contracts("en")["heist"])
    while following := game.view()["script"]["next"]:
        game.do("next_scene", scene=following)
    ambush = next(html for html in log(game).values() if "Ganger 2" in html)
    title, _, fold = ambush.partition('<details class="comings">')
    assert ("Scene" in title, "enters" in title, "enters" in fold) == (True, False, True)
