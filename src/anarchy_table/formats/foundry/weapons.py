"""Foundry's weapons, which are also its combat spells and its Matrix attacks."""

from ...rules.actions.combat import UNARMED
from ...rules.actions.magic import SPELL_DEFENSES
from ...rules.damage_code import ABBREVIATIONS
from ...rules.names import fold, one_of
from ...rules.sheet import SPELL_KINDS as OUR_SPELL_KINDS
from ...rules.skills import half
from ...text import catalog, signed
from ..sheets.shapes import shown
from .codes import DEFENSES, SKILLS, SPELL_KINDS, is_lasting
from .draft import FoundryDraft, Row, merged
from .fields import Fields

_BANDS = ("short", "medium", "long")
_HALVED = {str(name): short for name, short in ABBREVIATIONS["fr"].items()}
_BARE_HANDS = {"main nue", "a mains nues", "bare hands"} | {
    fold(name) for name in catalog("label")["label.power.unarmed"].values()
}


def weapon(draft: FoundryDraft, item: Fields) -> None:
    skill = SKILLS.get(item.words("skill"))
    monitor = item.code("monitor", ("physical", "stun", "matrix", "marks"), "stun")
    effects = draft.effects(item)
    own = [effect for effect in effects if not is_lasting(effect)]
    row = {"name": item.name, "text": item.text(), "effects": own}
    amount = _amount(draft, item)
    damage = amount + ("P" if monitor == "physical" else "E") + ("/CA" if item.get("noArmor") else "")
    in_matrix = monitor in ("matrix", "marks")
    if skill == "sorcery" and not in_matrix:
        _cast(draft, item, row | {"kind": "spell", "damage": damage})
    elif skill == "tasking" and monitor != "marks":
        _cast(draft, item, row | {"kind": "complex_form", "damage": damage})
    elif in_matrix or skill == "hacking":
        draft.add("gear", {"name": item.name, "text": row["text"]})
        item.warn("foundry.matrix_weapon", damage=amount)
        item.skip_the_rest()
    else:
        _wielded(draft, item, row | {"skill": skill, "damage": damage})
    # A weapon's effects act on its own rolls only, so a shield's armour needs an amp to hold it.
    if lasting := [effect for effect in effects if is_lasting(effect)]:
        holder = {"name": item.name, "text": "", "kind": "gear", "level": 0, "active": True}
        draft.add("amps", holder | {"effects": lasting})
        item.warn("foundry.lasting")


def _amount(draft: FoundryDraft, item: Fields) -> str:
    # Before `damageAttribute` existed, a flag said whether Strength counted.
    attribute = shown(item.get("damageAttribute", "strength" if item.get("strength") else "") or "")
    if not attribute:
        return str(item.whole("damage", least=0))
    base = item.whole("damage")
    if attribute in _HALVED and (attribute in draft.ratings or draft.sheet["kind"] == "character"):
        return f"{_HALVED[attribute]}/2{base:+}"
    if attribute not in draft.ratings:
        item.warn("foundry.damage_attribute_left", attribute=attribute, total=max(0, base))
        return str(max(0, base))
    total = max(0, base + half(draft.ratings[attribute]))
    item.warn("foundry.damage_fixed", base=base, attribute=f"foundry.field.{attribute}_rating", total=total)
    return str(total)


def _ranges(item: Fields) -> list[int]:
    """The dice at each band that it reaches. Foundry ignores the bands beyond."""
    reach = _BANDS.index(item.code("range.max", _BANDS, "short")) + 1
    item.skip(*(f"range.{band}" for band in _BANDS))
    return [item.whole(f"range.{band}") for band in _BANDS[:reach]]


def _name_what_is_left(item: Fields, defense: str) -> None:
    """`defense` is what its targets will roll here."""
    if item.get("inactive"):
        item.warn("foundry.inactive")
    if item.get("area") not in (None, "", "none"):
        item.warn("sheet.area_left")
    if DEFENSES.get(item.words("defense")) != defense:
        item.warn("foundry.defense_used", test=defense)
    if specialization := item.words("specialization"):
        item.left("specialization", specialization)


def _cast(draft: FoundryDraft, item: Fields, row: Row) -> None:
    defense = "matrix_defense"
    if row["kind"] == "spell":
        row["spell"] = SPELL_KINDS.get(DEFENSES.get(item.words("defense"), "defense"), "direct")
        defense = SPELL_DEFENSES[one_of(OUR_SPELL_KINDS, row["spell"], "spell")]
    _name_what_is_left(item, defense)
    if (ranges := _ranges(item)) != [0, 0, 0] and item.has("range"):
        item.warn("foundry.ranges_left", ranges="/".join([*map(signed, ranges), "x", "x"][: len(_BANDS)]))
    drain = item.whole("drain")
    amp = next((amp for amp in draft.twins(item.name, row["kind"], "other") if "damage" not in amp), None)
    if amp is None:
        draft.add("amps", amp := row | {"level": max(1, drain)})
    else:
        if amp["kind"] == "other" and amp["effects"]:
            item.warn("foundry.once_cast")
        if any(map(is_lasting, amp["effects"])):
            item.warn("foundry.lasting_on_attack")
        text, effects = item.joined(amp["text"], row["text"]), merged(amp["effects"], row["effects"])
        amp |= row | {"name": amp["name"], "text": text, "effects": effects}
    if item.has("drain") and drain != amp["level"]:
        item.warn("foundry.drain", drain=drain, level=amp["level"])


def _wielded(draft: FoundryDraft, item: Fields, row: Row) -> None:
    row |= {"ranges": _ranges(item), "defense": DEFENSES.get(item.words("defense"), "defense")}
    _name_what_is_left(item, row["defense"])
    if drain := item.whole("drain"):
        item.left("drain", drain)
    if row["skill"] is None:
        by_hand = "firearms" if len(row["ranges"]) > 1 else "close_combat"
        row["skill"] = "vehicle_weapons" if draft.sheet["kind"] == "vehicle" else by_hand
        item.warn("sheet.skill_guessed", skill=row["skill"])
    if fold(item.name) in _BARE_HANDS and draft.sheet["kind"] == "character" and _is_ordinary_punch(row):
        if row["text"]:
            draft.texts_left.append(item.name)
        return  # every character has it already
    draft.add("weapons", row)


def _is_ordinary_punch(row: Row) -> bool:
    figures = (row["skill"], row["damage"], row["ranges"], row["defense"], row["effects"])
    return figures == (UNARMED.skill, "FOR/2+0E", [0], UNARMED.defense, [])
