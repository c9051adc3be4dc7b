from playwright.sync_api import expect

from anarchy_table.pages.search import search_results
from anarchy_table.table.model.sight import GM
from tests.browser.screens import Screen
from tests.hosting import Web


def test_a_player_notes_a_clue_finds_it_and_takes_it_home(evening, tmp_path):
    evening.do("show", title="L’horaire", text="Départ de l’entrepôt à minuit.")
    phone, gm = evening.seat("Rouille"), evening.gm
    page = phone.page
    page.goto(page.url + "notebook")
    with page.expect_response(lambda reply: "zeppelin" in (reply.request.post_data or "")):
        phone.fill("Notes de l'équipe", "Le zeppelin est un leurre.")
    phone.fits()

    phone.tap("Chercher")
    page.keyboard.type("entrepot minuit")
    phone.sees("Départ de l'entrepôt", "table-search")
    expect(page.locator("[data-nothing]")).to_be_hidden()
    phone.tap("L'horaire")
    expect(page.locator(":target")).to_contain_text("minuit")
    expect(page.locator("dialog")).to_be_hidden()

    gm.page.keyboard.press("/")
    gm.page.locator("[data-filter]").fill("ZEPPELIN leurre")
    gm.sees("Le zeppelin est un leurre.", "table-search")
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator(":focus")).to_contain_text("zeppelin")
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator("#shared")).to_have_value("Le zeppelin est un leurre.")

    with page.expect_download() as download:
        phone.tap("Emporter")
    download.value.save_as(file := tmp_path / "kept.html")
    page.context.set_offline(True)
    page.goto(file.as_uri())
    for words in ("Rouille", "Le zeppelin est un leurre.", "Le MJ montre"):
        phone.sees(words)
    phone.fits()


def test_search_goes_back_through_a_long_log(browser, game, monkeypatch):
    monkeypatch.setattr(search_results, "LOG_ENTRIES", 10)
    game.table.submit_all(GM, [{"do": "say", "text": text} for text in ("A needle", *["Hay"] * 55)])
    web = Web(game)

    def serve(route):
        reply = web.get(game.gm_key, route.request.url.removeprefix("http://table.test"))
        route.fulfill(
            status=reply.status_code, content_type=reply.headers["content-type"], body=reply.content
        )

    with web.client, browser.new_context() as context:
        screen = Screen(page := context.new_page())
        page.route("**/*", serve)
        page.goto(f"http://table.test{web.page}notebook")
        page.keyboard.press("/")
        page.locator("[data-filter]").fill("needle")
        screen.sees("50 entrées du journal lues", "table-search")
        screen.tap("Chercher plus loin")
        screen.sees("Tout le journal a été lu", "table-search")
        expect(page.locator(".hit")).to_have_text("Séance 1 A needle")


def test_a_note_typed_before_the_script_arrives_is_saved(evening):
    page, held = evening.seat("Rouille").page, []
    page.route("**/self_saving.js", lambda route: held.append(route))
    page.goto(page.url + "notebook", wait_until="commit")
    note = page.locator("self-saving textarea").first
    note.fill("Le code est 4471")
    with page.expect_response(lambda reply: "4471" in (reply.request.post_data or "")):
        page.unroute("**/self_saving.js")  # which lets the held request go
    assert held
    page.reload()
    expect(note).to_have_value("Le code est 4471")


def test_the_notebook_follows_the_table_around_what_is_typed_and_unfolded(evening):
    evening.do("dossier", title="Une vieille dette", closed=True)
    phone, gm = evening.seat("Rouille"), evening.gm
    for screen in (phone, gm):
        screen.page.goto(screen.page.url.split("?")[0].split("#")[0] + "notebook")
        expect(screen.page.locator("body[data-connected]")).to_be_attached()
    phone.page.locator("#closed > summary").click()
    phone.page.locator("#private").press_sequentially("Je me mé")

    evening.do("dossier", title="Une autre dette", closed=True)
    gm.page.locator("#shared").fill("Rendez-vous à minuit")
    expect(phone.page.locator("#dossier-2")).to_be_visible()
    expect(phone.page.locator("#shared")).to_have_value("Rendez-vous à minuit")
    phone.page.keyboard.type("fie")
    expect(phone.page.locator("#private")).to_have_value("Je me méfie")
