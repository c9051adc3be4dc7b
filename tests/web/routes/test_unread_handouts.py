"""A whisper or a private clue waits for its reader, and is in their log and in nobody else's."""

from dataclasses import replace

import pytest

from anarchy_table.pages.story import story
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.seats.player_preview import address_of
from anarchy_table.table.model.state import Change
from anarchy_table.table.model.story import NOTEBOOK_ITEM
from tests.game import seat
from tests.hosting import HOST_KEY, Web

SENT = {
    "whisper": {"do": "say", "text": "Zanzibar", "to": ["sam"]},
    "clue": {"do": "show", "title": "Zanzibar", "text": "Under the mat", "to": ["sam"]},
}


class Evening(Web):
    def __init__(self, game):
        super().__init__(game.add("sam", "mage", "decker"))
        self.sam, self.mage, self.decker = map(self.seat, ("sam", "mage", "decker"))

    def latest(self):
        return list(self.game.table.state.all(NOTEBOOK_ITEM))[-1]

    def waits(self, key, page, under=""):
        return f'id="page-{page}"' in self.get(key, under).raise_for_status().text

    def read(self, key, page, under=""):
        return self.post(key, under + "read", {"page": page})

    def logs(self, key):
        """The live log, the whole log, the API's, search's and the recap."""
        live = self.get(key, "").text.partition('id="log"')[2]
        found = self.get(key, "search?q=zanzibar").text
        api = str(self.get(key, self.api + "view").json()["log"])
        texts = (live, self.get(key, "log").text, api, self.get(key, "recap.md").text)
        return [*("Zanzibar" in text for text in texts), 'href="log?' in found]

    def all_bytes(self, key):
        paths = ("", "log", "recap.md", "story", "story.md", "search?q=zanzibar", self.api + "view")
        return [self.get(key, path).raise_for_status().text for path in paths]


@pytest.fixture
def evening(game):
    return Evening(game)


@pytest.mark.parametrize("sent", SENT)
def test_it_outlasts_scenes_and_newer_pages_until_it_is_read(evening, sent):
    evening.game.do(**SENT[sent])
    page = evening.latest()
    for n in range(3):
        evening.game.do("say", text=f"Newer {n}", to=["sam"])
        evening.game.do("show", title=f"Public {n}")
    evening.game.do("next_scene")
    evening.game.do("start_session")
    assert evening.waits(evening.sam, page)
    for _ in range(2):
        assert evening.read(evening.sam, page).status_code == 200
        assert not evening.waits(evening.sam, page)
    assert "Newer 0" in evening.get(evening.sam, "").text.partition('id="own"')[0]


def test_another_phone_a_restart_and_an_export_know_what_was_read(evening):
    game = evening.game
    game.do(**SENT["whisper"])
    read = evening.latest()
    game.do(**SENT["clue"])
    unread = evening.latest()
    evening.read(evening.sam, read)

    def waiting(web, key):
        return [id for id in (read, unread) if Evening.waits(web, key, id)]

    phone = seating.claim(game.table, "sam")
    seating.confirm(game.table, game.table.seats[-1].id)
    assert waiting(evening, phone) == [unread]
    game.tables = Tables(game.tables.database, HOST_KEY)
    assert waiting(Web(game), phone) == [unread]
    lines = "".join(game.tables.export(game.table.row.id)).encode().splitlines()
    game.table = game.tables.find(game.tables.import_(lines).id)
    copy = Web(game)
    key = copy.seat("sam")
    assert waiting(copy, key) == [unread]
    assert "Zanzibar" in copy.get(key, "log").text


def test_each_reader_reads_for_themselves(evening):
    evening.game.do("say", text="Zanzibar", to=["sam", "mage"])
    page, before = evening.latest(), evening.all_bytes(evening.mage)
    evening.read(evening.sam, page)
    assert evening.all_bytes(evening.mage) == before
    assert evening.waits(evening.mage, page)
    (entry, *_) = evening.get(evening.sam, evening.api + "view").json()["log"]
    assert "Zanzibar" in str(entry)
    assert "mage" not in str(entry).lower()


def test_a_borrower_does_not_read_for_the_owner_nor_get_what_the_owner_has_read(evening):
    table = evening.game.table
    evening.game.do(**SENT["whisper"])
    old = evening.latest()
    evening.read(evening.sam, old)
    seating.lend(table, table.seats[1].id, "sam")
    evening.game.do(**SENT["whisper"])
    new = evening.latest()
    assert [evening.waits(evening.mage, page) for page in (old, new)] == [False, True]
    evening.read(evening.mage, new)
    assert [evening.waits(key, new) for key in (evening.mage, evening.sam)] == [False, True]


