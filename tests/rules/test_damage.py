from dataclasses import replace

import pytest

from anarchy_table.rules.actions import hazards
from anarchy_table.rules.damage import Blow, health, mended, restored, suffer
from anarchy_table.rules.damage_code import Damage, parse_damage
from anarchy_table.rules.errors import Invalid
from anarchy_table.rules.ruleset import Ruleset
from tests.rules.actors import actor, ic, playing_by, quick_npc, spirit, vehicle, with_amp


def after(victim, blow, net_hits=0, **options):
    """Physical damage, stun damage, armour left."""
    hurt = suffer(playing_by(victim, **options), blow, net_hits).actor
    return hurt.condition.physical, hurt.condition.stun, hurt.armor_left


@pytest.mark.parametrize(
    ("condition", "word"),
    [
        ({}, "unhurt"),
        ({"armor_lost": 6}, "unhurt"),
        ({"physical": 1}, "hurt"),
        ({"physical": 4, "stun": 4}, "hurt"),
        ({"physical": 5}, "badly_hurt"),
        ({"physical": 1, "stun": 5}, "badly_hurt"),
        ({"stun": 9}, "badly_hurt"),
        ({"stun": 10}, "staggered"),
        ({"physical": 10, "dying": 4}, "dying"),
    ],
)
def test_health_is_bad_from_half_of_either_monitor(condition, word):
    assert health(actor("guard").changed(**condition)) == word


def test_an_ics_health_is_its_one_monitor():
    assert [health(ic().changed(matrix=boxes)) for boxes in (0, 5, 6)] == ["unhurt", "hurt", "badly_hurt"]


def test_a_vehicle_ignores_stun_damage():
    van = vehicle(armor=3)
    assert after(van, Blow(8, "stun"), stun_overflow=True) == (0, 0, 3)
    assert after(van, Blow(8)) == (5, 0, 0)


@pytest.mark.parametrize(("amount", "net_hits", "boxes"), [(6, 2, 3), (4, 3, 2), (4, 1, 0), (2, 1, 0)])
def test_immunity_comes_off_the_whole_of_a_bypassing_blow(amount, net_hits, boxes):
    assert after(spirit("water", "major"), Blow(amount, bypass=True), net_hits) == (boxes, 0, 0)


def test_damage_reduction_leaves_the_net_hits_that_go_round_the_armour():
    assert after(with_amp("guard", damage_reduction=5), Blow(3, bypass=True), 2) == (2, 0, 6)


def test_a_blow_that_armour_stops_does_not_finish_off_the_staggered():
    staggered = actor("guard").changed(physical=10)
    assert suffer(staggered, Blow(6)).actor.status == "staggered"
    assert suffer(staggered, Blow(7)).actor.status == "dying"


def test_another_wound_does_not_reset_the_survival_dice():
    dying = actor("guard").changed(physical=10, dying=8)
    assert suffer(dying, Blow(9)).actor.condition.dying == 8


def test_the_dead_take_no_more_damage():
    assert after(actor("guard").changed(dead=True), Blow(9)) == (0, 0, 6)


def test_a_quick_npc_takes_matrix_damage_in_the_body_and_is_dumped_by_it():
    thug = quick_npc().changed(connection="ar")
    assert after(thug, Blow(3, "stun", matrix=True)) == (0, 3, 6)
    assert not suffer(thug, Blow(10, "stun", matrix=True)).actor.connected


def test_a_mended_box_ends_only_what_its_own_monitor_caused():
    down = actor("guard").changed(physical=10, stun=10, armor_lost=6, knocked_out=True, dying=6)

    def state(track, boxes):
        condition = mended(down, track, boxes).condition
        return condition.dying, condition.knocked_out

    assert state("physical", 1) == (0, True)
    assert state("stun", 1) == (6, False)
    assert state("armor", 1) == state("physical", 0) == state("stun", 0) == (6, True)
    assert mended(down, "stun", 12).condition.stun == 0
    assert restored(down.changed(matrix=2)) == actor("guard")


