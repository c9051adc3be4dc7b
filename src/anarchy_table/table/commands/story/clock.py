"""Time beyond a scene: séances, hours, sunrise and sunset."""

from typing import Literal

from ....rules.actions.matrix import SPRITE_HOURS
from ...actions.settling import TimePasses
from ...engine.command import Command
from ...engine.fields import Dice
from ...engine.lapses import drop_ripostes, use_up_free_turns
from ...engine.play import Play
from ...model.records import GM_POOL, ROLE, SCENE, TURNS, GmPool


class StartSession(TimePasses):
    """Start a séance: Anarchy and Chance are reset. The scene and its turn order go on as they were."""

    do: Literal["start_session"] = "start_session"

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
