"""Time beyond a scene: séances, hours, sunrise and sunset."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from ....rules.actions.matrix import SPRITE_HOURS
from ....rules.errors import Stale
from ...actions.leaving_vehicles import let_go
from ...actions.settling import TimePasses
from ...engine.command import Command
from ...engine.fields import MAX_LIST, ActorId, Count, Dice, Flag
from ...engine.lapses import drop_ripostes, use_up_free_turns
from ...engine.play import Play
from ...model.evenings import EVENING, mark_evening
from ...model.records import GM_POOL, ROLE, SCENE, SURVEILLANCE, TURNS, GmPool, Presence
from ..healing import Rest
from ..roster import SetRole


def bring_back_to_their_bodies(play: Play, team: Iterable[str]) -> None:
    """Out of the Matrix, astral space and the vehicles that they are jumped into. There is time to reboot."""
    state = play.state
    for actor in map(state.actor, team):
        condition = actor.condition
        if condition.control == "jumped_in" and condition.pilot:
            let_go(play, condition.pilot, actor.id)
        if actor.sheet.kind != "character" or actor.lost:
            continue
        if condition.connection != "offline":
            play.card("log.connects", "matrix.hack", actor=actor, mode="offline")
        if condition.astral:
            play.card("log.returns", "magic.astral", actor=actor)
        play.change(actor, connection="offline", reboot=0, astral=False, hours=0)
        state.put(SURVEILLANCE, actor.id, None)


class StartSession(TimePasses):
    """Start a séance: who is `here`, whether the team has `rested`, and fresh Anarchy and Chance.

    The scene and its turn order go on as they were.
    """

    do: Literal["start_session"] = "start_session"
    session: Count | None = None
    here: Annotated[dict[ActorId, Flag], Field(max_length=MAX_LIST)] = {}
    rested: Flag = False

    def prepare(self, play: Play) -> None:
        if self.session not in (None, play.state.of(SCENE).session + 1):
            raise Stale("evening.error.not_next", number=play.state.of(SCENE).session)
        super().prepare(play)

    def run(self, play: Play) -> None:
        state = play.state
        session = state.of(SCENE).session + 1
        play.card("log.session", "anarchy.players", number=session)
        drop_ripostes(play)
        use_up_free_turns(state)
        state.update(SCENE, session=session, number=1, prelude=False)
        state.put(GM_POOL, "", GmPool(play.rules.gm_anarchy_start))
        for id, role in state.all(ROLE).items():
            play.change(state.actor(id), edge_spent=0, anarchy=play.rules.anarchy_start if role.player else 0)
        if self.rested:
            bring_back_to_their_bodies(play, filter(state.on_team, state.on_stage()))
            Rest().run(play)
        self._call_the_roll(play)
        mark_evening(state, play.entry_id, over=False)

    def _call_the_roll(self, play: Play) -> None:
        state = play.state
        on_paper = set(state.of(EVENING).on_paper)
        # Those who come are first, so that a fight's turn does not end for want of anyone to play it.
        for id, here in sorted(self.here.items(), key=lambda one: not one[1]):
            was = state.role(play.find(id).id).presence
            if here == (was != "away"):
                continue
            presence: Presence = "away" if not here else "paper" if id in on_paper else "present"
            SetRole(actor=id, presence=presence, join_order=here).run(play)
            on_paper = on_paper | {id} if was == "paper" else on_paper - {id}
        state.update(EVENING, on_paper=tuple(sorted(on_paper)))


class PassHours(TimePasses):
    """Hours pass for astral travellers and sprites. The GM is warned before a fatal one."""

    do: Literal["pass_hours"] = "pass_hours"
    hours: Dice = 1

    def run(self, play: Play) -> None:
        state = play.state
        state.update(TURNS, passed=state.of(TURNS).passed + 1)
        play.card("log.hours_pass", hours=self.hours)
        if self.hours:
            use_up_free_turns(state)
        for actor in map(state.actor, state.on_stage()):
            hours = actor.condition.hours + self.hours
            if actor.lost:
                continue
            if actor.condition.astral and actor.sheet.kind == "character":
                fatal = hours > actor.essence
                if fatal:
                    play.refuse(
                        "refusal.fatal_hour", "magic.astral", name=state.name(actor.id), essence=actor.essence
                    )
                    play.line("log.dies", "magic.astral", actor=actor)
                play.change(actor, hours=hours, dead=fatal)
            elif actor.sheet.kind == "sprite":
                play.change(actor, hours=hours, gone=hours >= SPRITE_HOURS)
                if hours >= SPRITE_HOURS:
                    play.line("log.vanishes", "matrix.compile", actor=actor)


class Sun(Command):
    """The sun rises or sets, and every summoned spirit leaves."""

    do: Literal["sun"] = "sun"
    event: Literal["sunrise", "sunset"] = "sunrise"

    def run(self, play: Play) -> None:
        play.card("log.sunrise" if self.event == "sunrise" else "log.sunset", "magic.summon")
        for id, role in play.state.all(ROLE).items():
            actor = play.state.actor(id)
            if actor.sheet.kind == "spirit" and role.owner and not actor.lost:
                play.change(actor, gone=True)
                play.line("log.vanishes", "magic.summon", actor=actor)
