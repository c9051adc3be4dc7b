"""Portraits, backdrops and handouts from the pages: by file, drop and paste."""

import io
import zipfile

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.pictures import HEIC, PRIVATE, SVG, claiming, opened, photo, plain, red_corner, saved

HAND_OVER = """(target, [how, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  target.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
}"""


def ready(screen):
    screen.page.evaluate("import('/static/pictures/picture_field.js').then(() => {})")


def choose(screen, data, within="dialog", chooser=".frame"):
    with screen.page.expect_file_chooser() as asked:
        screen.click(screen.page.locator(within).locator(chooser).first)
    asked.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data})


def hand_over(screen, how, data, target):
    ready(screen)
    screen.page.locator(target).first.evaluate(HAND_OVER, [how, list(data)])


def drawn(screen, selector, width):
    expect(screen.page.locator(selector).first).to_have_js_property("naturalWidth", width)


def fetched(evening, id):
    return evening.server.client.get(f"/t/{evening.api.split('/')[3]}/picture/{id}").content


def accessible(screen):
    assert [fault["id"] for fault in Axe().run(screen.page).response["violations"]] == []
    screen.fits()


def test_a_player_photographs_their_own_portrait(evening, tmp_path):
    phone, sent = evening.seat("Rouille"), []
    phone.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    phone.tap("Portrait de Rouille")
    accessible(phone)
    refusals = {
        HEIC: "enregistrez-la en JPEG",
        SVG: "SVG ne sont pas acceptées",
        claiming(9000, 9000): "65 mégapixels",
        plain()[:40]: "abîmée",
        b"%PDF-1.7": "n'est pas une image JPEG",
    }
    for data, words in refusals.items():
        choose(phone, data)
        phone.sees(words, "dialog")
    (tmp_path / "heavy.png").write_bytes(plain() + bytes(25_000_000))
    phone.page.locator("dialog .frame input").set_input_files(tmp_path / "heavy.png")
    phone.sees("25 Mo", "dialog")
    assert sent == []

    evening.do("say", text="Meanwhile")
    choose(phone, photo((4032, 3024)), chooser=".camera")
    expect(phone.page.locator("dialog")).to_be_hidden()
    drawn(phone, ".portrait-door img", 240)
    drawn(evening.gm, "#cast img.face", 240)
    kept = fetched(evening, evening.view()["actors"]["rouille"]["portrait"])
    assert (opened(kept).size, red_corner(kept), PRIVATE in kept) == ((768, 1024), (1, 0), False)

    phone.tap("Portrait de Rouille")
    phone.tap("Retirer l'image")
    expect(phone.page.locator(".portrait-door img")).to_have_count(0)
    evening.do("undo")
    drawn(phone, ".portrait-door img", 240)


def test_the_gm_drops_a_backdrop_and_pastes_a_handout(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    gm.choose("Décor", "#turn")
    hand_over(gm, "drop", plain(size=(2400, 1200), format="WEBP"), "dialog h2")
    drawn(gm, "img.backdrop", 1920)

    gm.tap("Montrer…")
    gm.fill("Titre", "Le plan")
    hand_over(gm, "paste", saved(Image.new("RGBA", (800, 400), (255, 0, 0, 99)), "PNG"), "dialog textarea")
    drawn(gm, "dialog .frame img", 800)
    gm.page.reload()
    gm.tap("Montrer…")
    drawn(gm, "dialog .frame img", 800)
    accessible(gm)
    gm.tap("Montrer", "dialog footer")
    phone.tap("Agrandir : Le plan")
    drawn(phone, "dialog .picture-large img", 800)
    accessible(phone)
    assert opened(fetched(evening, evening.view()["pages"][-1]["picture"])).getpixel((9, 9))[3] == 99

    phone.page.goto(phone.page.url + "notebook")
    phone.tap("Agrandir : Le plan")
    drawn(phone, "dialog .picture-large img", 800)


def test_a_masked_group_gets_one_face_that_the_gm_then_shows(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    evening.do("add", id="twins", name="Jumeau", alias="Masque", count=2)
    gm.click(gm.page.locator("[data-select='twins-1']").first)
    gm.tap("Portrait de Masque")
    choose(gm, plain(format="GIF"))
    gm.sees("ne voient pas ce portrait", "dialog")
    expect(phone.page.locator("img.face")).to_have_count(0)
    assert all("portrait" in evening.view()["actors"][id] for id in ("twins-1", "twins-2"))
    gm.tap("Leur montrer ce visage")
    phone.sees("nouveau portrait")


def test_the_contract_editor_takes_all_three(evening):
    gm, page = evening.gm, evening.gm.page
    page.goto(page.url + "contracts")
    gm.click(page.locator("main > .row button.accent"))
    page.fill("#field-contract-contract", "Le tram")
    gm.tap("Scène sans nom", "#outline")
    page.locator(".scene input[name$='.name']").fill("Le quai")
    page.locator(".scene select[data-pick]").select_option("guard")
    page.locator(".scene [id$='-handout']").click()
    page.locator("input[name$='.title']").fill("Le plan")
    choose(gm, HEIC, ".picture-backdrop")
    page.locator("input[name$='.title']").fill("Le plan du quai")
    expect(page.locator("#saving .saved")).to_be_visible()
    gm.sees("HEIC", ".picture-backdrop")
    choose(gm, plain(size=(60, 30)), ".picture-backdrop")
    hand_over(gm, "drop", plain(size=(50, 30)), ".entry:has(.picture-portrait)")
    hand_over(gm, "paste", plain(size=(70, 30)), "input[name$='.title']")
    for _ in range(2):
        for kind, width in (("backdrop", 60), ("portrait", 50), ("handout", 70)):
            drawn(gm, f".picture-{kind} img", width)
        expect(page.locator("#saving .saved")).to_be_visible()
        page.reload()
    accessible(gm)
    gm.tap("Retirer l'image", ".picture-portrait")
    with page.expect_download() as download:
        gm.tap("Exporter")
    archive = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes()))
    assert [opened(archive.read(name)).width for name in archive.namelist()[1:]] == [60, 70]

    gm.click(page.locator("#playing button"))
    page.wait_for_selector("body[data-connected]")
    evening.do("next_scene", name="Le quai")
    drawn(gm, "img.backdrop", 60)
    gm.click(page.locator(".handout .accent"))
    gm.sees("montré", ".handout")
    assert opened(fetched(evening, evening.view()["pages"][-1]["picture"])).width == 70
