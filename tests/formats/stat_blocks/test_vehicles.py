"""A drone or a vehicle, as a row of its owner's text or file."""

import pytest

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.rules import vehicles
from anarchy_table.rules.sheet import Effect

HEAD = "Bobine\nFOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2\nCompétences : Furtivité 1\n"
SNEAKY = (Effect(dice=3, applies_to=("stealth",)),)


def fleet(sheet):
    """Each one's name, whether it is a drone, its Autopilot, Plating and weapons."""
    found = map(vehicles.listed, vehicles.rows_of(sheet))
    return [
        (one.name, v.drone, v.autopilot, v.plating, *(f"{w.name} {w.damage.code()}" for w in v.weapons))
        for one in found
        for v in [one.vehicle]
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Atouts :\n• Drone Guêpe (Blindage 2, Autopilote 5)", [("Drone Guêpe", True, 5, 2)]),
        ("Atouts :\nDrone Guêpe Blindage 2 Autopilote 5", [("Drone Guêpe", True, 5, 2)]),
        ("Atouts :\nDrone Guêpe (niveau 2)\nBlindage 2, Autopilote 5", [("Drone Guêpe", True, 5, 2)]),
        ("Drone Guêpe (Blindage 2, Autopilote 5)", [("Drone Guêpe", True, 5, 2)]),
        (
            "Atouts :\n- Rex (drone, niveau 3) : Blindage 9, Autopilote 6, Fusil 8P OK OK -2",
            [("Rex", True, 6, 9, "Fusil 8P")],
        ),
        ("Drones :\n- Rex : Autopilote 6, Blindage 9, armé d’un Taser", [("Rex", True, 6, 9, "Taser 6E")]),
        ("Véhicule : Bulldog, Blindage 15, Autopilote 4", [("Bulldog", False, 4, 15)]),
        ("Amps:\n- Fly-Spy: Aerial drone. Durability 3, Autopilot 6.", [("Fly-Spy", True, 6, 3)]),
        ("Gear: Rope, Spy drone x2, Van", [("Spy drone", True, 6, 3)] * 2 + [("Van", False, 6, 15)]),
        ("Amps: Dermal plating 2, Vehicle control rig\nGear: Drone jammer, Car keys", []),
    ],
)
def test_each_way_of_writing_one(text, expected):
    (found,) = read_text(HEAD + text).found
    assert fleet(found.sheet) == expected
    assert not [doubt for doubt in found.doubts if doubt.kind == "vehicle"]
    assert (found.sheet.plating, found.sheet.weapons) == (0, ())
    for lang in ("fr", "en"):
        assert read_text(as_text(lang, found.sheet)).found[0].sheet == found.sheet


def test_its_bonus_is_not_its_owners():
    text = HEAD + "Atouts :\n• Drone Libellule (Blindage 2, Autopilote 5, Furtivité +3)"
    (amp,) = read_text(text).found[0].sheet.amps
    assert (amp.effects, amp.vehicle.effects) == ((), SNEAKY)


def test_one_with_no_figures_is_asked_about_and_changes_no_roll_meanwhile():
    text = HEAD + "Atouts :\n• Drone Libellule (Furtivité +3)"
    (found,) = read_text(text).found
    (amp,), (doubt,) = found.sheet.amps, found.doubts
    assert (amp.effects, amp.vehicle, amp.text) == ((), None, "Furtivité +3")
    (spy,) = read_text(text, Said(answers={doubt.id: "spy_drone"})).found[0].sheet.amps
    assert (spy.effects, spy.vehicle.effects, spy.vehicle.plating) == ((), SNEAKY, 3)
    plain = read_text(text, Said(answers={doubt.id: "none"})).found[0].sheet
    assert (plain.amps[0].effects, plain.amps[0].vehicle) == (SNEAKY, None)
    (again,) = read_text(as_text("fr", plain)).found
    assert (again.sheet, again.doubts) == (plain, ())


@pytest.mark.parametrize(
    "rows",
    [
        "atouts: [{nom: Rex, genre: drone, véhicule: {autopilote: 6, blindage: 9, armes: [Fusil 8P]}}]",
        "atouts: [{nom: Rex, genre: drone, autopilote: 6, blindage: 9, armes: [{nom: Fusil, dommages: 8P}]}]",
        "drones: [{nom: Rex, autopilote: 6, blindage: 9, armes: Fusil 8P}]",
        "drones: ['Rex (Autopilote 6, Blindage 9, Fusil 8P)']",
    ],
)
def test_each_way_of_filing_one(rows):
    (found,) = read_file(f"nom: Bobine\nattributs: {{FOR: 3}}\n{rows}".encode(), "a.yaml").found
    assert fleet(found.sheet) == [("Rex", True, 6, 9, "Fusil 8P")]


@pytest.mark.parametrize("row", ["Compétences : Conduite 3", "Atouts :\n• Drone Rex (niveau 2)"])
def test_a_block_of_its_own_is_its_pilots_once_that_is_said(row):
    text = f"{HEAD}{row}\n\nDrone Rex\nAutopilote 6 Blindage 9\nArmes : Fusil 8P"
    person, drone = read_text(text).found
    assert (fleet(person.sheet), drone.sheet.kind) == ([], "vehicle")
    (doubt,) = person.doubts
    (both,) = read_text(text, Said(answers={doubt.id: "theirs"})).found
    assert fleet(both.sheet) == [("Drone Rex", True, 6, 9, "Fusil 8P")]
    assert (both.sheet.weapons, both.unanswered) == ((), ())
