"""The browser edition in dist/site, from a plain file server, in Chromium."""

import json
import re
import shutil
import statistics
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.checks.site_stage import Stage, Tab
from tests.browser.screens import PHONE, Evening, Screen
from tests.hosting import Server, links_in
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


def at_the_pier(stage):
    """The demo in its second scene, with Rouille within range of the guards."""
    gm = demo(stage)
    gm.do("next_scene", name="Le quai 9")
    gm.do("move", actor="rouille", to="La grille")
    gm.sees("La grille", "#log")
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
    gm = at_the_pier(stage)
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
    gm.choose("Décor", "#turn")
    (tmp_path / "street.png").write_bytes(plain())
    gm.page.locator("dialog .frame input").set_input_files(tmp_path / "street.png")
    backdrop = gm.page.locator("main img.backdrop[src*=picture]").first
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


def test_a_scenario_is_brought_as_a_file_and_played(stage, tmp_path):
    notes = tmp_path / "grues.md"
    notes.write_text("# La nuit des grues\n\n## Scène 1 : Le port\n> Il pleut.\n\n3 gangers\n", "utf-8")
    gm = demo(stage)
    gm.page.goto(gm.page.url + "contracts")
    gm.page.locator("[data-upload]").set_input_files(notes)
    gm.sees("1 scène · 0 objectif · 3 PNJ", "#reading")
    gm.tab.reload()
    gm.page.locator("#brought").set_input_files(notes)
    gm.tap("Jouer ce contrat")
    gm.sees("La nuit des grues", "#story")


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


def test_karma_goes_home_and_back_in_six_taps(playwright, tmp_path):
    """From Take home to the GM's yes, on a phone that has never seen the site."""
    file = tmp_path / "carnet.html"
    with (
        Stage(playwright, SITE, tmp_path, **PHONE) as stage,
        Server(tmp_path / "data", "--demo", env={"ANARCHY_SITE_URL": stage.host.url}) as program,
        Evening(stage.context.browser, program) as evening,
    ):
        stage.elsewhere = (evening.base,)
        gm, phone = evening.gm, Screen(stage.context.new_page())
        phone.page.goto(evening.invite())
        evening.seat("Rouille", phone)
        evening.do("award", actor="rouille", karma=26)  # on top of 4
        phone.page.goto(phone.page.url + "notebook")
        phone.taps = gm.taps = 0
        with phone.page.expect_download() as started:
            phone.tap("Emporter ma fiche")
        started.value.save_as(file)
        phone.page.goto(file.as_uri())
        phone.taps += 1  # on the file, among the phone's downloads
        phone.tap("dépenser son Karma")
        home = Tab(phone.page)
        home.sees("30", "#modal-title")
        assert [path for path in stage.host.asked if "sheet=" in path] == []

        home.page.click("#buy-others summary")
        home.page.fill("#buy-contact input", "Mama Zita")
        home.page.click("#buy-contact button")  # a contact costs 2
        home.sees("28", "#modal-title")
        evening.do("award", actor="rouille", karma=5)
        with stage.context.expect_page() as opened:
            home.tap("Rapporter à la table", "dialog")
        back = Screen(opened.value)
        back.sees("Karma 35 → 33", "#preview")
        back.tap("Envoyer au MJ", "#preview")
        gm.sees("Mama Zita", "#inbox")
        gm.tap("Accepter", "#inbox")
        back.sees("Karma 35 → 33", "#log")
        assert sum(screen.taps for screen in (phone, home, back, gm)) == 6

        # The same link again, cut short, then whole; and a newer one.
        (link,) = links_in(file.read_text("utf-8"))
        (newer,) = links_in(back.page.evaluate("async () => (await fetch('take-home.html')).text()"))
        home.tab.bring_to_front()
        home.tab.goto(link[:300])
        home.sees("Ce lien est incomplet", "#not-opened")
        home.tab.goto(link)
        home.sees("28", "#modal-title")
        for address in (newer, link):
            stage.open(address).sees("33", "#modal-title")
        expect(stage.open().page.get_by_role("link", name="Rouille")).to_have_count(1)


def test_a_job_is_made_up_and_played(stage):
    gm = demo(stage)
    gm.tap("Menu")
    gm.tap("Un contrat, vite")
    gm.sees("Chances de victoire", "#job-fight")
    title = gm.page.locator("#job h3").text_content()
    with gm.page.expect_navigation():
        gm.tap("Jouer", "#job")
    gm.connected()
    assert title in gm.page.content()


