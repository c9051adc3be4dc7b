"""A sheet as the builder's form holds it: a file's mapping, with a row for each thing an effect does.

A draft also holds what the form needs to give any sheet back unchanged, in hidden fields:

- `key`, in each row, names it wherever it has moved to.
- `joined`, in an effect's row, says that it is part of the same effect as the row above.
- `keep_zero`, in a skill's row, says that the sheet lists it at 0.
- `own`, there too, says that it is not on the screen, and `was` is the name that the effects know it by.
- `unset` lists the attributes that the sheet leaves out. They are shown as 1, or empty if it needs them
  or is on paper.
- `veteran` says that the sheet came in with more points than its ledger accounts for.
- `bonus_of` is the metatype whose free bonus the attributes include.
- `line`, in a row, is that row in words, and `line_was` the words that its fields agree with.
- `answers`, in a row, settles what its line leaves in doubt, and `answers_was` is what its fields agree with.
  In the draft itself, it is for the lines of `typed`.
- `typed` holds, for each list, the line that is not added yet.
"""

import secrets
from contextlib import suppress
from dataclasses import fields, replace
from itertools import product
from typing import Any

from ...formats.bundled.catalogue import Rows, entries
from ...formats.sheets.sheet_file import SHEET, spread_traits
from ...formats.stat_blocks.scopes import with_own_skills
from ...rules.advancement.origins import is_veteran
from ...rules.errors import Invalid
from ...rules.gaps import gaps, needed
from ...rules.metatypes import METATYPE_TRAITS
from ...rules.sheet import MAX_ITEMS, PAPER_TRAITS, Effect, Sheet
from ...rules.skills import ADVERSARIES, ATTRIBUTES, ROLL_TAGS, SKILLS
from ...rules.vehicles import identified
from ...text import DEFAULT_LANGUAGE
from . import typed_lines
from .typed_lines import answers_in, one_line

BuilderDraft = dict[str, Any]
_SCOPE = ("applies_to", "except_for", "when")
EFFECT_KINDS = tuple(field.name for field in fields(Effect) if field.name not in _SCOPE)
ROLL_EFFECTS = EFFECT_KINDS[: EFFECT_KINDS.index("armor")]
WITH_EFFECTS: tuple[Rows, ...] = ("weapons", "amps", "traits")
NAMED = (*WITH_EFFECTS, "gear", "contacts")
LINES = ("knowledge", "keywords", "dispositions", "cues")
MAX_ROWS = 5 * MAX_ITEMS  # drawn in one list; the review says when there are too many to save
_FORM_ONLY = ("key", "unset", "veteran", "bonus_of", "line", "line_was", "typed", "answers", "answers_was")
# A line break inside one of the items that are typed one a line. No sheet can hold the control character.
_INNER_BREAK = "↵\v"


def blank(kind: str = "character") -> BuilderDraft:
    if kind == "vehicle":
        return {"name": "", "kind": "vehicle", "autopilot": 6, "plating": 9}
    bonus = METATYPE_TRAITS["human"].bonus
    attributes = {name: 1 + bonus.get(name, 0) for name in ATTRIBUTES}
    return {"name": "", "metatype": "human", "attributes": attributes, "armor": 9}


def _rows(value: Any) -> list[Any]:
    rows = value if isinstance(value, list) else []
    if len(rows) > MAX_ROWS:
        raise Invalid("error.too_many", what="items", high=MAX_ITEMS)
    return rows


def _keyed_rows(value: Any) -> list[BuilderDraft]:
    """A key is random, so that a step meant for a row that is gone can never find a newer one."""
    rows = [dict(row) for row in _rows(value) if isinstance(row, dict)]
    for row in rows:
        if not (isinstance(key := row.get("key"), str) and key.isalnum()):
            row["key"] = secrets.token_hex(6)
    return rows


def _mapping(value: Any) -> BuilderDraft:
    return value if isinstance(value, dict) else {}


