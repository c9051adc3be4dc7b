"""A pasted sheet, from its preview to the GM's answer."""

import html
import json
import re
from base64 import b64decode
from urllib.parse import unquote

import pytest

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.found import Found, Reading, Refused, Suggestion
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet_import import pasting
from anarchy_table.rules.errors import Invalid
from anarchy_table.rules.sheet import Effect
from anarchy_table.service.seats import seating
from anarchy_table.service.tables.live_table import LiveTable
from anarchy_table.text import translate
from tests.game import sheet
from tests.hosting import Web, bearer


@pytest.fixture
def web(game):
    return Web(game.add("sam", "mage"))


def words(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.raise_for_status().text)).split())


def values(page, name, state=""):
    found = re.findall(rf'name="{name}"[^>]*?value="([^"]*)"{state}', page)
    return [json.loads(html.unescape(value)) for value in found]


def send(web, key, text, query=""):
    """As the page does, for a text that holds one sheet."""
    page = web.client.post(f"{web.page}paste/read{query}", content=text, headers=bearer(key))
    chosen = values(page.raise_for_status().text, "sheets.0")[:1]
    return web.post(key, f"paste{query}", {"sheets": chosen, "source": text}).raise_for_status()


def follow(web, key, path):
    return web.get(key, web.get(key, path).headers["location"])


def test_the_gm_sees_what_an_edit_would_change_now(web):
    game, sam = web.game, web.seat("sam")
    game.do("edit", actor="sam", sheet=sheet("sam", armor=9))
    amp = {"name": "Lucky charm", "effects": [{"dice": 7, "applies_to": ["perception"]}]}
    send(web, sam, json.dumps(sheet("sam", armor=30, amps=[amp])))
    game.do("edit", actor="sam", sheet=sheet("sam", armor=9, cues=["Added since"]))
    card = words(web.get(game.gm_key, "?lang=en")).partition("wants to change")[2].partition("Decline")[0]
    assert "Armour 9 → 30" in card
    assert re.search(r"Lucky charm.*7.*Perception", card)
    assert "Added since" not in card


def test_a_declined_edit_comes_back_to_its_player_alone(web):
    game, sam, mage = web.game, web.seat("sam"), web.seat("mage")
    text = json.dumps(sheet("sam", armor=30))
    send(web, sam, text)
    (request,) = game.table.view(game.tables.access(game.table.row.id, [game.gm_key]).viewer)["requests"]
    game.do("answer", request=request["id"], accept=False, text="<b>Nine</b> at most")
    for reply in (web.get(sam, ""), follow(web, sam, "returned?actor=sam")):
        assert "<b>Nine</b> at most" in words(reply)
    assert text in words(follow(web, sam, "returned?actor=sam"))
    for path in ("", "log", "paste", web.api + "view"):
        assert "Nine" not in web.get(mage, path).text
    assert web.get(mage, "returned?actor=sam").status_code == 403
    send(web, sam, json.dumps(sheet("sam", armor=9)))
    assert "Nine" not in web.get(sam, "").text


@pytest.mark.parametrize("source", ["Brume, as it was typed", ""])
def test_a_declined_character_comes_back_from_the_server(web, source):
    game, invite = web.game, web.game.table.row.invite
    key = seating.propose(game.table, read_sheet(sheet("sam", name="Brume")), source=source)
    assert LiveTable(game.table.database, game.table.row, game.table.fate).seats[-1].source == source
    web.post(game.gm_key, "admin", {"task": "free", "seat": game.table.seats[-1].id, "text": "Too strong"})
    id = game.table.row.id
    phone = {"cookie": f"anarchy_key_{id}={key}; anarchy_invite_{id}={invite}"}
    assert "Too strong" in web.client.get(web.page, headers=phone).text
    address = web.client.get(web.page + "returned", headers=phone).headers["location"]
    if source:
        assert source in web.client.get(address, headers=phone).text
    else:
        assert re.search(r"/builder#draft=.*Brume", unquote(address))
    assert "Too strong" not in web.get(invite, "paste").text


def test_a_downloaded_sheet_updates_its_character_and_makes_no_twin(web):
    game = web.game
    game.do("award", actor="sam", karma=20)
    text = web.get(web.seat("sam"), "sheet.yaml?actor=sam").text
    assert "player: true" in text
    page = web.client.post(
        web.page + "import/preview",
        content=text.replace("\nkarma: 20", "\nkarma: 12"),
        headers=bearer(game.gm_key),
    )
    assert "Karma 20 → 12" in words(page)
    web.post(game.gm_key, "import", {"sheets": values(page.text, "sheets.0", " checked")}).raise_for_status()
    assert (game.table.state.players(), game.table.state.actor("sam").sheet.karma) == (["sam", "mage"], 12)


