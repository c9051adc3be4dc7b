"""A contract's scenes, and the shelves where their casts wait."""

from dataclasses import replace
from itertools import chain, count

from ....rules.names import fold
from ...model.contract_ids import Identity, paired
from ...model.records import ROLE, SCENE
from ...model.runs import scene_named
from ...model.state import State
from ...model.story import STAGING, Staging
from .load import Load


def write_scenes(load: Load) -> list[str]:
    """Returns each scene's id at the table. The lists of what comes on in it are not updated here."""
    state, planned = load.play.state, load.contract.scenes
    own = ((id, one) for id, one in state.all(STAGING).items() if one.run == load.run)
    earlier = dict(sorted(own, key=lambda pair: pair[1].cut))
    known = load.identified({id: Identity(one.key, one.name) for id, one in earlier.items()})
    pairs = paired([Identity(one.id, one.name) for one in planned], known)
    # "For the scene…" puts actors on a shelf that has the scene's bare name.
    bare = {id for id in pairs.values() if scene_named(state, earlier[id].name) == id}
    cut = [id for id, one in earlier.items() if one.played and id not in pairs.values()]
    for id, one in earlier.items():
        state.put(STAGING, id, replace(one, cut=True) if id in cut else None)
        if id in cut and not one.cut:
            load.remark("scene_cut", one.name)
    taken = {fold(one.shelf) for one in state.all(STAGING).values()}
    ids, moves = [], {}
    for place, scene in enumerate(planned):
        id = pairs.get(place) or load.play.world.new_id()
        old = earlier.get(id) or Staging(0, load.run, scene.name)
        shelf = _free_shelf(f"{scene.name} ({load.contract.name})", taken)
        staging = replace(
            old,
            key=scene.id or old.key,
            name=scene.name,
            text=scene.text,
            secret=scene.secret,
            cues=scene.cues,
            handouts=scene.handouts,
            backdrop=scene.picture,
            shelf=shelf,
            cut=False,
        )
        state.put(STAGING, id, staging)
        ids.append(id)
        moves[fold(old.shelf)] = shelf
        if id in bare and fold(old.name) != fold(scene.name):
            moves[fold(old.name)] = shelf
    for id, role in state.all(ROLE).items():
        if (shelf_now := fold(role.shelf)) and shelf_now in moves:
            state.change_role(id, shelf=moves[shelf_now])
    _put_in_order(state, ids, cut, sorted(earlier, key=lambda id: earlier[id].rank))
    return ids


def _put_in_order(state: State, ids: list[str], cut: list[str], earlier: list[str]) -> None:
    """A cut scene stays after the one that it followed, so that play goes on from there."""
    order, after = list(ids), 0
    for id in earlier:
        if id in cut:
            order.insert(after, id)
        if id in order:
            after = order.index(id) + 1
    stagings = state.all(STAGING)
    first = 1 + max((one.rank for id, one in stagings.items() if id not in order), default=0)
    for rank, id in enumerate(order, first):
        state.put(STAGING, id, replace(stagings[id], rank=rank))


def _free_shelf(name: str, taken: set[str]) -> str:
    """An unused shelf name: two contracts may share a title, and scene names too."""
    shelf = next(one for one in chain([name], (f"{name} {n}" for n in count(2))) if fold(one) not in taken)
    taken.add(fold(shelf))
    return shelf


def follow_the_scene(before: State, state: State) -> None:
    """Apply edits to the scene that is being played. What was not edited stays as it is."""
    scene = state.of(SCENE)
    old, new = before.get(STAGING, scene.staging), state.get(STAGING, scene.staging)
    if old and new:
        shown = ("name", "text", "cues", "backdrop")
        edited = {name: getattr(new, name) for name in shown if getattr(old, name) != getattr(new, name)}
        state.update(SCENE, **edited)