def item_draft(item: Any) -> BuilderDraft:
    item = {"name": item} if isinstance(item, str) else dict(item)
    rows = []
    for effect in item.get("effects", ()):
        scope = {name: effect[name] for name in _SCOPE if name in effect}
        kinds = [kind for kind in EFFECT_KINDS if kind in effect] or ["dice"]
        for place, kind in enumerate(kinds):
            rows.append({"what": kind, "amount": effect.get(kind, 0), "joined": place > 0, **scope})
    return {**item, "effects": rows}


def from_sheet(sheet: Sheet) -> BuilderDraft:
    data: BuilderDraft = SHEET.write(identified(sheet))
    data.pop("ledger", None)
    data.pop("mark", None)
    data |= {name: [item_draft(item) for item in data.get(name, ())] for name in NAMED}
    for name in LINES:
        data[name] = "\n".join(line.replace("\n", _INNER_BREAK) for line in data.get(name, ()))
    if sheet.kind == "character" and not sheet.adversary and is_veteran(sheet):
        data["veteran"] = True
    data["unset"] = [name for name in ATTRIBUTES if name not in sheet.attributes]
    empty = data["unset"] if sheet.on_paper else gaps(sheet)
    data["attributes"] = {**data.get("attributes", {}), **dict.fromkeys(empty)}
    skills = dict.fromkeys((*sheet.specializations, *sheet.skill_attributes), 0) | dict(sheet.skills)
    data["skills"] = [
        {
            "id": id,
            "own": id not in SKILLS,
            "was": None if id in SKILLS else id,
            "rating": rating,
            "keep_zero": sheet.skills.get(id) == 0,
            "specialization": sheet.specializations.get(id, ""),
            "specialized": id in sheet.specializations,
            "attribute": sheet.skill_attributes.get(id),
        }
        for id, rating in skills.items()
    ]
    data.pop("specializations", None)
    data.pop("skill_attributes", None)
    return data


def tidied(saved: Any) -> BuilderDraft:
    """Whatever the browser saved, in the shape that the form is drawn from."""
    draft = dict(_mapping(saved))
    draft["attributes"] = dict(_mapping(draft.get("attributes")))
    draft["unset"] = _rows(draft.get("unset"))
    for name in (*NAMED, "skills"):
        draft[name] = _keyed_rows(draft.get(name))
    draft["typed"] = {name: one_line(_mapping(draft.get("typed")).get(name)) for name in typed_lines.SHAPES}
    answers = _mapping(draft.get("answers"))
    draft["answers"] = {name: answers_in(answers.get(name)) for name in typed_lines.SHAPES}
    for name in WITH_EFFECTS:
        draft[name] = [_as_retyped(name, row, draft) for row in draft[name]]
    for item in (item for name in WITH_EFFECTS for item in draft[name]):
        effects = _keyed_rows(item.get("effects"))
        item["effects"] = [row | {name: _rows(row.get(name)) for name in _SCOPE[:2]} for row in effects]
    _follow_renamed_skills(draft)
    for weapon in draft["weapons"]:
        weapon["ranges"] = [*_rows(weapon.get("ranges", [0])), None, None, None][:3]
    draft["cyberdeck"] = _mapping(draft.get("cyberdeck")) or None
    _move_metatype_bonus(draft)
    return draft


def own_skills(draft: BuilderDraft) -> list[str]:
    return [name for row in draft["skills"] if row.get("own") and (name := one_line(row.get("id")))]


def _follow_renamed_skills(draft: BuilderDraft) -> None:
    """Effects follow a skill's name as it is typed, except while it is blank or another roll's."""
    names = own_skills(draft)
    effects = [effect for rows in WITH_EFFECTS for item in draft[rows] for effect in item["effects"]]
    for row in draft["skills"]:
        name = one_line(row.get("id"))
        if row.get("own") and names.count(name) == 1 and name not in ROLL_TAGS:
            for effect, scope in product(effects, _SCOPE[:2]):
                effect[scope] = [name if tag == row.get("was") else tag for tag in effect[scope]]
            row["was"] = name


def _typed_row(name: Rows, value: Any, draft: BuilderDraft) -> BuilderDraft:
    if name in WITH_EFFECTS and (own := own_skills(draft)):
        value = replace(value, effects=tuple(with_own_skills(effect, own) for effect in value.effects))
    return item_draft(typed_lines.written(name, value))


