"""A character goes from the take-home file to the browser edition by a link, and comes back by another."""

import html
import random
import re
from dataclasses import replace
from itertools import count

import pytest
from starlette.testclient import TestClient

from anarchy_table.formats.sheets.sheet_file import read_sheet, write_sheet
from anarchy_table.formats.sheets.sheet_links import MAX_LINK, Origin, link_to, read_link
from anarchy_table.rules.errors import Invalid
from anarchy_table.service import characters
from anarchy_table.service.characters import ACTOR
from anarchy_table.web.addresses import checked_site_url
from anarchy_table.web.auth.callers import TUNNEL_TABLE
from tests.copies import Place, Preview
from tests.game import Game, sheet
from tests.hosting import HOST_KEY, SITE_URL, Web, bearer, links_in


class Trip:
    """Sam has 20 Karma, and a Willpower of 3. Raising it to 4 costs 8, and a contact 2."""

    def __init__(self):
        self.game = Game().add("sam", "mage")
        self.game.do("award", actor="sam", karma=20)
        self.web, self.browser = Web(self.game, site_url=SITE_URL), Place.empty_browser().web
        self.table, self.key = Place(self.web, self.game.table, "sam"), self.web.seat("sam")
        self.evenings = count(2)

    def file(self, lang="en", key=None):
        day = next(self.evenings)
        self.game.table.fate.now = lambda: f"2080-01-{day:02}T20:00:00+00:00"
        return self.web.get(key or self.key, f"take-home.html?lang={lang}").raise_for_status().text

    def link(self):
        return links_in(self.file())[0]

    def open(self, link, lang="en"):
        return self.browser.client.post(
            f"/arrival?lang={lang}", content=link, headers=bearer(HOST_KEY)
        ).json()

    @property
    def saved(self):
        return [Place(self.browser, one, ACTOR) for one in characters.saved(self.browser.game.tables)]

    @property
    def home(self):
        (only,) = self.saved
        return only

    def ways_back(self, path="dialog/karma?actor=me"):
        return links_in(self.browser.get(HOST_KEY, self.home.page + path).raise_for_status().text)


def follow(web, key, link, **more):
    """As the page that it opens does: the fragment becomes a text, which is read and sent."""
    address, _, fragment = link.partition("#")
    assert web.client.get(address, headers=bearer(key)).status_code == 200

    def post(step, **body):
        return web.client.post(address.replace("/paste", f"/paste{step}"), headers=bearer(key), **body)

    text = post("/text", content=f"#{fragment}").raise_for_status().text
    preview = Preview(post("/read", content=text).text)
    return post("", json=preview.form() | more).json()


def figures(place):
    return place.sheet.karma, place.sheet.attributes["willpower"]


@pytest.fixture
def trip():
    return Trip()


def test_there_and_back_with_karma_given_at_the_table_meanwhile(trip):
    link = trip.link()
    assert link.startswith(f"{SITE_URL}#sheet=")
    assert trip.open(link)["next"] == f"{trip.home.page}#karma"
    assert figures(trip.home) == (20, 3)
    trip.home.do("advance", buy="attribute", name="willpower")
    trip.table.do("award", karma=5)

    (back,) = trip.ways_back()
    assert trip.ways_back("") == [back]
    assert back.startswith(f"http://testserver{trip.web.page}paste?copy_of=sam#")
    for _ in range(2):
        assert follow(trip.web, trip.key, back)["ok"]
        (request,) = trip.web.get(HOST_KEY, trip.web.api + "view").json()["requests"]
        trip.game.do("answer", request=request["id"], accept=True)
        assert figures(trip.table) == (20 - 8 + 5, 4)
    trip.open(trip.link())
    assert figures(trip.home) == (17, 4)


def test_the_same_link_again_changes_nothing(trip):
    link = trip.link()
    first = trip.open(link)
    trip.home.do("advance", buy="attribute", name="willpower")
    last = trip.home.table.log.last_live()
    assert trip.open(link) == first
    assert (figures(trip.home), trip.home.table.log.last_live()) == ((12, 4), last)


def test_a_newer_file_adds_its_karma_and_can_be_undone_and_opened_again(trip):
    trip.open(trip.link())
    trip.home.do("advance", buy="attribute", name="willpower")
    trip.table.do("award", karma=5)
    newer = trip.link()
    for _ in range(2):
        trip.open(newer)
        assert figures(trip.home) == (17, 4)
        trip.home.undo()
        assert figures(trip.home) == (12, 4)


def test_an_older_file_brings_back_nothing_that_the_table_has_changed_since(trip):
    trip.table.do("award", karma=50)
    older = trip.link()
    trip.table.undo()
    trip.table.do("edit", sheet=write_sheet(replace(trip.table.sheet, name="Samuel")))
    trip.web.site.addresses = replace(trip.web.site.addresses, public_url="https://moved.example")
    for link in (trip.link(), older):
        assert trip.open(link)["next"].endswith("#karma")
        assert (trip.home.sheet.name, trip.home.sheet.karma) == ("Samuel", 20)
        assert trip.ways_back()[0].startswith("https://moved.example/t/")


def test_two_characters_have_a_link_each_and_stay_two(trip):
    seat = trip.game.tables.access(trip.game.table.row.id, [trip.key]).seat.id
    trip.web.post(HOST_KEY, "admin", {"task": "lend", "seat": seat, "actor": "mage"}).raise_for_status()
    for link in links_in(trip.file()) * 2:
        trip.open(link)
    assert sorted((one.sheet.name, one.sheet.karma) for one in trip.saved) == [("Mage", 0), ("Sam", 20)]
    for one in trip.saved:
        (back,) = links_in(trip.browser.get(HOST_KEY, one.page).text)
        page = trip.web.client.get(back, headers=bearer(trip.key)).text
        assert one.sheet.name in re.search("<h2>(.*)</h2>", page)[1]


