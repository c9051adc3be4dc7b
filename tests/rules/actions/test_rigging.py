import pytest

from anarchy_table.rules.actions import rigging
from tests.rules.actors import actor, vehicle, with_amp


@pytest.mark.parametrize(
    ("changes", "has_one"),
    [
        ({"amps": [{"name": "Wires", "provides": "control_rig"}, "Eyes"]}, True),
        ({"gear": ["Rope", "Old control rig"]}, True),
        ({"amps": [{"name": "CCV", "active": False}]}, False),
        ({"amps": [{"name": "Wires", "provides": "datajack"}]}, False),
    ],
)
def test_a_control_rig_counts_by_name_or_by_what_it_provides(changes, has_one):
    assert rigging.has_gear(actor("rigger", **changes).sheet, "control_rig") == has_one


@pytest.mark.parametrize(
    ("gear", "cost"),
    [
        (["Datajack"], "each"),
        (["Rigger console"], "all"),
        (["Rigger console", "Datajack"], "free"),
        (["CCV"], "free"),
    ],
)
def test_what_a_remote_drone_costs_its_pilot(gear, cost):
    rigger = actor("rigger", gear=gear)
    assert rigging.control_cost(vehicle(rigger, "remote")) == cost
    assert rigging.control_cost(vehicle(rigger, "jumped_in")) == "each"
    assert rigging.control_cost(vehicle()) == "free"


def test_a_pilots_extra_actions_do_not_reach_a_remote_drone():
    wired = with_amp("rigger", extra_actions=1)
    assert [vehicle(wired, mode).actions for mode in ("jumped_in", "remote")] == [2, 1]


@pytest.mark.parametrize(("own", "other", "amount"), [(2, 3, 4), (2, None, 4), (4, 1, 0)])
def test_a_crash(own, other, amount):
    hit = other and vehicle(resistance=other).sheet
    assert rigging.crash_blow(vehicle(resistance=own).sheet, hit).amount == amount
