"""The drones and vehicles on a sheet, at the table."""

from dataclasses import replace

import pytest

from anarchy_table.formats.bundled.runners import runners
from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.sheet_file import read_sheet, to_yaml, write_sheet
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.table.model.lineage import marked
from tests.game import Game, seat, sheet

GUN = {"name": "Gun", "skill": "vehicle_weapons", "damage": "6P", "ranges": [0, 0, None]}
SNEAKY = [{"dice": 3, "applies_to": ["stealth"]}]
PLAYER = seat("rigger")


def drone(name="Gnat", **figures):
    return {"name": name, "kind": "drone", "vehicle": {"autopilot": 5, "plating": 4, **figures}}


def rigger(*amps, **changes):
    return sheet("rigger", amps=list(amps), **changes)


@pytest.fixture
def game():
    game = Game()
    game.do("add", id="rigger", player=True, sheet=rigger(drone(effects=SNEAKY)))
    return game


def owned(game, owner="rigger"):
    return game.table.state.owned_by(owner)


def names(game, owner="rigger"):
    return [game.table.state.sheet(id).name for id in owned(game, owner)]


def test_the_bonus_is_the_drones_and_its_owner_plays_it(game):
    (gnat,) = owned(game)
    assert game.do("test", PLAYER, actor=gnat, skill="stealth")["dice"] == 5 + 3
    assert game.dice("rigger", "stealth") == 5  # Agility alone
    assert game.table.state.sheet(gnat).drone


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_ready_made_rigger_can_rig_at_once(lang):
    game = Game()
    game.do("add", id="rigger", player=True, sheet=write_sheet(runners(lang)["rigger"].sheet))
    inspector, bus = owned(game)
    game.do("control", PLAYER, vehicle=inspector, mode="jumped_in")
    assert game.table.state.actor(inspector).pilot.id == "rigger"
    game.do("control", PLAYER, vehicle=bus, mode="manual")
    assert game.table.state.actor("rigger").condition.aboard == bus


def test_undo_takes_it_away_and_redo_brings_the_same(game):
    before = owned(game)
    game.do("undo")
    assert not game.table.state.on_stage()
    game.do("redo")
    assert owned(game) == before


@pytest.mark.parametrize(
    "row", [drone(), drone("Midge", effects=SNEAKY), drone(plating=6), drone("X", plating=6)]
)
def test_an_edited_row_is_the_same_actor_with_its_wounds(game, row):
    (gnat,) = owned(game)
    game.do("damage", target=gnat, amount="2P")
    id = game.table.state.sheet("rigger").amps[0].vehicle.id
    game.do("edit", actor="rigger", sheet=rigger(row | {"vehicle": row["vehicle"] | {"id": id}}))
    assert owned(game) == [gnat]
    now = game.table.state.actor(gnat)
    assert (now.sheet.name, now.sheet.plating) == (row["name"], row["vehicle"]["plating"])
    assert now.condition.physical == 2


def test_a_drone_renamed_at_the_table_is_not_brought_again(game):
    game.do("set_role", actor=owned(game), name="Buzz")
    game.do("edit", actor="rigger", sheet=rigger(drone("Wasp", plating=9), drone(effects=SNEAKY)))
    assert names(game) == ["Buzz", "Wasp"]


@pytest.mark.parametrize("write", [to_yaml, lambda one: as_text("fr", one), lambda one: as_text("en", one)])
@pytest.mark.parametrize("fate", ["kept", "wrecked", "removed"])
def test_a_copy_that_comes_back_brings_no_second_one(game, write, fate):
    (gnat,) = owned(game)
    copy = read_file(write(marked(game.table.state, "rigger")).encode()).found[0].sheet
    assert copy.amps == game.table.state.sheet("rigger").amps
    if fate == "wrecked":
        game.do("damage", target=gnat, amount="9P")
    elif fate == "removed":
        game.do("remove", actor=gnat)
    game.do("edit", actor="rigger", sheet=write_sheet(replace(copy, armor=9)))
    assert owned(game) == ([] if fate == "removed" else [gnat])
    assert fate != "wrecked" or game.table.state.actor(gnat).lost


