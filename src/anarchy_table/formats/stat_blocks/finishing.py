"""From a draft to a sheet, through the same checks as a file's."""

from dataclasses import replace

from ...rules.gaps import gaps
from ...rules.notes import Note, note
from ...rules.own_skills import with_effects
from ...rules.sheet import Sheet
from ...rules.skills import TALENT_SKILLS, Talent
from ..sheets.found import Found
from ..sheets.sheet_file import read_sheet
from .draft import StatBlockDraft
from .printed import reconcile
from .scopes import with_own_skills

_TALENT_AMPS: dict[str, Talent] = {"spell": "awakened", "adept_power": "awakened", "complex_form": "emerged"}


def missing_attributes(sheet: Sheet) -> list[Note]:
    notes = [note("gaps.not_given", attribute=name) for name in gaps(sheet)]
    if sheet.kind == "character" and not sheet.adversary and "edge" not in sheet.attributes:
        notes.append(note("sheet.attribute_missing", attribute="edge"))
    return notes


def finish(draft: StatBlockDraft, source: str) -> Found:
    data = draft.data
    draft.settle_programs()
    described = data.get("description", "")
    if draft.asides and isinstance(described, str | int):
        data["description"] = "\n".join(filter(None, (str(described), *draft.asides)))
    sheet = read_sheet(data)
    if names := sheet.own_skills:
        sheet = with_effects(sheet, lambda effect: with_own_skills(effect, names))
    sheet, notes = reconcile(sheet, draft.printed)
    talents = [TALENT_SKILLS[skill] for skill in sheet.skills if skill in TALENT_SKILLS]
    talents += [_TALENT_AMPS[amp.kind] for amp in sheet.amps if amp.kind in _TALENT_AMPS]
    if talents and "talent" not in data:
        sheet = replace(sheet, talent=talents[0])
        notes += [note("typed.talent_guessed", talent=sheet.talent)] * (sheet.kind == "character")
    warnings = [*missing_attributes(sheet), *notes, *draft.warnings]
    if sheet.kind == "vehicle":
        warnings += [
            note(f"typed.no_{name}") for name in ("plating", "autopilot") if not getattr(sheet, name)
        ]
    if "essence" in draft.printed.figures:
        warnings = [warning for warning in warnings if warning.key != "typed.essence_unsaid"]
    return Found(
        sheet,
        tuple(warnings),
        source=source,
        unread=tuple(draft.unread),
        says_karma="karma" in data,
        doubts=draft.doubts.asked,
    )
