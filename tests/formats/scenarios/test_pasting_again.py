"""Notes that are edited and pasted again."""

import re

import pytest

from tests.editor import words
from tests.game import Game
from tests.hosting import Web
from tests.web.routes.test_pasted_scenarios import buttons, making, names, pasted, preview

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
def test_with_no_answer_a_renamed_scene_is_a_second_one_unless_the_editor_renames_it(web, put_back):
    assert pasted(web, NOTES).play() == ""
    web.game.do("next_scene", name="Bar")
    editor = pasted(web, NOTES.replace("Bar", "Pub"))
    if put_back:
        editor = pasted(web, NOTES)
        editor.set(editor.row(name="Bar"), name="Pub")
    warning = editor.play()
    assert ("a second scene" in warning, "“Bar” becomes “Pub”" in warning) == (not put_back, put_back)


def it_was(page, name):
    button = next(one for one in re.findall("<button.*?</button>", page, re.DOTALL) if f"was “{name}”" in one)
    return buttons(button)[0]


def at_the_table(web):
    return [scene.name for scene in web.game.view()["script"]["scenes"].values()]


@pytest.mark.parametrize("after_a_slip", [False, True])
def test_a_renamed_scene_is_asked_about_and_stays_the_one_that_was_played(web, after_a_slip):
    assert pasted(web, NOTES).play() == ""
    web.game.do("next_scene", name="Bar")
    renamed = NOTES.replace("Bar", "Pub")
    if after_a_slip:
        pasted(web, renamed)
        pasted(web, NOTES)
    page = preview(web, renamed).text
    assert "“Pub” was not in your notes" in words(page)
    warning = pasted(web, renamed, said=it_was(page, "Bar")).play()
    assert "“Bar” becomes “Pub”" in warning
    assert "a second scene" not in warning
    assert "was not in your notes" not in preview(web, renamed).text


def test_the_old_name_of_a_renamed_scene_can_go_to_a_new_one(web):
    pasted(web, NOTES)
    renamed = NOTES.replace("Bar", "Pub")
    pasted(web, renamed, said=it_was(preview(web, renamed).text, "Bar"))
    editor = pasted(web, renamed + "\n## Scene 3: Bar\n> Again.")
    assert names(editor) == ["Pub", "Dock", "Bar"]
    assert editor.play() == ""
    assert at_the_table(web) == ["Pub", "Dock", "Bar"]


@pytest.mark.parametrize("same", [False, True])
def test_a_renamed_person_is_asked_about_once_their_scene_is_known(web, same):
    first = NOTES.replace(COP, "NPCs: Pike")
    editor = pasted(web, first)
    key = editor.row(name="Pike")
    renamed = first.replace("Bar", "Pub").replace("Pike", "Ada")
    page = preview(web, renamed).text
    assert "“Ada” was not" not in page
    said = it_was(page, "Bar")
    person = it_was(preview(web, renamed, said=said).text, "Pike")
    editor = pasted(web, renamed, said=said | (person if same else {}))
    assert [one["name"] for one in editor.file()["scenes"][0]["cast"]] == ["Ada"]
    assert (editor.row(name="Ada") == key) == same


def test_nothing_is_asked_when_a_scene_only_comes_or_only_goes(web):
    pasted(web, NOTES)
    for text in (NOTES + "\n## Scene 3: Roof\n", NOTES.partition("## Scene 2")[0]):
        assert 'id="questions"' not in preview(web, text).text


def test_a_yes_is_remembered_for_its_own_words_only(web):
    text = "# Run\n\n## Wet feet\n> Rain.\n"
    pasted(web, text, said=buttons(preview(web, text).text)[0])
    assert names(pasted(web, text + "\n## Last spring\n> Zork did it.")) == ["Wet feet"]
