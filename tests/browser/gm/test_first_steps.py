"""The demo's first steps, followed as a newcomer would."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Evening
from tests.hosting import Server

STEPS = "#first-steps"


@pytest.fixture
def evening(browser, tmp_path):
    with Server(tmp_path / "data", "--demo") as server, Evening(browser, server) as evening:
        yield evening


def test_each_step_does_what_it_says_and_the_list_is_put_away_for_good(evening):
    gm, page = evening.gm, evening.gm.page
    gm.roll("Faites tirer Rouille", within=STEPS, hits=0)
    gm.sees("Pistolet lourd → Vigile 1", "#feed")
    gm.tap("tous les vigiles", STEPS)
    gm.tap("Tout lancer")
    gm.sees("Vigile 3 :", "#feed")
    gm.tap("Lancez le combat", STEPS)
    gm.sees("Tour 1", "#turn")
    # Out of turn, the table would refuse the first three.
    expect(page.locator(f"{STEPS} li")).to_have_count(2)
    for step, title in (("téléphone", "Inviter les joueurs"), ("suite du contrat", "Scènes et séances")):
        gm.tap(step, STEPS)
        gm.sees(title, "#modal-title")
        page.keyboard.press("Escape")

    gm.tap("Fermer", STEPS)
    evening.do("stop_turns")
    gm.sees("Jeu libre", "#turn")
    expect(page.locator(STEPS)).to_be_hidden()
    page.reload()
    expect(page.locator(STEPS)).to_be_hidden()
