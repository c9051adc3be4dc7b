"""The notebook is live, and stays light however long the campaign."""

import html
import re

import pytest

from anarchy_table.table.model.sight import GM
from tests.game import Game
from tests.hosting import Web, bearer

MOST = 200_000
LONG = "Un très long texte, à l’étroit. " * 300


@pytest.fixture(scope="module")
def years():
    web = Web(game := Game())
    game.add("sam")
    for number in range(40):
        scenes = [{"name": f"Scene {number}.{n}", "text": LONG, "secret": LONG} for n in range(2)]
        commands = [
            {"do": "show", "title": f"Handout {number}", "text": LONG},
            {"do": "say", "text": f"Whisper {number} {LONG}", "to": ["sam"]},
            {"do": "dossier", "title": f"Debt {number}", "text": LONG, "closed": number % 2 == 0},
        ]
        if number < 8:
            commands.append(
                {"do": "load_contract", "contract": {"contract": f"Job {number}", "scenes": scenes}}
            )
        game.table.submit_all(GM, commands)
    web.keys = {"gm": game.gm_key, "sam": web.seat("sam")}
    web.post(game.gm_key, "notebook", {"notes": LONG * 5}).raise_for_status()
    return web


def link(page, words):
    found = re.search(rf'href="([^"]+)">{words}', page)
    return found and html.unescape(found[1])


def walk(web, key, section):
    """The pages from the front to a section's oldest item, each cut down to that section."""
    address = "notebook"
    while address:
        reply = web.get(key, address).raise_for_status()
        assert len(reply.content) < MOST
        part = re.search(
            rf'<(section|details) id="{section}".*?(?=<\w+ id="\w+" class="box"|</main>)', reply.text, re.S
        )[0]
        yield part
        address = link(part, "Plus anciens")


@pytest.mark.parametrize(
    ("who", "section", "word", "numbers"),
    [
        ("sam", "handout", "Handout", range(40)),
        ("sam", "whisper", "Whisper", range(40)),
        ("gm", "dossiers", "Debt", range(1, 40, 2)),
        ("sam", "closed", "Debt", range(0, 40, 2)),
    ],
)
def test_older_leads_to_each_item_once_and_newest_first(years, who, section, word, numbers):
    seen = re.findall(rf"{word} (\d+)", "".join(walk(years, years.keys[who], section)))
    assert list(map(int, seen)) == list(reversed(numbers))


def test_a_long_contract_goes_over_several_pages(years):
    seen = re.findall(r"Scene (\d\.\d)", "".join(walk(years, years.keys["gm"], "contracts")))
    assert seen == [f"{job}.{scene}" for job in range(7, -1, -1) for scene in range(2)]


def test_newer_leads_back_past_every_item(years):
    address, seen = "notebook?at=page-1", set()
    while address:
        page = years.get(years.keys["sam"], address).text
        seen |= set(re.findall(r"Handout (\d+)", page))
        address = link(page, "Plus récents")
    assert len(seen) == 40


@pytest.mark.parametrize("anchor", ["page-1", "page-80", "dossier-1", "contract-1", "scene-2", "notes"])
def test_an_address_opens_the_page_that_has_its_anchor(years, anchor):
    assert f'id="{anchor}"' in years.get(years.keys["gm"], f"notebook?at={anchor}").text


@pytest.mark.parametrize("query", ["at=nothing", "section=nothing", "section=handout&first=page-999"])
def test_an_address_that_has_gone_still_opens(years, query):
    assert years.get(years.keys["sam"], f"notebook?{query}").status_code == 200


def follow(web, key, page):
    query, drawn = (
        html.unescape(re.search(rf'data-{name}="([^"]+)"', page)[1]) for name in ("regions", "drawn")
    )
    return web.client.websocket_connect(f"{web.page}live?{query}&drawn={drawn}", headers=bearer(key))


def test_an_open_notebook_hears_of_what_its_reader_may_know(game):
    web = Web(game)
    game.add("sam", "mage")
    sam, gm = web.seat("sam"), game.gm_key
    with web.client, follow(web, sam, web.get(sam, "notebook").text) as socket:
        assert socket.receive_json() == {}
        web.send(gm, {"do": "show", "title": "For the mage", "to": ["mage"]})
        web.post(web.seat("mage"), "notebook", {"notes": "Mine", "actor": "mage"}).raise_for_status()
        web.send(gm, {"do": "show", "title": "The map"})
        (change,) = socket.receive_json().values()
        assert (change["order"], "The map" in change["html"]["handout"]) == (["handout"], True)
        web.send(gm, {"do": "undo"})
        assert socket.receive_json()["book"]["order"] == ["empty"]
        web.post(gm, "notebook", {"notes": "Ours"})
        assert list(socket.receive_json()) == ["shared-notes"]
