"""Skills that are not on the screen."""

import json
from dataclasses import replace

import pytest

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.sheet_file import BadSheet, read_sheet, remark_text, write_sheet
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.pages.builder import drafts
from anarchy_table.pages.dialogs import dialog
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet.printing import printed_sheet
from anarchy_table.rules.advancement.goods import with_goods
from anarchy_table.rules.errors import Problem
from anarchy_table.table.commands.sheets.sheet_merge import merge_sheets
from anarchy_table.table.model.sight import GM
from tests.game import seat, sheet

# Sam has Strength 7 and Charisma 2; the mage has Charisma 5.
ACTOR = {"skills": {"Déguisement": 3}, "skill_attributes": {"Déguisement": "charisma"}}
MASK = {"name": "Mask", "effects": [{"dice": 2, "applies_to": ["DEGUISEMENT"]}]}


def refusal(game, do, **fields):
    with pytest.raises(Problem) as caught:
        game.do(do, **fields)
    return caught.value.note


def faults(**changes):
    with pytest.raises(BadSheet) as caught:
        read_sheet(sheet("sam", **changes))
    return " ".join(remark_text("en", remark) for remark in caught.value.remarks)


def test_its_pool_takes_an_amp_a_specialisation_a_modifier_and_another_attribute(game):
    game.add("sam", **ACTOR, specializations={"déguisement": "Corpo"}, amps=[MASK])
    assert game.dice("sam", "deguisement") == 3 + 2 + 2
    assert game.dice("sam", "Déguisement", specialized=True) == 3 + 2 + 2 + 2
    assert game.dice("sam", "Déguisement", attribute="strength") == 3 + 7 + 2
    game.do("add_modifier", target="sam", name="Rain", dice=-1, applies_to="DÉGUISEMENT")
    assert game.dice("sam", "Déguisement") == 3 + 2 + 2 - 1
    assert game.dice("sam", "con") == 2
    assert "Déguisement" in game.text()


def test_someone_without_it_is_called_and_helps_with_its_attribute_alone(game):
    game.add("sam", **ACTOR).add("mage")
    game.do("call_test", test="deguisement", actor=["sam", "mage"], threshold=1)
    assert "Déguisement" in game.text(seat("mage"))
    rolled = game.do("roll_calls")["tests"]
    assert {id: one["dice"] for id, one in rolled.items()} == {"sam": 3 + 2, "mage": 5}
    game.do("ask_help", seat("sam"), actor="sam", test="deguisement")
    assert game.do("assist", actor="mage", target="sam", hits=4)["dice"] == 5
    assert game.dice("sam", "Déguisement") == 3 + 2 + 3  # help stops at the rating
    game.text(seat("mage"))


def test_it_opposes_a_roll(game):
    game.add("sam", **ACTOR).add("mage")
    game.do("test", actor="mage", test="perception", target="sam", against="deguisement")
    assert "Déguisement" in game.text()


def test_a_player_cannot_tell_an_npcs_skill_from_one_that_nobody_has(game):
    game.add("sam")

    def answers():
        return [
            refusal(game, do, by=seat("sam"), actor="sam", test=name)
            for do in ("test", "ask_help")
            for name in ("Déguisement", "Déguisment")
        ]

    before = answers()
    game.add("guard", **ACTOR)
    assert answers() == before
    assert "guisement" not in f"{game.view(seat('sam'))} {game.text(seat('sam'))}"


@pytest.mark.parametrize("name", ["label.skill.con", "{actor} <b>", "変装"])
def test_its_name_stays_text(game, name):
    game.add("sam", skills={name: 3}, skill_attributes={name: "charisma"}, karma=9)
    game.do("call_test", test=name)
    game.do("roll_calls")
    game.do("advance", actor="sam", buy="skill", name=name)
    assert game.text().count(name) >= 3


