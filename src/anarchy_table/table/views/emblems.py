"""The emblem of a trade, shown for an actor who has no portrait."""

import re
from functools import lru_cache
from typing import Literal

from ...rules.names import fold
from ...rules.sheet import ActorKind, Sheet
from ...rules.skills import Skill
from ..model.records import Stance

Emblem = Literal[
    "gunner", "blade", "brawler", "sniper", "mage", "decker", "technomancer", "rigger", "talker", "sneak",
    "medic", "mechanic", "guard", "ganger", "boss", "suit", "bartender", "beast", "stranger", "civilian",
    "spirit", "sprite", "ic", "device", "drone", "bike", "vehicle",
]  # fmt: skip

# The first word of a name that is listed here decides: a "mage de sécurité" and a "security mage" are mages.
_WORDS: dict[Emblem, str] = {
    "mage": "mage magicien magicienne magician chaman chamane shaman sorcier sorciere witch wizard",
    "decker": "decker deckeuse hacker hackeuse",
    "technomancer": "technomancien technomancienne technomancer",
    "rigger": "rigger riggeuse pilote pilot chauffeur driver",
    "sniper": "sniper tireur tireuse",
    "gunner": "commando trooper soldat soldate soldier mercenaire mercenary",
    "blade": "samourai samurai adepte adept assassin",
    "brawler": "videur videuse bouncer brute cogneur docker",
    "medic": "doc docteur doctor medecin medic infirmier infirmiere nurse",
    "mechanic": "mecano mechanic technicien technicienne technician",
    "guard": "vigile garde gardien gardienne guard bodyguard police policier policiere flic cop",
    "boss": "chef cheffe boss caid parrain",
    "ganger": "ganger voyou thug",
    "suit": "johnson cadre executive directeur directrice director avocat avocate lawyer",
    "talker": "fixer",
    "bartender": "barman barmaid bartender serveuse waiter waitress",
    "beast": "molosse chien dog hound bete critter beast loup wolf",
    "civilian": "passant passante bystander civil civilian",
    "drone": "drone",
    "bike": "moto bike cruiser",
}
_BY_WORD = {word: emblem for emblem, words in _WORDS.items() for word in words.split()}
_MACHINES: tuple[Emblem, ...] = ("drone", "bike")
_BY_SKILL: dict[Skill, Emblem] = {
    "sorcery": "mage",
    "conjuring": "mage",
    "tasking": "technomancer",
    "hacking": "decker",
    "piloting_ground": "rigger",
    "piloting_other": "rigger",
    "vehicle_weapons": "rigger",
    "negotiation": "talker",
    "con": "talker",
    "etiquette": "talker",
    "biotech": "medic",
    "engineering": "mechanic",
    "electronics": "mechanic",
    "stealth": "sneak",
    "firearms": "gunner",
    "heavy_weapons": "gunner",
    "projectile_weapons": "sniper",
    "close_combat": "blade",
    "intimidation": "brawler",
}


@lru_cache(maxsize=1024)
def by_name(name: str, kind: ActorKind, stance: Stance) -> Emblem:
    """An NPC's emblem. It ignores the sheet, so that it cannot tell players more than they know."""
    named = [_BY_WORD[word] for word in re.findall("[a-z]+", fold(name)) if word in _BY_WORD]
    if kind == "character":
        unknown: Emblem = "stranger" if stance == "foe" else "civilian"
        return next((emblem for emblem in named if emblem not in _MACHINES), unknown)
    if kind == "vehicle":
        return next((emblem for emblem in named if emblem in _MACHINES), "vehicle")
    return kind


def by_sheet(sheet: Sheet, name: str) -> Emblem:
    """A team member's emblem: the trade of their best skill, or of the rarer one on a tie."""
    if sheet.drone:
        return "drone"
    best = max(_BY_SKILL, key=lambda skill: sheet.skills.get(skill, 0))
    if sheet.kind == "character" and sheet.skills.get(best):
        return _BY_SKILL[best]
    return by_name(name, sheet.kind, "ally")
