"""Handouts, and the other items that go in the notebook."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ....rules.actor import Actor
from ....rules.errors import Invalid, Limit, NotFound, Stale
from ....rules.notes import note
from ...engine.command import Command, seat
from ...engine.fields import MAX_LIST, ActorId, Id, Name, PictureId, Text
from ...engine.play import Play
from ...model.entries import Card
from ...model.records import SCENE, Line
from ...model.story import NOTEBOOK_ITEM, NotebookItem, NotebookItemKind

MAX_ITEMS = 3000  # that one reader can see
Readers = ActorId | Annotated[list[ActorId], Field(max_length=MAX_LIST)] | None


def add_to_notebook(
    play: Play,
    kind: NotebookItemKind,
    text: str,
    *,
    title: str = "",
    to: Sequence[Actor] | None = None,
    author: Actor | None = None,
    picture: str = "",
) -> None:
    state = play.state
    # Count only what the sender can read, or a refusal would reveal other people's whispers.
    if len(play.sight.notebook_items()) >= MAX_ITEMS:
        raise Limit("story.notebook_full", high=MAX_ITEMS)
    item = NotebookItem(
        rank=state.next_rank(NOTEBOOK_ITEM),
        kind=kind,
        text=text,
        title=title,
        to=None if to is None else tuple(reader.id for reader in to),
        author=(play.public.name(author.id) or "") if author else "",
        session=state.of(SCENE).session,
        scene=state.of(SCENE).number,
        from_player=not play.by_gm,
        picture=picture,
        awaits_reading=bool(to),
    )
    state.put(NOTEBOOK_ITEM, play.world.new_id(), item)


def tell_only(play: Play, to: Sequence[Actor], card: Card) -> None:
    """Write a card for these characters' players only. They all get the same one, so it names no reader."""
    play.marks["readers"] = tuple(reader.id for reader in to)
    play.marks["private"] = (card,)


def readers(play: Play, ids: str | Sequence[str]) -> list[Actor]:
    found = play.find_all(ids)
    for actor in found:
        if not play.state.on_team(actor.id):
            raise NotFound("error.not_a_player", name=play.state.name(actor.id))
    return play.find_all(play.state.master(actor.id) for actor in found)


def names(play: Play, actors: Sequence[Actor]) -> str:
    return ", ".join(play.state.name(actor.id) for actor in actors)


class Show(Command):
    """Hand a text or a picture to everyone, or to some characters' players. It stays in their notebook."""

    do: Literal["show"] = "show"
    title: Name = ""
    text: Text = ""
    picture: PictureId = ""
    to: Readers = None

    def run(self, play: Play) -> None:
        if not (self.title or self.text or self.picture):
            raise Invalid("error.missing_field", field="text")
        if self.to == []:
            raise Invalid("error.missing_field", field="to")
        title = self.title or play.word("story.untitled")
        to = readers(play, self.to) if self.to else None
        add_to_notebook(play, "handout", self.text, title=title, to=to, picture=self.picture)
        if to is None:
            play.card("story.shown", title=title)
        else:
            play.card("story.shown_to", secret=True, title=title, names=names(play, to))
            lines = (Line(note("story.text", text=self.text)),) if self.text else ()
            tell_only(play, to, Card(note("private.shown", title=title), lines))
        if self.text:
            play.line("story.text", text=self.text)


class PassOn(Command):
    """Give everyone a handout that was for some. The GM, naming no actor, shows it to all."""

    SEAT = seat("actor", "page")
    do: Literal["pass_on"] = "pass_on"
    page: Id
    actor: ActorId | None = None

    def run(self, play: Play) -> None:
        state, named = play.state, play.mine(self.actor) if self.actor else None
        item = play.sight.notebook_items().get(self.page)
        if item is None or item.kind != "handout":
            raise NotFound("error.unknown_page")
        if item.to is None:
            raise Stale("book.pass_on.already", title=item.title)
        if named and named.id not in item.to:
            raise NotFound("book.pass_on.not_theirs", name=state.name(named.id))
        holder = named or next((play.mine(id) for id in play.viewer.own_first if id in item.to), None)
        scene = state.of(SCENE)
        # To the others it is new, so it comes first in the notebook and gets this scene's notice.
        passed = replace(
            item,
            rank=state.next_rank(NOTEBOOK_ITEM),
            to=None,
            session=scene.session,
            scene=scene.number,
            awaits_reading=False,
            passed_by=(play.public.name(holder.id) or "") if holder else "",
        )
        state.put(NOTEBOOK_ITEM, self.page, passed)
        if holder:
            play.card("book.pass_on.done", actor=holder, title=item.title)
        else:
            play.card("story.shown", title=item.title)
        if item.text:
            play.line("story.text", text=item.text)
