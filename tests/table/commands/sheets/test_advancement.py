from dataclasses import fields, replace

import pytest

from anarchy_table.formats.sheets.sheet_file import read_sheet, write_sheet
from anarchy_table.rules.sheet import Amp, Effect, LedgerLine
from anarchy_table.rules.skills import ROLL_TAGS
from anarchy_table.service.tables.replies import published
from anarchy_table.table.commands.sheets.ledger_notes import particulars
from anarchy_table.table.model.sight import GM
from anarchy_table.text import LANGUAGES, tell
from tests.game import PISTOL, seat, sheet

RICH = {"karma": 50, "amps": [{"name": "Eyes", "level": 2}], "flaws": ["Debt"]}


def sheet_of(game):
    return game.table.state.actor("sam").sheet


@pytest.mark.parametrize(
    ("order", "price"),
    [
        ({"buy": "attribute", "name": "logic"}, 8),
        ({"buy": "attribute", "name": "edge"}, 6),
        ({"buy": "skill", "name": "stealth"}, 2),
        ({"buy": "skill", "name": "firearms"}, 6),
        ({"buy": "specialization", "name": "athletics", "text": "Climbing"}, 2),
        ({"buy": "amp", "name": "Eyes"}, 3),
        *(({"buy": "amp", "name": "New", "level": n}, price) for n, price in enumerate((1, 3, 6, 10, 15), 1)),
        ({"buy": "amp", "name": "Plates under the skin"}, 3),
        ({"buy": "flaw", "name": "Debt"}, 6),
        ({"buy": "contact", "name": "Fixer"}, 2),
        ({"buy": "armor"}, 3),
        ({"buy": "weapon", "name": "Fusil à pompe"}, 2),
        *(
            ({"buy": "customization", "name": "Pistol", "upgrade": u}, 3)
            for u in ("precision", "lethality", "reach")
        ),
        ({"buy": "customization", "name": "Pistol", "upgrade": "special", "text": "Silent"}, 3),
        ({"buy": "gear", "name": "Torch", "text": "Tape"}, 1),
    ],
)
def test_each_purchase_and_its_refund_sessions_later(game, order, price):
    before = sheet_of(game.add("sam", **RICH))
    place = game.do("advance", seat("sam"), actor="sam", **order)["purchase"]
    assert game["sam"]["karma"] == 50 - price
    assert replace(sheet_of(game), karma=50, ledger=()) != before
    game.do("start_session")
    game.do("refund", actor="sam", purchase=place)
    assert replace(sheet_of(game), ledger=()) == before
    assert game.fails("refund", actor="sam", purchase=place) == "not_found"


@pytest.mark.parametrize(
    ("changes", "order", "rule"),
    [
        ({"karma": 7}, {"buy": "attribute", "name": "logic"}, "karma.attribute"),
        ({}, {"buy": "attribute", "name": "agility"}, "karma.attribute"),
        ({"skills": {"con": 12}}, {"buy": "skill", "name": "con"}, "karma.skill"),
        ({}, {"buy": "skill", "name": "sorcery"}, "test.skills"),
        ({}, {"buy": "specialization", "name": "firearms"}, "karma.specialization"),
        ({"skills": {"con": 1}}, {"buy": "specialization", "name": "con"}, "karma.specialization"),
        ({}, {"buy": "amp", "name": "New", "level": 6}, "karma.amp"),
        ({"armor": 15}, {"buy": "armor"}, "karma.armor"),
        ({}, {"buy": "customization", "name": "Knife", "upgrade": "reach"}, "karma.weapon"),
        ({}, {"buy": "customization", "name": "Knife", "upgrade": "special"}, "karma.weapon"),
        ({"skills": {"sorcery": 2}}, {"buy": "specialization", "name": "sorcery"}, "test.skills"),
    ],
)
def test_limits(game, changes, order, rule):
    assert game.add("sam", **RICH | changes).fails("advance", actor="sam", **order) == rule


