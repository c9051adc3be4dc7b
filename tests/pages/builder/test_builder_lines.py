"""Typed lines and quick NPCs, in the builder's draft and in the Karma dialog."""

import html
import json
import re

import pytest

from anarchy_table.formats.bundled import catalogue
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.builder import builder, drafts, typed_lines
from anarchy_table.pages.builder.resuming import Work
from anarchy_table.pages.dialogs import dialog
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Invalid
from anarchy_table.rules.ruleset import SCREEN
from anarchy_table.rules.sheet import Effect, Item
from anarchy_table.table.model.sight import GM
from anarchy_table.table.views.offers import offers
from anarchy_table.text import translate
from tests.game import sheet
from tests.hosting import Web


def draft_of(**more):
    return drafts.tidied(drafts.from_sheet(read_sheet(sheet("sam", **more))))


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("rows", ["amps", "traits", "weapons", "gear"])
def test_every_example_is_understood_whole(lang, rows):
    reading = typed_lines.read(lang, rows, translate(lang, f"builder.example.{rows}"))
    assert (reading.warnings, reading.doubts, reading.value.text) == ((), (), "")
    assert reading.value.uses == 3 if rows == "gear" else rows == "weapons" or reading.value.effects


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_spell_example_has_its_damage(lang):
    line = re.search("[«“](.*)[»”]", translate(lang, "purchase.dialog.spell_example"))[1]
    amp = typed_lines.value("amps", line.strip())
    assert (amp.kind, amp.spell, amp.level, amp.damage.code("en")) == ("spell", "indirect", 2, "7P")


def test_a_line_is_added_once_and_until_then_stops_a_save():
    draft = draft_of(gear=[])
    draft["typed"]["gear"] = "Flares x2"
    with pytest.raises(Invalid, match="loose"):
        builder.check_nothing_is_left(Work(draft=draft))
    for _ in range(2):
        draft = drafts.edited(draft, {"do": "add", "path": "gear", "line": "Flares x2"}, {})
    builder.check_nothing_is_left(Work(draft=draft))
    assert Work(draft=draft).sheet().gear == (Item("Flares", uses=2),)


def test_a_line_that_says_nothing_leaves_its_row_alone():
    draft = draft_of()
    before = Work(draft=draft).sheet()
    draft["weapons"][0] |= {"line": "(", "line_was": "whatever it was"}
    assert (Work(draft=draft).sheet(), drafts.loose_lines(drafts.tidied(draft))) == (before, ["("])


def test_the_catalogue_is_searched_in_both_languages_and_by_effect():
    assert [entry.value.level for entry in typed_lines.search("fr", "amps", "SORCERY foc")] == [2, 3, 4]
    assert "Pas de velours" in [entry.value.name for entry in typed_lines.search("fr", "amps", "furtivite")]
    assert typed_lines.search("fr", "amps", "") == catalogue.entries("amps", "fr")


def test_the_newer_fields_survive_a_draft():
    trait = {
        "name": "Big",
        "effects": [{"attribute_maximum": 1, "applies_to": ["strength"]}, {"shares_points": 1}],
    }
    more = {
        "traits": [trait],
        "gear": [{"name": "Flare", "uses": 2}],
        "skill_attributes": {"animals": "strength"},
    }
    assert Work(draft=draft_of(**more)).sheet() == read_sheet(sheet("sam", **more))


def test_a_quick_npcs_attributes_take_effect_or_the_gm_is_told_why_not(game):
    web = Web(game)
    game.do("add", id="thug", adversary="capable")
    draft = drafts.tidied(drafts.from_sheet(game.table.state.actor("thug").sheet))
    draft["attributes"] |= {"strength": 8, "agility": 6}

    def saved(draft):
        assert web.post(game.gm_key, "builder/save", {"actor": "thug", "draft": draft}).json()["ok"]
        thug = game.table.state.actor("thug")
        attack = next(offer for offer in offers(thug) if offer.section == "weapons")
        return thug.monitors["physical"], attack.dice

    assert "8 dice on every roll" in builder.form(Look("en"), SCREEN, Work(draft=draft))
    assert saved(draft) == (10, 8)
    assert "8 dice on every roll" in web.get(game.gm_key, "log?lang=en").text
    # 8 + 8/2 boxes; Agility 6, and the half of its old pool that was skill.
    assert saved(drafts.edited(draft, {"do": "remove", "path": "adversary"}, {})) == (12, 10)


def bought(game, button, **query):
    page = dialog(Reader(game.table, GM, Look("en")), "karma", {"actor": "mage", **query})
    command = re.search(f"""id="{button}"[^>]*data-command='([^']*)'""", page)[1]
    game.table.submit(GM, json.loads(html.unescape(command)))
    return game.table.state.actor("mage").sheet


def test_a_next_level_is_typed_or_taken_from_the_catalogue(game):
    game.add("mage", karma=30, amps=[])
    bought(game, "entry-sorcery-focus-2", write="amp", line="sorcery")
    bought(game, "amp-listed", amp="Sorcery focus")
    after = bought(game, "buy-line", write="amp", amp="Sorcery focus", line="+1 armour, hums softly")
    (focus,) = after.amps
    assert (focus.level, focus.text, after.karma) == (4, "hums softly", 30 - 3 - 3 - 4)
    assert focus.effects == (Effect(dice=2, applies_to=("sorcery",)), Effect(armor=1))


def test_a_typed_weapon_is_bought_as_it_is_written(game):
    game.add("mage", karma=2)
    weapon = bought(game, "buy-line", write="weapon", line="Revolver 7P 0/-2/x").weapons[-1]
    assert (weapon.name, weapon.skill, weapon.damage.base, weapon.ranges) == (
        "Revolver",
        "firearms",
        7,
        (0, -2, None),
    )


def test_a_search_word_is_not_for_sale(game):
    game.add("mage", karma=9)
    page = dialog(
        Reader(game.table, GM, Look("en")), "karma", {"actor": "mage", "write": "amp", "line": "foc"}
    )
    assert ("Sorcery focus" in page, "buy-line" in page) == (True, False)
