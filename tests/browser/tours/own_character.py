"""A seat that has lost its own character, and borrows one who is nobody's."""

from anarchy_table.service.seats import seating

ROUTES = {}


def visit(tour, seats):
    game, table = tour.web.game, tour.web.game.table
    before = table.seats
    first, second = table.seats[:2]
    for seat in (first, second):
        seating.take_back(table, seat.id, seat.own)
    seating.lend(table, first.id, second.own)
    tour.visit(game.gm_key, "dialog/join")
    table.seats = before
