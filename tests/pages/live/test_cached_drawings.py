"""A page drawn with the caches is the page that a new process would draw."""

import json
import random
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from anarchy_table.pages import dialogs
from anarchy_table.pages.rendering import present
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.ruleset import OPTIONS
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model.sight import EVERY_PLAYER, GM, Sight
from anarchy_table.table.views.actor_view import sheet_view
from tests.game import Game, seat
from tests.moves import full_cast, prime, random_command
from tests.regions import draw, draw_tv

HURTING = ("attack", "correct", "damage", "heal", "undo", "control")


def pages(table):
    """As text, so that the order of everything counts."""
    gm, look = Reader(table, GM, Look("fr")), Look("fr")
    drawn = [draw(Reader(table, viewer, look)) for viewer in (GM, seat("sam"), seat("mage"), seat("rigger"))]
    drawn += [dialogs.dialog(gm, "sheet", {"actor": id}) for id in ("sam", "van") if table.state.exists(id)]
    actions = {id: table.state.actor(id).actions for id in gm.sight.actors()}
    return json.dumps([drawn, draw_tv(Reader(table, EVERY_PLAYER, look)), actions], indent=1)


def in_a_new_process(table):
    command = [
        sys.executable,
        "-m",
        "tests.pages.live.test_cached_drawings",
        table.database.path.parent,
        table.row.id,
    ]
    return subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True).rstrip()


@pytest.mark.parametrize("seed", range(3))
def test_a_page_drawn_again_is_the_page_drawn_afresh(seed, tmp_path):
    rng = random.Random(seed)
    with closing(Database(tmp_path)) as database:
        game = full_cast(database, **{name: rng.random() < 0.5 for name in OPTIONS})
        prime(game)
        table = game.table
        game.do("control", actor="rigger", vehicle="van", mode="manual", force=True)
        for step in range(40):
            with suppress(Problem):
                name = rng.choice(HURTING if step % 2 else sorted(COMMANDS))
                table.submit(GM, random_command(name, table, rng) | {"force": True})
            dialogs.dialog(Reader(table, GM, Look("fr")), rng.choice(["story", "order", "add", "show"]), {})
            drawn = pages(table)
            if step % 20 == 19:
                assert drawn == in_a_new_process(table)


@pytest.mark.parametrize("options_on", [False, True])
def test_a_button_says_the_dice_that_are_rolled_at_every_box(options_on):
    game = Game(**dict.fromkeys(OPTIONS, options_on)).add("sam")
    boxes = [{"armor_left": left} for left in range(10)] + [{"stun_damage": ticked} for ticked in range(10)]
    for correction in boxes:
        game.do("correct", actor="sam", **correction)
        offers = sheet_view(Sight(game.table.state, GM), "sam")["offers"]
        (offer,) = (one for one in offers if one.command.get("skill") == "athletics")
        assert offer.dice == game.dice("sam", "athletics")


def test_a_shared_value_cannot_be_changed():
    sight = Sight(Game().add("sam", "mage").table.state, GM)
    with pytest.raises(TypeError):
        present.ids(sight).sort()
    with pytest.raises(TypeError):
        sheet_view(sight, "sam")["monitors"]["stun"] = 0


if __name__ == "__main__":
    print(pages(Tables(Database(Path(sys.argv[1]))).find(sys.argv[2])))
