"""The Scenes dialog of a table that wants tidying, and its older parts."""

from anarchy_table.pages.story.story import RUNS_SHOWN, SHELVES_SHOWN

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    start = game.table.log.last_live().id
    for number in range(RUNS_SHOWN + 1):
        game.do("load_contract", contract={"contract": f"Old job {number}"})
        game.do("pay", actor="sam")
    for number in range(SHELVES_SHOWN + 1):
        game.do("add", name="Thug", scene=f"Old scene {number}")
    for path in ("dialog/story", "dialog/story?runs=1", "dialog/story?wings=1"):
        tour.visit(game.gm_key, path)
    game.do("rewind", entry=start)
