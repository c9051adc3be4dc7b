"""The notebook, search, a séance's story, the file to take home, and the first page."""

import html
import io
import random
import re
from dataclasses import replace

import pytest

from anarchy_table.pages.search import search_results
from anarchy_table.service.keys import Fate
from anarchy_table.service.seats import seating
from anarchy_table.table.model.sight import GM
from tests.game import Game, seat
from tests.hosting import HOST_KEY, Web, bearer

NEXT_WEEK = {"contract": "Next week", "scenes": [{"name": "Aloft", "text": "A zeppelin"}]}


def contract(name="Anaïs Verdier", goal="Unmask the courier", later="The crypt", secret="It is empty"):
    return {
        "contract": "The last tram",
        "pitch": "A **suitcase** crosses town.",
        "secret": secret,
        "objectives": [{"text": "Take the case", "karma": 2}, {"text": goal, "karma": 1, "hidden": True}],
        "reward": {"karma": 3, "text": "8,000 each"},
        "cast": [{"id": name.split()[-1].lower(), "name": name, "alias": "Mme Johnson", "stance": "neutral"}],
        "scenes": [
            {"name": "The offer", "text": "Burnt soy.", "cast": [name.split()[-1].lower()]},
            {
                "name": later,
                "secret": f"Ghouls in {later}",
                "cast": [{"name": "Sexton", "secret": "Bribable"}],
            },
        ],
    }


class Evening(Web):
    def __init__(self, **secrets):
        super().__init__(Game())
        self.game.table.fate = Fate(random.Random(1), now=lambda: "2030-01-01T20:00:00+00:00")
        self.do = self.game.do
        self.game.add("sam", "mage")
        self.sam, self.mage, self.gm = self.seat("sam"), self.seat("mage"), self.game.gm_key
        self.do("load_contract", contract=contract(**secrets))
        self.do("next_scene", name="The offer")
        self.do("brief")
        self.do("show", title="L’horaire", text="Départ à l’entrepôt, voie 2.")

    def html(self, key, path):
        reply = self.client.get(
            path if path.startswith("/") else self.page + path,
            headers=bearer(key) | {"accept-language": "en"},
        )
        return reply.raise_for_status().text

    def read(self, key, path):
        page = re.sub(r"<style>.*?</style>|<[^>]+>", " ", self.html(key, path), flags=re.DOTALL)
        return " ".join(html.unescape(page).split())

    def write(self, key, notes, **fields):
        return self.post(key, "notebook?lang=en", {"notes": notes, **fields})

    def reach_the_goal(self):
        (run,) = self.game.table.state.records["run"].values()
        self.do("objective", objective=run.goals[0].id, done=True)


@pytest.fixture
def evening():
    return Evening()


def lacking(text, *wanted):
    return [words for words in wanted if words not in text]


def test_the_notebook_gathers_by_itself(evening):
    evening.do("say", text="She is lying.", to=["sam"])
    evening.reach_the_goal()
    sam, mage, gm = (evening.read(key, "notebook") for key in (evening.sam, evening.mage, evening.gm))
    known = ("The last tram", "☑ Take the case", "8,000 each", "Mme Johnson neutral", "voie 2")
    assert lacking(mage, *known, "She is lying.") == ["She is lying."]
    assert lacking(sam, *known, "She is lying. Session 1 Only for Sam") == []
    secrets = ["Anaïs Verdier", "☐ Unmask the courier", "It is empty", "Ghouls in The crypt"]
    assert (lacking(gm, *known, *secrets), lacking(sam, *secrets)) == ([], secrets)


def test_shared_notes_are_merged_between_writers(evening):
    evening.write(evening.sam, "one\ntwo")
    evening.write(evening.mage, "zero\none\ntwo", base="one\ntwo")
    reply = evening.write(evening.sam, "one\ntwo\nthree", base="one\ntwo")
    assert reply.json() == {"ok": True, "text": "zero\none\ntwo\nthree"}
    assert "zero one two three" in evening.read(evening.gm, "notebook")
    assert evening.game.table.notes() == ""


