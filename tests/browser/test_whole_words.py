"""An ordinary word is never split across lines, and an endless one never widens a page."""

from tests.browser.every_page import furnish, walk
from tests.browser.screens import WORD_BREAKS


def faults(evening, phones, sizes):
    """Each size is a width and the browser's text size, which is 16 unless its user has changed it."""
    found, settings = {}, {}
    for name, screen in walk(evening, *phones):
        page, usual = screen.page, screen.page.viewport_size
        if page not in settings:
            settings[page] = page.context.new_cdp_session(page)
        page.evaluate("document.fonts.ready.then(() => {})")
        for width, text in sizes:
            page.set_viewport_size({"width": width, "height": usual["height"]})
            settings[page].send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            for fault in page.evaluate(WORD_BREAKS):
                found.setdefault(fault, f"{name}, {width} px wide, text of {text} px")
    return [f"{fault} ({where})" for fault, where in found.items()]


def test_ordinary_words_stay_whole(evening):
    found = faults(evening, furnish(evening), [(1366, 32), (1366, 24), (360, 28), (360, 16), (1366, 16)])
    assert not found, "\n".join(found)


def test_the_longest_name_widens_nothing(evening):
    found = faults(evening, furnish(evening, "W" * 200), [(360, 16), (1366, 16)])
    assert not found, "\n".join(found)
