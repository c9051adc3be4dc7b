"""A contract is written in one visit, and what is typed is kept."""

from playwright.sync_api import expect

from tests.browser.screens import words


def new_contract(gm):
    gm.page.goto(gm.page.url + "contracts")
    gm.tap("Nouveau contrat")
    gm.page.wait_for_selector("#editor")
    gm.fill("Titre du contrat", "Nuit blanche")
    return gm.page


def saved(page):
    expect(page.locator("#saving .saved")).to_be_visible(timeout=15_000)


def test_thirteen_npcs_over_three_scenes_in_one_visit(evening):
    gm, before = evening.gm, len(evening.view()["actors"])
    page = new_contract(gm)
    casts = ({" ": 1}, {"guard": 4, "sniper": 1}, {"ganger": 6, "level:expert": 1})
    for number, cast in enumerate(casts):
        if number:
            gm.tap("+ Scène")
        scene = page.locator(".scene").nth(number)
        scene.get_by_label("Nom de la scène").press_sequentially(f"Acte {number + 1}", delay=120)
        for place, (numbers, count) in enumerate(cast.items()):
            scene.get_by_label("+ PNJ").select_option(value=numbers)
            scene.get_by_label("Nombre").nth(place).fill(str(count))
    page.locator(".scene").first.get_by_label("Nom", exact=True).fill("Barman")
    expect(page.locator(".outlook").last).to_contain_text(words("Victoire"), timeout=30_000)
    gm.fill("Titre du contrat", "Nuit noire")
    gm.tap("Jouer ce contrat")  # before the pause that would have saved the title
    page.wait_for_selector("body[data-connected]")
    assert len(evening.view()["actors"]) == before + 13
    page.goto(page.url + "contracts/edit?run=Nuit noire")
    gm.sees("Mettre à jour la partie")
    assert [one.input_value() for one in page.get_by_label("Nom de la scène").all()] == [
        "Acte 1",
        "Acte 2",
        "Acte 3",
    ]


def test_a_draft_survives_an_outage_a_reload_and_a_second_tab(evening):
    page = new_contract(evening.gm)
    pitch = page.get_by_label("Accroche")
    pitch.fill("un\ndeux")
    saved(page)
    other = page.context.new_page()
    other.goto(page.url)

    page.route(
        "**/edit?*", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    page.evaluate("navigator.sendBeacon = () => false")
    pitch.fill("un\ndeux\ntrois")
    expect(page.locator("#saving .waiting")).to_be_visible()
    other.get_by_label("Accroche").fill("UN\ndeux")
    saved(other)
    page.reload()
    expect(pitch).to_have_value("un\ndeux\ntrois")
    page.unroute("**/edit?*")
    expect(pitch).to_have_value("UN\ndeux\ntrois", timeout=15_000)
    other.reload()
    expect(other.get_by_label("Accroche")).to_have_value("UN\ndeux\ntrois")
