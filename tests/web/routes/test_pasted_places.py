"""Where the people of pasted notes start, in a scene that has places."""

import re

import pytest

from anarchy_table.formats.scenarios.people import named_place
from anarchy_table.table.model.places import places_of
from anarchy_table.table.model.records import SETTING
from anarchy_table.table.model.story import STAGING
from tests.editor import words
from tests.game import Game
from tests.hosting import Web
from tests.web.routes.test_pasted_scenarios import buttons, pasted, preview

NOTES = """# La clinique
## Scène 1 : La nuit
> Tout dort.

Zones : accueil, couloir, labo (secret)
PNJ : Kessler, Rosa (accueil)
Deux vigiles dans le labo.
"""


@pytest.fixture
def web():
    web = Web(Game())
    yield web
    web.site.forecasts.stop()


@pytest.fixture
def accepted(web):
    return next(one for one in buttons(preview(web, NOTES).text) if next(iter(one)).startswith("places-"))


def starts(editor):
    """The places of Kessler, Rosa and the two guards, once the contract is at the table."""
    assert editor.play() == ""
    state = editor.web.game.table.state
    ((scene, staging),) = state.all(STAGING).items()
    names = {id: place.name for id, place in places_of(state, scene).items()}
    return [names.get(state.of(SETTING, scene).positions.get(id)) for id in staging.cast]


def test_nothing_is_asked_until_there_are_places(web):
    assert "Which place" not in preview(web, NOTES).text


def test_the_notes_place_whom_they_can_and_the_gm_is_asked_about_the_others(web, accepted):
    page = preview(web, NOTES, said=accepted).text
    assert re.findall(r'question open">\s*<legend>[^<]*“(\w+)” start in', page) == ["Kessler"]
    assert starts(pasted(web, NOTES, said=accepted)) == [None, "Accueil", "Labo", "Labo"]


def test_an_answer_overrules_the_notes_and_outlasts_a_paste(web, accepted):
    choices = [one for one in buttons(preview(web, NOTES, said=accepted).text) if "where-" in str(one)]
    kessler_in_the_corridor, rosa_nowhere = choices[1], choices[7]
    for said in (accepted | kessler_in_the_corridor | rosa_nowhere, {}):
        assert starts(pasted(web, NOTES, said=said)) == ["Couloir", None, "Labo", "Labo"]


def test_those_in_a_hidden_place_are_out_of_sight(web, accepted):
    shown = re.search(
        r'class="for-players.*?class="kept"',
        preview(web, NOTES, said=accepted).text.rpartition("<h2>")[2],
        re.DOTALL,
    )
    assert ("Kessler" in words(shown[0]), "×2" in shown[0]) == (True, False)
    assert pasted(web, NOTES, said=accepted).play() == ""
    (scene,) = web.game.table.state.all(STAGING).values()
    web.game.do("next_scene", name=scene.shelf)
    state = web.game.table.state
    guards = [id for id in state.on_stage() if state.role(id).group]
    assert [state.visible(id) for id in guards] == [False, False]


@pytest.mark.parametrize(
    ("line", "name", "place"),
    [
        ("2 guards in the lobby, Kessler (lab)", "Guards", "Lobby"),
        ("2 guards in the lobby, Kessler (lab)", "Kessler", "Lab"),
        ("Two guards wait in the lobby. They are bored.", "Guards", "Lobby"),
        ("Guards (x3) in the lab", "Guards", "Lab"),
        ("Kessler (wants to get in the lab)", "Kessler", None),
        ("Kessler (lab assistant)", "Kessler", None),
        ("Kessler, 2 guards in the lab", "Kessler", None),
    ],
)
def test_a_line_places_only_whom_it_plainly_puts_there(line, name, place):
    assert named_place(line, name, ["Lobby", "Lab"]) == place
