"""What is typed is kept, whatever the GM, another tab or the network does meanwhile."""

import pytest
from playwright.sync_api import expect

from anarchy_table.formats.bundled import library
from tests.browser.screens import PHONE, Evening, Screen
from tests.hosting import Server, bearer

ROUILLE = library.bundled("demo", "fr")["commands"][0]["sheet"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("keeping") / "data", "--pier") as server:
        yield server


@pytest.fixture
def evening(browser, server):
    """A new pier on a shared server, which is quicker than a server each."""
    with Evening(browser, server) as evening:
        evening.gm.page.goto(evening.base + server.client.post("/demo").json()["next"])
        yield evening


def another_tab(screen, path=""):
    page = screen.page.context.new_page()
    page.on("dialog", lambda question: question.accept())
    page.goto(screen.page.url + path)
    return Screen(page)


def field(screen, name):
    return screen.page.locator(f'[name="{name}"]')


def test_a_new_character_outlives_a_refusal_and_a_crowd(evening):
    invite = evening.invite()
    gm, phone = evening.gm, evening.screen(PHONE, invite)
    phone.tap("Rouille")
    gm.tap("Refuser", "#inbox")
    phone.sees("Le MJ a refusé votre demande")
    phone.tap("Créer mon personnage")
    phone.fill("Nom", "Brume")
    phone.tap("Voix", "#parts")
    phone.fill("Répliques", "On y va.")
    phone.tap("Envoyer au MJ")
    gm.fill("Un mot", "Un autre nom.", "#inbox")
    gm.tap("Refuser", "#inbox")
    phone.sees("Le MJ n'a pas accepté Brume")
    phone.page.reload()
    phone.tap("Reprendre ma fiche")
    phone.sees("Un autre nom.", "#answer")
    expect(field(phone, "cues")).to_have_value("On y va.")
    phone.fill("Nom", "Bruine")
    phone.tap("Envoyer au MJ")
    gm.sees("Bruine", "#inbox")

    claim, stranger = gm.page.url.removeprefix(evening.base) + "claim", bearer(invite.partition("key=")[2])
    for _ in range(20):
        evening.server.client.post(claim, json={"actor": "rouille"}, headers=stranger).raise_for_status()
    phone.sees("Bruine a cédé sa place")
    phone.tap("Reprendre ma fiche")
    expect(field(phone, "name")).to_have_value("Bruine")
    phone.tap("Envoyer au MJ")
    gm.tap("Accepter", "#inbox .notice:has-text('Bruine')")
    phone.sees("On y va.", "#sheets")

    # An accepted character is no longer a draft.
    gm.tap("Inviter")
    gm.tap("Libérer")
    phone.sees("Le MJ a libéré votre place")
    with phone.page.expect_response("**/resume"):
        phone.tap("Créer mon personnage")
    expect(phone.page.locator("#builder:not([inert]) [name=name]")).to_have_value("")


