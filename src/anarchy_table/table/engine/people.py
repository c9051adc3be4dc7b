"""What is recorded about people automatically, as each entry closes."""

from dataclasses import replace

from ..model.people import APPEARANCE, MAX_FORMER_NAMES, PROFILE, Appearance, is_person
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
    """Add the people in sight to the notebook, and this scene to their pages."""
    state, scene = play.state, play.state.of(SCENE)
    if not any(public for _, public in play.open_cards):
        return  # a secret entry must not change the notebook
    # Check only actors who changed since the last call, and those whose side follows their master's.
    looked_at, led = state.memo.get(("noted", ""), (State(), frozenset()))
    due = set(
        filter(state.exists, led | state.written_since(looked_at, ROLE, SHEET, CONDITION, ACQUAINTANCE))
    )
    if state.written_since(looked_at, SCENE, APPEARANCE):
        due.update(state.on_stage())
    for id in sorted(due, key=lambda id: (state.role(id).rank, id)):
        if not (state.visible(id) and is_person(state, id)):
            continue
        name, stance, portrait = state.name(id), state.stance(id), play.public.portrait(id) or ""
        if (known := state.get(ACQUAINTANCE, id)) is None:
            known = Acquaintance(
                state.next_rank(ACQUAINTANCE), name, stance, scene.session, scene.name, portrait
            )
            state.put(ACQUAINTANCE, id, known)
        elif (known.name, known.stance, known.portrait) != (name, stance, portrait):
            former = tuple(one for one in (*known.former_names, known.name) if one != name)
            known = replace(known, name=name, stance=stance, portrait=portrait)
            state.put(ACQUAINTANCE, id, replace(known, former_names=former[-MAX_FORMER_NAMES:]))
        _note_appearance(state, id)
    led = frozenset(id for id in due if state.role(id).owner or state.of(CONDITION, id).pilot)
    state.memo["noted", ""] = (state.copy(), led)


def _note_appearance(state: State, id: str) -> None:
    """Each is a record of its own, so that a later scene never stands in the way of an undo."""
    scene = state.of(SCENE)
    key = f"{id}/{scene.session}.{scene.number}"
    noted = state.get(APPEARANCE, key)
    rank = noted.rank if noted else state.next_rank(APPEARANCE)
    if (appearance := Appearance(rank, id, scene.session, scene.shown_number, scene.name)) != noted:
        state.put(APPEARANCE, key, appearance)


def remember_the_removed(play: Play) -> None:
    """The page of someone met outlasts their actor, with the GM's notes and their true name."""
    state, before = play.state, play.before
    for id in sorted((before.ids(ROLE) - state.ids(ROLE)) & state.ids(ACQUAINTANCE)):
        role, name = before.role(id), before.sheet(id).name
        state.update(PROFILE, id, secret=role.secret, true_name=name if role.alias else "")