def test_private_notes_are_their_writers_alone(evening):
    evening.write(evening.sam, "I kept the diamond", actor="sam")
    mage = next(one for one in evening.game.table.seats if "mage" in one.actors)
    for path in ("notebook", "search?q=diamond", "take-home.html"):
        assert "I kept the diamond" in evening.read(evening.sam, path)
    # Even once the character is lent to someone else.
    seating.lend(evening.game.table, mage.id, "sam")
    for key in (evening.gm, evening.mage):
        assert evening.write(key, "", actor="sam").status_code == 403
        for path in ("notebook", "search?q=diamond", "take-home.html"):
            assert "diamond" not in evening.html(key, path)


def test_a_seat_with_no_character_only_reads(evening):
    evening.write(evening.mage, "Ask the barman")
    evening.game.table.seats[0] = replace(evening.game.table.seats[0], actors=())
    page = evening.html(evening.sam, "notebook")
    assert ("Ask the barman" in page, "<textarea" in page) == (True, False)
    assert evening.write(evening.sam, "", base="Ask the barman").status_code == 403


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        ("x" * 50_001, "over 50000 characters"),
        ("\n" * 2_000, "over 2000 lines"),
        ("x" * 50_000, "over 50000"),
    ],
    ids=["characters", "lines", "once merged"],
)
def test_notes_past_a_limit_are_refused_and_nothing_is_lost(evening, notes, message):
    evening.write(evening.sam, "Kept")
    assert message in evening.write(evening.mage, notes).json()["message"]
    assert evening.write(evening.mage, "").json()["text"] == "Kept"


def test_notes_travel_in_an_export(evening):
    evening.write(evening.sam, "Ours")
    evening.write(evening.sam, "Mine", actor="sam")
    tables = evening.game.tables
    copy = tables.find(tables.import_(io.BytesIO(evening.get(evening.gm, "export").content)).id)
    page = evening.read(seating.grant(copy, "sam"), f"/t/{copy.row.id}/notebook")
    assert lacking(page, "Ours", "Mine") == []


def test_users_text_stays_text(evening):
    bad = "</textarea></main><script>alert(1)</script> ![x](http://example.test/x.png)"
    evening.write(evening.sam, bad)
    evening.do("show", title=bad, text=bad)
    for path in ("notebook", "search?q=alert", "story", "story.md", "take-home.html"):
        page = re.sub(
            r'<img class="backdrop"[^<>]*src="/static/skyline/', "", evening.html(evening.sam, path)
        )
        assert ("alert(1)" in page, "<script>" in page, "<img" in page) == (True, False, False), path


@pytest.mark.parametrize(
    ("words", "found", "for_players"),
    [
        ("ENTREPOT depart", "Départ à l’entrepôt", True),
        ("l'entrepot", "Départ à l’entrepôt", True),
        ("johnson", "Mme Johnson", True),
        ("suitcase", "The last tram", True),
        ("oeil", "Un œil de verre", True),
        ("anais", "Anaïs Verdier", False),
        ("courier", "Unmask the courier", False),
        ("ghouls", "The last tram · The crypt", False),
        ("sexton", "Sexton In the wings", False),
        ("bribable", "Sexton", False),
        ("decoy", "The tram is a decoy", False),
        ("zeppelin", "Next week", False),
        ("trapdoor", "A trapdoor", False),
    ],
)
def test_search_gives_each_what_they_may_see(evening, words, found, for_players):
    table = evening.game.table
    evening.do("say", text="Un œil de verre")
    evening.do("say", text="A trapdoor", secret=True)
    table.save_notes("The tram is a decoy")
    evening.post(evening.gm, "contracts/import?name=next.json", NEXT_WEEK).raise_for_status()
    assert found in evening.read(evening.gm, f"search?q={words}")
    seen = evening.read(evening.sam, f"search?q={words}")
    assert found in seen if for_players else seen == ""


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("O'Malley", "omalley"),
        ("O’Malley", "o'malley"),
        ("OMalley", "o’malley"),
        ("Saeder-Krupp", "saederkrupp"),
        ("S.W.A.T.", "swat"),
        ("Søren", "soren"),
        ("Soren", "SØREN"),
        ("8\u202f500", "8500"),
    ],
)
def test_search_ignores_punctuation_on_either_side(evening, written, typed):
    evening.do("dossier", title="A lead", text=f"Ask {written} about it")
    assert "Dossiers A lead" in evening.read(evening.sam, f"search?q={typed}")
    assert "<mark>" in evening.html(evening.sam, f"search?q={typed}") or typed.isdecimal()


