from playwright.sync_api import expect


def test_a_hosts_marks_follow_its_difficulty_until_they_are_typed(evening):
    gm = evening.gm
    gm.tap("Menu")
    gm.tap("Nouveau serveur")
    marks = gm.page.locator("dialog [name=marks]")
    gm.sees("Difficile 2\N{EN DASH}3", "dialog")
    for level, proposed in (("Très difficile (12)", "3"), ("Triviale (4)", "1")):
        gm.fill("Difficulté", level)
        expect(marks).to_have_value(proposed)
    gm.fill("Marks", 4)
    gm.fill("Difficulté", "Moyenne (8)")
    gm.fill("Nom", "Coffre")
    gm.tap("Enregistrer")
    gm.sees("Coffre")
    gm.tap("Coffre", "#chips")
    expect(marks).to_have_value("4")