@pytest.mark.parametrize(
    ("damage", "french", "english"),
    [
        (Damage(0, "stun", attribute="strength"), "FOR/2E", "STR/2S"),
        (Damage(-1, attribute="willpower"), "VOL/2-1P", "WIL/2-1P"),
        (Damage(6, bypass=True), "6P/CA", "6P/CA"),
    ],
)
def test_a_damage_code_in_both_languages(damage, french, english):
    assert (damage.code("fr"), damage.code("en")) == (french, english)
    assert parse_damage(french) == parse_damage(english) == damage


def test_only_stun_overflows_and_only_a_vehicle_has_resistance():
    guard = actor("guard", armor=0, resistance=2)
    assert suffer(playing_by(guard, stun_overflow=True), Blow(14)).actor.status == "staggered"
    assert after(guard, Blow(4), vehicle_resistance=True) == (4, 0, 0)


def test_net_hits_of_a_bypassing_blow_count_in_the_matrix():
    assert suffer(ic(), Blow(3, bypass=True), 2).actor.condition.matrix == 5


def test_a_full_deck_shocks_only_a_decker_who_is_connected():
    spike = Blow(6, "stun", matrix=True)
    assert after(actor("decker").changed(connection="ar"), spike) == (0, 3, 6)
    assert after(actor("decker"), spike) == (0, 0, 6)


def test_gas_ignores_armour_and_a_well_taken_fall_does_nothing():
    assert hazards.dose(actor("guard"), "gas").actor == actor("guard").changed(physical=2)
    assert hazards.fall_blow(storeys=1, hits=3).amount == 0


def test_a_space_inside_a_number_is_a_slip():
    with pytest.raises(Invalid):
        parse_damage("1 2P")


def test_cold_ignores_armour_on_both_monitors():
    assert hazards.dose(actor("guard"), "cold").actor == actor("guard").changed(physical=1, stun=1)


# Sam has 9 of armour, then 12 physical boxes and 10 stun.
@pytest.mark.parametrize(
    ("blow", "options", "status", "physical"),
    [
        (Blow(9 + 12 + 11), {}, "staggered", 12),
        (Blow(9 + 12 + 12), {}, "dying", 12),
        (Blow(9 + 10 + 9, "stun"), {}, "staggered", 0),
        (Blow(9 + 10 + 10, "stun"), {}, "knocked_out", 0),
        (Blow(9 + 12), {"excess_damage": True}, "staggered", 12),
        (Blow(9 + 12 + 1), {"excess_damage": True}, "dying", 12),
        (Blow(9 + 10 + 9, "stun"), {"stun_overflow": True}, "staggered", 9),
        (Blow(9 + 10 + 23, "stun"), {"stun_overflow": True}, "knocked_out", 12),
        (Blow(9 + 10 + 24, "stun"), {"stun_overflow": True}, "dying", 12),
        (Blow(9 + 10 + 1, "stun"), {"stun_overflow": True, "excess_damage": True}, "knocked_out", 1),
        (Blow(9 + 10 + 13, "stun"), {"stun_overflow": True, "excess_damage": True}, "dying", 12),
    ],
)
def test_the_excess_of_the_blow_that_fills_a_monitor(blow, options, status, physical):
    after = suffer(replace(actor("sam"), rules=Ruleset(**options)), blow).actor
    assert (after.status, after.condition.physical) == (status, physical)


@pytest.mark.parametrize(
    ("model", "blow", "status"),
    [
        ("techno", Blow(10 + 9, "stun", matrix=True), "staggered"),
        ("techno", Blow(10 + 10, "stun", matrix=True), "knocked_out"),
        ("decker", Blow(9 + 9, matrix=True), "dying"),
        ("decker", Blow(40, "stun", matrix=True), "ok"),  # a deck's excess is lost
    ],
)
def test_excess_in_the_matrix(model, blow, status):
    assert suffer(actor(model).changed(connection="vr"), blow).actor.status == status


@pytest.mark.parametrize("victim", [vehicle(), spirit()])
def test_a_wreck_or_a_spirit_is_never_dying(victim):
    after = suffer(victim, Blow(90)).actor
    assert (after.status, after.condition.dying) == ("gone", 0)
