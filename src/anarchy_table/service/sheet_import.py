"""Sheets that were read from a text or a file, on their way to the table, the GM or a contract."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from ..formats.sheet_import.actor_files import MAX_ACTORS_IN_FILE
from ..formats.sheets.found import Found, Suggestion
from ..formats.sheets.sheet_file import AMP, read_as, read_sheet, write_sheet
from ..rules.errors import Invalid
from ..rules.sheet import Sheet
from ..table.commands.sheets.edits import MAX_SOURCE
from ..table.engine.command import RawCommand
from ..table.engine.fields import Count, Fields, Flag, Name, given
from ..table.engine.validation import at_fault, validated
from ..table.model.records import Stance

PARTICULARS = ("hidden", "alias", "scene", "place", "stance", "owner")


class Taken(Fields):
    """A suggestion that was ticked in the preview."""

    of: Count  # its sheet's index in `sheets`
    rows: Literal["amps", "traits", "weapons"]
    place: Count
    effects: list[Any]


class Pick(Fields):
    """One sheet, and what to do with it."""

    sheet: Any = None
    player: Flag = False
    actor: Name = ""  # whose sheet it replaces
    with_karma: Flag = False
    count: Count = 1
    alias: Name = ""  # an NPC's own, before the one that is chosen for all
    of: Count | None = None  # its index in the preview, if that differs from its index in `sheets`


class Chosen(Fields):
    sheets: Annotated[list[Any], Field(max_length=MAX_ACTORS_IN_FILE)] = []
    taken: list[Taken] = []
    hidden: Flag = False
    alias: Name = ""
    scene: Name = ""
    place: Name = ""
    stance: Stance | None = None
    owner: Name = ""
    counts: list[Count] = []  # how many copies of each NPC
    aliases: list[Name | None] = []  # of each NPC whose stat block gives one
    with_karma: list[Flag | None] = []  # the answer about each sheet of the preview, if one was asked for
    force: Flag = False
    to_builder: Flag = False  # open it in the editor, and save nothing yet
    source: Annotated[str, StringConstraints(max_length=MAX_SOURCE)] = ""  # all that a player pasted

    def picks(self) -> list[tuple[Pick, Sheet]]:
        """The picks, each sheet with the suggestions that were ticked for it."""
        found = []
        for place, row in enumerate(self.sheets):
            if isinstance(row, dict):
                known = {name: row[name] for name in Pick.model_fields if row.get(name) is not None}
                copies = {"count": self.counts[place]} if place < len(self.counts) else {}
                alias = {"alias": self.aliases[place] or ""} if place < len(self.aliases) else {}
                pick = validated(Pick, known | copies | alias | {"player": bool(row.get("player"))})
                of = given(pick.of, place)
                if of < len(self.with_karma) and self.with_karma[of] is not None:
                    pick = pick.model_copy(update={"with_karma": self.with_karma[of]})
                with at_fault("sheet"):
                    found.append((pick, self._taking(read_sheet(pick.sheet), of)))
        if not found:
            raise Invalid("error.nobody_chosen")
        return found

    def only(self) -> tuple[Pick, Sheet]:
        first, *others = self.picks()
        if others:
            raise Invalid("paste.only_one")
        return first

    def particulars(self) -> RawCommand:
        """What was chosen for every NPC. Those who share an alias are numbered, like any namesakes."""
        return self.model_dump(include=set(PARTICULARS), exclude_defaults=True)

    def for_builder(self) -> Sheet:
        """The editor brings its sheet on in plain sight, and in no place."""
        pick, sheet = self.only()
        if self.particulars() or (pick.alias and not pick.player):
            raise Invalid("paste.builder_shows")
        return sheet

    def _taking(self, sheet: Sheet, of: int) -> Sheet:
        ticked = [
            Suggestion(one.rows, one.place, "", read_as(AMP, {"name": "?", "effects": one.effects}).effects)
            for one in self.taken
            if one.of == of and one.place < len(getattr(sheet, one.rows))
        ]
        return Found(sheet, suggestions=tuple(ticked)).taking(range(len(ticked)))


def update(actor: str, pick: Pick, sheet: Sheet) -> RawCommand:
    how = {"with_karma": pick.with_karma, "keep_bought": True}
    return {"do": "edit", "actor": actor, "sheet": write_sheet(sheet), **how}


def commands(chosen: Chosen) -> list[RawCommand]:
    """The GM's commands: each adds a sheet to the table, or replaces one that is there."""

    def command(pick: Pick, sheet: Sheet) -> RawCommand:
        if pick.actor:
            return update(pick.actor, pick, sheet) | {"force": chosen.force}
        role: RawCommand = {"player": True} if pick.player else {"count": pick.count, **chosen.particulars()}
        if pick.alias and not pick.player:
            role["alias"] = pick.alias
        return {"do": "add", "join_order": True, "sheet": write_sheet(sheet), **role}

    return [command(pick, sheet) for pick, sheet in chosen.picks()]
