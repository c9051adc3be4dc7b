"""Ending what has lost its cause: a spell on the dead, a dead mage's spirit, a Riposte with no foe."""

from dataclasses import replace

from ...rules.actor import Actor
from ...rules.anarchy import SPENDS, Spend, can_be_spent
from ...rules.condition import LOST, Sustained
from ..model.records import GM_POOL, HOST, NARRATION, ROLE, SPELL, AnarchySource
from ..model.sight import Sight
from ..model.state import State
from .following import follow_the_cast
from .play import Play


def end_what_has_lapsed(play: Play) -> None:
    state = play.state
    follow_the_cast(play)
    for id, role in state.all(ROLE).items():
        if role.owner and state.actor(role.owner).lost and state.actor(id) in state.servants(role.owner):
            vanish(play, state.actor(id))
    for spell in state.all(SPELL).values():
        _check_spell(play, spell)
    for id, host in state.all(HOST).items():
        held = {hacker: marks for hacker, marks in host.held.items() if not state.actor(hacker).lost}
        if held != host.held:
            state.put(HOST, id, replace(host, held=held))
    for id, used in state.all(NARRATION).items():
        if used.riposte and not (state.status(id) == "ok" and still_a_foe(state, id, used.riposte)):
            drop_riposte(play, id)
        for effect in used.banked:
            if not can_be_spent(effect, state.rules):
                banked = state.of(NARRATION, id).banked
                state.update(NARRATION, id, banked=tuple(one for one in banked if one != effect))
                own: AnarchySource = "scene_anarchy" if effect in used.from_scene else "anarchy"
                _give_back(play, id, effect, own if state.on_team(id) else "gm")


def vanish(play: Play, servant: Actor) -> None:
    play.change(servant, gone=True)
    play.card(
        "log.vanishes", "magic.summon" if servant.sheet.kind == "spirit" else "matrix.compile", actor=servant
    )


def _check_spell(play: Play, spell: Sustained) -> None:
    state = play.state
    if not state.exists(spell.caster) or not state.actor(spell.caster).conscious:
        end_spell(play, spell)
        return
    # A caster and a target who wait in the wings together still count as together.
    places = ("", state.role(spell.caster).shelf)
    present = (id for id in spell.targets if state.exists(id) and state.role(id).shelf in places)
    targets = tuple(id for id in present if not state.actor(id).lost)
    if not targets:
        end_spell(play, spell)
    elif targets != spell.targets:
        state.put(SPELL, spell.id, replace(spell, targets=targets))


def end_spell(play: Play, spell: Sustained) -> None:
    known = Sight(play.before).knows_spell(spell) or play.public.knows_spell(spell)
    play.state.put(SPELL, spell.id, None)
    play.card("log.spell_ends", "magic.effect", secret=not known, name=spell.name)


def use_up_free_turns(state: State) -> None:
    """Far more time has passed than any sustained spell holds for free."""
    for id, spell in state.all(SPELL).items():
        state.put(SPELL, id, replace(spell, free_turns=0, fresh=False))


def still_a_foe(state: State, id: str, foe: str) -> bool:
    """Whether that foe is still there to be struck back at, in whichever place."""
    if not state.exists(foe) or state.status(foe) in LOST or state.role(foe).shelf or state.role(id).shelf:
        return False
    return state.visible(foe) or not state.on_team(id)


def drop_riposte(play: Play, id: str) -> None:
    source = play.state.of(NARRATION, id).riposte_purse
    play.state.update(NARRATION, id, riposte=None, riposte_purse=None)
    _give_back(play, id, "counterattack", source)


def drop_ripostes(play: Play) -> None:
    for id, used in play.state.all(NARRATION).items():
        if used.riposte:
            drop_riposte(play, id)


def _give_back(play: Play, id: str, effect: Spend, source: AnarchySource | None) -> None:
    """Refund an unused point to its source, which is None if none was paid."""
    state = play.state
    play.card("log.unused", SPENDS[effect], actor=state.actor(id), effect=effect)
    if source is None:
        return
    who, pool = state.payer(id), state.of(GM_POOL).anarchy
    state.update(
        NARRATION, who.id, spends=tuple(e for e in state.of(NARRATION, who.id).spends if e != effect)
    )
    state.update(GM_POOL, anarchy=pool + 1 if source == "gm" else max(0, pool - 1))
    if source == "anarchy":
        play.change(who, anarchy=min(state.rules.anarchy_max, who.condition.anarchy + 1))
    elif source == "scene_anarchy":
        play.change(who, scene_anarchy=who.condition.scene_anarchy + 1)
    play.line("log.gm_point_back" if source == "gm" else "log.point_back", actor=who)
