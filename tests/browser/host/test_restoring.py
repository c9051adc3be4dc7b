"""A GM with no terminal goes back to a backup, while a phone is at the table."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from anarchy_table.storage.folder import FILE_NAME
from tests.browser.screens import LAPTOP


def test_the_gm_downloads_and_restores_and_the_phone_follows(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    gm = evening.screen(LAPTOP, gm.page.url.partition("/t/")[0] + evening.server.host_link)
    gm.page.goto(gm.page.url.partition("/t/")[0])
    gm.tap("Sauvegardes")
    with gm.page.expect_navigation():
        gm.tap("Sauvegarder maintenant")
    with gm.page.expect_download() as download:
        gm.page.locator("#copies a").first.click()
    evening.do("say", text="Une fausse manœuvre")
    phone.sees("Une fausse manœuvre", "#feed")

    gm.page.set_input_files("[data-upload]", download.value.path())
    gm.sees("La sauvegarde est restaurée")
    expect(phone.page.locator("#feed")).not_to_contain_text("Une fausse manœuvre")
    phone.roll("Pistolet lourd")
    phone.sees("Pistolet lourd", "#feed")

    gm.page.locator(".copy", has_text="Avant une restauration").get_by_text("Restaurer").click()
    phone.sees("Une fausse manœuvre", "#feed")


def test_a_seat_that_went_with_a_restore_comes_back_with_its_undoing(evening):
    host = evening.screen(LAPTOP, evening.base + evening.server.host_link)
    host.page.goto(f"{evening.base}/backups")
    host.tap("Sauvegarder maintenant")
    host.sees("La sauvegarde est faite")
    phone = evening.seat("Sauge")
    host.page.locator(".copy", has_text="Faite par vous").get_by_text("Restaurer").click()
    phone.sees("Qui jouez-vous")
    host.click(host.page.locator(".copy", has_text="Avant une restauration").get_by_text("Restaurer"))
    phone.sees("Sauge", "#sheets")


def test_the_host_brings_a_damaged_table_back_and_the_phone_follows(evening):
    host = evening.screen(LAPTOP, evening.base + evening.server.host_link)
    phone = evening.seat("Rouille")
    host.page.goto(f"{evening.base}/backups")
    host.tap("Sauvegarder maintenant")
    host.sees("La sauvegarde est faite")
    evening.do("say", text="Après la copie")
    phone.sees("Après la copie", "#feed")
    database = evening.server.output.with_suffix("") / FILE_NAME
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute("UPDATE records SET data = '{' WHERE kind = 'sheet' AND id = 'sauge'")
    host.tap("Sauvegarder maintenant")
    host.sees("Données abîmées")
    evening.gm.sees("est abîmée")
    host.click(host.page.get_by_text("Reprendre sa copie"))
    host.sees("C’est réparé")
    expect(phone.page.locator("#feed")).not_to_contain_text("Après la copie")
    phone.roll("Pistolet lourd")
    phone.sees("Pistolet lourd", "#feed")
