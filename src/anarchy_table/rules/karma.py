"""Spending Karma, and taking a purchase back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from .attempt import missing_talent, objection
from .damage_code import Damage
from .errors import Invalid, NotFound
from .metatypes import METATYPE_TRAITS
from .names import named, one_of, swap
from .notes import Note, note
from .sheet import MAX_KARMA, MAX_LEDGER, RANGES, Amp, Effect, Item, LedgerLine, Purchase, Sheet, Weapon
from .skills import ATTRIBUTES, SKILLS

ATTRIBUTE_FACTOR = 2
NEW_SKILL = 2
MAX_SKILL = 12
SPECIALIZATION = 2
SPECIALIZATION_RATING = 2
MAX_NEW_AMP = 5
FLAW = 6
CONTACT = 2
ARMOR = 3
ARMOR_BOXES = 3
MAX_ARMOR = 15
WEAPON = 2
CUSTOMIZATION = 3
GEAR = 1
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
    text: str = ""  # a specialisation, a second piece of gear, or a Spécial's story effect
    level: int | None = None
    upgrade: Upgrade = "precision"
    item: Amp | Weapon | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    """The sheet with the goods on it, before payment."""

    sheet: Sheet
    price: int
    detail: str = ""
    objections: tuple[Note, ...] = ()


def new_amp_price(level: int) -> int:
    return sum(range(level + 1))


def purchase(sheet: Sheet, order: Order) -> Deal:
    """Price an order and enter it in the ledger."""
    if not order.name and order.buy != "armor":
        raise Invalid("error.missing_field", field="name")
    deal = _DEALS[order.buy](sheet, order)
    flaw = named(sheet.traits, order.name) if order.buy == "flaw" else None
    # The ledger holds what was really paid, so that refunding an overridden purchase makes no Karma.
    line = LedgerLine(-min(deal.price, sheet.karma), order.buy, order.name, deal.detail, flaw)
    poor = note("refusal.karma", PURCHASES[order.buy], price=deal.price, karma=sheet.karma)
    return replace(
        deal,
        sheet=replace(deal.sheet, karma=sheet.karma + line.karma, ledger=(*sheet.ledger, line)[-MAX_LEDGER:]),
        objections=(*deal.objections, *((poor,) if deal.price > sheet.karma else ())),
    )


def _attribute(sheet: Sheet, order: Order) -> Deal:
    attribute = one_of(ATTRIBUTES, order.name, "name")
    rating = sheet.attributes.get(attribute, 1) + 1
    over = rating > METATYPE_TRAITS[sheet.metatype].maximum(attribute)
    raised = replace(sheet, attributes={**sheet.attributes, attribute: rating})
    objections = objection(over, "refusal.at_maximum", "karma.attribute")
    return Deal(raised, rating * ATTRIBUTE_FACTOR, str(rating), objections)


def _skill(sheet: Sheet, order: Order) -> Deal:
    skill = one_of(SKILLS, order.name, "name")
    rating = sheet.skills.get(skill, 0) + 1
    objections = objection(rating > MAX_SKILL, "refusal.at_maximum", "karma.skill")
    objections += missing_talent(sheet, skill)
    raised = replace(sheet, skills={**sheet.skills, skill: rating})
    return Deal(raised, NEW_SKILL if rating == 1 else rating, str(rating), objections)


def _specialization(sheet: Sheet, order: Order) -> Deal:
    skill = one_of(SKILLS, order.name, "name")
    unfit = skill in sheet.specializations or sheet.skills.get(skill, 0) < SPECIALIZATION_RATING
    learnt = replace(sheet, specializations={**sheet.specializations, skill: order.text})
    objections = objection(unfit, "refusal.specialization", "karma.specialization")
    return Deal(learnt, SPECIALIZATION, order.text, objections)


def _amp(sheet: Sheet, order: Order) -> Deal:
    if amp := named(sheet.amps, order.name):
        level = amp.level + 1
        if order.level not in (None, level):
            raise Invalid("error.next_level", level=level)
        return Deal(replace(sheet, amps=swap(sheet.amps, amp, replace(amp, level=level))), level, str(level))
    amp = (
        order.item
        if isinstance(order.item, Amp)
        else Amp(order.name, level=order.level or 1, text=order.text)
    )
    objections = objection(not 1 <= amp.level <= MAX_NEW_AMP, "refusal.amp_level", "karma.amp")
    return Deal(replace(sheet, amps=(*sheet.amps, amp)), new_amp_price(amp.level), objections=objections)


def _flaw(sheet: Sheet, order: Order) -> Deal:
    flaw = named(tuple(trait for trait in sheet.traits if trait.flaw), order.name)
    if flaw is None:
        raise NotFound("error.not_on_sheet", name=order.name)
    return Deal(replace(sheet, traits=swap(sheet.traits, flaw)), FLAW)


def _contact(sheet: Sheet, order: Order) -> Deal:
    return Deal(replace(sheet, contacts=(*sheet.contacts, Item(order.name, order.text))), CONTACT)


def _armor(sheet: Sheet, order: Order) -> Deal:
    armor = sheet.armor + ARMOR_BOXES
    over = armor - METATYPE_TRAITS[sheet.metatype].armor > MAX_ARMOR
    return Deal(
        replace(sheet, armor=armor), ARMOR, str(armor), objection(over, "refusal.at_maximum", "karma.armor")
    )


def _weapon(sheet: Sheet, order: Order) -> Deal:
    improvised = Weapon(order.name, "close_combat", Damage(1, attribute="strength"))
    weapon = order.item if isinstance(order.item, Weapon) else improvised
    return Deal(replace(sheet, weapons=(*sheet.weapons, weapon)), WEAPON)


def _customization(sheet: Sheet, order: Order) -> Deal:
    weapon = named(sheet.weapons, order.name)
    if weapon is None:
        raise NotFound("error.not_on_sheet", name=order.name)
    detail: str = order.upgrade
    if order.upgrade == "reach":
        band = next(
            (band for band, dice in zip(RANGES, weapon.ranges, strict=True) if dice and dice < 0), None
        )
        if band is None:
            return Deal(sheet, CUSTOMIZATION, detail, (note("refusal.no_range_penalty", "karma.weapon"),))
        detail = f"reach:{band}"
    elif order.upgrade == "special":
        detail = f"special:{order.text}"
    return Deal(
        replace(sheet, weapons=swap(sheet.weapons, weapon, _customized(weapon, detail, 1))),
        CUSTOMIZATION,
        detail,
    )


def _customized(weapon: Weapon, detail: str, step: int) -> Weapon:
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
    text = f"{weapon.text}\n{what}" if step > 0 else weapon.text.replace(what, "", 1)
    return replace(weapon, text=text.strip())


def _gear(sheet: Sheet, order: Order) -> Deal:
    pieces = (Item(name) for name in (order.name, order.text) if name)
    return Deal(replace(sheet, gear=(*sheet.gear, *pieces)), GEAR, order.text)


_DEALS: dict[Purchase, Callable[[Sheet, Order], Deal]] = {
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


def refund(sheet: Sheet, place: int) -> Deal:
    """Give back the Karma of a ledger line and take its goods away, if they are still on the sheet."""
    line = sheet.ledger[place] if 0 <= place < len(sheet.ledger) else None
    if line is None or line.buy not in PURCHASES or line.refunded:
        raise NotFound("error.unknown_purchase")
    built_upon = line.buy in ("attribute", "skill", "amp") and any(
        (later.buy, later.name) == (line.buy, line.name) and not later.refunded
        for later in sheet.ledger[place + 1 :]
    )
    ledger = (*sheet.ledger[:place], replace(line, refunded=True), *sheet.ledger[place + 1 :])
    return Deal(
        replace(_without(sheet, line), karma=min(MAX_KARMA, sheet.karma - line.karma), ledger=ledger),
        line.karma,
        objections=objection(built_upon, "refusal.refund_latest", PURCHASES[line.buy]),
    )


def _without(sheet: Sheet, line: LedgerLine) -> Sheet:
    name = line.name
    amp, weapon = named(sheet.amps, name), named(sheet.weapons, name)
    match line.buy:
        case "attribute":
            lowered = {key: max(0, rating - (key == name)) for key, rating in sheet.attributes.items()}
            return replace(sheet, attributes=lowered)
        case "skill":
            kept = {key: rating for key, rating in sheet.skills.items() if key != name or rating > 1}
            return replace(sheet, skills={key: rating - (key == name) for key, rating in kept.items()})
        case "specialization":
            return replace(
                sheet, specializations={k: v for k, v in sheet.specializations.items() if k != name}
            )
        case "amp" if amp:
            lower = (replace(amp, level=max(0, amp.level - 1)),) if line.detail else ()
            return replace(sheet, amps=swap(sheet.amps, amp, *lower))
        case "flaw" if line.flaw:
            return replace(sheet, traits=(*sheet.traits, line.flaw))
        case "contact":
            return replace(sheet, contacts=swap(sheet.contacts, named(sheet.contacts, name)))
        case "armor":
            return replace(sheet, armor=max(0, sheet.armor - ARMOR_BOXES))
        case "weapon":
            return replace(sheet, weapons=swap(sheet.weapons, named(sheet.weapons[::-1], name)))
        case "customization" if weapon:
            return replace(sheet, weapons=swap(sheet.weapons, weapon, _customized(weapon, line.detail, -1)))
        case "gear":
            gear = swap(sheet.gear, named(sheet.gear, name))
            return replace(sheet, gear=swap(gear, named(gear, line.detail)))
    return sheet
