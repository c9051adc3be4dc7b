"""A person's page, and a call to a contact."""

from anarchy_table.table.model.people import page_key
from tests.game import seat, sheet

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="caller", player=True, sheet=sheet("sam", name="Caller", contacts=["Rosa", "Doc"]))
    call = game.do("call_contact", actor="caller", contact="Rosa")["request"]
    rosa = game.do("answer", request=call)["id"]
    game.do("call_contact", actor="caller", contact="Doc")
    game.do("dossier", kind="faction", title="The Ring")
    game.do("person_note", seat("sam"), person=rosa, text="Owes us")
    tour.visit(game.gm_key, "", f"dialog/sheet?actor={rosa}", "dialog/sheet?actor=caller")
    game.do("set_role", actor=rosa, hidden=True)
    for key in (game.gm_key, seats["sam"]):
        tour.visit(key, f"person?who={page_key(rosa)}")