def test_the_gm_sees_what_players_see(stage):
    gm = demo(stage)
    gm.do("add", name="Le traître", hidden=True)
    gm.do("show", title="La combine", text="Au nord", to=["octet"])
    other = stage.open(gm.tab.url)
    other.connected()
    gm.tab.bring_to_front()
    gm.tap("Menu")
    gm.tap("Voir ce que voient les joueurs")
    gm.page.wait_for_selector("body.player[data-connected]")
    other.do("say", text="Il pleut")
    gm.sees("Il pleut", "#log")
    assert [word for word in ("traître", "La combine") if word in gm.page.content()] == []
    gm.tap("Qui ?")
    gm.tap("Ce que voit Octet", ":popover-open")
    gm.sees("Ce que voit Octet", "#preview-bar b")
    gm.connected()
    gm.tab.reload()
    gm.connected()
    gm.tap("Lire", "#inbox")
    gm.sees("Au nord", "dialog")
    gm.page.keyboard.press("Escape")
    gm.click(gm.page.locator("#sheets [data-panel]").locator("visible=true").first)
    gm.tap("Lancer", "dialog footer")
    gm.sees("rien ne se modifie", "#toast")
    gm.page.keyboard.press("Escape")
    gm.tap("Menu", "#top")
    gm.tap("Carnet")
    gm.sees("Au nord", "main.book")
    gm.tap("Revenir à la page du MJ")
    gm.sees("Le traître", "#cast")


def test_an_update_of_a_contract_asks_first(stage):
    gm = at_the_pier(stage)
    gm.choose("Modifier", "#story")
    gm.page.locator("#outline li a", has_text="Le quai 9").click()
    gm.page.locator("[value='Le quai 9']").fill("Le quai 10")
    gm.tap("Mettre à jour la partie")
    gm.sees("« Le quai 9 » devient « Le quai 10 »", "dialog")
    gm.tap("Mettre à jour la partie", "dialog")
    gm.connected()
    gm.sees("Le quai 10")


def test_a_browser_that_may_evict_says_so_and_asks_for_a_copy_of_any_change(stage):
    gm = demo(stage)
    ask = gm.tab.locator("#save-copy")
    gm.says("peut effacer vos données")
    expect(ask).to_be_hidden()
    gm.do("say", text="Une seule ligne")
    gm.says("À copier : Nuit blanche")

    # The file is made, and then lost on its way.
    gm.tab.evaluate("() => { Response.prototype.blob = () => Promise.reject(new TypeError()); }")
    ask.click()
    gm.says("La copie n'a pas été enregistrée")
    gm.tab.reload()
    with gm.tab.expect_download() as started:
        ask.click()
    assert started.value.suggested_filename == "nuit-blanche-aux-docks.jsonl"
    assert "Une seule ligne" in started.value.path().read_text()
    expect(ask).to_be_hidden()

    gm.page.goto(gm.page.url + "contracts")
    gm.tap("Nouveau contrat")
    gm.says("À copier")


def test_a_browser_that_keeps_the_data_only_reminds(stage):
    session = stage.context.new_cdp_session(stage.context.new_page())
    origin = f"http://127.0.0.1:{stage.host.port}"
    session.send("Browser.grantPermissions", {"origin": origin, "permissions": ["durableStorage"]})
    player = stage.open()
    player.ready()
    player.tap("Coller une fiche")
    player.page.fill("textarea", STAT_BLOCK)
    player.tap("Lire le texte")
    player.page.locator("#preview button.primary").click()
    expect(player.page.locator("#copy-due")).to_be_visible()
    expect(player.tab.locator("#at-risk")).to_be_hidden()
    home = stage.open()
    assert "Mistral" in home.download("Enregistrer une copie").path().read_text()
    for screen in (home, player):
        expect(screen.page.locator(".copy-due")).to_have_count(0)


def test_it_can_be_installed_and_offers_to(stage):
    visitor = stage.open()
    visitor.ready()
    session = stage.context.new_cdp_session(visitor.tab)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], stage.host.url)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    offer = "Object.assign(new Event('beforeinstallprompt'), {prompt() { window.prompted = true; }})"
    visitor.tab.evaluate(f"dispatchEvent({offer})")
    visitor.tab.click("#protect-open")
    visitor.tab.click("#install")
    assert visitor.tab.evaluate("window.prompted")


def test_in_safari_the_offer_says_how_the_data_reaches_the_app(playwright, tmp_path):
    """Chromium under Safari's name: a tab, then an installed app with a storage of its own."""
    safari = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});"
    app = "{ const real = matchMedia; window.matchMedia = (q) => real(/standalone/.test(q) ? 'all' : q); }"
    with Stage(playwright, SITE, tmp_path / "tab", **PHONE) as stage:
        stage.context.add_init_script(safari)
        gm = demo(stage)
        gm.do("say", text="Dans Safari")
        gm.tab.click("#protect-open")
        expect(gm.tab.locator("#protect")).to_contain_text("démarre vide", use_inner_text=True)
        gm.tab.click("#protect-close")
        gm.tap("Copie")
        gm.download("Enregistrer une copie").save_as(tmp_path / "copy.jsonl")
    with Stage(playwright, SITE, tmp_path / "app", **PHONE) as stage:
        stage.context.add_init_script(safari + app)
        gm = stage.open()
        gm.ready()
        gm.says("Importer une table")
        gm.tab.click("#arrived-close")
        gm.page.set_input_files("[data-upload$=import]", tmp_path / "copy.jsonl")
        gm.sees("Dans Safari", "#feed")
        gm.connected()  # until its scripts run, the tab has the first page's address
        gm.tab.reload()
        gm.connected()
        expect(gm.tab.locator("#arrived")).to_be_hidden()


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
