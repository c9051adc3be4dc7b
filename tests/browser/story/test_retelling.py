from playwright.sync_api import expect


def test_the_gm_retells_the_evening(evening):
    gm, page = evening.gm, evening.gm.page
    evening.do("next_scene", name="Les docks", text="La pluie tombe sur les grues. " * 9)
    evening.do("add", id="vito", template="guard", name="Vito")
    evening.do("test", actor="rouille", skill="negotiation", target="vito", hits=1, against_hits=0)
    evening.do("say", text="La grue s’effondre")
    gm.sees("La grue s’effondre", "#log")
    gm.choose("Moment fort du récit", "#log .card:has-text('La grue s’effondre')")
    gm.sees("un moment fort de plus", "#log")
    page.goto(page.url.partition("?")[0].partition("#")[0] + "story")
    expect(page.locator(".beat-line")).to_contain_text("La grue s’effondre")
    page.get_by_label("Ajouter une ligne").last.fill("Vito boude")
    page.keyboard.press("Enter")
    gm.sees("Vito boude")
    gm.choose("Rayer", ".retold:has-text('convainc')")
    expect(page.locator("s")).to_have_text("Rouille convainc Vito")
    page.get_by_text("Écrire le résumé").click()
    page.locator("textarea").fill("Ils ont filé. %% Vito ment %%")
    gm.tap("Publier le résumé")
    gm.sees("Ils ont filé.", ".beat-recap")
    gm.choose("Rétablir", ".retold:has-text('convainc')")
    expect(page.locator("s")).to_have_count(0)
