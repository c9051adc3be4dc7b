from playwright.sync_api import expect


def spend(phone, effect, **fields):
    phone.fold_result()
    phone.tap("Anarchy", "#sheets")
    for label, value in fields.items():
        phone.fill(label.replace("_", " "), value)
    phone.tap(f"◆ {effect}")


def test_all_nine_spends_and_back_from_dying(evening):
    gm, rouille, sauge = evening.gm, evening.seat("Rouille"), evening.seat("Sauge")
    evening.do("award", anarchy=3)
    evening.do("start_turns", order=["vigiles", "octet", "rouille", "sauge"])

    gm.select("Vigile 1")
    gm.roll("Pistolet lourd", "Sauge", within="#selected", hits=6, against_hits=0)
    rouille.roll("S'interposer", within="#open", hits=0)
    gm.sees("Rouille · S'interposer · 9 dés", "#open")
    gm.tap("Appliquer", "#open")
    rouille.sees("Rouille encaisse 6 + 6 = 12P", "#log")

    spend(rouille, "Riposte")
    rouille.roll("Lancer", "Bien disposé", "Prise de risque", within="#inbox", hits=9, risk_face=6)
    gm.sees("Oui, et", "#log > :first-child")
    spend(rouille, "Interruption")
    gm.sees("Rouille", "#turn .now")
    spend(rouille, "Fonce")
    rouille.sees("2 déplacements", "#turn")
    spend(sauge, "Équipement adéquat", Équipement="Craies et encens", Il_permet="Faire un écran de fumée")
    sauge.sees("Faire un écran de fumée", "#sheets")
    spend(sauge, "Nouvel élément", carnet="Un chariot élévateur")
    gm.sees("Un chariot élévateur", "#inbox")
    gm.tap("Accepter", "#inbox")

    for amount, status in (("12P", "Sonné"), ("1P", "Mourant")):
        gm.select("Rouille")
        gm.tap("Dommages", "#selected")
        gm.fill("Dommages", amount)
        gm.tap("Infliger")
        rouille.sees(status, "#sheets")
    for name in ("Vigile", "Octet", "Sauge"):
        gm.tap("Suivant", "#turn")
        gm.sees(name, "#turn .now")
    sauge.tap("J'ai fini", "#turn")
    rouille.sees("test de survie", "#inbox")
    rouille.roll("Lancer", within="#inbox", hits=5)
    gm.sees("Rouille tient bon", "#log")
    spend(sauge, "Premiers secours", Cible="Rouille")
    expect(rouille.page.locator("#sheets .standing")).not_to_contain_text("Mourant")
    view = evening.view()
    assert (
        view["actors"]["rouille"]["status"],
        view["actors"]["rouille"]["anarchy"],
        view["gm_anarchy"],
    ) == ("ok", 0, 1 + 9)
