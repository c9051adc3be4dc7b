"""Places on the GM's page: lanes, their dialog, a sheet's menus, the turn bar and the inbox."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    sam = game.tables.access(game.table.row.id, [seats["sam"]]).viewer
    start = game.do("add_places", names="Yard - Hall\nCellar\nAttic")
    yard, _, cellar, _ = start["places"]
    game.do("place", id=cellar, hidden=True)
    game.do("add", id="sentries", template="guard", count=2, place=yard)
    game.do("award", actor="sam", anarchy=1)
    game.do("spend", by=sam, actor="sam", effect="new_element", text="A crate")
    game.do("start_turns", order=["sentries"])
    tour.visit(game.gm_key, "")
    game.do("remove", actor="sentries")
    for id in start["places"]:
        game.do("place", id=id, remove=True)
