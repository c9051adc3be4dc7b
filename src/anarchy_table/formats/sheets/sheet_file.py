"""The sheet file format: one description, from which come the reader, the writer and the JSON Schema."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from ...rules import creatures, sheet
from ...rules.advancement.karma import PURCHASES, UPGRADES
from ...rules.errors import Invalid
from ...rules.names import fold
from ...rules.sheet import MAX_ITEMS, Amp, Cyberdeck, Effect, Item, LedgerLine, Sheet, Trait, Vehicle, Weapon
from ...rules.skills import ADVERSARIES, ATTRIBUTES, DEFENSES, ROLL_TAGS, SKILLS
from ...rules.vehicles import MAX_VEHICLES
from ...table.actions.named_tests import name_fault
from ...table.engine.fields import MAX_TEXT
from ...text import tell, translate
from .. import documents
from . import marks
from .shapes import DamageCode, Flag, Keyed, Name, Number, Place, Record, Remark, Several, Shape, Words, shown
from .skill_shapes import SCREEN_SKILLS, BySkill, History, RollName, SheetRecord
from .vocabulary import Vocabulary

FORMAT = 1
MAX_PROBLEMS_SHOWN = 20
ALL_WOUNDS = 99
_NAME = Words(required=True)
_TEXT = Words(MAX_TEXT)
_BONUS = Number(-99, 99)
_ATTRIBUTE = Name(Vocabulary(ATTRIBUTES, "attribute", "short"))
_TAGS = Several(
    RollName(Vocabulary(ROLL_TAGS, "skill", "test", "attribute", "short")),
    len(ROLL_TAGS) + sheet.MAX_OWN_SKILLS,
)
_LINES = Several(Words(MAX_TEXT), MAX_ITEMS)


class BadSheet(Invalid):
    """Every fault of a sheet at once."""

    def __init__(self, remarks: Sequence[Remark]) -> None:
        super().__init__("error.bad_sheet", n=len(remarks))
        self.remarks = remarks


def remark_text(lang: str, remark: Remark) -> str:
    where = [translate(lang, "sheet.line", line=remark.line)] if remark.line else []
    place = ", ".join(filter(None, (*where, remark.path)))
    text = tell(lang, remark.note)
    return translate(lang, "log.about", who=place, text=text) if place else text


class _Ranges(Shape):
    """`[0, -2, null]`, `0/−2/x`, or a table by band."""

    _BANDS = Vocabulary(sheet.RANGES, "range")

    def read(self, value: Any, place: Place) -> Any:
        if isinstance(value, dict) and all(map(self._BANDS.find, value)):
            by_band = {self._BANDS.find(band): dice for band, dice in value.items()}
            value = [by_band.get(band) for band in sheet.RANGES]
        bands = value if isinstance(value, list) else shown(value).split("/")
        if isinstance(value, dict) or not 1 <= len(bands) <= len(sheet.RANGES):
            return place.wrong("sheet.ranges")
        words = {"": None, "x": None, "none": None, "non": None, "ok": 0}
        found = [
            words[w]
            if (w := fold(shown(b))) in words and not isinstance(b, list | dict)
            else _BONUS.read(b, place)
            for b in bands
        ]
        return (*found, None, None)[:3]

    def write(self, value: Any) -> Any:
        return list(value)

    def schema(self) -> dict[str, Any]:
        return {
            "type": "array",
            "items": {"anyOf": [_BONUS.schema(), {"type": "null"}]},
            "minItems": 1,
            "maxItems": 3,
        }


class _Wounds(Number):
    def read(self, value: Any, place: Place) -> Any:
        return ALL_WOUNDS * value if isinstance(value, bool) else super().read(value, place)


EFFECT = Record(
    Effect,
    {
        **{field.name: _BONUS for field in fields(Effect)},
        "opponent_dice": Number(-99, 0),
        "ignore_wounds": _Wounds(),
        "applies_to": _TAGS,
        "except_for": _TAGS,
        "when": Words(),
    },
    ("attribute", "short"),
)
_EFFECTS = Several(EFFECT, MAX_ITEMS)
WEAPON = Record(
    Weapon,
    {
        "name": _NAME,
        "skill": Name(SCREEN_SKILLS),
        "damage": DamageCode(),
        "ranges": _Ranges(),
        "effects": _EFFECTS,
        "magical": Flag(),
        "defense": Name(Vocabulary(DEFENSES, "test")),
        "text": _TEXT,
    },
)
VEHICLE = Record(
    Vehicle,
    {
        "autopilot": Number(),
        "plating": Number(),
        "resistance": Number(),
        "mobility": _BONUS,
        "armor": Number(),
        "drone": Flag(),
        "weapons": Several(WEAPON, MAX_ITEMS),
        "effects": _EFFECTS,
        "count": Number(1, MAX_VEHICLES),
        "id": Words(),
    },
    always=("autopilot", "plating"),
)


def _finish_amp(found: dict[str, Any], place: Place) -> dict[str, Any]:
    return {"kind": "spell", **found} if "spell" in found else found


AMP = Record(
    Amp,
    {
        "name": _NAME,
        "kind": Name(Vocabulary(sheet.AMP_KINDS, "amp_kind")),
        "level": Number(),
        "essence": Number(0, 6, whole=False),
        "spell": Name(Vocabulary(sheet.SPELL_KINDS, "spell_kind")),
        "damage": DamageCode(),
        "effects": _EFFECTS,
        "provides": Name(Vocabulary(sheet.RIGGER_GEAR, "rigger_gear")),
        "grade": Name(Vocabulary(sheet.GRADES, "grade")),
        "active": Flag(),
        "text": _TEXT,
        "vehicle": VEHICLE,
    },
    finish=_finish_amp,
    always=("kind",),
)
TRAIT = Record(Trait, {"name": _NAME, "flaw": Flag(), "effects": _EFFECTS, "text": _TEXT})
DECK = Record(
    Cyberdeck,
    {"name": _NAME, "firewall": Number(), "monitor": Number(1), "programs": Number(), "rerolls": Number()},
)
ITEM = Record(Item, {"name": _NAME, "text": _TEXT, "uses": Number(), "vehicle": VEHICLE}, bare=True)
_ITEMS = Several(ITEM, MAX_ITEMS)
_TRAITS = Several(TRAIT, MAX_ITEMS)
_LEDGER_LINE = Record(
    LedgerLine,
    {
        "karma": Number(-sheet.MAX_KARMA, sheet.MAX_KARMA),
        "buy": Name(Vocabulary(("award", "correction", "rush_job", *PURCHASES))),
        "name": _TEXT,  # a label, such as "Knife (2)", is longer than a name
        "detail": _TEXT,
        "flaw": TRAIT,
        "refunded": Flag(),
        "amp": AMP,
        "weapon": WEAPON,
        "replaced": AMP,
        "id": Words(),
        "seen": Number(0, sheet.MAX_KARMA * sheet.MAX_LEDGER),
        "attribute": _ATTRIBUTE,
    },
)
LEDGER = History(_LEDGER_LINE, sheet.MAX_LEDGER)


class _Mark(Words):
    def read(self, value: Any, place: Place) -> Any:
        return marks.unpacked(value)[0] if isinstance(value, str) else None

    def write(self, value: Any) -> Any:
        return marks.packed(value)


class _Format(Number):
    def read(self, value: Any, place: Place) -> Any:
        number = super().read(value, place)
        return (
            place.wrong("sheet.newer", found=number, known=FORMAT) if number and number > FORMAT else number
        )


def _finish_sheet(found: dict[str, Any], place: Place) -> dict[str, Any]:
    # These say something of the file, and not of the actor.
    found.pop("format", None)
    found.pop("player", None)
    flaws = (replace(trait, flaw=True) for trait in found.pop("flaws", ()))
    found["traits"] = (*found.get("traits", ()), *found.pop("advantages", ()), *flaws)
    if found.get("kind", "character") == "character" and not found.keys() & {"attributes", "adversary"}:
        place.wrong("sheet.missing", key="attributes")
    for contact in found.get("contacts", ()):
        if contact.vehicle:
            place.wrong("vehicles.contact", name=contact.name)
    for line in found.get("ledger", ()):
        known = {"attribute": ATTRIBUTES, "skill": SKILLS, "specialization": SKILLS}.get(
            line.buy, (line.name,)
        )
        upgraded = line.buy != "customization" or line.detail.partition(":")[0] in UPGRADES
        own = line.attribute and line.buy in ("skill", "specialization") and not name_fault(line.name)
        if not (own or line.name in known) or not upgraded:
            place.wrong("sheet.ledger", name=line.name)
    return found


SHEET = SheetRecord(
    Sheet,
    {
        "format": _Format(1, 9999),
        "name": _NAME,
        "player": Flag(),
        "kind": Name(Vocabulary(sheet.KINDS, "kind")),
        "type": Name(
            Vocabulary((*creatures.SPIRITS, *creatures.SPRITES, *creatures.IC), "spirit", "sprite", "ic")
        ),
        "tier": Name(Vocabulary(sheet.TIERS, "tier")),
        "adversary": Name(Vocabulary(ADVERSARIES, "adversary")),
        "metatype": Name(Vocabulary(sheet.METATYPES, "metatype")),
        "talent": Name(Vocabulary(sheet.TALENTS, "talent")),
        "level": Name(Vocabulary(sheet.LEVELS, "level")),
        "attributes": Keyed(Vocabulary(ATTRIBUTES, "attribute", "short"), Number()),
        "skills": BySkill(SCREEN_SKILLS, Number()),
        "specializations": BySkill(SCREEN_SKILLS, Words()),
        "skill_attributes": BySkill(SCREEN_SKILLS, _ATTRIBUTE, declares=True),
        "knowledge": _LINES,
        "armor": Number(),
        "essence": Number(0, 12, whole=False),
        "firewall": Number(),
        "monitor": Number(),
        "autopilot": Number(),
        "plating": Number(),
        "resistance": Number(),
        "mobility": _BONUS,
        "drone": Flag(),
        "karma": Number(0, sheet.MAX_KARMA),
        "weapons": Several(WEAPON, MAX_ITEMS),
        "amps": Several(AMP, MAX_ITEMS),
        "traits": _TRAITS,
        "advantages": _TRAITS,
        "flaws": _TRAITS,
        "cyberdeck": DECK,
        "gear": _ITEMS,
        "contacts": _ITEMS,
        "keywords": _LINES,
        "dispositions": _LINES,
        "cues": _LINES,
        "description": _TEXT,
        "ledger": LEDGER,
        "mark": _Mark(_TEXT.longest),
    },
    finish=_finish_sheet,
    always=("attributes",),
)


def read_as(shape: Record, value: object) -> Any:
    place = Place()
    if not isinstance(value, dict):
        raise Invalid("error.not_a_sheet")
    found = shape.read(value, replace(place, line=getattr(value, "line", 0)))
    if place.problems:
        raise BadSheet(place.problems)
    return found


def read_sheet(value: object) -> Sheet:
    found: Sheet = read_as(SHEET, value)
    return found


def spread_traits(data: dict[str, Any]) -> dict[str, Any]:
    """A sheet joins a file's three lists of traits. Spread any overflow of one list back into the others."""
    traits = data.get("traits", ())
    advantages, flaws = traits[MAX_ITEMS : 2 * MAX_ITEMS], traits[2 * MAX_ITEMS :]
    # Only flaws can go in the last list. Otherwise leave the first list whole, to be refused as too long.
    if not advantages or not all(trait.get("flaw") for trait in flaws):
        return data
    return (
        data | {"traits": traits[:MAX_ITEMS], "advantages": advantages} | ({"flaws": flaws} if flaws else {})
    )


def write_sheet(written: Sheet) -> dict[str, Any]:
    return spread_traits({"format": FORMAT, **SHEET.write(written)})


def to_yaml(written: Sheet, *, player: bool = False) -> str:
    data = write_sheet(written)
    if player:
        data = {"format": FORMAT, "name": written.name, "player": True} | data
    return documents.as_yaml(data, compact=True)


def json_schema() -> dict[str, Any]:
    shared = {
        "rolls": _TAGS.schema(),
        "effects": _EFFECTS.schema(),
        "trait": TRAIT.schema(),
        "vehicle": VEHICLE.schema(),
    }

    def inside(schema: Any) -> Any:
        if isinstance(schema, dict):
            return {key: linked(value) for key, value in schema.items()}
        return list(map(linked, schema)) if isinstance(schema, list) else schema

    def linked(schema: Any) -> Any:
        name = next((name for name, one in shared.items() if one == schema), None)
        return {"$ref": f"#/$defs/{name}"} if name else inside(schema)

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Anarchy Table sheet",
        "description": "The clean English form. The reader also takes French keys and looser spellings.",
        **inside(SHEET.schema()["anyOf"][0]),
        "$defs": {name: inside(schema) for name, schema in shared.items()},
    }
