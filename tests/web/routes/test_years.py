"""At an old table, long lists come a part at a time, the latest first, and the rest can be reached."""

import html
import re

import pytest

from anarchy_table.pages.contracts import contract_editor
from anarchy_table.pages.story import story
from anarchy_table.table.model.retired import RETIRED
from anarchy_table.table.views import table_view
from tests.hosting import HOST_KEY, Web, bearer


def job(number):
    cast = [{"name": f"Fixer {number}"}, {"name": "Thug", "adversary": "trained", "count": 2}]
    return {"contract": f"Job {number}", "id": f"job-{number}", "scenes": [{"name": "Bar", "cast": cast}]}


@pytest.fixture
def web(game):
    """Five contracts were played and paid, and none was finished."""
    web = Web(game.add("sam"))
    for number in range(1, 6):
        web.client.post(
            web.page + "contracts/import?name=job.json", json=job(number), headers=bearer(HOST_KEY)
        )
        game.do("load_contract", contract=job(number))
        game.do("next_scene", name="Bar")
        game.do("pay")
        game.do("start_session")
    game.do("next_scene", name="Home")
    return web


def walk(web, path, listed, onward):
    """What each part lists, following the link to the next."""
    page = web.get(HOST_KEY, path + ("&" if "?" in path else "?") + "lang=en").text
    link = re.search(onward, page)
    rest = walk(web, html.unescape(link[1]), listed, onward) if link else []
    return ["".join(re.findall(listed, page)), *rest]


def test_the_scenes_dialog_pages_its_contracts_and_its_wings(web, monkeypatch):
    monkeypatch.setattr(story, "RUNS_SHOWN", 2)
    monkeypatch.setattr(story, "SHELVES_SHOWN", 3)
    older = r'data-dialog="(dialog/story\?{}=\d)">Older'
    assert walk(web, "dialog/story", r"<summary>Job (\d)", older.format("runs")) == ["54", "32", "1"]
    assert walk(web, "dialog/story", r"<b>Bar \(Job (\d)", older.format("wings")) == ["543", "21"]
    assert walk(web, "dialog/story?wings=99", r"<b>Bar \(Job (\d)", older.format("wings")) == ["21"]


def test_a_scene_that_has_just_ended_comes_first_however_old_its_people(web):
    web.game.do("next_scene", name="Bar (Job 1)")
    web.game.do("next_scene", name="Home")
    assert walk(web, "dialog/story", r"<b>Bar \(Job (\d)", "(nowhere)") == ["15432"]


def test_tidying_is_offered_until_it_is_done(web):
    assert "4 paid contracts will be finished" in web.get(HOST_KEY, "dialog/story?lang=en").text
    web.game.do("tidy")
    page = web.get(HOST_KEY, "dialog/story?lang=en").text
    assert ("Tidy the table" in page, page.count("2 extras put away")) == (False, 4)
    assert "Thug 1" in web.get(HOST_KEY, "log?session=1").text


def test_those_put_away_travel_in_an_export(web):
    web.game.do("tidy")
    export = web.get(HOST_KEY, "export").content
    reply = web.client.post("/import", content=export, headers=bearer(HOST_KEY))
    copy = web.game.tables.find(re.search(r"/t/(\w+)/", reply.text)[1])
    assert copy is not web.game.table and len(copy.state.ids(RETIRED)) == 8
    assert copy.state.all(RETIRED) == web.game.table.state.all(RETIRED)


def test_the_contracts_page_lists_the_finished_last(web, monkeypatch):
    monkeypatch.setattr(contract_editor, "CONTRACTS_SHOWN", 3)
    web.game.do("drop_contract", id="job-4")
    web.game.do("drop_contract", id="job-5")
    onward = r'href="(contracts\?draft=\d)#draft">Next'
    assert walk(web, "contracts", r"<b>Job (\d)", onward) == ["321", "54"]


def test_the_api_has_all_of_the_wings_however_few_a_page_lists(web, monkeypatch):
    monkeypatch.setattr(table_view, "LATEST_IN_WINGS", 3)

    def fixers(key):
        actors = web.get(key, web.api + "view").json()["actors"].values()
        return "".join(one["name"][-1] for one in actors if "Fixer" in one["name"])

    assert (fixers(HOST_KEY), fixers(web.seat("sam"))) == ("12345", "")


def test_an_owner_long_in_the_wings_is_still_chosen_on_a_sheet(web, monkeypatch):
    monkeypatch.setattr(table_view, "LATEST_IN_WINGS", 3)
    state = web.game.table.state
    fixer = next(id for id in state.shelved("Bar (Job 1)") if state.name(id) == "Fixer 1")
    web.game.do("add", id="cab", template="car", owner=fixer)
    assert re.search(r"<option[^>]* selected>Fixer 1", web.get(HOST_KEY, "dialog/sheet?actor=cab").text)
    assert "Fixer 1" in web.get(HOST_KEY, f"dialog/sheet?actor={fixer}").text
