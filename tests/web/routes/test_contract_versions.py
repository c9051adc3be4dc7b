"""One contract through its renamings, exports and imports, and the people that it takes from the table."""

import copy
import json

import pytest
import yaml

from anarchy_table.table.model.story import RUN
from tests.editor import Editor, command_in, sent, upload, words
from tests.game import Game, seat
from tests.hosting import HOST_KEY, Web
from tests.moves import CONTRACT
from tests.players import everything_shown

SAM = seat("sam")


@pytest.fixture
def web():
    web = Web(Game().add("sam"))
    yield web
    web.site.forecasts.stop()


@pytest.fixture
def editor(web):
    editor = Editor.of(web, CONTRACT)
    editor.play()
    web.game.do("brief")
    web.game.do("next_scene", name="The offer")
    return editor


def played(web):
    (run,) = web.game.table.state.all(RUN).values()
    return run.name, [scene.name for scene in web.game.view()["script"]["scenes"].values() if scene.played]


def test_the_gm_first_sees_what_players_will_notice(web, editor):
    editor.set("contract", contract="The last train", secret="Another twist")
    editor.set(editor.row(name="The offer"), name="The deal")
    before = everything_shown(web.game, SAM)
    asked = web.post(HOST_KEY, "contracts?lang=en", {"task": "play", "id": editor.id}).text
    assert "“The last tram” becomes “The last train” “The offer” becomes “The deal”" in words(asked)
    assert everything_shown(web.game, SAM) == before
    assert web.post(HOST_KEY, "contracts", command_in(asked)).json()["next"] == web.page
    assert played(web) == ("The last train", ["The deal"])


def test_an_update_that_nobody_notices_takes_one_tap(web, editor):
    editor.set(editor.row(name="Terminus"), name="Depot", text="All change.")
    assert editor.play() == ""


def test_the_gm_is_asked_again_if_the_table_has_moved_on(web, editor):
    editor.set(editor.row(name="The offer"), text="A new bar.")
    editor.set(editor.row(name="Aboard"), text="It is packed.")
    asked = web.post(HOST_KEY, "contracts?lang=en", {"task": "play", "id": editor.id}).text
    web.game.do("next_scene", name="Aboard")
    again = web.post(HOST_KEY, "contracts?lang=en", command_in(asked)).text
    assert ("It is packed." in again, "packed" in everything_shown(web.game, SAM)) == (True, False)


def test_a_contract_played_as_it_ships_is_still_itself_once_renamed(web):
    sent(web, "play", shelf="shipped", id="heist")
    script = web.game.view()["script"]
    web.game.do("next_scene", scene=script["next"])
    actors = set(web.game.view()["actors"])
    editor = Editor(web, web.get(HOST_KEY, f"contracts/edit?run={script['id']}").headers["location"])
    editor.set("contract", contract="Mine")
    editor.set(editor.row(name=script["scenes"][script["next"]].name), name="Opening")
    editor.play()
    assert (played(web), set(web.game.view()["actors"])) == (("Mine", ["Opening"]), actors)


def test_an_export_edited_elsewhere_comes_back_as_the_same_contract(web, editor):
    file = yaml.safe_load(editor.export())
    assert upload(web, editor.export()).json()["next"] == editor.url
    file["contract"], file["scenes"][0]["name"] = "Night tram", "The deal"
    newer = Editor(
        web, web.post(HOST_KEY, "contracts", command_in(upload(web, json.dumps(file)).text)).json()["next"]
    )
    newer.play()
    assert played(web) == ("Night tram", ["The deal"])
    assert (editor.file()["contract"], "Play this contract" in editor.post().text) == ("The last tram", True)


def test_a_file_with_no_ids_is_imported_again_without_doubling_anyone(web, editor):
    web.game.do("next_scene", name="Aboard")
    actors, file = set(web.game.view()["actors"]), copy.deepcopy(CONTRACT)
    file["scenes"].insert(0, {"name": "Prologue"})
    question = upload(web, json.dumps(file)).text
    Editor(web, web.post(HOST_KEY, "contracts", command_in(question)).json()["next"]).play()
    assert (played(web), set(web.game.view()["actors"])) == (
        ("The last tram", ["The offer", "Aboard"]),
        actors,
    )


