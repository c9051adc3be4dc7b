from tests.game import sheet


def test_the_team_haggles_is_paid_and_spends(evening):
    evening.do("set_options", options={"nuyen": True})
    evening.do("add", id="payee", player=True, sheet=sheet("mage", name="Lichen"))
    evening.do("load_contract", contract={"contract": "Le tram", "reward": {"karma": 3, "nuyen": 8000}})
    evening.do("brief")
    gm, phone = evening.gm, evening.seat("Lichen")

    gm.choose("Changer la récompense")
    gm.fill("¥ chacun", 9500)
    gm.tap("Enregistrer")
    phone.sees("9 500 ¥ chacun")
    gm.tap("Payer l'équipe (3 Karma et 9 500 ¥ chacun)")

    phone.tap("Bourse : 9 500 ¥")
    phone.fill("Somme", 10000)
    phone.tap("Dépenser")
    phone.sees("Lichen n'a que 9 500 ¥")
    phone.fill("Somme", 1200)
    phone.fill("Motif", "Faux SIN")
    phone.tap("Dépenser")
    phone.tap("Bourse : 8 300 ¥")
    phone.sees("Faux SIN", "dialog")
    phone.fits()
    phone.fill("Somme", 200)
    phone.tap("Recevoir")
    gm.sees("Lichen reçoit 200 ¥, et a 8 500 ¥")
