"""The list of contracts, the editor and the host's library."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.web.routes.contracts import ContractChore
from tests.editor import Editor, upload
from tests.hosting import HOST_KEY

ROUTES = dict.fromkeys(("contracts", "../contracts"), (Rank.GM, ContractChore))


def visit(tour, seats):
    web = tour.web
    editor = web.post(HOST_KEY, "contracts", {"task": "new"}).json()["next"]
    title = {"id": "title", "step": "set", "row": "contract", "field": "contract", "value": "Night work"}
    web.post(HOST_KEY, editor, {"edits": [title]}).raise_for_status()
    web.post(HOST_KEY, "contracts", {"task": "keep", "id": editor.partition("=")[2]}).raise_for_status()
    web.post(HOST_KEY, "admin", {"task": "keep_template", "actor": "sam", "force": True}).raise_for_status()
    web.game.table.drop_template(web.game.table.state.actor("sam").sheet.name)
    tour.visit(HOST_KEY, "contracts", editor, "dialog/add")
    tour.visit(web.game.gm_key, "contracts", editor)
    newer = upload(web, Editor(web, editor).export() + "pitch: Newer\n")
    web.game.do("load_contract", contract={"contract": "Night work", "pitch": "Older"})
    web.game.do("brief")
    update = web.post(HOST_KEY, "contracts", {"task": "play", "id": editor.partition("=")[2]})
    tour.follow(HOST_KEY, newer.text, update.text)
    web.game.do("drop_contract")
    again = web.post(HOST_KEY, "contracts", {"task": "play", "id": editor.partition("=")[2]})
    tour.follow(HOST_KEY, again.text)
    tour.visit(HOST_KEY, "notebook")