def test_karma_buys_raises_specialises_and_refunds_it(game):
    game.add("sam", karma=20)
    before, buy = game.table.state.sheet("sam"), {"by": seat("sam"), "actor": "sam", "buy": "skill"}
    assert refusal(game, "advance", **buy, name="Déguisement").key == "skill.needs_attribute"
    assert refusal(game, "advance", **buy, name="Stelth", attribute="agility").key == "skill.too_alike"
    assert game.do("advance", **buy, name="Déguisement", attribute="charisma")["price"] == 2
    assert refusal(game, "advance", **buy, name="deguisement", attribute="logic").key == "skill.twice"
    assert game.do("advance", **buy, name="deguisement")["price"] == 2
    game.do("advance", actor="sam", buy="specialization", name="DEGUISEMENT", text="Corpo")
    assert game.dice("sam", "Déguisement", specialized=True) == 2 + 2 + 2
    bought = game.table.state.sheet("sam")
    assert read_sheet(write_sheet(bought)) == bought
    assert with_goods(before, bought.ledger[0], before).own_skills == {"Déguisement": "charisma"}
    for place in (2, 1, 0):
        game.do("refund", actor="sam", purchase=place)
    after = game.table.state.sheet("sam")
    assert replace(after, ledger=()) == before
    assert read_sheet(write_sheet(after)) == after


def test_a_file_must_give_its_attribute_and_a_slip_is_no_new_skill():
    assert "skill_attributes: {Déguisement: CHA}" in faults(skills={"Déguisement": 3})
    assert "stealth" in faults(skills={"stelth": 3}, skill_attributes={"stelth": "agility"}).lower()
    assert "too like" in faults(skills={"Perception": 3}, skill_attributes={"Perception": "logic"})
    assert "DEGUISEMENT" in faults(amps=[MASK])


def test_a_merge_keeps_one_spelling_and_the_attribute_of_what_is_still_named():
    def version(name=None, **more):
        own = {"skills": {name: 3}, "skill_attributes": {name: "charisma"}} if name else {"skills": {}}
        return read_sheet(sheet("sam", **own, **more))

    assert merge_sheets(version(), version("deguisement"), version("Déguisement")) == (
        version("Déguisement"),
        [],
    )
    merged, _ = merge_sheets(version("Déguisement"), version(), version("Déguisement", amps=[MASK]))
    assert read_sheet(write_sheet(merged)).own_skills == {"Déguisement": "charisma"}


def test_the_builder_renames_it_in_effects_too_and_loses_no_namesake():
    first = read_sheet(sheet("sam", **ACTOR, amps=[MASK]))
    draft = drafts.tidied(drafts.from_sheet(first))
    assert read_sheet(drafts.to_mapping(draft)) == first
    for typed in ("", "con", "contorsion"):
        draft["skills"][-1]["id"] = typed
        draft = drafts.tidied(draft)
    renamed = read_sheet(drafts.to_mapping(draft))
    assert (renamed.skills, renamed.amps[0].effects[0].applies_to) == ({"contorsion": 3}, ("contorsion",))
    draft["skills"].append(dict(draft["skills"][-1]))
    with pytest.raises(BadSheet):
        read_sheet(drafts.to_mapping(draft))


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_our_text_reads_back(lang):
    own = read_sheet(sheet("sam", **ACTOR, specializations={"Déguisement": "Corpo"}, amps=[MASK]))
    text = as_text(lang, own)
    assert "• Déguisement 3 + CHA (Corpo +2)" in text
    assert [found.sheet for found in read_text(text).found] == [own]


def test_pasted_text_needs_its_attribute():
    text = "Ana\nFOR 1 AGI 2 VOL 3 LOG 4 CHA 5 CHC 1\n"
    text += "Compétences : Déguisement 8 dés (CHA), Cuisine 2, Furtivté 2+AGI"
    (found,) = read_text(text).found
    assert found.sheet.skills == {"Déguisement": 8 - 5, "stealth": 2}
    assert found.sheet.knowledge == ("Cuisine 2",)


def test_it_is_printed_with_its_attribute(game):
    game.add("sam", **ACTOR)
    paper = printed_sheet(Reader(game.table, GM, Look("en")), "sam")
    assert "Déguisement + CHA</th><td>3</td><td><b>5</b>" in paper


@pytest.mark.parametrize("name", ["help", "harm", "call", "karma", "sheet", "search"])
def test_dialogs_offer_it(game, name):
    game.add("sam", **ACTOR)
    assert "Déguisement" in dialog(Reader(game.table, GM, Look("en")), name, {"actor": "sam"})


def test_a_foundry_skill_with_an_attribute_is_kept():
    item = {
        "name": "Disguise",
        "type": "skill",
        "system": {"code": "disguise", "attribute": "charisma", "value": 3},
    }
    actor = {"name": "Ana", "type": "character", "system": {"attributes": {}}, "items": [item]}
    (found,) = read_file(json.dumps(actor).encode()).found
    assert (found.sheet.skills, found.sheet.own_skills) == ({"Disguise": 3}, {"Disguise": "charisma"})
