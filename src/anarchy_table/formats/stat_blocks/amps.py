"""An amp, or a cyberdeck, on one typed line."""

import re
from dataclasses import replace
from typing import Any

from ...rules.damage_code import parse_damage
from ...rules.notes import Note, note
from ...rules.sheet import CAST_KINDS, FULL_ESSENCE, Amp, Cyberdeck, SpellKind
from ..bundled import catalogue
from .effects import Understood
from .letters import normalized
from .names import AMP_KIND, ATTRIBUTE_OR_INITIAL, DAMAGE, GRADE, RIGGER_GEAR, attribute_of
from .row_parts import Read, name_and_rest, one_line, read_rest, text_of, unread_notes

_AMOUNT = r"\d(?:[.,]\d{1,2})?"
_GAP = re.compile(r"(?:[ ,:/=()-](?!\d)| |(?:de|d'|of|et|and|atout|amp)\b)*")
NO_EFFECT = r"sans effet automatique|no automatic effect"
_LEVEL = r"(?:niveau|niv\.?|nv\.?|level|lvl\.?|indice|rating) ?:? ?(?P<level>\d{1,2})\b"
_DETAIL = re.compile(
    rf"{_LEVEL}"
    rf"|(?:cout (?:en |d'))?ess(?:ence)?(?: cost)? ?[:=]? ?-? ?(?P<essence>{_AMOUNT})(?!\d)"
    rf"|-? ?(?P<essence_first>{_AMOUNT}) (?:points? )?(?:d'|en |of )?essence\b"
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
    return _Details(_DETAIL).take(text.strip(" ."))


def _resisted(said: dict[str, str]) -> SpellKind | None:
    return _RESISTED.get(tuple(sorted(attribute_of(said[key]) for key in ("first", "second"))))


def _essence(said: dict[str, str]) -> str:
    return said.get("essence", said.get("essence_first", "")).replace(",", ".")


def _known(name: str, level: int | None = None) -> Amp | None:
    # In “Wired reflexes 2”, the number is the maker's, and not the amp's level.
    found = catalogue.find("amps", name, level) or catalogue.find("amps", name.rstrip("0123456789 "), level)
    return found if isinstance(found, Amp) else None


def _typed_fields(said: dict[str, str]) -> dict[str, Any]:
    found: dict[str, Any] = {"essence": float(_essence(said) or 0), "active": "inactive" not in said}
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


def read_amp(line: str, kind: str | None = None) -> Read[Amp]:
    """`kind` is what its heading says. The catalogue fills in what the line leaves out, but never Essence."""
    name, rest = name_and_rest(one_line(line), _known)
    details = _Details(_DETAIL)
    if level := _LEVEL_IN_NAME.search(normalized(name)):
        name, details.said["level"] = name[: level.start()], level["level"]
    elif (damage := DAMAGE.search(normalized(name))) and damage.start():
        name, rest = name[: damage.start()].strip(), f": {name[damage.start() :]}, {rest}"
    if not name:
        return Read(None, (note("typed.no_name"),), (line,) if line.strip() else ())
    understood = read_rest(rest, details.take)
    fields = _typed_fields(details.said)
    known = _known(name, fields.get("level"))
    warnings: list[Note] = []
    cast = fields.keys() & {"spell", "damage"} or "cast" in details.said
    implant = _CYBER.search(normalized(name)) and not is_deck(name)
    guessed = "kind" not in fields and not kind and (known or (implant and not cast))
    fields.setdefault(
        "kind", kind or (known.kind if known else "spell" if cast else "cyberware" if implant else "other")
    )
    if fields["kind"] in CAST_KINDS and "damage" not in fields:
        understood = read_rest(rest, details.take, on_target=True)
    amp = Amp(name, effects=understood.effects, text=text_of(understood), **fields)
    if known and known.kind == amp.kind and "plain" not in details.said:
        amp = _completed(amp, known, fields, understood, warnings)
    told = any(warning.key == "typed.from_catalogue" for warning in warnings)
    if not told and (guessed or amp.level != fields.get("level", 1)):
        warnings.append(note("typed.taken_for", name=name, kind=amp.kind, level=amp.level))
    if amp.damage and amp.kind not in CAST_KINDS:
        warnings.append(note("typed.damage_unused", name=name))
    if amp.kind == "spell" and amp.damage and not amp.spell:
        warnings.append(note("typed.spell_unsaid", name=name))
    if amp.kind in ("cyberware", "bioware") and not _essence(details.said):
        warnings.append(note("typed.essence_unsaid", name=name))
    if understood.unread:
        warnings += unread_notes(name, understood)
    elif not (amp.effects or amp.damage or amp.spell or amp.provides or amp.text or "plain" in details.said):
        warnings.append(note("sheet.kept_as_text", name=name))
    return Read(amp, tuple(warnings), understood.unread)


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


def read_deck(line: str) -> Read[Cyberdeck]:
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
    known = catalogue.find("decks", name)
    deck = replace(
        known if isinstance(known, Cyberdeck) else Cyberdeck(name), name=name or "Cyberdeck", **said
    )
    warnings = []
    if not said.keys() >= {"firewall", "monitor"}:
        warnings.append(note("typed.deck_unsaid", name=deck.name, firewall=deck.firewall, n=deck.monitor))
    return Read(deck, tuple(warnings), unread)
