import re
from fractions import Fraction

import pytest

from anarchy_table.table.model.sight import GM
from tests import oracle
from tests.game import PISTOL, seat

SHOT = {"actor": "sam", "target": "guard"}
RETURN_FIRE = {"actor": "guard", "target": "sam"}


def test_net_hits_add_to_damage_and_armor_takes_it_first(game):
    result = game.add("sam", "guard").do("attack", **SHOT, range="intermediate", hits=4, against_hits=2)
    assert (result["dice"], result["against_dice"], result["net_hits"]) == (9, 6, 2)
    assert game.hurt("guard") == (2, 0, 0)
    assert game.fails("attack", **SHOT, range="long") == "modifier.range"


@pytest.mark.parametrize(
    ("code", "reduction", "after"),
    [("6P/CA", 0, (2, 0, 3)), ("6P/CA", 2, (2, 0, 5)), ("6E", 2, (0, 0, 3)), ("1P/CA", 3, (2, 0, 9))],
)
def test_bypass_and_reduction(game, code, reduction, after):
    game.add("sam", weapons=[PISTOL | {"damage": code}])
    game.add("guard", armor=9, amps=[{"name": "Bones", "effects": [{"damage_reduction": reduction}]}])
    game.do("attack", **SHOT, hits=3, against_hits=1)
    assert game.hurt("guard") == after


def test_ignoring_armor_ignores_reduction(game):
    game.add("guard", amps=[{"name": "Bones", "effects": [{"damage_reduction": 2}]}])
    game.do("damage", target="guard", amount="4P", ignore_armor=True)
    assert game.hurt("guard") == (4, 0, 6)
    assert game.fails("damage", target="guard", amount="6X") == "invalid"


def test_one_roll_meets_each_defence(game):
    game.add("sam", "guard", "guard2")
    result = game.do(
        "attack", actor="sam", target=["guard", "guard2"], hits=3, against_hits={"guard": 0, "guard2": 4}
    )
    assert {id: side["net_hits"] for id, side in result["targets"].items()} == {"guard": 3, "guard2": -1}
    assert (game.hurt("guard"), game.hurt("guard2")) == ((3, 0, 0), (0, 0, 6))


@pytest.mark.parametrize(
    ("letter", "status", "rule"), [("P", "dying", "damage.dying"), ("E", "knocked_out", "damage.knocked-out")]
)
def test_a_full_monitor_then_more(game, letter, status, rule):
    game.add("sam", "guard").do("damage", target="sam", amount=f"25{letter}")
    assert game["sam"]["status"] == "staggered"
    assert game.fails("attack", **SHOT) == "damage.staggered"
    assert game.do("attack", **RETURN_FIRE, hits=0)["against_dice"] == 9 - (4 if letter == "P" else 3)
    game.do("damage", target="sam", amount=f"1{letter}")
    assert game["sam"]["status"] == status
    assert game.fails("spend", actor="sam", effect="first_aid") == rule
    assert game.do("attack", **RETURN_FIRE, hits=0)["against_dice"] == 0


def test_stun_overflow(game):
    game.add("guard", armor=0).options(stun_overflow=True).do("damage", target="guard", amount="13E")
    assert (game.hurt("guard"), game["guard"]["status"]) == ((3, 10, 0), "staggered")
    game.do("damage", target="guard", amount="2E")
    assert (game.hurt("guard"), game["guard"]["status"]) == ((5, 10, 0), "knocked_out")


def test_dying_gets_harder_each_turn(game):
    game.add("sam").do("correct", actor="sam", status="dying")
    assert game.fails("survive", seat("sam"), actor="sam") == "damage.dying"
    for dice, hits in ((4, 1), (6, 1), (8, 0)):
        game.do("pass_turn")
        assert game.view(seat("sam"))["prompts"][0]["command"] == {"do": "survive", "actor": "sam"}
        result = game.do("survive", actor="sam", hits=hits, against_hits=1)
        assert (result["dice"], result["complication_dice"], result["against_dice"]) == (10, 0, dice)
    assert game["sam"]["status"] == "dead"


def test_a_minor_npc_rolls_for_its_life_by_itself(game):
    game.add("guard").do("correct", actor="guard", status="dying")
    game.load(*[1] * 7, *[6] * 4)
    game.do("pass_turn")
    assert game["guard"]["status"] == "dead"


def test_a_chance_reroll_on_a_defence_changes_the_damage(game):
    held = game.add("sam", "guard").do("attack", **RETURN_FIRE, hits=4, against_hits=0, hold=True)
    assert game.hurt("sam") == (0, 0, 9)
    rerolled = game.do("reroll", seat("sam"), action=held["action"], revision=held["revision"], hits=3)
    assert game.fails("reroll", action=held["action"], actor="sam") == "edge.after"
    assert game.fails("apply", action=held["action"], revision=held["revision"]) == "stale"
    game.do("apply", action=held["action"], revision=rerolled["revision"])
    assert (game.hurt("sam"), game["sam"]["edge_left"]) == ((0, 0, 2), 1)
    assert game.fails("apply", action=held["action"], revision=rerolled["revision"]) == "stale"


def test_chance_before_the_roll(game):
    game.add("sam").load(*[4] * 22)
    test = {"actor": "sam", "skill": "firearms", "edge_before": True}
    held = game.do("test", **test, hold=True)
    assert (held["dice"], held["hits"]) == (11, 11)
    assert game.fails("reroll", action=held["action"]) == "edge.after"
    game.do("test", **test)
    assert game.fails("test", **test) == "edge.before"


