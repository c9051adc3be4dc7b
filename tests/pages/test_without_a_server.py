import subprocess
import sys
from pathlib import Path

PROGRAM = """
import sys

# None makes importing them fail.
sys.modules.update(dict.fromkeys(("fastapi", "starlette", "uvicorn", "ifaddr", "PIL")))

from anarchy_table.pages import dialogs
from anarchy_table.pages.builder import builder, runners
from anarchy_table.pages.cards import log_page
from anarchy_table.pages.host import home_page
from anarchy_table.pages.live import live_page
from anarchy_table.pages.reference import reference_pages
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.tv import tv
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM, Viewer
from tests.pier import create_pier

tables = Tables(Database())
assert "I am the GM" in home_page.html(Look("en", in_browser=True), tables, [], host=True)
table, look = create_pier(tables, "en"), Look("en")
gm, player = Reader(table, GM, look), Reader(table, Viewer("seat", ("rouille",)), look)
roll = table.submit(GM, {"do": "test", "actor": "rouille", "skill": "con"})["entry"]
table.submit(GM, {"do": "show", "title": "Map"})
guards = gm.view()["cast"]["vigiles"]
query = {"id": next(iter(gm.sight.notebook_items())), "actor": "rouille", "group": guards, "entry": roll}
table.submit(GM, {"do": "dossier", "id": query["id"], "title": "Loan"})
query["who"] = table.submit(GM, {"do": "add", "name": "Rosa"})["id"]
drawn = [dialogs.dialog(gm, name, query) for name in dialogs.DIALOGS]
drawn += [log_page.html(gm, {}), reference_pages.rules_page(look), reference_pages.odds_page(look, {})]
drawn.append(builder.page(look, gm.table.state.rules, None, actor="", kind="", gm=True))
drawn.append(runners.page(look, gm.table.state.rules, gm=False))
drawn += [tv.page(player), tv.code_page(look, [], None)]
assert all(drawn)
print(dialogs.panel(player, {"do": "attack", "actor": "rouille"}), live_page.html(gm), live_page.html(player))
"""


def test_every_page_needs_only_a_viewer_and_a_language():
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", PROGRAM],
        capture_output=True,
        encoding="utf-8",
        cwd=Path(__file__).parents[2],
    )
    assert done.returncode == 0, done.stderr
    assert ('id="panel"' in done.stdout, done.stdout.count('<html lang="en"')) == (True, 2)
