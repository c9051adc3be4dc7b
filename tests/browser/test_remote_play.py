"""Opening the tunnel from the Invite dialog, against a stand-in for cloudflared."""

import os
import re
import signal

from playwright.sync_api import expect

from tests import tunnel_stand_in as stand_in
from tests.browser.screens import Evening
from tests.hosting import Server


def test_the_dialog_follows_the_tunnel_through_a_failure_an_opening_and_a_cut(browser, tmp_path):
    folder = tmp_path / "bin"
    path = stand_in.install(folder, "fails")
    with (
        Server(tmp_path / "data", "--demo", env={"PATH": path}) as server,
        Evening(browser, server) as evening,
    ):
        gm, local = evening.gm, evening.invite()
        gm.tap("Inviter")
        gm.sees("Cloudflare, une entreprise tierce", "#tunnel")
        gm.tap("Jouer à distance")
        gm.sees("no such host", "#tunnel")
        stand_in.install(folder)
        gm.tap("Réessayer")
        expect(gm.page.locator("#invite")).to_have_value(local.replace(evening.base, stand_in.ADDRESS))
        gm.tap("Copier le lien")
        gm.sees("Lien copié", "#toast")
        gm.page.select_option("#address", label=evening.base)
        expect(gm.page.locator("#invite")).to_have_value(local)
        expect(gm.page.locator("#remote-link")).to_have_value(re.compile(stand_in.ADDRESS))
        gm.page.keyboard.press("Escape")

        os.kill(stand_in.started(folder)["pid"], signal.SIGKILL)
        gm.sees("L'accès à distance s'est arrêté", "#inbox")
        gm.tap("Fermer", "#inbox")
        expect(gm.page.locator("#tunnel-news")).to_have_count(0)
