"""A player on paper who owes a defence and tests, and a GM who prefers real dice."""

from anarchy_table.pages.gm.paper_player import PaperPlayer

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    for command in PaperPlayer(name="Crayon").commands("fr", "crayon"):
        game.do(**command)
    game.do("add", id="bully", adversary="capable")
    game.do("connect", actor="crayon", mode="vr")
    game.do("attack", actor="bully", target="crayon", hits=3)
    game.do("call_test", test="perception", actor="crayon")
    game.do("own_dice")
    tour.visit(game.gm_key, "", "dialog/sheet?actor=crayon")
    game.do("own_dice", always=False)
    game.do("remove", actor=["crayon", "bully"])
