"""The story round and chases, on the pages."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules.actions.chase import ESCAPE_GAP, START_GAP, Ending, ending, usual_skill
from ...rules.sheet import Sheet
from ...rules.skills import PILOTING, Skill
from ...table.actions.turn_budget import running
from ...table.commands.story.story_round import under_way
from ...table.model.rounds import THE_GM, chases, teller, tellers, told, would_drive
from ...table.model.sight import Sight
from ...table.views.actor_view import Figure
from ...table.views.memoized import memoized
from ...text import translate
from ..rendering import present
from ..rendering.context import Context, Part
from ..rendering.reader import Filler, Query, Reader
from ..rendering.region import Region, gathered


class Named(NamedTuple):
    id: str
    name: str | None


class Teller(NamedTuple):
    id: str
    name: str | None
    now: bool
    told: int
    quietest: bool


class ChaseView(NamedTuple):
    id: str
    pursuer: Named
    quarry: Named
    gap: int
    escape: int | None
    ending: Ending | None
    hidden: bool


class RoundStart(Part, template="story/round_parts.html", macro="start"): ...


class RoundBar(Part, template="story/round_parts.html", macro="bar"):
    tellers: list[Teller]
    faces: dict[str, Figure | None]
    gm: bool


class YourTurn(Part, template="story/round_parts.html", macro="your_turn"):
    me: Named
    sheet: Sheet
    cues: list[str]


@memoized
@gathered
def regions(sight: Sight) -> Iterator[Region]:
    yield from _round(sight)
    for view in chase_views(sight):
        yield from _chase(sight, view)


def _round(sight: Sight) -> Iterator[Region]:
    state, gm = sight.state, sight.viewer.gm
    if not under_way(state):
        if gm and not running(state):
            yield Region("turn", "round-start", RoundStart())
        return
    now = teller(state)
    if gm or not sight.controls(now):
        faces = {id: present.actors(sight).get(id) for id in tellers(state)}
        yield Region("turn", "round-bar", RoundBar(tellers=_tellers(sight), faces=faces, gm=gm))
        return
    run = sight.followed_run()
    cues = [*sight.scene().cues, *(run.cues if run else ())]
    shown = YourTurn(
        me=Named(now, sight.name(now)), sheet=state.actor(now).sheet, cues=list(dict.fromkeys(cues))
    )
    # Each Narration has an id of its own, so that the chime sounds and the cues unfold again.
    yield Region("turn", f"tell-{now}-{told(state).get(now, 0)}", shown)


def _tellers(sight: Sight) -> list[Teller]:
    state = sight.state
    counts = {id: told(state).get(id, 0) for id in tellers(state)}
    players = [count for id, count in counts.items() if id != THE_GM]
    fewest = min(players) if len(set(players)) > 1 else None
    now = teller(state)
    return [
        Teller(id, sight.name(id), id == now, count, quietest=id != THE_GM and count == fewest)
        for id, count in counts.items()
    ]


def chase_views(sight: Sight) -> Iterator[ChaseView]:
    for id, (chase, gap) in chases(sight).items():
        pursuer, quarry = (Named(one, sight.name(one)) for one in chase.vehicles)
        yield ChaseView(
            id, pursuer, quarry, gap.value, gap.maximum, ending(gap.value, gap.maximum), gap.hidden
        )


class GmChase(Part, template="story/round_parts.html", macro="gm_chase"):
    chase: ChaseView
    roller: str


class ChaseChip(Part, template="story/round_parts.html", macro="chase_chip"):
    chase: ChaseView


class DriveNotice(Part, template="story/round_parts.html", macro="drive"):
    chase: ChaseView
    vehicle: str


def _chase(sight: Sight, view: ChaseView) -> Iterator[Region]:
    id, vehicles = view.id, (view.pursuer.id, view.quarry.id)
    if sight.viewer.gm:
        # The team's vehicle rolls, so that its driver has their say on Chance.
        roller = next(filter(sight.state.on_team, vehicles), view.pursuer.id)
        yield Region("chips", f"chase-{id}", GmChase(chase=view, roller=roller))
        return
    yield Region("chips", f"chase-{id}", ChaseChip(chase=view))
    driven = next(filter(sight.controls, vehicles), None)
    if driven and not view.ending:
        yield Region("inbox", f"drive-{id}", DriveNotice(chase=view, vehicle=driven))


def _with_driver(reader: Reader, id: str) -> Named:
    """Names the driver, so that the GM sees beforehand which vehicle will roll its Autopilote."""
    state, lang = reader.table.state, reader.look.lang
    pilot = state.actor(id).pilot
    who = pilot.id if pilot else would_drive(state, id, usual_skill(state.sheet(id)))
    driver = state.name(who) if who else translate(lang, "label.part.autopilot")
    return Named(id, translate(lang, "round.chase.vehicle", name=state.name(id), driver=driver))


class ChaseDialog(Context, template="story/chase_dialog.html"):
    vehicles: list[Named]
    usual: dict[str, str | None]
    gap: int
    escape: int
    skills: tuple[Skill, ...]


def _chase_dialog(reader: Reader, query: Query) -> ChaseDialog:
    state = reader.table.state
    actors = map(state.actor, reader.present())
    able = [actor for actor in actors if actor.sheet.kind == "vehicle" and not actor.lost]
    ids = [actor.id for actor in sorted(able, key=lambda actor: actor.sheet.drone)]
    # Most often it is the team that flees.
    quarry = next(filter(state.on_team, ids), ids[-1] if ids else None)
    others = sorted((id for id in ids if id != quarry), key=state.on_team)
    return ChaseDialog(
        vehicles=[_with_driver(reader, id) for id in ids],
        usual={"pursuer": others[0] if others else None, "quarry": quarry},
        gap=START_GAP,
        escape=ESCAPE_GAP,
        skills=PILOTING,
    )


DIALOGS: dict[str, Filler] = {"chase": _chase_dialog}
