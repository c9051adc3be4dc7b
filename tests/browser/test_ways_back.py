from playwright.sync_api import expect


def test_the_reference_the_odds_and_the_builder_lead_back_to_where_one_came_from(evening):
    gm, table = evening.gm, evening.gm.page.url
    for home, paths in ((table, ("rules", "odds", "builder")), (evening.base + "/", ("rules", "odds"))):
        for path in paths:
            gm.page.goto(home + path)
            if path == "odds":
                gm.tap("Attaque")
            gm.page.get_by_role("link", name="Retour").click()
            expect(gm.page).to_have_url(home)
