"""The demo's first steps, followed as a newcomer would."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, Evening
from tests.hosting import Server

STEPS = "#first-steps"
FRENCH = {
    "demo": "Ouvrir la démo",
    "offer": ("Appelez-moi Mme Ardoise", "Donner l'offre", "Faire tourner la parole"),
    "haggle": ("Faire marchander Sauge", "Lancer", "Négociation"),
    "place": ("Passer à « Le quai 9 »", "Avancer Rouille : La grille", "Lancer le combat"),
    "fight": ("Faire tirer Rouille", "Passer aux vigiles", "Faire tirer les vigiles", "Tout lancer"),
    "end": ("Appliquer le jet", "Jouer sur votre téléphone", "Inviter les joueurs", "Fermer"),
}
ENGLISH = {
    "demo": "Open the demo",
    "offer": ("Call me Ms Slate", "Give the offer", "Go round the table"),
    "haggle": ("Have Sauge haggle", "Roll", "Negotiation"),
    "place": ("Go on to “Pier 9”", "Move Rouille: The gate", "Start the fight"),
    "fight": ("Have Rouille shoot", "Over to the guards", "Have the guards fire", "Roll them all"),
    "end": ("Apply the roll", "Play on your phone", "Invite the players", "Close"),
}


@pytest.mark.parametrize(("size", "locale", "said"), [(LAPTOP, "fr-FR", FRENCH), (PHONE, "en-GB", ENGLISH)])
def test_they_lead_from_the_offer_to_a_phone_and_are_put_away_for_good(browser, tmp_path, size, locale, said):
    with Server(tmp_path / "data") as server, Evening(browser, server) as evening:
        gm = evening.screen(size, evening.base + server.host_link, locale=locale)
        page, button = gm.page, gm.page.locator("#first-steps-next")
        apply, invite, invitation, close = said["end"]

        def take(label):
            gm.sees(label, STEPS)
            expect(page.locator(f"{STEPS} button")).to_have_count(2)
            gm.tap(label, STEPS)

        def roll(label, confirm):
            take(label)
            gm.sees("%", "dialog")
            gm.tap(confirm, "dialog footer")
            expect(button).not_to_have_text(label)
            if button.text_content() == apply:
                take(apply)

        gm.tap(said["demo"])
        text, *talk = said["offer"]
        gm.sees(text, "#stage")
        gm.page.wait_for_selector("body[data-connected]")
        expect(button).to_be_in_viewport()
        gm.fits()
        for label in talk:
            take(label)
        haggle, throw, skill = said["haggle"]
        roll(haggle, throw)
        gm.sees(skill, "#log")
        page.reload()
        page.wait_for_selector("body[data-connected]")
        for label in said["place"]:
            take(label)
        shoot, guards, volley, throw_all = said["fight"]
        roll(shoot, throw)
        take(guards)
        roll(volley, throw_all)
        take(invite)
        gm.sees(invitation, "#modal-title")
        page.keyboard.press("Escape")

        gm.tap(close, STEPS)
        server.client.post(
            f"/api/tables/{page.url.split('/')[4]}/commands", json={"do": "say", "text": "Fin"}
        )
        gm.sees("Fin", "#log")
        expect(page.locator(STEPS)).to_be_hidden()
        page.reload()
        expect(page.locator(STEPS)).to_be_hidden()
