"""Replacing a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import StringConstraints

from ....rules.advancement import renames
from ....rules.advancement.ledger import identified, with_notes_taken
from ....rules.errors import Invalid, Limit
from ....rules.gaps import filled
from ....rules.notes import Note, note
from ....rules.sheet import MAX_ITEMS, MAX_LEDGER, Sheet
from ....rules.skills import ADVERSARIES, ATTRIBUTES
from ...engine.command import Command, seat
from ...engine.fields import ActorId, Flag, SheetField
from ...engine.naming import replace_sheet
from ...engine.play import Play
from ...model.records import LINEAGE
from ...model.state import State
from .homecoming import Homecoming, come_home, with_undone_entries
from .sheet_merge import Clash, merge_sheets

MAX_SOURCE = 50_000
_LISTS = ("weapons", "amps", "traits", "gear", "contacts", "knowledge", "keywords", "dispositions", "cues")


class Edit(Command):
    """Replace a sheet, or merge a copy that has its `mark`. A player's edit needs the GM's yes."""

    SEAT = seat("actor", "sheet", "with_karma", "keep_bought", "source")
    do: Literal["edit"] = "edit"
    actor: ActorId
    sheet: SheetField
    with_karma: Flag = False
    keep_bought: Flag = False
    # The text that the sheet was read from, returned to its player if the GM declines.
    source: Annotated[str, StringConstraints(max_length=MAX_SOURCE)] = ""

    def outcome(self, state: State) -> Homecoming:
        current = state.sheet(self.actor)
        sheet = filled(self.sheet, current.attributes)  # an attribute that it leaves out stays as it is
        if sheet.mark or self.with_karma or self.keep_bought:
            return come_home(state, self.actor, sheet, with_karma=self.with_karma)
        names = renames.between(current, sheet)
        # An older line's id comes from its name, so it is settled first.
        ledger = renames.in_ledger(identified(current.ledger), names) if names else current.ledger
        return Homecoming(replace(sheet, karma=current.karma, ledger=ledger))

    def run(self, play: Play) -> None:
        state, actor = play.state, play.mine(self.actor)
        if (self.sheet.kind == "vehicle") != (actor.sheet.kind == "vehicle"):
            raise Invalid("error.kind_changed")
        play.refuse_players("refusal.gm_must_agree")
        outcome = self._checked(play)
        sheet = outcome.sheet
        if sheet.ledger != actor.sheet.ledger and not play.world.at_home():
            sheet = replace(sheet, ledger=with_notes_taken(sheet.ledger)[-MAX_LEDGER:])
        replace_sheet(state, actor.id, sheet)
        if outcome.lineage and state.role(actor.id).player:
            state.put(LINEAGE, actor.id, outcome.lineage)
        play.card("log.edited", secret=not state.on_team(actor.id), actor=play.fresh(actor))
        _about_quick_sheet(play, actor.id, actor.sheet, sheet)
        if sheet.karma != actor.sheet.karma:
            play.report(actor, note("approval.karma", before=actor.sheet.karma, after=sheet.karma))

    def _checked(self, play: Play, clashes: Sequence[Clash] = ()) -> Homecoming:
        sheet = with_undone_entries(self.sheet, play.state.sheet(self.actor), play.world.log)
        outcome = self.model_copy(update={"sheet": sheet}).outcome(play.state)
        self._check_lengths(outcome.sheet)
        if clashes := (*clashes, *outcome.clashes):
            play.enforce(clash_note(play.state.name(self.actor), clashes))
        if outcome.overspent:
            play.enforce(note("approval.overspent", n=outcome.overspent))
        return outcome

    def _check_lengths(self, merged: Sheet) -> None:
        for name in _LISTS:
            if len(getattr(merged, name)) > max(MAX_ITEMS, len(getattr(self.sheet, name))):
                raise Limit("error.too_many", what="items", high=MAX_ITEMS)

    def rebased(self, state: State, base: Sheet) -> tuple[Self, list[Clash]]:
        """Turn this edit of `base` into an edit of the current sheet. A marked copy names its own base."""
        if self.sheet.mark:
            return self, []
        sheet, clashes = merge_sheets(base, self.sheet, state.sheet(self.actor))
        sheet = replace(sheet, karma=self.sheet.karma, ledger=self.sheet.ledger)
        return self.model_copy(update={"sheet": sheet}), clashes

    def carried_over(self, play: Play, base: Sheet) -> Self:
        """Like `rebased`, but a clash is a refusal, which the GM can override."""
        edit, clashes = self.rebased(play.state, base)
        self._check_lengths(edit.sheet)
        edit._checked(play, clashes)
        return edit


def _about_quick_sheet(play: Play, id: str, before: Sheet, after: Sheet) -> None:
    """An actor who is given numbers stops being a sketch. Warn the GM if a level still overrules them."""

    def numbers(sheet: Sheet) -> object:
        return [sheet.attributes.get(name, 1) for name in ATTRIBUTES if name != "edge"], dict(sheet.skills)

    changed = numbers(before) != numbers(after)
    if play.state.role(id).sketch and (changed or before.adversary != after.adversary):
        play.state.change_role(id, sketch=False)
    if changed and after.adversary and not after.on_paper:
        dice = ADVERSARIES[after.adversary]
        play.line("builder.quick.why", "test.difficulty", secret=True, level=after.adversary, n=dice)


def clash_note(name: str, clashes: Sequence[Clash]) -> Note:
    """A note cannot hold a list, so each of the first three places is a separate value."""
    places = list(dict.fromkeys(clash.labels[0] for clash in clashes))
    rows = ", ".join(dict.fromkeys(clash.row for clash in clashes if clash.row))
    how_many = {1: "one", 2: "two", 3: "three"}.get(len(places), "many")
    return note(
        "keeping.clash.request",
        name=name,
        places=f"keeping.clash.{how_many}",
        more=max(0, len(places) - 3),
        rows=f" ({rows})" if rows else "",
        **dict(zip(("first", "second", "third"), places, strict=False)),
    )
