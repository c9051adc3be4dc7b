import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from anarchy_table.formats.bundled import library
from tests.browser.screens import PHONE

FIXTURES = Path(__file__).parents[2] / "fixtures"
NAME = '<b>Cœur</b> d’"Acier" {{7*7}}'


def test_from_nothing_to_a_veteran_at_360_px(evening):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    page = phone.page
    phone.tap("Créer mon personnage")
    phone.fill("Nom", NAME)
    phone.fill("Métatype", "Ork")
    phone.tap("Suivant")
    expect(page.get_by_label("Force", exact=True)).to_have_value("3")
    for attribute, rating in (("Force", 6), ("Agilité", 6), ("Volonté", 4), ("Logique", 4), ("Charisme", 4)):
        phone.fill(attribute, rating)
    phone.sees("Points d'attributs : 17 pour 16 au plus", "#review")
    phone.tap("Charisme −1")
    phone.tap("Suivant")
    for place, (skill, rating) in enumerate((("Armes à feu", 5), ("Athlétisme", 4), ("Furtivité", 3))):
        phone.fill("Choisir une compétence", skill)
        page.fill(f'[name="skills.{place}.rating"]', str(rating))
    phone.tap("Matériel", "#parts")
    phone.fill("Choisir une arme", "Pistolet lourd")
    phone.tap("Précédent")
    phone.fill("Choisir un Atout", "Viseur intégré")
    phone.tap("Trait sur mesure")
    page.fill('[name="traits.0.name"]', "Sportive")
    phone.tap("+ Effet")
    phone.fill("Sur", "Athlétisme", ".effect:visible")
    phone.sees("Athlétisme 11 dés", "#review")
    page.reload()
    for line in ("Pistolet lourd 6P 13 dés", "Athlétisme 11 dés", "Atouts : encore"):
        phone.sees(line, "#review")
    phone.sees("16/16", ".budgets")
    phone.fits()
    phone.tap("Envoyer au MJ")
    gm.sees(NAME, "#inbox")
    gm.tap("Accepter", "#inbox")
    page.wait_for_selector("body[data-connected]")
    phone.roll("Athlétisme", hits=3)
    gm.sees(NAME, "#log")

    gm.tap("Séance 1")
    gm.fill("Karma", 14)
    gm.tap("Donner")
    phone.fold_result()
    phone.tap("Karma (14)")
    phone.tap("Force → 7")
    phone.sees("0 Karma", "#modal-title")
    phone.tap("Fermer")
    for line in ("Athlétisme niveau", "Mains nues 4E"):
        phone.sees(line, "#sheets")
    expect(page.locator(".offer", has_text="Athlétisme").locator("b")).to_have_text("12")
    expect(page.locator("#sheets summary .boxes.physical i")).to_have_count(12)

    phone.tap("Modifier, imprimer, régler")
    phone.tap("Modifier la fiche")
    phone.fill("Répliques", "On y va.")
    phone.tap("Envoyer au MJ")
    gm.tap("Accepter", "#inbox")
    phone.sees("On y va.", "#sheets")
    phone.sees("Athlétisme niveau 4 12", "#sheets")


def test_importing_with_a_preview(evening, tmp_path):
    gm = evening.gm
    (broken := tmp_path / "broken.yaml").write_text("nom: A\nattribut: {}")
    gm.tap("Ajouter")
    gm.page.set_input_files("[data-upload]", broken)
    gm.sees("ligne 2", "#toast")
    gm.page.set_input_files("[data-upload]", FIXTURES / "actors.db")
    for line in ("Sans caractéristiques", "Poissarde : gardé en texte"):
        gm.sees(line, "dialog")
    gm.page.locator("dialog .box", has_text="Braise").get_by_text("PJ", exact=True).click()
    gm.tap("Importer", "dialog footer")
    gm.sees("Sœur Braise", "#cast")
    assert [(actor["name"], actor["player"]) for actor in evening.view()["actors"].values()][-2:] == [
        ("Écho “Zéro”", False),
        ("Sœur Braise", True),
    ]


def pages(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


@pytest.mark.parametrize("amps", [6, 12])
def test_a_sheet_prints_on_one_page_and_fits_a_phone(evening, amps):
    sheet = library.bundled("demo", "fr")["commands"][0]["sheet"]
    evening.do(
        "edit", actor="rouille", sheet=sheet | {"amps": library.bundled("catalogue", "fr")["amps"][:amps]}
    )
    phone = evening.seat("Rouille")
    phone.tap("Attributs, Atouts")
    phone.fits()
    evening.gm.page.goto(evening.gm.page.url + "print?actor=rouille")
    expect(evening.gm.page.locator(".features li")).to_have_count(amps + 1)
    assert pages(evening.gm.page.pdf(prefer_css_page_size=True)) == 1


def test_the_reference_and_the_odds_page(evening):
    gm = evening.gm
    gm.page.goto(gm.page.url + "rules")
    gm.sees("Drain : activé ici")
    assert pages(gm.page.pdf(prefer_css_page_size=True)) <= 5
    gm.fill("Chercher", "ejection choc")
    expect(gm.page.locator("article:visible")).to_have_count(1)
    stranger = evening.screen(PHONE, evening.base + "/odds")
    stranger.tap("Seuils")
    stranger.tap("Chance avant")
    expect(stranger.page.locator("tbody tr:nth-child(2) td").first).to_have_text(re.compile(r"75\s%"))
    stranger.fits()
