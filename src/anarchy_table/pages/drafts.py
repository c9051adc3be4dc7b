"""A sheet as the builder's form holds it: a file's mapping, with a row for each thing an effect does."""

from dataclasses import fields
from typing import Any

from ..formats.sheets import write_sheet
from ..rules.metatypes import METATYPE_TRAITS
from ..rules.names import one_of
from ..rules.sheet import MAX_ITEMS, METATYPES, Effect, Sheet
from ..rules.skills import ATTRIBUTES

Draft = dict[str, Any]
_SCOPE = ("applies_to", "except_for", "when")
EFFECT_KINDS = tuple(field.name for field in fields(Effect) if field.name not in _SCOPE)
ROLL_EFFECTS = EFFECT_KINDS[: EFFECT_KINDS.index("armor")]
WITH_EFFECTS = ("weapons", "amps", "traits")
NAMED = (*WITH_EFFECTS, "gear", "contacts")
LINES = ("knowledge", "keywords", "dispositions", "cues")


def blank(kind: str = "character") -> Draft:
    if kind == "vehicle":
        return {"name": "", "kind": "vehicle", "autopilot": 6, "plating": 9}
    bonus = METATYPE_TRAITS["human"].bonus
    attributes = {name: 1 + bonus.get(name, 0) for name in ATTRIBUTES}
    return {"name": "", "metatype": "human", "attributes": attributes, "armor": 9}


def _rows(value: Any) -> list[Any]:
    return value[:MAX_ITEMS] if isinstance(value, list) else []


def _mapping(value: Any) -> Draft:
    return value if isinstance(value, dict) else {}


def item_draft(item: Any) -> Draft:
    item = {"name": item} if isinstance(item, str) else dict(item)
    rows = [
        {"what": kind, "amount": effect[kind], **{name: effect[name] for name in _SCOPE if name in effect}}
        for effect in item.get("effects", ())
        for kind in EFFECT_KINDS
        if kind in effect
    ]
    return {**item, "effects": rows}


def from_sheet(sheet: Sheet) -> Draft:
    data = write_sheet(sheet)
    data.pop("ledger", None)
    data |= {name: [item_draft(item) for item in data.get(name, ())] for name in NAMED}
    data |= {name: "\n".join(data.get(name, ())) for name in LINES}
    skills = dict.fromkeys(sheet.specializations, 0) | dict(sheet.skills)
    data["skills"] = [
        {
            "id": id,
            "rating": rating,
            "specialization": sheet.specializations.get(id, ""),
            "specialized": id in sheet.specializations,
        }
        for id, rating in skills.items()
    ]
    data.pop("specializations", None)
    return data


def tidied(kept: Any) -> Draft:
    """Whatever the browser kept, in the shape that the form is drawn from."""
    draft = dict(_mapping(kept))
    draft["attributes"] = _mapping(draft.get("attributes"))
    for name in (*NAMED, "skills"):
        draft[name] = [dict(row) for row in _rows(draft.get(name)) if isinstance(row, dict)]
    for item in (item for name in WITH_EFFECTS for item in draft[name]):
        effects = [dict(row) for row in _rows(item.get("effects")) if isinstance(row, dict)]
        item["effects"] = [row | {name: _rows(row.get(name)) for name in _SCOPE[:2]} for row in effects]
    for weapon in draft["weapons"]:
        weapon["ranges"] = [*_rows(weapon.get("ranges", [0])), None, None, None][:3]
    draft["cyberdeck"] = _mapping(draft.get("cyberdeck")) or None
    return draft


def to_mapping(draft: Draft) -> Draft:
    """What a sheet file would say."""

    def said(row: Draft) -> Draft:
        return {key: value for key, value in row.items() if value not in (None, "", [])}

    def effect(row: Draft) -> Draft:
        what = str(row.get("what"))
        scope = (
            {name: row.get(name) for name in _SCOPE} if what in ROLL_EFFECTS else {"when": row.get("when")}
        )
        return said({what: row.get("amount"), **scope})

    def item(row: Draft) -> Draft:
        return said({**row, "effects": [effect(one) for one in row.get("effects", ())]})

    skills = [row for row in draft["skills"] if isinstance(row.get("id"), str)]
    return said(
        {
            **draft,
            **{name: [item(row) for row in draft[name]] for name in NAMED},
            **{name: str(draft.get(name) or "").splitlines() for name in LINES},
            "skills": {row["id"]: row.get("rating") for row in skills if row.get("rating") != 0},
            "specializations": {
                row["id"]: row.get("specialization") or ""
                for row in skills
                if row.get("specialization") or row.get("specialized")
            },
        }
    )


def edited(draft: Draft, step: Draft, catalogue: Draft) -> Draft:
    """Apply one press of the form's buttons and menus: add a row, remove one, or change metatype."""
    *parents, last = str(step.get("path")).split(".")
    rows: Any = draft
    try:
        for key in parents:
            rows = rows[int(key) if isinstance(rows, list) else key]
        if step.get("do") == "remove":
            del rows[int(last) if isinstance(rows, list) else last]
        elif step.get("do") == "metatype":
            _change_metatype(draft, str(step.get("was")))
        elif last == "cyberdeck":
            draft[last] = catalogue["decks"][step["pick"]]
        elif step.get("do") == "add":
            rows[last].append(_new_row(last, step.get("pick"), catalogue))
    except (LookupError, TypeError, ValueError, AttributeError):
        pass  # the form had moved on: there is nothing there to change
    return tidied(draft)


def _new_row(name: str, pick: Any, catalogue: Draft) -> Draft:
    if name == "skills":
        return {"id": pick, "rating": 1}
    if name == "effects":
        return {"what": "dice", "amount": 1}
    if pick is not None:
        return item_draft(catalogue[name][pick])
    return {"name": "", "skill": "firearms", "damage": "5P"} if name == "weapons" else {"name": ""}


def _change_metatype(draft: Draft, was: str) -> None:
    """Move the free bonus from the old metatype to the new."""
    old, new = METATYPE_TRAITS[one_of(METATYPES, was, "metatype")], METATYPE_TRAITS[draft["metatype"]]
    for name in ATTRIBUTES:
        draft["attributes"][name] += new.bonus.get(name, 0) - old.bonus.get(name, 0)
    draft["armor"] += new.armor - old.armor
