"""Requests that wait for the GM's answer: a new element, a refused command, an aura, a call to a contact."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from ...rules.actor import Actor
from ...rules.anarchy import SPENDS
from ...rules.errors import Invalid, Limit, NotFound, Stale
from ...rules.names import named
from ...rules.notes import Note, note
from ...rules.sheet import Sheet, check_sent_size
from ..actions.costs import log_paid, pay_anarchy
from ..engine.command import Command, seat
from ..engine.contacts import update_contacts
from ..engine.fields import ActorId, Flag, Id, Name, Text
from ..engine.play import Play
from ..model.contacts import CONTACTS
from ..model.records import REQUEST, Request, RequestKind
from ..model.sight import Viewer
from .places.moving import give_cover
from .sheets.edits import Edit
from .story.contacts import answer_call
from .story.handouts import add_to_notebook

MAX_REQUESTS = 20  # for one actor
EDIT_DECLINED = "keeping.edit.declined"
GM_WORD = "approval.word"
# Stored with a waiting edit: the sheet at the time of asking, to show what the player changed.
_ASKED_ON = "asked_on"


@cache
def _stored_sheet() -> TypeAdapter[Sheet]:
    return TypeAdapter(Sheet)


def asked_edit(request: Request) -> tuple[dict[str, Any], Sheet | None] | None:
    """If the request is for an edit: the command as it was sent, and the sheet at that time."""
    raw = json.loads(request.text) if request.kind == "override" else {}
    if raw.get("do") != "edit":
        return None
    raw.pop("based_on", None)  # an edit stored in format 1 may have it
    base = raw.pop(_ASKED_ON, None)
    return raw, _stored_sheet().validate_python(base) if base else None


def add_request(
    play: Play, kind: RequestKind, actor: Actor, lines: Sequence[Note], text: str = "", subject: str = ""
) -> None:
    state = play.state
    asked = [other for other in state.all(REQUEST).values() if (other.actor, other.kind) == (actor.id, kind)]
    # Auras wait in secret, so their number must not show in a refusal.
    if kind != "aura" and len(asked) >= MAX_REQUESTS:
        raise Limit("error.too_many", what="requests", high=MAX_REQUESTS)
    id = play.world.new_id()
    state.put(
        REQUEST,
        id,
        Request(state.next_rank(REQUEST), kind, actor.id, tuple(lines), text, subject),
    )
    play.result["request"] = id


def propose_element(play: Play, actor: Actor, text: str) -> None:
    """Propose a new element. With no text, the player says it aloud."""
    key = "log.proposes" if text else "round.element.proposed"
    play.card(key, SPENDS["new_element"], actor=actor, text=text)
    line = note("log.text", text=text) if text else note("round.element.aloud")
    add_request(play, "new_element", actor, [line], text)


def note_element(play: Play, actor: Actor, text: str) -> None:
    """Add the element to the notebook. A hidden actor's is for the GM alone, like its card."""
    if text:
        add_to_notebook(play, "fact", text, to=None if play.state.visible(actor.id) else (), author=actor)


class Ask(Command):
    """Ask the GM to let a refused command through."""

    SEAT = seat("command")
    do: Literal["ask"] = "ask"
    command: dict[str, Any]

    def run(self, play: Play) -> None:
        raw = {name: value for name, value in self.command.items() if not name.startswith("expect_")}
        who = raw.get("actor") or play.viewer.usual
        if raw.get("do") in ("ask", "answer", "undo", "redo", "rewind") or not isinstance(who, str):
            raise Invalid("error.cannot_ask")
        actor = play.mine(who)
        trial = play.rehearsal()
        command = play.world.parse(raw, play.viewer)
        if sent := getattr(command, "sheet", None):
            check_sent_size(sent.size, actor.sheet)
        command.run(trial)
        play.card("log.asks_gm", actor=actor)
        if raw["do"] == "edit":
            base = replace(actor.sheet, ledger=())
            raw[_ASKED_ON] = _stored_sheet().dump_python(base, mode="json", exclude_defaults=True)
        add_request(play, "override", actor, [trial.first_card.title, *trial.overridden], json.dumps(raw))


