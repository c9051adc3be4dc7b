"""People's pages: what the GM writes there, the players' notes, and bringing someone on."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints

from ....rules.errors import Forbidden, Invalid, Limit, NotFound
from ...engine.command import Command, seat
from ...engine.editing import Editing
from ...engine.fields import MAX_TEXT, ActorId, Flag, Id, Text, given, plain_text
from ...engine.play import Play
from ...model.asides import with_asides
from ...model.dossiers import DOSSIER
from ...model.people import MAX_NOTE_LENGTH, MAX_NOTES, PERSON_NOTE, PROFILE, PersonNote
from ...model.records import SCENE
from ...model.sight import Sight
from ...model.story import ACQUAINTANCE
from ..entrances import announce
from ..older_runs import convert_older_runs
from ..places.placing import put
from ..roster import Add, restage
from ..turns import Arrival


def _public_name(play: Play, id: str) -> str:
    met = play.state.get(ACQUAINTANCE, id)
    return met.name if met else play.state.name(id)


class SetPerson(Editing):
    """Write on a person's page: what players know, the GM's notes, and their faction."""

    do: Literal["person"] = "person"
    person: ActorId
    text: Text | None = None
    secret: Text | None = None
    faction: Id | Literal[""] | None = None
    faction_known: Flag | None = None

    def run(self, play: Play) -> None:
        state, id = play.state, play.sight.person(self.person)
        old = state.of(PROFILE, id)
        if self.faction and self.faction != old.faction:
            dossier = state.get(DOSSIER, self.faction)
            if dossier is None or dossier.kind != "faction":
                raise NotFound("people.error.no_faction")
        secret = with_asides(self.edited("secret", self.secret, play.sight.profile(id).secret), play.asides)
        if len(secret) > MAX_TEXT:
            raise Limit("people.error.long_secret", high=MAX_TEXT)
        state.update(
            PROFILE,
            id,
            text=self.edited("text", self.text, old.text),
            faction=given(self.faction, old.faction),
            faction_known=given(self.faction_known, old.faction_known),
        )
        if state.exists(id):
            state.change_role(id, secret=secret)
        else:
            state.update(PROFILE, id, secret=secret)
        unnoticed = Sight(play.before).profile(id) == play.public.profile(id)
        play.card("people.log.written", secret=unnoticed, name=_public_name(play, id))


class NoteOnPerson(Command):
    """Add a note, which everyone reads, to the page of someone met. With `remove`, take one off."""

    SEAT = seat("person", "actor", "text", "remove")
    do: Literal["person_note"] = "person_note"
    person: ActorId
    actor: ActorId | None = None
    text: Annotated[str, StringConstraints(max_length=MAX_NOTE_LENGTH), AfterValidator(plain_text)] = ""
    remove: Id | None = None

    def run(self, play: Play) -> None:
        writer = self.actor or play.viewer.usual
        if writer or not play.by_gm:
            play.mine(writer or "")
        state, id = play.state, play.public.person(self.person)
        notes, name = play.sight.person_notes().get(id, {}), _public_name(play, id)
        if self.remove:
            if self.remove not in notes:
                raise NotFound("people.error.no_note")
            if not play.sight.may_remove(notes[self.remove]):
                raise Forbidden("people.error.not_your_note")
            state.put(PERSON_NOTE, self.remove, None)
            play.card("people.log.note_removed", name=name)
            return
        if not self.text:
            raise Invalid("error.missing_field", field="text")
        if len(notes) >= MAX_NOTES:
            raise Limit("people.error.many_notes", name=name, high=MAX_NOTES)
        note = PersonNote(state.next_rank(PERSON_NOTE), id, self.text, state.of(SCENE).session)
        if writer:
            play.public.find(writer)  # the note would tell a hidden writer's name
            note = replace(note, actor=writer, author=state.name(writer))
        state.put(PERSON_NOTE, note_id := play.world.new_id(), note)
        play.card("people.log.noted_by" if note.author else "people.log.noted", name=name, author=note.author)
        play.line("log.text", text=self.text)
        play.result = {"id": note_id}


def bring_on(play: Play, id: str) -> str:
    """Into the players' sight, from wherever they are. Returns their id, which an older run may change."""
    state = play.state
    if not state.exists(id):
        _bring_back(play, id)
        return id
    id = convert_older_runs(play).get(id, id)
    if state.role(id).shelf:
        restage(play, [id], {"shelf": "", "hidden": False})
    if state.concealed(id):
        put(play, [id], None)
    if state.role(id).hidden:
        restage(play, [id], {"hidden": False})
    return id


def _bring_back(play: Play, id: str) -> None:
    """Someone who was removed has lost their numbers, and keeps the rest."""
    state, met, kept = play.state, play.state.all(ACQUAINTANCE)[id], play.state.of(PROFILE, id)
    alias = met.name if kept.true_name else ""
    Add(id=id, name=kept.true_name or met.name, alias=alias, stance=met.stance).create(play, "")
    state.change_role(id, secret=kept.secret, portrait=met.portrait, barefaced=bool(alias and met.portrait))
    state.update(PROFILE, id, secret="", true_name="")
    announce(play, [id])


class BringOn(Arrival):
    """Bring a person into the players' sight: from hiding, from the wings, or after they were removed."""

    do: Literal["bring_on"] = "bring_on"
    person: ActorId

    def run(self, play: Play) -> None:
        id = play.sight.person(self.person)
        if play.state.visible(id):
            raise Invalid("people.error.already_here", name=play.state.name(id))
        id = bring_on(play, id)
        self.line_up(play, [id])
        play.result = {"id": id}
