from pathlib import Path

from playwright.sync_api import expect

LATEST = "#log > :first-child"


def play(gm, actor, pool, *switches, **typed):
    gm.select(actor)
    gm.roll(pool, *switches, within="#selected", **typed)


def test_a_whole_shadowrun_with_no_phones(evening):
    gm = evening.gm
    # The negotiation.
    gm.tap("Ajouter")
    gm.fill("Nom", "Johnson")
    gm.tap("Exercé")
    play(gm, "Sauge", "Négociation", hits=9)
    gm.tap("Opposer", LATEST)
    gm.fill("Cible", "Johnson")
    gm.fill("Son test", "Négociation")
    gm.tap("Lancer")
    gm.sees("Johnson · 10 dés", LATEST)
    # The hack.
    gm.select("Octet")
    gm.tap("RV", "#selected .modes")
    gm.sees("Hacker 13", "#selected")
    play(gm, "Octet", "Hacker", hits=9)
    gm.sees("dé de Surveillance", LATEST)
    # The infiltration, with a called test and teamwork.
    gm.tap("Test", "#top")
    gm.fill("Test", "Furtivité")
    gm.fill("Difficulté", "Triviale")
    gm.tap("Demander")
    for name in ("Rouille", "Sauge", "Octet", "Durite", "Sillage"):
        gm.roll(name, within="#inbox", hits=4)
    gm.sees("Bilan : Furtivité", LATEST)
    gm.select("Rouille")
    gm.tap("Test d'équipe", "#selected")
    gm.fill("Test", "Athlétisme")
    gm.tap("Demander de l'aide")
    gm.roll("Lancer", within="#prompt-assist-rouille-durite", hits=3)
    gm.sees("aide : 1", "#inbox")
    gm.roll("Lancer", within="#prompt-lead-rouille", hits=2)
    gm.sees("Rouille · 9 dés", LATEST)
    gm.tap("Alarme +1")
    gm.sees("1/4", "#chips")
    # The fight.
    gm.tap("Séance 1")
    gm.fill("Nom de la scène", "l'embuscade")
    gm.tap("Scène suivante")
    gm.sees("Chef de gang", "#cast")
    gm.choose("Ordre", "#turn")
    gm.tap("Avancer Sauge")
    gm.tap("Jouer tour par tour")
    gm.sees("Sauge", "#turn .now")
    play(gm, "Sauge", "Dard de mana", "Plusieurs", "Ganger 2", hits=9, against_hits=0)
    gm.sees("Ganger 1, Ganger 2", LATEST)
    gm.tap("Durite", "#turn")
    gm.sees("Durite", "#selected h2")
    play(gm, "Frelon", "Mitraillette", "Chef de gang", hits=9, against_hits=0)
    gm.tap("Mettre Chef de gang hors de combat")
    gm.sees("Assommé", f"#unit-{evening.id('chef')}")
    gm.select("Rouille")
    gm.tap("Dommages", "#selected")
    gm.tap("Chute")
    gm.sees("Rouille tombe", "#modal-title")
    gm.tap("Vrais dés")
    gm.page.fill("#hits", "1")
    gm.tap("Lancer", "dialog footer")
    expect(gm.page.locator("#unit-rouille .physical .on")).to_have_count(3)
    gm.page.locator("#unit-rouille .physical i").nth(4).click()
    expect(gm.page.locator("#unit-rouille .physical .on")).to_have_count(5)
    gm.tap("Menu")
    gm.tap("Prévision de combat")
    gm.tap("Prévoir")
    # Ten thousand fights, in a process that gives way to the other tests.
    expect(gm.page.locator("#forecast")).to_contain_text("Risque de tomber", timeout=120_000)
    gm.tap("Fermer")
    # The chase.
    gm.tap("Menu")
    gm.tap("Nouveau compteur")
    gm.fill("Nom", "Écart")
    gm.tap("Enregistrer")
    gm.select("Fourgon")
    gm.tap("Plongée", "#selected")
    gm.sees("Véhicules terrestres 12", "#selected")
    play(gm, "Fourgon", "Véhicules terrestres", "Difficile (10)", hits=11)
    gm.tap("Écart +1")
    gm.sees("Écart : 1", LATEST)
    # Healing, Karma, and the recap.
    gm.select("Sillage")
    gm.tap("Soins et réparations", "#selected")
    play(gm, "Sillage", "Premiers soins", hits=4)
    expect(gm.page.locator("#unit-rouille .physical .on")).to_have_count(1)
    for act in ("Donner", "Une nuit de repos"):
        gm.tap("Séance 1")
        gm.tap(act)
    gm.select("Rouille")
    gm.tap("Karma (9)", "#selected")
    gm.tap("Logique → 4")
    gm.sees("1 Karma", "#modal-title")
    gm.tap("Rembourser")
    gm.sees("9 Karma", "#modal-title")
    gm.tap("Fermer")
    gm.tap("Journal complet")
    gm.page.wait_for_selector("form[data-follow]")
    with gm.page.expect_download() as download:
        gm.choose("Résumé pour les joueurs")
    recap = Path(download.value.path()).read_text("utf-8")
    assert ("## Scène 2" in recap, "Surveillance" in recap) == (True, False)


def test_options_notes_and_templates(evening):
    gm = evening.gm
    gm.tap("Menu")
    gm.tap("Règles maison")
    gm.page.click("#option-thresholds")
    expect(gm.page.locator("#option-thresholds")).to_have_attribute("aria-checked", "true")
    gm.tap("Fermer")
    gm.fill("Difficulté par défaut", "Plutôt difficile")
    gm.sees("Dés adverses cachés", "#top")
    assert evening.view()["difficulty"]["threshold"] == 3
    gm.tap("Menu")
    gm.tap("Notes du MJ")
    with gm.page.expect_response("**/admin"):
        gm.page.keyboard.type("Le code est 0451")
        gm.page.keyboard.press("Escape")
    gm.tap("Menu")
    gm.tap("Notes du MJ")
    expect(gm.page.locator("textarea")).to_have_value("Le code est 0451")
    gm.tap("Fermer")
    gm.select("Sauge")
    gm.tap("Corrections du MJ")
    gm.tap("Garder comme modèle")
    gm.tap("Fermer", "#toast")
    gm.tap("Ajouter")
    gm.tap("Sauge")
    gm.sees("Sauge 2", "#cast")