def _as_retyped(name: Rows, row: BuilderDraft, draft: BuilderDraft) -> BuilderDraft:
    """A row whose line or answers have changed becomes what the line says, if it says anything."""
    line, answers = one_line(row.get("line")), answers_in(row.get("answers"))
    same = line == one_line(row.get("line_was")) and answers == answers_in(row.get("answers_was"))
    if same or not (value := typed_lines.value(name, line, answers)):
        return row
    retyped = _typed_row(name, value, draft)
    if "vehicle" in retyped and (id := _mapping(row.get("vehicle")).get("id")):
        retyped["vehicle"]["id"] = id
    return retyped | {"key": row["key"]} | _in_words(line, answers)


def _in_words(line: str, answers: dict[str, str]) -> BuilderDraft:
    return {"line": line, "line_was": line} | (
        {"answers": answers, "answers_was": answers} if answers else {}
    )


def loose_lines(draft: BuilderDraft) -> list[str]:
    """What is typed, and that saving would lose."""
    rows = [row for name in WITH_EFFECTS for row in draft[name]]
    unread = [line for row in rows if (line := one_line(row.get("line"))) != one_line(row.get("line_was"))]
    return [line for line in (*draft["typed"].values(), *unread) if line]


def _said(row: BuilderDraft) -> BuilderDraft:
    return {key: value for key, value in row.items() if value not in (None, "", []) and key not in _FORM_ONLY}


def _effects(rows: Any) -> list[BuilderDraft]:
    effects: list[BuilderDraft] = []
    scope_above = None
    for row in map(_mapping, _rows(rows)):
        what, scope = str(row.get("what")), _said({name: row.get(name) for name in _SCOPE})
        if not (row.get("joined") and scope == scope_above and what not in effects[-1]):
            effects.append(dict(scope))
        effects[-1] |= _said({what: row.get("amount")})
        scope_above = scope
    return effects


def row_mapping(row: BuilderDraft) -> BuilderDraft:
    return _said({**row, "effects": _effects(row.get("effects"))})


def _named_skills(draft: BuilderDraft) -> list[BuilderDraft]:
    """Rows of one name are kept apart by spaces, so that the reader sees both and says so."""
    rows: dict[str, BuilderDraft] = {}
    for row in draft["skills"]:
        name = one_line(row.get("id")) if row.get("own") else row.get("id")
        if isinstance(name, str):
            while name in rows:
                name += " "
            rows[name] = row | {"id": name}
    return list(rows.values())


def _paper_marks(draft: BuilderDraft) -> list[BuilderDraft]:
    return [row for row in draft["traits"] if one_line(row.get("name")) in PAPER_TRAITS]


def to_mapping(draft: BuilderDraft) -> BuilderDraft:
    """What a sheet file would say."""

    def lines(text: object) -> list[str]:
        return [line.replace(_INNER_BREAK, "\n") for line in str(text or "").split("\n") if line.strip()]

    skills = _named_skills(draft)
    wanted = needed(draft.get("kind"), quick=bool(draft.get("adversary")) and not _paper_marks(draft))
    mapping = {
        **draft,
        **{name: [row_mapping(row) for row in draft[name]] for name in NAMED},
        **{name: lines(draft.get(name)) for name in LINES},
        "attributes": {
            name: rating
            for name, rating in draft["attributes"].items()
            if name not in draft["unset"] or rating not in ((None,) if name in wanted else (None, 1))
        },
        "skills": {
            row["id"]: row.get("rating") for row in skills if row.get("rating") != 0 or row.get("keep_zero")
        },
        "specializations": {
            row["id"]: row.get("specialization") or ""
            for row in skills
            if row.get("specialization") or row.get("specialized")
        },
    }
    if moved := {row["id"]: row["attribute"] for row in skills if row.get("attribute")}:
        mapping["skill_attributes"] = moved
    return spread_traits(_said(mapping))


def _place(holder: Any, name: str) -> Any:
    """Where a step's path leads next. In a list, that is the row with this key."""
    return [row["key"] for row in holder].index(name) if isinstance(holder, list) else name


