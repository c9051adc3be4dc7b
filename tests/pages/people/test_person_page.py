import html
import io
import re

import pytest

from anarchy_table.pages.people import person_page
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Forbidden, Invalid, Limit, NotFound
from anarchy_table.table.model.people import MAX_NOTES, page_key
from tests.game import seat
from tests.hosting import HOST_KEY, Web


class Pages:
    def __init__(self, game):
        self.game, self.web = game.add("sam", "mage"), Web(game)
        self.sam = self.web.seat("sam")
        game.do("next_scene", name="Bar")
        game.do("add", id="dragon", name="Hestaby", alias="Ms Johnson", secret="Wants the egg")

    def get(self, key, id="dragon"):
        return self.web.get(key, f"person?who={page_key(id)}&lang=en")

    def text(self, key, id="dragon"):
        return html.unescape(self.get(key, id).raise_for_status().text)

    def scenes(self, key):
        return re.findall(r'<a href="story\?session=\d+">(.*?)</a>', self.text(key))


@pytest.fixture
def pages(game):
    return Pages(game)


def test_a_player_reads_what_is_known_and_the_gm_all_of_it(pages):
    pages.game.do("person", person="dragon", text="Pays well. %% In gold %%")
    words = ("Ms Johnson", "Pays well.", "Hestaby", "Wants the egg", "In gold", "dragon")
    assert [one for one in words if one in pages.text(pages.sam)] == ["Ms Johnson", "Pays well."]
    assert all(one in pages.text(HOST_KEY) for one in words[:5])


def test_someone_unmet_has_a_page_for_the_gm_alone(pages):
    pages.game.do("add", id="spy", name="Spy", hidden=True)
    pages.game.do("person", person="spy", text="Limps")
    unmet, unknown = pages.get(pages.sam, "spy"), pages.get(pages.sam, "nobody")
    assert (unmet.status_code, unknown.status_code) == (404, 404)
    assert "Spy" not in pages.web.get(pages.sam, "log").text
    with pytest.raises(NotFound):
        pages.game.do("person_note", seat("sam"), person="spy", text="Hm")
    pages.game.do("bring_on", person=page_key("spy"))
    assert "Limps" in pages.text(pages.sam, "spy")
    pages.game.do("undo")
    assert pages.get(pages.sam, "spy").status_code == 404


def test_players_get_only_the_scenes_where_they_saw_the_person(pages):
    game = pages.game
    game.do("next_scene", name="Docks", stay=["dragon"])
    game.do("set_role", actor="dragon", hidden=True)
    game.do("next_scene", name="Roof", stay=["dragon"])
    game.do("say", text="Wind.")
    game.do("next_scene", name="Lair")
    game.do("bring_on", person="dragon")
    titles = [scene.partition(" · ")[2] for scene in pages.scenes(pages.sam)]
    assert titles == ["Lair", "Docks", "Bar"]
    game.do("undo")
    assert len(pages.scenes(pages.sam)) == 2


def test_a_page_does_not_change_while_the_person_is_out_of_sight(pages):
    pages.game.do("next_scene")
    before = pages.text(pages.sam)
    pages.game.do("set_role", actor="dragon", alias="", stance="foe", scene="", hidden=True)
    pages.game.do("correct", actor="dragon", status="dead")
    pages.game.do("say", text="Later.")
    assert pages.text(pages.sam) == before
    pages.game.do("remove", actor="dragon")
    assert pages.text(pages.sam) == before


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("known", [False, True])
def test_a_faction_shows_once_both_it_and_the_tie_are_known(pages, hidden, known):
    game = pages.game
    game.do("dossier", id="ring", kind="faction", title="The Ring", hidden=hidden)
    game.do("dossier", kind="faction", title="Others")
    game.do("person", person="dragon", faction="ring", faction_known=known)
    game.do("dossier", id="ring", title="The Circle")
    assert ("The Circle" in pages.text(pages.sam)) == (known and not hidden)
    assert ("page changed" in pages.web.get(pages.sam, "log?lang=en").text) == (known and not hidden)
    assert "The Circle" in pages.text(HOST_KEY)
    game.do("dossier", id="ring", remove=True)
    assert "The Circle" not in pages.text(HOST_KEY)