class CallContact(Command):
    """Call one of a sheet's contacts. They come on once the GM accepts."""

    SEAT = seat("actor", "contact")
    do: Literal["call_contact"] = "call_contact"
    actor: ActorId
    contact: Name

    def run(self, play: Play) -> None:
        state, actor = play.state, play.mine(self.actor)
        if (row := named(actor.sheet.contacts, self.contact)) is None:
            raise NotFound("people.error.no_contact", name=state.name(actor.id))
        if not actor.conscious:
            play.refuse("people.error.cannot_call", name=state.name(actor.id))
        place = next(place for place, one in enumerate(actor.sheet.contacts) if one is row)
        listed = list(update_contacts(play, actor.id).listed)
        contact = listed[place] = replace(listed[place], called_as=listed[place].called_as or row.name)
        if any(request.subject == contact.id for request in state.all(REQUEST).values()):
            raise Invalid("people.error.already_calling", name=row.name)
        state.update(CONTACTS, actor.id, listed=tuple(listed))
        play.card("people.log.calls", secret=not state.on_team(actor.id), actor=actor, name=row.name)
        key = "people.log.described_contact" if row.text else "people.log.contact"
        add_request(play, "contact", actor, [note(key, name=row.name, text=row.text)], subject=contact.id)


class AnswerRequest(Command):
    """Accept or decline a request. `text` says why not. With `cover`, a new element gives cover.

    For a call to a contact, `person` is who answers, or empty for someone new.
    """

    do: Literal["answer"] = "answer"
    request: Id
    accept: Flag = True
    cover: Flag = False
    person: ActorId | Literal[""] | None = None
    text: Text = ""

    def run(self, play: Play) -> None:
        if (request := play.state.get(REQUEST, self.request)) is None:
            raise Stale("error.request_answered")
        play.state.put(REQUEST, self.request, None)
        actor = play.find(request.actor)
        is_edit = asked_edit(request) is not None
        if is_edit:
            # The player's editor finds the answer by its request, to know whether to discard their draft.
            play.marks["thread"] = self.request
        if not self.accept:
            if request.kind == "contact":
                play.card("people.log.no_answer", secret=not play.state.on_team(actor.id), actor=actor)
            else:
                key = EDIT_DECLINED if is_edit else "log.declined"
                play.card(key, secret=request.kind == "aura", actor=actor)
            if self.text:
                # The GM's comment on a sheet goes to its player with the sheet, and not into the public log.
                play.line(GM_WORD, secret=is_edit, text=self.text)
        elif request.kind == "override":
            self._override(play, request)
        elif request.kind == "contact":
            answer_call(play, request, self.person)
        elif request.kind == "new_element":
            key = "log.new_element" if request.text else "round.element.accepted"
            play.card(key, SPENDS["new_element"], actor=actor, text=request.text)
            pay_anarchy(play, actor, "new_element")
            log_paid(play, actor, "new_element")
            note_element(play, actor, request.text)
            if self.cover:
                give_cover(play, [actor])
        else:
            play.card("log.aura", "magic.assensing", secret=not play.state.on_team(actor.id), actor=actor)
            heading, *lines = request.lines
            # Use the name that players now know them by, if any.
            play.line(heading.key, name=play.public.name(request.subject))
            for line in lines:
                play.line(line.key, line.rule, secret=False, **line.values)

    def _override(self, play: Play, request: Request) -> None:
        gm = play.viewer
        raw, base = asked_edit(request) or (json.loads(request.text), None)
        command = play.world.parse(raw, gm)
        if base and isinstance(command, Edit):
            command = command.carried_over(play, base)
        # Run it with the player's rights, so that the GM's yes lifts the refusal and nothing else.
        play.viewer = Viewer("asked", (play.state.master(request.actor),))
        play.force = True
        command.run(play)
        play.viewer = gm
