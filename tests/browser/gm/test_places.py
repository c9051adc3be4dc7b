"""Places and cover, on the GM's page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import PHONE, words
from tests.browser.test_accessibility import AT_REST

# Each lane's name, with those of its tiles.
LANES = """() => {
  const lanes = {};
  let names = [];
  for (const region of cast.children) {
    if (region.matches(".lane")) lanes[region.querySelector(".bare").textContent.trim()] = names = [];
    else if (region.id !== "idle")
      names.push(...[...region.querySelectorAll(".name")].map((name) => name.ariaLabel));
  }
  return lanes;
}"""
FITS = "stage.scrollHeight <= stage.clientHeight && document.body.scrollHeight <= innerHeight"
RUNNERS = ["rouille", "sauge", "octet", "durite", "sillage"]


@pytest.fixture
def bare(evening):
    """The team, alone in a scene with no places."""
    evening.do("next_scene", name="Ailleurs")
    evening.gm.sees("Ailleurs", "#top")
    return evening


@pytest.fixture
def depot(bare):
    """Rue - Hall - Labo, with the runners in the first and four gangers in the last."""
    bare.do("add_places", names="Rue - Hall - Labo")
    bare.do("set_role", actor=RUNNERS, place="Rue")
    bare.do("add", id="gang", template="ganger", count=4, place="Labo")
    expect(bare.gm.page.locator("#cast .group")).to_have_count(1)
    return bare


def stands(screen, place, *names):
    screen.page.wait_for_function(
        f"([place, names]) => names.every((name) => ({LANES})()[place]?.includes(name))", arg=[place, names]
    )


def places(evening):
    return {place["name"]: place for place in evening.view()["places"]}


def test_a_scene_with_no_places_shows_one_way_in(bare):
    gm = bare.gm
    bare.do("start_turns")
    gm.select("Rouille")
    expect(gm.page.locator("[data-dialog^='dialog/places']")).to_have_count(1)
    expect(
        gm.page.locator(".lane, .cover, #turn-bar .quiet-menu, #selected .errands .quiet-menu")
    ).to_have_count(0)
    gm.tap("Déplacement")
    gm.sees("Rouille se déplace", "#log")
    gm.tap("Chercher")
    gm.page.keyboard.type("lieux\n")
    gm.sees("Nouveaux lieux", "dialog")


def test_places_are_typed_then_changed_while_the_table_moves(bare):
    gm = bare.gm
    gm.select("Sauge")
    gm.choose("Lieux…", "#turn")
    gm.fill("Nouveaux lieux", "Rue - Hall\nToit")
    gm.tap("Ajouter", "#add-places")
    expect(gm.page.locator("#place-list > details")).to_have_count(3)
    expect(gm.page.locator("#place-names")).to_have_value("")
    gm.sees("Sauge", "#selected h2")
    expect(gm.page.locator("#plan .plan-place:visible")).to_have_count(3)

    gm.tap("Toit", "#place-list")
    editor = "#place-list > details[open]"
    gm.fill("Nom", "Terrasse", editor)
    gm.fill("Nouveaux lieux", "Cave")
    bare.do("place", id="Toit", enclosed=True)
    bare.do("place", id="Rue", remove=True)
    expect(gm.page.locator("#place-list > details")).to_have_count(2)
    gm.tap("Renommer", editor)
    gm.sees("Terrasse", f"{editor} summary")
    expect(gm.page.locator("#place-names")).to_have_value("Cave")
    assert places(bare)["Terrasse"]["enclosed"]

    gm.tap("Hall", f"{editor} fieldset")
    gm.sees("voisin de : Hall", f"{editor} summary")
    bare.do("undo")
    expect(gm.page.locator(f"{editor} :checked")).to_have_count(0)
    gm.tap("Hall", f"{editor} fieldset")
    gm.sees("voisin de : Hall", f"{editor} summary")
    gm.tap("Hall", f"{editor} fieldset")
    gm.sees("sans voisin", f"{editor} summary")

    gm.fill("Nom", "hall", editor)
    gm.tap("Renommer", editor)
    gm.sees("hall", "#toast")
    gm.tap("Supprimer", editor)
    expect(gm.page.locator("#place-list > details")).to_have_count(1)
    assert list(places(bare)) == ["Hall"]


def test_an_unprepared_fight_takes_one_tap_in_the_dialog(bare):
    gm = bare.gm
    bare.do("add", template="ganger", count=2)
    gm.choose("Lieux…", "#turn")
    gm.tap("Longue", "#face-off")
    expect(gm.page.locator("dialog")).to_be_hidden()
    near, between, far = places(bare)
    stands(gm, near, "Rouille", "Sauge")
    stands(gm, far, "Ganger 1", "Ganger 2")
    gm.sees(between, "#empty-places")


def test_the_gm_puts_one_a_group_or_the_team_anywhere(depot):
    gm = depot.gm

    def put(menu, place):
        gm.tap(menu, "#selected .errands")
        gm.tap(place, ":popover-open")

    gm.select("Ganger 4")
    put("Labo", "Rue")
    stands(gm, "Rue", "Ganger 4")
    gm.sees("Ganger ×3 sur 4", "#cast .group")
    gm.tap("Attaquer", "#cast .group")
    gm.sees("Ganger 4", "#volley")
    gm.page.keyboard.press("Escape")
    put("Placer le groupe", "Hall")
    stands(gm, "Hall", "Ganger 1", "Ganger 4")
    gm.select("Sauge")
    put("Placer l'équipe", "Labo")
    stands(gm, "Labo", "Rouille", "Sauge")
    assert depot.view()["actors"]["fourgon"]["place"] == places(depot)["Labo"]["id"]
    put("Labo", "Sans lieu")
    stands(gm, "Sans lieu", "Sauge")
    gm.tap("Annuler", "#top")
    stands(gm, "Labo", "Sauge")


def test_newcomers_come_on_where_the_gm_says(depot):
    gm = depot.gm
    gm.tap("Ajouter", "#top")
    gm.fill("Nom", "Portier")
    gm.fill("Lieu", "Hall")
    gm.tap("Ganger")
    stands(gm, "Hall", "Portier")

    gm.tap("Quelqu'un, vite")
    gm.fill("Lieu", "Labo")
    with gm.page.expect_response("**/dialog/someone*"):
        gm.click(gm.page.locator("#reroll-pronoun"))
    gm.fill("Nom", "Laborantin")
    gm.click(gm.page.locator("dialog .primary"))
    stands(gm, "Labo", "Laborantin")

    depot.do("add", name="Renfort", template="ganger", scene="Plus tard")
    gm.choose("Scènes…", "#turn")
    gm.click(gm.page.locator("dialog [data-select]", has_text="Renfort"))
    gm.sees("Renfort", "#selected h2")
    gm.choose("Rue", "#selected .errands")
    stands(gm, "Rue", "Renfort")


def test_a_hidden_place_hides_its_people_and_asks_before_hiding_a_player(depot):
    gm, phone = depot.gm, depot.seat("Rouille")
    gm.tap("Labo", "#cast")
    gm.tap("Cacher", "#place-list > details[open]")
    gm.page.keyboard.press("Escape")
    expect(gm.page.locator("#cast .tile.veiled")).to_have_count(4)
    expect(phone.page.locator("#cast")).not_to_contain_text("Ganger")

    gm.select("Rouille")
    gm.tap("Rue", "#selected .errands")
    with gm.page.expect_event("dialog") as question:
        gm.tap("Labo", ":popover-open")
    assert words("Cacher Rouille ?").search(question.value.message)
    stands(gm, "Labo", "Rouille")
    gm.tap("Révéler", ".lane.veiled")
    expect(gm.page.locator("#cast .veiled")).to_have_count(0)
    phone.sees("Ganger 4", "#cast")

    gm.tap("Rue", "#cast")
    with gm.page.expect_event("dialog") as question:
        gm.tap("Cacher", "#place-list > details[open]")
    assert "Sauge" in question.value.message
    assert "Rouille" not in question.value.message


def test_cover_is_one_tap_and_everyone_sees_it(depot):
    gm, phone = depot.gm, depot.seat("Rouille")
    covered = phone.page.locator("#cast .unit", has_text="À couvert")
    gm.tap("À couvert · Ganger 2", "#cast")
    expect(covered).to_contain_text("Ganger 2")
    gm.tap("À couvert · Ganger 2", "#cast")
    expect(covered).to_have_count(0)

    depot.do("connect", actor="octet", mode="vr")
    expect(gm.page.locator("#cast").get_by_label("Dans la Matrice")).to_have_count(1)

    phone.tap("Anarchy", ".sheet-head")
    phone.page.locator("#spend-new_element [name=text]").fill("Une benne")
    phone.tap("Nouvel élément")
    gm.tap("Accepter comme couvert", "#inbox")
    expect(covered).to_contain_text("Rouille")
    expect(gm.page.get_by_label("À couvert · Rouille")).to_have_attribute("aria-pressed", "true")


def test_move_offers_the_neighbouring_places(depot):
    gm, phone = depot.gm, depot.seat("Rouille")
    depot.do("start_turns", order=["rouille", "gang"])
    phone.tap("Déplacement", "#turn")
    expect(phone.page.locator(":popover-open button")).to_have_text(["Hall"])
    phone.tap("Hall", ":popover-open")
    stands(gm, "Hall", "Rouille")
    phone.fits()

    gm.tap("Suivant", "#turn")
    gm.sees("Ganger", "#turn .now")
    gm.choose("Hall", "#turn")
    stands(gm, "Hall", "Ganger 1", "Ganger 4")
    depot.do("set_role", actor="gang-4", place="Rue")
    stands(gm, "Rue", "Ganger 4")
    gm.choose("Labo ×3", "#turn")
    stands(gm, "Labo", "Ganger 1", "Ganger 3")
    stands(gm, "Rue", "Ganger 4")


# The worst cases leave one tile alone on a place's second line, with three tiles to a line or with four.
@pytest.mark.parametrize(
    ("grouped", "counts"),
    [(True, (4, 4, 4, 4, 3, 1)), (False, (4, 4, 4, 4, 3, 1)), (False, (5, 5, 5, 3, 1, 1))],
)
def test_twenty_actors_in_six_places_fit_in_a_fight(bare, grouped, counts):
    gm = bare.gm
    team = gm.page.eval_on_selector_all("#cast .name", "names => names.map((name) => name.dataset.select)")
    ids = bare.do("add_places", names="Le quai de chargement - Cour - Hall - Labo - Toit - Chambre forte")[
        "places"
    ]
    bare.do("counter", name="Alarme", maximum=4)
    if grouped:
        foes = [id for n in (8, 5) for id in bare.do("add", template="ganger", count=n)["ids"]]
    else:
        foes = [bare.do("add", template="ganger", name=f"Sbire {n}")["ids"][0] for n in "ABCDEFGHIJKLM"]
    everyone = iter(team + foes)
    for place, count in zip(ids, counts, strict=True):
        bare.do("set_role", actor=[next(everyone) for _ in range(count)], place=place)
    bare.do("place", id=ids[-1], hidden=True)
    bare.do("take_cover", actor=[team[0], foes[0]])
    bare.do("start_turns")
    gm.sees("Tour 1", "#turn")
    expect(gm.page.locator("#cast .tile")).to_have_count(20)
    expect(gm.page.locator(".lane")).to_have_count(6)
    assert gm.page.evaluate(FITS)


def test_the_dialog_fits_a_phone_in_english(depot):
    small = depot.screen(PHONE, depot.base + depot.server.host_link, locale="en-GB")
    small.page.context.add_cookies([{"name": "lang", "value": "en", "url": depot.base}])
    small.page.reload()
    small.fits()
    small.tap("Labo", "#cast")
    small.tap("Enclosed", "#place-list > details[open]")
    expect(small.page.locator("#place-list [aria-pressed=true]")).to_have_count(1)
    assert places(depot)["Labo"]["enclosed"]
    assert small.page.evaluate("modal.scrollWidth <= innerWidth")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_serious_in_lanes_or_their_dialog(depot, theme):
    gm = depot.gm
    depot.do("place", id="Labo", hidden=True, enclosed=True)
    depot.do("take_cover", actor="rouille")
    depot.do("connect", actor="octet", mode="vr")
    depot.do("start_turns")
    gm.page.context.add_cookies([{"name": "theme", "value": theme, "url": depot.base}])
    gm.page.reload()

    def findings():
        gm.page.wait_for_function(AT_REST)
        violations = Axe().run(gm.page).response["violations"]
        return [
            (v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")
        ]

    gm.select("Rouille")
    assert findings() == []
    gm.tap("Labo", "#cast")
    assert findings() == []