def test_search_gives_the_newest_guards(evening):
    for number in range(25):
        evening.do("add", name=f"Guard of gate {number}", secret="Bored")
    newest = [str(number) for number in range(24, 4, -1)]
    for key, heading in ((evening.gm, "Characters"), (evening.sam, "People met")):
        group = evening.read(key, "search?q=guard").partition(heading)[2].partition("Only the first 20")[0]
        assert re.findall(r"gate (\d+)", group) == newest


def test_search_gives_the_contracts_played_last_first(evening):
    for number in range(6):
        written = NEXT_WEEK | {"id": f"flight-{number}", "contract": f"Flight {number}"}
        evening.post(evening.gm, "contracts/import?name=next.json", written).raise_for_status()
        evening.do("load_contract", contract=written)
        evening.do("next_scene", name="Aloft")
        evening.do("drop_contract")
    drafts = evening.read(evening.gm, "search?q=zeppelin").partition("Draft contracts")[2]
    assert re.findall(r"Flight (\d)", drafts) == list("543210")


def test_search_finds_payments_newest_first_and_not_an_npcs(evening):
    evening.do("set_rules", options={"nuyen": True})
    evening.do("add", id="cop", name="Cop")
    for actor, nuyen in (("sam", 10), ("mage", 20), ("cop", 30)):
        evening.do("purse", actor=actor, nuyen=nuyen, reason="A bribe")
        evening.do("start_session")
    for key, sums in ((evening.gm, ["30", "20", "10"]), (evening.sam, ["20", "10"])):
        assert re.findall(r"A bribe · ¥(\d+) · Session", evening.read(key, "search?q=bribe")) == sums
    assert re.findall(r"purse\?actor=(\w+)", evening.html(evening.sam, "search?q=bribe")) == ["sam"]


def test_search_leaves_out_what_was_undone_and_needs_a_word(evening):
    evening.do("say", text="A mistake")
    evening.do("undo")
    assert [evening.read(evening.gm, f"search?q={words}") for words in ("mistake", "", "%25_")] == [
        "",
        "",
        "",
    ]


def test_a_result_leads_to_its_place(evening):
    evening.do("say", text="The key is under the mat")
    evening.game.table.submit_all(GM, [{"do": "roll", "dice": 1}] * 120)
    evening.post(evening.gm, "contracts/import?name=next.json", NEXT_WEEK).raise_for_status()
    link = re.search(r'href="([^"]+)"', evening.html(evening.gm, "search?q=zeppelin"))[1]
    assert "A zeppelin</textarea>" in evening.html(evening.gm, link)
    for words, expected in (("mat+key", "The key is under the mat"), ("horaire", 'id="page-1"')):
        link = re.search(r'href="([^"]+)"', evening.html(evening.sam, f"search?q={words}"))[1]
        assert expected in evening.html(evening.sam, html.unescape(link))
    assert link == "notebook?at=page-1#page-1"


def test_search_says_how_far_it_looked_and_can_go_on(evening, monkeypatch):
    monkeypatch.setattr(search_results, "LOG_ENTRIES", 10)
    evening.do("say", text="The needle")
    evening.game.table.submit_all(GM, [{"do": "say", "text": "Hay"}] * 10)
    assert evening.read(evening.sam, "search?q=needle") == (
        "Log Read 10 entries of the log, back to session 1. Look further back"
    )
    before = re.search(r'value="([^"]+)"', evening.html(evening.sam, "search?q=needle"))[1]
    assert evening.read(evening.sam, f"search?q=needle&{html.unescape(before)}") == (
        "Session 1 The needle The whole log has been read."
    )


