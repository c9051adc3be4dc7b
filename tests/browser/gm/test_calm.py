"""The GM's page follows the moment: few controls, and the common acts as near as ever."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import moments
from tests.browser.gm.moments import at_rest, fight, in_view, talk
from tests.browser.screens import PHONE, WORD_BREAKS, words


@pytest.fixture
def table(evening):
    moments.open_table(evening)
    return evening


def tile(evening, name):
    return evening.gm.page.locator("#cast .tile").filter(has=evening.gm.page.get_by_label(name, exact=True))


@pytest.mark.parametrize(("moment", "most"), [(talk, 35), (fight, 55)])
def test_few_controls_are_in_view(table, moment, most):
    moment(table)
    at_rest(table)
    controls = in_view(table.gm.page)
    assert len(controls) <= most, controls


@pytest.mark.parametrize(("moment", "name", "most"), [(talk, "Mme Ardoise", 65), (fight, "Chef de gang", 92)])
def test_a_campaign_and_a_sheet_add_only_their_own(table, moment, name, most):
    """Five counters and dossiers, a full log, and some twenty rolls and folds."""
    moments.play_a_while(table)
    moment(table)
    at_rest(table)
    table.gm.select(name)
    controls = in_view(table.gm.page)
    assert len(controls) <= most, controls


def test_talk_leads_with_the_text_and_a_fight_with_the_monitors(table):
    page = table.gm.page
    talk(table)
    at_rest(table)
    aloud, cast = page.locator("#stage .aloud"), page.locator("#cast")
    assert aloud.bounding_box()["width"] > 1366 / 2
    assert aloud.bounding_box()["y"] < cast.bounding_box()["y"]
    for shown in (".aside", ".cues", "#cast"):
        expect(page.locator("#stage").locator(shown)).to_be_in_viewport(ratio=1)
    expect(tile(table, "Mme Ardoise")).to_contain_text(words("Veut : une effraction constatée"))
    expect(cast).not_to_contain_text("faillite")
    expect(cast.locator(".gauges")).to_have_count(0)

    table.do("damage", target=table.id("cliente"), amount="6P")
    expect(cast.locator(".gauges")).to_have_count(1)
    expect(tile(table, "Mme Ardoise").locator(".physical .on")).to_have_count(3)  # her armour takes 3
    table.do("undo")
    expect(cast.locator(".gauges")).to_have_count(0)

    fight(table)
    expect(cast.locator(".gauges")).to_have_count(10)  # 4 runners, 5 gangers and their boss
    assert cast.bounding_box()["y"] < aloud.bounding_box()["y"]
    expect(cast.locator(".want")).to_have_count(0)


def test_the_idle_fold_away_until_something_happens_to_them(table):
    gm, idle = table.gm, table.gm.page.locator("#idle > summary")
    talk(table)
    expect(idle).to_have_text(words("En retrait : Contrôleur · Minibus réformé"))
    table.do("set_role", actor="face", presence="away")
    expect(idle).to_contain_text("Dragée")
    gm.select("Minibus réformé")
    van = gm.page.locator("#selected .sheet").get_attribute("data-actor")
    table.do("board", actor="samurai", vehicle=van)
    expect(idle).not_to_contain_text("Minibus")
    expect(tile(table, "Minibus réformé")).to_be_visible()


def test_rare_things_come_forward_when_they_matter(table):
    gm = table.gm
    passes, pay, invite = (
        gm.page.get_by_role("button", name=words(name))
        for name in ("Un tour passe", "Payer l'équipe", "Inviter")
    )
    talk(table)
    at_rest(table)
    for control in (passes, pay, invite):
        expect(control).to_have_count(0)

    table.do("hazard", target="mage", kind="fire")
    expect(passes).to_be_visible()
    table.do("add", name="Nouvelle", player=True, template="guard")
    expect(invite).to_be_visible()
    moments.enter(table, 5)
    expect(pay).to_be_visible()


def test_what_is_put_away_keeps_its_key(table):
    talk(table)
    at_rest(table)
    for key, title in (("d", "dés"), ("i", "Inviter les joueurs"), ("o", "Ordre")):
        table.gm.page.keyboard.press(key)
        table.gm.sees(title, "dialog[open] h2")
        table.gm.page.keyboard.press("Escape")


def test_a_finger_sees_what_the_mouse_must_hover_over(table):
    talk(table)
    page = table.screen(PHONE, table.base + table.server.host_link).page
    page.goto(table.gm.page.url)
    faded = "controls => controls.filter((one) => getComputedStyle(one).opacity === '0').length"
    assert page.locator(".shy, .tick").count() > 3
    assert page.locator(".shy, .tick").evaluate_all(faded) == 0


def test_the_common_acts_take_one_to_three_taps(table):
    """Each call lists all the taps of one act: a control that went behind a menu would fail it."""
    gm = table.gm

    def act(*taps, sees, within="#feed"):
        for tap in taps:
            gm.tap(*([tap] if isinstance(tap, str) else tap))
        gm.sees(sees, within)

    act("Scène suivante", sees="L'offre", within="#top")
    act(("Raconter", "#turn"), sees="Au suivant", within="#turn")
    act("Au suivant", sees="Bitume", within="#round-bar .now")
    act(("Dragée", "#round-bar"), sees="Dragée", within="#round-bar .now")
    act(("Montrer", ".handout"), sees="montré", within=".handout")
    act(("Bitume", "#cast"), "Belle Narration", sees="Belle Narration")
    act("Obtenir le code", sees="✓", within="#story")
    act(("Mme Ardoise", "#cast"), ("Négociation", "#selected"), "Lancer", sees="Mme Ardoise : Négociation")
    gm.select("Errata")
    act(
        ("La table du fond", "#selected"),
        ("Le comptoir", ":popover-open"),
        sees="Le comptoir",
        within="#selected",
    )
    act(("Test", "#top"), ("Demander", "dialog footer"), sees="Perception", within="#inbox")
    gm.tap("Annuler", "#top")
    expect(gm.page.locator("#inbox .notice")).to_have_count(0)
    act("Quelqu'un, vite", "Faire entrer", sees="Veut :", within="#selected")
    gm.fill("Écrire au journal", "Il pleut")
    act("Envoyer à tout le monde", sees="Il pleut")

    act("Scène suivante", sees="Le quai 9", within="#top")
    act("Alarme +1", sees="1/4", within="#chips")
    act("Révéler · La guérite", sees="La guérite")
    act(("Attaquer", "#cast"), sees="Vigile", within="dialog")
    gm.page.keyboard.press("Escape")
    act("Jouer tour par tour", sees="Tour 1", within="#turn")
    act(("Suivant", "#turn"), sees="Errata", within="#turn-bar .now")
    gm.click(tile(table, "Bitume").locator(".physical i").nth(1))
    expect(tile(table, "Bitume").locator(".physical .on")).to_have_count(2)
    act(("Ajouter", "#top"), "Ganger", sees="Ganger", within="#cast")


def test_search_offers_the_contracts_next_scene_and_no_empty_one(table):
    gm = table.gm
    talk(table)
    gm.tap("Chercher")
    gm.page.keyboard.type("scène suivante")
    gm.tap("Scène suivante : Le quai 9")
    gm.sees("Le quai 9", "#top")
    gm.tap("Séance 1")
    expect(gm.page.locator("#new-scene:invalid")).to_have_count(1)


@pytest.mark.parametrize("size", [16, 24, 32])
def test_no_word_breaks_in_the_middle(table, size):
    gm, settings = table.gm, table.gm.page.context.new_cdp_session(table.gm.page)
    weapons = [{"name": "Électromatraque", "skill": "close_combat", "damage": "7E"}]
    table.do("add", id="cop", sheet={"name": "Superintendante", "adversary": "capable", "weapons": weapons})
    for moment in (lambda _: None, talk, fight):
        moment(table)
        table.do("set_role", actor="cop", scene="")
        at_rest(table)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        for name in ("Superintendante", "Terminus"):
            gm.select(name)
            assert gm.page.evaluate(WORD_BREAKS) == []


def test_karma_is_offered_to_an_npc_only_once_they_have_some(table):
    talk(table)
    table.gm.select("Mme Ardoise")
    expect(table.gm.page.locator("#selected")).not_to_contain_text("Dépenser du Karma")
    table.do("correct", actor=table.id("cliente"), karma=3)
    table.gm.sees("Dépenser du Karma (3)", "#selected")


def test_a_story_round_fits_a_phone(table):
    talk(table)
    phone = table.screen(PHONE, table.base + table.server.host_link)
    phone.page.goto(table.gm.page.url)
    expect(phone.page.get_by_role("button", name="Au suivant")).to_be_in_viewport(ratio=1)
