"""Damage as sheets write it: 6P, 8E, 6P/CA, FOR/2+1P."""

import re
from dataclasses import dataclass
from typing import Literal

from .errors import Invalid
from .skills import Attribute

DamageType = Literal["physical", "stun"]
ABBREVIATIONS: dict[str, dict[Attribute, str]] = {
    "fr": {"strength": "FOR", "agility": "AGI", "willpower": "VOL", "logic": "LOG", "charisma": "CHA"},
    "en": {"strength": "STR", "agility": "AGI", "willpower": "WIL", "logic": "LOG", "charisma": "CHA"},
}
_ATTRIBUTES = {short: name for names in ABBREVIATIONS.values() for name, short in names.items()}
_ATTRIBUTES.update(FORCE="strength", STRENGTH="strength")
_HALF = rf"(?P<attribute>{'|'.join(_ATTRIBUTES)})/2"
_CODE = (
    rf"(?:{_HALF}(?P<bonus>[+-][0-9]{{1,3}})?|(?P<base>[0-9]{{1,3}}))"
    r"(?P<type>[PES])(?:[/+,]?(?P<bypass>CA|AA))?"
)


@dataclass(frozen=True, slots=True)
class Damage:
    base: int
    type: DamageType = "physical"
    bypass: bool = False  # CA: the net hits go round the armour
    attribute: Attribute | None = None  # half of it adds to the base

    def code(self, lang: str = "fr") -> str:
        amount = str(self.base)
        if self.attribute:
            amount = f"{ABBREVIATIONS[lang][self.attribute]}/2" + (f"{self.base:+}" if self.base else "")
        letter = "P" if self.type == "physical" else "E" if lang == "fr" else "S"
        return amount + letter + ("/CA" if self.bypass else "")


def parse_damage(text: str) -> Damage:
    squeezed = re.sub(r"[()\[\]]", "", text.upper().replace("−", "-"))
    # "1 2P" is a slip, not 12P.
    match = None if re.search(r"\d\s+\d", squeezed) else re.fullmatch(_CODE, "".join(squeezed.split()))
    if not match:
        raise Invalid("error.damage_code", value=text[:40])
    return Damage(
        base=int(match["base"] or match["bonus"] or 0),
        type="physical" if match["type"] == "P" else "stun",
        bypass=bool(match["bypass"]),
        attribute=_ATTRIBUTES.get(match["attribute"]),
    )


def parse_plain_damage(text: str) -> Damage:
    """Where there is no sheet to take an attribute from."""
    if (damage := parse_damage(text)).attribute:
        raise Invalid("error.plain_damage", value=text)
    return damage