def test_a_debt_is_no_faction(pages):
    pages.game.do("dossier", id="loan", kind="debt", title="Loan")
    with pytest.raises(NotFound):
        pages.game.do("person", person="dragon", faction="loan")


def test_an_older_edit_is_undone_around_a_later_one(pages):
    first = pages.game.do("person", person="dragon", text="A slip")["entry"]
    pages.game.do("person", person="dragon", faction_known=True)
    pages.game.do("next_scene", stay=["dragon"])
    pages.game.do("undo", entry=first)
    assert "A slip" not in pages.text(pages.sam)


def test_a_note_is_removed_by_its_writer_or_the_gm(pages):
    game, who = pages.game, page_key("dragon")
    note = game.do("person_note", seat("mage"), person=who, text="<b>She lies</b>")["id"]
    assert "<b>She lies" not in pages.get(pages.sam).text
    assert "<b>She lies" in pages.text(pages.sam)
    with pytest.raises(Forbidden):
        game.do("person_note", seat("sam"), person=who, remove=note)
    game.do("person_note", seat("mage"), person=who, remove=note)
    assert "She lies" not in pages.text(pages.sam)
    game.do("undo", seat("mage"))
    game.do("person_note", person=who, remove=note)
    with pytest.raises(NotFound):
        game.do("person_note", person=who, remove=note)


def test_a_page_holds_so_many_notes(pages):
    for number in range(MAX_NOTES):
        pages.game.do("person_note", person="dragon", text=str(number))
    with pytest.raises(Limit):
        pages.game.do("person_note", seat("sam"), person="dragon", text="One more")


def test_someone_removed_keeps_their_page_and_can_come_back(pages):
    game = pages.game
    game.do("person_note", seat("sam"), person="dragon", text="Owes us")
    game.do("remove", actor="dragon")
    assert all(one in pages.text(HOST_KEY) for one in ("Hestaby", "Wants the egg", "Owes us"))
    game.do("person", person="dragon", secret="Has the egg")
    game.do("bring_on", person="dragon")
    state = game.table.state
    assert (state.sheet("dragon").name, state.role("dragon").secret) == ("Hestaby", "Has the egg")
    assert game.view(seat("sam"))["actors"]["dragon"]["name"] == "Ms Johnson"
    with pytest.raises(Invalid):
        game.do("bring_on", person="dragon")


def test_bringing_on_takes_someone_out_of_a_hidden_place(pages):
    pages.game.do("place", id="vault", name="Vault", hidden=True)
    pages.game.do("set_role", actor="dragon", place="vault")
    pages.game.do("bring_on", person="dragon")
    view = pages.game.view(seat("sam"))
    assert ("dragon" in view["actors"], list(view["places"])) == (True, [])


def test_a_page_travels_in_an_export(pages):
    game = pages.game
    game.do("person", person="dragon", text="Pays well")
    game.do("person_note", seat("sam"), person="dragon", text="Owes us")
    copy = game.tables.import_(io.BytesIO(pages.web.get(HOST_KEY, "export").content))
    page = pages.web.get(HOST_KEY, f"/t/{copy.id}/person?who={page_key('dragon')}").text
    assert all(one in page for one in ("Pays well", "Owes us", "Bar"))


def test_search_and_the_take_home_file_have_what_players_know(pages):
    game = pages.game
    game.do("dossier", id="ring", kind="faction", title="Ring")
    game.do("person", person="dragon", text="Pays in orichalcum", faction="ring", faction_known=True)
    game.do("person_note", seat("sam"), person="dragon", text="Smells of brimstone")

    def finds(key, word):
        return f"person?who={page_key('dragon')}" in pages.web.get(key, f"search?q={word}").text

    words = ("orichalcum", "brimstone", "ring", "egg", "hestaby")
    assert [finds(pages.sam, word) for word in words] == [True, True, True, False, False]
    assert all(finds(HOST_KEY, word) for word in words)
    file = pages.web.get(HOST_KEY, "take-home.html").text
    assert [word in file for word in ("orichalcum", "brimstone", "the egg")] == [True, True, False]


def test_an_open_page_empties_once_the_entrance_is_undone(pages):
    reader = Reader(pages.game.table, seat("sam"), Look("en"))
    pages.game.do("undo")
    assert list(person_page.draw(reader, {"who": page_key("dragon")})["person"]) == ["person-unknown"]
