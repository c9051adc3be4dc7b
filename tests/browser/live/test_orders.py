def test_the_gm_pays_for_one_change_of_order_and_corrects_for_free(evening):
    gm = evening.gm
    evening.do("start_turns", order=["rouille", "sauge", "octet"])
    gm.choose("Ordre…", "#turn")
    gm.tap("Sauge", "dialog fieldset")
    gm.sees("Le MJ dépense 1 Anarchy", "#log")
    gm.sees("Sauge", "#turn .now")
    gm.sees("1 sort gratuit", "#turn")
    gm.tap("Octet", "#turn")
    gm.sees("Octet", "#turn .now")
    evening.do("start_session")
    gm.choose("Ordre…", "#turn")
    gm.click(gm.page.locator("dialog [data-move='1']").first)
    gm.tap("Changer", "dialog footer")
    gm.sees("L'ordre du tour change", "#log > :first-child")
    gm.sees("Le MJ dépense 1 Anarchy", "#log > :first-child")


def test_a_drones_panel_offers_the_order_that_it_needs(evening):
    phone = evening.seat("Sauge")
    evening.do("add", id="drone", template="combat_drone", owner="sauge")
    evening.do("start_turns", order=["sauge", "vigiles"])
    phone.fold_result()
    phone.click(phone.page.locator("[data-panel*='\"drone\"'][data-panel*='\"attack\"']:visible").first)
    phone.sees("n'attaque qu'après avoir reçu un ordre", "dialog")
    with phone.page.expect_response("**/panel"):
        phone.tap("Donner l'ordre aux drones")
    phone.tap("Lancer", "dialog footer")
    phone.sees("0 action", "#turn")
    evening.gm.sees("Drone de combat", "#log")
