"""What the demo offers a newcomer to try first."""

from collections.abc import Iterator

from ..service.live_table import LiveTable
from ..table.actions.turn_budget import running
from ..table.model.sight import Sight
from ..table.views.recalled import recalled
from . import present
from .region import Region, gathered

# The demo's own ids.
SHOOTER, GUARDS = "rouille", "vigiles"


def regions(sight: Sight, table: LiveTable) -> tuple[Region, ...]:
    return _steps(sight, not table.seats) if table.registry.setting("demo") == table.row.id else ()


@recalled
@gathered
def _steps(sight: Sight, alone: bool) -> Iterator[Region]:
    """A step that the table would now refuse is left out."""
    free_play = not running(sight.state)
    able = [one for one in present.for_gm(sight) if one["status"] == "ok" and not one["scene"]]
    shooter = next((one for one in able if one["id"] == SHOOTER), None)
    guard = next((one for one in able if one["group"] == GUARDS and not one["hidden"]), None)
    shot = None
    if free_play and shooter and guard:
        shot = {"name": shooter["name"], "command": {"do": "attack", "actor": SHOOTER, "target": guard["id"]}}
    shown = (shot, GUARDS if free_play and guard else None, sight.state.moment if free_play else None)
    yield Region("steps", "first-steps", "first_steps.html", "steps", (*shown, alone))
