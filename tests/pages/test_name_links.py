"""A name in a text leads to that person's page, for those who know them by it."""

import html
import re

import pytest

from anarchy_table.pages.people.known_people import known_people
from anarchy_table.pages.rendering import name_links
from anarchy_table.service.tv import spectators
from anarchy_table.table.model.people import page_address
from anarchy_table.table.model.sight import Sight
from tests.game import seat
from tests.hosting import Web

PEOPLE = {"omalley": "O'Malley", "cat": "Le Chat", "anais": "Anaïs", "jean": "Jean", "dark": "Jean Noir"}


@pytest.fixture
def web(game):
    web = Web(game)
    game.add("sam", "mage")
    for id, name in PEOPLE.items():
        game.do("add", id=id, name=name)
    game.do("add", id="client", name="Ute Kessler", alias="Mme Johnson")
    web.sam, web.gm = web.seat("sam"), game.gm_key
    return web


def links(web, key, path):
    """Each link's words, and the id of the person whose page it leads to."""
    ids = {one.address: one.id for one in known_people(Sight(web.game.table.state))}
    found = re.findall(
        r'<a class="mention" href="([^"]+)">([^<]*)</a>', web.get(key, path).raise_for_status().text
    )
    return [(html.unescape(words), ids.get(address, "not met")) for address, words in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ask **O’Malley**, then O'Malley again.", [("O’Malley", "omalley")]),
        ("La voiture d’Anais.", [("Anais", "anais")]),
        ("ANAI\u0308S!", [("ANAI\u0308S", "anais")]),
        ("Chez le Chat.", [("le Chat", "cat")]),
        ("Le chat dort sur un jean.", []),
        ("Jean Noir et Jean.", [("Jean Noir", "dark"), ("Jean", "jean")]),
        ("Jean-Luc, Jeanne, Johnson.", []),
        ("Mme\u00a0Johnson est Ute Kessler.", [("Mme\u00a0Johnson", "client")]),
    ],
)
def test_what_counts_as_a_name(web, text, expected):
    web.game.do("show", title="A letter", text=text)
    assert links(web, web.sam, "notebook") == expected


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ({"do": "next_scene", "name": "Bar", "text": "Anaïs waits."}, ""),
        ({"do": "say", "text": "Anaïs lies."}, ""),
        ({"do": "say", "actor": "sam", "text": "Anaïs lies."}, "log"),
        ({"do": "say", "text": "Anaïs lies.", "to": ["sam"]}, ""),
        ({"do": "dossier", "title": "A debt", "text": "To Anaïs."}, "notebook"),
        ({"do": "recap", "text": "Anaïs paid."}, "story"),
    ],
)
def test_each_kind_of_text_has_links_but_not_on_the_tv_or_in_a_file(web, command, path):
    web.send(web.gm, command).raise_for_status()
    assert ("Anaïs", "anais") in links(web, web.sam, path)
    assert "person?" not in web.get(spectators.admit(web.game.table), "tv/").text
    assert links(web, web.sam, "take-home.html") == []


def test_those_named_in_notes_are_listed_under_them(web):
    web.post(web.sam, "notebook", {"notes": "Jean knows Anaïs"})
    assert links(web, web.gm, "notebook") == [("Anaïs", "anais"), ("Jean", "jean")]


def test_only_the_gm_has_links_on_a_true_name_or_on_someone_hidden(web):
    web.game.do("add", name="Mole", hidden=True)
    web.game.do("show", title="A list", text="Ute Kessler, Mole")
    assert links(web, web.gm, "notebook") == [("Ute Kessler", "client"), ("Mole", "not met")]
    assert links(web, web.sam, "notebook") == []


def test_a_text_already_drawn_follows_who_is_known(web):
    web.game.do("say", text="Find Zed.")
    seen = [links(web, web.sam, "")]
    for command in ({"id": "zed"}, {"hidden": True}, {}):
        web.game.do("add", name="Zed", **command)
        seen.append(links(web, web.sam, ""))
    web.game.do("undo")
    seen.append(links(web, web.sam, ""))
    zed = [("Zed", "zed")]
    assert seen == [[], zed, zed, [], zed]


def test_a_name_that_a_runner_bears_too_leads_nowhere(web):
    web.game.do("add", name="Sam")
    web.game.do("say", text="Sam is late.")
    assert links(web, web.sam, "") == []


def test_markup_in_a_name_or_a_text_stays_text(web):
    name = '<i x="1">&amp; Bo'
    web.game.do("add", id="odd", name=name)
    web.game.do("say", by=seat("sam"), text=f'<b class="naming">{name}</b> <script>')
    page = web.get(web.sam, "log").text
    assert links(web, web.sam, "log") == [(name, "odd")]
    assert [tag for tag in ("<i x", '<b class="naming', "<script>") if tag in page] == []


def test_the_work_for_a_text_does_not_grow_with_the_people(web, monkeypatch):
    def looks():
        names, asked = name_links.known_names(Sight(web.game.table.state)), []
        with monkeypatch.context() as patch:
            patch.setattr(name_links, "_plain", lambda word: asked.append(word) or word.lower())
            assert "<a" in name_links.with_links(names, '<p class="naming">Jean Noir is here</p>')
        return len(asked)

    few = looks()
    for number in range(40):
        web.game.do("add", name=f"Jean {number}")
    assert looks() == few


def test_search_leads_to_a_persons_own_page_before_those_that_mention_them(web):
    web.game.do("person_note", person="anais", text="She owes O’Malley.")
    found = re.findall(r'href="(person\?[^"]+)"', web.get(web.sam, "search?q=omalley").text)
    assert found == [page_address("omalley"), page_address("anais")]
    assert links(web, web.sam, found[1]) == [("O’Malley", "omalley")]


def test_search_finds_someone_by_a_name_that_players_knew_and_by_no_other(web):
    def found(words):
        return re.findall(r'href="(person\?[^"]+)"', web.get(web.sam, f"search?q={words}").text)

    web.game.do("set_role", actor="client", known_as="La Veuve")
    assert found("johnson") == found("veuve") == [page_address("client")]
    web.game.do("set_role", actor="client", hidden=True)
    for unseen in ("Zeppelin", "Mme Ito"):
        web.game.do("set_role", actor="client", known_as=unseen)
    web.game.do("set_role", actor="client", hidden=False)
    assert found("johnson") == found("veuve") == found("ito") == [page_address("client")]
    assert found("zeppelin") == found("kessler") == []
