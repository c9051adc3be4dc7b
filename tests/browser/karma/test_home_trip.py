"""The trip's pages. scripts/checks/check_site.py makes it on the real site, and counts its taps."""

from playwright.sync_api import expect

from tests.browser.screens import Evening, Screen
from tests.browser_edition import PROGRAM
from tests.hosting import SITE_URL, Server, links_in


def test_karma_is_spent_at_home_and_comes_back_by_a_link(browser, tmp_path):
    with (
        Server(tmp_path / "table", "--pier", "--site-url", SITE_URL) as server,
        Server(tmp_path / "home", program=PROGRAM) as site,
        Evening(browser, server) as evening,
    ):
        phone = evening.seat("Rouille")
        evening.do("award", actor="rouille", karma=26)  # on top of 4
        (link,) = links_in(phone.page.evaluate("async () => (await fetch('take-home.html')).text()"))
        home = f"http://home.test:{site.port}"
        arrival = link.replace(SITE_URL, f"{home}/arrival")
        phone.page.goto(home + site.host_link)
        phone.page.goto(arrival[:200])
        phone.sees("Ce lien est incomplet", "#not-opened")
        phone.page.goto(arrival)
        phone.sees("30", "#modal-title")
        phone.tap("Armure", "dialog")
        expect(phone.page.locator("#modal-title")).not_to_contain_text("30")
        phone.fits()
        with phone.page.context.expect_page() as opened:
            phone.tap("Rapporter à la table", "dialog")
        back = Screen(opened.value)
        back.sees("Karma 30 →", "#preview")
        back.tap("Envoyer au MJ", "#preview")
        evening.gm.sees("Karma 30 →", "#inbox")
