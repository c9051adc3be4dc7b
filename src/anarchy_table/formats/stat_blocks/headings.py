"""The headings of a stat block."""

import re
from itertools import pairwise

from .letters import masked, normalized, trimmed
from .names import SKILL
from .weapons import COLUMNS

_TRAITS = r"traits?|qualit(?:y|ies|es)|quals?\.?(?= ?[:(])"
# These may also start in the middle of a line, after which a colon is needed.
_MAIN = {
    "knowledge": r"(?:competences? de )?connaissances?|knowledges?(?: skills?)?|(?:conn|know)\.?(?= ?:)",
    "skills": r"competences?(?: actives)?|comp\.?|(?:active )?skills?|aptitudes|savoir-faire|proficiencies"
    r"|sk\.?(?= ?:)",
    "amps": r"atouts?|(?:shadow )?amps?|augmentations|augments|ameliorations|enhancements",
    "traits": rf"(?:{_TRAITS}|avantages?|advantages?) (?:et|and|&|/) (?:defauts?|flaws?)"
    rf"|(?:{_TRAITS})(?! ?\([+-]\))|particularites|perks",
    "advantages": rf"avantages?|advantages?|positive qualit(?:y|ies)|(?:{_TRAITS}) ?\(\+\)|ad?v\.(?= ?:)",
    "flaws": rf"defauts?|desavantages?|flaws?|negative qualit(?:y|ies)|(?:{_TRAITS}) ?\(-\)",
    "weapons": r"armes?|weapons?|armement|attaques?|attacks?|arsenal|weaponry|wpns?\.?",
    "gear": r"equipements?|materiel|matos|gear|equipment|inventaire|inventory"
    r"|possessions|belongings|objets|items|stuff|affaires|(?:equip|eqpt|eq|inv)\.?(?= ?:)",
    "contacts": r"contacts?|relations|connections",
    "keywords": r"mots?[ -]cle(?:f?s)?|keywords?|tags",
    "dispositions": r"comportements?|dispositions?",
    "cues": r"repliques?|cues?|citations|quotes|catchphrases",
}
# Headings over amps of one kind.
AMP_HEADINGS = {
    "spell": r"sorts?|spells?",
    "complex_form": r"formes? complexes?|complex forms?",
    "adept_power": r"pouvoirs? d'adepte|adept powers?",
    "program": r"programmes?|programs?",
    "cyberware": r"cyberware|implants",
    "bioware": r"bioware",
    "other": r"pouvoirs?|powers?",
}
# Each takes one value, on its own line.
FIELDS = {
    "name": r"nom(?: de rue)?|(?:street )?name|personnage|character",
    "metatype": r"metatype|race",
    "talent": r"talent",
    "level": r"niveau(?: de jeu)?|level",
    "kind": r"type|genre|kind",
    "adversary": r"adversite|adversaire|adversary",
}
_OTHERS = {
    "specializations": r"speciali[sz]ations?|spes?",
    "cyberdeck": r"(?:cyber)?deck",
    "armor": r"armures?|armou?r",
    "description": r"description|historique|background|backstory|histoire|history|notes?"
    r"|bio(?:graph(?:ie|y))?|apparence|appearance",
    "aside": r"age|sexe|sex|gender|taille|height|poids|weight|nuyens?|argent|money|style de vie|lifestyle"
    r"|joueu(?:r|se)|player|vrai nom|real name|alias|role|archetype|concept|langues?|languages?",
    "vehicles": r"(?:drones? (?:et|and|&|/) )?(?:vehicules?|vehicles?)(?: (?:et|and|&|/) drones?)?",
    "drones": r"drones|drone(?= ?:)",
}


def _any_of(headings: dict[str, str]) -> str:
    return "|".join(rf"(?P<{name}>{words})(?![\w'])" for name, words in headings.items())


