import re
from dataclasses import replace

import pytest

from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.records import SCENE
from anarchy_table.table.model.sight import GM
from anarchy_table.table.model.story import RUN, Run
from tests.game import seat
from tests.regions import draw

SAM, MAGE = seat("sam"), seat("mage")


@pytest.fixture
def game(game):
    return game.add("sam", keywords=["Veteran"], dispositions=["Never <runs>"]).add("mage", "decker")


def drawn(game, viewer, container="turn"):
    return "".join(draw(Reader(game.table, viewer, Look("en")))[container].values())


def test_the_teller_gets_the_cues_that_players_know_beside_their_own(game):
    state = game.table.state
    state.put(SCENE, "", replace(state.of(SCENE), cues=("Tickets, please.",)))
    state.put(RUN, "known", Run(1, "Tram", cues=("End of the line.",), briefed=1))
    state.put(RUN, "next", Run(2, "BackupFolder", cues=("Not briefed.",)))
    game.do("start_round")
    game.do("pass_round")
    own = drawn(game, SAM)
    wanted = ("Your turn to tell", "data-attention", "Tickets, please.", "End of the line.")
    for words in (*wanted, "Stay behind me.", "Veteran", "Never &lt;runs&gt;"):
        assert words in own
        assert words not in drawn(game, MAGE)
    assert "Not briefed." not in own
    game.do("start_turns")
    assert "Your turn to tell" not in drawn(game, SAM)


def test_only_the_gm_sees_who_has_spoken_least(game):
    game.do("start_round")
    assert "spoken least" not in drawn(game, GM)
    game.do("pass_round")
    game.do("give_round", actor="decker")
    assert re.findall(r'aria-label="(\w+) · has spoken least', drawn(game, GM)) == ["Mage"]
    assert "quietest" not in drawn(game, MAGE)


def test_dispositions_and_keywords_are_above_the_sheets_folds(game):
    sheet = drawn(game, SAM, "sheets")
    assert sheet.count("Veteran") == 1
    assert sheet.index("Never") < sheet.index("Veteran") < sheet.index('id="attributes-sam"')


def test_a_chase_is_drawn_only_once_both_vehicles_are_seen_and_only_its_driver_rolls(game):
    game.do("add", id="van", template="van", owner="sam")
    game.do("add", id="car", template="car", hidden=True)
    before = draw(Reader(game.table, SAM, Look("en")))
    game.do("chase", pursuer="car", quarry="van")
    assert draw(Reader(game.table, SAM, Look("en"))) == before
    game.do("set_role", actor="car", hidden=False)
    assert "Car chases Van" in drawn(game, MAGE, "chips")
    assert ["chase_roll" in drawn(game, viewer, "inbox") for viewer in (SAM, MAGE)] == [True, False]
