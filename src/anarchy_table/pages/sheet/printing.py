"""A sheet on paper."""

from dataclasses import replace
from typing import NamedTuple

from ...rules.actions import combat
from ...rules.actor import Actor
from ...rules.attempt import line_up
from ...rules.damage import Blow
from ...rules.names import labels
from ...rules.ruleset import Ruleset
from ...rules.sheet import RANGES, Ranges, Sheet, Weapon
from ...rules.skills import Defense
from ...table.views.offers import ShownOffer, defenses, offers
from ...text import tell
from ..rendering.context import Context
from ..rendering.reader import Reader


class AttackRow(NamedTuple):
    name: str
    blow: Blow | None
    pools: Ranges


class PrintPage(Context, template="sheet/print.html"):
    actor: Actor
    offers: list[ShownOffer]
    attacks: list[AttackRow]
    defenses: dict[Defense, int]
    for_play: Sheet
    rules: Ruleset


def printed_sheet(reader: Reader, actor: str) -> str:
    # On paper, pools are those of a character who is unhurt.
    fresh = Actor(actor, reader.own_sheet(actor), rules=reader.table.state.rules)
    sheet, offered = fresh.sheet, offers(fresh)
    weapons = zip(labels(sheet.weapons), sheet.weapons, strict=True)
    attacks = [_weapon_row(fresh, name, weapon) for name, weapon in weapons if not sheet.on_paper]
    # Bare hands and the like, which reach no further than short range.
    attacks += [
        AttackRow(tell(reader.look.lang, offer.label), offer.blow, (offer.dice, None, None))
        for offer in offered
        if offer.section == "weapons" and not offer.ranges
    ]
    return reader.render(
        PrintPage(
            actor=fresh,
            offers=offered,
            attacks=attacks,
            defenses=defenses(fresh),
            rules=fresh.rules,
            # The background comes last and apart, where it can run on to another page.
            for_play=replace(sheet, description=""),
        )
    )


def _weapon_row(actor: Actor, name: str, weapon: Weapon) -> AttackRow:
    contests = [line_up(actor, combat.attack(actor, weapon, band=band), ()) for band in RANGES]
    short, intermediate, long = (
        None if dice is None else contest.breakdown.pool.dice
        for dice, contest in zip(weapon.ranges, contests, strict=True)
    )
    return AttackRow(name, contests[0].blow, (short, intermediate, long))
