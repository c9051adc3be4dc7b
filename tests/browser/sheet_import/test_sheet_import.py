"""From a text on a phone to a seat at the table, and back again."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE

RUNNER = """**Parpaing** — troll, videur
FOR 9 | AGI 4 | VOL 3 | LOG 2 | CHA 2 | Chance 1
Corps à corps 5, Arme a feu 2, Intimidation 3 (spé. menaces)
Atouts : Ossature renforcée (réduit les dommages de 2, Essence -1)
Batte (FOR/2+2)P, Fusil à pompe 9P [0/-2/x]
Armure 15"""
TAPS_TO_PASTE = 2  # a long press in the box, then "Coller" in the phone's own menu


def paste(screen, text):
    """Through the browser's clipboard, as a person does."""
    page, box = screen.page, screen.page.locator("#pasted")
    box.fill(text)
    for keys in ("Control+a", "Control+x", "Control+v"):
        page.keyboard.press(keys)
    screen.taps += TAPS_TO_PASTE
    expect(box).to_have_value(text)


def test_a_pasted_runner_is_seated_in_a_few_taps_and_comes_back_from_home(evening, tmp_path):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    phone.tap("Coller une fiche")
    paste(phone, RUNNER)
    phone.sees("Ce qui a été compris", "#preview")
    phone.fits()
    phone.tap("Envoyer au MJ")
    gm.sees("réduit les dommages de 2", "#inbox")
    gm.tap("Accepter", "#inbox")
    phone.sees("Parpaing", "#sheets")
    assert phone.taps == 4

    actor = next(id for id, one in evening.view()["actors"].items() if one["name"] == "Parpaing")
    evening.do("award", actor=actor, karma=20)
    phone.page.click(f"#more-{actor} summary")
    with phone.page.expect_download() as download:
        phone.tap("Télécharger la fiche")
    at_home = download.value.path().read_text("utf-8").replace("\nkarma: 20", "\nkarma: 12")
    (file := tmp_path / "parpaing.yaml").write_text(at_home.replace("armor: 15", "armor: 30"), "utf-8")
    phone.tap("Coller une fiche")
    phone.page.wait_for_url("**/paste*")  # its script has run by then
    phone.page.set_input_files("#brought", file)
    phone.sees("Armure 15 → 30", "#preview")
    phone.tap("Envoyer au MJ")
    gm.sees("Karma 20 → 12", "#inbox")
    gm.fill("Un mot", "Pas 30.", "#inbox")
    evening.do("award", actor=actor, karma=3)
    gm.sees("Karma 23 → 15", "#inbox")
    gm.page.reload()
    gm.tap("Refuser", "#inbox")
    phone.sees("Pas 30.", "#inbox")
    phone.page.evaluate("localStorage.clear()")
    phone.tap("Reprendre ma fiche", "#inbox")
    phone.sees("Pas 30.")
    phone.page.wait_for_selector("#pasted")
    phone.page.wait_for_load_state()  # only its script keeps the text through a reload
    phone.page.fill("#pasted", phone.page.input_value("#pasted").replace("armor: 30", "armor: 12"))
    phone.page.reload()
    phone.tap("Lire le texte")
    phone.tap("Envoyer au MJ")
    gm.tap("Accepter", "#inbox")
    phone.sees("Karma 23 → 15", "#log")
    phone.sees("Armure 12", "#sheets .monitors summary")

    phone.page.click(f"#more-{actor} summary")
    phone.tap("Copier en texte")
    phone.tap("Copier", "dialog footer")
    phone.sees("Copié", "#toast")
    phone.page.keyboard.press("Escape")
    phone.tap("Coller une fiche")
    phone.page.locator("#pasted").press("Control+v")
    phone.sees("Rien ne change", "#preview")


