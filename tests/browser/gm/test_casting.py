from playwright.sync_api import expect


def named(evening, name):
    (actor,) = (one for one in evening.view()["actors"].values() if one["name"] == name)
    return actor


def test_a_stranger_a_spirit_and_someone_with_no_numbers(evening):
    gm, page = evening.gm, evening.gm.page
    gm.tap("Ajouter", "#top")
    gm.tap("Quelqu'un, vite")
    name, trade, want = (
        page.locator("#stranger [name=name]"),
        *map(page.locator, ("#stranger-trade", "#stranger-want")),
    )
    for button in ("Relancer : Nom", "Quelqu'un d'autre"):
        name.fill("Personne")
        gm.tap(button)
        expect(name).not_to_have_value("Personne")
    name.fill("Mado")
    old_trade, old_want = trade.text_content(), want.text_content()
    gm.tap("Relancer : Métier")
    expect(trade).not_to_have_text(old_trade)
    # Nor does a change at the table disturb them.
    with page.expect_response("**/dialog/someone?*"):
        evening.do("roll", dice=2)
    expect(want).to_have_text(old_want)
    new_trade = trade.text_content().removeprefix("Métier")
    with page.expect_request("**/commands") as sent:
        gm.tap("Faire entrer")
    assert named(evening, "Mado")["stance"] == "neutral"
    notes = sent.value.post_data_json["secret"]
    assert new_trade in notes
    assert old_want.removeprefix("Veut") in notes

    gm.tap("Ajouter", "#top")
    gm.tap("Esprit du feu")
    gm.tap("Esprit du feu majeur")
    assert named(evening, "Esprit du feu (majeur)")["stance"] == "foe"

    gm.tap("Ajouter", "#top")
    gm.tap("Sans chiffres")
    gm.sees("Nom", "#toast")
    gm.fill("Nom", "Paul Roche")
    gm.fill("Alias", "Le voisin")
    gm.fill("Attitude", "Allié")
    page.locator("dialog").get_by_label("Alias").press("Enter")
    gm.tap("Sans chiffres")
    expect(page.locator("dialog")).to_be_hidden()
    gm.sees("Le voisin", "#cast")
    assert named(evening, "Paul Roche")["stance"] == "ally"
