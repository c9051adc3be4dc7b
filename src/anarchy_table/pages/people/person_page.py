"""One person's live page in the notebook."""

from collections.abc import Iterator

from ...rules.errors import NotFound
from ...service import notebook
from ...table.model.people import MAX_NOTE_LENGTH, PersonNote, page_key
from ...table.model.sight import Sight
from ...table.model.story import ACQUAINTANCE
from ..live.regions import Drawn, draw_page, fingerprint
from ..rendering.context import Context, Part
from ..rendering.reader import Query, Reader
from ..rendering.region import Region
from .known_people import known_person
from .person_files import PersonFile, person_files

NAME = "person"


class About(Part, template="people/people_parts.html", macro="about"):
    file: PersonFile
    gm: bool
    here: bool
    badges: list[str]  # message keys


class TeamNotes(Part, template="people/people_parts.html", macro="team_notes"):
    key: str
    notes: list[tuple[str, PersonNote]]
    removable: list[str]
    may_write: bool
    note_length: int = MAX_NOTE_LENGTH


class SeenIn(Part, template="people/people_parts.html", macro="seen_in"):
    file: PersonFile


class Unknown(Part, template="people/people_parts.html", macro="unknown"):
    pass


def _gm_badges(sight: Sight, id: str) -> Iterator[str]:
    state = sight.state
    if state.get(ACQUAINTANCE, id) is None:
        yield "people.page.unmet"
    if not state.exists(id):
        yield "people.page.removed"
    elif state.actor(id).lost:
        yield f"label.status.{state.status(id)}"


def _regions(reader: Reader, id: str) -> Iterator[Region]:
    sight, state, gm = reader.sight, reader.table.state, reader.viewer.gm
    [file] = person_files(sight, [known_person(sight, id)])
    badges = list(_gm_badges(sight, id)) if gm else []
    yield Region(NAME, "person-about", About(file=file, gm=gm, here=state.visible(id), badges=badges))
    met = state.get(ACQUAINTANCE, id) is not None
    may_write = met and notebook.may_write(reader.viewer) and not reader.is_preview
    if file.notes or may_write:
        notes = list(file.notes.items())
        removable = [note_id for note_id, note in notes if may_write and sight.may_remove(note)]
        part = TeamNotes(key=file.person.key, notes=notes, removable=removable, may_write=may_write)
        yield Region(NAME, "person-notes", part)
    if file.scenes:
        yield Region(NAME, "person-scenes", SeenIn(file=file))


def draw(reader: Reader, query: Query) -> Drawn:
    try:
        regions = tuple(_regions(reader, reader.sight.person(query.get("who", ""))))
    except NotFound:  # their entrance was undone while the page was open
        regions = (Region(NAME, "person-unknown", Unknown()),)
    return draw_page(reader, NAME, (NAME,), {NAME: regions})


class PersonPage(Context, template="people/person.html"):
    name: str
    regions: Drawn
    drawn: str  # the regions' fingerprint
    following: str  # the query that asks for them again


def page(reader: Reader, query: Query) -> str:
    key = page_key(reader.sight.person(query.get("who", "")))
    regions = draw(reader, query)
    return reader.render(
        PersonPage(
            name=reader.table.row.name,
            regions=regions,
            drawn=fingerprint(regions),
            following=f"page={NAME}&who={key}",
        )
    )
