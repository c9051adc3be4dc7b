import pytest

from anarchy_table.formats.bundled import bundle, catalogue
from anarchy_table.rules.gear_kinds import is_kit, is_vehicle
from tests.game import Game, seat


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_bundled_vehicles_and_gear_are_told_apart(lang):
    sheets = bundle.read("templates", lang).values()
    vehicles = [sheet["name"] for sheet in sheets if sheet.get("kind") == "vehicle"]
    assert len(vehicles) >= 7
    assert [name for name in vehicles if not is_vehicle(name)] == []
    assert not any(is_vehicle(entry.value.name) for entry in catalogue.entries("gear", lang))


@pytest.mark.parametrize(
    "name", ["Minibus réformé", "une vieille MOTO", "a van with a radio", "Frelon (drone)", "2 hélicoptères"]
)
def test_typed_vehicles(name):
    assert is_vehicle(name)


@pytest.mark.parametrize(
    "name", ["Clés de voiture", "Casque moto", "Drone jammer", "Car keys", "Fusil anti-drone", "Carte", ""]
)
def test_what_only_goes_with_one(name):
    assert not is_vehicle(name)


@pytest.mark.parametrize("pieces", [{"name": "Fourgon"}, {"name": "Rope", "text": "Spy drone"}])
def test_karma_buys_no_vehicle_unless_the_gm_overrides(pieces):
    game = Game().add("sam", karma=2)
    assert game.fails("advance", seat("sam"), actor="sam", buy="gear", **pieces) == "karma.gear"
    assert game.do("advance", actor="sam", buy="gear", force=True, **pieces)["price"] == 1


@pytest.mark.parametrize(
    ("name", "methods"),
    [
        ("Médikit", ["medkit"]),
        ("First-aid kit", ["medkit"]),
        ("Trousse de chirurgien", ["medkit"]),
        ("Trousse d’électronique", ["deck"]),
        ("Caisse à outils", ["deck", "repair"]),
        ("Toolbox", ["deck", "repair"]),
        ("Mechanic’s tools", ["repair"]),
        ("Sewing kit", []),
        ("Cyberdeck", []),
    ],
)
def test_kits(name, methods):
    assert [method for method in ("medkit", "spell", "deck", "repair") if is_kit(name, method)] == methods


def test_a_healing_panel_says_whether_the_sheet_has_the_kit():
    game = Game().add("sam", gear=[{"name": "Medkit", "uses": 1}])

    def hint(method):
        command = {"do": "heal", "actor": "sam", "target": "sam", "method": method}
        return game.table.preview(seat("sam"), command).roll.hints[0]

    assert (hint("medkit").values, hint("repair").key) == ({"name": "Medkit"}, "machines.kit.no_tools")
    game.do("use_gear", actor="sam", gear="Medkit")
    assert hint("medkit").key == "machines.kit.no_medkit"
