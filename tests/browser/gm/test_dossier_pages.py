"""A dossier, made in play and kept in the notebook."""

from playwright.sync_api import expect


def test_a_dossier_is_made_in_play_and_edited_from_the_notebook(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    gm.page.locator('[data-dialog^="dialog/menu"]').first.click()
    gm.tap("Nouveau dossier")
    gm.fill("Titre", "La dette de Rouille")
    gm.tap("Enregistrer")
    gm.sees("La dette de Rouille", "#log")
    (made,) = evening.view()["dossiers"]

    gm.page.goto(gm.page.url.split("?")[0].split("#")[0] + "notebook")
    gm.tap("Épingler")
    phone.sees("La dette de Rouille", "#chips")

    gm.tap("Modifier")
    gm.fill("Votre secret", "Elle est fausse")
    evening.do("dossier", id=made["id"], text="Avant lundi", kind="debt", value=2, maximum=4)
    gm.tap("Enregistrer")
    expect(gm.page.locator("dialog")).to_be_hidden()
    gm.sees("Elle est fausse", "#dossier-1")
    (edited,) = evening.view()["dossiers"]
    kept = [edited[name] for name in ("secret", "text", "kind", "value", "pinned")]
    assert kept == ["Elle est fausse", "Avant lundi", "debt", 2, True]
    phone.sees("2/4", "#chips")

    gm.tap("Clore")
    expect(gm.page.locator("#dossier-1")).to_be_hidden()
    expect(phone.page.locator("#chips")).not_to_contain_text("La dette de Rouille")
    gm.page.goto(gm.page.url + "?at=dossier-1#dossier-1")
    expect(gm.page.locator("#dossier-1")).to_be_visible()


def test_two_screens_that_write_in_the_same_field_both_keep_their_lines(evening):
    gm = evening.gm
    id = evening.do("dossier", title="La dette", text="Dix mille.", pinned=True)["id"]
    gm.page.goto(gm.page.url + "notebook")
    gm.tap("Modifier")
    gm.fill("Ce que savent les joueurs", "Dix mille.\nAvant lundi. %% Il ment. %%")
    evening.do("dossier", id=id, title="La grosse dette", text="Aux Yakuzas.\nDix mille.")
    gm.sees("La grosse dette", "dialog")
    gm.tap("Enregistrer")
    (edited,) = evening.view()["dossiers"]
    assert (edited["text"], edited["secret"]) == ("Aux Yakuzas.\nDix mille.\nAvant lundi.", "Il ment.")


def test_a_counter_takes_its_unsaved_changes_into_its_dossier(evening):
    gm = evening.gm
    evening.do("counter", name="Chaleur", value=2)
    gm.tap("Chaleur", "#chips")
    gm.fill("Nom", "Lone Star")
    gm.tap("En faire un dossier")
    expect(gm.page.get_by_label("Titre")).to_have_value("Lone Star")
    gm.tap("Enregistrer")
    assert [(one["title"], one["value"]) for one in evening.view()["dossiers"]] == [("Lone Star", 2)]
