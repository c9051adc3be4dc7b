"""Places in a contract's file."""

import pytest

from anarchy_table.formats.contracts.contract_file import BadContract, contract_yaml, read_contract_file
from anarchy_table.formats.contracts.outline import Outline
from anarchy_table.pages.contracts.brief import brief
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.contracts import PlannedPlace
from anarchy_table.text import tell

DEPOT = """\
contract: The last tram
cast: [{id: client, name: Quill}]
scenes:
  - name: The depot
    places:
      - {id: yard, name: The yard}
      - {id: office, name: The office, next_to: [yard], enclosed: true, pin: [250, 1000]}
      - {name: The vault, next_to: THE OFFICE, hidden: true}
    cast:
      - {name: Keeper, place: the vault}
      - {id: client, place: office}
"""


def read(text):
    return read_contract_file(text.encode(), "")[0]


def faults(text):
    with pytest.raises(BadContract) as bad:
        read(text)
    assert all(tell("fr", one.note) for one in bad.value.remarks)
    return [(one.line, tell("en", one.note)) for one in bad.value.remarks]


def test_places_are_read_and_written_back():
    (scene,) = (contract := read(DEPOT)).scenes
    assert scene.places[1] == PlannedPlace("The office", "office", ("yard",), enclosed=True, pin=(250, 1000))
    assert (scene.cast[0].place, scene.cast[1], scene.positions) == (
        "the vault",
        "client",
        {"client": "office"},
    )
    assert read(contract_yaml(contract)) == contract


def test_the_keys_may_be_french():
    french = {"places": "lieux", "place": "lieu", "next_to": "à côté de", "enclosed": "clos", "pin": "repère"}
    text = DEPOT
    for english, word in french.items():
        text = text.replace(f"{english}:", f"{word}:")
    assert read(text) == read(DEPOT)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "said"),
    [
        ("[yard]", "[yarf]", 7, "this scene has no place “yarf”. Did you mean “yard”?"),
        ("place: the vault", "place: moon", 10, "this scene has no place “moon”."),
        ("place: office", "place: moon", 11, "this scene has no place “moon”."),
        ("name: Quill", "name: Quill, place: moon", 2, "this scene has no place “moon”."),
        (
            "name: The yard",
            "name: the VAULT",
            8,
            "another place in this scene is already called “The vault”.",
        ),
        ("name: The yard", "name: The vault %% old %%", 8, "is already called “The vault”."),
        ("{name: The vault", "{id: yard, name: The vault", 8, "the id “yard” is already taken."),
        ("[yard]", "[office]", 7, "“office” cannot be next to itself."),
        ("[250, 1000]", "[250, 1001]", 7, "a pin is two whole numbers from 0 to 1,000"),
        ("[250, 1000]", "[250]", 7, "a pin is two whole numbers"),
        ("{id: client, place", "{id: nobody, place", 11, "nobody has the id “nobody”"),
    ],
)
def test_a_slip_is_refused_by_name_with_its_line(right, wrong, line, said):
    ((at, text),) = faults(DEPOT.replace(right, wrong))
    assert at == line
    assert said.replace("1,000", "1000") in text.replace("1,000", "1000").replace("in the cast ", "")


def test_fifty_places_and_no_more():
    def with_more(n):
        return DEPOT.replace(
            "    places:\n", "    places:\n" + "".join(f"      - Room {i}\n" for i in range(n))
        )

    assert len(read(with_more(47)).scenes[0].places) == 50
    assert faults(with_more(48)) == [(5, "51 places: a scene has at most 50.")]


def test_a_recurring_members_own_place_holds_wherever_a_scene_has_it():
    contract = read("""
contract: Run
cast: [{id: a, name: Ann, place: Bar}]
scenes:
  - {name: One, places: [Door, Bar], cast: [a, {id: b, name: Bob, place: Door}]}
  - {name: Two, places: [Door, Bar], cast: [{id: a, place: Door}, b]}
  - {name: Three, cast: [a]}
""")
    assert [scene.positions for scene in contract.scenes] == [{"a": "Bar", "b": "Door"}, {"a": "Door"}, {}]
    assert read(contract_yaml(contract)) == contract


def test_the_outline_and_the_gms_brief_have_them():
    contract = read(DEPOT)
    assert Outline("en", contract, {}).places(contract.scenes[0]) == [
        ("The yard", ["next to: The office", "here: the team"]),
        ("The office", ["enclosed", "next to: The yard, The vault", "here: Quill"]),
        ("The vault", ["hidden", "next to: The office", "here: Keeper"]),
    ]
    assert "The vault" in brief(Look("en"), contract, {}, secret=True)
    assert "The yard" not in brief(Look("en"), contract, {}, secret=False)
