from anarchy_table.pages.dialogs import dialog
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.sight import GM
from tests.game import Game


def test_scenes_prepared_without_a_contract_keep_the_order_that_they_were_made_in():
    game, names = Game(), ["Warehouse", "Alley", "Rooftop"]
    for name in (*names, "Warehouse"):
        game.do("add", template="guard", scene=name)
    html = dialog(Reader(game.table, GM, Look("en")), "story", {})
    assert sorted(names, key=lambda name: html.index(f"<b>{name}</b>")) == names
