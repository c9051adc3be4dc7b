"""What a form, a button or a heading shows is what the table does."""

import re

import pytest

from anarchy_table.pages import dialogs
from anarchy_table.pages.gm import volley
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet.sheet_layout import companion
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.table.views.actor_view import sheet_view
from tests.game import Game, seat
from tests.moves import CONTRACT, full_cast
from tests.regions import draw


def reader(game, viewer=GM):
    return Reader(game.table, viewer, Look("en"))


def shown(html, name):
    """The value that a browser shows in a menu: the selected option's, or else the first's."""
    menu = re.search(rf'<select[^>]*name="{name}".*?</select>', html, re.DOTALL)[0]
    options = re.findall(r'<option value="([^"]*)"([^>]*)>', menu)
    value = next((value for value, rest in options if "selected" in rest), options[0][0])
    return re.sub("&#34;|&quot;|^null$", "", value)


@pytest.mark.parametrize("mode", ["manual", "remote", "jumped_in"])
def test_crew_saves_the_mode_that_it_shows_when_the_pilot_is_down(mode):
    game = full_cast().add("rigger2", amps=["CCV"])
    game.do("crew", vehicle="van", pilot="rigger", mode=mode)
    game.do("correct", actor="rigger", status="knocked_out")
    on_screen = shown(dialogs.dialog(reader(game), "crew", {"actor": "van"}), "mode")
    game.do("crew", vehicle="van", pilot="rigger2")
    assert game.table.state.actor("van").condition.control == on_screen


@pytest.mark.parametrize("roll", [{"do": "assense"}, {"do": "test", "skill": "con"}])
def test_a_long_menu_of_targets_shows_nobody_while_nobody_is_picked(roll):
    game = full_cast()
    game.do("add", template="ganger", count=12)
    assert shown(dialogs.panel(reader(game), {"actor": "mage", **roll}), "target") == ""


@pytest.mark.parametrize("element", ["fire", "air", "earth"])
def test_the_roll_beside_a_spirit_is_its_own_attack(element):
    game = full_cast()
    game.do("add", id="spirit", template=f"spirit_{element}_minor", owner="mage")
    view = sheet_view(Sight(game.table.state, seat("mage")), "spirit")
    command = companion(view).roll.command
    assert (command["do"], command["weapon"]) == ("attack", view["sheet"].weapons[0].name)


def test_a_scattered_groups_button_counts_those_whom_its_dialog_lists():
    game = Game().add("sam")
    game.do("add_places", names="Yard - Hall")
    game.do("add", id="rats", template="ganger", count=3, place="Yard")
    game.do("set_role", actor=["sam", "rats-3"], place="Hall")
    game.do("correct", actor="rats-1", status="staggered")
    cast = draw(reader(game))["cast"]
    counts = {id: re.findall(r"Attack with all (\d+)", html) for id, html in cast.items()}
    assert {id: count for id, count in counts.items() if count} == {"unit-rats-2": ["2"]}
    assert len(volley.context(reader(game), {"group": "rats"}).members) == 2


def test_a_volley_opens_on_each_members_last_target():
    game = Game().add("sam", "mage")
    game.do("add", id="rats", template="ganger", count=2)
    misses = dict.fromkeys(("rats-1", "rats-2"), 0)
    game.do("group_attack", targets=dict.fromkeys(misses, "mage"), hits=misses)
    assert volley.context(reader(game), {"group": "rats"}).aims == {"rats-1": "mage", "rats-2": "mage"}
    game.do("correct", actor="mage", status="knocked_out")
    assert volley.context(reader(game), {"group": "rats"}).aims == {"rats-1": "sam", "rats-2": "sam"}


def test_a_player_whose_character_is_hidden_is_not_told_to_ask_for_another():
    game = Game().add("sam")
    game.do("set_role", actor="sam", hidden=True)
    assert "out of sight for now" in draw(reader(game, seat("sam")))["sheets"]["out-of-sight"]
    game.do("set_role", actor="sam", hidden=False)
    assert list(draw(reader(game, seat("sam")))["sheets"]) == ["sheet-sam"]
    game.do("remove", actor="sam")
    assert not draw(reader(game, seat("sam"))).get("sheets")


@pytest.mark.parametrize(("before", "number"), [((), 1), (("start_session",), 1), (("next_scene",), 3)])
def test_a_contract_that_opens_a_session_starts_at_scene_one(before, number):
    game = Game().add("sam")
    for do in before:
        game.do(do)
    game.do("load_contract", contract=CONTRACT)
    first = CONTRACT["scenes"][0]["name"]
    game.do("next_scene", name=first)
    assert f"Scene {number}: {first}" in game.text()
    game.do("next_scene")
    assert game.view()["scene"] == number + 1
    game.do("start_session")
    assert game.view()["scene"] == 1