def test_a_text_that_gives_no_karma_takes_none_away(web):
    web.game.do("award", actor="sam", karma=20)
    send(web, web.game.gm_key, json.dumps(sheet("sam", armor=1)), "?actor=sam")
    after = web.game.table.state.actor("sam").sheet
    assert (after.armor, after.karma, len(after.ledger)) == (1, 20, 1)


def test_only_ticked_suggestions_become_effects_and_a_bad_actor_is_named(web):
    amps = [{"name": name, "text": "+2 dice"} for name in ("Eyes", "Ears")]
    suggestions = tuple(Suggestion("amps", place, amps[place]["name"], (Effect(dice=2),)) for place in (0, 1))
    found = [
        Found(read_sheet(sheet("sam", name=name, amps=amps)), suggestions=suggestions)
        for name in ("One", "Two")
    ]
    reading = Reading(tuple(found), (Refused("Broken", Invalid("error.not_a_sheet")),))
    page = pasting.preview(Look("en"), reading, pasting.Destination("table", gm=True))
    assert "Broken: this sheet could not be read" in page
    assert values(page, "taken", " checked") == []
    sheets = [values(page, f"sheets.{place}", " checked")[0] for place in (0, 1)]
    web.post(
        web.game.gm_key, "paste", {"sheets": sheets, "taken": values(page, "taken")[3:]}
    ).raise_for_status()
    state = web.game.table.state
    effects = {state.name(id): [amp.effects for amp in state.actor(id).sheet.amps] for id in state.on_stage()}
    assert (effects["One"], effects["Two"]) == ([(), ()], [(), (Effect(dice=2),)])


def test_a_contract_takes_a_pasted_cast_once(web):
    key = web.game.gm_key
    editor = web.post(key, "contracts", {"task": "new"}).json()["next"]
    query = f"?{editor.partition('?')[2]}&row=contract"
    chosen = {"sheets": [{"sheet": sheet("sam", name="Pasted thug")}]}
    for _ in range(2):
        web.post(key, f"paste{query}", chosen, **{"idempotency-key": "one"}).raise_for_status()
    assert web.get(key, editor).text.count(" selected>Pasted thug<") == 1
    assert web.post(key, f"paste{query}-gone", chosen).json()["error"] == "stale"
    for stranger in (web.seat("sam"), web.game.table.row.invite):
        assert web.post(stranger, f"paste{query}", chosen).status_code == 403


@pytest.mark.parametrize("to", ["table", "seat", "actor", "cast"])
def test_every_destination_is_offered_the_sheet_as_it_was_corrected(web, to):
    key = {"seat": web.game.table.row.invite, "actor": web.seat("sam")}.get(to, web.game.gm_key)
    draft = web.post(web.game.gm_key, "contracts", {"task": "new"}).json()["next"].partition("?")[2]
    url = f"{web.page}paste/read?" + f"{draft}&row=contract" * (to == "cast")
    text = "Lou\nFOR 3 AGI 4 VOL 5 LOG 2 CHA 6 CHC 1\nContacts : Corde"
    last = re.findall('data-said="([^"]+)"', web.client.post(url, content=text, headers=bearer(key)).text)[-1]
    for role, rows in (("gear", "gear"), ("no role", "contacts")):
        page = web.client.post(f"{url}&said.{last}={role}", content=text, headers=bearer(key)).text
        assert values(page, "sheets.0")[0]["sheet"][rows] == ["Corde"]


def test_nobody_gets_past_the_gm(web):
    game, before = web.game, web.game.table.state.actor("mage").sheet
    mage = {"sheets": [{"sheet": sheet("mage", armor=30), "actor": "mage", "player": True}], "force": True}
    assert web.post(web.seat("sam"), "paste", mage).status_code == 403
    for key in (game.table.row.invite, web.seat("mage")):
        web.post(key, "paste", mage).raise_for_status()
    assert (game.table.state.actor("mage").sheet, game.table.state.players()) == (before, ["sam", "mage"])


