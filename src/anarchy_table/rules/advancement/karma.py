"""Spending Karma."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from ..actor import LEAST_ESSENCE, Actor
from ..attempt import missing_talent, objection
from ..creation import USUAL_ESSENCE, lacking_talent, lacks_essence
from ..damage_code import Damage
from ..errors import Invalid, Limit, NotFound
from ..gear_kinds import is_vehicle
from ..metatypes import METATYPE_TRAITS, attribute_maximum
from ..names import Named, labels, named, one_of, swap
from ..notes import Note, note
from ..ruleset import Ruleset
from ..sheet import (
    MAX_LEDGER,
    MAX_OWN_SKILLS,
    RANGES,
    Amp,
    AmpKind,
    Effect,
    Item,
    LedgerLine,
    Purchase,
    Sheet,
    Trait,
    Weapon,
)
from ..skills import ATTRIBUTES, SKILLS, Attribute
from . import amp_gains
from .amp_levels import Ladder

MAX_SKILL = 12
SPECIALIZATION_RATING = 2
MAX_NEW_AMP = 5
ARMOR_BOXES = 3
MAX_ARMOR = 15
Upgrade = Literal["precision", "lethality", "reach", "special"]
UPGRADES: tuple[Upgrade, ...] = get_args(Upgrade)
PURCHASES: dict[Purchase, str] = {
    "attribute": "karma.attribute",
    "skill": "karma.skill",
    "specialization": "karma.specialization",
    "amp": "karma.amp",
    "flaw": "karma.flaw",
    "contact": "karma.contact",
    "armor": "karma.armor",
    "weapon": "karma.weapon",
    "customization": "karma.weapon",
    "gear": "karma.gear",
}
PRECISION = Effect(dice=1)


@dataclass(frozen=True, slots=True)
class Order:
    buy: Purchase
    name: str = ""
    text: str = ""  # a specialisation, a second piece of gear, or an amp's or a Spécial's story effect
    level: int | None = None
    upgrade: Upgrade = "precision"
    item: Amp | Weapon | None = None
    kind: AmpKind | None = None  # of a new amp
    effects: tuple[Effect, ...] = ()  # what a new amp, or an amp's next level, gives
    ladder: Ladder | None = None  # the catalogue's levels for this amp, in place of `item` and `effects`
    uses: tuple[int, int] = (0, 0)  # of each piece of gear
    attribute: Attribute | None = None  # of a new skill that is not on the screen


@dataclass(frozen=True, slots=True)
class Deal:
    """The sheet with the purchase applied, before payment."""

    sheet: Sheet
    price: int
    detail: str = ""
    objections: tuple[Note, ...] = ()
    # For the ledger. `label` tells an amp or a weapon from its namesakes.
    label: str = ""
    flaw: Trait | None = None
    amp: Amp | None = None
    weapon: Weapon | None = None
    replaced: Amp | None = None
    attribute: Attribute | None = None


def new_amp_price(level: int, rules: Ruleset) -> int:
    return sum(range(level + 1)) * rules.amp_price


def price_of(line: LedgerLine, rules: Ruleset) -> int:
    """What these rules ask for a purchase that was already made."""
    rating = int(line.detail) if line.detail.isdecimal() and len(line.detail) < 4 else 1
    match line.buy:
        case "attribute":
            return rating * rules.attribute_price
        case "skill":
            return rules.new_skill_price if rating == 1 else rating * rules.skill_price
        case "amp" if line.detail:
            return rating * rules.amp_price
        case "amp":
            return new_amp_price(line.amp.level if line.amp else 1, rules)
    return int(getattr(rules, f"{line.buy}_price"))


def surcharge_id(line: LedgerLine) -> str:
    """The id of the line that brings a purchase made elsewhere to the table's price."""
    return f"{line.id}.price"