def edited(
    draft: BuilderDraft, step: BuilderDraft, catalogue: BuilderDraft, lang: str = DEFAULT_LANGUAGE
) -> BuilderDraft:
    """Apply one press of the form's buttons and menus: add a row, or remove one."""
    *parents, last = str(step.get("path")).split(".")
    holder: Any = draft
    # If the form has moved on, there is nothing there to change.
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        for name in parents:
            holder = holder[_place(holder, name)]
        if step == {"do": "remove", "path": "adversary"}:
            _leave_adversary_level(draft)
        elif step.get("do") == "remove":
            del holder[_place(holder, last)]
        elif last in typed_lines.SHAPES and not parents and ("line" in step or "entry" in step):
            _add_in_words(draft, last, step, lang)
        elif last == "cyberdeck":
            draft[last] = catalogue["decks"][step["pick"]]
        elif last == "skills" and step["pick"] and any(row.get("id") == step["pick"] for row in draft[last]):
            pass  # picked twice before the form was drawn again
        elif step.get("do") == "add":
            holder[last].append(_new_row(last, step.get("pick"), catalogue))
    return tidied(draft)


def _add_in_words(draft: BuilderDraft, name: Rows, step: BuilderDraft, lang: str) -> None:
    """The step's `entry` of the catalogue, or else its `line`. That line then leaves the field."""
    line, typed = one_line(step.get("line")), draft["typed"][name]
    if not typed.startswith(line):
        return  # pressed twice before the form was drawn again
    if "entry" in step:
        listed = {entry.id: entry.value for entry in entries(name, lang)}
        draft[name].append(item_draft(typed_lines.written(name, listed[step["entry"]])))
    elif value := typed_lines.value(name, line, draft["answers"][name]):
        draft[name].append(_typed_row(name, value, draft) | _in_words(line, draft["answers"][name]))
    else:
        return
    draft["typed"][name] = typed.removeprefix(line)


def _leave_adversary_level(draft: BuilderDraft) -> None:
    """A quick NPC gets a skill for each weapon, which at its level's usual attributes gives the same pool."""
    dice = ADVERSARIES[draft.pop("adversary")]
    # The mark of a sheet on paper sizes its monitors, which now come from its attributes.
    draft["traits"] = [row for row in draft["traits"] if row not in _paper_marks(draft)]
    known = [row.get("id") for row in draft["skills"]]
    for skill in dict.fromkeys(weapon.get("skill") for weapon in draft["weapons"]):
        if skill in SKILLS and skill not in known:
            draft["skills"].append({"id": skill, "rating": dice - dice // 2})


def _new_row(name: str, pick: Any, catalogue: BuilderDraft) -> BuilderDraft:
    if name == "skills":
        return {"id": pick, "rating": 1} if pick else {"own": True, "rating": 1, "attribute": "logic"}
    if name == "effects":
        return {"what": "dice", "amount": 1}
    if pick is not None:
        return item_draft(catalogue[name][pick])
    return {"name": "", "skill": "firearms", "damage": "5P"} if name == "weapons" else {"name": ""}


def _move_metatype_bonus(draft: BuilderDraft) -> None:
    """From the metatype that the form was drawn with to the one chosen since."""
    with suppress(LookupError, TypeError):
        old, new = METATYPE_TRAITS[draft.pop("bonus_of")], METATYPE_TRAITS[draft["metatype"]]
        for name in ATTRIBUTES:
            if isinstance(draft["attributes"].get(name), int):
                draft["attributes"][name] += new.bonus.get(name, 0) - old.bonus.get(name, 0)
        draft["armor"] += new.armor - old.armor


def size(draft: BuilderDraft) -> int:
    """As `Sheet.size` counts, before anything is read."""
    lists = (draft.get(name) for name in ("weapons", "amps", "traits"))
    rows = [row for rows in lists if isinstance(rows, list) for row in rows]
    effects = (row.get("effects") for row in rows if isinstance(row, dict))
    return len(rows) + sum(len(listed) for listed in effects if isinstance(listed, list))