def test_typing_a_runs_title_on_the_way_to_another_does_not_take_that_run(web):
    web.game.do("load_contract", contract=CONTRACT)
    editor = Editor(web)
    for title in ("The last tram", "The last tram II"):
        editor.set("contract", contract=title)
    editor.play()
    assert len(web.game.table.state.all(RUN)) == 2


def test_the_library_keeps_one_copy_of_a_retitled_contract(web, editor):
    sent(web, "keep", id=editor.id)
    editor.set("contract", contract="Night tram")
    assert sent(web, "keep", id=editor.id)["error"] == "refused"
    sent(web, "keep", id=editor.id, force=True)
    assert list(web.game.table.registry.library("contract")) == ["Night tram"]


def sequel(web):
    editor = Editor(web)
    editor.set("contract", contract="The sequel")
    return editor, editor.add("contract", "scene", name="Again")


def test_someone_met_is_cast_as_themselves_and_exported_as_a_copy(web, editor):
    client, (second, scene) = web.game.id("client"), sequel(web)
    assert "Ms Johnson (Anaïs Verdier) · on stage" in words(second.post().text)
    second.step("add", scene, kind="npc", field="numbers", value=f"person:{client}")
    web.game.do("set_role", actor=client, stance="ally", secret="She owes us.")
    web.game.do("next_scene", name="Aboard")
    second.play()
    web.game.do("next_scene", name="Again")
    assert list(web.game.view(SAM)["actors"]) == ["sam", client]

    elsewhere = Game().add("sam")
    elsewhere.do("load_contract", contract=yaml.safe_load(second.export()))
    elsewhere.do("next_scene", name="Again")
    (her,) = (one for one in elsewhere.view()["actors"].values() if not one["team"])
    about = (her["name"], her["true_name"], her["stance"], her["secret"])
    assert about == ("Ms Johnson", "Anaïs Verdier", "ally", "She owes us.")


def test_typing_the_name_of_someone_met_asks_whether_it_is_them(web, editor):
    second, scene = sequel(web)
    row = second.add(scene, "npc", name="ms johnson", secret="Typed")
    assert "The team knows Ms Johnson already" in second.post().text
    second.step("set", row, field="person", value=web.game.id("client"))
    assert "↺ ms johnson" in second.post().text
    second.play()
    web.game.do("next_scene", name="Again")
    assert [one["name"] for one in web.game.view(SAM)["actors"].values()] == ["Sam", "Ms Johnson"]


def test_a_template_never_comes_on_under_a_true_name(web, editor):
    web.post(HOST_KEY, "admin", {"task": "keep_template", "actor": web.game.id("client")})
    (template,) = web.game.table.own_templates()
    web.game.do("add", template=template)
    assert "Verdier" not in everything_shown(web.game, SAM)


def test_the_shipped_text_played_over_an_edited_run_pays_nothing_twice(web):
    sent(web, "play", shelf="shipped", id="heist")
    script = web.game.view()["script"]
    goal = script["contract"].goals[0]
    web.game.do("objective", objective=goal.id, done=True)
    web.game.do("pay", objective=goal.id)
    editor = Editor(web, web.get(HOST_KEY, f"contracts/edit?run={script['id']}").headers["location"])
    editor.set(editor.row(text=goal.text), text="Other words")
    editor.play()
    asked = web.post(HOST_KEY, "contracts", {"task": "play", "shelf": "shipped", "id": "heist"}).text
    web.post(HOST_KEY, "contracts", command_in(asked))
    again = web.game.view()["script"]["contract"].goals[0]
    assert (again.text, again.paid) == (goal.text, True)


def test_someone_hidden_at_the_table_is_hidden_in_the_copy(web):
    web.game.do("add", id="sniper", name="Sniper", hidden=True)
    second, scene = sequel(web)
    second.step("add", scene, kind="npc", field="numbers", value="person:sniper")
    assert second.file()["scenes"][0]["cast"][0]["hidden"] is True
