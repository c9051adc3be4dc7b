from dataclasses import replace

import pytest

from anarchy_table.table.commands.edits import fingerprint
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


def test_an_edit_keeps_the_ledger_and_never_erases_a_later_purchase(game):

    opened = fingerprint(sheet_of(game.add("sam", **RICH)))
    game.do("advance", actor="sam", buy="armor")
    assert game.fails("edit", actor="sam", sheet=sheet("sam"), based_on=opened) == "stale"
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