@pytest.mark.parametrize("sent", [*SENT, "to the GM"])
def test_it_is_in_its_readers_logs_alone_and_undo_takes_it_out(evening, sent):
    others = evening.all_bytes(evening.mage)
    assert evening.logs(evening.sam) == [False] * 5
    evening.game.do(**SENT.get(sent, {"do": "say", "by": seat("sam"), "text": "Zanzibar", "secret": True}))
    page = evening.latest()
    assert evening.logs(evening.sam) == [True] * 5
    assert ("Under the mat" in evening.get(evening.sam, "story").text) == (sent == "clue")
    assert "Zanzibar" not in evening.get(HOST_KEY, "recap.md?public=1").text
    assert "Zanzibar" not in evening.get(HOST_KEY, "story.md?public=1").text
    assert evening.all_bytes(evening.mage) == others
    evening.game.do("undo")
    assert evening.logs(evening.sam) == [False] * 5
    assert not evening.waits(evening.sam, page)
    assert evening.all_bytes(evening.mage) == others
    evening.game.do("redo")
    assert evening.logs(evening.sam) == [True] * 5
    assert evening.waits(evening.sam, page)


def test_the_log_goes_on_from_ones_own_whisper_and_knows_nobody_elses(evening):
    entry = evening.game.do(**SENT["whisper"])["entry"]
    assert "Decker" in evening.get(evening.sam, f"log?before={entry}").text.partition("<article")[2]
    assert "<article" not in evening.get(evening.mage, f"log?before={entry}").text


def test_a_players_whisper_waits_for_the_gm(evening):
    evening.game.do("say", by=seat("sam"), text="Zanzibar", secret=True)
    page = evening.latest()
    for n in range(3):
        evening.game.do("say", by=seat("mage"), text=f"Newer {n}", secret=True)
    evening.game.do("next_scene")
    assert evening.read(evening.sam, page).status_code == 404
    assert evening.waits(HOST_KEY, page)
    before = evening.all_bytes(evening.sam)
    evening.read(HOST_KEY, page).raise_for_status()
    assert not evening.waits(evening.game.gm_key, page)
    assert evening.all_bytes(evening.sam) == before


def test_nobody_else_reads_it_not_even_the_gm_who_looks_at_that_phone(evening):
    evening.game.do(**SENT["clue"])
    page, preview = evening.latest(), f"as/{address_of('sam')}/"
    assert evening.waits(HOST_KEY, page, preview)
    assert "Under the mat" in evening.get(HOST_KEY, f"{preview}dialog/page?id={page}").text
    assert evening.read(HOST_KEY, page, preview).status_code == 403
    assert evening.read(HOST_KEY, page).status_code == 404
    assert evening.read(evening.mage, page).text == evening.read(evening.mage, "unknown").text
    assert evening.waits(evening.sam, page)
    evening.read(evening.sam, page)
    assert not evening.waits(HOST_KEY, page, preview)


def test_reading_is_no_step_that_undo_could_meet(evening):
    entry = evening.game.do(**SENT["whisper"])["entry"]
    evening.read(evening.sam, evening.latest())
    assert evening.game.do("undo")["undone"] == entry
    evening.game.do("redo")
    assert not evening.waits(evening.sam, evening.latest())


def test_a_flood_shows_its_latest_and_loses_none(evening):
    pages = []
    for n in range(story.UNREAD_SHOWN + 2):
        evening.game.do("say", text=f"Whisper {n}", to=["sam"])
        pages.append(evening.latest())
    assert "2 more" in evening.get(evening.sam, "?lang=en").text
    for page in pages[-2:]:
        evening.read(evening.sam, page)
    assert all(evening.waits(evening.sam, page) for page in pages[:-2])


def test_a_page_from_before_reading_was_kept_goes_with_its_scene(evening):
    table = evening.game.table
    evening.game.do(**SENT["whisper"])
    id = evening.latest()
    older = replace(table.state.get(NOTEBOOK_ITEM, id), awaits_reading=False)
    table.log.write_records([Change(NOTEBOOK_ITEM.name, id, None, older)])
    table.state = table.log.load_state()
    assert evening.waits(evening.sam, id)
    evening.game.do("next_scene")
    assert not evening.waits(evening.sam, id)
