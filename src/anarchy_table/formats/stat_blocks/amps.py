"""An amp, or a cyberdeck, on one typed line."""

import re
from dataclasses import replace
from typing import Any

from ...rules.damage_code import Damage, parse_damage
from ...rules.notes import Note, note
from ...rules.sheet import CAST_KINDS, FULL_ESSENCE, Amp, AmpKind, Cyberdeck, SpellKind
from ...text import LANGUAGES
from ..bundled import catalogue
from ..sheets.doubts import Ask
from .effects import Understood
from .letters import is_quoted, normalized
from .names import AMP_KIND, ATTRIBUTE_OR_INITIAL, DAMAGE, GRADE, LEVEL_WORD, RATED, RIGGER_GEAR, attribute_of
from .row_parts import ALONE, Around, Read, name_and_rest, one_line, read_rest, text_of, unread_notes
from .unsure_effects import Settler
from .weapons import like

_AMOUNT = r"\d(?:[.,]\d{1,2})?"
_GAP = re.compile(r"(?:[ ,:/=()-](?!\d)| |(?:de|d'|of|et|and|atout|amp)\b)*")
NO_EFFECT = r"sans effet automatique|no automatic effect"
_LEVEL = rf"(?:(?:atout|amp) (?:de )?)?{LEVEL_WORD}(?P<level>\d{{1,2}})\b"
_DETAIL = re.compile(
    rf"{_LEVEL}"
    rf"|(?P<essence>(?:(?:reste|laisse|leaves|remaining) )?(?:(?:cout (?:en |d')?)?ess(?:ence|\.)?"
    rf"(?: cost| loss| restante| left| remaining)? ?[:=]? ?-? ?{_AMOUNT}(?!\d)"
    rf"|(?:coute |costs? )?-? ?{_AMOUNT} (?:points? )?(?:d'|en |of )?ess(?:ence)?\b)"
    r"(?: restante| left| remaining)?)"
    rf"|(?:(?:dommages?|degats?|vd|damage|dam|dv)(?: de| of| ?[:=])? )?(?P<damage>{DAMAGE.pattern})"
    r"(?: (?:de )?(?:dommages|degats|damage))?"
    rf"|(?:defen[sc]e|resistance|resisted by|contre"
    rf"|vs\.?)(?: ?[:=])? ?(?P<first>{ATTRIBUTE_OR_INITIAL}) ?\+ ?"
    rf"(?P<second>{ATTRIBUTE_OR_INITIAL})"
    rf"|(?:fournit|provides) (?P<provides>{RIGGER_GEAR.pattern})\)?"
    r"|(?P<spell>(?:in)?direct|physi(?:que|cal)|mental|social|soins?|healing)e?\b"
    r"|(?P<cast>combat|effet|effect)\b"
    rf"|(?P<kind>{AMP_KIND.pattern})(?: (?P<kind_level>\d)$)?|(?P<grade>{GRADE.pattern})"
    rf"|(?P<inactive>inacti(?:f|ve))\b|(?P<plain>{NO_EFFECT})"
)
_DECK_DETAIL = re.compile(
    r"(?:firewall|pare-feu|fw)(?: de| ?[:=])? ?\+?(?P<firewall>\d{1,2})"
    r"|(?:moniteur(?: de condition)?(?: matriciel)?"
    r"|(?:matrix )?(?:condition )?monitor)(?: \(m\))?(?: de| of| ?[:=])?"
    r" ?(?P<monitor>\d{1,2})(?: cases| boxes)?|(?P<boxes>\d{1,2}) (?:cases|boxes)"
    r"|(?:(?:peut |may |can )?(?:executer?"
    r"|runs?) )?(?P<programs>\d{1,2}) program(?:me)?s?(?: a la fois| at a time)?"
    rf"|program(?:me)?s ?:? (?P<slots>\d{{1,2}})|{_LEVEL}|(?:cyber)?deck|equipement|gear"
)
_DECK = re.compile(r"\b(?:cyber)?deck\b")
_CYBER = re.compile(r"\bcyber(?!deck|combat)")
_LEVEL_IN_NAME = re.compile(rf" {_LEVEL}$")
_LEVEL_INSIDE = re.compile(rf" {_LEVEL} ")
_LAST_DIGIT = re.compile(r"(?<=[a-z)]) (?P<level>[1-9])$")
_LEVEL_ALONE = re.compile(r" ?[(\[](?P<force>(?:force|puissance|f) ?)?(?P<level>[1-6])[)\]]")
_FOCUS = re.compile(r"^focus\b|\bfocus$")
_HEALING = re.compile(r"(?:soins?|healing)\b")  # a spell's name as often as its sort
_CASTS: dict[AmpKind, str] = {"spell": "sorcery", "complex_form": "tasking"}
_DIRECT = re.compile(r"\bmana|\bstun|etourdi|\bmort(?:el(?:le)?)?\b|\bdeath")
USUAL_COST = 2  # an implant takes no more Essence than this
_SPELLS: dict[str, SpellKind] = {
    "dir": "direct",
    "ind": "indirect",
    "phy": "physical",
    "men": "mental",
    "soc": "social",
    "soi": "healing",
    "hea": "healing",
}
# By the attributes that resist it, in alphabetical order. Strength's is direct if the spell hurts.
_RESISTED: dict[tuple[str, ...], SpellKind] = {
    ("agility", "logic"): "indirect",
    ("strength", "willpower"): "physical",
    ("logic", "willpower"): "mental",
    ("charisma", "willpower"): "social",
}