def test_goods_of_a_players_own_design_need_the_gm(game):
    order = {
        "do": "advance",
        "actor": "sam",
        "buy": "weapon",
        "item": PISTOL | {"name": "Cannon", "damage": "99P"},
    }
    assert game.add("sam", **RICH).fails(by=seat("sam"), **order) == "karma.weapon"
    game.do("answer", request=game.do("ask", seat("sam"), command=order)["request"])
    game.do("advance", seat("sam"), actor="sam", buy="weapon", name="shotgun")
    assert [weapon.damage.code() for weapon in sheet_of(game).weapons[-2:]] == ["99P", "9P"]
    assert game.fails("advance", actor="sam", buy="amp", name="Eyes", level=5) == "invalid"


def test_a_trolls_hide_is_outside_the_armor_limit(game):
    game.add("sam", **RICH, metatype="troll", armor=15).do("advance", actor="sam", buy="armor")
    assert game["sam"]["armor_left"] == 18


def test_a_customised_weapon_is_better(game):
    game.add("sam", **RICH).add("guard")
    for upgrade in ("precision", "lethality", "reach"):
        game.do("advance", actor="sam", buy="customization", name="Pistol", upgrade=upgrade)
    assert (
        game.do("attack", actor="sam", target="guard", range="intermediate", hits=1, against_hits=1)["dice"]
        == 11
    )
    assert game.hurt("guard") == (1, 0, 0)


def test_an_edit_keeps_the_ledger(game):
    game.add("sam", **RICH)
    game.do("advance", actor="sam", buy="armor")
    game.do("edit", actor="sam", sheet=sheet("sam"))
    assert (game["sam"]["karma"], len(sheet_of(game).ledger)) == (47, 1)


def test_a_refund_gives_back_what_was_paid_and_takes_what_was_bought(game):
    before = sheet_of(game.add("sam", karma=2, weapons=[PISTOL, PISTOL | {"damage": "5P"}]))
    game.do("advance", actor="sam", buy="customization", name="Pistol", upgrade="lethality", force=True)
    game.do("refund", actor="sam", purchase=0)
    assert replace(sheet_of(game), ledger=()) == before


def test_a_sheet_cannot_outgrow_its_file(game):
    game.add("sam", gear=[str(n) for n in range(200)])
    assert game.fails("spend", actor="sam", effect="right_gear", gear="One more") == "limit"


def buy(game, what, by=GM, actor="sam", **order):
    return game.do("advance", by, actor=actor, buy=what, **order)["purchase"]


SHOOTS_BETTER = [{"dice": 1, "applies_to": ["firearms"]}]


@pytest.mark.parametrize(
    "order",
    [
        *({"name": name} for name in ("Mana dart", "Steel fist", "Sorcerer’s charm", "Feedback")),
        {"name": "Mine", "amp_kind": "spell"},
        {"item": {"name": "Mine", "kind": "adept_power"}},
        {"name": "Inherited"},
    ],
)
def test_an_amp_needs_its_talent_unless_the_gm_overrides(game, order):
    game.add("sam", karma=50, amps=[{"name": "Inherited", "kind": "spell"}])
    assert game.fails("advance", actor="sam", buy="amp", **order) == "karma.amp"
    buy(game, "amp", force=True, **order)
    assert "is only for the" in game.text()


def test_each_talent_buys_its_own_amps_only(game):
    game.add("mage", "techno", karma=50)
    for actor, own, other in (("mage", "Torpor", "Cocoon"), ("techno", "Cocoon", "Torpor")):
        buy(game, "amp", seat(actor), actor, name=own)
        assert game.fails("advance", actor=actor, buy="amp", name=other) == "karma.amp"


def test_half_a_point_of_essence_must_remain(game):
    game.add("sam", karma=50, amps=[{"name": "Chrome", "kind": "cyberware", "essence": 5}])
    for order in ({"name": "Datajack"}, {"name": "Arm", "amp_kind": "cyberware"}):
        assert game.fails("advance", actor="sam", buy="amp", **order) == "karma.amp"
    buy(game, "amp", name="Vat-grown muscle")
    assert game.fails("advance", actor="sam", buy="amp", name="Gland", amp_kind="bioware") == "karma.amp"
    buy(game, "amp", name="Datajack", force=True)
    # What costs no Essence is still for sale.
    buy(game, "amp", name="Chrome")
    buy(game, "amp", name="Lockpick")


