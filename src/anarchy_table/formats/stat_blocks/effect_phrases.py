"""The ways of saying each effect, in French and English, as patterns over `letters.normalized` text."""

import re
from dataclasses import dataclass
from functools import cached_property

from ..sheets.sheet_file import ALL_WOUNDS
from .names import ATTRIBUTE, TAG

_COUNTS = {"un": 1, "une": 1, "deux": 2, "trois": 3, "quatre": 4}
_COUNTS |= {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_PARTS = {
    "<n>": rf"(?P<n>\+? ?\d{{1,2}}|{'|'.join(_COUNTS)})",  # a count
    "<s>": r"(?P<n>[+-] ?\d{1,2})",  # a signed number
    "<any>": rf"(?P<n>[+-]? ?\d{{1,2}}|{'|'.join(_COUNTS)})",
    "<dice>": r"(?:des?|d6?|die|dice)",
    "<damage>": r"(?:dommages?|degats?|damage|dmg|deg\.?|dom\.?|vd|dv)",
    "<more>": r"(?:supplementaires?|additionnel(?:le)?s?|de plus|en plus|(?:de )?bonus)",
    "<extra>": r"(?:extra|additional|more|bonus)",
    "<to>": r"(?:(?:points?|pts?|cases?|box(?:es)?) )?(?:a l'|a la |aux? |de |du |d'|en |sur le |of |to "
    r"|on )?(?:the )?",
    "<armor>": r"(?:armure|armou?r)",
    "<reroll>": r"(?:relanc(?:e|er|ez|ent|es)|re-?roll(?:s|ing)?)(?: de| jusqu'a| up to)?",
    "<attribute>": rf"(?P<attribute>{ATTRIBUTE.pattern})",
    "<taken>": r"(?: (?:subis|recus|encaisses|taken|received))?",
    "<points>": r"(?: (?:points?|pts?|cases?|box(?:es)?))?",
    "<anarchy>": r"(?:(?:(?:points?|pts?\.?) )?(?:d')?anarch(?:y|ie)(?: points?| pts?)?|plot (?:points?|pts?)"
    r"|pa|pp)",
    "<each>": r"(?: ?/ ?| (?:par|a chaque|chaque|(?:au|en) debut de(?: chaque| la)?|per|each|every|a"
    r"|at the (?:start|beginning) of (?:each|every|a|the)) )",
    "<action>": r"(?:attaques?|actions?(?: offensives?| d'attaque)?|attacks?(?: actions?)?"
    r"|offensive actions?)",
    "<wounds>": r"(?:blessures?|dommages|degats)",
}


@dataclass(frozen=True)
class Phrase:
    effect: str  # a field of `Effect`; "attribute" stands for the one that is named
    source: str
    factor: int = 1  # with no number, the value itself

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Compiled on first use, so that the program starts faster."""
        return re.compile(rf"(?<![\w+-])(?:{self.source})(?![\w']|[.,]\d)")


def _phrases(effect: str, *patterns: str, factor: int = 1) -> list[Phrase]:
    found = []
    for pattern in patterns:
        spelt = re.sub(r"(?<!\?P)<\w+>", lambda part: _PARTS[part[0]], pattern)
        found.append(Phrase(effect, spelt, factor))
    return found


def _monitor(effect: str, french: str, english: str) -> list[Phrase]:
    name = rf"(?:moniteur (?:de condition )?{french}|{english} (?:condition |damage )?(?:monitor|track))"
    return _phrases(
        effect,
        rf"{name} ?<s><points>",
        rf"<any> (?:<extra> )?<to>(?:their |your )?{name}",
        rf"<s> cases? {french}s?",
    )


def _reduction(effect: str, french: str, english: str) -> list[Phrase]:
    harm = rf"{english}<damage>{french}<taken>"
    reduces = r"(?:redui(?:t|re|sent|sez)|diminue|reduces?)"
    return [
        *_phrases(
            effect,
            rf"{reduces} (?:tous |all )?(?:les |the )?{harm} (?:de|by) <any><points>",
            rf"{reduces} de <n><points> les {harm}",
            rf"reduction (?:de|des) {harm}(?: de| ?:)? <any>",
            rf"{harm} (?:reduits de|reduced by|reduction(?: of| ?:)?) <any>",
            rf"<n> (?:points? )?(?:de reduction (?:de|des) {harm}|(?:of )?{harm} reduction)",
        ),
        *_phrases(effect, rf"<s> <to>{english}<damage>{french} (?:subis|recus|taken|received)", factor=-1),
    ]


# Of those that match, the one that starts first wins, then the longest, then the first listed.
PHRASES = (
    *_phrases(
        "forced_rerolls",
        r"<reroll> <n> (?:de ses |of their )?(?:succes|reussites?|hits?|success(?:es)?|successful <dice>)",
        r"<any> (?:relances? forcees?|forced re-?rolls?)",
    ),
    *_phrases(
        "rerolls",
        r"<reroll> <n>(?: (?:echecs?|<dice>(?: rates?| en echec)?|failed <dice>|failures?|miss(?:es)?))?",
        r"<any> (?:relances?(?: d'echecs?)?|re-?rolls?|rr)",
    ),
    *_phrases("complication_dice", r"<any> (?:des? de complication|(?:complication|glitch) <dice>)"),
    *_phrases(
        "dice",
        r"<s> ?<dice>(?: <more>| pool (?:bonus|modifier)| modifier| penalty)?",
        r"<n> <dice> <more>",
        r"<n> <extra> <dice>",
        r"(?:bonus (?:de|of)|ajoutez?|adds?|gagnez?|gains?) <n> <dice>",
        rf"<s>(?= (?:en|a|aux?|sur|pour|to|on|for|in|with) (?:tous|all|every|les|tests?|jets?"
        rf"|{TAG.pattern}))",
        rf"<s>(?= {TAG.pattern})",
    ),
    *_phrases(
        "dice",
        r"<n> <dice> (?:de moins|en moins|de malus|penalty|fewer)",
        r"<n> (?:fewer|less) <dice>",
        r"(?:(?:malus de|penalty of) -?|(?:retirez?|perd(?:ez|ent)?|loses?) )<n> <dice>",
        factor=-1,
    ),
    *_phrases(
        "armor_damage",
        r"<any> <to><damage>(?: <more>)? (?:a l'|to |to the )<armor>",
        r"<any> (?:<extra> )?(?:<armor> damage|damage to <armor>)",
        r"<damage> a l'armure <s>",
    ),
    *_reduction("matrix_damage_reduction", " matriciels", ""),
    *_reduction("matrix_damage_reduction", "", "matrix "),
    *_reduction("damage_reduction", "", ""),
    *_phrases("damage_reduction", r"(?:rd|dr) <any>"),
    *_phrases("damage", r"<s> <to><damage>", r"<damage> ?<s>", r"<n> <damage> <more>", r"<n> <extra> damage"),
    *_phrases(
        "damage",
        r"(?:adds?|ajoutez?) <n> <to><damage>",
        r"(?:augmente les |increases? )<damage> (?:de|by) <any>",
        rf"(?:adds? <n>|(?P<s>[+-] ?\d)) (?:to )?(?P<tag>{TAG.pattern}) damage",
    ),
    *_phrases(
        "armor",
        r"<armor> ?<s>",
        r"<s> <to><armor>",
        r"<n> (?:<extra> )?(?:points?|pts?|cases?|cercles?) (?:d'|of )<armor>(?: <more>)?",
        r"<n> (?:<extra> )?<armor> (?:points?|circles?|boxes)",
        r"(?:adds?|ajoutez?) <n> <to><armor>(?: (?:points?|circles?|boxes))?",
        r"(?:augmente l'|increases? )<armor> (?:de|by) <any>",
    ),
    *_phrases(
        "ignore_wounds",
        r"ignorer? (?:les? |la )?<any> (?:premieres? )?(?:lignes?|rangees?|niveaux?|(?:points?"
        r"|des?) de malus)"
        r"(?: de (?:malus de )?<wounds>)?",
        r"ignores? (?:the first )?<any> (?:wound (?:rows?|levels?)|(?:rows?|levels?) of (?:wounds|damage))",
        r"ignores? (?:the first )?<any> (?:rows?|levels?|<dice>) of wound (?:modifiers|penalties)",
    ),
    *_phrases(
        "ignore_wounds",
        r"ignorer? (?:toutes |tous )?(?:les|ses) (?:(?:malus|modificateurs) (?:de|dus aux) )?blessures?",
        r"ignores? (?:all )?(?:wounds|wound (?:modifiers|penalties))",
        factor=ALL_WOUNDS,
    ),
    *_phrases(
        "extra_actions",
        r"<s> (?:<extra> )?<action>(?: <more>)?<each>(?:narration|tour|turn|round)",
        r"<s> <action>(?= ?$| et | and |,)",
        r"<n> (?:<extra> <action>|<action> <more>)(?:<each>(?:narration|tour|turn|round))?",
    ),
    *_phrases(
        "scene_anarchy",
        r"<any> (?:<extra> )?<anarchy>(?: <more>)?(?:<each>| de )scene",
        r"<any> scene <anarchy>",
        r"(?:begins?|starts?) (?:each|every) scene with <any> (?:<extra> )?<anarchy>",
    ),
    *_monitor("physical_monitor", "physique", "physical"),
    *_monitor("stun_monitor", "etourdissant", "stun"),
    *_monitor("matrix_monitor", "matriciel(?:le)?", "matrix"),
    *_phrases("firewall", r"(?:firewall|pare-feu) ?<s>", r"<s> <to>(?:firewall|pare-feu)"),
    *_phrases(
        "attribute_maximum",
        r"maximum (?:de |d'|en |of )?(?:<attribute>|attribut|attribute) ?<s>",
        r"(?:<attribute>|attribute) max(?:imum|imale)? ?<s>",
        r"<s> (?:au |to (?:the )?)?max(?:imum)? (?:de |d'|en |of )?<attribute>",
    ),
    *_phrases(
        "shares_points",
        r"(?:donner?|partager?|cede[r]?) (?:ses|vos) (?:propres )?points(?: d'anarchy)?(?: (?:ou"
        r"|et) de chance)?"
        r"(?: (?:a|avec) (?:un|ses|vos) (?:co)?(?:equipiers?|allies?))?",
        r"(?:gives?|shares?) (?:their|your|his|her) (?:own )?(?:points|anarchy (?:or|and) edge|plot points)"
        r"(?: (?:to|with) (?:a )?(?:teammates?|ally|allies))?",
    ),
    *_phrases("attribute", r"<attribute> ?<s>", r"<s> <to><attribute>"),
    *_phrases("attribute", r"(?:augmente (?:la |le |l')|increases? )<attribute> (?:de|by) <any>"),
    *_phrases("dice", rf"(?P<tag>{TAG.pattern})\)? ?:? ?<s>(?: ?<dice>)?"),
)


def value_of(phrase: Phrase, found: re.Match[str]) -> int:
    said = found.groupdict().get("n") or found.groupdict().get("s")
    return phrase.factor * (1 if said is None else _COUNTS.get(said) or int(said.replace(" ", "")))
