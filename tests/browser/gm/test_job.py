from playwright.sync_api import expect


def test_a_job_is_rerolled_then_played_as_it_is_shown(evening):
    gm, page = evening.gm, evening.gm.page
    gm.tap("Menu")
    gm.tap("Un contrat, vite")
    gm.sees("Chances de victoire", "#job-fight")
    client, title = page.locator("#job-client").text_content(), page.locator("#job h3")
    first = title.text_content()
    gm.tap("Relancer : Cible")
    expect(title).not_to_have_text(first, timeout=15_000)
    expect(page.locator("#job-client")).to_have_text(client)
    chosen = title.text_content()
    with page.expect_navigation():
        gm.tap("Jouer", "#job")
    assert chosen in page.content()
