"""Where a file names a skill: one of the screen's, or one whose attribute the sheet gives."""

from dataclasses import dataclass, replace
from typing import Any

from ...rules.names import fold
from ...rules.sheet import MAX_OWN_SKILLS
from ...rules.skills import SKILLS
from ...table.actions.named_tests import MAX_SKILL_NAME, name_fault
from ...table.engine.fields import plain_text
from .shapes import Keyed, Name, Place, Record, Several, shown
from .vocabulary import Vocabulary

SCREEN_SKILLS = Vocabulary(SKILLS, "skill")
_OWN_NAME = {"type": "string", "minLength": 1, "maxLength": MAX_SKILL_NAME}


class SheetRecord(Record):
    """It looks at `skill_attributes` first, since the rest may name the skills that are there."""

    def read(self, value: Any, place: Place) -> Any:
        own: dict[str, str] = {}
        for key, table in value.items() if isinstance(value, dict) else ():
            if isinstance(table, dict) and self._keys.find(shown(key)) == "skill_attributes":
                for name in (shown(name) for name, attribute in table.items() if attribute is not None):
                    if not SCREEN_SKILLS.find(name):
                        own.setdefault(fold(name), name)
        return super().read(value, replace(place, own_skills=own))


@dataclass(frozen=True)
class BySkill(Keyed):
    declares: bool = False  # this is where a new name is checked

    def read(self, value: Any, place: Place) -> Any:
        if not isinstance(value, dict):
            return place.wrong("sheet.not_a_table")
        if self.declares and len(place.own_skills or ()) > MAX_OWN_SKILLS:
            return place.wrong("sheet.too_many", high=MAX_OWN_SKILLS)
        found: dict[str, Any] = {}
        paths: dict[str, str] = {}
        for key, item in value.items():
            inner = place.at(value, key)
            skill = self._skill(key, inner)
            if skill in paths:
                inner.wrong("sheet.said_twice", other=paths[skill])
            elif skill is not None and item is not None:
                found[skill], paths[skill] = self.item.read(item, inner), inner.path
        return {skill: item for skill, item in found.items() if item is not None}

    def _skill(self, key: object, place: Place) -> str | None:
        word = shown(key)
        if id := self.known.find(word):
            return id
        own = (place.own_skills or {}).get(fold(word))
        if own is None and self.known.nearest(word):
            place.unknown("sheet.unknown_key", word, self.known)
        elif (own is None or self.declares) and (fault := name_fault(plain_text(str(key)))):
            place.wrong(fault.key, **fault.values)
        elif own is None:
            place.wrong("skill.undeclared", name=word, example=f"{{{word}: CHA}}")
        return own

    def write(self, value: Any) -> Any:
        return {**super().write(value), **value}

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"propertyNames": _OWN_NAME, "additionalProperties": self.item.schema()}


class RollName(Name):
    """What an effect applies to."""

    def read(self, value: Any, place: Place) -> Any:
        word = shown(value)
        if own := (place.own_skills or {}).get(fold(word)):
            return own
        # Alone, a row may be meant for any sheet. It is checked when it joins one.
        alone = place.own_skills is None and isinstance(value, str)
        if alone and not self.known.find(word) and not name_fault(word):
            return word
        return super().read(value, place)

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [super().schema(), _OWN_NAME]}


class History(Several):
    """Its rows may name a skill that the sheet no longer has."""

    def read(self, value: Any, place: Place) -> Any:
        return super().read(value, replace(place, own_skills=None))
