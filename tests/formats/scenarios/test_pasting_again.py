"""Notes that are edited and pasted again."""

import pytest

from tests.game import Game
from tests.hosting import Web
from tests.web.routes.test_pasted_scenarios import making, pasted, preview

COP = "> The barman is a cop."
NOTES = f"# Run\n\n## Scene 1: Bar\n> Rain.\n\n{COP}\n\n## Scene 2: Dock\n> Fog.\n"


@pytest.fixture
def web():
    web = Web(Game())
    yield web
    web.site.forecasts.stop()


def texts(editor):
    return [scene.get("text", "") for scene in editor.file()["scenes"]]


@pytest.mark.parametrize(
    ("edited", "public"),
    [
        (NOTES.replace("a cop", "a spy"), ["Rain.", "Fog."]),
        (NOTES.replace(COP, "> Le patron est un indic."), ["Rain.", "Fog."]),
        (NOTES.replace("a cop.", "a spy.\n> He has a wire."), ["Rain.", "Fog."]),
        (NOTES.replace("a cop", "a spy").replace("Rain", "Snow"), ["Snow.", "Fog."]),
        (NOTES.replace(COP, "") + "\n> The barman is a bent cop.", ["Rain.", "Fog."]),
        (NOTES.replace(COP, "").replace("Fog", "Sun"), ["Rain.", "Sun."]),
    ],
    ids=["a word", "every word", "split", "with its neighbour", "moved", "removed"],
)
def test_a_line_made_secret_stays_so_when_it_is_reworded(web, edited, public):
    pasted(web, NOTES, said=making(preview(web, NOTES).text, "barman", "secret"))
    assert texts(pasted(web, edited)) == public
    assert texts(pasted(web, edited)) == public


def test_the_gm_can_still_make_it_public(web):
    pasted(web, NOTES, said=making(preview(web, NOTES).text, "barman", "secret"))
    edited = NOTES.replace("a cop", "a troll")
    said = making(preview(web, edited).text, "barman", "aloud")
    assert texts(pasted(web, edited, said=said))[0] == "Rain.\n\nThe barman is a troll."


@pytest.mark.parametrize("put_back", [False, True])
def test_a_scene_renamed_in_the_notes_is_a_second_one_unless_the_editor_renames_it(web, put_back):
    assert pasted(web, NOTES).play() == ""
    web.game.do("next_scene", name="Bar")
    editor = pasted(web, NOTES.replace("Bar", "Pub"))
    if put_back:
        editor = pasted(web, NOTES)
        editor.set(editor.row(name="Bar"), name="Pub")
    warning = editor.play()
    assert ("a second scene" in warning, "“Bar” becomes “Pub”" in warning) == (not put_back, put_back)
