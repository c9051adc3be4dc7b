"""A drone or a vehicle on one line of its owner's sheet. Its weapons and its bonuses are its own."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from ...rules.gear_kinds import is_vehicle
from ...rules.names import fold
from ...rules.notes import Note, note
from ...rules.sheet import Amp, Effect, Item, Vehicle, Weapon
from ...rules.vehicles import MAX_VEHICLES, vehicle_of
from ...text import LANGUAGES
from ..bundled import catalogue, library
from ..sheets.doubts import Ask, Doubts
from .amps import only_details, read_amp
from .effects import read_effects
from .figures import tokens
from .letters import groups, is_group, is_quoted, masked, normalized, split, trimmed, unquoted
from .row_parts import ALONE, Around, Read, name_and_rest, one_line, text_of
from .rows import read_gear
from .unsure_effects import Settler
from .weapons import damage_in, only_figures, read_weapon

NO_SHEET = "none"
_FIGURES = ("autopilot", "plating", "resistance", "mobility", "armor")
_FIGURE = re.compile(r"\b(?:auto-?pilote?|pilote automatique|blindage|plating|durabilit[ey]) ?[:=]? ?\d")
_USUAL_ROLLS = ("perception", "stealth", "vehicle_weapons")
_DRONE = re.compile(r"\b(?:mini|micro|roto)?-?drones?\b")
_PIECE = re.compile(r"[;|·]|,(?!\d)|(?<!\d),|\.(?= |$)|(?<=[a-z]{2}) - (?=[a-z]{2})|(?<=\d) / (?=[a-z]{2})")
_COPIES = re.compile(r"^(?P<before>[2-9]) ?x? (?=[a-z])|(?:^| )x ?(?P<after>\d{1,2})$")
_ARMED = re.compile(r"(?:armes?|weapons?|armement) ?: ?|(?:armee? d'une?|armed with an?|avec une?|with an?) ")
_SAID_NO_SHEET = re.compile(r"(?:, )?\b(?:sans fiche|no sheet)\b")
_ENGLISH = re.compile(r"\b(?:level|dice|die|spy|heavy|car|truck|bike|motorcycle|motorbike|with|\w+ drone)\b")


@dataclass
class _Parts:
    """What follows the name, sorted."""

    figures: dict[str, Any] = field(default_factory=dict)
    details: list[str] = field(default_factory=list)  # the amp's own, such as its level
    weapons: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)

    def take(self, piece: str, after_weapon: bool) -> None:
        low = normalized(piece)
        if is_quoted(piece):
            self.others.append(piece)
        elif copies := _COPIES.fullmatch(low):
            self.figures["count"] = int(copies["after"])
        elif self._take_figures(piece):
            pass
        elif after_weapon and (only_figures(piece) or not any(map(str.isalpha, piece))):
            self.weapons[-1] += f", {piece}"
        elif only_details(piece):
            self.details.append(piece)
        else:
            lead = _ARMED.match(low)
            named = piece[1:-1] if is_group(piece) else piece[lead.end() if lead else 0 :]
            is_weapon = damage_in(named) or catalogue.find("weapons", named)
            (self.weapons if is_weapon else self.others).append(named if is_weapon else piece)

    def _take_figures(self, piece: str) -> bool:
        found, end = tokens(piece)
        pairs = list(zip(found[::2], found[1::2], strict=False))
        if end < len(piece) or not pairs or len(found) % 2:
            return False
        for label, number in pairs:
            lowest = -99 if label.label == "mobility" else 0
            fits = not number.label and lowest <= number.value < 100 and number.value % 1 == 0
            if fits and label.label in _FIGURES and label.label not in self.figures:
                self.figures[label.label] = int(number.value)
            else:
                self.others.append(f"“{label.text} {number.text}”")
        return True


def _sorted(rest: str) -> _Parts:
    parts, texts, place = _Parts(), [], 0
    for start, end in groups(rest):
        if rest[start] not in "([" or trimmed(rest[place:start]):
            break
        texts.append(rest[start + 1 : end - 1])
        place = end
    for text in (*texts, trimmed(rest[place:])):
        armed = False
        for piece in filter(None, (one.strip(" :") for one in split(text, _PIECE))):
            weapons = list(parts.weapons)
            parts.take(piece, armed)
            armed = parts.weapons != weapons
    return parts


def is_drone(words: str) -> bool:
    return bool(_DRONE.search(normalized(words)))


@cache
def _models(lang: str) -> dict[str, tuple[str, Vehicle]]:
    sheets = library.templates(lang).items()
    return {id: (sheet.name, vehicle_of(sheet)) for id, sheet in sheets if sheet.kind == "vehicle"}


def _model(name: str, line: str, drone: bool, ask: Ask) -> Vehicle | Literal["none"] | None:
    """For a line with no figures: the template of that name, or else the one that its user picks."""
    for lang in LANGUAGES:
        for known, vehicle in _models(lang).values():
            if fold(known) == fold(name):
                return vehicle
    return ask_model(name, "en" if _ENGLISH.search(normalized(line)) else "fr", drone, ask)


def ask_model(name: str, lang: str, drone: bool, ask: Ask) -> Vehicle | Literal["none"] | None:
    models = _models(lang)
    choices = {id: note(f"vehicles.model.{id}") for id, (_, one) in models.items() if one.drone == drone}
    choices[NO_SHEET] = note("vehicles.model.none")
    answer = ask("vehicle", name, note("vehicles.which_model", name=name), choices)
    return "none" if answer == NO_SHEET else models[answer][1] if answer else None


def has_vehicle_figures(line: str) -> bool:
    return bool(_FIGURE.search(normalized(line)))


def goes_on(row: str, words: str) -> bool:
    """Whether these words are more of the drone or the vehicle before them."""
    first = next(iter(tokens(words[:40])[0]), None)
    if (
        first
        and first.label in ("autopilot", "plating", "mobility", "resistance")
        and re.search(r"\d", words)
    ):
        return has_vehicle_figures(words) or has_vehicle_figures(row) or is_vehicle(row)
    return bool(_ARMED.match(normalized(words))) and has_vehicle_figures(row)


def read_vehicle(
    line: str, rows: str, heading: str = "", around: Around = ALONE
) -> Read[Amp] | Read[Item] | None:
    """A row of `amps` or of `gear`. None for a line that is neither a drone nor a vehicle.

    `heading` is `drone` or `vehicle`, for a line that stands under one of these.
    """
    line, doubts = one_line(line), around.doubts()
    if no_sheet := _SAID_NO_SHEET.search(normalized(line)):
        return _as_usual(line[: no_sheet.start()] + line[no_sheet.end() :], rows, around, doubts)
    name, rest = name_and_rest(line)
    if (early := _FIGURE.search(masked(line))) and 0 < early.start() < len(name):
        name, rest = trimmed(line[: early.start()]), line[early.start() :]
    if not (heading or has_vehicle_figures(rest) or is_drone(line) or is_vehicle(name)):
        return None
    parts = _sorted(rest)
    if not is_quoted(line[: len(name) + 2]) and (copies := _COPIES.search(normalized(name))):
        parts.figures["count"] = int(copies["before"] or copies["after"])
        name = name[: copies.start()] + name[copies.end() :]
    amp = read_amp(f"{name} ({', '.join(parts.details)})").value
    if amp is None or not name:
        return None
    said_drone = any(map(is_drone, parts.details))
    figured = bool(parts.figures.keys() & {"autopilot", "plating"})
    # As in “Aerial drone. Durability 3”.
    sorts = [words for words in parts.others if figured and len(words.split()) < 5 and is_vehicle(words)]
    said_drone |= any(is_drone(words) for words in sorts if not is_quoted(words))
    named = amp.kind in ("drone", "gear", "other") and (is_vehicle(name) or sorts)
    if not (heading or said_drone or named or "autopilot" in parts.figures):
        return None
    if catalogue.find("amps", name) and not (figured and parts.details):
        return None
    # What the writer of a line with figures calls its kind is believed over its name.
    other_kind = figured and amp.kind == "gear" and rows == "amps"
    drone = said_drone or heading == "drone" or (is_drone(name) and not other_kind)
    # An amp that drives itself, and is called neither a vehicle nor anything else, is a drone.
    unsaid = amp.kind == "other" and not named and all(re.search(r"\d", one) for one in parts.details)
    drone = drone or (rows == "amps" and unsaid and "autopilot" in parts.figures)
    model = Vehicle() if figured else _model(name, line, drone, doubts.ask)
    if model == "none" or (model is None and rows == "gear"):
        return _as_usual(line, rows, around, doubts)
    if not isinstance(model, Vehicle):
        # Until it is known whose they are, its bonuses are only words.
        words = " ; ".join(map(unquoted, (*parts.weapons, *parts.others)))
        return Read(_amp(amp, name, drone, words, None), doubts=doubts.asked)
    vehicle, text, warnings = _fitted(name, model, parts, doubts.ask)
    if not figured:
        warnings.append(note("vehicles.from_model", name=name, plating=vehicle.plating, n=vehicle.autopilot))
    if rows == "amps":
        return Read(
            _amp(amp, name, drone, text, replace(vehicle, drone=False)), tuple(warnings), (), doubts.asked
        )
    details = [one for one in parts.details if not is_drone(one)]
    text = " ; ".join(filter(None, (*details, text)))
    return Read(Item(name, text, vehicle=replace(vehicle, drone=drone)), tuple(warnings), (), doubts.asked)


def _as_usual(line: str, rows: str, around: Around, doubts: Doubts) -> Read[Any]:
    """A row that does not come to the table."""
    read: Read[Any] = read_amp(line, around=around) if rows == "amps" else read_gear(line)
    return replace(read, doubts=(*doubts.asked, *read.doubts))


def _amp(amp: Amp, name: str, drone: bool, text: str, vehicle: Vehicle | None) -> Amp:
    return replace(
        amp, name=name, kind="drone" if drone else amp.kind, effects=(), text=text, vehicle=vehicle
    )


def _fitted(name: str, model: Vehicle, parts: _Parts, ask: Ask) -> tuple[Vehicle, str, list[Note]]:
    """The vehicle, the words that were not understood, and the notes about both."""
    warnings: list[Note] = []
    weapons: list[Weapon] = []
    others = list(parts.others)
    for typed in parts.weapons:
        read = read_weapon(typed, "vehicle_weapons")
        warnings += read.warnings
        if read.value:
            weapons.append(read.value)
        else:
            others.append(f"“{typed}”")
    understood = read_effects(", ".join(others), settle=Settler(ask, name, skills=_USUAL_ROLLS))
    effects: tuple[Effect, ...] = understood.effects
    warnings += [note("typed.partly_text", name=name, text=piece) for piece in understood.unread]
    vehicle = replace(model, weapons=tuple(weapons) or model.weapons, effects=effects, **parts.figures)
    vehicle = replace(vehicle, count=max(1, min(MAX_VEHICLES, vehicle.count)))
    for figure in ("plating", "autopilot"):
        if not getattr(vehicle, figure):
            warnings.append(note(f"vehicles.no_{figure}", name=name))
    return vehicle, text_of(understood), warnings
