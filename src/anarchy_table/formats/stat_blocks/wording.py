"""Effects and rows in words, which read back as what they say."""

from collections.abc import Iterable
from dataclasses import fields, replace

from ...rules.gear_kinds import is_vehicle
from ...rules.sheet import CAST_KINDS, Amp, Cyberdeck, Effect, Item, Trait, Vehicle, Weapon
from ...rules.skills import ATTRIBUTES
from ...text import number, roll_name, translate
from ..sheets.sheet_file import ALL_WOUNDS
from .effects import ON_ROLLS
from .row_parts import name_and_rest
from .rows import read_amp, read_contact, read_gear, read_trait, read_weapon
from .vehicles import read_vehicle
from .weapons import ranges_code

_KINDS = [field.name for field in fields(Effect) if field.name not in ("applies_to", "except_for", "when")]


def _said(lang: str, effect: Effect, kind: str) -> str:
    value = getattr(effect, kind)
    if kind in ATTRIBUTES:
        return translate(lang, "typed.effect.attribute", attribute=kind, n=value)
    if kind == "ignore_wounds" and value >= ALL_WOUNDS:
        return translate(lang, "typed.effect.ignore_all_wounds")
    if kind == "attribute_maximum" and (named := [tag for tag in effect.applies_to if tag in ATTRIBUTES]):
        raised = (translate(lang, "typed.effect.maximum_of", attribute=tag, n=value) for tag in named)
        return translate(lang, "typed.and").join(raised)
    return translate(lang, f"typed.effect.{kind}", n=value)


def _in_words(lang: str, effect: Effect, own_rolls: bool) -> str:
    kinds = [kind for kind in _KINDS if getattr(effect, kind)]
    # The rolls follow the last effect, so those that are for rolls come last, and the opponent's after them.
    kinds.sort(key=lambda kind: (kind in ON_ROLLS, kind.startswith("opponent")))
    words = [translate(lang, "typed.and").join(_said(lang, effect, kind) for kind in kinds)]
    if kinds and kinds[-1] in ON_ROLLS:
        link = "typed.against" if kinds[-1].startswith("opponent") else "typed.on"
        for key, tags in ((link, effect.applies_to), ("typed.except", effect.except_for)):
            if tags:
                words.append(translate(lang, key, rolls=", ".join(roll_name(lang, tag) for tag in tags)))
        if not (own_rolls or effect.applies_to or effect.except_for or effect.when):
            words.append(translate(lang, "typed.every_roll"))
    return " ".join((*words, f"[{effect.when}]") if effect.when and kinds else words)


def effects_in_words(lang: str, effects: Iterable[Effect], own_rolls: bool = True) -> str:
    """Without `own_rolls`, which a weapon or a spell has, an effect that is for every roll says so."""
    said = (_in_words(lang, effect, own_rolls) for effect in effects)
    return translate(lang, "typed.then").join(filter(None, said))


def quote(lang: str, text: str) -> str:
    """In the first kind of quotes that the text does not hold."""
    pairs = [("«\xa0", "\xa0»"), ("“", "”"), ('"', '"')]
    usable = [pair for pair in pairs[lang != "fr" :] + pairs[:1] if not any(m.strip() in text for m in pair)]
    opening, closing = (usable or pairs)[0]
    return opening + text + closing


def _line(
    lang: str, name: str, details: Iterable[str], effects: Iterable[Effect], text: str, own_rolls: bool = True
) -> str:
    head = f"{name} ({said})" if (said := ", ".join(filter(None, details))) else name
    parts = (effects_in_words(lang, effects, own_rolls), quote(lang, text) if text else "")
    body = translate(lang, "typed.then").join(filter(None, parts))
    return translate(lang, "log.about", who=head, text=body) if body else head


def _seems_a_vehicle(amp: Amp) -> bool:
    return amp.kind == "drone" or is_vehicle(amp.name)


