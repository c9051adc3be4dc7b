"""A draft that the browser saved, brought up to date with the sheet and with the GM's answer."""

from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict

from ...formats.sheets.sheet_file import BadSheet, read_sheet, write_sheet
from ...rules.damage_code import Damage
from ...rules.sheet import Sheet
from ...service.seats.submissions import Outcome
from ...table.commands.sheets.sheet_merge import Clash, merge_sheets
from ...table.engine.fields import Fields, Flag, Name
from ...table.model.lineage import content
from ...text import number, translate
from . import drafts

_FREE_TEXT = {"name", "text", "description", "specializations"}


class Sent(Fields):
    """What last went to the GM."""

    id: Name  # of the request, or for a new character of the seat asked for
    sheet: dict[str, Any]


class Work(Fields):
    model_config = ConfigDict(extra="ignore")  # a browser may have stored it long ago

    draft: dict[str, Any]
    step: dict[str, Any] = {}
    actor: Name = ""
    base: dict[str, Any] | None = None  # the sheet that the draft started from
    sent: Sent | None = None
    player: Flag = True

    def sheet(self) -> Sheet:
        return read_sheet(drafts.to_mapping(drafts.tidied(self.draft)))

    def origin(self) -> dict[str, Any]:
        """What the browser keeps beside the draft."""
        return self.model_dump(include={"actor", "base", "sent"}, exclude_defaults=True)


@dataclass(frozen=True)
class Resumed:
    work: Work
    clashes: tuple[str, ...] = ()  # in words


def editable(sheet: Sheet) -> dict[str, Any]:
    """As a file, without what an edit never changes."""
    return write_sheet(content(sheet))


def answered(work: Work, outcome: Outcome | None) -> Work:
    """Once the GM has said yes, a draft's own changes are only those made since it was sent."""
    if work.sent is None or outcome != "accepted":
        return work
    if not work.actor:
        return Work(draft=drafts.blank())
    return work.model_copy(update={"base": work.sent.sheet, "sent": None})


def rebased(lang: str, work: Work, current: Sheet) -> Resumed:
    """The same changes, as a draft of the current sheet."""
    now = editable(current)
    if work.base is None:
        return Resumed(work.model_copy(update={"base": now}))
    if (base := read_sheet(work.base)) == read_sheet(now):
        return Resumed(work)
    try:
        merged, clashes = merge_sheets(base, work.sheet(), current)
    except BadSheet:
        return Resumed(work)  # a row is unfinished: saving will do this, once it can be read
    changes: dict[str, Any] = {"base": now, "draft": drafts.from_sheet(merged)}
    changes["draft"]["typed"] = work.draft.get("typed")
    if work.sent:
        sent, _ = merge_sheets(base, read_sheet(work.sent.sheet), current)
        changes["sent"] = Sent(id=work.sent.id, sheet=editable(sent))
    return Resumed(work.model_copy(update=changes), tuple(_worded(lang, clash) for clash in clashes))


def _worded(lang: str, clash: Clash) -> str:
    first, *rest = (translate(lang, key) for key in clash.labels)
    place = " › ".join(filter(None, (first, clash.row, *rest)))
    current, drafted = (_value(lang, clash, value) for value in (clash.current, clash.drafted))
    if current and drafted:
        return translate(lang, "keeping.clash.values", place=place, current=current, drafted=drafted)
    if clash.current is None:
        return translate(lang, "keeping.clash.removed_there", place=place)
    if clash.drafted is None:
        return translate(lang, "keeping.clash.removed_here", place=place)
    return place


def _value(lang: str, clash: Clash, value: object) -> str | None:
    """None for what a few words cannot say, such as a whole weapon."""
    if value is None or value == "":
        return translate(lang, "keeping.clash.nothing")
    if isinstance(value, Damage):
        return value.code(lang)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(lang, value)
    if clash.path[0] in drafts.LINES and isinstance(value, tuple):
        return translate(lang, "keeping.clash.quoted", text=" / ".join(value))
    if isinstance(value, str) and _FREE_TEXT.intersection(clash.path):
        return translate(lang, "keeping.clash.quoted", text=value)
    return None
