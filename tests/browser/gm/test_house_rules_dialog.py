from playwright.sync_api import expect


def open_rules(screen):
    screen.tap("Menu")
    screen.tap("Règles maison")


def saves(screen, form, button="Enregistrer"):
    with screen.page.expect_response("**/commands*"):
        screen.tap(button, form)


def test_typing_outlasts_another_screen_and_undoes_none_of_its_changes(evening):
    gm, page = evening.gm, evening.gm.page
    evening.do("set_rules", preset="screen", spends=[{"name": "Pot-de-vin"}, {"name": "Vieil ami"}])
    open_rules(gm)
    gm.click(page.get_by_text("Technodrain", exact=True))
    expect(page.get_by_role("switch", name="Technodrain")).to_be_checked()
    gm.fill("Dés du couvert", 3)
    gm.fill("Tout le reste", "Pas de troll")
    gm.fill("Nom de la dépense", "Flashback", "#new-spend")
    friend = "[id='own-spend-Vieil%20ami']"
    gm.fill("Ce qu'elle permet", "Il passait par là.", friend)
    evening.do("set_spend", effect="Pot-de-vin", remove=True)
    evening.do("set_spend", name="Panne")
    evening.do("set_rules", numbers={"edge_dice": 2})
    expect(page.locator("#number-edge_dice")).to_have_value("2")
    for form in ("#numbers-dice", "#house-note", friend):
        saves(gm, form)
    saves(gm, "#new-spend", "Ajouter")
    expect(page.locator("#new-spend input")).to_have_value("")
    view = evening.view()
    assert (view["numbers"]["cover_dice"], view["numbers"]["edge_dice"], view["note"]) == (
        3,
        2,
        "Pas de troll",
    )
    spends = [(one["name"], one["text"]) for one in view["spends"]]
    assert spends == [("Vieil ami", "Il passait par là."), ("Panne", ""), ("Flashback", "")]
    saves(gm, "#own-spend-Panne", "Retirer")
    expect(page.locator("#own-spend-Panne")).to_have_count(0)
    evening.do("undo")
    expect(page.locator("#own-spend-Panne")).to_be_visible()


def test_a_preset_says_what_it_replaces_and_players_read_and_spend_it(evening):
    gm, phone = evening.gm, evening.seat("Sauge")
    evening.do("set_rules", preset="screen", options={"real_dice": False})
    phone.tap("Menu")
    expect(phone.page.locator("dialog")).not_to_contain_text("Règles maison")
    phone.tap("Fermer")
    evening.do("set_rules", numbers={"cover_dice": 4}, note="Pas de troll")
    open_rules(gm)
    gm.tap("Le livre anglais")
    gm.sees("Dés du couvert : 4 → 2", "#preset-english_book .replaces")
    gm.sees("Votre note serait effacée", "#preset-english_book .replaces")
    expect(gm.page.locator("#preset-english_book .replaces li")).to_have_count(2)
    gm.tap("Jouer avec ces règles")
    gm.sees("En vigueur", "#preset-english_book")

    open_rules(phone)
    phone.sees("Anarchy au plus : 5 Sur l'écran : 6", "dialog")
    evening.do("set_rules", note="Les dés cassés se relancent")
    phone.sees("Les dés cassés", "dialog")
    phone.fits()
    phone.tap("Fermer")
    phone.tap("Chercher")
    phone.page.keyboard.type("defaillance")
    expect(phone.page.get_by_role("button", name="Règles maison")).to_be_visible()
    phone.tap("Fermer")
    before = evening.view()["gm_anarchy"]
    phone.click(phone.page.locator(".purse.anarchy").first)
    phone.sees("Prise de risque se coche au moment", "dialog")
    expect(phone.page.locator("dialog")).not_to_contain_text("Bien disposé")
    phone.tap("◆ Défaillance")
    gm.sees("Sauge dépense 1 Anarchy : Défaillance")
    assert evening.view()["gm_anarchy"] == before + 1


def test_a_new_table_starts_from_a_preset_or_from_another_table(evening):
    gm = evening.gm
    evening.do("set_rules", numbers={"gm_anarchy_start": 4})
    name = gm.page.title().split(" · ")[0]
    for rules, expected in ((name, (4, 6)), ("Le livre anglais", (1, 5))):
        gm.page.goto(evening.base)
        gm.fill("Règles", rules)
        gm.tap("Créer")
        gm.page.wait_for_selector("body[data-connected]")
        assert (evening.view()["gm_anarchy"], evening.view()["numbers"]["anarchy_max"]) == expected
