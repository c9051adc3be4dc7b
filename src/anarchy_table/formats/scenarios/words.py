"""The words by which notes are understood. Patterns run on `normalized` text, and backtrack little."""

import re
from typing import Literal, cast

from ..stat_blocks.letters import normalized

Section = Literal[
    "objectives",
    "hidden_objectives",
    "reward",
    "karma",
    "cast",
    "places",
    "hosts",
    "counters",
    "aloud",
    "pitch",
    "cues",
    "keywords",
    "scenes",
    "title",
    "secret",
    "notes",
]
_GM = r"(?:mj|gm|dm|meneur|maitre d[eu] jeu|game ?master)"
_GOAL = r"(?:objectifs?|objectives?|goals?|buts?)"
_HIDDEN = r"(?:secrete?s?|cachee?s?|hidden|dissimulee?s?)"
_SECTIONS: dict[Section, str] = {
    "hidden_objectives": rf"{_GOAL} {_HIDDEN}|{_HIDDEN} {_GOAL}",
    "objectives": rf"(?:(?:main|primary|secondary|optional|bonus|mission) )?{_GOAL}"
    r"(?: (?:principa(?:l|ux)|secondaires?|optionnels?|bonus|de la mission))?",
    "reward": r"recompenses?(?: et karma)?|rewards?|paiement|payment|pay|payout|paie|paye|remuneration",
    "karma": r"karma(?: (?:awards?|rewards?))?",
    "cast": r"pnjs?(?: (?:presents?|principaux|importants|recurrents))?|(?:main |key )?npcs?|distribution"
    r"|cast(?: of (?:characters|shadows))?|personnages(?: non[ -]joueurs)?|characters|opposition|adversaires?"
    r"|ennemis?|enem(?:y|ies)|foes|opponents|presents|dramatis personae|protagonistes|stat blocks|profils",
    "places": r"zones?|lieux|places|areas|locations|rooms|pieces|salles",
    "hosts": r"serveurs|hosts",
    "counters": r"compteurs?|counters?|horloges?|clocks?",
    "aloud": r"(?:texte )?a lire(?: (?:aux joueurs|a (?:voix haute|haute voix)))?|lire aux joueurs"
    r"|lisez(?: ceci)?|read[ -]?aloud(?: text)?|read(?: this)?(?: aloud| out| to the players)?|boxed text"
    r"|pour les joueurs|for the players|dites[ -]le avec des mots|tell it to them straight",
    "pitch": r"pitch|accroche",
    "cues": r"repliques|cues",
    "keywords": r"mots[ -]cle(?:f?s)|keywords",
    "scenes": r"scenes|deroulement|deroule",
    "title": r"titre|title|contrat|contract|scenario",
    "secret": rf"(?:{_HIDDEN}|notes?|infos?)(?: (?:du|de|pour le|for the))? {_GM}|secrets?|spoilers?"
    rf"|(?:pour le |reserve au |for the )?{_GM}(?:'?s)?(?: (?:notes?|only|info|eyes only|seulement))?"
    r"|verite|truth|twists?|en realite|(?:en )?coulisses|envers du decor|behind the scenes|revelations?"
    r"|ce qui se passe (?:vraiment|reellement)|what(?:'s| is) really (?:going on|happening)|real story"
    r"|verite sur .{1,40}|truth about .{1,40}|ce qu.{1,30} (?:ignorent?|ne sa(?:it|vent) pas)"
    r"|what .{1,30} (?:don't|doesn't|do not) know",
    "notes": r"notes?|contexte?|background|historique|synopsis|resume|summary|overview|annexes?|appendix"
    r"|indices|clues|rumeurs|rumou?rs|chronologie|timeline|suites? possibles?|idees|ideas|todo|a faire"
    r"|conseils|tips|tactiques?|tactics|complications|debugging|antivirus|butin|loot|credits|sommaire",
}
_SECTION = re.compile(
    r"(?:(?:l[ea]s?|the) |l')?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _SECTIONS.items())
    + ")"
)
_COUNT = r"(?:\d{1,3}(?:\.\d{1,2})?[a-z]?|[ivx]{1,5}|un|une|deux|trois|quatre|cinq|six|sept|huit|neuf|dix"
_COUNT += r"|one|two|three|four|five|seven|eight|nine|ten|finale?)"
_THEN = r"\b(?: ?(?P<stop>[:.)/|·-]{1,2}) ?| |$)"
NUMBERED = re.compile(rf"(?:scene|sc\.|sequence|encounter|rencontre) ?(?:n[°o] ?|#)?{_COUNT}{_THEN}")
UNNUMBERED = re.compile(r"scene ?[:-] ?(?=\S)")
ACT = re.compile(rf"(?:acte?|part(?:ie)?|chapitre|chapter|episode|etape) {_COUNT}{_THEN}")
ORDINAL = re.compile(r"(?:\d{1,2}|[ivx]{1,4}) ?[.)/:-] (?=\S)")
OFFER = re.compile(r"\b(?:offre|offer|brief|briefing|job|mission|contrat|contract|intro|introduction|hook)\b")
OPENING = re.compile(r"prologue|intro|ouverture|opening|briefing")
MARKED_SECRET = re.compile(
    rf"[(\[]\*{{0,2}}(?:{_HIDDEN}|{_GM}(?: only| seulement)?|spoilers?)\*{{0,2}}[)\]]"
    rf"|^{_HIDDEN} ?[:-] |[,:-] {_HIDDEN}\.?$|#secret\b|🔒"
)
OUT_OF_SIGHT = re.compile(
    r"\b(?:cachee?s?|cachent|dissimulee?s?|hidden|hides|hiding|embuscade|embusquee?s?|ambush|invisibles?"
    r"|planquee?s?|camouflee?s?|concealed|lurk\w*|unseen|unnoticed|out of sight|hors de vue|en reserve"
    r"|ne (?:l[ea]s? )?(?:voi|remarqu|reper)\w+ pas|(?:not|cannot|\w+n't) (?:be )?(?:seen?|notice"
    r"|spot|visible)"
    r"|(?:pas|non) visibles?|(?:tour|round|turn) \d+|(?:arriv|come|show|surgi)\w* (?:up )?(?:later"
    r"|plus tard))\b"
)
UNSEEN = re.compile(
    rf"{OUT_OF_SIGHT.pattern}|\b(?:{_HIDDEN}|renforts?|reinforcements?"
    r"|backup|plus tard|later|si|if|arrivent|arrives?)\b|\bs'ils?\b"
)
# Nothing that is said in the story speaks of the people who play it.
OF_THE_TABLE = re.compile(
    r"\b(?:(?:les|aux|des) joueu(?:r|se)s(?! d[e'])|(?:the |^)players|pjs?|pcs|mj|gm)\b"
)
# A name has no speaker, negation, question or restriction: a heading with one is a remark.
_NO_NAME = re.compile(
    r"\b(?:i(?= [a-z])|me|my|myself|self|je|moi|mon|ma|mes|ne|not|never|jamais|only|seulement|uniquement"
    r"|players?|joueurs?|prive|private|perso|confidenti[ae]l|spoilers?|really|vraiment)\b|n't\b"
    r"|^\W*(?:what|why|who|how|ce qu\w?|pourquoi|qui|comment|[ae] (?:garder|cacher|taire)|keep)\b"
)
# A title under which a scene is set for the players.
SETTING = re.compile(
    r"\W*(?:(?:l[ea]|the|on|a) |l')?(?:description|ambiance|atmosphere|decor|setting|intro(?:duction)?"
    r"|ouverture|opening|arrivee|arrival|narration|mise en (?:place|scene))\W*"
)
AROUND_THE_SCENES = re.compile(
    rf"{OPENING.pattern}|epilogue|interlude|finale?\b|conclusion|denouement|aftermath|climax"
)
# What tells the GM something, and is never said to players.
CONFIDING = re.compile(
    rf"\b(?:{_GM}|en realite|en fait|en secret|secretement|secretly|actually|in (?:fact|truth|reality)"
    r"|jusqu'a|up to|peut monter|as high as|max(?:imum)?|plafond|ceiling|n'a pas l'intention|no intention)\b"
)
CONDITION = re.compile(
    r"\b(?:si|s'ils?|s'elles?|if|unless|should|en cas d|sur un|on an? (?:success|failure|hit|glitch)"
    r"|une fois|once|apres|after|plus tard|later|succes|success|echec|failure|ne pas|do not|don't|never)"
    r"(?:\b|(?<=cas d))"
)
_ON_CONDITION = re.compile(r"\W*(?:(?:si|s'ils?|s'elles?|if|unless|should|in case)\b|en cas d)")
WHEN = re.compile(r"\b(?:quand|lorsqu\w?|des qu\w?|when|as soon as)\b")
# A label over something that the GM knows of a person.
_OF_SOMEONE = re.compile(
    r"(?:(?:ce qu'(?:il|elle)|il|elle|what (?:he|she)|he|she|sa|son|ses|his|her) )?"
    r"(?:veut|wants?|desire?s?|motivations?|motives?|mobile|agenda|cache|hides|sait|knows|craint|fears?|peurs?"
    r"|needs?|besoins?|allure|looks?|apparence|appearance|personnalite|personality|caractere|attitude|voix"
    r"|voice|accent|tics?|quirks?|manies?|mannerisms?|faiblesses?|weakness(?:es)?|point faible|leviers?"
    r"|leverage|liens?|bonds?|faction|affiliation|employeur|employer|metier|job|occupation|profession"
    r"|roleplay|rp|interpretation|(?P<loose>secrets?|notes?|mj|gm|tactiques?|tactics)) ?: ?(?=\S)"
)
_LABEL = re.compile(r"([^:]{1,40}?) ?(?::|$| - )")
_DECORATION = re.compile(r"^\W{1,9}|\W{1,9}$")


