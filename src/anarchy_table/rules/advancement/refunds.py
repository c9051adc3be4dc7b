"""Taking a purchase back."""

from dataclasses import replace

from ..attempt import objection
from ..errors import NotFound
from ..metatypes import over_maximum
from ..names import Named, fold, labels, named, swap
from ..notes import Note, note
from ..sheet import (
    MAX_KARMA,
    Amp,
    LedgerLine,
    Purchase,
    Sheet,
)
from ..skills import SKILLS
from . import amp_gains
from .karma import (
    ARMOR_BOXES,
    PURCHASES,
    SPECIALIZATION_RATING,
    Deal,
    customized,
    surcharge_id,
    without_words,
)

# The later purchase that each one makes possible.
_SEQUELS = {"attribute": "attribute", "skill": "skill", "amp": "amp", "weapon": "customization"}


def refund(sheet: Sheet, place: int) -> Deal:
    """Give back the Karma of a ledger line and take its goods away, if they are still on the sheet."""
    line = sheet.ledger[place] if 0 <= place < len(sheet.ledger) else None
    if line is None or line.buy not in PURCHASES or line.refunded:
        raise NotFound("error.unknown_purchase")
    later = (other for other in sheet.ledger[place + 1 :] if not other.refunded)
    built_upon = any(_builds_on(other, line) for other in later)
    objections = objection(built_upon, "refusal.refund_latest", PURCHASES[line.buy])
    lesser = without_goods(sheet, line)
    if line.buy == "skill":
        skill = sheet.own_skill(line.name) or line.name
        if skill in sheet.specializations and lesser.skills.get(skill, 0) < SPECIALIZATION_RATING:
            figures: dict[str, str | int] = {"skill": skill, "least": SPECIALIZATION_RATING}
            objections += (Note("purchase.under_specialization", "karma.specialization", figures),)
    for attribute in over_maximum(lesser):
        if attribute not in over_maximum(sheet):
            objections += (note("purchase.under_attribute", "karma.attribute", attribute=attribute),)
    ledger = (*sheet.ledger[:place], replace(line, refunded=True), *sheet.ledger[place + 1 :])
    surcharges = [one for one in ledger if one.id == surcharge_id(line) and not one.refunded]
    ledger = tuple(replace(one, refunded=True) if one in surcharges else one for one in ledger)
    paid = line.karma + sum(one.karma for one in surcharges)
    ledger = _relabelled(ledger, ("amp",), sheet.amps, lesser.amps)
    ledger = _relabelled(ledger, ("weapon", "customization"), sheet.weapons, lesser.weapons)
    karma = min(MAX_KARMA, sheet.karma - paid)
    return Deal(replace(lesser, karma=karma, ledger=ledger), paid, objections=objections)


def _builds_on(later: LedgerLine, line: LedgerLine) -> bool:
    return _SEQUELS.get(line.buy) == later.buy and fold(later.name) == fold(line.name)


def _relabelled(
    ledger: tuple[LedgerLine, ...],
    buys: tuple[Purchase, ...],
    before: tuple[Named, ...],
    after: tuple[Named, ...],
) -> tuple[LedgerLine, ...]:
    """Once "Knife" has left the sheet, "Knife (2)" becomes "Knife", so its ledger lines are relabelled."""
    if len(before) == len(after):
        return ledger
    now = {id(item): label for item, label in zip(after, labels(after), strict=True)}
    was = zip(before, labels(before), strict=True)
    renamed = {label: now[id(item)] for item, label in was if id(item) in now}
    return tuple(
        replace(line, name=renamed.get(line.name, line.name))
        if line.buy in buys and not line.refunded
        else line
        for line in ledger
    )


def _forgetting(sheet: Sheet, skill: str) -> Sheet:
    """A skill that is not on the screen keeps its attribute only while something names it."""
    if skill in SKILLS or skill in sheet.named_skills:
        return sheet
    return replace(sheet, skill_attributes={k: v for k, v in sheet.skill_attributes.items() if k != skill})


def without_goods(sheet: Sheet, line: LedgerLine) -> Sheet:
    name = (line.attribute and sheet.own_skill(line.name)) or line.name
    amp, weapon = named(sheet.amps, name), named(sheet.weapons, name)
    match line.buy:
        case "attribute":
            lowered = {key: max(0, rating - (key == name)) for key, rating in sheet.attributes.items()}
            return replace(sheet, attributes=lowered)
        case "skill":
            remaining = {key: rating for key, rating in sheet.skills.items() if key != name or rating > 1}
            ratings = {key: rating - (key == name) for key, rating in remaining.items()}
            return _forgetting(replace(sheet, skills=ratings), name)
        case "specialization":
            return replace(
                sheet, specializations={k: v for k, v in sheet.specializations.items() if k != name}
            )
        case "amp" if amp and line.replaced:
            return replace(sheet, amps=swap(sheet.amps, amp, line.replaced))
        case "amp" if amp:
            lower = (_level_below(amp, line.amp or Amp(name)),) if line.detail else ()
            return replace(sheet, amps=swap(sheet.amps, amp, *lower))
        case "flaw" if line.flaw:
            return replace(sheet, traits=(*sheet.traits, line.flaw))
        case "contact":
            return replace(sheet, contacts=_without_last(sheet.contacts, name))
        case "armor":
            return replace(sheet, armor=max(0, sheet.armor - ARMOR_BOXES))
        case "weapon" if line.weapon:
            return replace(sheet, weapons=swap(sheet.weapons, weapon))
        case "weapon":
            # A line without its weapon has a bare name, which does not tell namesakes apart.
            return replace(sheet, weapons=_without_last(sheet.weapons, name))
        case "customization" if weapon:
            return replace(sheet, weapons=swap(sheet.weapons, weapon, customized(weapon, line.detail, -1)))
        case "gear":
            return replace(sheet, gear=_without_last(_without_last(sheet.gear, name), line.detail))
    return sheet


def _level_below(amp: Amp, gained: Amp) -> Amp:
    return replace(
        amp,
        level=max(0, amp.level - 1),
        effects=amp_gains.removed(amp.effects, gained.effects),
        text=without_words(amp.text, gained.text),
    )


def _without_last(items: tuple[Named, ...], name: str) -> tuple[Named, ...]:
    """A purchase comes after any namesake that the sheet already had."""
    return swap(items, named(items[::-1], name))