def test_the_file_to_take_home_holds_a_sheet_that_comes_back(web):
    sam = web.seat("sam")
    web.game.do("award", actor="sam", karma=20)
    page = web.get(sam, "take-home.html").text
    text = html.unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", page, re.S)[1])
    file = b64decode(re.search(r'yaml;base64,([^"]*)', page)[1])
    for content in (text, file):
        reply = web.client.post(web.page + "paste/read?lang=en", content=content, headers=bearer(sam))
        assert "Nothing changes" in words(reply)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_example_in_the_box_is_read_whole(lang):
    (found,) = read_file(translate(lang, "paste.example").encode()).found
    assert (found.sheet.metatype, found.sheet.skills["stealth"], found.warnings) == ("elf", 3, ())


@pytest.mark.parametrize("route", ["paste", "import"])
def test_the_editor_opens_with_the_suggestions_that_were_ticked(web, route):
    typed = sheet("sam", name="Brume", amps=[{"name": "Nerfs", "text": "Armure +7"}])
    taken = {"of": 0, "rows": "amps", "place": 0, "effects": [{"armor": 7}]}
    reply = web.post(
        web.game.gm_key, route, {"sheets": [{"sheet": typed}], "taken": [taken], "to_builder": True}
    )
    draft = json.loads(unquote(reply.json()["next"]).partition("#draft=")[2])
    assert '"armor"' in json.dumps(draft["amps"]) and "Brume" not in web.get(web.game.gm_key, "").text


def test_a_pasted_npc_comes_in_numbers(web):
    before = len(web.game.table.state.on_stage())
    web.post(web.game.gm_key, "paste", {"sheets": [None, {"sheet": sheet("sam")}], "counts": [1, 4]})
    assert len(web.game.table.state.on_stage()) == before + 4


def test_the_gm_sees_the_armour_that_would_be_played(web):
    plates = [{"name": "Plates", "effects": [{"armor": 2}]}]
    web.game.do("edit", actor="sam", sheet=sheet("sam", armor=9, amps=plates))
    send(web, web.seat("sam"), json.dumps(sheet("sam", armor=10, amps=plates)))
    assert "amps included 11 → 12" in words(web.get(web.game.gm_key, "?lang=en"))


def test_nothing_is_worked_out_from_a_missing_attribute(web):
    def preview(text):
        guest = bearer(web.game.table.row.invite)
        return words(web.client.post(f"{web.page}paste/read?lang=en", content=text, headers=guest))

    bare = preview("Wren, elf\nSkills: Firearms 3")
    assert not re.search(r"goes from|Physical|Stun", bare)
    whole = preview("Wren, elf\nSTR 3 AGI 1 WIL 1 LOG 2 CHA 2 EDG 1\nSkills: Firearms 3")
    assert "Agility goes from 2 to 7" in whole
    assert "Physical 10 · Stun 9" in whole


@pytest.mark.parametrize(
    ("head", "public"),
    [
        ("Hugo Tapir, ork\nAlias : le Comptable", "Le Comptable"),
        ("**Hugo Tapir** alias le Comptable, ork", "Le Comptable"),
        ("Le Comptable (vrai nom : Hugo Tapir)", "Le Comptable"),
        ("Le Comptable aka Hugo Tapir", "Someone"),
    ],
)
def test_a_pasted_npc_comes_on_under_the_alias_in_its_stat_block(web, head, public):
    figures = "FOR 6 AGI 4 VOL 3 LOG 3 CHA 3 CHC 2"
    text, key = f"Pike\n{figures}\n\n{head}\n{figures}", web.game.gm_key
    page = web.client.post(f"{web.page}paste/read?lang=en", content=text, headers=bearer(key)).text
    typed = dict(re.findall(r'name="aliases\.(\d)" value="([^"]*)"', page))
    sheets = [values(page, f"sheets.{n}", r"[^>]*?checked")[0] for n in "01"]
    web.post(key, "paste", {"sheets": sheets, "aliases": [typed.get(n) for n in "01"]}).raise_for_status()
    seen = web.get(web.seat("sam"), "").text
    assert (public in seen, "Pike" in seen, "Tapir" in seen) == (True, True, False)


@pytest.mark.parametrize("player", [False, True])
def test_the_editor_would_lose_an_npcs_alias_only(web, player):
    chosen = {"sheets": [{"sheet": sheet("sam"), "player": player}], "aliases": ["Pike"], "to_builder": True}
    assert web.post(web.game.gm_key, "paste", chosen).is_success == player
