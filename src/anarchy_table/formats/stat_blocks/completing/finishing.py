"""From a draft to a sheet, through the same checks as a file's."""

from dataclasses import replace

from ....rules.gaps import gaps
from ....rules.names import fold
from ....rules.notes import Note, note
from ....rules.own_skills import with_effects
from ....rules.sheet import CAST_KINDS, MAX_ITEMS, Sheet, Weapon
from ....rules.skills import Skill
from ...sheets.doubts import Ask
from ...sheets.found import Found
from ...sheets.sheet_file import read_sheet
from ..draft import StatBlockDraft
from ..printed import reconcile
from ..rows import ask_flaw
from ..scopes import with_own_skills
from ..weapons import ranges_for
from .armor import with_worn_armor
from .talents import on_a_form, talent_of

USUAL_TRAITS = 3  # a new character has two advantages and a flaw
MOST_NAMES = 5  # in one question


def missing_attributes(sheet: Sheet) -> list[Note]:
    notes = [note("gaps.not_given", attribute=name) for name in gaps(sheet)]
    if sheet.kind == "character" and not sheet.adversary and "edge" not in sheet.attributes:
        notes.append(note("sheet.attribute_missing", attribute="edge"))
    return notes


def _flaws(sheet: Sheet, unsure: list[str], ask: Ask) -> list[str]:
    """Which of these traits are flaws, in as few questions as can be."""
    a_flaw = any(trait.flaw and trait.name not in unsure for trait in sheet.traits)
    if a_flaw and len(sheet.traits) == USUAL_TRAITS:
        return []
    if 1 < len(unsure) <= MOST_NAMES:
        names = ", ".join(unsure)
        choices = {str(place): note("log.text", text=name) for place, name in enumerate(unsure)}
        choices |= {"none": note("ask.no_flaw"), "several": note("ask.several")}
        answer = ask("flaws", names, note("ask.which_flaw", names=names), choices)
        if answer != "several":
            return [name for place, name in enumerate(unsure) if str(place) == answer]
    return [name for name in unsure if ask_flaw(name, ask)]


def _with_flaws(sheet: Sheet, unsure: list[str], ask: Ask) -> Sheet:
    names = {trait.name for trait in sheet.traits}
    flaws = _flaws(sheet, [name for name in dict.fromkeys(unsure) if name in names], ask)
    traits = (replace(one, flaw=one.name in flaws) if one.name in unsure else one for one in sheet.traits)
    return replace(sheet, traits=tuple(traits))


def _with_amp_weapons(sheet: Sheet, ask: Ask) -> Sheet:
    """Claws or a built-in gun deal their damage only as a weapon, which the block may list too."""
    weapons = list(sheet.weapons)
    for amp in sheet.amps:
        listed = any(fold(one.name) == fold(amp.name) or one.damage == amp.damage for one in sheet.weapons)
        if amp.damage and amp.kind not in CAST_KINDS and not listed and len(weapons) < MAX_ITEMS:
            skills: tuple[Skill, ...] = ("close_combat", "firearms", "projectile_weapons")
            choices = {str(skill): note(f"label.skill.{skill}") for skill in skills}
            question = note("ask.amp_weapon", name=amp.name)
            answer = ask("amp_weapon", amp.name, question, choices | {"none": note("ask.no_weapon")})
            weapons += (
                Weapon(amp.name, skill, amp.damage, ranges_for(amp.name, skill)[0])
                for skill in skills
                if skill == answer
            )
    return replace(sheet, weapons=tuple(weapons))


def finish(draft: StatBlockDraft, source: str) -> Found:
    data = draft.data
    draft.settle_programs()
    described = data.get("description", "")
    if draft.asides and isinstance(described, str | int):
        data["description"] = "\n".join(filter(None, (str(described), *draft.asides)))
    sheet = read_sheet(data)
    if names := sheet.own_skills:
        sheet = with_effects(sheet, lambda effect: with_own_skills(effect, names))
    if sheet.kind == "character" and "armor" not in data and "armor" not in draft.printed.figures:
        sheet = with_worn_armor(sheet, draft.ask)
    sheet, notes = reconcile(sheet, draft.printed, draft.ask)
    sheet = _with_amp_weapons(_with_flaws(sheet, draft.unsure_traits, draft.ask), draft.ask)
    if (ticked := on_a_form(source)) is not None or "talent" not in data:
        sheet = replace(sheet, talent=talent_of(sheet, ticked or [], draft.ask))
        if sheet.kind == "character" and sheet.talent != "mundane" and not ticked:
            notes.append(note("typed.talent_guessed", talent=sheet.talent))
    warnings = [*missing_attributes(sheet), *notes, *draft.warnings]
    if sheet.kind == "vehicle":
        warnings += [
            note(f"typed.no_{name}") for name in ("plating", "autopilot") if not getattr(sheet, name)
        ]
    warnings = [warning for warning in warnings if warning.key != "typed.damage_unused"]  # it was asked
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
