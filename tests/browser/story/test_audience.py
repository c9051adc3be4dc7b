"""An unsent text keeps its audience, and its button names that audience."""

import json
import re

from playwright.sync_api import expect

from tests.browser.screens import Screen
from tests.pictures import plain


def button(screen):
    return screen.page.locator("dialog footer button")


def close(screen):
    screen.page.keyboard.press("Escape")


def whisper_to(gm, name):
    gm.select(name)
    gm.tap("Chuchoter", "#selected")


def sent(evening):
    """From the GM's notebook, latest first: each page's text, and its readers unless it is for all."""
    notebook = evening.server.client.get(evening.api.replace("api/tables", "t") + "notebook?lang=en").text
    pages = re.findall(r'<article id="page-.*?</article>', notebook, re.DOTALL)
    return [("".join(re.findall("<p>(.*)</p>", page)), re.findall("Only for (.*?)<", page)) for page in pages]


def id_of(evening, name):
    return next(id for id, actor in evening.view()["actors"].items() if actor["name"] == name)


def test_a_clue_keeps_its_readers(evening):
    gm = evening.gm
    gm.tap("Montrer…")
    expect(button(gm)).to_have_text("Montrer à tout le monde")
    gm.fill("Titre", "Indice")
    gm.fill("Texte", "La clé")
    gm.tap("Octet")
    expect(button(gm)).to_have_text("Montrer à Octet")
    gm.tap("Sauge")
    both = "Montrer à Sauge et Octet"
    expect(button(gm)).to_have_text(both)
    gm.page.reload()
    gm.tap("Montrer…")
    expect(button(gm)).to_have_text(both)
    gm.tap("Sauge")
    gm.tap("Octet")
    expect(button(gm)).to_be_disabled()
    gm.tap("Octet")
    evening.do("say", text="Pendant ce temps")
    gm.sees("Pendant ce temps", "#log")
    gm.tap("Montrer à Octet", "dialog footer")
    assert sent(evening) == [("La clé", ["Octet"])]

    gm.tap("Montrer…")
    expect(gm.page.locator("dialog textarea")).to_have_value("")
    gm.fill("Titre", "Affiche")
    gm.tap("Sauge")
    gm.tap("Tout le monde")
    gm.tap("Montrer à tout le monde", "dialog footer")
    assert sent(evening) == [("", []), ("La clé", ["Octet"])]


def test_a_picture_whose_reader_has_left_is_for_nobody(evening):
    gm = evening.gm
    gm.tap("Montrer…")
    gm.tap("Octet")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": plain()}
    gm.page.locator("dialog [type=file]").first.set_input_files(file)
    expect(gm.page.locator("dialog .picture-field img")).to_be_visible()
    close(gm)
    evening.do("remove", actor=id_of(evening, "Octet"))
    gm.tap("Montrer…")
    expect(gm.page.locator("dialog .picture-field img")).to_be_visible()
    expect(button(gm)).to_be_disabled()
    expect(button(gm)).to_have_text("Cochez pour qui")
    close(gm)
    evening.do("undo")
    gm.tap("Montrer…")
    expect(button(gm)).to_have_text("Montrer à Octet")


def test_a_whisper_waits_for_its_own_reader_and_another_tab_loses_nothing(evening):
    gm = evening.gm
    whisper_to(gm, "Octet")
    gm.fill("Texte", "Sauge ment")
    close(gm)
    whisper_to(gm, "Sauge")
    expect(button(gm)).to_have_text("Chuchoter à Sauge")
    expect(gm.page.locator("dialog textarea")).to_have_value("")
    close(gm)
    whisper_to(gm, "Octet")

    other = Screen(gm.page.context.new_page())
    other.page.goto(gm.page.url)
    whisper_to(other, "Octet")
    other.fill("Texte", "Autre chose")
    other.page.close()
    gm.tap("Chuchoter à Octet", "dialog footer")
    assert sent(evening) == [("Sauge ment", ["Octet"])]
    whisper_to(gm, "Octet")
    expect(gm.page.locator("dialog textarea")).to_have_value("Autre chose")


def test_drafts_that_were_kept_without_an_audience_are_for_nobody(evening):
    gm = evening.gm
    old = {"show": {"title": "Indice", "picture": "", "text": "La clé"}, "whisper": {"text": "Sauge ment"}}
    for name, draft in old.items():
        keep = "([name, draft]) => localStorage.setItem(`unsent ${location.pathname} ${name}`, draft)"
        gm.page.evaluate(keep, [name, json.dumps(draft)])
    gm.tap("Montrer…")
    expect(gm.page.locator("dialog textarea")).to_have_value("La clé")
    expect(button(gm)).to_be_disabled()
    gm.page.press("dialog [name=title]", "Enter")
    close(gm)
    whisper_to(gm, "Sauge")
    expect(gm.page.locator("dialog textarea")).to_have_value("Sauge ment")
    expect(button(gm)).to_be_disabled()
    gm.tap("Octet")
    gm.tap("Chuchoter à Octet", "dialog footer")
    assert sent(evening) == [("Sauge ment", ["Octet"])]


def test_a_prepared_handout_for_some_needs_someone(evening):
    scene = {"name": "Le quai", "handouts": [{"title": "Le plan", "text": "Nord"}]}
    evening.do("load_contract", contract={"contract": "Le port", "scenes": [scene]})
    evening.do("next_scene", name="Le quai")
    gm = evening.gm
    gm.tap("À certains")
    expect(button(gm)).to_be_disabled()
    to_nobody = {"do": "show", "text": "Nord", "to": []}
    assert evening.server.client.post(evening.api + "commands", json=to_nobody).json()["error"] == "invalid"
    gm.tap("Sauge")
    gm.tap("Montrer à Sauge", "dialog footer")
    assert sent(evening) == [("Nord", ["Sauge"])]


def test_a_line_for_the_log_stays_secret_through_a_reload(evening):
    gm, octet, sauge = evening.gm, evening.seat("Octet"), evening.seat("Sauge")
    for screen, tick, named in ((gm, "Secret", "Envoyer en secret"), (octet, "Au MJ", "Envoyer au MJ")):
        box, send = screen.page.locator(".say [name=text]"), screen.page.locator(".say button")
        screen.page.evaluate("document.querySelector('[data-show=log]')?.click()")
        expect(send).to_have_accessible_name("Envoyer à tout le monde")
        box.fill(f"Motus, {tick}")
        screen.tap(tick, ".say")
        screen.page.reload()
        screen.page.evaluate("document.querySelector('[data-show=log]')?.click()")
        expect(send).to_have_accessible_name(named)
        box.press("Enter")
        gm.sees(f"Motus, {tick}", "#log")
        expect(box).to_have_value("")
        screen.page.reload()
        expect(box).to_have_value("")
    evening.do("say", text="Pour tous")
    sauge.sees("Pour tous", "#log")
    assert "Motus" not in sauge.page.content()
