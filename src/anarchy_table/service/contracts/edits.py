"""What the contract editor sends: small edits, which any number of tabs may make to one draft."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import StringConstraints

from ...formats.contracts.drafts import FIELDS, LISTS, OWN_SHEET, PLACE_OF, ContractDraft, Row, RowKind
from ...formats.sheets.sheet_file import read_sheet, write_sheet
from ...rules.actions.matrix import proposed_marks
from ...rules.errors import Stale
from ...rules.gaps import filled
from ...rules.sheet import Sheet
from ...rules.skills import ATTRIBUTES, DIFFICULTIES, Attribute
from ...table.engine.fields import Fields
from ...table.engine.text_merge import merge_text
from .place_edits import add_places, link

PERSON = "person:"  # the prefix for someone at the table, in the menu of NPCs
MAX_SEEN = 500
MAX_REMOVED = 20  # rows that can be brought back
TEXTS = ("pitch", "secret", "text", "keywords", "cues", "reward_text", "new_places")
_TICKS = ("regulars", "ic")
_LINES = ("contract", "name", "alias", "title")
Key = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]


class Edit(Fields):
    id: Key  # also the key of the row that it adds
    step: Literal["set", "add", "remove", "restore", "up", "down"]
    row: Key
    kind: RowKind = "scene"  # of the row to add
    field: str = ""
    value: str = ""
    base: str = ""  # the field's value when the writer last loaded it


def apply(draft: ContractDraft, edit: Edit, own: Mapping[str, Sheet], new_id: Callable[[], str]) -> None:
    """`own` holds the user's templates. Choosing one copies its sheet into the draft."""
    if edit.id in draft.seen or edit.row not in draft.rows:
        return
    draft.seen = [*draft.seen, edit.id][-MAX_SEEN:]
    row = draft.rows[edit.row]
    match edit.step:
        case "set" if edit.field == "person":
            # Save the row as removed first, so that what was typed in it can be brought back.
            typed = replace(row, fields=row.fields | {"id": new_id()}, removed=True)
            draft.rows.setdefault(edit.id, typed)
            _set(row, edit, own)
        case "set" if (row.kind, edit.field) == ("place", "next_to"):
            link(draft, edit.row, edit.base.split(), edit.value.split())
        case "set" if row.kind == "scene" and edit.field.startswith(PLACE_OF):
            if edit.field.removeprefix(PLACE_OF) in draft.rows:
                row.fields[edit.field] = edit.value
        case "set":
            _set(row, edit, own)
            if (row.kind, edit.field) == ("place", "pin"):
                draft.rows[row.parent].fields.pop("pinning", None)  # on to the next that has no pin
        case "add" if (row.kind, edit.kind) == ("scene", "place"):
            add_places(draft, edit.row, new_id)
        case "add" if edit.kind in LISTS.get(row.kind, {}) and edit.id not in draft.rows:
            added = draft.rows[edit.id] = Row(edit.kind, edit.row, _first_fields(edit.kind, new_id()))
            _set(added, edit, own)
        case "up" | "down" if not row.removed:
            _move(draft, edit.row, -1 if edit.step == "up" else 1)
        case "remove" if row.parent:
            row.removed = True
            forget_removed(draft, spared=edit.row)
    if edit.step in ("set", "add", "restore"):
        # Typing restores a row that another tab has just removed, so that it is not lost.
        row.removed = draft.rows.get(row.parent, row).removed = False


def add_people(
    draft: ContractDraft, key: str, sheets: Sequence[tuple[Sheet, str]], once: str, new_id: Callable[[], str]
) -> None:
    row = draft.rows.get(key)
    if row is None or row.kind not in LISTS:
        raise Stale("paste.row_gone")
    if once in draft.seen:
        return
    draft.seen = [*draft.seen, once][-MAX_SEEN:]
    row.removed = False
    kind: RowKind = "npc" if row.kind == "scene" else "regular"
    for sheet, alias in sheets:
        fields = _first_fields(kind, new_id()) | {"numbers": OWN_SHEET} | ({"alias": alias} if alias else {})
        draft.rows[new_id()] = Row(kind, key, fields, {OWN_SHEET: write_sheet(sheet)})


def _first_fields(kind: RowKind, id: str) -> dict[str, str]:
    if kind == "host":
        return {"id": id, "difficulty_dice": str(DIFFICULTIES["average"]), "marks": "2"}
    return {} if kind == "handout" else {"id": id}


def _set(row: Row, edit: Edit, own: Mapping[str, Sheet]) -> None:
    if edit.field in ATTRIBUTES:
        _fill_gap(row, edit.field, edit.value)
    if edit.field not in FIELDS[row.kind]:
        return
    value, current = edit.value, row.get(edit.field)
    if edit.field == "numbers" and value.startswith(PERSON):
        row.fields["person"] = value.removeprefix(PERSON)
        return
    if edit.field in TEXTS:
        value = merge_text(edit.base, value, current)
    elif edit.field in _LINES:
        value = merge_text(edit.base, value, current).replace("\n", " / ")
    elif edit.field in _TICKS:
        before, after = edit.base.split(), value.split()
        retained = [one for one in current.split() if one in after or one not in before]
        value = "\n".join((*retained, *(one for one in after if one not in (*before, *retained))))
    elif edit.field == "numbers" and value in own:
        row.sheets[value] = write_sheet(own[value])
    # A host's marks follow its difficulty, unless they were set to something else.
    follows = row.kind == "host" and edit.field != "marks" and row.get("marks") == _proposed_marks(row)
    row.fields[edit.field] = value.strip() if edit.field == "numbers" else value
    if follows:
        row.fields["marks"] = _proposed_marks(row)


def _proposed_marks(host: Row) -> str:
    return str(proposed_marks(*(host.difficulty or (DIFFICULTIES["average"], None))))


def _fill_gap(row: Row, attribute: Attribute, rating: str) -> None:
    numbers = row.get("numbers")
    if numbers in row.sheets and rating.isdecimal() and len(rating) <= 2:
        row.sheets[numbers] = write_sheet(filled(read_sheet(row.sheets[numbers]), {attribute: int(rating)}))


def _move(draft: ContractDraft, key: str, by: int) -> None:
    row = draft.rows[key]
    siblings = list(draft.under(row.parent, row.kind))
    place = siblings.index(key) + by
    if 0 <= place < len(siblings):
        swapped = {key: siblings[place], siblings[place]: key}
        order = [swapped.get(one, one) for one in draft.rows]
        draft.rows = {one: draft.rows[one] for one in order}


def forget_removed(draft: ContractDraft, *, spared: str = "", limit: int = MAX_REMOVED) -> None:
    removed = [key for key, row in draft.rows.items() if row.removed]
    # Removed scenes are forgotten last.
    removed.sort(key=lambda key: (key == spared, draft.rows[key].kind == "scene"))
    gone = set(removed[: max(0, len(removed) - limit)])
    draft.rows = {key: row for key, row in draft.rows.items() if key not in gone and row.parent not in gone}