@pytest.mark.parametrize("order", [{"name": "Eyes"}, {"name": "Sight", "level": 2, "amp_kind": "gear"}])
def test_an_amp_gives_what_was_bought_until_it_is_refunded(game, order):
    before = sheet_of(game.add("sam", **RICH))
    buy(game, "amp", effects=[*SHOOTS_BETTER, {"armor": 1}], text="Glows", **order)
    assert (game.dice("sam", "firearms"), game.dice("sam", "athletics")) == (12, 9)
    assert (game["sam"]["armor_left"], game["sam"]["karma"]) == (10, 47)
    assert "+1 die (Firearms)\n+1 armour\n“Glows” (not automated)" in game.text(seat("sam"))
    assert read_sheet(write_sheet(sheet_of(game))) == sheet_of(game)
    game.do("refund", actor="sam", purchase=0)
    assert replace(sheet_of(game), ledger=()) == before


def test_a_refund_finds_an_effect_that_the_editor_has_joined_to_another(game):
    game.add("sam", karma=9, amps=[{"name": "Eyes", "effects": SHOOTS_BETTER}])
    buy(game, "amp", name="Eyes", effects=SHOOTS_BETTER)
    joined = {"name": "Eyes", "level": 2, "effects": [{"dice": 2, "rerolls": 1, "applies_to": "firearms"}]}
    game.do("edit", actor="sam", sheet=sheet("sam", amps=[joined]))
    game.do("refund", actor="sam", purchase=0)
    assert sheet_of(game).amps[0].effects == (Effect(dice=1, rerolls=1, applies_to=("firearms",)),)


def test_a_combat_spell_gains_damage(game):
    game.add("mage", "guard", karma=9, armor=0)
    buy(game, "amp", actor="mage", name="Flame", effects=[{"damage": 1}])
    game.do("cast", actor="mage", spell="Flame", target="guard", hits=1, against_hits=1)
    assert game.hurt("guard") == (7, 0, 0)


@pytest.mark.parametrize(
    ("amp", "effect", "rule"),
    [
        ({"effects": {"dice": 3, "applies_to": "firearms"}}, SHOOTS_BETTER[0], "amp.caps"),
        ({"effects": {"rerolls": 3}}, {"rerolls": 1, "applies_to": "perception"}, "amp.caps"),
        ({"effects": {"armor": 9}}, {"armor": 1}, "amp.caps"),
        ({"spell": "direct"}, {"armor": 1}, "karma.amp"),
        ({"spell": "healing"}, {"dice": 1}, "karma.amp"),
    ],
)
def test_karma_is_not_taken_for_an_effect_that_would_do_nothing(game, amp, effect, rule):
    game.add("mage", karma=9, amps=[{"name": "It", **amp}])
    assert game.fails("advance", actor="mage", buy="amp", name="It", effects=[effect]) == rule


def test_effects_are_an_amps_and_are_checked_as_in_a_sheet(game):
    game.add("sam", **RICH)
    assert game.fails("advance", actor="sam", buy="armor", effects=SHOOTS_BETTER) == "invalid"
    for wrong in ([{"dice": 1000}], [{"luck": 1}], "more dice", [[]]):
        assert game.fails("advance", actor="sam", buy="amp", name="Eyes", effects=wrong) == "invalid"
    too_many = [{"firewall": 1, "logic": 1}] * 200
    assert game.fails("advance", actor="sam", buy="amp", name="Eyes", effects=too_many) == "limit"


def asked(game, **order):
    """What the GM reads of a player's request, which is then accepted."""
    command = {"do": "advance", "actor": "sam", **order}
    assert game.fails(by=seat("sam"), **command).startswith("karma.")
    game.do("ask", seat("sam"), command=command)
    (request,) = published(game.view(), "en")["requests"]
    game.do("answer", request=request["id"])
    return request["text"].replace("The GM has to agree: ", "").split("\n")


def test_the_gm_is_shown_all_that_a_player_invents(game):
    game.add("sam", **RICH)
    assert asked(game, buy="amp", name="Eyes", effects=SHOOTS_BETTER * 2) == [
        "Sam spends 3 Karma: Eyes level 3",
        *["+1 die (Firearms)"] * 2,
    ]
    assert game.dice("sam", "firearms") == 13
    effects = [{"rerolls": 2, "except_for": "stealth", "when": "at night"}]
    assert asked(game, buy="amp", name="Arm", amp_kind="cyberware", level=2, effects=effects) == [
        "Sam spends 3 Karma: amp Arm (Cyberware, level 2, Essence −1)",
        "+2 rerolls (every roll), only: at night",
        "except Stealth",
    ]
    assert asked(game, buy="weapon", item=PISTOL | {"name": "Cannon", "damage": "99P"}) == [
        "Sam spends 2 Karma: weapon Cannon",
        "Damage 99P",
        "Firearms, ranges 0/−2/x",
    ]


