from dataclasses import replace

import pytest

from anarchy_table.rules.actions.assensing import aura
from anarchy_table.rules.condition import Sustained
from tests.rules.actors import actor, spirit


def rows(target):
    """What each further hit adds, from none to five."""
    seen, found = [], []
    for hits in range(6):
        lines = aura(actor("mage"), target, hits)
        new = (line for line in lines if line not in seen)
        found.append({line.values.get("name", line.key.removeprefix("log.aura_")) for line in new})
        seen = lines
    return found


def test_each_hit_adds_a_row():
    implants = [
        {"name": "Arm", "kind": "cyberware"},
        {"name": "Eyes", "kind": "cyberware", "grade": "alpha"},
        {"name": "Gland", "kind": "bioware"},
        {"name": "Wires", "kind": "cyberware", "grade": "delta"},
        {"name": "Drone", "kind": "drone"},
    ]
    assert rows(actor("techno", amps=implants)) == [
        set(),
        {"health", "not_awakened"},
        {"Arm"},
        {"Eyes", "essence_gap"},
        {"Gland", "essence"},
        {"Wires", "technomancer"},
    ]


def test_two_hits_tell_what_kind_of_magical_thing_it_is():
    kept = tuple(Sustained(kind, kind, kind, "mage", (), (), 0) for kind in ("spell", "complex_form"))
    water = replace(spirit(), spells=kept)
    assert rows(water)[1:] == [
        {"health", "awakened"},
        {"spirit_of", "spell"},
        {"essence_gap"},
        {"essence"},
        set(),
    ]


@pytest.mark.parametrize(("essence", "gap"), [(5.5, "higher"), (5, "equal"), (4.5, "lower")])
def test_essence_is_compared_with_the_seers(essence, gap):
    lines = aura(actor("mage", essence=5), actor("guard", essence=essence), 3)
    assert lines[-1].values == {"gap": gap}