class _Details:
    """Collects what the pieces of a line say, by the names of a pattern's groups."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self.pattern = pattern
        self.said: dict[str, str] = {}

    def take(self, piece: str) -> bool:
        low, place = normalized(piece), 0
        said: dict[str, str] = {}
        while place < len(low):
            if not (found := self.pattern.match(low, place)):
                return False
            said |= {name: value for name, value in found.groupdict().items() if value}
            gap = _GAP.match(low, found.end())
            place = gap.end() if gap else found.end()
        if "first" in said and _resisted(said) is None:
            return False
        if float(_essence(said) or 0) > FULL_ESSENCE:
            return False
        if any(self.said.get(name, value) != value for name, value in said.items()):
            return False  # a second, different value is left as text
        self.said |= said
        return True


def only_details(text: str) -> bool:
    """Whether it gives a level, a cost or the like, and names nothing."""
    healing = _HEALING.match(normalized(text[:8]))
    named = healing and text[healing.end() :].strip(" .")[:1] not in ("", ",")
    return not named and _Details(_DETAIL).take(text.strip(" ."))


def both_rated(row: str, text: str) -> bool:
    """An amp has one level, so a text that gives another is no part of it."""
    return all(RATED.search(normalized(one)) for one in (text[:200], row[-200:]))


def _resisted(said: dict[str, str]) -> SpellKind | None:
    return _RESISTED.get(tuple(sorted(attribute_of(said[key]) for key in ("first", "second"))))


def _essence(said: dict[str, str]) -> str:
    amount = re.search(_AMOUNT, said.get("essence", ""))
    return amount[0].replace(",", ".") if amount else ""


def _essence_is_left(words: str, figure: float, around: Around) -> bool | None:
    """“Essence 5” is what is left, and “Essence 1” a cost. None when it could be either."""
    if re.search("rest|laisse|leaves|left|remaining", words):
        return True
    if re.search("-|cout|cost|loss", words) or not figure:
        return False
    lost = round(around.essence - figure, 2)
    if lost < 0:
        return None if figure > USUAL_COST else False
    if around.final_essence in (figure, lost):
        return around.final_essence == figure
    if lost <= USUAL_COST and (around.counts_down or figure > USUAL_COST):
        return True
    return False if figure <= USUAL_COST or figure == lost else None


def _essence_cost(name: str, said: dict[str, str], around: Around, ask: Ask, warnings: list[Note]) -> float:
    figure = float(_essence(said) or 0)
    left = _essence_is_left(said.get("essence", ""), figure, around)
    if left is None:
        choices = {"cost": note("ask.essence_cost", n=figure), "left": note("ask.essence_left", n=figure)}
        if not (answer := ask("essence", name, note("ask.essence", name=name, n=figure), choices)):
            return 0.0
        left = answer == "left"
    if not left:
        return figure
    cost = max(0.0, round(around.essence - figure, 2))
    warnings.append(note("typed.essence_left", name=name, left=figure, n=cost))
    return cost


def _known(name: str, level: int | None = None) -> Amp | None:
    found = catalogue.find("amps", name, level) or catalogue.find("amps", name.rstrip("0123456789 "), level)
    return found if isinstance(found, Amp) else None


def _typed_fields(said: dict[str, str]) -> dict[str, Any]:
    found: dict[str, Any] = {"active": "inactive" not in said}
    if level := said.get("level", said.get("kind_level")):
        found["level"] = int(level)
    if "damage" in said:
        found["damage"] = parse_damage(said["damage"])
    if "spell" in said:
        found["spell"] = _SPELLS[said["spell"][:3]]
    elif "first" in said:
        resisted = _resisted(said)
        found["spell"] = "direct" if resisted == "physical" and "damage" in said else resisted
    for key, names in (("kind", AMP_KIND), ("grade", GRADE), ("provides", RIGGER_GEAR)):
        if key in said:
            found[key] = names[said[key]]
    return found


def _named(line: str, details: _Details, cast: bool) -> tuple[str, str]:
    """Its name and the rest, though a level or a damage code may follow the name with nothing between."""
    name, rest = name_and_rest(line, _known)
    # Other editions call a spell's level its Force.
    if (level := _LEVEL_ALONE.match(normalized(rest))) and (cast or not level["force"]):
        rest, details.said["level"] = rest[level.end() :], level["level"]
    if is_quoted(line[: len(line) - len(rest)]):
        return name, rest
    if (damage := DAMAGE.search(normalized(name))) and damage.start():
        name, rest = name[: damage.start()].strip(), f"{rest.rstrip('.')}; {name[damage.start() :]}"
    if level := _LEVEL_IN_NAME.search(normalized(name)):
        name, details.said["level"] = name[: level.start()], level["level"]
    elif (level := _LEVEL_INSIDE.search(normalized(name))) and only_details(name[level.start() :]):
        name, rest = name[: level.start()], f"{rest.rstrip('.')};{name[level.start() :]}"
    return name, rest


def _kind(name: str, said: dict[str, str], known: Amp | None, around: Around, ask: Ask) -> AmpKind:
    """When neither its line nor its heading gives one."""
    low = normalized(name)
    if known and known.kind not in CAST_KINDS:
        return known.kind
    if not known and _FOCUS.search(low):
        return "focus"
    if said.keys() & {"spell", "first", "cast"}:
        return known.kind if known else "spell"
    if not known and _CYBER.search(low) and not is_deck(name):
        return "cyberware"
    if not known and ("damage" not in said or (like(name) and "sorcery" not in (around.skills or ()))):
        return "other"
    # Its name or its damage alone must not make a magician of someone.
    able = [kind for kind, skill in _CASTS.items() if around.skills is None or skill in around.skills]
    if known and known.kind in able:
        return known.kind
    if able and not known and not like(name):
        return able[0]
    choices = {str(kind): note(f"label.amp_kind.{kind}") for kind in _CASTS} | {"other": note("ask.neither")}
    answer = ask("cast", name, note("ask.cast", name=name), choices)
    return next((kind for kind in _CASTS if kind == answer), "other")


def _spell_kind(amp: Amp, damage: Damage, ask: Ask, warnings: list[Note]) -> SpellKind | None:
    """A direct spell goes through armour. One that does not is dodged, unless its name says otherwise."""
    hinted = bool(_DIRECT.search(normalized(amp.name)))
    if damage.bypass and hinted:
        return "direct"
    if not damage.bypass and not hinted:
        warnings.append(note("typed.spell_unsaid", name=amp.name))
        return None
    choices = {"direct": note("ask.direct"), "indirect": note("ask.indirect")}
    answer = ask("spell", amp.name, note("ask.spell", name=amp.name), choices)
    return _SPELLS[answer[:3]] if answer else None


def read_amp(line: str, kind: str | None = None, around: Around = ALONE) -> Read[Amp]:
    """`kind` is what its heading says. The catalogue fills in what the line leaves out, but never Essence."""
    details, doubts, warnings = _Details(_DETAIL), around.doubts(), list[Note]()
    name, rest = _named(one_line(line), details, kind in CAST_KINDS)
    if not name:
        return Read(None, (note("typed.no_name"),), (line,) if line.strip() else ())
    first, said = read_rest(rest, details.take), details.said
    if not said.keys() & {"level", "kind_level"} and (level := _LAST_DIGIT.search(normalized(name))):
        name, said["level"] = name[: level.start()], level["level"]
    fields = _typed_fields(said)
    known = _known(name, fields.get("level"))
    guessed = "kind" not in fields and not kind
    if guessed:
        kind = _kind(name, said, known, around, doubts.ask)
    kind = fields.setdefault("kind", kind)
    codes = {code[0] for piece in first.unread for code in DAMAGE.finditer(normalized(piece))}
    if kind in CAST_KINDS and len(codes) == 1:  # among other words: “5P zone”, “deals 7P to all”
        fields.setdefault("damage", parse_damage(*codes))
    if kind == "spell" and not known and "plain" not in said and _HEALING.fullmatch(normalized(name)):
        fields.setdefault("spell", "healing")
    listed, cast = known.effects if known and known.kind == kind else (), kind in CAST_KINDS
    settler = Settler(doubts.ask, name, kind, listed, first, around.best_skills, own_rolls=cast)
    understood = read_rest(rest, details.take, cast and "damage" not in fields, settler)
    essence = _essence_cost(name, said, around, doubts.ask, warnings)
    amp = Amp(name, effects=understood.effects, text=text_of(understood), essence=essence, **fields)
    if known and known.kind == amp.kind and "plain" not in said:
        amp = _completed(amp, known, fields, understood, warnings)
    told = any(warning.key == "typed.from_catalogue" for warning in warnings)
    by_name = guessed and amp.kind != "other" and (known or amp.kind not in CAST_KINDS)
    if not told and (by_name or amp.level != fields.get("level", 1)):
        warnings.append(note("typed.taken_for", name=name, kind=amp.kind, level=amp.level))
    if amp.damage and amp.kind not in CAST_KINDS:
        warnings.append(note("typed.damage_unused", name=name))
    if amp.kind == "spell" and amp.damage and not amp.spell:
        amp = replace(amp, spell=_spell_kind(amp, amp.damage, doubts.ask, warnings))
    if amp.kind in ("cyberware", "bioware") and "essence" not in said:
        warnings.append(note("typed.essence_unsaid", name=name))
    if understood.unread:
        warnings += unread_notes(name, understood)
    elif not (amp.effects or amp.damage or amp.spell or amp.provides or amp.text or "plain" in said):
        warnings.append(note("sheet.kept_as_text", name=name))
    return Read(amp, tuple(warnings), understood.unread, doubts.asked)


def _completed(amp: Amp, known: Amp, typed: dict[str, Any], said: Understood, warnings: list[Note]) -> Amp:
    amp = replace(amp, level=known.level, spell=amp.spell or known.spell)
    if amp.effects or amp.damage or amp.provides or said.unread or said.quoted:
        return amp
    if known.effects or known.damage or "level" not in typed:
        warnings.append(note("typed.from_catalogue", name=amp.name))
    return replace(amp, effects=known.effects, damage=known.damage, provides=known.provides, text=known.text)


def is_deck(line: str) -> bool:
    low = normalized(line)
    name = name_and_rest(line)[0]
    return bool(
        catalogue.find("decks", name) or (_DECK.search(low) and re.search(r"firewall|pare-feu|fw", low))
    )


def _deck_model(name: str, ask: Ask) -> Cyberdeck | None:
    """For a line that gives no Firewall."""
    models = {entry.id: entry.value for entry in catalogue.entries("decks", LANGUAGES[0])}
    decks = {id: deck for id, deck in models.items() if isinstance(deck, Cyberdeck)}
    choices = {
        id: note("ask.deck_model", firewall=deck.firewall, n=deck.monitor) for id, deck in decks.items()
    }
    return decks.get(ask("deck", name, note("ask.deck", name=name), choices) or "")


def read_deck(line: str, around: Around = ALONE) -> Read[Cyberdeck]:
    """A deck has no text of its own, so the caller must retain what is unread."""
    line = one_line(line)
    nameless = _DECK_DETAIL.match(normalized(line)) and not _DECK.match(normalized(line))
    name, rest = ("Cyberdeck", line) if nameless else name_and_rest(line)
    details = _Details(_DECK_DETAIL)
    understood = read_rest(rest, details.take)
    said = {
        {"boxes": "monitor", "slots": "programs"}.get(key, key): int(n) for key, n in details.said.items()
    }
    said.pop("level", None)
    unread = (*understood.quoted, *understood.unread)
    for effect in understood.effects:
        if effect.rerolls and replace(effect, rerolls=0, applies_to=()) == type(effect)():
            said["rerolls"] = effect.rerolls
        else:
            unread = (rest.strip(" :"),)
    known, doubts = catalogue.find("decks", name), around.doubts()
    if not known and "firewall" not in said:
        known = _deck_model(name, doubts.ask)
    deck = replace(
        known if isinstance(known, Cyberdeck) else Cyberdeck(name), name=name or "Cyberdeck", **said
    )
    warnings = []
    if not said.keys() >= {"firewall", "monitor"}:
        warnings.append(note("typed.deck_unsaid", name=deck.name, firewall=deck.firewall, n=deck.monitor))
    return Read(deck, tuple(warnings), unread, doubts.asked)
