from anarchy_table.rules.actor import Actor, settled
from anarchy_table.rules.sheet import Sheet
from tests.rules.actors import actor, ic, spirit, vehicle, with_amp


def test_an_amp_that_is_off_or_waits_for_a_switch_gives_no_armour():
    amps = [
        {"name": "Off", "active": False, "effects": [{"armor": 3}]},
        {"name": "Shield", "effects": [{"armor": 9, "when": "Raised"}]},
        {"name": "Bones", "effects": [{"armor": 2}]},
    ]
    assert actor("guard", amps=amps).armor == 6 + 2


def test_amps_add_to_monitors_and_to_the_firewall():
    decker = with_amp("decker", physical_monitor=1, stun_monitor=2, matrix_monitor=3, firewall=1)
    assert (decker.monitors, decker.firewall) == ({"physical": 10, "stun": 12, "matrix": 9}, 3)
    assert with_amp("guard", stun_monitor=-12).monitors["stun"] == 1


def test_a_decks_rerolls_are_for_hacking():
    (source,) = actor("decker", cyberdeck={"name": "Deck", "rerolls": 2}).sources
    assert (source.effect.rerolls, source.effect.applies_to, source.capped) == (2, ("hacking",), True)


def test_a_device_has_one_monitor_from_its_logic_and_no_chance():
    lock = Actor("lock", Sheet("Lock", "device", {"logic": 3}))
    assert (lock.monitors, lock.size("physical"), lock.attribute("strength")) == ({"matrix": 10}, 0, 1)
    assert lock.edge == ic().edge == vehicle().edge == 0


def test_a_vehicle_has_its_plating_for_a_monitor_and_feels_no_wounds():
    van = vehicle().changed(physical=9)
    assert (van.monitors, van.wounds) == ({"physical": 12}, 0)


def test_boxes_are_brought_back_within_their_tracks():
    guard = settled(actor("guard").changed(physical=14, stun=-2, armor_lost=9))
    assert [guard.boxes(track) for track in ("physical", "stun", "armor")] == [10, 0, 6]


def test_a_spirit_vanishes_with_either_monitor():
    assert [settled(spirit().with_boxes(track, 10)).status for track in ("physical", "stun")] == ["gone"] * 2


def test_only_the_living_owe_survival_tests():
    dying = actor("guard").changed(physical=10, dying=6, survival_due=1)
    assert settled(dying) == dying
    dead = settled(dying.changed(dead=True)).condition
    assert (dead.dying, dead.survival_due) == (0, 0)