def test_the_gm_corrects_a_text_and_casts_it_in_a_contract(evening):
    gm = evening.gm
    gm.tap("Ajouter")
    gm.tap("Coller une fiche")
    paste(gm, "Bonjour à tous")
    expect(gm.page.locator(".blanks.open")).to_be_visible()
    gm.page.reload()
    expect(gm.page.locator("#pasted")).to_have_value("Bonjour à tous")
    paste(gm, RUNNER)
    gm.tap("Importer", "#preview")
    gm.sees("Parpaing", "#cast")

    contracts = gm.page.url.removeprefix(evening.base) + "contracts"
    gm.page.goto(evening.base + evening.server.client.post(contracts, json={"task": "new"}).json()["next"])
    gm.tap("Coller une fiche", "#regulars")
    expect(gm.page.locator("#pasted")).to_have_value("")
    paste(gm, RUNNER)
    gm.tap("Ajouter au contrat")
    gm.sees("Parpaing", "#regulars .entry option:checked >> nth=0")


COLONEL = "Colonel Zèbre\nFOR 4 AGI 4 VOL 3 LOG 3 CHA 2 Chance 1\nArmes à feu 4\nArmure 9"


def test_touching_up_a_pasted_sheet_opens_the_editor_and_sends_nothing(evening):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    gm.tap("Ajouter")
    for screen in (gm, phone):
        screen.tap("Coller une fiche")
        paste(screen, COLONEL)
        screen.tap("Retoucher dans l'éditeur")
        screen.page.wait_for_url("**/builder*")
        expect(screen.page.locator("[name=name]").first).to_have_value("Colonel Zèbre")
    assert "Zèbre" not in str(evening.view()) + evening.server.client.get(evening.api + "seats").text


def test_hidden_and_an_alias_follow_the_gm_to_the_pasted_sheet(evening):
    gm = evening.gm
    gm.tap("Ajouter")
    gm.tap("Caché")
    gm.fill("Alias", "Un inconnu")
    expect(gm.page.locator('dialog [href="builder"]')).to_have_attribute("inert", "")
    gm.tap("Coller une fiche")
    paste(gm, COLONEL)
    gm.tap("Retoucher dans l'éditeur")
    gm.sees("à découvert", "#toast")
    gm.tap("Importer", "#preview")
    gm.sees("Un inconnu", "#cast")
    (colonel,) = (one for one in evening.view()["actors"].values() if one["alias"] == "Un inconnu")
    assert colonel["name"] == "Colonel Zèbre"
    gm.page.goto(gm.page.url + "as/everyone/")
    gm.sees("Rouille", "#cast")
    expect(gm.page.locator("body")).not_to_contain_text("Un inconnu")


def test_how_many_follows_the_gm_to_the_pasted_sheet(evening):
    gm = evening.gm
    gm.tap("Ajouter")
    gm.fill("Combien", 3)
    gm.fill("Combien", 1)
    expect(gm.page.locator('dialog [href="builder"]')).not_to_have_attribute("inert", "")
    gm.fill("Combien", 2)
    gm.tap("Coller une fiche")
    paste(gm, COLONEL)
    gm.tap("Importer", "#preview")
    gm.sees("Colonel Zèbre", "#cast")
    assert sum(one["name"].startswith("Colonel Zèbre") for one in evening.view()["actors"].values()) == 2


def test_a_place_a_stance_and_an_owner_follow_too_and_one_alias_is_numbered(evening):
    gm = evening.gm
    evening.do("place", name="Toit")
    gm.sees("Toit", "#cast")
    gm.tap("Ajouter")
    gm.fill("Alias", "Ombre")
    for name, chosen in (("place", "Toit"), ("stance", "Neutre"), ("owner", "Rouille")):
        gm.page.select_option(f"#adding [name={name}]", label=chosen)
    gm.tap("Coller une fiche")
    row = "FOR 3 AGI 3 VOL 3 LOG 3 CHA 3 CHC 1"
    paste(gm, f"Yuri\n{row}\nArmure 6\n\nZoé\n{row}\nArmure 9")
    for words in ("Toit", "Neutre", "Rouille"):
        expect(gm.page.locator("#preview label.pick", has_text=words).locator("input")).to_be_checked()
    gm.page.locator("#preview label.pick", has_text="Rouille").click()
    gm.tap("Importer", "#preview")
    gm.sees("Ombre 2", "#cast")
    view = evening.view()
    added = [one for one in view["actors"].values() if one["alias"] == "Ombre"]
    (roof,) = view["places"]
    # With their owner, they would be allies.
    assert [(one["place"], one["stance"]) for one in added] == [(roof["id"], "neutral")] * 2
