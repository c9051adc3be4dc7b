"""The cast of `tests.game` as the rules see it, with no table."""

from dataclasses import replace

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.rules import creatures
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.ruleset import Ruleset
from anarchy_table.rules.sheet import Sheet
from tests.game import sheet


def actor(model, **changes):
    return Actor(model, read_sheet(sheet(model, **changes)))


def with_amp(model, **effect):
    return actor(model, amps=[{"name": "Amp", "effects": [effect]}])


def vehicle(pilot=None, control="autonomous", **changes):
    van = Sheet("Van", "vehicle", autopilot=6, plating=12, resistance=2)
    return Actor("van", replace(van, **changes), pilot=pilot).changed(control=control)


def spirit(element="water", tier="minor"):
    return Actor("spirit", creatures.spirit(element, tier, str))


def ic(program="black"):
    return Actor("ic", creatures.ic(program, str))


def quick_npc():
    return Actor("thug", creatures.quick_npc("Thug", "capable", str))


def refusals(attempt):
    return [objection.key.removeprefix("refusal.") for objection in attempt.objections]


def playing_by(who, **rules):
    return replace(who, rules=Ruleset(**rules))
