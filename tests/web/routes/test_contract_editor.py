"""Writing a contract, keeping it, and playing it, as the GM's pages do."""

import io
import json
import re
from unittest.mock import ANY

import pytest
import yaml

from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import write_contract
from anarchy_table.formats.scenarios import read_scenario
from anarchy_table.rules.errors import Invalid
from anarchy_table.service.contracts import shelves
from anarchy_table.table.model.story import RUN, STAGING
from tests.editor import Editor, sent, upload, words
from tests.game import Game, sheet
from tests.hosting import HOST_KEY, Web

TRAM = {
    "format": 1,
    "contract": "The last tram",
    "pitch": "A suitcase crosses town.\n\n**Stop it.**",
    "secret": "It is empty.",
    "keywords": ["Rain", "Betrayal"],
    "cues": ["End of the line."],
    "objectives": [{"text": "Take it", "karma": 2}, {"text": "Ask why", "hidden": True}],
    "reward": {"karma": 3, "text": "8,000 each"},
    "cast": [
        {"id": "j", "name": "Verdier", "alias": "Johnson", "stance": "neutral", "secret": "A mole."},
        {"id": "p", "template": "bodyguard", "prompted": True},
    ],
    "scenes": [
        {"name": "Offer", "text": "A bar.", "cast": ["j"], "handouts": [{"title": "Times", "text": "23:40"}]},
        {
            "name": "Aboard",
            "cast": ["p", {"adversary": "expert", "owner": "p"}, {"template": "guard", "count": 3}],
            "hosts": [{"name": "Points", "threshold": 0, "marks": 2, "ic": ["patrol", "acid"]}],
            "counters": [{"name": "Stops", "value": -4, "maximum": 6, "hidden": True}],
        },
    ],
}


@pytest.fixture
def web():
    web = Web(Game())
    yield web
    web.site.forecasts.stop()


def test_a_file_comes_out_of_the_editor_as_it_went_in(web):
    assert Editor.of(web, TRAM).file() == TRAM


def test_an_imported_sheet_is_kept_whole_even_if_another_choice_was_tried(web):
    editor = Editor.of(web, {"contract": "X", "scenes": [{"name": "A", "cast": [{"sheet": sheet("mage")}]}]})
    before = editor.file()
    (npc,) = re.findall(r'name="(\w+)\.numbers"', editor.post().text)
    editor.set(npc, numbers="ganger")
    assert editor.file()["scenes"][0]["cast"] == [{"template": "ganger"}]
    editor.set(npc, numbers="sheet")
    assert editor.file() == before
    assert "Bolt" in json.dumps(before)


def test_what_is_invalid_is_kept_and_its_faults_are_shown(web):
    editor = Editor(web)
    scene = editor.add("contract", "scene", text="<b>Rain</b>")
    editor.add(scene, "npc", numbers="guard", count="lots")
    page = web.get(HOST_KEY, editor.url + "&lang=en").text
    assert 'value="lots"' in page
    assert "&lt;b&gt;Rain" in page
    assert [words(one) for one in re.findall(r'<p class="warning">.*?</p>', page)] == [
        "Contract’s title: to be filled in.",
        "Name: to be filled in.",
        "Count: “lots” will not do. Give a whole number from 1 to 50.",
    ]
    assert sent(web, "play", id=editor.id)["error"] == "invalid"
    assert web.game.table.state.all(RUN) == {}


def test_two_tabs_lose_nothing_and_an_edit_sent_twice_is_made_once(web):
    editor = Editor(web)
    editor.set("contract", contract="X", pitch="one\ntwo")
    first, second = (editor.add("contract", "scene", name=name) for name in "AB")
    editor.step("set", "contract", field="pitch", base="one\ntwo", value="ONE\ntwo")
    editor.step("set", "contract", field="pitch", base="one\ntwo", value="one\ntwo\nthree")
    editor.step("remove", first)
    editor.step("set", first, field="text", value="Typed in the other tab")
    third = editor.add("contract", "scene", name="C")
    for _ in range(2):
        editor.post({"id": "twice", "step": "up", "row": third})
    editor.step("remove", second)
    assert editor.file()["scenes"] == [{"name": "A", "text": "Typed in the other tab"}, {"name": "C"}]
    editor.step("restore", second)
    assert [scene["name"] for scene in editor.file()["scenes"]] == ["A", "C", "B"]
    assert editor.file()["pitch"] == "ONE\ntwo\nthree"


