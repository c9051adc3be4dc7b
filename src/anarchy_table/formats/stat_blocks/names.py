"""Finding the game's names inside a sentence."""

import re
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from ...rules import creatures, sheet
from ...rules.names import fold
from ...rules.skills import ADVERSARIES, ATTRIBUTES, ROLL_TAGS, SKILLS, Attribute, RollTag, Skill
from ...text import catalog

Id = TypeVar("Id", bound=str)
_BETWEEN = r"[ '(),.-]{1,3}"


def _singular(word: str) -> str:
    return word[:-1] if word.endswith("s") and len(word) > 3 else word


def _key(name: str) -> str:
    return " ".join(map(_singular, fold(name).split()))


class Names(Generic[Id]):
    """Ids by their labels in both languages, and by `others`. Any word may be in the plural."""

    def __init__(self, ids: Iterable[Id], *families: str, others: Mapping[str, str] | None = None) -> None:
        labels = catalog("label")
        self.ids: dict[str, Id] = {}
        for id in ids:
            spelt = [text for one in families for text in labels.get(f"label.{one}.{id}", {}).values()]
            for name in filter(None, (*spelt, *(others or {}).get(id, "").split(", "))):
                self.ids.setdefault(_key(name), id)
        names = sorted(self.ids, key=len, reverse=True)
        patterns = (_BETWEEN.join(w + "s?" * (len(w) > 2) for w in name.split()) for name in names)
        self.pattern = rf"(?:{'|'.join(patterns)})(?![\w'])"  # matches normalized text

    def find(self, name: str) -> Id | None:
        return self.ids.get(_key(name))

    def __getitem__(self, name: str) -> Id:
        return self.ids[_key(name)]


_ATTRIBUTES = {"agility": "agl", "edge": "chn, cnc, atout de chance", "willpower": "will", "strength": "forc"}
_SKILLS = {
    "acrobatics": "gymnastique",
    "firearms": "tir, gun",
    "projectile_weapons": "armes de jet, armes de trait, projectiles, throwing weapons, archery",
    "vehicle_weapons": "armes embarquees, gunnery",
    "close_combat": "melee, combat rapproche, cac, combat au corps a corps, melee combat, close quarters",
    "stealth": "discretion, sneaking",
    "piloting_ground": "conduite, pilotage terrestre, pilotage vehicules terrestres, pilot ground, driving, "
    "ground vehicles",
    "piloting_other": "pilotage divers, pilotage vehicules divers, pilotage autre, pilot other, "
    "other vehicles",
    "conjuring": "invocation, summoning",
    "sorcery": "lancement de sorts, spellcasting",
    "biotech": "biotechnologie, medecine, medicine",
    "hacking": "piratage",
    "engineering": "mecanique",
    "animals": "dressage, animal handling",
    "con": "escroquerie, baratin",
}
_TESTS = {
    "defense": "defense, esquive, dodge",
    "matrix_defense": "matrix defense",
    "astral_defense": "astral defense",
    "remember": "memoire, memory",
    "judge_intentions": "jauger les intentions, judging intentions",
    "astral_perception": "assensing",
}
ATTRIBUTE: Names[Attribute] = Names(ATTRIBUTES, "attribute", "short", others=_ATTRIBUTES)
SKILL: Names[Skill] = Names(SKILLS, "skill", others=_SKILLS)
TAG: Names[RollTag] = Names(ROLL_TAGS, "skill", "test", "attribute", "short", others=_SKILLS | _TESTS)
INITIALS: dict[str, Attribute] = {
    "f": "strength",
    "s": "strength",
    "a": "agility",
    "v": "willpower",
    "w": "willpower",
    "l": "logic",
    "c": "charisma",
}
ATTRIBUTE_OR_INITIAL = rf"(?:{ATTRIBUTE.pattern}|[{''.join(INITIALS)}](?![\w']))"
METATYPE = Names(
    sheet.METATYPES,
    "metatype",
    others={"human": "humaine", "dwarf": "naine", "ork": "orke, orque, orc", "troll": "trolle"},
)
TALENT = Names(
    sheet.TALENTS, "talent", others={"mundane": "profane", "awakened": "eveillee", "emerged": "emergee"}
)
KIND = Names(sheet.KINDS, "kind", others={"ic": "ice"})
LEVEL = Names(sheet.LEVELS, "level")
TIER = Names(sheet.TIERS, "tier", others={"minor": "mineure", "normal": "normale", "major": "majeure"})
ADVERSARY = Names(ADVERSARIES, "adversary")
CREATURE: Names[str] = Names(
    (*creatures.SPIRITS, *creatures.SPRITES, *creatures.IC), "spirit", "sprite", "ic"
)
AMP_KIND = Names(
    sheet.AMP_KINDS,
    "amp_kind",
    others={
        "adept_power": "adepte, adept",
        "gear": "materiel, equipment",
        "other": "special",
        "cyberware": "cyber, implant",
        "bioware": "bio",
        "cyberdeck": "deck",
    },
)
GRADE = Names(sheet.GRADES, "grade", others={"alpha": "alpha", "beta": "beta", "delta": "delta"})
RIGGER_GEAR = Names(sheet.RIGGER_GEAR, "rigger_gear", others={"control_rig": "ccv"})
# What comes before an amp's level: “niv. 2”, “lvl: 2”, “N2”.
LEVEL_WORD = r"\b(?:(?:niveau|niv|nvx?|level|lvl?|rang|rank|indice|rating)\.? ?[:=]? ?|[nlr](?=\d\b(?!-\w)))"
RATED = re.compile(rf"{LEVEL_WORD}\d")
TRADE = re.compile(
    r"(?:(?:street|talis|arms|weapons|drug|info) ?)?(?:fixer|doc|charcudoc|bar(?:man|maid|tender)"
    r"|johnson|dealer|monger|flic|cop|indic|informant|informat(?:eur|rice)|receleu(?:r|se)|fence"
    r"|mecano|mechanic|decker|hacker"
    r"|rigger|journaliste?|avocate?|lawyer|armurier|contrebandier|smuggler)(?: d(?:es?|u) .*)?"
)
DAMAGE = re.compile(
    r"(?<![\w/])(?:[(\[] ?(?:for|force|str|strength|agi|vol|wil|log|cha) ?/ ?2 ?(?:[+-] ?\d{1,2} ?)?[)\]]"
    r"(?: ?[+-] ?\d{1,2})?|(?:for|force|str|strength|agi|vol|wil|log|cha) ?/ ?2(?: ?[+-] ?\d{1,2})?|\d{1,3})"
    r" ?[pes](?: ?[/+] ?(?:ca|aa)| (?:ca|aa)| ?\((?:ca|aa)\))?(?![\w'])"
)


def attribute_of(word: str) -> Attribute:
    return INITIALS.get(word) or ATTRIBUTE[word]
