"""A contract is written in one visit, and what is typed is kept."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import words


def new_contract(gm):
    gm.page.goto(gm.page.url + "contracts")
    gm.tap("Nouveau contrat")
    gm.page.wait_for_selector("#editor")
    gm.fill("Titre du contrat", "Nuit blanche")
    return gm.page


def turn_to(page, name):
    page.locator("#outline li a", has_text=name).click()


def saved(page):
    page.wait_for_load_state()  # until its script has run, the page still says what it was served with
    expect(page.locator("#saving .saved")).to_be_visible(timeout=15_000)


def test_thirteen_npcs_over_three_scenes_in_one_visit(evening):
    gm, before = evening.gm, len(evening.view()["actors"])
    page = new_contract(gm)
    casts = ({" ": 1}, {"guard": 4, "sniper": 1}, {"ganger": 6, "level:expert": 1})
    turn_to(page, "Scène sans nom")
    for number, cast in enumerate(casts):
        if number:
            gm.tap("+ Scène")
        scene = page.locator(".scene").nth(number)
        scene.get_by_label("Nom de la scène").press_sequentially(f"Acte {number + 1}", delay=120)
        for place, (numbers, count) in enumerate(cast.items()):
            scene.get_by_label("+ PNJ").select_option(value=numbers)
            scene.get_by_label("Nombre").nth(place).fill(str(count))
    turn_to(page, "Acte 1")
    page.locator(".scene").first.get_by_label("Nom", exact=True).fill("Barman")
    expect(page.locator(".outlook").last).to_contain_text(words("Victoire"), timeout=30_000)
    gm.fill("Titre du contrat", "Nuit noire")
    gm.tap("Jouer ce contrat")  # before the pause that would have saved the title
    page.wait_for_selector("body[data-connected]")
    assert len(evening.view()["actors"]) == before + 13
    gm.choose("Modifier", "#story")
    gm.sees("Mettre à jour la partie")
    assert [one.input_value() for one in page.get_by_label("Nom de la scène").all()] == [
        "Acte 1",
        "Acte 2",
        "Acte 3",
    ]


def test_a_draft_survives_an_outage_a_reload_and_a_second_tab(evening):
    page = new_contract(evening.gm)
    pitch = page.get_by_label("Accroche, pour")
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
    other.get_by_label("Accroche, pour").fill("UN\ndeux")
    saved(other)
    page.reload()
    expect(pitch).to_have_value("un\ndeux\ntrois")
    page.unroute("**/edit?*")
    expect(pitch).to_have_value("UN\ndeux\ntrois", timeout=15_000)
    other.reload()
    expect(other.get_by_label("Accroche, pour")).to_have_value("UN\ndeux\ntrois")


def test_an_update_says_what_players_will_notice_and_a_true_name_stays_secret(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    evening.do("add", name="Zoé")
    gm.select("Zoé")
    gm.tap("Nom, alias", "#selected")
    with gm.page.expect_response("**/commands"):
        gm.fill("Vrai nom", "Agent Kowalski", "#selected")
        gm.page.keyboard.press("Tab")
    gm.sees("Agent Kowalski", "#cast")

    gm.choose("Modifier", "#story")
    scene = gm.page.locator(".scene").filter(has=gm.page.locator("[value='Le quai 9']"))
    turn_to(gm.page, "Le quai 9")
    scene.get_by_label("Nom de la scène").fill("Le quai 10")
    gm.page.locator("#outline li a").last.click()
    menu = gm.page.locator(".scene").last.get_by_label("+ PNJ")
    menu.select_option(label="Zoé (Agent Kowalski) · en scène")
    gm.sees("En personne")
    gm.tap("Mettre à jour la partie")
    gm.sees("« Le quai 9 » devient « Le quai 10 »", "dialog")
    gm.tap("Mettre à jour la partie", "dialog")
    phone.sees("Le quai 10", "#top")
    assert "Kowalski" not in phone.page.content()

    gm.select("Zoé")
    gm.tap("Agent Kowalski", "#selected")
    gm.fill("Nom connu", "La serveuse", "#selected")
    gm.tap("Renommer pour tous", "#selected")
    phone.sees("Zoé s'appelle désormais La serveuse", "#log")


def test_what_is_typed_before_the_script_arrives_is_saved(evening):
    gm, held = evening.gm, []
    gm.page.goto(gm.page.url + "contracts")
    gm.page.route("**/contract_editor.js", lambda route: held.append(route))
    gm.tap("Nouveau contrat")
    gm.page.fill("#field-contract-contract", "Le tram")
    with gm.page.expect_response(lambda reply: "Le tram" in (reply.request.post_data or "")):
        gm.page.unroute("**/contract_editor.js")  # which lets the held request go
    assert held
    gm.page.reload()
    expect(gm.page.locator("#field-contract-contract")).to_have_value("Le tram")


def test_places_are_typed_linked_pinned_and_played(evening, tmp_path):
    gm = evening.gm
    page = new_contract(gm)
    turn_to(page, "Scène sans nom")
    page.get_by_label("Nom de la scène").fill("Dépôt")
    page.get_by_text("+ Lieux").click()
    page.get_by_label("Noms des lieux").fill("Cour - Bureau\nCave")
    gm.tap("Ajouter ces lieux")
    yard, office, cellar = (page.locator(".entry.place").nth(n) for n in range(3))
    expect(page.get_by_label("Noms des lieux")).to_have_value("")
    cellar.get_by_text("Bureau").click()
    expect(office.get_by_label("Cave")).to_be_checked()
    office.get_by_text("Clos").click()
    yard.get_by_label("Nom du lieu").fill("Parvis")
    expect(office.get_by_label("Parvis")).to_be_checked()
    page.locator(".scene").get_by_label("+ PNJ").select_option(value="guard")
    page.locator(".entry.foe .place-menu select").select_option(label="Bureau")
    Image.new("RGB", (400, 200), "teal").save(tmp_path / "plan.png")
    page.locator(".picture-plan input[type=file]").set_input_files(tmp_path / "plan.png")
    for pinned, (x, y) in enumerate(((100, 100), (300, 50)), 1):
        page.locator(".pinned-plan > img").click(position={"x": x, "y": y})
        expect(page.locator(".pinned-plan circle")).to_have_count(pinned)
    gm.tap("Jouer ce contrat")
    page.wait_for_selector("body[data-connected]")
    evening.do("next_scene", name="Dépôt")
    view = evening.view()
    first, second, third = view["places"]
    assert (first["name"], second["enclosed"], len(second["actors"])) == ("Parvis", True, 1)
    assert list(second["next_to"]) == [first["id"], third["id"]]
    assert [*first["pin"], *second["pin"]] == pytest.approx([250, 500, 750, 250], abs=6)
    assert view["plan"]