@pytest.mark.parametrize("heading", ["Amps", "Gear"])
def test_a_pasted_drone_is_known_by_its_name_and_never_by_its_figures(game, heading):
    def paste(name, plating=6):
        text = (
            f"Torque\nSTR 4 AGI 5 WIL 4 LOG 5 CHA 2 EDG 2\n{heading}: {name} (Plating {plating}, Autopilot 4)"
        )
        game.do("edit", actor="rigger", sheet=write_sheet(read_file(text.encode()).found[0].sheet))

    paste("Rotodrone")
    (id,) = owned(game)
    game.do("correct", actor=id, physical_damage=2)
    damaged = game.table.state.actor(id).condition
    paste("rotodrone", plating=9)
    assert (owned(game), game.table.state.actor(id).condition) == ([id], damaged)
    paste("Buzz", plating=9)
    assert names(game) == ["Buzz"]
    assert game.table.state.actor(owned(game)[0]).condition.physical == 0
    game.do("undo")
    assert (owned(game), game.table.state.actor(id).condition) == ([id], damaged)


def bring(game, text):
    game.do("edit", actor="rigger", sheet=write_sheet(read_file(text.encode()).found[0].sheet))


@pytest.mark.parametrize("with_mark", [True, False])
def test_a_file_renames_and_refits_it_and_an_older_one_still_finds_it(game, with_mark):
    def file():
        return to_yaml(marked(game.table.state, "rigger") if with_mark else game.table.state.sheet("rigger"))

    (gnat,), older = owned(game), file()
    bring(game, older.replace("Gnat", "Buzz").replace("plating: 4", "plating: 7"))
    assert (owned(game), names(game), game.table.state.sheet(gnat).plating) == ([gnat], ["Buzz"], 7)
    bring(game, as_text("en", game.table.state.sheet("rigger")))
    bring(game, file().replace("Buzz", "Midge"))
    assert (owned(game), names(game)) == ([gnat], ["Midge"])
    bring(game, older)
    assert owned(game) == [gnat]


def test_a_rename_at_home_merges_with_a_refit_at_the_table(game):
    (gnat,), home = owned(game), to_yaml(marked(game.table.state, "rigger"))
    game.do("edit", actor=gnat, sheet=write_sheet(game.table.state.sheet(gnat)) | {"weapons": [GUN]})
    bring(game, home.replace("Gnat", "Buzz").replace("plating: 4", "plating: 7"))
    now = game.table.state.sheet(gnat)
    assert (owned(game), now.name, now.plating, len(now.weapons)) == ([gnat], "Buzz", 7, 1)


def test_two_that_swap_names_keep_their_own_and_a_copied_row_is_another(game):
    game.do("edit", actor="rigger", sheet=rigger(drone(), drone("Wasp")))
    gnat, wasp = owned(game)
    first, second = write_sheet(game.table.state.sheet("rigger"))["amps"]
    rows = first | {"name": "Copy"}, first, second
    game.do("edit", actor="rigger", sheet=rigger(*rows))
    assert (owned(game)[:2], names(game)) == ([gnat, wasp], ["Gnat", "Wasp", "Copy"])
    game.do("edit", actor="rigger", sheet=rigger(first | {"name": "Wasp"}, second | {"name": "Gnat"}))
    assert (owned(game), names(game)) == ([gnat, wasp], ["Wasp", "Gnat"])


def test_another_model_takes_a_wrecks_place(game):
    game.do("damage", target=owned(game)[0], amount="9P")
    game.do("edit", actor="rigger", sheet=rigger(drone("Wasp", plating=9)))
    assert names(game) == ["Wasp"]
    assert not game.table.state.actor(owned(game)[0]).lost


def test_it_leaves_with_its_row_or_its_owner_unless_it_was_given_away(game):
    game.do("edit", actor="rigger", sheet=rigger())
    assert game.table.state.on_stage() == ["rigger"]
    game.do("undo")
    game.do("remove", actor="rigger")
    assert not game.table.state.on_stage()
    game.do("undo")
    game.add("sam").do("set_role", actor=owned(game), owner="sam")
    game.do("remove", actor="rigger")
    assert names(game, "sam") == ["Gnat"]


