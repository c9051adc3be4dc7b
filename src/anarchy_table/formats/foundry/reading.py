"""Actors from Foundry VTT's `anarchy` system. Whatever has no place on our sheet is named in a warning."""

from dataclasses import replace
from typing import Any

from ...rules.actions.healing import is_healing_spell
from ...rules.errors import Invalid
from ...table.engine.fields import MAX_TEXT
from ...table.model.asides import as_aside
from ..sheets.found import Found
from ..sheets.sheet_file import BadSheet, read_sheet
from . import items as foundry_items
from . import weapons
from .actors import KINDS, read_frame
from .draft import FoundryDraft
from .fields import Fields, as_number, dig, plain, system_of

__all__ = ["KINDS", "OWNER", "Conversion", "dig", "is_actor", "is_player", "plain", "read"]

OWNER = 3  # Foundry's highest level of ownership
MAX_ESSENCE = 12
_STOCK_PICTURES = ("icons/", "systems/")
_ITEMS = {
    "skill": foundry_items.skill,
    "metatype": foundry_items.metatype,
    "quality": foundry_items.quality,
    "shadowamp": foundry_items.amp,
    "weapon": weapons.weapon,
    "cyberdeck": foundry_items.cyberdeck,
    "gear": foundry_items.gear,
    "contact": foundry_items.contact,
}


def is_actor(document: object) -> bool:
    return isinstance(document, dict) and "type" in document and bool(system_of(document))


def is_player(actor: Any) -> bool:
    """Guess, since the file does not say. In a world, a player's character has an owner besides the GM.

    An export names no user, so there the hint is a token that is linked to its actor.
    """
    if actor["type"] != "character":
        return False
    owners = dig(actor, "ownership") or dig(actor, "permission")
    if isinstance(owners, dict) and owners.keys() - {"default"}:
        return list(owners.values()).count(OWNER) > 1
    return dig(actor, "prototypeToken.actorLink", dig(actor, "token.actorLink")) is True


def _refuse_second_edition(actor: Any, items: list[Any]) -> None:
    system = system_of(actor)
    second = (
        "sra2" in (dig(actor, "_stats.systemId"), dig(actor, "flags.exportSource.system"))
        or actor["type"] == "ice"
        or bool(system.keys() & {"resources", "armorLevel"})
        or isinstance(dig(system, "attributes.strength"), int)
        or any(dig(item, "type") in ("feat", "specialization") for item in items)
    )
    if second:
        raise Invalid("error.second_edition")


def _reading_order(item: Any) -> tuple[bool, float]:
    """Weapons and decks come last, as they may repeat an amp."""
    return dig(item, "type") in ("weapon", "cyberdeck"), as_number(dig(item, "sort")) or 0


class Conversion(FoundryDraft):
    """One actor, as the mapping that a sheet file would hold."""

    def __init__(self, actor: Any) -> None:
        super().__init__(actor)
        items = Fields(self.fields.name, actor, self.warnings).rows("items")
        _refuse_second_edition(actor, items)
        if actor["type"] not in KINDS:
            raise Invalid("error.foundry_type", name=self.sheet["name"], type=str(actor["type"])[:60])
        read_frame(self)
        self._take_gm_notes(self.fields)
        _name_the_rest(actor, self.fields)
        if actor.get("items") and not items:
            self.warn("foundry.items_left")
        if actor.get("img") and not str(actor["img"]).startswith(_STOCK_PICTURES):
            self.warn("foundry.picture_left")
        for item in sorted(items, key=_reading_order):
            fields = Fields(dig(item, "name"), system_of(item), self.warnings)
            fields.skip("equiped")  # Foundry dropped it, but it stays in files
            _ITEMS.get(str(dig(item, "type")), foundry_items.unknown)(self, fields)
            self._take_gm_notes(fields)
            _name_the_rest(item, fields)
        self._finish()
        untouched = all(rating <= 1 for rating in self.sheet["attributes"].values())
        self.blank = actor["type"] == "character" and untouched and not items
        if self.blank:
            self.warn("sheet.no_stats")

    def _take_gm_notes(self, fields: Fields) -> None:
        if notes := plain(fields.get("gmnotes")).replace("%%\n", "").removesuffix("%%").strip():
            self.gm_notes.append(notes if fields is self.fields else f"{fields.name} : {notes}")

    def _finish(self) -> None:
        if self.gm_notes:
            # First, since an aside that is left open would turn the next one inside out.
            description = self.sheet["description"]
            room = max(0, MAX_TEXT - len(description) - len(as_aside("") + "\n"))
            if notes := self.fields.cut("\n".join(self.gm_notes), room):
                self.sheet["description"] = f"{as_aside(notes)}\n{description}".strip()
        self.sheet["essence"] = min(MAX_ESSENCE, max(0, self.essence))
        if self.sheet["essence"] != self.essence:
            self.warn("foundry.essence", value=self.essence, used=self.sheet["essence"])
        if self.texts_left:
            self.warn("foundry.texts_left", names=", ".join(self.texts_left))
        self.warnings[:] = {(note.key, *note.values.items()): note for note in self.warnings}.values()


def _name_the_rest(document: Any, fields: Fields) -> None:
    """Warn about the unread fields of the actor or of an item, once all the known ones are read."""
    if dig(document, "effects"):
        fields.warn("foundry.active_effects_left")
    fields.name_the_unread()


def read(actor: Any) -> Found:
    conversion = Conversion(actor)
    try:
        sheet = read_sheet(conversion.sheet)
    except BadSheet as failure:
        name = conversion.sheet["name"]
        raise BadSheet(
            [replace(remark, path=f"{name}: {remark.path}") for remark in failure.remarks]
        ) from None
    for amp in sheet.amps:
        understood = amp.effects or amp.damage or amp.kind == "cyberdeck" or is_healing_spell(amp)
        if not understood:
            conversion.warn("sheet.kept_as_text", name=amp.name)
    says_karma = sheet.kind == "character" and conversion.fields.has("counters.karma.value")
    return Found(sheet, tuple(conversion.warnings), is_player(actor), conversion.blank, says_karma=says_karma)
