"""Driving vehicles and drones, and crashing them."""

from typing import Literal

from ..actor import Actor
from ..attempt import objection
from ..condition import ControlMode
from ..damage import Blow
from ..names import fold
from ..notes import Note
from ..sheet import RiggerGear, Sheet

CRASH_ALONE = 6
CRASH_PER_RESISTANCE = 2
FROM_VEHICLE = (-2, -1)
AT_STANDING_VEHICLE = (1, 3)
AT_SPEEDING_VEHICLE = (-3, -1)
MOBILITY = (-3, 3)
RESISTANCE = {"small_drone": 0, "large_drone": 1, "light": 2, "heavy": 3, "armored": 4}
# Sheets rarely say `provides`, so the usual names are enough.
_GEAR_NAMES: dict[RiggerGear, tuple[str, ...]] = {
    "datajack": ("datajack",),
    "control_rig": ("ccv", "cablage de controle", "control rig"),
    "rigger_console": ("commande de controle", "console de rigger", "rigger console", "command console"),
}


def has_gear(sheet: Sheet, gear: RiggerGear) -> bool:
    amps = [amp for amp in sheet.amps if amp.active]
    names = [f" {fold(name)} " for name in (*(a.name for a in amps), *(item.name for item in sheet.gear))]
    by_name = any(f" {usual} " in name for name in names for usual in _GEAR_NAMES[gear])
    return by_name or any(amp.provides == gear for amp in amps)


def control_objections(pilot: Actor, vehicle: Actor, mode: ControlMode) -> tuple[Note, ...]:
    rule = "rigging.control"
    no_rig = mode == "jumped_in" and not has_gear(pilot.sheet, "control_rig")
    return (
        *objection(mode == "manual" and vehicle.sheet.drone, "refusal.drone_by_hand", rule),
        *objection(no_rig, "refusal.needs_control_rig", rule),
    )


def control_cost(vehicle: Actor) -> Literal["free", "all", "each"]:
    """What a vehicle's attack takes from its pilot: `free`, one action for `all` drones, or one `each`."""
    if vehicle.pilot is None:
        return "free"
    if vehicle.condition.control != "remote":
        return "each"
    sheet = vehicle.pilot.sheet
    console = has_gear(sheet, "rigger_console")
    if has_gear(sheet, "control_rig") or (console and has_gear(sheet, "datajack")):
        return "free"
    return "all" if console else "each"


def crash_blow(vehicle: Sheet, other: Sheet | None) -> Blow:
    impact = CRASH_PER_RESISTANCE * other.resistance if other else CRASH_ALONE
    return Blow(max(0, impact - vehicle.resistance))
