"""On a slow network, a page is there to be used before its scripts are."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP
from tests.pictures import plain


@contextmanager
def without(page, script):
    held = []
    page.route(f"**/{script}", lambda route: held.append(route))
    with page.expect_request(f"**/{script}"):
        yield
    page.unroute(f"**/{script}")  # which lets the held request go


def test_a_button_tapped_early_and_again_acts_once(evening):
    host = evening.screen(LAPTOP, evening.base + evening.server.host_link)
    sent = []
    host.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json))
    with without(host.page, "app.js"):
        host.page.goto(f"{evening.base}/backups", wait_until="commit")
        host.tap("Sauvegarder maintenant")
        host.tap("Sauvegarder maintenant")
    host.sees("La sauvegarde est faite")
    assert sent == [{"task": "make"}]


def test_a_form_sent_early_keeps_its_words(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    with without(gm.page, "app.js"):
        gm.page.reload(wait_until="commit")
        field = gm.page.locator("form[data-command*=say] [name=text]")
        field.fill("Les lumières tombent")
        field.press("Enter")
    phone.sees("Les lumières tombent", "#feed")
    assert "?" not in gm.page.url


def test_a_file_chosen_early_is_sent(evening):
    host = evening.screen(LAPTOP, evening.base + evening.server.host_link)
    with without(host.page, "app.js"):
        host.page.goto(f"{evening.base}/backups", wait_until="commit")
        file = {"name": "notes.zip", "mimeType": "application/zip", "buffer": b"Not a backup"}
        host.page.set_input_files("[data-upload]", file)
    expect(host.page.locator("#toast")).to_contain_text("notes.zip")


def test_a_picture_chosen_before_its_dialog_has_its_script_is_sent(evening):
    gm = evening.gm
    with without(gm.page, "picture_field.js"):
        gm.choose("Décor", "#turn")
        file = {"name": "dock.png", "mimeType": "image/png", "buffer": plain(size=(60, 30))}
        gm.page.set_input_files("dialog .frame input", file)
    expect(gm.page.locator("img.backdrop").first).to_have_js_property("naturalWidth", 60)


def test_a_text_pasted_early_is_read_in_place_of_the_last(evening):
    page, text = evening.gm.page, evening.gm.page.locator("#pasted")
    page.goto(page.url + "paste")
    text.fill("Bonjour à tous")
    text.press("Control+a")
    text.press("Control+c")
    text.fill("Un brouillon")
    with without(page, "paste.js"):
        page.reload(wait_until="commit")
        text.press("Control+v")
    expect(page.locator(".read-lines li > span")).to_have_text(["Bonjour à tous"])
    expect(text).to_have_value("Bonjour à tous")


def test_no_module_runs_before_the_library_that_it_draws_with(evening):
    page = evening.gm.page
    for path in (page.url, page.url + "builder", page.url + "notebook", page.url + "paste"):
        page.goto(path)
        first = page.locator("script:is([defer], [type=module])").first
        assert first.get_attribute("src").endswith("idiomorph.min.js")