def _amp(lang: str, name: str, amp: Amp, plain: bool) -> str:
    implant = amp.essence or amp.kind in ("cyberware", "bioware")
    details = (
        translate(lang, f"label.amp_kind.{amp.kind}").lower(),
        translate(lang, f"label.spell_kind.{amp.spell}").lower() if amp.spell else "",
        translate(lang, "typed.level", n=amp.level),
        translate(lang, "typed.essence", n=-amp.essence or 0) if implant else "",
        translate(lang, f"label.grade.{amp.grade}").lower() if amp.grade != "standard" else "",
        translate(lang, "typed.damage", code=amp.damage.code(lang)) if amp.damage else "",
        translate(lang, "typed.provides", gear=amp.provides) if amp.provides else "",
        "" if amp.active else translate(lang, "typed.inactive"),
        translate(lang, "typed.no_effect") if plain else "",
        translate(lang, "vehicles.no_sheet") if plain and not amp.vehicle and _seems_a_vehicle(amp) else "",
        vehicle_in_words(lang, amp.vehicle) if amp.vehicle else "",
    )
    return _line(lang, name, details, amp.effects, amp.text, amp.kind in CAST_KINDS)


def _weapon(lang: str, name: str, weapon: Weapon) -> str:
    details = (
        translate(lang, f"label.skill.{weapon.skill}"),
        translate(lang, "typed.magical") if weapon.magical else "",
        translate(lang, "typed.against", rolls=roll_name(lang, weapon.defense))
        if weapon.defense != "defense"
        else "",
    )
    melee = weapon.skill == "close_combat" and weapon.ranges == (0, None, None)
    head = f"{name} {weapon.damage.code(lang)}" + ("" if melee else f" {ranges_code(weapon.ranges)}")
    return _line(lang, head, details, weapon.effects, weapon.text)


def vehicle_in_words(lang: str, vehicle: Vehicle) -> str:
    figures = (
        f"{translate(lang, f'typed.heading.{name}')} {number(lang, getattr(vehicle, name))}"
        for name in ("autopilot", "plating", "resistance", "mobility")
        if getattr(vehicle, name) or name in ("autopilot", "plating")
    )

    def mounted(weapon: Weapon) -> str:
        line = _weapon(lang, weapon.name, weapon)
        if weapon.effects or weapon.text:
            return f"({line})"
        return line.removesuffix(f" ({translate(lang, 'label.skill.vehicle_weapons')})")

    said = (
        translate(lang, "label.amp_kind.drone").lower() if vehicle.drone else "",
        f"×{vehicle.count}" if vehicle.count > 1 else "",
        *figures,
        f"{translate(lang, 'label.monitor.armor')} {vehicle.armor}" if vehicle.armor else "",
        *map(mounted, vehicle.weapons),
        effects_in_words(lang, vehicle.effects),
    )
    return ", ".join(filter(None, said))


def _row(lang: str, name: str, row: Amp | Trait | Weapon | Item | Cyberdeck, plain: bool) -> str:
    match row:
        case Amp():
            return _amp(lang, name, row, plain)
        case Weapon():
            return _weapon(lang, name, row)
        case Trait():
            side = translate(lang, "typed.flaw" if row.flaw else "typed.advantage")
            details = (side, translate(lang, "typed.no_effect") * plain)
            return _line(lang, name, details, row.effects, row.text, own_rolls=False)
        case Item():
            figures = vehicle_in_words(lang, row.vehicle) if row.vehicle else ""
            return _line(lang, f"{name} ×{row.uses}" if row.uses else name, (figures,), (), row.text)
        case Cyberdeck():
            figures = translate(lang, "typed.deck", firewall=row.firewall, boxes=row.monitor, n=row.programs)
            rerolls = Effect(rerolls=row.rerolls, applies_to=("hacking",))
            return _line(lang, name, (figures,), (rerolls,), "")


def _read_back(line: str, row: Amp | Trait | Weapon | Item | Cyberdeck) -> object:
    rows = "amps" if isinstance(row, Amp) else "gear" if isinstance(row, Item) and row.vehicle else ""
    if rows and (read := read_vehicle(line, rows)):
        return read.value
    match row:
        case Amp():
            return read_amp(line).value
        case Weapon():
            return read_weapon(line).value
        case Trait():
            return read_trait(line).value
        case Item():
            return (read_gear if row.uses else read_contact)(line).value
        case Cyberdeck():
            return replace(row, name=name_and_rest(line)[0])


def row_in_words(lang: str, row: Amp | Trait | Weapon | Item | Cyberdeck) -> str:
    """The plainest line that reads back as this row: it quotes an odd name, and avoids catalogue defaults."""
    names = (row.name, quote(lang, row.name))
    lines = [_row(lang, name, row, plain) for plain in (False, True) for name in names]
    return next((line for line in dict.fromkeys(lines) if _read_back(line, row) == row), lines[0])
