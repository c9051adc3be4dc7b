import pytest

from tests.game import Game, seat

RIGGER = seat("rigger")


def rig(game, *gear):
    game.add("rigger", amps=[{"name": name} for name in gear]).add("guard", "sam")
    for id, template in (("drone", "combat_drone"), ("drone2", "heavy_drone"), ("van", "van")):
        game.do("add", id=id, template=template, owner="rigger")
    return game


def fire(game, drone="drone"):
    return game.do("attack", RIGGER, actor=drone, target="guard", hits=0)


@pytest.mark.parametrize(
    ("mode", "attack", "defense"), [("autonomous", 6, 6), ("remote", 9, 9), ("jumped_in", 10, 9)]
)
def test_pools_by_control_mode(game, mode, attack, defense):
    rig(game, "CCV").do("control", RIGGER, vehicle="drone", mode=mode)
    assert fire(game)["dice"] == attack
    assert game.do("attack", actor="guard", target="drone", hits=0)["against_dice"] == defense
    game.do("correct", actor="rigger", status="knocked_out")
    assert fire(game)["dice"] == 6


def test_senseless_control_is_refused(game):
    rig(game)
    assert game.fails("control", vehicle="drone", mode="manual") == "rigging.control"
    assert game.fails("control", vehicle="drone", mode="jumped_in") == "rigging.control"
    assert game.fails("control", seat("sam"), vehicle="van", mode="manual", actor="sam") == "forbidden"


@pytest.mark.parametrize(
    ("gear", "second_drone", "own_action"),
    [
        ((), False, False),
        (("Datajack",), False, False),
        (("Commande de contrôle de rigger",), True, False),
        (("Rigger console", "Datajack"), True, True),
        (("Câblage de contrôle de véhicule",), True, True),
    ],
)
def test_what_remote_control_costs(game, gear, second_drone, own_action):
    rig(game, *gear)
    for drone in ("drone", "drone2"):
        game.do("control", vehicle=drone, mode="remote")
    game.do("start_turns", order=["rigger"])
    fire(game)
    assert game.view()["turn"]["order"][0]["left"]["actions"] == own_action
    if second_drone:
        fire(game, "drone2")
    else:
        assert game.fails("attack", actor="drone2", target="guard") == "rigging.control"
    assert game.fails("attack", actor="drone", target="guard") == "combat.narration"


def test_jumping_in_takes_the_action_and_one_vehicle(game):
    rig(game, "CCV").do("control", vehicle="drone", mode="jumped_in")
    game.do("control", vehicle="drone2", mode="jumped_in")
    game.do("start_turns", order=["rigger"])
    assert (fire(game)["dice"], fire(game, "drone2")["dice"]) == (9, 10)
    assert game.fails("order_drones", actor="rigger") == "combat.narration"


def test_resistance_mobility_and_stun(game):
    rig(game).do("control", vehicle="van", mode="manual")
    game.do("damage", target="van", amount="9E")
    game.do("damage", target="van", amount="4P")
    assert (game.hurt("van"), game.dice("van", "piloting_ground")) == ((4, 0, 0), 8)
    game.options(vehicle_resistance=True, vehicle_mobility=True).do("damage", target="van", amount="4P")
    assert (game.hurt("van"), game.dice("van", "piloting_ground")) == ((5, 0, 0), 7)
    assert game.do("attack", actor="guard", target="drone", hits=0)["against_dice"] == 6 + 2
    game.do("damage", target="drone", amount="10P")
    assert game["drone"]["status"] == "gone"


def test_firing_modifiers(game):
    assert (
        rig(game).do("attack", actor="sam", target="van", from_vehicle=-2, at_vehicle=3, hits=0)["dice"] == 12
    )
    assert game.fails("attack", actor="sam", target="van", at_vehicle=4) == "invalid"


@pytest.mark.parametrize(("other", "damage"), [(None, 3), ("car", 1), ("spy_drone", 0)])
def test_a_crash_hurts_those_aboard(game, other, damage):
    rig(game).do("control", vehicle="van", mode="manual")
    game.do("board", seat("sam"), actor="sam", vehicle="van")
    if other:
        game.do("add", id=other, template=other)
    game.do("crash", vehicle="van", other=other)
    assert (game.hurt("rigger"), game.hurt("sam"), game.hurt("guard")) == (
        (damage, 0, 0),
        (0, 0, 9 - damage),
        (0, 0, 6),
    )


def test_a_vehicle_answers_to_its_pilot(game):
    rig(game).do("control", vehicle="van", mode="manual", actor="sam")
    test = {"actor": "van", "skill": "piloting_ground", "spend": ["well_disposed"]}
    assert game.fails("test", RIGGER, **test) == "forbidden"
    assert game.do("test", seat("sam"), **test)["dice"] == 6 + 3
    assert (game["sam"]["anarchy"], game["rigger"]["anarchy"]) == (2, 3)


def test_a_vehicle_is_crewed_in_one_step_and_a_passenger_takes_the_wheel():
    game = Game().add("sam", "mage", "guard")
    game.do("add", id="van", template="van")
    game.do("crew", vehicle="van", pilot="guard", aboard={"sam": True, "mage": True})
    assert [game[id]["aboard"] for id in ("sam", "mage", "guard")] == ["van"] * 3
    wheel = {"vehicle": "van", "mode": "manual"}
    assert game.fails("control", seat("sam"), actor="sam", **wheel) == "rigging.control"
    game.do("crew", vehicle="van", pilot="sam", aboard={"guard": False})
    game.do("control", seat("mage"), actor="mage", **wheel)
    assert (game["van"]["pilot"], game["sam"]["aboard"], game["guard"]["aboard"]) == ("mage", "van", None)
    game.do("crew", vehicle="van", pilot="")
    assert game.table.state.actor("van").condition.control == "autonomous"


def test_leaving_the_controls_is_said(game):
    rig(game, "CCV").do("control", RIGGER, vehicle="van", mode="manual")
    game.do("control", RIGGER, vehicle="drone", mode="jumped_in")
    dropped = "Rigger lets go of the wheel: Van goes on Autopilot"
    assert (game.text(RIGGER).count(dropped), game["van"]["pilot"]) == (1, None)
    game.do("control", RIGGER, vehicle="van", mode="manual")
    assert "Rigger now runs Combat drone only remotely" in game.text(RIGGER)
    game.do("control", RIGGER, vehicle="van", mode="manual")
    game.do("board", RIGGER, actor="rigger")
    assert game.text(RIGGER).count(dropped) == 2
