"""The roll panel is not one of the browser's modal dialogs, and behaves like one."""

from playwright.sync_api import expect


def test_the_panel_keeps_the_focus_and_gives_it_back(evening):
    phone = evening.seat("Rouille")
    page = phone.page
    phone.tap("Perception")
    for key in ("Shift+Tab",) * 20 + ("Tab",) * 20:
        page.keyboard.press(key)
        assert page.evaluate("document.activeElement.matches('body, dialog *')")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator(":focus")).to_contain_text("Perception")


def test_a_tap_beside_the_panel_closes_it_and_does_nothing_else(evening):
    phone = evening.seat("Rouille")
    search = phone.page.locator('[data-dialog^="dialog/search"]').first.bounding_box()
    phone.tap("Perception")
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.touchscreen.tap(search["x"] + 5, search["y"] + 5)
    expect(phone.page.locator("dialog")).to_be_hidden()
    phone.tap("Perception")
    assert [url for url in asked if "search" in url] == []