def test_rerolling_only_the_misses(game):
    game.add("sam").options(edge_rerolls_failures=True).load(6, 1, 5)
    held = game.do("test", actor="sam", skill="con", hold=True)
    assert game.do("reroll", action=held["action"])["faces"] == [6, 5]


def test_a_seats_action_waits_for_other_players_only(game):
    game.add("sam", "mage", "guard")
    assert "action" not in game.do("attack", seat("sam"), **SHOT, hits=11)
    held = game.do("attack", seat("sam"), actor="sam", target="mage", hits=8)
    assert game.fails("apply", seat("sam"), action=held["action"]) == "forbidden"
    game.do("pass", seat("mage"), action=held["action"])
    assert (game.view()["actions"], game.hurt("mage")[0] >= 7) == ([], True)


def test_a_prompted_defence_keeps_the_pool_that_it_had_at_the_roll(game):
    game.add("sam", "guard").do("set_role", seat("sam"), actor="sam", prompted=True)
    held = game.do("attack", **RETURN_FIRE, hits=2, hold="auto")
    assert held["net_hits"] is None
    game.do("correct", actor="sam", stun_damage=6)
    result = game.do("defend", seat("sam"), action=held["action"], hits=3)
    assert (result["against_dice"], result["success"], game.view()["actions"]) == (9, False, [])


def test_cancel_and_an_attacker_who_has_fallen_since(game):
    held = game.add("sam", "guard").do("attack", **SHOT, hits=5, against_hits=0, hold=True)
    game.do("correct", actor="sam", status="knocked_out")
    assert game.fails("apply", action=held["action"]) == "damage.knocked-out"
    game.do("cancel", action=held["action"])
    assert game.hurt("guard") == (0, 0, 6)


def test_a_group_attacks_with_one_apply(game):
    game.add("sam").do("add", id="mob", template="ganger", count=3)
    game.load(*([5, 1, 1, 1, 1] + [1] * 9) * 3)
    held = game.do("group_attack", targets={f"mob-{n}": "sam" for n in (1, 2, 3)}, hold="auto")
    game.do("apply", action=held["action"], revision=held["revision"])
    assert game.hurt("sam") == (3 * (5 + 1) - 9, 0, 0)


def test_the_panels_figures(game):
    game.add("sam", "guard").do("correct", actor="guard", physical_damage=2, armor_left=0)
    command = {"do": "attack", "actor": "sam"}
    mine, theirs = oracle.hits(11), oracle.hits(6)
    ways = [
        (a - b, mine.probability(a) * theirs.probability(b)) for a in mine for b in theirs if a >= max(1, b)
    ]
    preview = game.table.preview(GM, command)
    (target,) = preview.roll.chances.targets
    assert target.success == sum(p for _, p in ways)
    assert target.impact.boxes == sum(min(8, 6 + net) * p for net, p in ways)
    assert target.impact.drops == sum(p for net, p in ways if net >= 2)
    for name, better in (
        ("edge_before", oracle.hits(11, edge=True)),
        ("well_disposed", oracle.hits(14)),
        ("take_risk", oracle.hits(12)),
    ):
        assert preview.points[name] == sum(
            theirs.probability(b) * better.probability(">=", max(1, b)) for b in theirs
        )
    (seen,) = game.table.preview(seat("sam"), command).roll.chances.targets
    assert (seen.impact, seen.damage) == (None, sum((6 + net) * p for net, p in ways))
    assert (game["sam"]["edge_left"], game["sam"]["anarchy"]) == (2, 3)


@pytest.mark.parametrize(
    "hide",
    [
        {"do": "set_options", "options": {"show_odds": False}},
        {"do": "set_role", "actor": "guard", "blind": True},
    ],
)
def test_odds_can_be_kept_from_players(game, hide):
    game.add("sam", "guard").do(**hide)
    preview = game.table.preview(seat("sam"), {"do": "attack", "actor": "sam"})
    assert (preview.roll.chances, set(preview.points.values())) == (None, {None})
    game.do("attack", **SHOT, hits=1, against_hits=2, hold=True)
    assert game.view(seat("sam"))["actions"][0]["reactions"][0]["chance"] is None
    assert game.view()["actions"][0]["reactions"][0]["chance"] == 1 - Fraction(2**11 + 11 * 2**10, 3**11)


def test_hidden_targets_beside_visible_ones_leave_no_sign(game):
    game.add("sam", "mage", "guard").do("add", id="bug", template="spy_drone", owner="mage", hidden=True)
    game.do("add", id="spy", template="guard", hidden=True, prompted=True)
    game.do(
        "attack", actor="guard", target=["mage", "bug"], hits=3, against_hits={"mage": 4, "bug": 0}, hold=True
    )
    held = game.do("attack", actor="sam", target=["guard", "spy"], hits=9, hold=True)
    assert not {"'bug'", "'spy'"} & set(re.findall(r"'\w+'", repr(game.view(seat("sam")))))
    assert game.do("apply", seat("sam"), action=held["action"])["success"]


def test_the_dying_neither_spend_anarchy_nor_get_up_alone(game):
    game.add("sam").do("correct", actor="sam", status="dying")
    assert game.fails("survive", actor="sam", spend=["well_disposed"]) == "damage.dying"
    assert game.fails("correct", seat("sam"), actor="sam", physical_damage=0) == "damage.dying"


def test_a_typed_reroll_of_misses_keeps_the_risk_die(game):
    game.add("sam").options(edge_rerolls_failures=True)
    held = game.do("test", actor="sam", skill="con", spend=["take_risk"], hits=1, risk_face=2, hold=True)
    assert game.fails("reroll", action=held["action"], hits=3) == "test.pool"
    assert game.do("reroll", action=held["action"], hits=2)["hits"] == 2
