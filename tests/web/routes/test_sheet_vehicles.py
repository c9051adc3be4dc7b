"""A sheet's drone comes with it by each way in, and goes home on it."""

import yaml

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.sheets.sheet_file import read_sheet, to_yaml, write_sheet
from anarchy_table.service import characters
from anarchy_table.storage.log import TableLog
from tests.game import sheet
from tests.hosting import HOST_KEY, Web

TEXT = """Bobine
FOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2
Atouts : Drone Libellule (Blindage 2, Autopilote 5, Mitraillette 6P, Furtivité +3)
Véhicules : Fourgon"""
ALL = ["Bobine", "Drone Libellule", "Fourgon"]


def bobine():
    return read_file(TEXT.encode()).found[0].sheet


def names(table):
    return [table.state.name(id) for id in table.state.on_stage()]


def test_with_an_acceptance_its_undo_and_a_second_yes_then_home_and_back(game):
    web, table = Web(game), game.table
    sent = web.post(table.row.invite, "paste", {"sheets": [{"sheet": write_sheet(bobine())}]})
    key, yes = next(iter(sent.cookies.values())), {"task": "confirm", "seat": table.seats[-1].id}
    assert names(table) == []
    web.post(HOST_KEY, "admin", yes).raise_for_status()
    assert names(table) == ALL
    game.do("undo")
    assert names(table) == []
    web.post(HOST_KEY, "admin", yes).raise_for_status()
    assert names(table) == ALL

    (home,) = read_file(web.get(key, "take-home.html").content).found
    assert (home.sheet.amps, home.sheet.gear) == (bobine().amps, bobine().gear)
    ids = table.state.on_stage()
    game.do("edit", actor=ids[0], sheet=write_sheet(home.sheet) | {"armor": 6})
    assert table.state.on_stage() == ids
    assert not list(TableLog(table.database, table.row.id).load_state().changes_since(table.state))


def test_from_the_gms_import_and_from_a_template(game):
    sheets = [{"sheet": write_sheet(bobine())}]
    Web(game).post(HOST_KEY, "paste", {"sheets": sheets}).raise_for_status()
    assert names(game.table) == ALL
    game.table.save_template(bobine())
    second = game.do("add", template="own:Bobine")["id"]
    assert len(game.table.state.owned_by(second)) == 2


def test_in_the_browser_edition(game):
    assert names(characters.add(game.tables, "fr", bobine())) == ALL


def test_a_files_drone_with_no_figures_is_asked_its_model(game):
    file = to_yaml(read_sheet(sheet("rigger", amps=[{"name": "Gnat", "kind": "drone"}]))).encode()
    (found,) = read_file(file).found
    assert found.sheet.amps[0].vehicle is None
    assert "Gnat" in found.warnings_in("en")[0]
    assert 'value="spy_drone"' in Web(game).post(HOST_KEY, "paste/read", yaml.safe_load(file)).text
    (found,) = read_file(file, said=Said(answers={found.doubts[0].id: "spy_drone"})).found
    owner = game.do("add", sheet=write_sheet(found.sheet))["id"]
    (gnat,) = map(game.table.state.sheet, game.table.state.owned_by(owner))
    assert (gnat.name, gnat.autopilot, gnat.plating) == ("Gnat", 6, 3)
