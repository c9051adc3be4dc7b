"""Replacing a sheet."""

from dataclasses import replace
from hashlib import sha256
from typing import Literal

from ...rules.errors import Invalid, Stale
from ...rules.sheet import Sheet
from ..engine.command import Command, seat
from ..engine.fields import Id, Name, SheetField
from ..engine.play import Play
from ..model.records import SHEET


def fingerprint(sheet: Sheet) -> str:
    """Changes when anything that the editor can change does."""
    ordered = {
        name: sorted(getattr(sheet, name).items()) for name in ("attributes", "skills", "specializations")
    }
    rest = replace(sheet, attributes={}, skills={}, specializations={}, karma=0, ledger=())
    return sha256(repr((ordered, rest)).encode()).hexdigest()[:16]


class Edit(Command):
    """Replace a sheet. Karma and its ledger stay as they are. A player's edit needs the GM's yes."""

    SEAT = seat("actor", "sheet", "based_on")
    do: Literal["edit"] = "edit"
    actor: Id
    sheet: SheetField
    based_on: Name | None = None

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        if self.based_on not in (None, fingerprint(actor.sheet)):
            raise Stale("error.sheet_changed")
        if (self.sheet.kind == "vehicle") != (actor.sheet.kind == "vehicle"):
            raise Invalid("error.kind_changed")
        play.refuse_players("refusal.gm_must_agree")
        play.state.put(
            SHEET, actor.id, replace(self.sheet, karma=actor.sheet.karma, ledger=actor.sheet.ledger)
        )
        play.card("log.edited", secret=not play.state.on_team(actor.id), actor=play.fresh(actor))
