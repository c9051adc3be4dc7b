"""A call to one of a sheet's contacts, once the GM has accepted it: who answers."""

from dataclasses import replace

from ....rules.errors import Stale
from ...engine.naming import rename
from ...engine.play import Play
from ...model.contacts import CONTACTS, Contact
from ...model.contract_ids import are_namesakes, same_name
from ...model.people import has_page
from ...model.records import Request
from ...model.state import State
from ...model.story import ACQUAINTANCE
from ..entrances import announce
from ..roster import Add
from .people import bring_on


def who_answers(state: State, request: Request) -> str:
    """Whoever answered last time. At first, the one person met of that name, if they are nobody's contact.

    It is empty for someone new. The GM is shown it, and may choose another.
    """
    contact = state.of(CONTACTS, request.actor).find(request.subject)
    if contact is None:
        return ""
    if has_page(state, contact.person):
        return contact.person
    sheets = (one for owner, one in state.all(CONTACTS).items() if state.exists(owner))
    taken = {one.person for contacts in sheets for one in contacts.listed}
    free = {id: one.name for id, one in state.all(ACQUAINTANCE).items() if id not in taken}
    exact = [id for id, name in free.items() if same_name(name) == same_name(contact.row.name)]
    namesakes = exact or [id for id, name in free.items() if are_namesakes(name, contact.row.name)]
    return namesakes[0] if len(namesakes) == 1 else ""


def answer_call(play: Play, request: Request, chosen: str | None) -> None:
    """`chosen` is a person, or empty for someone new."""
    state, contacts = play.state, play.state.of(CONTACTS, request.actor)
    if (contact := contacts.find(request.subject)) is None:
        raise Stale("people.error.contact_gone")
    id = who_answers(state, request) if chosen is None else chosen and play.sight.person(chosen)
    if id:
        id = bring_on(play, id)
        _follow_name(play, contact, id)
    else:
        id, _ = Add(name=contact.row.name, stance="ally").create(play, "")
        announce(play, [id])
    answered = replace(contact, person=id, called_as=contact.row.name)
    state.update(
        CONTACTS,
        request.actor,
        listed=tuple(answered if one is contact else one for one in contacts.listed),
        dropped=tuple(answered if one is contact else one for one in contacts.dropped),
    )
    play.card("people.log.answers", actor=state.actor(request.actor), person=state.actor(id))
    play.result = {"id": id}


def _follow_name(play: Play, contact: Contact, id: str) -> None:
    """Someone known by the row's old name takes its new one. A true name behind an alias stays."""
    state, old, new = play.state, contact.called_as, contact.row.name
    if id == contact.person and state.known_as(id) == old != new:
        masked = bool(state.role(id).alias)
        rename(state, id, state.sheet(id).name if masked else new, new if masked else "")
        play.card("story.renamed", old=old, actor=state.actor(id))
