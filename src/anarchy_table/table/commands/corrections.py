"""Setting any box or counter by hand."""

from typing import Literal

from ...rules.actor import Actor
from ...rules.attempt import STATUS_RULES
from ...rules.condition import Monitor, Status
from ...rules.damage import FIRST_SURVIVAL_DICE, health, mended
from ...rules.errors import Invalid
from ...rules.notes import note
from ...rules.pools import clamp
from ...rules.sheet import LedgerLine
from ..engine.command import Command, seat
from ..engine.fields import MAX_NUMBER, ActorId, Count, Signed
from ..engine.play import Play
from ..model.records import GM_POOL, SURVEILLANCE
from .sheets.advancement import enter_karma

_BOXES: dict[str, Monitor] = {"physical_damage": "physical", "stun_damage": "stun", "matrix_damage": "matrix"}
_NUMBERS = (*_BOXES, "armor_left", "edge_left", "anarchy", "scene_anarchy", "karma")
Total = Literal["edge_left", "anarchy", "scene_anarchy", "karma", "surveillance", "gm_anarchy"]


class Correct(Command):
    """Set values outright. Players may tick their own monitors and armour, which the log shows."""

    SEAT = seat("actor", *_BOXES, "armor_left")
    do: Literal["correct"] = "correct"
    actor: ActorId | None = None
    physical_damage: Count | None = None
    stun_damage: Count | None = None
    matrix_damage: Count | None = None
    armor_left: Count | None = None
    edge_left: Count | None = None
    anarchy: Count | None = None
    scene_anarchy: Count | None = None
    karma: Count | None = None
    status: Status | None = None
    surveillance: Count | None = None
    gm_anarchy: Count | None = None
    by: dict[Total, Signed] | None = None

    def _moved(self, play: Play, name: Total, difference: int) -> int:
        """Add to a total's current value, within its bounds."""
        state = play.state
        if name == "gm_anarchy":
            return clamp(state.of(GM_POOL).anarchy + difference, 0, MAX_NUMBER)
        if not self.actor:
            raise Invalid("error.missing_field", field="actor")
        actor = play.mine(self.actor)
        now, most = {
            "edge_left": (actor.edge_left, actor.edge),
            "anarchy": (actor.condition.anarchy, play.rules.anarchy_max),
            "scene_anarchy": (actor.condition.scene_anarchy, MAX_NUMBER),
            "karma": (actor.sheet.karma, max(actor.sheet.karma, MAX_NUMBER)),
            "surveillance": (state.of(SURVEILLANCE, actor.id).score, MAX_NUMBER),
        }[name]
        return clamp(now + difference, 0, most)

    def run(self, play: Play) -> None:
        state = play.state
        if self.by:
            moved: dict[str, int] = {name: self._moved(play, name, more) for name, more in self.by.items()}
            self.model_copy(update={**moved, "by": None}).run(play)
            return
        numbers = {name: value for name, value in self if name in _NUMBERS and value is not None}
        if self.gm_anarchy is not None:
            state.update(GM_POOL, anarchy=self.gm_anarchy)
            play.card("log.gm_anarchy_set", "anarchy.gm", secret=True, amount=self.gm_anarchy)
            if not self.actor:
                return
        if not self.actor:
            raise Invalid("error.missing_field", field="actor")
        before = play.mine(self.actor)
        if not before.conscious:
            play.refuse_players("refusal.self_revival", STATUS_RULES[before.status])
        if self.surveillance is not None:
            state.update(SURVEILLANCE, before.id, score=self.surveillance)
            play.card(
                "log.surveillance", "matrix.surveillance", secret=True, actor=before, score=self.surveillance
            )
        elif not numbers and not self.status:
            raise Invalid("error.nothing_to_correct")
        if numbers or self.status:
            self._correct(play, before, numbers)

    def _correct(self, play: Play, actor: Actor, numbers: dict[str, int]) -> None:
        before = actor
        limits = {name: actor.monitors.get(monitor, 0) for name, monitor in _BOXES.items()}
        limits |= {"armor_left": actor.armor, "edge_left": actor.edge, "anarchy": play.rules.anarchy_max}
        for name, value in numbers.items():
            if value > limits.get(name, value):
                raise Invalid("error.too_large", field=name, value=value, high=limits[name])
            if name in _BOXES:
                monitor = _BOXES[name]
                actor = mended(actor, monitor, actor.boxes(monitor) - value).with_boxes(monitor, value)
            elif name == "armor_left":
                actor = actor.with_boxes("armor", actor.armor - value)
            elif name == "edge_left":
                actor = actor.changed(edge_spent=actor.edge - value)
            elif name == "anarchy":
                actor = actor.changed(anarchy=value)
            elif name == "scene_anarchy":
                actor = actor.changed(scene_anarchy=value)
        play.save(_with_status(actor, self.status) if self.status else actor)
        if self.karma is not None and self.karma != actor.sheet.karma:
            enter_karma(play, actor, LedgerLine(self.karma - actor.sheet.karma, "correction"))
        after = play.fresh(actor)
        unnoticed = not play.state.on_team(actor.id) and health(after) == health(before)
        play.card("log.corrected", secret=unnoticed, actor=after)
        notes = [note("log.set_to", field=name, value=value) for name, value in numbers.items()]
        if after.status != before.status:
            notes.append(note("log.status", status=after.status))
        play.report(after, *notes, in_words=note("log.status", status=health(after)))


def _with_status(actor: Actor, status: Status) -> Actor:
    """Tick or clear as few boxes as make the status true."""
    actor = actor.changed(knocked_out=False, dying=0, dead=status == "dead", gone=status == "gone")
    if status == "ok":
        for monitor in filter(actor.full, actor.monitors):
            actor = mended(actor, monitor, 1)
    elif status == "dying":
        return actor.changed(physical=actor.monitors.get("physical", 0), dying=FIRST_SURVIVAL_DICE)
    elif status == "knocked_out" or (status == "staggered" and actor.status == "ok"):
        return actor.changed(stun=actor.monitors.get("stun", 0), knocked_out=status == "knocked_out")
    return actor