def test_words_alone_need_no_leave(game):
    buy(game.add("sam", **RICH), "amp", seat("sam"), name="Eyes", effects=[], text="They zoom")
    assert sheet_of(game).amps == (Amp("Eyes", level=3, text="They zoom"),)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_effect_and_every_roll_has_its_words(lang):
    figures = {field.name: 1 for field in fields(Effect) if field.type is int}
    amp = Amp("All", effects=(Effect(**figures), Effect(dice=1, applies_to=ROLL_TAGS)))
    said = {tell(lang, one) for one in particulars(LedgerLine(-1, "amp", "All", amp=amp))}
    assert len(said) == len(figures) + len(ROLL_TAGS)


def test_a_skill_is_not_refunded_from_under_its_specialisation(game):
    game.add("sam", karma=50)
    *_, second, third = (buy(game, "skill", name="stealth") for _ in range(3))
    special = buy(game, "specialization", name="stealth", text="Roofs")
    game.do("refund", actor="sam", purchase=third)
    assert game.fails("refund", actor="sam", purchase=second) == "karma.specialization"
    game.do("refund", actor="sam", purchase=special)
    game.do("refund", actor="sam", purchase=second)
    assert sheet_of(game).skills["stealth"] == 1


def test_namesakes_are_told_apart(game):
    twins = {"weapons": [PISTOL, PISTOL], "amps": ["Eyes", "Eyes"], "advantages": ["Fame"]}
    flaws = [{"name": "Fame", "text": "First"}, {"name": "Fame", "text": "Second"}]
    before = sheet_of(game.add("sam", karma=50, flaws=flaws, **twins))
    buy(game, "customization", name="Pistol (2)", upgrade="lethality")
    buy(game, "amp", name="Eyes (2)")
    buy(game, "amp", name="Eyes", amp_kind="gear", level=3)
    buy(game, "flaw", name="Fame (2)")
    after = sheet_of(game)
    assert [weapon.damage.code() for weapon in after.weapons] == ["6P", "7P"]
    assert [amp.level for amp in after.amps] == [1, 2, 3]
    assert [trait.text for trait in after.traits] == ["", "First"]
    for place in range(4):
        game.do("refund", actor="sam", purchase=place)
    assert replace(sheet_of(game), ledger=()) == before


def test_a_refund_follows_its_weapon_when_a_namesake_has_gone(game):
    game.add("sam", karma=50, weapons=[])
    first, second = buy(game, "weapon", name="Taser"), buy(game, "weapon", name="Taser")
    upgrade = buy(game, "customization", name="Taser (2)", upgrade="lethality")
    assert game.fails("refund", actor="sam", purchase=second) == "karma.weapon"
    game.do("refund", actor="sam", purchase=first)
    assert [weapon.damage.code() for weapon in sheet_of(game).weapons] == ["7E"]
    game.do("refund", actor="sam", purchase=upgrade)
    assert [weapon.damage.code() for weapon in sheet_of(game).weapons] == ["6E"]
    game.do("refund", actor="sam", purchase=second)
    assert (sheet_of(game).weapons, game["sam"]["karma"]) == ((), 50)


def test_a_line_with_a_bare_name_takes_back_the_latest_of_that_name(game):
    ledger = [
        {"karma": -2, "buy": buy, "name": name} for buy, name in (("weapon", "Pistol"), ("contact", "Jo"))
    ]
    contacts = [{"name": "Jo", "text": "Old friend"}, "Jo"]
    game.add("sam", weapons=[PISTOL, PISTOL | {"damage": "5P"}], contacts=contacts, ledger=ledger)
    for place in range(2):
        game.do("refund", actor="sam", purchase=place)
    assert [weapon.damage.code() for weapon in sheet_of(game).weapons] == ["6P"]
    assert [contact.text for contact in sheet_of(game).contacts] == ["Old friend"]