def purchase(sheet: Sheet, order: Order, rules: Ruleset, id: str = "") -> Deal:
    """Price an order and enter it in the ledger."""
    if not order.name and order.buy != "armor":
        raise Invalid("error.missing_field", field="name")
    if order.buy != "amp" and (order.effects or order.kind):
        raise Invalid("purchase.amps_only", field="effects" if order.effects else "amp_kind")
    deal = _DEALS[order.buy](sheet, order, rules)
    # The ledger records what was really paid, so that refunding an overridden purchase creates no Karma.
    paid = min(deal.price, sheet.karma)
    name = deal.label or order.name
    line = LedgerLine(-paid, order.buy, name, deal.detail, deal.flaw, amp=deal.amp, weapon=deal.weapon)
    line = replace(line, replaced=deal.replaced, id=id, attribute=deal.attribute)
    poor = note("refusal.karma", PURCHASES[order.buy], price=deal.price, karma=sheet.karma)
    return replace(
        deal,
        sheet=replace(deal.sheet, karma=sheet.karma + line.karma, ledger=(*sheet.ledger, line)[-MAX_LEDGER:]),
        objections=(*deal.objections, *((poor,) if deal.price > sheet.karma else ())),
    )


def _attribute(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    attribute = one_of(ATTRIBUTES, order.name, "name")
    rating = sheet.attributes.get(attribute, 1) + 1
    over = rating > attribute_maximum(sheet, attribute)
    raised = replace(sheet, attributes={**sheet.attributes, attribute: rating})
    objections = objection(over, "refusal.at_maximum", "karma.attribute")
    return Deal(raised, rating * rules.attribute_price, str(rating), objections)


def _skill_of(sheet: Sheet, order: Order) -> tuple[str, Sheet]:
    """The skill as this sheet spells it. One that is not on the screen is given its attribute first."""
    if order.name in SKILLS:
        return order.name, sheet
    if own := sheet.own_skill(order.name):
        if not order.attribute or sheet.skills.get(own):  # what is learnt keeps its attribute
            return own, sheet
    elif not order.attribute:
        raise Invalid("skill.needs_attribute", name=order.name)
    elif len(sheet.own_skills) >= MAX_OWN_SKILLS:
        raise Limit("sheet.too_many", high=MAX_OWN_SKILLS)
    name = own or order.name
    return name, replace(sheet, skill_attributes={**sheet.skill_attributes, name: order.attribute})


def _skill(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    skill, sheet = _skill_of(sheet, order)
    rating = sheet.skills.get(skill, 0) + 1
    objections = objection(rating > MAX_SKILL, "refusal.at_maximum", "karma.skill")
    objections += missing_talent(sheet, skill)
    objections += objection(
        skill == "acrobatics" and rules.agile_athletics, "house.refusal.covered", "test.skills"
    )
    raised = replace(sheet, skills={**sheet.skills, skill: rating})
    return Deal(
        raised,
        rules.new_skill_price if rating == 1 else rating * rules.skill_price,
        str(rating),
        objections,
        label=skill,
        attribute=sheet.own_skills.get(skill),
    )


def _specialization(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    skill, sheet = _skill_of(sheet, order)
    unfit = skill in sheet.specializations or sheet.skills.get(skill, 0) < SPECIALIZATION_RATING
    learnt = replace(sheet, specializations={**sheet.specializations, skill: order.text})
    objections = objection(unfit, "refusal.specialization", "karma.specialization")
    objections += missing_talent(sheet, skill)
    return Deal(
        learnt,
        rules.specialization_price,
        order.text,
        objections,
        label=skill,
        attribute=sheet.own_skills.get(skill),
    )


def _amp(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    owned = None if order.kind else named(sheet.amps, order.name)
    if owned and isinstance(order.item, Amp):
        return _rewritten(sheet, order, rules, owned, order.item)
    return _next_level(sheet, order, rules, owned) if owned else _new_amp(sheet, order, rules)


def completed(item: Amp, amp: Amp) -> Amp:
    """An amp's next level as it was written. What that leaves unsaid stays as it was."""
    said = amp if item.kind == "other" else item
    return replace(
        said,
        name=amp.name,
        level=item.level,
        essence=item.essence or said.essence,
        effects=item.effects or (amp.effects if said.kind == amp.kind else ()),
        damage=item.damage or (amp.damage if (said.kind, said.spell) == (amp.kind, amp.spell) else None),
        text=item.text or said.text,
        vehicle=item.vehicle or amp.vehicle,
    )


def _rewritten(sheet: Sheet, order: Order, rules: Ruleset, amp: Amp, item: Amp) -> Deal:
    """The next level of an amp, written whole: its effects replace the amp's."""
    level = amp.level + 1
    if item.level != level or order.level not in (None, level):
        raise Invalid("error.next_level", level=level)
    item = completed(item, amp)
    raised = replace(item, effects=amp_gains.added(item.effects, order.effects))
    fitted = replace(sheet, amps=swap(sheet.amps, amp, raised))
    objections = _talent_objections(sheet, raised)
    if raised.essence > amp.essence:
        objections += _essence_objections(sheet, fitted, raised)
    return Deal(
        fitted,
        level * rules.amp_price,
        str(level),
        objections,
        _label(sheet.amps, amp),
        amp=raised,
        replaced=amp,
    )


def _next_level(sheet: Sheet, order: Order, rules: Ruleset, amp: Amp) -> Deal:
    level = amp.level + 1
    if order.level not in (None, level):
        raise Invalid("error.next_level", level=level)
    more = order.ladder.step(amp) if order.ladder else order.effects
    gained = replace(amp, level=level, effects=amp_gains.added((), more), text=order.text)
    effects = (amp_gains.joined if order.ladder else amp_gains.added)(amp.effects, more)
    raised = replace(amp, level=level, effects=effects, text=_with_words(amp.text, gained.text))
    return Deal(
        replace(sheet, amps=swap(sheet.amps, amp, raised)),
        level * rules.amp_price,
        str(level),
        (*_talent_objections(sheet, amp), *amp_gains.futile(sheet, amp, more, rules)),
        _label(sheet.amps, amp),
        amp=gained if gained.effects or gained.text else None,
    )


def _new_amp(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    kind = order.kind or "other"
    typed = Amp(order.name, kind, order.level or 1, USUAL_ESSENCE.get(kind, 0.0), text=order.text)
    base = order.item if isinstance(order.item, Amp) else typed
    if order.ladder:
        listed = order.ladder.at(order.level)
        base = replace(listed, text=_with_words(listed.text, order.text))
    amp = replace(base, effects=amp_gains.added(base.effects, order.effects))
    fitted = replace(sheet, amps=(*sheet.amps, amp))
    objections = objection(not 1 <= amp.level <= MAX_NEW_AMP, "refusal.amp_level", "karma.amp")
    objections += order.ladder.objections(amp.level) if order.ladder else ()
    objections += _talent_objections(sheet, amp)
    objections += _essence_objections(sheet, fitted, amp)
    objections += amp_gains.futile(sheet, base, order.effects, rules)
    return Deal(fitted, new_amp_price(amp.level, rules), "", objections, _label(fitted.amps, amp), amp=amp)


def _essence_objections(sheet: Sheet, fitted: Sheet, amp: Amp) -> tuple[Note, ...]:
    if not (amp.essence and lacks_essence(fitted)):
        return ()
    figures = {"cost": amp.essence, "left": Actor("", sheet).essence, "least": LEAST_ESSENCE}
    return (note("purchase.essence", "karma.amp", name=amp.name, **figures),)


def _talent_objections(sheet: Sheet, amp: Amp) -> tuple[Note, ...]:
    talent = lacking_talent(sheet, amp)
    return (note("purchase.talent", "karma.amp", name=amp.name, talent=talent),) if talent else ()


def _flaw(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    flaw = named(tuple(trait for trait in sheet.traits if trait.flaw), order.name)
    if flaw is None:
        raise NotFound("error.not_on_sheet", name=order.name)
    return Deal(replace(sheet, traits=swap(sheet.traits, flaw)), rules.flaw_price, flaw=flaw)


def _contact(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    return Deal(replace(sheet, contacts=(*sheet.contacts, Item(order.name, order.text))), rules.contact_price)


def _armor(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    armor = sheet.armor + ARMOR_BOXES
    most = MAX_ARMOR + METATYPE_TRAITS[sheet.metatype].armor
    why = "refusal.at_maximum" if sheet.armor >= most else "refusal.past_maximum"
    return Deal(
        replace(sheet, armor=armor),
        rules.armor_price,
        str(armor),
        objection(armor > most, why, "karma.armor"),
    )


def _weapon(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    improvised = Weapon(order.name, "close_combat", Damage(1, attribute="strength"))
    weapon = order.item if isinstance(order.item, Weapon) else improvised
    weapons = (*sheet.weapons, weapon)
    return Deal(
        replace(sheet, weapons=weapons),
        rules.weapon_price,
        label=_label(weapons, weapon),
        weapon=weapon,
    )


def _customization(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    weapon = named(sheet.weapons, order.name)
    if weapon is None:
        raise NotFound("error.not_on_sheet", name=order.name)
    label = _label(sheet.weapons, weapon)
    detail: str = order.upgrade
    if order.upgrade == "reach":
        band = next(
            (band for band, dice in zip(RANGES, weapon.ranges, strict=True) if dice and dice < 0), None
        )
        if band is None:
            no_penalty = note("refusal.no_range_penalty", "karma.weapon")
            return Deal(sheet, rules.customization_price, detail, (no_penalty,), label)
        detail = f"reach:{band}"
    elif order.upgrade == "special":
        detail = f"special:{order.text}"
    return Deal(
        replace(sheet, weapons=swap(sheet.weapons, weapon, customized(weapon, detail, 1))),
        rules.customization_price,
        detail,
        objection(order.upgrade == "special" and not order.text, "purchase.special_unsaid", "karma.weapon"),
        label,
    )


def customized(weapon: Weapon, detail: str, step: int) -> Weapon:
    """Fit an upgrade (step 1) or take it off (step -1)."""
    upgrade, _, what = detail.partition(":")
    if upgrade == "precision":
        effects = list(weapon.effects)
        if step > 0:
            effects.append(PRECISION)
        elif PRECISION in effects:
            effects.remove(PRECISION)
        return replace(weapon, effects=tuple(effects))
    if upgrade == "lethality":
        return replace(weapon, damage=replace(weapon.damage, base=max(0, weapon.damage.base + step)))
    if upgrade == "reach":
        short, intermediate, long = (
            dice + step if band == what and dice is not None else dice
            for band, dice in zip(RANGES, weapon.ranges, strict=True)
        )
        return replace(weapon, ranges=(short, intermediate, long))
    return replace(weapon, text=(_with_words if step > 0 else without_words)(weapon.text, what))


def _with_words(text: str, words: str) -> str:
    return f"{text}\n{words}".strip()


def without_words(text: str, words: str) -> str:
    """Remove the last occurrence, which the purchase added. An earlier one stays."""
    before, _, after = text.rpartition(words) if words else (text, "", "")
    return (before.removesuffix("\n") + after).strip()


def _label(items: tuple[Named, ...], item: Named) -> str:
    return next(label for one, label in zip(items, labels(items), strict=True) if one is item)


def _gear(sheet: Sheet, order: Order, rules: Ruleset) -> Deal:
    wanted = zip((order.name, order.text), order.uses, strict=True)
    pieces = (Item(name, uses=uses) for name, uses in wanted if name)
    vehicles = filter(is_vehicle, (order.name, order.text))
    objections = tuple(note("machines.not_gear", "karma.gear", name=name) for name in vehicles)
    return Deal(replace(sheet, gear=(*sheet.gear, *pieces)), rules.gear_price, order.text, objections)


_DEALS: dict[Purchase, Callable[[Sheet, Order, Ruleset], Deal]] = {
    "attribute": _attribute,
    "skill": _skill,
    "specialization": _specialization,
    "amp": _amp,
    "flaw": _flaw,
    "contact": _contact,
    "armor": _armor,
    "weapon": _weapon,
    "customization": _customization,
    "gear": _gear,
}
