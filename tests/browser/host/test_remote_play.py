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
        Server(tmp_path / "data", "--pier", env={"PATH": path}) as server,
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


def test_the_gms_page_follows_the_connection_and_the_host_moves_it_then_closes_it(browser, tmp_path):
    folder = tmp_path / "bin"
    with (
        Server(tmp_path / "data", "--pier", env={"PATH": stand_in.install(folder)}) as server,
        Evening(browser, server) as evening,
    ):
        gm = evening.gm
        gm.tap("Inviter")
        gm.tap("Jouer à distance")
        gm.sees("C'est ouvert", "#tunnel")
        gm.page.keyboard.press("Escape")
        gm.sees("Accès à distance ouvert", "#inbox")
        stand_in.behave(folder, "offline")
        gm.sees("reconnexion", "#inbox")
        stand_in.behave(folder, "works")
        gm.sees("Accès à distance ouvert", "#inbox")

        other = server.client.post("/api/tables", json={"name": "Autre"}).json()["id"]
        gm.page.goto(f"{evening.base}/t/{other}/")
        gm.sees("L'accès à distance sert la table", "#inbox")
        gm.tap("Inviter")
        expect(gm.page.locator("#invite")).to_have_value(re.compile(evening.base))
        gm.tap("Le passer à cette table")
        expect(gm.page.locator("#invite")).to_have_value(re.compile(f"{stand_in.ADDRESS}/t/{other}/"))
        gm.page.keyboard.press("Escape")
        gm.tap("Fermer l'accès à distance", "#inbox")
        expect(gm.page.locator("#tunnel-news")).to_have_count(0)
