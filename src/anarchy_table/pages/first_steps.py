"""What the demo offers a newcomer to try first."""

from collections.abc import Iterator

from ..service.live_table import LiveTable
from ..service.views import GmTable
from .region import Region

# The demo's own ids.
SHOOTER, GUARDS = "rouille", "vigiles"


def regions(view: GmTable, table: LiveTable) -> Iterator[Region]:
    """A step that the table would now refuse is left out."""
    if table.registry.setting("demo") != table.row.id:
        return
    free_play = view["turn"] is None
    able = [one for one in view["actors"].values() if one["status"] == "ok" and not one["scene"]]
    shooter = next((one for one in able if one["id"] == SHOOTER), None)
    guard = next((one for one in able if one["group"] == GUARDS and not one["hidden"]), None)
    shot = None
    if free_play and shooter and guard:
        shot = {"name": shooter["name"], "command": {"do": "attack", "actor": SHOOTER, "target": guard["id"]}}
    shown = (shot, GUARDS if free_play and guard else None, view["moment"] if free_play else None)
    yield Region("steps", "first-steps", "first_steps.html", "steps", (*shown, not table.seats))
