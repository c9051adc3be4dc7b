"""A slip in the source fails the type check, or fails at import."""

import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import Literal, get_args

import pytest

from anarchy_table.rules import sheet, skills
from anarchy_table.rules.actions import hazards, healing
from anarchy_table.rules.advancement import karma
from anarchy_table.rules.anarchy import SPENDS, Spend
from anarchy_table.rules.condition import Condition, ConditionChange, HazardKind, HealingMethod
from anarchy_table.table.actions.declaration import ACTIONS
from anarchy_table.table.actions.roll_command import RollCommand
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.engine.command import Command, seat
from anarchy_table.text import catalog

ROOT = Path(__file__).parents[3]
SLIPS = """
from dataclasses import replace

from anarchy_table.rules.actor import Actor
from anarchy_table.table.actions.declaration import Traits
from anarchy_table.table.engine.play import Play
from anarchy_table.table.model.records import NARRATION
from anarchy_table.table.views.action_view import ActionView


def slips(play: Play, servant: Actor, action: ActionView) -> None:
    play.change(servant, gone=True)
    play.change(servant, gonne=True)  # slip
    print(servant.sheet.kind == "spirit")
    print(servant.sheet.kind == "spirt")  # slip
    print(servant.status == "dieing")  # slip
    print(servant.sheet.weapons[0].skill == "firearm")  # slip
    print(servant.boxes("phisical"))  # slip
    play.state.update(NARRATION, servant.id, actions=2)
    play.state.update(NARRATION, servant.id, actions="two")  # slip
    play.state.update(NARRATION, servant.id, action=2)  # slip
    play.state.change_role(servant.id, hiden=True)  # slip
    replace(servant.condition, connection="rv")  # slip
    action["may_apply"] = True
    action["may_aply"] = True  # slip
    play.result["prize"] = 1  # slip
    Traits(blokable=True)  # slip
"""


def test_slips_fail_the_type_check(tmp_path):
    (file := tmp_path / "slips.py").write_text(SLIPS)
    command = [sys.executable, "-m", "mypy", "--strict", str(file)]
    report = subprocess.run(command, capture_output=True, text=True, cwd=ROOT).stdout
    caught = {int(line) for line in re.findall(r"slips\.py:(\d+): error", report)}
    assert caught == {number for number, line in enumerate(SLIPS.split("\n"), 1) if line.endswith("# slip")}


def test_a_seat_field_that_does_not_exist():
    with pytest.raises(TypeError, match="thru_gas"):

        class Shoot(Command):
            SEAT = seat("thru_gas")
            through_gas: bool = False


def test_a_command_named_twice():
    with pytest.raises(TypeError, match="both named heal"):

        class Mend(RollCommand):
            do: Literal["heal"] = "heal"


def test_an_action_named_twice():
    with pytest.raises(TypeError, match="both named fall"):

        class Tumble(RollCommand):
            KIND = "fall"


def test_a_hook_that_the_pipeline_would_never_call():
    with pytest.raises(TypeError, match="consequense"):

        class Mend(RollCommand):
            @classmethod
            def consequense(cls, play, action):
                play.line("log.too_late")


def test_every_action_is_a_command_and_has_a_title():
    assert {action.model_fields["do"].default for action in ACTIONS.values()} <= COMMANDS.keys()
    assert [kind for kind in ACTIONS if f"log.action.{kind}" not in catalog("log")] == []


@pytest.mark.parametrize(
    ("closed_set", "table"),
    [
        (skills.Skill, skills.SKILLS),
        (skills.AttributeTest, skills.ATTRIBUTE_TESTS),
        (skills.Defense, skills.DEFENSES),
        (Spend, SPENDS),
        (HazardKind, hazards.HAZARDS),
        (HealingMethod, healing.METHODS),
        (sheet.Purchase, karma.PURCHASES),
    ],
)
def test_each_table_covers_its_closed_set(closed_set, table):
    assert set(get_args(closed_set)) == table.keys()


def test_every_field_of_a_condition_can_be_changed():
    assert ConditionChange.__annotations__ == {field.name: field.type for field in fields(Condition)}
