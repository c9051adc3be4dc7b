"""The GM's form for a person's page."""

from ...table.engine.fields import MAX_TEXT
from ...table.model.dossiers import Dossier
from ...table.model.people import Profile
from ..rendering.context import Context
from ..rendering.reader import Query, Reader
from .known_people import KnownPerson, known_person


class PersonDialog(Context, template="people/person_dialog.html"):
    person: KnownPerson
    profile: Profile
    factions: dict[str, Dossier]
    longest_text: int = MAX_TEXT


def context(reader: Reader, query: Query) -> PersonDialog:
    sight = reader.sight
    id = sight.person(query.get("who", ""))
    profile = sight.profile(id)
    factions = {
        key: one
        for key, one in sight.dossiers().items()
        if key == profile.faction or (one.kind == "faction" and not one.closed)
    }
    return PersonDialog(person=known_person(sight, id), profile=profile, factions=factions)