def test_what_is_fitted_at_the_table_goes_home_and_survives_an_older_copy(game):
    (gnat,) = owned(game)
    older = marked(game.table.state, "rigger")
    game.do("edit", actor=gnat, sheet=write_sheet(game.table.state.sheet(gnat)) | {"weapons": [GUN]})
    assert marked(game.table.state, "rigger").amps[0].vehicle.weapons[0].name == "Gun"
    game.do("edit", actor="rigger", sheet=write_sheet(replace(older, armor=9)))
    assert [weapon.name for weapon in game.table.state.sheet(gnat).weapons] == ["Gun"]


def test_one_that_the_gm_added_by_hand_is_not_doubled():
    game = Game()
    game.do("add", id="rigger", player=True, sheet=rigger({"name": "Gnat", "kind": "drone"}))
    assert not owned(game)
    game.do("add", id="gnat", template="spy_drone", name="Gnat", owner="rigger")
    game.do("edit", actor="rigger", sheet=rigger(drone()))
    assert owned(game) == ["gnat"]


@pytest.mark.parametrize(
    ("away", "coming"),
    [
        ({"hidden": True}, ("set_role", {"actor": "foe", "hidden": False})),
        ({"scene": "Docks"}, ("set_role", {"actor": "foe", "scene": ""})),
        ({"scene": "Docks"}, ("reveal", {"scene": "Docks"})),
        ({"scene": "Docks"}, ("next_scene", {"name": "Docks"})),
    ],
)
def test_it_waits_or_hides_with_its_owner(game, away, coming):
    game.do("add", id="foe", sheet=rigger(drone("Stinger")), **away)
    (stinger,) = owned(game, "foe")
    assert "Stinger" not in str(game.view(PLAYER))
    game.do(coming[0], **coming[1])
    assert stinger in game.view(PLAYER)["actors"]
    game.do("set_role", actor="foe", **away)
    assert stinger not in game.view(PLAYER)["actors"]


def test_editing_an_npc_shows_no_new_drone(game):
    game.do("add", id="foe", sheet=rigger())
    game.do("edit", actor="foe", sheet=rigger(drone("Stinger")))
    assert names(game, "foe") == ["Stinger"]
    assert "Stinger" not in str(game.view(PLAYER))


def test_each_of_a_group_has_its_own_and_a_row_may_have_several(game):
    ids = game.do("add", count=2, sheet=rigger(drone("Wasp", count=2)))["ids"]
    shown = [[game.table.state.name(id) for id in owned(game, one)] for one in ids]
    assert shown == [["Wasp 1", "Wasp 2"], ["Wasp 3", "Wasp 4"]]
    assert game.fails("add", sheet=rigger(drone(count=20), drone())) == "limit"


def test_a_contracts_cast_brings_it_once_and_takes_it_when_cut(game):
    def contract(*cast):
        return {"id": "job", "name": "Job", "scenes": [{"name": "Docks", "cast": list(cast)}]}

    foe = {"id": "foe", "sheet": rigger(drone("Stinger"))}
    game.do("load_contract", contract=contract(foe))
    (stinger,) = owned(game, game.id("foe"))
    assert "Stinger" not in str(game.view(PLAYER))
    game.do("load_contract", contract=contract(foe | {"sheet": rigger(drone("Stinger", plating=8))}))
    assert owned(game, game.id("foe")) == [stinger]
    assert game.table.state.sheet(stinger).plating == 8
    game.do("load_contract", contract=contract())
    assert not game.table.state.exists(stinger)
    game.do("load_contract", contract=contract(foe))
    game.do("next_scene", name="Docks")
    assert owned(game, game.id("foe"))[0] in game.view(PLAYER)["actors"]


def test_one_bought_with_karma_comes_and_its_refund_takes_it_back(game):
    game.do("award", actor="rigger", karma=20)
    game.do("advance", actor="rigger", buy="amp", item=drone("Wasp", plating=9))
    assert names(game) == ["Gnat", "Wasp"]
    game.do("refund", actor="rigger", purchase=1)
    assert names(game) == ["Gnat"]


def test_a_copy_from_before_rows_had_vehicles_still_counts_as_unedited():
    game = Game()
    game.do("add", id="rigger", player=True, sheet=rigger({"name": "Gnat", "kind": "drone"}, gear=["Van"]))
    assert marked(game.table.state, "rigger").mark.content == "e2b75f9e3e"
    assert read_sheet(rigger({"name": "Gnat", "kind": "drone"})).amps[0].vehicle is None