def test_the_editor_gives_each_part_an_id(web):
    editor = Editor(web)
    editor.set("contract", contract="X")
    one, two = (editor.add("contract", "regular", name=name) for name in ("Verdier", "Oko"))
    scene = editor.add("contract", "scene", name="A")
    for ticked in (one, two):  # each in a tab of its own
        editor.step("set", scene, field="regulars", value=ticked)
    editor.add(scene, "npc", numbers="guard", count="3", hidden="yes")
    editor.add("contract", "objective", text="Win")
    file = yaml.safe_load(editor.export())
    ids = [member["id"] for member in file["cast"]]
    assert len({*ids, file["id"], file["scenes"][0]["id"], file["objectives"][0]["id"]}) == 5
    assert file["scenes"][0]["cast"] == [
        *ids,
        {"id": ANY, "template": "guard", "count": 3, "hidden": True},
    ]


def test_a_draft_that_is_too_large_is_refused_and_stays_as_it_was(web):
    editor = Editor.of(web, TRAM)
    edit = {"id": "big", "step": "set", "row": "contract", "field": "pitch", "value": "x" * 1_000_001}
    assert editor.post(edit).json()["error"] == "limit"
    assert editor.file() == TRAM


def test_the_number_of_drafts_is_limited(web, monkeypatch):
    monkeypatch.setattr(shelves, "MAX_DRAFTS", 1)
    assert [sent(web, "new").get("error") for _ in range(2)] == [None, "limit"]


def test_a_bad_file_lists_every_fault_with_its_line_and_changes_nothing(web):
    text = "contract: X\nobjectives:\n" + "  - {text: A, karma: lots}\n" * 40
    assert re.findall(r"ligne (\d+)", upload(web, text).text) == [str(line) for line in range(3, 43)]
    assert web.game.table.registry.extras(web.game.table.row.id) == []


def test_playing_then_updating_brings_a_newcomer_into_the_scene_in_play_once(web):
    editor = Editor(web)
    editor.set("contract", contract="X")
    scene = editor.add("contract", "scene", name="A")
    editor.add(scene, "npc", numbers="guard")
    assert "Play this contract" in editor.post().text
    assert sent(web, "play", id=editor.id)["next"] == web.page
    web.game.do("next_scene", name="A")
    editor.add(scene, "npc", name="Barman")
    assert "Update the game" in editor.post().text
    assert "“Barman” waits in the wings" in editor.play()
    assert editor.play() == ""
    (staging,) = web.game.table.state.all(STAGING).values()
    assert len(staging.cast) == 2
    assert web.game.table.state.name(staging.cast[1]) == "Barman"


def test_a_copy_plays_beside_its_original(web):
    original = Editor.of(web, TRAM)
    copy = Editor(web, sent(web, "copy", id=original.id)["next"])
    assert [sent(web, "play", id=one.id)["ok"] for one in (original, copy)] == [True, True]
    state = web.game.table.state
    assert [run.name for run in state.all(RUN).values()] == ["The last tram", "The last tram (2)"]
    assert len({id for staging in state.all(STAGING).values() for id in staging.cast}) == 12
    sent(web, "delete", id=copy.id)
    assert (copy.post().status_code, original.post().status_code) == (404, 200)


def test_each_shipped_contract_in_play_opens_in_one_draft_that_updates_it(web):
    for id in library.contracts(web.game.table.row.lang):
        assert sent(web, "play", shelf="shipped", id=id)["ok"]
        run, before = web.game.view()["script"]["id"], set(web.game.view()["actors"])
        (url,) = {web.get(HOST_KEY, f"contracts/edit?run={run}").headers["location"] for _ in "ab"}
        assert Editor(web, url).play() == ""
        assert set(web.game.view()["actors"]) == before
    assert web.get(HOST_KEY, "contracts/edit?run=Unknown").status_code == 404


def test_the_players_brief_has_no_secret(web):
    url = f"contracts/print?id={Editor.of(web, TRAM).id}"
    assert ["It is empty." in web.get(HOST_KEY, url + more).text for more in ("", "&secret=1")] == [
        False,
        True,
    ]


def test_a_draft_is_exported_as_notes_that_read_back_with_its_ids(web):
    editor = Editor.of(web, TRAM)
    link = re.search('href="[^"]*?(contracts/export[^"]*markdown=1)"', web.get(HOST_KEY, "contracts").text)[1]
    reply = web.get(HOST_KEY, link.replace("&amp;", "&"))
    assert ".md" in reply.headers["content-disposition"]
    assert write_contract(read_scenario(reply.text, "en").contract) == yaml.safe_load(editor.export())


def test_drafts_travel_in_the_tables_export_and_a_damaged_one_is_refused(web):
    editor = Editor.of(web, TRAM)
    export = web.get(HOST_KEY, "export").content
    web.page = f"/t/{web.game.tables.import_(io.BytesIO(export)).id}/"
    assert editor.file() == TRAM
    with pytest.raises(Invalid):
        web.game.tables.import_(io.BytesIO(export.replace(b'"parent":"contract"', b'"parent":"x"')))


