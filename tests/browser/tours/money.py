"""A purse with its ledger, and haggling over a reward."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    counted = game.table.state.rules.nuyen
    if not counted:
        game.options(nuyen=True)
    game.do("purse", actor="sam", nuyen=500, reason="An advance")
    seat = tour.web.seat("sam")
    for path in ("", "dialog/purse?actor=sam"):
        tour.visit(seat, path)
    run = game.do("load_contract", contract={"contract": "Haggling", "reward": {"nuyen": 8000}})["id"]
    for path in ("", f"dialog/reward?run={run}"):
        tour.visit(game.gm_key, path)
    game.do("drop_contract", id=run)
    if not counted:
        game.options(nuyen=False)