def test_a_players_edit_outlives_a_refusal_and_a_purchase(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    evening.do("award", actor="rouille", karma=50)
    editor = phone.page.url + "builder?actor=rouille"
    phone.page.goto(editor)
    phone.fill("Description", "Trop fort")
    phone.tap("Envoyer au MJ")
    gm.tap("Refuser", "#inbox")
    phone.sees("Le MJ refuse la fiche modifiée de Rouille", "#inbox")
    evening.do("advance", actor="rouille", buy="contact", name="Mamie")
    phone.tap("Reprendre ma fiche", "#inbox")
    phone.sees("n'a pas accepté", "#answer")
    expect(field(phone, "description")).to_have_value("Trop fort")
    expect(phone.page.locator("[name^=contacts][name$=name]").last).to_have_value("Mamie")

    phone.fill("Description", "Raisonnable")
    phone.fill("Logique", 6)
    phone.tap("Envoyer au MJ")
    phone.sees("attend la réponse", "#inbox")
    expect(phone.page.locator(".declined")).to_have_count(0)
    evening.do("advance", actor="rouille", buy="attribute", name="logic")
    evening.do("advance", actor="rouille", buy="contact", name="Papy")
    gm.tap("Accepter", "#inbox")
    gm.sees("aux mêmes endroits : Logique", "#toast")
    gm.page.click("#toast-override")
    for words in ("Raisonnable", "Mamie", "Papy"):
        phone.sees(words, "#sheets")

    # What was accepted is not offered again over a later change.
    evening.do("edit", actor="rouille", sheet=ROUILLE | {"description": "Du MJ"})
    phone.page.goto(editor)
    expect(phone.page.locator("#builder:not([inert]) [name=description]")).to_have_value("Du MJ")
    expect(phone.page.locator("#clashes")).to_be_hidden()


def test_the_editor_names_a_clash_and_removes_only_the_row_it_meant(evening):
    gm = evening.gm
    evening.do("edit", actor="rouille", sheet=ROUILLE | {"gear": ["Corde", "Lampe", "Pince"], "armor": 6})
    evening.do("award", actor="rouille", karma=50)
    editor = another_tab(gm, "builder?actor=rouille")
    editor.fill("Armure", 7)
    cross = editor.page.locator(".item:has([name='gear.0.name']) [data-edit]")
    cross.evaluate("cross => { cross.click(); cross.click(); }")
    expect(field(editor, "gear.0.name")).to_have_value("Lampe")
    evening.do("advance", actor="rouille", buy="armor")
    evening.do("advance", actor="rouille", buy="gear", name="Masque")
    editor.tap("Enregistrer")
    editor.sees("Armure : 9 sur la fiche actuelle, 7 dans votre version", "#clashes")
    editor.page.reload()
    editor.sees("Armure : 9", "#clashes")
    editor.tap("Enregistrer")
    editor.page.wait_for_selector("body[data-connected]")
    saved = evening.server.client.get(
        gm.page.url.removeprefix(evening.base) + "sheet.yaml?actor=rouille"
    ).text
    assert ("gear: [Lampe, Pince, Masque]" in saved, "armor: 7" in saved) == (True, True)


def open_notes(screen):
    screen.page.locator("[data-dialog^='dialog/menu']").click()
    screen.tap("Notes du MJ", "dialog")
    return field(screen, "notes")


def test_notes_outlive_a_reload_an_outage_and_a_second_tab(evening):
    gm = evening.gm

    def saved(screen):
        expect(screen.page.locator("self-saving .saved")).to_be_visible()

    open_notes(gm).fill("Un")
    gm.page.reload()
    expect(notes := open_notes(gm)).to_have_value("Un")
    saved(gm)

    tab = another_tab(gm)
    other = open_notes(tab)
    gm.page.route("**/admin", lambda route: route.abort())
    notes.fill("Un\nDeux")
    expect(gm.page.locator("self-saving .waiting")).to_be_visible()
    other.fill("Zéro\nUn")
    saved(tab)
    gm.page.unroute("**/admin")
    expect(notes).to_have_value("Zéro\nUn\nDeux")

    # The server saves it, but its reply is lost: what is typed next must not come twice.
    gm.page.route(
        "**/admin",
        lambda route: (
            evening.server.client.post(
                route.request.url.removeprefix(evening.base), content=route.request.post_data
            ),
            route.abort(),
        ),
    )
    notes.fill("Zéro\nUn\nDeux\nTro")
    expect(gm.page.locator("self-saving .waiting")).to_be_visible()
    notes.fill("Zéro\nUn\nDeux\nTrois")
    gm.page.close()
    tab.page.reload()
    expect(open_notes(tab)).to_have_value("Zéro\nUn\nDeux\nTrois")
    saved(tab)
    assert tab.page.evaluate("Object.keys(localStorage)") == []


def test_a_table_goes_to_the_bin_and_back(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    home, link = another_tab(gm, "../../"), f"a[href='{gm.page.url.removeprefix(evening.base)}']"
    for words in ("Jouée le", "Rouille"):
        home.sees(words, link)
    home.choose("Supprimer", f".listed:has({link})")
    for screen in (gm, phone):
        # Unlike `sees`, this outlasts a reload that another one cuts short.
        screen.page.get_by_text("Cette table a été supprimée").wait_for()
    home.tap("Restaurer", "#bin")
    expect(home.page.locator(link)).to_be_visible()
    phone.sees("Rechargez alors la page")
    phone.page.reload()
    phone.sees("Rouille", "#sheets")
    home.choose("Supprimer", f".listed:has({link})")
    home.tap("Vider la corbeille", "#bin")
    expect(home.page.locator(f"#bin, {link}")).to_have_count(0)


BROKEN_STORAGE = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    "refused": """for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })""",
}


@pytest.mark.parametrize("storage", BROKEN_STORAGE)
def test_pages_work_without_storage(evening, storage):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    for screen in (gm, phone):
        screen.page.context.add_init_script(BROKEN_STORAGE[storage])
        screen.page.reload()
    gm.select("Sauge")
    gm.tap("Montrer…")
    gm.fill("Texte", "La clé")
    gm.page.keyboard.press("Escape")
    gm.tap("Montrer…")
    expect(gm.page.locator("dialog textarea")).to_have_value("La clé")
    gm.page.keyboard.press("Escape")
    phone.tap("Créer mon personnage")
    phone.fill("Nom", "Brume")
    phone.tap("Envoyer au MJ")
    gm.sees("Brume", "#inbox")
