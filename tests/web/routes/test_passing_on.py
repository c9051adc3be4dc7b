"""A player passes a handout on to the team."""

import io

import pytest

from anarchy_table.table.model.story import NOTEBOOK_ITEM
from tests.hosting import Web


@pytest.fixture
def web(game):
    web = Web(game)
    game.add("sam", "mage")
    web.sam, web.mage = web.seat("sam"), web.seat("mage")
    game.do("show", title="The letter", text="Burn this. %% zzyzx %%", to=["sam"])
    game.do("say", text="Psst", to=["sam"])
    web.letter, web.whisper = game.table.state.all(NOTEBOOK_ITEM)
    web.passing = {"do": "pass_on", "page": web.letter}
    return web


def test_the_team_gets_it_until_it_is_undone(web):
    paths = ("", "log", "notebook", "story", "take-home.html", "search?q=burn")

    def read():
        return [web.get(web.mage, path).text for path in paths]

    web.game.do("show", title="The map")
    assert all("pass_on" in web.get(web.sam, at).text for at in ("notebook", f"dialog/page?id={web.letter}"))
    web.send(web.sam, web.passing).raise_for_status()
    assert [("Burn" in page, "zzyzx" in page) for page in read()] == [(True, False)] * len(paths)
    table, _, book, *_ = read()
    assert "<span>Sam fait passer" in table.partition('id="inbox"')[2].partition('id="turn"')[0]
    assert book.index("transmis par Sam") < book.index("The map")
    assert "pass_on" not in web.get(web.sam, "notebook").text
    web.send(web.sam, {"do": "undo"}).raise_for_status()
    assert not any("Burn" in page for page in read())
    assert "pass_on" in web.get(web.sam, "notebook").text


def test_a_second_time_adds_nothing(web):
    web.send(web.sam, web.passing)
    before = web.game.table.state
    assert web.send(web.sam, web.passing).json()["error"] == "stale"
    assert web.game.table.state is before


def test_anothers_handout_or_a_whisper_is_like_none_at_all(web):
    unknown = web.send(web.mage, {"do": "pass_on", "page": "nothing"})
    assert unknown.status_code == 404
    assert web.send(web.mage, web.passing).text == unknown.text
    assert web.send(web.sam, {"do": "pass_on", "page": web.whisper}).text == unknown.text


def test_the_gm_shows_it_to_all_or_passes_it_for_one_who_has_it(web):
    assert web.send(web.game.gm_key, web.passing | {"actor": "mage"}).status_code == 404
    web.game.do("pass_on", page=web.letter)
    assert "The GM shows: The letter" in web.get(web.mage, "log?lang=en").text


def test_who_passed_it_travels_in_an_export(web):
    web.send(web.sam, web.passing)
    tables = web.game.tables
    copy = tables.find(tables.import_(io.BytesIO(web.get(web.game.gm_key, "export").content)).id)
    assert copy.state.get(NOTEBOOK_ITEM, web.letter).passed_by == "Sam"
