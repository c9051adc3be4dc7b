"""What is recorded about people automatically, as each entry closes."""

from dataclasses import replace

from ..model.records import CONDITION, ROLE, SCENE, SHEET
from ..model.state import State
from ..model.story import ACQUAINTANCE, Acquaintance
from .play import Play


def is_known(state: State, id: str) -> bool:
    """Whether players see them, or once did."""
    return state.visible(id) or state.role(id).met or state.get(ACQUAINTANCE, id) is not None


def give_numbers(play: Play) -> None:
    """Store the default numbers of an actor who had none, once a roll, a wound or an edit has used them."""
    state, before = play.state, play.before
    sides = (side for card, _ in play.open_cards for side in (card.side, *card.against) if side)
    rolled = {side.actor for side in sides}
    for id, role in state.all(ROLE).items():
        if not role.sketch or (old := before.get(SHEET, id)) is None:
            continue
        sheet, condition = state.actor(id).sheet, state.of(CONDITION, id)
        hurt = condition.physical or condition.stun or condition.armor_lost
        if id in rolled or hurt or (old is not sheet and replace(old, name=sheet.name) != sheet):
            state.change_role(id, sketch=False)


def note_acquaintances(play: Play) -> None:
    """Add visible actors to the notebook. A group's members are anonymous, and are left out."""
    state, scene = play.state, play.state.of(SCENE)
    if not any(public for _, public in play.open_cards):
        return  # a secret entry must not change the notebook
    # Check only actors who changed since the last call, and those whose side follows their master's.
    looked_at, led = state.memo.get(("noted", ""), (State(), frozenset()))
    due = set(
        filter(state.exists, led | state.written_since(looked_at, ROLE, SHEET, CONDITION, ACQUAINTANCE))
    )
    for id in sorted(due, key=lambda id: (state.role(id).rank, id)):
        role, known = state.role(id), state.get(ACQUAINTANCE, id)
        if (
            role.group
            or not state.visible(id)
            or state.on_team(id)
            or state.actor(id).sheet.kind != "character"
        ):
            continue
        name, stance = state.name(id), state.stance(id)
        if known is None:
            rank = state.next_rank(ACQUAINTANCE)
            state.put(ACQUAINTANCE, id, Acquaintance(rank, name, stance, scene.session, scene.name))
        elif (known.name, known.stance) != (name, stance):
            state.put(ACQUAINTANCE, id, replace(known, name=name, stance=stance))
    led = frozenset(id for id in due if state.role(id).owner or state.of(CONDITION, id).pilot)
    state.memo["noted", ""] = (state.copy(), led)
