"""The signs that a piece of the notes is meant for players. What lacks one is asked about, and is secret.

A word that is missing from these lists costs a question. The lists of `words` only spare the GM one.
"""

import re
from collections.abc import Iterable

from ..stat_blocks.letters import normalized
from . import people
from .lines import Line
from .words import labelled

CLOSERS = {"«": "»", "“": "”", '"': '"'}
CALLOUT = re.compile(r"\[!([\w -]{1,30})\][+-]? ?")
PUBLIC_CALLOUTS = ("quote", "cite", "citation", "read", "read-aloud", "readaloud", "aloud", "lire", "boxed")
_WHERE = (
    "bar|pub|club|cafe|restaurant|diner|casino|hotel|motel|shop|store|boutique|magasin|market|marche|mall"
    "|docks?|quais?|port|harbou?r|pier|jetee|ship|boat|bateau|cargo|ferry|epave|wreck|train|tram|metro|subway"
    "|station|gare|terminus|airport|aeroport|depot|warehouse|entrepot|hangar|factory|usine|silo|garage"
    "|parking|lab|labo|laboratoire|laboratory|clinic|clinique|hospital|hopital|morgue|office|bureaux?|tower"
    "|tour|lobby|hall|accueil|roof|rooftop|toits?|cellar|cave|basement|sous-sol|attic|grenier|vault|sewers?"
    "|egouts?|tunnels?|street|rue|alley|ruelle|bridge|pont|highway|autoroute|park|parc|forest|foret|villa"
    "|house|maison|manoir|mansion|apartment|appartement|penthouse|squat|planque|safehouse|church|eglise"
    "|temple|museum|musee|prison|commissariat|cemetery|cimetiere|junkyard|casse|greenhouse|serre|locker"
)
_BEAT = (
    "meet|meeting|rendez-vous|rdv|rencontre|briefing|debriefing|legwork|investigations?|enquete|reperages?"
    "|recon|approach|approche|arrival|arrivee|infiltration|intrusion|heist|break-in|extraction|exfiltration"
    "|getaway|escape|fuite|chase|poursuite|fight|combat|showdown|confrontation|assault|assaut|delivery"
    "|livraison|handoff|exchange|echange|negotiation|negociation|payday|paie|prologue|interlude|epilogue"
    "|finale?|climax|opening|ouverture"
)
_ARTICLE = re.compile(r"\W*(?:(?:l[ea]s?|au|a la|dans l[ea]|the|at the|in the) |(?:a |dans )?l')?")
_SCENE = re.compile(rf"(?:{_WHERE}|{_BEAT})\b")
_PROPER = re.compile(r"(?: (?:d[eu] |d['’]|des )?[A-ZÀ-Ý\d][\w-]*)?\W*")
_TO_THE_TEAM = re.compile(
    r"\b(?:(?:devant|autour de|derriere|vers|face a) vous|(?:before|around|behind|ahead of|in front of) you"
    r"|vous (?:voyez|entrez|arrivez|entendez|sentez|apercevez|attend(?:ent)?|accueille(?:nt)?|fait signe"
    r"|propose|engage|offre|contacte|convoque)|you (?:see|enter|arrive|hear|smell|step|walk|reach)"
    r"|(?:greets?|awaits?|waves?|hires?|offers?|waits? for|waiting for) you|votre (?:mission|commlink)"
    r"|your (?:job|mission|commlink))\b"
)
_ITALICS = re.compile(r"([*_])(?=[^*_\s])")
_SPEECH_THEN_MORE = re.compile(r"""[«“"][^»”"]*(?:[.!?…]\s?[»”"]|[»”"]\.)(?=\s+[A-ZÀ-Ý(])""")
_BRACKETS = re.compile(
    r"^[^(\[]*[)\]]|"  # the end of a bracket that the line above opened
    r"(?<=[.!?]) [*_][^*_]+[*_]\.?$|"
    r"\s?[*_]?(?:\([^()]*\)?|\[[^\[\]]*\]?|\{[^{}]*\}?)[*_]?|\s(?:->|=>|→|//|#(?=[^\W\d])).*"
)


def names_a_scene(name: str) -> bool:
    """A place or a step of a run, with at most a proper name: `La clinique Halcyon`, `The getaway`."""
    low = normalized(name)
    article = _ARTICLE.match(low)
    head = _SCENE.match(low, article.end() if article else 0)
    # In capitals or in title case, nothing tells a proper name from `Clinic Backstory`.
    named = head and name[head.start() : head.end()].islower()
    rest = name[head.end() :] if head else name
    return bool(head and (_PROPER.fullmatch(rest) if named else not re.search(r"\w", rest)))


def speaks_to_the_team(lines: Iterable[Line]) -> bool:
    return any(_TO_THE_TEAM.search(normalized(line.words)) for line in lines)


def stages_a_scene(body: list[Line]) -> bool:
    """Whether the lines under a heading bring people on, or say what to read."""

    def stages(line: Line) -> bool:
        label, callout = labelled(line.words), CALLOUT.match(line.words)
        return bool(
            (label and (label[0] == "aloud" or (label[0] == "cast" and not line.quoted)))
            or (callout and callout[1].lower() in PUBLIC_CALLOUTS and callout[1].lower() != "quote")
            or (not line.quoted and people.only_people(line.words, ()))
        )

    written = [line for line in body if line.words]
    opening = [line for line in written[:1] if line.quoted or line.words[0] in CLOSERS]
    return any(map(stages, written)) or speaks_to_the_team(opening)


def set_apart(text: str) -> tuple[str, str] | None:
    """What a text opens with between quotation marks or in italics, and what follows."""
    italics = _ITALICS.match(text)
    closer = italics[1] if italics else CLOSERS.get(text[:1])
    if not closer or (end := text.find(closer, 1)) < 0:
        return None
    return text[1:end].strip(" \xa0\u202f"), text[end + 1 :].strip(" .")


def plainly_said(text: str) -> str:
    """Without what may be a word to the GM: brackets, an arrow, a tag, or a sentence set apart at the end."""
    speech = _SPEECH_THEN_MORE.match(text)
    return _BRACKETS.sub("", speech[0] if speech else text)
