"""Paying Anarchy and Chance."""

from collections.abc import Sequence

from ...rules.actor import Actor
from ...rules.anarchy import GM_LIMIT_PER_PLAYER, SPENDS, Cost, can_be_spent
from ...rules.ruleset import OwnSpend
from ..engine.play import Play
from ..model.records import GM_POOL, NARRATION, AnarchySource
from ..model.state import State
from .turn_budget import running


def in_force(state: State, effect: Cost | OwnSpend) -> bool:
    return effect != "well_disposed" or can_be_spent("well_disposed", state.rules)


def can_pay(state: State, id: str, effect: Cost) -> bool:
    who = state.payer(id)
    if effect in state.of(NARRATION, who.id).spends or not in_force(state, effect):
        return False
    if state.on_team(id):
        return who.condition.anarchy + who.condition.scene_anarchy > 0
    return state.of(GM_POOL).anarchy > 0


def pay_anarchy(
    play: Play, actor: Actor, effect: Cost | OwnSpend, against: Sequence[Actor] = ()
) -> AnarchySource | None:
    """Pay one point: a player's goes to the GM, the GM's is gone. Returns the purse that paid."""
    state = play.state
    who = state.payer(actor.id)
    if not in_force(state, effect):
        play.refuse("house.refusal.no_such_spend", SPENDS["well_disposed"], effect="well_disposed")
    if running(state):
        spends = state.of(NARRATION, who.id).spends
        name = effect if isinstance(effect, str) else effect.name
        if name in spends and isinstance(effect, str):
            play.refuse("refusal.once_per_turn", "anarchy.once-per-turn", effect=effect)
        elif name in spends:
            play.refuse("house.refusal.once_per_turn", "anarchy.once-per-turn")
        state.update(NARRATION, who.id, spends=(*spends, name))
    if state.on_team(actor.id):
        return _pay_as_player(play, who)
    had_one = state.of(GM_POOL).anarchy > 0
    pay_as_gm(play, against)
    return "gm" if had_one else None


def log_paid(play: Play, actor: Actor, effect: Cost, *, as_title: bool = False) -> None:
    who = play.state.payer(actor.id)
    key = "log.spent" if play.state.on_team(actor.id) else "log.gm_spent"
    write = play.card if as_title else play.line
    write(key, "magic.counterspell" if effect == "counterspell" else SPENDS[effect], actor=who, effect=effect)


def _pay_as_player(play: Play, who: Actor) -> AnarchySource | None:
    purse = who.condition
    if purse.scene_anarchy:
        play.change(who, scene_anarchy=purse.scene_anarchy - 1)
    elif purse.anarchy:
        play.change(who, anarchy=purse.anarchy - 1)
    else:
        play.refuse("refusal.no_anarchy", "anarchy.players")
        return None
    play.state.update(GM_POOL, anarchy=play.state.of(GM_POOL).anarchy + 1)
    return "scene_anarchy" if purse.scene_anarchy else "anarchy"


def pay_as_gm(play: Play, against: Sequence[Actor] = ()) -> None:
    state = play.state
    pool = state.of(GM_POOL)
    if not pool.anarchy:
        play.refuse("refusal.gm_no_anarchy", "anarchy.gm")
    state.update(GM_POOL, anarchy=max(0, pool.anarchy - 1))
    if not running(state):
        return
    if state.rules.classic_narration and pool.spent >= len(state.players()):
        play.refuse("refusal.gm_limit", "anarchy.gm-limit", limit=len(state.players()))
    state.update(GM_POOL, spent=pool.spent + 1)
    aim_gm_point(play, against)


def aim_gm_point(play: Play, against: Sequence[Actor]) -> None:
    """Count a GM's point against each player that it targets, for the limit per player."""
    state = play.state
    if not running(state):
        return
    aimed = state.of(GM_POOL).against
    players = dict.fromkeys(state.master(target.id) for target in against if state.on_team(target.id))
    for id in players:
        if state.rules.classic_narration and aimed.count(id) >= GM_LIMIT_PER_PLAYER:
            play.refuse(
                "refusal.gm_limit_player", "anarchy.gm-limit", limit=GM_LIMIT_PER_PLAYER, name=state.name(id)
            )
    state.update(GM_POOL, against=(*aimed, *players))


def pay_edge(play: Play, actor: Actor, rule: str) -> None:
    roller = play.fresh(actor.roller)
    if not roller.edge_left:
        play.refuse("refusal.no_edge", rule)
    play.change(roller, edge_spent=roller.condition.edge_spent + 1)
