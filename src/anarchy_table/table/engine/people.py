"""What the table notes about people by itself, as each entry closes."""

from dataclasses import replace

from ..model.records import CONDITION, ROLE, SCENE, SHEET
from ..model.story import ACQUAINTANCE, Acquaintance
from .play import Play


def give_numbers(play: Play) -> None:
    """Someone who had none keeps those that a roll, a wound or an edit has just used."""
    state, before = play.state, play.before
    sides = (side for card, _ in play.pages for side in (card.side, *card.against) if side)
    rolled = {side.actor for side in sides}
    for id, role in state.all(ROLE).items():
        if not role.sketch or (old := before.get(SHEET, id)) is None:
            continue
        sheet, condition = state.actor(id).sheet, state.of(CONDITION, id)
        hurt = condition.physical or condition.stun or condition.armor_lost
        if id in rolled or hurt or replace(old, name=sheet.name) != sheet:
            state.change_role(id, sketch=False)


def note_acquaintances(play: Play) -> None:
    """Those in sight go in the notebook. A group is a crowd, and nobody in particular."""
    state, scene = play.state, play.state.of(SCENE)
    if not any(public for _, public in play.pages):
        return  # the notebook must not move for a secret entry
    sheets, conditions = (state.records.get(kind.name, {}) for kind in (SHEET, CONDITION))
    met = state.records.get(ACQUAINTANCE.name, {})
    for id, role in state.all(ROLE).items():
        if role.group or role.hidden or role.shelf or sheets[id].kind != "character":
            continue
        known = met.get(id)
        # The usual case, kept short: a crowd of people who answer to nobody, and are noted as they are.
        plain = not (role.owner or role.alias or role.number or (id in conditions and conditions[id].pilot))
        if (
            plain and known and known.name == sheets[id].name and known.stance == role.stance
        ) or state.on_team(id):
            continue
        name, stance = state.name(id), state.stance(id)
        if known is None:
            state.put(
                ACQUAINTANCE,
                id,
                Acquaintance(state.next_rank(ACQUAINTANCE), name, stance, scene.session, scene.name),
            )
        elif (known.name, known.stance) != (name, stance):
            state.put(ACQUAINTANCE, id, replace(known, name=name, stance=stance))
