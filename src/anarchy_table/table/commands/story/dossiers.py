"""Dossiers: factions, debts and loose ends."""

from dataclasses import replace
from typing import Literal, Self

from ....rules.errors import Invalid, Limit, NotFound
from ...engine.editing import Editing
from ...engine.fields import MAX_TEXT, Count, CounterId, Flag, Id, Name, Signed, Text, given
from ...engine.play import Play
from ...model.asides import without_asides
from ...model.dossiers import DOSSIER, MAX_DOSSIERS, Dossier, DossierKind
from ...model.records import COUNTER, SCENE
from ...model.rounds import CHASE
from .gauges import with_gauge


class SetDossier(Editing):
    """Make, change or remove a faction, a debt or a loose end."""

    do: Literal["dossier"] = "dossier"
    id: Id | None = None
    kind: DossierKind | None = None
    title: Name | None = None
    text: Text | None = None
    secret: Text | None = None
    value: Signed | None = None
    add: Signed = 0
    maximum: Count | None = None
    hidden: Flag | None = None
    closed: Flag | None = None
    pinned: Flag | None = None
    counter: CounterId | None = None
    existing: Flag = False  # so that an edit never makes again, in sight, what another screen removed
    remove: Flag = False

    def without_asides(self, found: list[str]) -> Self:
        """They go to the dossier's own secret, as it is written."""
        return self

    def run(self, play: Play) -> None:
        id = self.id or play.world.new_id()
        before = play.state.get(DOSSIER, id)
        if before and self.counter:
            raise Invalid("dossier.error.counter_needs_new")
        if before and self.remove:
            play.state.put(DOSSIER, id, None)
            play.card("dossier.log.removed", secret=before.hidden, title=before.title)
            play.result = {"id": id, "value": before.value}
            return
        dossier = self._edited(before or self._new(play))
        if before is None or (before.hidden and not dossier.hidden):
            # Neither its place in the list nor its date may tell players how long it was kept from them.
            dossier = replace(
                dossier, rank=play.state.next_rank(DOSSIER), session=play.state.of(SCENE).session
            )
        play.state.put(DOSSIER, id, dossier)
        _announce(play, before, dossier)
        play.result = {"id": id, "value": dossier.value}

    def _new(self, play: Play) -> Dossier:
        state = play.state
        if self.remove or self.existing or not (self.title or self.counter):
            if self.id:
                raise NotFound("error.unknown_id", id=self.id)
            raise Invalid("error.missing_field", field="id" if self.remove or self.existing else "title")
        if len(state.all(DOSSIER)) >= MAX_DOSSIERS:
            raise Limit("error.too_many", what="dossiers", high=MAX_DOSSIERS)
        blank = Dossier(0, "thread", "", public_id=play.world.new_id() if self.id else "")
        if not self.counter:
            return blank
        if (counter := state.get(COUNTER, self.counter)) is None:
            raise NotFound("error.unknown_id", id=self.counter)
        if state.get(CHASE, self.counter):
            raise Invalid("dossier.error.chase")
        state.put(COUNTER, self.counter, None)
        unseen = counter.hidden or counter.shelved
        return replace(blank, title=counter.name, value=counter.value, maximum=counter.maximum, hidden=unseen)

    def _edited(self, old: Dossier) -> Dossier:
        if self.title == "":
            raise Invalid("error.missing_field", field="title")
        gauged = with_gauge(old, self.value, self.add, self.maximum)
        new = replace(
            gauged,
            maximum=gauged.maximum or None,
            kind=given(self.kind, old.kind),
            title=given(self.title, old.title),
            text=self.edited("text", self.text, old.text),
            secret=self.edited("secret", self.secret, old.secret),
            hidden=given(self.hidden, old.hidden),
            closed=given(self.closed, old.closed),
            pinned=given(self.pinned, old.pinned and not self.closed),
        )
        new = without_asides(new, [])
        if len(new.secret) > MAX_TEXT:
            raise Limit("dossier.error.long_secret", high=MAX_TEXT)
        return new


def _announce(play: Play, old: Dossier | None, new: Dossier) -> None:
    title, secret = new.title, new.hidden
    if old is None or (old.hidden and not new.hidden):
        play.card("dossier.log.opened", secret=secret, kind=new.kind, title=title)
        if new.text:
            play.line("story.text", text=new.text)
    elif new.hidden and not old.hidden:
        play.card("dossier.log.hidden", secret=True, title=title)
    elif new.closed and not old.closed:
        play.card("dossier.log.closed", secret=secret, title=title)
    elif old.closed and not new.closed:
        play.card("dossier.log.reopened", secret=secret, title=title)
    elif new.value != old.value:
        play.card("log.counter", secret=secret, name=title, value=new.value)
    elif new.pinned and not old.pinned:
        play.card("dossier.log.pinned", secret=secret, title=title)
    elif old.pinned and not new.pinned:
        play.card("dossier.log.unpinned", secret=secret, title=title)
    else:
        same_for_players = replace(old, secret=new.secret) == new
        play.card("dossier.log.changed", secret=secret or same_for_players, title=title)
