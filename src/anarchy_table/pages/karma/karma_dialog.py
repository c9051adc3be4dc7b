"""What Karma can buy, at what price."""

from collections.abc import Callable, Iterable, Sequence

from ...formats.bundled import library
from ...formats.sheets.sheet_file import AMP, WEAPON, read_as
from ...rules.advancement import karma
from ...rules.advancement.karma import Order
from ...rules.names import labels, named
from ...rules.notes import Note
from ...rules.ruleset import Ruleset
from ...rules.sheet import LedgerLine, Purchase, Sheet
from ...rules.skills import SKILLS
from ...service import home_trip
from ...table.commands.sheets.ledger_notes import particulars
from ...table.views.actor_view import SheetView, sheet_view
from ...text import roll_name, translate
from ..rendering.context import Context
from ..rendering.reader import Query, Reader, TableView
from . import karma_amp, karma_line
from .karma_menus import Option, option, rule_breaches


class KarmaShop(Context, template="karma/karma_shop.html"):
    me: SheetView
    gm: bool
    view: TableView
    quote: Callable[..., karma.Deal]
    rule_breaches: Callable[[Iterable[Note]], list[Note]]
    particulars: Callable[[LedgerLine], list[Note]]
    skills: Sequence[str]
    new_skill_price: int
    amps: list[str]
    flaws: list[str]
    weapons: list[Option]
    specializations: list[Option]
    new_amps: list[Option]
    new_weapons: list[Option]
    upgrades: list[Option]
    repairs: list[Option]
    purchases: dict[Purchase, str]
    link_back: str | None


def context(reader: Reader, query: Query) -> Context:
    """Every purchase, with its price and what stands against it; or, with `amp`, the form of one amp."""
    sheet, lang = reader.own_sheet(query.get("actor", "")), reader.look.lang
    rules = reader.table.state.rules
    if "write" in query:
        return karma_line.context(reader, sheet, query)
    if "amp" in query:
        return karma_amp.context(reader, sheet, query)

    def quote(buy: Purchase, name: str = "?") -> karma.Deal:
        return karma.purchase(sheet, Order(buy, name), rules)

    return KarmaShop(
        me=sheet_view(reader.sight, query["actor"]),
        gm=reader.viewer.gm,
        view=reader.view(),
        quote=quote,
        rule_breaches=rule_breaches,
        particulars=particulars,
        skills=sorted((*SKILLS, *sheet.own_skills), key=lambda skill: not sheet.skills.get(skill)),
        new_skill_price=rules.new_skill_price,
        amps=labels(sheet.amps),
        flaws=labels(trait for trait in sheet.traits if trait.flaw),
        weapons=[Option(label, label) for label in labels(sheet.weapons)],
        specializations=_specializations(sheet, rules, lang),
        new_amps=_new_amps(sheet, rules, lang),
        new_weapons=_new_weapons(lang),
        upgrades=_upgrades(sheet, rules, lang),
        repairs=_repairs(lang),
        purchases=karma.PURCHASES,
        link_back=home_trip.link_back(reader.table) if reader.look.at_home else None,
    )


def _at_one_price(sheet: Sheet, rules: Ruleset, order: Order, value: object, words: str) -> Option:
    """An option that is never marked too dear: they all cost the same, so the button says it once."""
    return option(value, words, tuple(rule_breaches(karma.purchase(sheet, order, rules).objections)))


def _specializations(sheet: Sheet, rules: Ruleset, lang: str) -> list[Option]:
    return [
        _at_one_price(sheet, rules, Order("specialization", skill), skill, roll_name(lang, skill))
        for skill in sheet.skills
    ]


def _new_amps(sheet: Sheet, rules: Ruleset, lang: str) -> list[Option]:
    found = []
    for entry in library.bundled("catalogue", lang)["amps"]:
        amp = read_as(AMP, entry)
        if not named(sheet.amps, amp.name):
            deal = karma.purchase(sheet, Order("amp", amp.name, item=amp), rules)
            found.append(option(amp.name, f"{amp.name} · {deal.price} Karma", deal.objections))
    return found


def _new_weapons(lang: str) -> list[Option]:
    weapons = (read_as(WEAPON, entry) for entry in library.bundled("catalogue", lang)["weapons"])
    return [Option(weapon.name, f"{weapon.name} {weapon.damage.code(lang)}") for weapon in weapons]


def _repairs(lang: str) -> list[Option]:
    others = (Option({"monitor": id}, translate(lang, f"label.monitor.{id}")) for id in ("armor", "matrix"))
    return [Option({}, translate(lang, "page.karma.body")), *others]


def _upgrades(sheet: Sheet, rules: Ruleset, lang: str) -> list[Option]:
    """Spécial has a form of its own, since it needs words."""
    return [
        _at_one_price(
            sheet,
            rules,
            Order("customization", label, upgrade=upgrade),
            {"name": label, "upgrade": upgrade},
            f"{label} · {translate(lang, f'label.upgrade.{upgrade}')}",
        )
        for label in labels(sheet.weapons)
        for upgrade in karma.UPGRADES
        if upgrade != "special"
    ]
