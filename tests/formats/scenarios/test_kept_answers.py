"""What the GM said in the preview, over several pastes."""

import re

import pytest

from anarchy_table.service.contracts.kept_answers import MAX_UNASKED, to_keep
from tests.formats.scenarios.test_pasting_again import it_was
from tests.game import Game
from tests.hosting import HOST_KEY, Web
from tests.web.routes.test_pasted_scenarios import buttons, making, pasted, preview

QUAY = "# Fret\n## Scène 1 : Le quai\n> Il pleut.\nPNJ : 1d6 gardes\nLieux : quai, hangar. Alarme sur 4.\n"
DOCKS = QUAY.replace("Le quai", "Les docks")
WHOLE = ([3], ["Quai", "Hangar"], ["Alarme"])


@pytest.fixture
def web():
    web = Web(Game())
    yield web
    web.site.forecasts.stop()


def saying(web, text, value, start=""):
    found = (one for one in buttons(preview(web, text).text) if value in one.values())
    return {id: value for one in found for id in one if id.startswith(start)}


def played(web, text=QUAY, **more):
    editor = pasted(web, text, said=saying(web, text, "3") | saying(web, text, "yes") | more)
    assert editor.play() == ""
    return editor


def held(editor):
    (scene,) = editor.file()["scenes"]
    names = ([one["name"] for one in scene.get(key, ())] for key in ("places", "counters"))
    return ([one["count"] for one in scene.get("cast", ())], *names)


def exported(web, editor):
    return web.get(HOST_KEY, f"contracts/export?id={editor.id}&markdown=1").text


@pytest.mark.parametrize("answered", [True, False])
def test_it_follows_a_renamed_scene_there_and_back(web, answered):
    assert held(played(web)) == WHOLE
    said = it_was(preview(web, DOCKS).text, "Le quai") if answered else {}
    assert held(pasted(web, DOCKS, said=said)) == WHOLE
    for text in (DOCKS, QUAY, QUAY, QUAY.replace("Le quai", "LE QUAI")):
        assert held(pasted(web, text)) == WHOLE


def test_the_last_word_holds_when_the_old_name_comes_back(web):
    played(web)
    said = it_was(preview(web, DOCKS).text, "Le quai") | saying(web, DOCKS, "5")
    said |= dict.fromkeys(saying(web, DOCKS, "yes", "places"), "")
    assert held(pasted(web, DOCKS, said=said)) == ([5], [], ["Alarme"])
    page = preview(web, QUAY).text
    said = it_was(page, "Les docks") if "was “Les docks”" in page else {}
    assert held(pasted(web, QUAY, said=said)) == ([5], [], ["Alarme"])


def test_a_scene_said_to_be_new_takes_nothing(web):
    played(web)
    assert held(pasted(web, DOCKS, said=saying(web, DOCKS, "new", "former"))) == ([], [], [])


def test_a_scene_that_may_be_new_takes_no_yes_for_other_places(web):
    played(web)
    assert held(pasted(web, DOCKS.replace("quai, hangar", "toit, cave")))[1] == []


@pytest.mark.parametrize("between", ["export", "cut"])
def test_it_outlasts_a_paste_without_the_lines(web, between):
    editor = played(web)
    other = exported(web, editor) if between == "export" else QUAY.partition("PNJ")[0]
    for _ in range(2):
        assert pasted(web, other).id == editor.id
    assert held(pasted(web, QUAY)) == WHOLE


def test_an_offer_of_what_the_contract_has_is_ticked_and_can_be_unticked(web):
    editor = pasted(web, exported(web, played(web)), into="new")
    assert held(pasted(web, QUAY, into=editor.id))[1:] == WHOLE[1:]
    no = dict.fromkeys(saying(web, QUAY, "yes", "places"), "")
    for said in (no, {}):
        assert held(pasted(web, QUAY, into=editor.id, said=said))[1:] == ([], ["Alarme"])


def test_the_oldest_unasked_answers_are_forgotten():
    said = {f"line-{n}": "secret" for n in range(MAX_UNASKED + 2)}
    assert said.keys() - to_keep(said, {"line-0"}).keys() == {"line-1"}


def goals(editor):
    return [
        (one["text"], one.get("karma", 0), one.get("hidden", False)) for one in editor.file()["objectives"]
    ]


@pytest.mark.parametrize(
    "written",
    [
        "## Objectives\n- Expose Zork (1 Karma)\n- Get out",
        "Objectives:\n- Expose Zork (1 Karma)\n- Get out",
        "Objective: Expose Zork (1 Karma)\n\nObjective: Get out",
    ],
)
@pytest.mark.parametrize("in_export", [False, True])
def test_an_objective_made_secret_is_a_hidden_one(web, written, in_export):
    text = QUAY.replace("# Fret\n", f"# Fret\n\n{written}\n\n")
    if in_export:
        text = exported(web, played(web, text))
    said = making(preview(web, text).text, "Zork", "secret")
    editor = pasted(web, text, said=said) if in_export else played(web, text, **said)
    expected = [("Expose Zork", 1, True), ("Get out", 0, False)]
    assert goals(editor) == expected
    for again in (exported(web, editor), text):
        editor = pasted(web, again)
        assert (goals(editor), held(editor)) == (expected, WHOLE)
    assert goals(pasted(web, text, said=dict.fromkeys(said, "")))[0] == ("Expose Zork", 1, False)


def test_a_secret_line_stays_so_when_it_is_reworded_after_an_export(web):
    text = QUAY.replace("pleut.", "pleut.\n\n> Le barman du port est un flic.\n")
    editor = played(web, text, **making(preview(web, text).text, "barman", "secret"))
    pasted(web, exported(web, editor))
    (scene,) = pasted(web, re.sub("flic", "espion", text)).file()["scenes"]
    assert scene["text"] == "Il pleut."


def test_an_export_neither_doubles_nor_brings_back_what_was_said(web):
    export = exported(web, played(web))
    assert 'id="questions"' not in preview(web, export).text
    assert held(pasted(web, export)) == WHOLE
    cut = re.sub(r"(?m)^- (?:Alarme|.*×3).*\n", "", export)
    assert held(pasted(web, cut)) == ([], ["Quai", "Hangar"], [])