def test_karma_spent_on_both_sides_is_a_question(trip):
    trip.open(trip.link())
    trip.home.do("advance", buy="attribute", name="willpower")
    for name in "ABCDEFG":
        trip.table.do("advance", buy="contact", name=name)
    link = trip.link()
    asked = trip.open(link)["next"]
    assert asked.startswith(f"{trip.home.page}paste?actor=me#sheet=")
    assert follow(trip.browser, HOST_KEY, asked)["error"] == "refused"
    assert figures(trip.home) == (12, 4)
    assert follow(trip.browser, HOST_KEY, asked, force=True)["ok"]
    assert trip.open(link)["next"].endswith("#karma")
    assert (figures(trip.home), len(trip.home.sheet.contacts)) == ((0, 4), len(trip.table.sheet.contacts))


def test_a_namesake_is_a_question(trip):
    characters.add(trip.browser.game.tables, "en", read_sheet(sheet("sam")))
    assert "/paste#sheet=" in trip.open(trip.link())["next"]
    assert trip.home.sheet.karma == 0


def test_a_player_who_has_lost_their_seat_asks_for_it_with_the_link(trip):
    trip.open(trip.link())
    assert follow(trip.web, trip.game.table.row.invite, trip.ways_back()[0])["ok"]
    assert [seat.pending for seat in trip.game.table.seats] == [False, True]


@pytest.mark.parametrize(("lang", "words"), [("en", "cut it short"), ("fr", "coupé")])
def test_a_link_that_is_cut_short_says_so_and_changes_nothing(trip, lang, words):
    link = trip.link()
    for end in (len(SITE_URL) + 7, 76, len(link) // 2, len(link) - 5):
        assert words in trip.open(link[:end], lang)["message"]
        reply = trip.web.client.post(
            f"{trip.web.page}paste/text?lang={lang}", content=link[:end], headers=bearer(trip.key)
        )
        assert words in reply.json()["message"]
    assert trip.saved == []


def test_a_link_that_a_mail_program_has_only_wrapped_opens(trip):
    address, _, word = trip.link().partition("=")
    trip.open(f"{address}={'%0D%0A%3E%20'.join(re.findall('.{1,70}', word))}).")
    assert figures(trip.home) == (20, 3)


def test_a_link_leads_back_only_to_a_web_address(trip):
    link = link_to(SITE_URL, trip.table.sheet, Origin("table", "now", "javascript:print()"))
    assert (trip.open(link)["ok"], trip.saved) == (False, [])


def test_a_link_holds_no_key_and_no_secret(trip):
    trip.table.do("edit", sheet=write_sheet(trip.table.sheet) | {"gear": ["Rope %% bugged %%"]})
    held = repr(read_link(trip.link()))
    keys = (trip.key, trip.game.gm_key, HOST_KEY, trip.game.table.row.invite, "bugged")
    assert ("Rope" in held, [key for key in keys if key in held]) == (True, [])
    assert links_in(trip.file(key=HOST_KEY)) == []


def test_a_tunnels_address_is_not_kept(trip):
    app, id = trip.web.client.app, trip.game.table.row.id

    async def tunnel(scope, receive, send):
        await app(scope | {TUNNEL_TABLE: id}, receive, send)

    direct, trip.web.client = trip.web.client, TestClient(tunnel, base_url="https://far.example")
    trip.open(trip.link())
    assert trip.ways_back() == []
    far, trip.web.client = trip.web.client, direct
    trip.open(trip.link())
    trip.web.client = far
    trip.open(trip.link())
    assert trip.ways_back()[0].startswith("http://testserver/")


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "To spend Karma before"), ("fr", "Pour dépenser du Karma")]
)
def test_with_no_site_the_file_says_what_to_do(trip, lang, words):
    assert words not in trip.file(lang)
    trip.web.site.addresses = replace(trip.web.site.addresses, site_url=None)
    assert (words in trip.file(lang), links_in(trip.file(lang))) == (True, [])


def test_a_sheet_too_long_for_a_link_goes_as_the_file(trip):
    noise = random.Random(1)
    gear = [noise.randbytes(90).hex() for _ in range(200)]
    contacts = [noise.randbytes(90).hex() for _ in range(100)]
    trip.table.do("edit", sheet=write_sheet(trip.table.sheet) | {"gear": gear, "contacts": contacts})
    assert MAX_LINK < 300 * 90 * 4 / 3
    file = trip.file()
    assert (links_in(file), "too long for a link" in html.unescape(file)) == ([], True)
    assert Place.home_of(file).sheet.karma == 20


def test_the_program_has_no_page_for_a_link(trip):
    assert trip.web.get(HOST_KEY, "/arrival").status_code == 404


def test_the_sites_address_is_one_where_it_can_run():
    for given in ("https://site.example/a", "https://site.example/a/", "https://site.example/a/index.html"):
        assert checked_site_url(given) == "https://site.example/a/"
    assert (checked_site_url(""), checked_site_url("http://localhost:8000")) == (
        None,
        "http://localhost:8000/",
    )
    for given in (
        "site.example",
        "http://site.example",
        "https://site.example/#a",
        "https://[",
        "https://a:b@c/",
    ):
        with pytest.raises(Invalid):
            checked_site_url(given)
