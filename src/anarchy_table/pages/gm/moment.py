"""What matters at this moment of play, which decides what the GM's page brings forward."""

import re

from ...table.actions.turn_budget import running
from ...table.model.evenings import is_over
from ...table.model.records import SCENE, SPELL
from ...table.model.rounds import chases
from ...table.model.sight import Sight
from ...table.model.state import State
from ...table.views.actor_view import GmActor
from ..sheet.sheet_layout import Heading

# As contracts and made-up strangers write it, up to the next heading in bold.
_WANT = re.compile(r"\b(?:Veut|Wants)[\s*]*:[\s*]*.+?(?=\*\*[^*\n]*:|$)", re.IGNORECASE | re.MULTILINE)
LONGEST_WANT = 200


def want(state: State, id: str) -> str:
    """What the GM's note says that they want; or else their dispositions, or else how the note begins."""
    note = state.role(id).secret
    found = _WANT.search(note)
    words = found[0] if found else " ".join(state.sheet(id).dispositions) or note.strip().partition("\n")[0]
    return words.replace("*", "").strip(" #>-")[:LONGEST_WANT]


def is_marked(actor: GmActor) -> bool:
    return bool(actor["physical_damage"] or actor["stun_damage"] or actor["matrix_damage"])


def is_idle(sight: Sight, actor: GmActor, everyone: list[GmActor]) -> bool:
    """An absent player with all that they own, or a vehicle of the team's that nothing is happening to."""
    state, id = sight.state, actor["id"]
    if state.away(id):
        return True
    if actor["kind"] != "vehicle" or not actor["team"] or is_marked(actor) or actor["status"] != "ok":
        return False
    condition = state.actor(id).condition
    scouts = state.sheet(id).drone and any(
        one["id"] == actor["owner"] and one["place"] != actor["place"] for one in everyone
    )
    return not (
        scouts
        or condition.pilot
        or condition.ordered
        or condition.hazards
        or any(one["aboard"] == id for one in everyone)
        or any(id in chase.vehicles for chase, _ in chases(sight).values())
    )


def folded_rolls(sight: Sight) -> tuple[Heading, ...]:
    """The rolls that a sheet folds away on the GM's page. Weapons stay out while there is a foe to hit."""
    state = sight.state
    if running(state):
        return ("talking",)
    foes = (id for id in sight.on_stage() if state.stance(id) == "foe" and state.actor(id).conscious)
    return () if any(foes) else ("weapons",)


def counts_turns(state: State) -> bool:
    """Whether anything would change if a turn passed."""
    conditions = (state.actor(id).condition for id in state.on_stage() if not state.away(id))
    return any(
        one.dying or one.hazards or any(modifier.lasts == "turn" for modifier in one.modifiers)
        for one in conditions
    ) or (state.rules.sustaining and any(spell.free_turns for spell in state.all(SPELL).values()))


def is_inviting(state: State, seated: set[str]) -> bool:
    """Until each runner who is here has a seat, or is played on paper."""
    runners = state.players()
    return not runners or any(id not in seated and state.role(id).presence != "paper" for id in runners)


def scene_number(state: State) -> int | None:
    """None once the evening is over: the empty stage that it leaves is no scene."""
    return None if is_over(state) else state.of(SCENE).shown_number
