"""The browser edition in dist/site, from a plain file server, in Chromium."""

import json
import re
import shutil
import statistics
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.checks.site_stage import Stage
from tests.browser.screens import PHONE
from tests.hosting import Server
from tests.pictures import plain

SITE = Path("dist/site").resolve()
STAT_BLOCK = "Mistral\nFOR 3 AGI 6 VOL 4 LOG 3 CHA 3 CHC 2\nCompétences : Armes à feu 4, Furtivité 3"


@pytest.fixture(scope="module")
def playwright():
    assert SITE.is_dir(), "Build it first: python3 scripts/package.py site"
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def stage(playwright, tmp_path):
    with Stage(playwright, SITE, tmp_path) as stage:
        yield stage


def demo(stage):
    gm = stage.open()
    gm.ready()
    gm.open_demo()
    return gm


def test_the_first_page_the_rules_and_the_odds_show_before_python(stage):
    stage.host.python_may_come.clear()
    visitor = stage.open()
    visitor.sees("Je suis MJ")
    visitor.says("Téléchargement")
    visitor.page.click("nav a[href$=rules]")
    visitor.sees("Mourant")
    visitor.tab.go_back()
    visitor.page.click("nav a[href$=odds]")
    visitor.sees("%", "main")
    visitor.tab.go_back()
    # A tap that needs Python waits for it.
    visitor.tap("Ouvrir la démo")
    stage.host.python_may_come.set()
    visitor.connected()


def test_a_gm_plays_reloads_goes_offline_and_takes_the_table_to_the_program(stage, tmp_path):
    gm = demo(stage)
    gm.select("Rouille")
    gm.roll("Pistolet lourd", within="#selected")
    gm.sees("Pistolet lourd", "#feed")
    gm.tap("Menu")
    gm.tap("Prévision de combat")
    gm.tap("Prévoir")
    gm.sees("Risque de tomber", "#forecast")
    gm.tab.reload()
    gm.sees("Pistolet lourd", "#feed")

    address = gm.tab.url
    stage.context.close()
    stage.host.stop()
    stage.launch()
    gm = stage.open(address)
    gm.connected()
    gm.do("say", text="Plus de réseau")
    gm.sees("Plus de réseau", "#feed")
    gm.tap("Décor")
    (tmp_path / "street.png").write_bytes(plain())
    gm.page.locator("dialog .frame input").set_input_files(tmp_path / "street.png")
    backdrop = gm.page.locator("main img[src*=picture]").first
    expect(backdrop).not_to_have_js_property("naturalWidth", 0)
    picture = backdrop.get_attribute("src").partition("/t/")[2].partition("/")[2]
    gm.tap("Copie")
    exported = gm.download("Enregistrer une copie").path().read_bytes()

    with Server(tmp_path / "data") as program:
        table = program.client.post("/import", content=exported).json()["next"]
        assert "Plus de réseau" in program.client.get(table).text
        assert program.client.get(f"{table}{picture}").status_code == 200
        program.client.post(f"/api/tables/{table[3:]}commands", json={"do": "say", "text": "Retour"})
        (tmp_path / "back.jsonl").write_bytes(program.client.get(f"{table}export").content)
    home = stage.open()
    home.page.set_input_files("[data-upload$=import]", tmp_path / "back.jsonl")
    home.sees("Retour", "#feed")
    stage.host.start()


def test_a_contract_is_written_and_saved_as_a_file(stage):
    gm = demo(stage)
    gm.page.goto(gm.page.url + "contracts")
    gm.tap("Nouveau contrat")
    gm.fill("Titre", "La nuit des grues")
    gm.sees("Enregistré")
    gm.tab.reload()
    expect(gm.page.get_by_label("Titre").first).to_have_value("La nuit des grues")
    assert "La nuit des grues" in gm.download("Exporter", "#outputs").path().read_text()


def test_a_player_keeps_a_character_spends_karma_and_sends_them(playwright, tmp_path):
    with Stage(playwright, SITE, tmp_path, **PHONE) as stage:
        player = stage.open()
        player.ready()
        player.tap("Coller une fiche")
        player.page.fill("textarea", STAT_BLOCK)
        player.tap("Lire le texte")
        player.sees("Furtivité", "#preview")
        player.page.locator("#preview button.primary").click()
        player.connected()
        player.fill("Karma reçu", 12)
        player.tap("Noter")
        player.sees("12", "#errands h2")
        player.tap("Dépenser du Karma")
        player.tap("Compétences")
        player.tap("Furtivité")
        player.sees("8", "#errands h2")  # a skill's next level costs that level
        player.tab.reload()
        player.tap("Envoyer au MJ")
        assert "Furtivité 4" in player.page.input_value("#sheet-text")
        assert "Mistral" in player.download("Télécharger la fiche").path().read_text()
        player.fits()


def test_what_was_answered_outlives_a_crash(stage):
    gm = demo(stage)
    address = gm.tab.url
    for number in range(20):
        gm.do("say", text=f"Ligne {number}")
    stage.kill()
    stage.launch()
    gm = stage.open(address)
    gm.sees("Ligne 19", "#feed")


def test_two_tabs_share_one_table_and_the_second_takes_over(stage):
    first = demo(stage)
    second = stage.open(first.tab.url)
    second.connected()
    for number in range(5):
        first.do("say", text=f"Premier {number}")
        second.do("say", text=f"Second {number}")
    first.sees("Second 4", "#feed")
    first.tab.close()
    second.sees("Premier 4", "#feed")
    second.ready()
    second.do("say", text="Seul")
    second.sees("Seul", "#feed")
    third = stage.open(second.tab.url)
    expect(third.page.locator("#log").get_by_text(re.compile(r"(Premier|Second) \d"))).to_have_count(10)


def test_a_new_version_replaces_the_old_and_keeps_the_tables(stage, tmp_path):
    gm = demo(stage)
    gm.do("say", text="Avant la mise à jour")
    newer = shutil.copytree(SITE, tmp_path / "newer")
    (old,) = newer.glob("app-*")
    old.rename(newer / "app-0123456789ab")
    for name in ("index.html", "service-worker.js"):
        (newer / name).write_text((newer / name).read_text().replace(old.name, "app-0123456789ab"))
    stage.host.folder = newer
    gm.tab.reload()
    gm.tab.locator("#update-now").click()
    gm.tab.wait_for_selector("script[src*=app-0123456789ab]", state="attached")
    gm.sees("Avant la mise à jour", "#feed")
    assert [name[-16:] for name in gm.tab.evaluate("caches.keys()")] == ["app-0123456789ab"]


def test_start_times(playwright, tmp_path):
    """A measure, with no limit to pass. Each start is in a browser that has just been launched."""
    times = {}
    for number in range(3):
        with Stage(playwright, SITE, tmp_path / str(number)) as stage:
            for visit in ("cold", "warm"):
                begun = time.monotonic()
                tab = stage.open()
                tab.sees("Je suis MJ")
                times.setdefault(f"{visit}, first page", []).append(time.monotonic() - begun)
                tab.ready()
                times.setdefault(f"{visit}, Python ready", []).append(time.monotonic() - begun)
                stage.context.close()
                stage.launch()
    print(json.dumps({name: round(statistics.median(found), 2) for name, found in times.items()}, indent=1))
