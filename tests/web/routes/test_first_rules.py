"""The rules that a table starts with."""

import json

import pytest

from anarchy_table.formats.scripts import read_script
from anarchy_table.rules.errors import Invalid
from tests.hosting import HOST_KEY, Web

RULES = {
    "preset": "english_book",
    "options": {"drain": True},
    "numbers": {"gm_anarchy_start": 4},
    "spends": [{"name": "Malfunction"}, {"name": "Flashback", "text": "You planned it."}],
    "note": "No trolls in lifts",
}


@pytest.fixture
def web(game):
    return Web(game)


def made(web, **fields):
    return web.game.tables.find(web.post(HOST_KEY, "/api/tables", fields).json()["id"])


def test_a_table_starts_from_a_copy_of_anothers_rules(web):
    web.game.do("set_rules", **RULES)
    source = web.game.table
    table = made(web, rules_of=source.row.id)
    assert table.state.rules == source.state.rules
    view = web.get(HOST_KEY, f"/api/tables/{table.row.id}/view").json()
    assert (view["gm_anarchy"], view["numbers"]["anarchy_max"], view["log"]) == (4, 5, [])
    changed = made(web, rules_of=source.row.id, rules={"note": ""}, options={"drain": False}).state.rules
    assert (changed.note, changed.drain, changed.edge_dice) == ("", False, 1)


@pytest.mark.parametrize(
    ("fields", "status"), [({"rules_of": "gone"}, 404), ({"rules": {"numbers": {"anarchy_max": 2}}}, 422)]
)
def test_no_table_is_made_from_rules_that_cannot_be_had(web, fields, status):
    assert web.post(HOST_KEY, "/api/tables", fields).status_code == status
    assert len(web.game.tables.registry.tables()) == 1


def test_a_script_and_an_export_carry_all_the_rules(web):
    table, tables = made(web, rules=RULES), web.game.tables
    rules = table.state.rules
    assert (rules.anarchy_max, rules.drain, len(rules.spends), rules.note) == (5, True, 2, RULES["note"])
    assert read_script(json.dumps({"rules": RULES, "commands": []}).encode()).ruleset() == rules
    copy = tables.import_("".join(tables.export(table.row.id)).encode().splitlines(keepends=True))
    assert tables.find(copy.id).state.rules == rules
    assert web.get(HOST_KEY, f"/api/tables/{copy.id}/view").json()["gm_anarchy"] == 4


@pytest.mark.parametrize("slip", [{"anarchy_max": 600}, {"spends": [{"name": "Odd", "key": "odd"}]}])
def test_an_export_whose_rules_no_table_could_have_is_refused(web, slip):
    tables = web.game.tables
    rows = [json.loads(line) for line in "".join(tables.export(made(web, rules=RULES).row.id)).splitlines()]
    next(row for row in rows if row.get("record") == "options")["data"] |= slip
    with pytest.raises(Invalid):
        tables.import_(json.dumps(row).encode() + b"\n" for row in rows)
