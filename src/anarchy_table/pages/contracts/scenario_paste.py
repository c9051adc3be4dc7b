"""The page where a scenario is pasted, and its preview."""

from dataclasses import dataclass, replace

from ...formats.bundled import library
from ...formats.contracts.outline import Outline
from ...formats.scenarios import ROLES, ReadLine, Role
from ...service.contracts.pasted_notes import ReadNotes, public_names
from ...service.contracts.shelves import Shelves
from ...table.model.contract_ids import same_name
from ...table.model.contracts import CastMember, PlannedScene
from ...table.model.planned_places import PlaceFinder, place_in
from ..rendering.context import Context
from ..rendering.templates import Look, render


@dataclass(frozen=True)
class Section:
    scene: PlannedScene | None  # or the contract's own part
    number: int
    lines: list[ReadLine]
    in_sight: list[str]  # who and what players see come on


class ScenarioPage(Context, template="contracts/scenario_paste.html"): ...


class ScenarioFaults(Context, template="contracts/scenario_faults.html"):
    faults: list[str]


class ScenarioPreview(Context, template="contracts/scenario_preview.html"):
    notes: ReadNotes
    sections: list[Section]
    roles: tuple[Role, ...]
    people: int
    in_play: bool


def preview(look: Look, shelves: Shelves, notes: ReadNotes) -> str:
    contract = notes.scenario.contract
    outline = Outline(look.lang, contract, library.templates(shelves.lang))
    names = public_names(shelves, notes)

    def known_as(member: CastMember, scene: PlannedScene) -> str:
        where = same_name(scene.name) if member in scene.cast else ""
        name = names.get((where, same_name(outline.name(replace(member, count=1))))) or member.alias
        return outline.name(replace(member, name=name or member.name))

    def in_sight(scene: PlannedScene) -> list[str]:
        finder = PlaceFinder(scene.places)
        places = (finder.index(place_in(scene, one)) for one in scene.cast)
        in_the_open = [
            one
            for one, at in zip(scene.cast, places, strict=True)
            if at is None or not scene.places[at].hidden
        ]
        cast = outline.cast(replace(scene, cast=tuple(in_the_open)))
        people = (known_as(one, scene) for one in cast if not one.hidden)
        things = (
            *((one.name, one.hidden) for one in scene.places),
            *((one.name, one.hidden) for one in scene.counters),
            *((one.name, one.hidden) for one in scene.hosts),
        )
        return [*people, *(name for name, hidden in things if not hidden)]

    sections = [Section(None, 0, [], [])]
    sections += (Section(scene, n, [], in_sight(scene)) for n, scene in enumerate(contract.scenes, 1))
    for line in notes.scenario.lines:
        sections[0 if line.scene is None else line.scene + 1].lines.append(line)
    own = (one for scene in contract.scenes for one in scene.cast if not isinstance(one, str))
    target = shelves.draft(notes.into) if notes.into in notes.drafts else None
    context = ScenarioPreview(
        notes=notes,
        sections=sections,
        roles=ROLES,
        people=sum(one.count for one in (*contract.cast, *own)),
        in_play=target is not None and shelves.is_in_play(target.id, target.name),
    )
    return render(look, context)
