"""What the notebook keeps about a person, besides their `Acquaintance`. Like it, these outlast the actor."""

from dataclasses import dataclass

from ...rules.advancement.ledger import short_digest
from .records import Kind
from .state import State
from .story import ACQUAINTANCE

MAX_NOTES = 50  # on one person
MAX_NOTE_LENGTH = 1_000
MAX_FORMER_NAMES = 5


@dataclass(frozen=True, slots=True)
class Profile:
    """What the GM wrote on a person's page, under their actor's id."""

    text: str = ""  # what players know
    faction: str = ""  # a dossier's id
    faction_known: bool = False  # players may know a faction, and not who is in it
    # Of someone who was removed, what their role and sheet held for the GM.
    secret: str = ""
    true_name: str = ""


@dataclass(frozen=True, slots=True)
class Appearance:
    """One scene in which players saw someone."""

    rank: int
    person: str
    session: int
    number: int  # as people read it
    scene: str = ""


@dataclass(frozen=True, slots=True)
class PersonNote:
    """Everyone who knows the person reads it."""

    rank: int
    person: str
    text: str
    session: int
    actor: str = ""  # whose player wrote it; empty for the GM
    author: str = ""  # that character's name


PROFILE = Kind("profile", Profile)
APPEARANCE = Kind("appearance", Appearance)
PERSON_NOTE = Kind("person_note", PersonNote)


def page_key(id: str) -> str:
    """Stands for a person in an address, where an id that the GM chose could spell their true name."""
    return short_digest("person", id)


def page_address(id: str) -> str:
    """From a page of the table."""
    return f"person?who={page_key(id)}"


def is_person(state: State, id: str) -> bool:
    """A group's members are anonymous, and the team has its sheets."""
    return (
        state.exists(id)
        and not state.role(id).group
        and not state.on_team(id)
        and state.sheet(id).kind == "character"
    )


def has_page(state: State, id: str) -> bool:
    """For the GM. Players get only the pages of those whom they have met."""
    return state.get(ACQUAINTANCE, id) is not None or is_person(state, id)
