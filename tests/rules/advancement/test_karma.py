from dataclasses import replace

import pytest

from anarchy_table.rules.advancement.karma import Order, purchase
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.ruleset import SCREEN
from tests.game import PISTOL, attributes
from tests.rules.actors import actor, refusals


def buy(order, karma=30, **changes):
    return purchase(replace(actor("sam", **changes).sheet, karma=karma), order, SCREEN)


@pytest.mark.parametrize(("karma", "refused"), [(8, []), (7, ["karma"])])
def test_the_last_point_of_karma_can_be_spent(karma, refused):
    assert refusals(buy(Order("attribute", "logic"), karma)) == refused


@pytest.mark.parametrize(("strength", "firearms", "refused"), [(7, 11, []), (8, 12, ["at_maximum"])])
def test_a_maximum_can_be_reached_but_not_passed(strength, firearms, refused):
    ratings = {"attributes": attributes(strength, 6, 3, 3, 2, 2), "skills": {"firearms": firearms}}
    assert refusals(buy(Order("attribute", "strength"), **ratings)) == refused
    assert refusals(buy(Order("skill", "firearms"), **ratings)) == refused


def test_what_a_name_alone_buys():
    amp, weapon, gear = (buy(Order(goods, "Thing")) for goods in ("amp", "weapon", "gear"))
    assert (amp.price, amp.sheet.amps[0].level) == (1, 1)
    assert (weapon.price, weapon.sheet.weapons[-1].damage.code()) == (2, "FOR/2+1P")
    assert [item.name for item in gear.sheet.gear] == ["Rope", "Thing"]


@pytest.mark.parametrize(
    ("before", "after"),
    [([-4, -2, 0], (-3, -2, 0)), ([1, 0, -1], (1, 0, 0)), ([None, -2, -2], (None, -1, -2))],
)
def test_reach_eases_one_range_penalty(before, after):
    deal = buy(Order("customization", "Pistol", upgrade="reach"), weapons=[PISTOL | {"ranges": before}])
    assert deal.sheet.weapons[0].ranges == after


@pytest.mark.parametrize(
    ("order", "error"),
    [
        (Order("contact"), "invalid"),
        (Order("flaw", "Tough"), "not_found"),
        (Order("customization", "Bow"), "not_found"),
    ],
)
def test_an_order_must_name_something_that_it_applies_to(order, error):
    with pytest.raises(Problem) as failure:
        buy(order, advantages=["Tough"])
    assert failure.value.error == error
