"""What an update changes on the players' screens."""

from collections.abc import Iterator

from ....rules.damage import health
from ....rules.notes import Note, Value, note
from ...engine.play import Play
from ...model.places import where
from ...model.sight import Sight
from ...model.state import State
from ..pictures import announce_portraits
from ..turns import move_on


def _seen(what: str, **values: Value) -> Note:
    return note(f"update.seen.{what}", **values)


def _reworded(what: str, *texts: str) -> Note:
    return _seen(what, text=" · ".join(texts) or "—")


def what_players_notice(before: State, after: State) -> list[Note]:
    old, new = Sight(before), Sight(after)
    parts = (_in_the_brief, _in_the_scene, _places, _on_stage, _props)
    return [told for part in parts for told in part(old, new)]


def _in_the_brief(old: Sight, new: Sight) -> Iterator[Note]:
    for was, now in zip(old.runs(), new.runs(), strict=True):
        if was.name != now.name:
            yield _seen("renamed", old=was.name, name=now.name)
        if was.pitch != now.pitch:
            yield _reworded("pitch", now.pitch)
        if (was.keywords, was.cues) != (now.keywords, now.cues):
            yield _reworded("keywords", *now.keywords, *now.cues)
        if (was.reward.text, was.reward.karma) != (now.reward.text, now.reward.karma):
            yield _seen("reward", text=now.reward.text, karma=now.reward.karma)
        if was.reward.nuyen != now.reward.nuyen:
            yield note("money.sum_becomes", n=now.reward.nuyen)
        goals = {goal.id: goal for goal in was.goals}
        staying = [goal.id for goal in now.goals if goal.id in goals]
        if staying != [id for id in goals if id in staying]:
            yield _seen("goals_reordered")
        for goal in now.goals:
            if (earlier := goals.pop(goal.id, None)) != goal:
                yield _seen("goal_changed" if earlier else "goal_added", text=goal.text, karma=goal.karma)
        for goal in goals.values():
            yield _seen("gone", name=goal.text)


def _in_the_scene(old: Sight, new: Sight) -> Iterator[Note]:
    was, now = old.scene(), new.scene()
    if was.name != now.name:
        yield _seen("renamed", old=was.name, name=now.name)
    if was.text != now.text:
        yield _reworded("scene_text", now.text)
    if was.cues != now.cues:
        yield _reworded("scene_cues", *now.cues)
    if was.backdrop != now.backdrop:
        yield _seen("backdrop")


def _places(old: Sight, new: Sight) -> Iterator[Note]:
    before, after = old.places(), new.places()
    for id, was in before.items():
        if (now := after.get(id)) is None:
            yield _seen("gone", name=was.name)
            continue
        if was.name != now.name:
            yield _seen("renamed", old=was.name, name=now.name)
        if was.enclosed != now.enclosed:
            yield _seen("enclosed" if now.enclosed else "opened", name=now.name)
        if set(was.next_to) & after.keys() != set(now.next_to):
            neighbours = ", ".join(after[other].name for other in now.next_to)
            yield _seen("next_to", name=now.name, text=neighbours or "—")
        if was.pin != now.pin and new.plan():
            yield _seen("pin", name=now.name)
    if [id for id in before if id in after] != list(after):
        yield _seen("places_reordered")
    if old.plan() != new.plan():
        yield _seen("plan")


def _on_stage(old: Sight, new: Sight) -> Iterator[Note]:
    before, after = old.state, new.state
    for id in old.actors():
        name = before.name(id)
        if not new.sees(id):
            yield _seen("gone", name=name)
            continue
        if name != after.name(id):
            yield _seen("renamed", old=name, name=after.name(id))
        if where(before, id) != where(after, id):
            place = after.place_of(id)
            yield _seen("moved", name=name, place=place.name) if place else _seen("unplaced", name=name)
        if before.stance(id) != after.stance(id):
            yield _seen("stance", name=name, stance=f"story.stance.{after.stance(id)}")
        if old.portrait(id) != new.portrait(id):
            yield _seen("portrait", name=name)
        sheet_changed = new.reads_sheet(id) and before.sheet(id) != after.sheet(id)
        if sheet_changed or health(before.actor(id)) != health(after.actor(id)):
            yield _seen("changed", name=name)


def _props(old: Sight, new: Sight) -> Iterator[Note]:
    def shown(sight: Sight) -> dict[str, tuple[str, object]]:
        hosts = {id: (one.name, (one.difficulty, one.marks)) for id, one in sight.hosts().items()}
        return hosts | {id: (one.name, (one.value, one.maximum)) for id, one in sight.counters().items()}

    after = shown(new)
    for id, (name, figures) in shown(old).items():
        if id not in after:
            yield _seen("gone", name=name)
            continue
        if name != after[id][0]:
            yield _seen("renamed", old=name, name=after[id][0])
        if figures != after[id][1]:
            yield _seen("changed", name=name)


def announce_changes(play: Play, before: State) -> None:
    """Write the cards that the same changes would get if they were made at the table."""
    state, was, now = play.state, Sight(before).scene(), play.public.scene()
    if (was.text, was.cues) != (now.text, now.cues):
        play.card("story.scene_reworded", name=now.name)
    elif was.name != now.name:
        play.card("story.scene_renamed", name=now.name)
    if was.backdrop != now.backdrop:
        play.card("picture.log.backdrop" if now.backdrop else "picture.log.no_backdrop")
    on_stage = Sight(before).actors()
    for id in on_stage:
        if not state.visible(id):
            play.card("log.leaves", actor=before.name(id))
        elif before.name(id) != state.name(id):
            play.card("story.renamed", old=before.name(id), actor=state.actor(id))
    announce_portraits(play, list(filter(state.visible, on_stage)))
    if not all(map(state.visible, on_stage)):
        move_on(play, may_end_turn=True)