_HEADING = re.compile(
    rf"(?:{_any_of(_MAIN | AMP_HEADINGS | FIELDS | _OTHERS)})(?: ?\((?:\d+(?: \w+)?|p\. ?\d+)\))?"
)
_OWN = re.compile(rf"(?:mes|ses|my|his|her|their) (?=(?:{_any_of(_MAIN | AMP_HEADINGS)}) ?(?::|$))")
_SLOT = re.compile(r" ?(?:n[°o] ?|#)?\d{1,2}(?= ?:)")  # a form's “Weapon 2:”
_COLON = re.compile(r" ?(?:[:=]|-(?= )|$)")
_INSIDE = re.compile(rf"(?<=[\d.,;|)\]]) (?=(?:{_any_of(_MAIN | {'armor': _OTHERS['armor']})}) ?: ?(?![+-]))")
_LAST_FIGURE = re.compile(r"(?<=\.) (?=(?:armure|armou?r) \d{1,2}(?:\.|$))")  # a sentence of its own
# So many headings on one line cut it, whatever stands between them.
_MANY = 3
_MAIN_WORDS = re.compile(rf"(?<![\w'-])(?:{_any_of(_MAIN)})")
_ANYWHERE = re.compile(rf"{_MAIN_WORDS.pattern}(?P<colon> ?[:=](?! ?[+-]))?")
_AND_KNOWLEDGE = re.compile(rf" ?(?:et|and|&|/) ?(?:{_MAIN['knowledge']}) ?:?")
_SKILL = re.compile(SKILL.pattern)


def heading(text: str) -> tuple[str, str] | None:
    """The heading that a line starts with, and what follows it."""
    low = normalized(text)
    if own := _OWN.match(low):
        text, low = text[own.end() :], low[own.end() :]
    if COLUMNS.fullmatch(low):
        return "weapons", ""
    if not (found := _HEADING.match(low)) or _SKILL.match(low):
        return None
    name, rest = str(found.lastgroup), text[found.end() :]
    slot = _SLOT.match(low, found.end()) if name in _MAIN or name in AMP_HEADINGS else None
    if colon := _COLON.match(low, (slot or found).end()):
        rest = text[colon.end() :].strip()
    elif (name == "skills" and _AND_KNOWLEDGE.fullmatch(low, found.end())) or (
        name == "weapons" and COLUMNS.fullmatch(normalized(rest).strip())
    ):
        return name, ""
    elif name not in (*_MAIN, "armor") or not (name == "skills" or _stands_out(text[: found.end()], rest)):
        return None
    return name, "" if COLUMNS.fullmatch(normalized(rest)) else trimmed(rest) if not colon else rest


def is_main(name: str) -> bool:
    """No row of a sheet is likely to have this heading's words for a name or a kind."""
    return name in _MAIN


def main_heading_in(text: str) -> re.Match[str] | None:
    """The first words that could be such a heading, wherever they are."""
    low = normalized(text)
    return next((found for found in _MAIN_WORDS.finditer(low) if not _SKILL.match(low, found.start())), None)


def _stands_out(word: str, rest: str) -> bool:
    return word.isupper() and not rest.isupper()


def at_headings(text: str) -> list[str]:
    """A line that holds several sections, a section at a time."""
    hidden = masked(text)
    starts = [found.end() for found in _INSIDE.finditer(hidden)]
    starts += [found.end() for found in _LAST_FIGURE.finditer(hidden, starts[0])] if starts else []
    marked = [
        found
        for found in _ANYWHERE.finditer(hidden)
        if (found["colon"] or (text[found.start() : found.end()].isupper() and not text.isupper()))
        and not _SKILL.match(hidden, found.start())
    ]
    if len({found[0] for found in marked}) < _MANY:
        return [text[start:end].strip() for start, end in pairwise([0, *sorted(starts), len(text)])]
    cuts = sorted({0, *starts, *(found.start() for found in marked), len(text)})
    return [trimmed(text[start:end]).rstrip(" /") for start, end in pairwise(cuts)]
