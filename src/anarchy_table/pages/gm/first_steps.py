"""What the demo offers a newcomer to try first."""

from collections.abc import Iterator, Mapping

from ...service.tables.live_table import LiveTable
from ...table.actions.turn_budget import running
from ...table.model.castings import ContractIds
from ...table.model.sight import Sight
from ...table.views.memoized import memoized
from ..rendering import present
from ..rendering.context import Part
from ..rendering.region import Region, Regions, gathered

# The ids in the demo, and in its contract.
SHOOTER, GUARDS = "rouille", "vigiles"


class FirstSteps(Part, template="gm/first_steps.html", macro="steps"):
    shot: Mapping[str, object] | None
    guards: str | None
    moment: str | None
    alone: bool


def regions(sight: Sight, table: LiveTable) -> Regions:
    return _steps(sight, not table.seats) if table.registry.setting("demo") == table.row.id else ()


@memoized
@gathered
def _steps(sight: Sight, alone: bool) -> Iterator[Region]:
    """A step that the table would now refuse is left out."""
    state, free_play = sight.state, not running(sight.state)
    able = [id for id in present.ids(sight) if state.status(id) == "ok"]
    guards = ContractIds(state).table_id(GUARDS, "member")
    guard = next((id for id in able if state.role(id).group == guards and state.visible(id)), None)
    shot = None
    if free_play and SHOOTER in able and guard:
        shot = {"name": state.name(SHOOTER), "command": {"do": "attack", "actor": SHOOTER, "target": guard}}
    steps = FirstSteps(
        shot=shot,
        guards=guards if free_play and guard else None,
        moment=state.moment if free_play else None,
        alone=alone,
    )
    yield Region("steps", "first-steps", steps)