def test_the_library_serves_all_the_hosts_tables_and_nobody_else(web):
    web.game.do("add", id="boss", sheet=sheet("sam", name="Big Boss"))
    web.game.do("add", id="aide", sheet=sheet("sam", name="Little Aide"))
    web.post(HOST_KEY, "admin", {"task": "keep_template", "actor": "boss"})
    web.post(web.game.gm_key, "admin", {"task": "keep_template", "actor": "aide"})
    assert list(web.game.table.own_templates()) == ["own:Big Boss", "own:Little Aide"]
    assert sent(web, "keep", id=Editor.of(web, TRAM).id)["ok"]

    other, key = web.game.tables.create("Other", "en")
    web.page = f"/t/{other.row.id}/"
    names = ("The last tram", "Big Boss", "Little Aide")
    assert [name in web.get(HOST_KEY, "contracts").text for name in names] == [True, True, False]
    assert ["Big Boss" in web.get(one, "dialog/add").text for one in (HOST_KEY, key)] == [True, False]
    editor = Editor(web, key=key)
    editor.step("add", "contract", kind="regular", field="numbers", value="library:Big Boss")
    assert other.registry.extra(other.row.id, "contract", editor.id)["rows"].popitem()[1]["sheets"] == {}
    assert "Big Boss" not in Editor(web, key=key).post().text
    assert not any(name in web.get(key, "contracts").text for name in names)
    for task in ("play", "copy", "keep", "delete", "drop_template"):
        assert sent(web, task, key, shelf="library", id="The last tram")["error"] == "forbidden"
    assert web.get(key, "contracts/export?shelf=library&id=The last tram").status_code == 403
    sent(web, "play", shelf="library", id="The last tram")
    (run,) = other.state.all(RUN)
    assert web.get(key, f"contracts/edit?run={run}").status_code == 404

    editor = Editor(web, web.get(HOST_KEY, f"contracts/edit?run={run}").headers["location"])
    editor.step("add", "contract", kind="regular", field="numbers", value="library:Big Boss")
    sent(web, "drop_template", id="Big Boss")
    assert editor.file()["cast"][2]["sheet"]["name"] == "Big Boss"
    assert sent(web, "keep", id=editor.id)["error"] == "refused"
    assert sent(web, "keep", id=editor.id, force=True)["ok"]
    assert sent(web, "play", shelf="library", id="The last tram")["ok"]


def test_a_tables_own_template_goes_into_the_file_as_a_sheet(web):
    web.game.do("add", id="boss", sheet=sheet("sam", name="Big Boss"))
    web.game.table.save_template(web.game.table.state.actor("boss").sheet)
    editor = Editor.of(
        web, {"contract": "X", "scenes": [{"name": "A", "cast": [{"template": "own:Big Boss"}]}]}
    )
    (member,) = editor.file()["scenes"][0]["cast"]
    assert (list(member), member["sheet"]["name"]) == (["sheet"], "Big Boss")


def test_someone_with_numbers_is_offered_those_of_people_and_of_their_own_kind(web):
    editor = Editor(web)
    npc = editor.add(editor.add("contract", "scene"), "npc", name="Ada")

    def offered(numbers):
        editor.set(npc, numbers=numbers)
        menu = (
            web.get(HOST_KEY, editor.url).text.partition(f'name="{npc}.numbers"')[2].partition("</select>")[0]
        )
        return [id for id in ("guard", "van", "ic_black") if f'value="{id}"' in menu]

    assert offered("ganger") == ["guard"]
    assert offered("") == ["guard", "van", "ic_black"]
    assert offered("car") == ["guard", "van"]


def test_each_scenes_forecast_follows_its_foes(web):
    editor = Editor(web)
    scene = editor.add("contract", "scene")
    editor.add(scene, "npc", name="No numbers")
    npc = editor.add(scene, "npc", numbers="level:expert", count="30")
    assert editor.outlooks() == ["No fight", "No forecast without characters at the table"]
    web.game.do("add", sheet=sheet("sam"), player=True)
    assert editor.outlooks()[1] == "Deadly · Win: 0%"
    editor.set(npc, numbers="level:extra", count="1")
    assert editor.outlooks()[1].startswith("Easy")
    editor.set(npc, stance="ally")
    assert editor.outlooks()[1] == "No fight"


def test_a_hosts_marks_follow_its_difficulty_until_they_are_set(web):
    editor = Editor(web)
    editor.set("contract", contract="X")
    host = editor.add(editor.add("contract", "scene", name="A"), "host", name="H")

    def marks(**fields):
        editor.set(host, **fields)
        return editor.file()["scenes"][0]["hosts"][0].get("marks", 1)

    assert [marks(difficulty_dice=str(dice)) for dice in (4, 6, 8, 12, 10)] == [1, 1, 2, 3, 2]
    assert "the screen gives 2\N{EN DASH}3 marks" in words(editor.post().text)
    assert marks(difficulty_dice="", threshold="4") == 3
    assert (marks(marks="5"), marks(threshold="1")) == (5, 5)
