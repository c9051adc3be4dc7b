"""All that a reader knows of each person."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...table.model.contacts import CONTACTS
from ...table.model.people import APPEARANCE, Appearance, PersonNote, Profile
from ...table.model.sight import Sight
from ...table.model.story import ACQUAINTANCE
from ..dossiers.dossiers import Filed, filed
from .known_people import KnownPerson

MAX_SCENES = 100


@dataclass(frozen=True)
class PersonFile:
    person: KnownPerson
    profile: Profile
    faction: Filed | None
    contact_of: list[str]
    scenes: list[Appearance]  # latest first
    earlier_scenes: int
    notes: dict[str, PersonNote]

    @property
    def words(self) -> Iterable[str]:
        """What a search looks through, besides their name."""
        faction = self.faction.dossier.title if self.faction else ""
        notes = (note.text for note in self.notes.values())
        scenes = dict.fromkeys(one.scene for one in self.scenes)
        return self.person.true_name, faction, self.profile.text, self.profile.secret, *notes, *scenes


def person_files(sight: Sight, people: Iterable[KnownPerson]) -> list[PersonFile]:
    state, notes = sight.state, sight.person_notes()
    factions = dict(zip(reversed(sight.dossiers()), filed(sight), strict=True))
    scenes: dict[str, list[Appearance]] = {}
    for one in state.all(APPEARANCE).values():
        scenes.setdefault(one.person, []).append(one)
    callers: dict[str, list[str]] = {}
    for owner, contacts in state.all(CONTACTS).items():
        if state.exists(owner) and sight.reads_sheet(owner):
            for id in {contact.person for contact in contacts.listed}:
                callers.setdefault(id, []).append(state.name(owner))

    def file(person: KnownPerson) -> PersonFile:
        id, profile = person.id, sight.profile(person.id)
        seen = _since_first_met(sight, id, scenes.get(id, []))[::-1]
        return PersonFile(
            person,
            profile,
            factions.get(profile.faction),
            sorted(callers.get(id, [])),
            seen[:MAX_SCENES],
            len(seen[MAX_SCENES:]),
            notes.get(id, {}),
        )

    return list(map(file, people))


def _since_first_met(sight: Sight, id: str, scenes: list[Appearance]) -> list[Appearance]:
    """A table stored before format 3 kept only where they were first met."""
    met = sight.state.get(ACQUAINTANCE, id)
    if met is None or any((one.session, one.scene) == (met.session, met.scene) for one in scenes):
        return scenes
    return [Appearance(0, id, met.session, 0, met.scene), *scenes]
