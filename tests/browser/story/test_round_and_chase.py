from playwright.sync_api import expect


def test_a_story_round_then_a_chase(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    page = gm.page
    height = page.locator("#turn-bar").bounding_box()["height"]
    assert page.locator("#turn").bounding_box()["height"] == height < 40
    scene = {"name": "À bord", "cues": ["Billets, s’il vous plaît.", "Une valise oubliée", "Le tram freine."]}
    evening.do("load_contract", contract={"contract": "Le tram", "cues": ["Terminus."], "scenes": [scene]})
    evening.do("brief")
    evening.do("next_scene", name="À bord")
    gm.tap("Raconter", "#turn")
    gm.tap("Rouille", "#round-bar")
    phone.sees("À toi de raconter", "#alerts")
    phone.sees("Une valise oubliée", ".telling")
    assert phone.page.locator("#alerts").bounding_box()["height"] < 740 * 0.36
    phone.fits()
    cue = phone.page.locator(".telling .cue").first.inner_text()
    phone.tap(cue, ".telling")
    gm.sees(cue, "#log")
    phone.fold_result()
    phone.tap("Anarchy", "#sheets")
    phone.tap("Nouvel élément", "#spend-new_element")
    gm.sees("Dit à voix haute", "#inbox")
    gm.tap("Accepter", "#inbox")
    gm.sees("Rouille ajoute un Nouvel élément", "#log")
    phone.tap("J'ai fini")
    expect(phone.page.locator(".telling")).to_have_count(0)

    evening.do("add", template="van", owner="rouille", name="Tacot")
    evening.do("add", template="racing_bike")
    gm.tap("Menu")
    gm.tap("Poursuite")
    gm.fill("Fuyard", "Tacot")
    gm.fill("Poursuivant", "Moto de course")
    gm.fill("Écart pour s'échapper", 6)
    gm.tap("Démarrer")
    phone.sees("Écart 3/6", "#inbox")
    phone.tap("Options", "#inbox")
    phone.sees("%", "#chance")
    phone.tap("Lancer", "dialog footer")
    gm.sees("Tacot : poursuite", "#feed")