def section_of(words: str) -> Section | None:
    """What a heading or a label announces."""
    found = _SECTION.fullmatch(_DECORATION.sub("", normalized(words[:80])))
    return cast(Section, found.lastgroup) if found else None


def labelled(words: str) -> tuple[Section, str] | None:
    """A line such as `PNJ : 3 gangers`: what it announces, and the rest."""
    found = _LABEL.match(normalized(words[:60]))
    section = section_of(found[1]) if found else None
    return (section, words[found.end() :].strip()) if found and section else None


def is_of_someone(words: str, *, next_to_them: bool) -> bool:
    """`Veut : …`. Away from them, a line such as `Note : …` may be about anything."""
    found = _OF_SOMEONE.match(normalized(words[:60]))
    return bool(found and (next_to_them or not found["loose"]))


def is_secret(words: str) -> bool:
    """Whether a line or a heading says that it is the GM's alone."""
    label = labelled(words)
    return bool(label and label[0] == "secret") or bool(MARKED_SECRET.search(normalized(words)))


def is_a_remark(title: str) -> bool:
    """Whether a heading speaks to the GM, where it might have named a scene."""
    low = normalized(title)
    return bool(_NO_NAME.search(low) or OF_THE_TABLE.search(low) or _ON_CONDITION.match(low))


def capitalized(name: str) -> str:
    return name[:1].upper() + name[1:]
