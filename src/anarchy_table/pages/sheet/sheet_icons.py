"""The icon of each roll and each section of a playable sheet."""

from ...rules.sheet import Sheet
from ...table.views.offers import ShownOffer
from .sheet_layout import Heading

SECTION_ICONS: dict[Heading, str] = {
    "weapons": "swords",
    "magic": "sparkles",
    "matrix": "cpu",
    "machines": "drone",
    "talking": "messages-square",
    "skills": "dices",
    "attributes": "brain",
    "untrained": "dices",
    "care": "heart-pulse",
}
# By skill, test or command. Whatever has none takes its section's.
_ROLLS = {
    name: icon
    for icon, names in {
        "footprints": "athletics acrobatics tracking",
        "locate-fixed": "firearms vehicle_weapons heavy_weapons projectile_weapons",
        "sword": "close_combat astral_combat",
        "eye-off": "stealth",
        "car": "piloting_ground",
        "drone": "piloting_other",
        "flame": "conjuring summon survival",
        "sparkles": "sorcery",
        "heart-pulse": "biotech heal",
        "cpu": "electronics",
        "terminal": "hacking hack",
        "wrench": "engineering",
        "bot": "tasking compile",
        "paw-print": "animals",
        "venetian-mask": "con",
        "wine": "etiquette",
        "skull": "intimidation",
        "handshake": "negotiation",
        "eye": "perception matrix_perception judge_intentions assense",
        "ban": "banish dispel decompile",
        "zap": "cybercombat attack_of_will",
        "shield": "vehicle_defense",
    }.items()
    for name in names.split()
}


def offer_icon(sheet: Sheet, offer: ShownOffer) -> str:
    command = offer.command
    if command["do"] == "attack":
        skill = next((one.skill for one in sheet.weapons if one.name == command.get("weapon")), None)
        return _ROLLS.get(skill, "swords") if skill else "hand-fist"
    if "spell" in command and offer.blow:
        return "zap"
    name = str(command.get("skill") or command.get("test") or command["do"])
    return _ROLLS.get(name, SECTION_ICONS[offer.section])