def test_a_players_dialog_has_their_rolls_the_menus_and_whole_rules(evening):
    page = evening.html(evening.sam, "dialog/search")
    assert lacking(page, "Sam · Pistol", 'href="notebook"', "Never less than 0, and armour protects") == []
    gms = ["data-command", "data-select", 'href="export"', "Mage ·", "Verdier"]
    assert (lacking(page, *gms), lacking(evening.html(evening.gm, "dialog/search"), *gms)) == (gms, [])


def play_it_out(evening):
    do = evening.do
    do("add", id="guards", template="guard", name="Guard", count=2)
    do("attack", actor="sam", target="guards-1", hits=1, against_hits=5)
    do("correct", actor="guards-1", status="dead")
    do("correct", actor="guards-1", armor_left=0)
    do("correct", actor="mage", status="knocked_out")
    do("undo")
    do("spend", by=seat("sam"), actor="sam", effect="new_element", text="A fire escape")
    do("answer", request=next(iter(evening.game.table.state.records["request"])))
    do("spend", actor="mage", effect="new_element", text="It rains")
    do("add", name="Sniper", hidden=True, id="sniper")
    do("show", title="A note", text="Run.", to=["mage"])
    evening.reach_the_goal()
    do("pay")


def test_the_story_has_no_dice(evening):
    play_it_out(evening)
    assert [line for line in evening.html(evening.sam, "story.md").splitlines() if line.strip(" >")] == [
        "# Test · Session 1",
        "- Sam, Mage enter the scene",
        "## Scene 1: The offer",
        "> Burnt soy.",
        "- Mme Johnson, Guard 1, Guard 2 enter the scene",
        "- Contract: The last tram",
        "  > A **suitcase** crosses town.",
        "  > Objective: Take the case",
        "- The GM shows: L’horaire",
        "  > Départ à l’entrepôt, voie 2.",
        "- Guard 1 dies",
        "- New element from Sam: A fire escape",
        "- New element from Mage: It rains",
        "- Objective reached: Take the case",
        "- The pay for “The last tram”: 5 Karma each",
        "  > 8,000 each",
        "  > The last tram: 3 Karma",
        "  > Take the case: 2 Karma",
    ]
    assert lacking(evening.read(evening.sam, "story"), "Burnt soy.", "Guard 1 dies", "5 Karma each") == []
    evening.do("start_session")
    assert "Nothing to tell" in evening.read(evening.sam, "story")
    assert "Guard 1 dies" in evening.read(evening.sam, "story?session=1")


def test_a_second_fall_is_told_and_a_hidden_one_is_not(evening):
    evening.do("add", id="spy", template="guard", name="Spy", hidden=True)
    evening.do("correct", actor="spy", status="dead")
    for status in ("knocked_out", "ok", "knocked_out"):
        evening.do("correct", actor="mage", status=status)
    falls = ["- Mage is knocked out (2 times)"]
    assert evening.html(evening.gm, "story.md").splitlines()[-2:] == ["- 🔒 Secret · Spy dies", *falls]
    assert evening.html(evening.sam, "story.md").splitlines()[-2:] == ["", *falls]


def test_the_gms_story_marks_its_secrets(evening):
    play_it_out(evening)
    marked = [line for line in evening.html(evening.gm, "story.md").splitlines() if "🔒" in line]
    assert marked == ["- 🔒 Secret · Shown to Mage: A note"]
    assert "🔒 Secret · Shown to Mage" in evening.read(evening.gm, "story")
    assert "GM-secret" in evening.get(evening.gm, "story.md?lang=en").headers["content-disposition"]
    assert evening.html(evening.gm, "story.md?public=1") == evening.html(evening.sam, "story.md")


