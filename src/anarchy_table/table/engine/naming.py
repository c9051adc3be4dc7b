"""What an actor is called: in truth, and by the players."""

from dataclasses import replace

from ...rules.sheet import Sheet
from ..model.asides import with_asides, without_asides
from ..model.records import SHEET
from ..model.state import State
from .namesakes import number
from .people import is_known


def rename(state: State, id: str, name: str, alias: str | None = None) -> None:
    """Changing an NPC's true name does not change the name that players know, unless an `alias` is given."""
    role, sheet, known_as = state.role(id), state.sheet(id), state.known_as(id)
    if alias is None:
        masks = name != sheet.name and is_known(state, id) and not state.on_team(id)
        alias = known_as if masks else role.alias
    if alias == name == known_as and (role.barefaced or not role.alias or not role.portrait):
        alias = ""  # an alias equal to the name hides nothing
    # A portrait that players have seen stays visible when an alias is added. A different alias hides it.
    face_seen = role.barefaced if role.alias else bool(role.portrait) and is_known(state, id)
    barefaced = face_seen and alias == known_as
    if name != sheet.name:
        state.put(SHEET, id, replace(sheet, name=name))
    state.change_role(id, alias=alias, barefaced=barefaced)
    if state.known_as(id) != known_as:
        was_met = role.met
        state.change_role(id, met=False)
        number(state, [id])
        state.change_role(id, met=was_met)


def replace_sheet(state: State, id: str, sheet: Sheet) -> None:
    """The sheet's asides go to the GM's notes, and its name is taken as the true name."""
    asides: list[str] = []
    sheet = without_asides(sheet, asides)
    rename(state, id, sheet.name)
    state.put(SHEET, id, sheet)
    state.change_role(id, secret=with_asides(state.role(id).secret, asides))