def test_the_file_to_take_home_stands_alone(evening):
    play_it_out(evening)
    evening.do("start_session")
    evening.write(evening.mage, "Ours")
    wanted = ("Pistol", "Stay behind me.", "Mme Johnson", "voie 2", "Ours", "Guard 1 dies")
    assert lacking(evening.read(evening.sam, "take-home.html"), *wanted) == []
    reply = evening.get(evening.sam, "take-home.html")
    assert reply.headers["content-disposition"] == 'attachment; filename="test-carnet.html"'
    assert re.findall(r'<script|<link|src=|href="(?!#|data:)|url\((?!data:)|@import', reply.text) == []
    gms = evening.read(evening.gm, "take-home.html")
    assert lacking(gms, "Mme Johnson", "Verdier", "A note", "courier") == ["Verdier", "A note", "courier"]


def test_the_first_page_says_where_a_campaign_stands(evening):
    evening.reach_the_goal()
    for key, goals in (
        (HOST_KEY, "1/2 objectives"),
        (evening.gm, "1/2 objectives"),
        (evening.sam, "1/1 objective"),
    ):
        assert f"The last tram · {goals} Session 1 · Scene 1: The offer" in evening.read(key, "/")


def test_the_first_page_does_not_number_a_scene_that_has_no_name(evening):
    evening.do("end_session")
    page = evening.read(HOST_KEY, "/")
    assert "Session 1" in page and "Scene" not in page and "Session 1 ·" not in page


def all_that_sam_gets(evening):
    words = (
        "verdier",
        "kessler",
        "crypt",
        "roof",
        "courier",
        "mole",
        "psst",
        "johnson",
        "tram",
        "sexton",
        "e",
    )
    paths = ("/", "notebook", "story", "story.md", "take-home.html", "dialog/search")
    pages = {path: evening.html(evening.sam, path) for path in (*paths, *(f"search?q={w}" for w in words))}
    # A sheet's mark is made from random ids. The twin tables, whose ids are fixed, compare it.
    pages["take-home.html"] = re.sub(r"(anarchy:|yaml;base64,)[\w+/=]+", "", pages["take-home.html"])
    # Ids are random, so each is known by the order in which it first appears.
    ids = {}
    return {
        path: re.sub(
            r"\b[0-9a-f]{16}\b|(?<=who=)\w+|(?<=data-drawn=.)\w+",
            lambda id: f"id{ids.setdefault(id[0], len(ids))}",
            page,
        )
        for path, page in pages.items()
    }


def tick_the_hidden_goal(evening):
    (run,) = evening.game.table.state.records["run"].values()
    evening.do("objective", objective=run.goals[1].id, done=True)


SECRETS = {
    "a true name": ({"name": "Ute Kessler"}, None),
    "an unplayed scene": ({"later": "The roof"}, None),
    "a contract's secret": ({"secret": "A mole"}, None),
    "a hidden objective": ({"goal": "Find the mole"}, tick_the_hidden_goal),
    "another contract": ({}, lambda e: e.do("load_contract", contract={"contract": "The mole"})),
    "a whisper to another": ({}, lambda e: e.do("say", text="Psst", to=["mage"])),
    "a whisper from another": ({}, lambda e: e.do("say", by=seat("mage"), text="Psst", secret=True)),
    "a handout for another": ({}, lambda e: e.do("show", title="Psst", text="A mole", to=["mage"])),
    "another's private note": ({}, lambda e: e.write(e.mage, "Psst", actor="mage").raise_for_status()),
    "the GM's notes": ({}, lambda e: e.game.table.save_notes("Psst")),
    "someone hidden": ({}, lambda e: e.do("add", name="Mole", hidden=True)),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_no_byte_for_another_player(secret, monkeypatch):
    monkeypatch.setattr(search_results, "LOG_ENTRIES", 4)  # so that where a search stops is compared too
    written, done = SECRETS[secret]
    plain, twin = Evening(), Evening(**written)
    if done:
        done(twin)
    for evening in (plain, twin):
        evening.do("show", title="A map", text="Of the tram depot.")
        evening.do("say", text="Only you.", to=["sam"])
    assert all_that_sam_gets(twin) == all_that_sam_gets(plain)
