"""The contract file format: its keys, their spellings and their limits."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, get_args

from ...rules.dice import MAX_DICE
from ...rules.money import MAX_NUYEN, read_sum
from ...rules.sheet import IcProgram
from ...rules.skills import ADVERSARIES
from ...table.commands.roster import MAX_GROUP
from ...table.engine.fields import MAX_LIST, MAX_NUMBER, MAX_TEXT
from ...table.engine.spelling import nearest
from ...table.model.contracts import (
    MAX_CAST,
    MAX_LISTED,
    MAX_SCENES,
    CastMember,
    Contract,
    Handout,
    Objective,
    PlannedCounter,
    PlannedHost,
    PlannedPlace,
    PlannedScene,
    Reward,
)
from ...table.model.places import MAX_PLACES, PIN_SCALE
from ...table.model.prose import too_elaborate
from ...table.model.records import STANCES
from ..documents import LocatedDict
from ..sheets.shapes import Flag, Name, Number, Place, Several, Shape, Words, keyed_values, shown
from ..sheets.sheet_file import SHEET, spread_traits
from ..sheets.vocabulary import Vocabulary

FORMAT = 1
MAX_ID = 64
TOO_ELABORATE = "error.too_elaborate"
_MAX_GUESSES = 20  # looking for a near word is slow
# "Notes" are a sheet's public text. Here they are the GM's, so that a guess never shows players a secret.
_SPELLINGS = {
    "contract": "contrat, name, nom, title, titre",
    "pitch": "accroche, resume, summary, offre, briefing",
    "secret": "secret, secrets, notes, note, notes du mj, notes mj, gm notes",
    "keywords": "mots cles, mots clefs, tags",
    "cues": "repliques",
    "objectives": "objectifs, objectif, objective, goals",
    "reward": "recompense, recompenses, paie, paiement, rewards, pay",
    "nuyen": "nuyens, argent, money",
    "cast": "distribution, pnj, personnages, npcs",
    "name": "nom, titre, title",
    "title": "titre, nom, name",
    "text": "texte, description",
    "hidden": "cache, cachee, caches, cachees",
    "id": "id, identifiant",
    "person": "personne",
    "sheet": "fiche",
    "template": "modele",
    "adversary": "adversaire, adversite",
    "count": "nombre, number",
    "extra": "figurant",
    "prompted": "sollicite",
    "player": "joueur, pj",
    "owner": "proprietaire",
    "alias": "alias, pseudonyme, surnom",
    "stance": "attitude, camp, posture",
    "picture": "image, portrait, photo, decor, fond, backdrop",
    "hosts": "serveurs, serveur, hotes, hote, host",
    "counters": "compteurs, compteur, counter",
    "handouts": "documents, aides de jeu, handout",
    "places": "lieux",
    "place": "lieu",
    "next_to": "a cote de, voisins, voisin, pres de",
    "enclosed": "clos, close, ferme, fermee",
    "pin": "repere, epingle",
    "plan": "plan, carte, map",
    "difficulty_dice": "des de difficulte, difficulte, difficulty",
    "threshold": "seuil",
    "marks": "marks, marques",
    "ic": "glaces, glace, ci",
    "value": "valeur",
    "maximum": "maximum, max",
    "ally": "allie, alliee",
    "neutral": "neutre",
    "foe": "hostile, ennemi, ennemie, adversaire, enemy",
    "black": "noire",
    "killer": "tueuse",
    "patrol": "patrouilleuse",
    "tracer": "traceuse",
    "acid": "acide",
}


@dataclass(frozen=True, eq=False)
class Reading:
    """A part as far as it could be read, so that every fault is found. A faulty value is None."""

    part: "Part"
    place: Place
    values: dict[str, Any]
    places: dict[str, Place]

    def all(self, key: str) -> tuple[Any, ...]:
        return self.values.get(key) or ()

    def gives(self, key: str) -> bool:
        return bool(self.values.get(key, "") != "")

    def built(self) -> Any:
        """Call only when no fault has been found."""
        said = {name: self.values[key] for name, key in self.part.keys.items() if key in self.values}
        return self.part.build(**{name: _built(value) for name, value in said.items()})


@dataclass(frozen=True, eq=False)
class Mention:
    """An id in a scene's cast, or the id or name of one of its places."""

    id: str
    place: Place
    at: "Mention | None" = None  # where someone comes on


def unknown(place: Place, key: str, word: str, known: Iterable[str]) -> None:
    if len(place.problems) < _MAX_GUESSES and (near := nearest(word, known)):
        place.wrong(f"{key}_near", value=word, nearest=near)
    else:
        place.wrong(key, value=word)


def _built(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_built, value))
    if isinstance(value, Mention):
        return value.id
    return value.built() if isinstance(value, Reading) else value


@dataclass(frozen=True)
class Part(Shape):
    """A dataclass of the contract. A text in its place is taken as its `bare` key."""

    build: type[Any]
    shapes: Mapping[str, Shape]
    bare: str = ""
    renamed: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def keys(self) -> dict[str, str]:
        """The file's key for each field."""
        return {f.name: self.renamed.get(f.name, f.name) for f in fields(self.build)}

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {
            self.keys[f.name]: f.default if f.default_factory is MISSING else f.default_factory()
            for f in fields(self.build)
        }

    @cached_property
    def known(self) -> Vocabulary:
        return Vocabulary(self.shapes, spelt=_SPELLINGS)

    def read(self, value: Any, place: Place) -> Any:
        if self.bare and isinstance(value, str | int) and not isinstance(value, bool):
            entries = [(self.bare, value, place)]
        elif isinstance(value, dict):
            entries = keyed_values(self._mended(value, place), self.known, place)
        else:
            return place.wrong("sheet.not_a_table")
        values = {key: self.shapes[key].read(item, inner) for key, item, inner in entries}
        for key, default in self._defaults.items():
            if default is MISSING and key not in values:
                place.wrong("sheet.missing", key=key)
        return Reading(self, place, values, {key: inner for key, _, inner in entries})

    def _mended(self, value: dict[Any, Any], place: Place) -> LocatedDict:
        """Rejoin an unquoted text that YAML split at its commas."""
        mended = LocatedDict()
        mended.update(value)
        mended.lines = value.lines if isinstance(value, LocatedDict) else {}
        earlier = {
            key: cut
            for key, cut in _cut_earlier(value).items()
            if not any(self.known.find(shown(tail)) for tail in cut[1])
        }
        for key, (text, tails) in (earlier | getattr(value, "cut", {})).items():
            shape = self.shapes.get(self.known.find(shown(key)) or "")
            if word := next((shown(tail) for tail in tails if self.known.find(shown(tail))), None):
                place.at(value, key).wrong("contract_file.key_or_text", value=word)
            elif type(shape) in (Words, _Prose):
                mended[key] = text
                for tail in tails:
                    mended.pop(tail, None)
        return mended

    def write(self, value: Any) -> Any:
        said = {key: getattr(value, name) for name, key in self.keys.items()}
        return {
            key: self.shapes[key].write(item) for key, item in said.items() if item != self._defaults[key]
        }


def _cut_earlier(value: dict[Any, Any]) -> dict[Any, tuple[str, list[Any]]]:
    """Detect such a text after another YAML reader has cut it: keys with no value, which read like words."""
    found: dict[Any, list[Any]] = {}
    head = None
    for key, item in value.items():
        if item is None and head is not None and re.search(r"\s|[.!?…]$", shown(key)):
            found.setdefault(head, []).append(key)
        else:
            head = key if isinstance(item, str) else None
    return {head: (", ".join((value[head], *map(str, tails))), tails) for head, tails in found.items()}


class _Id(Words):
    def read(self, value: Any, place: Place) -> Any:
        id = super().read(value, place)
        return place.wrong("contract_file.id_on_one_line") if id and ("\n" in id or "\t" in id) else id


class _Prose(Words):
    def read(self, value: Any, place: Place) -> Any:
        text = super().read(value, place)
        if text and too_elaborate(text):
            place.wrong(TOO_ELABORATE)
        return text


class _Sheet(Shape):
    def read(self, value: Any, place: Place) -> Any:
        return SHEET.read(value, place) if isinstance(value, dict) else place.wrong("sheet.not_a_table")

    def write(self, value: Any) -> Any:
        return spread_traits(SHEET.write(value))


class _Format(Number):
    def read(self, value: Any, place: Place) -> Any:
        found = super().read(value, place)
        return place.wrong("sheet.newer", found=found, known=FORMAT) if found and found > FORMAT else found


class _Nuyen(Number):
    def read(self, value: Any, place: Place) -> Any:
        # In a sum, “8,000” and “8.000” are thousands. YAML has already made the second a decimal.
        if isinstance(value, float):
            return place.wrong("sheet.not_a_whole_number", value=shown(value), low=self.low, high=self.high)
        found = read_sum(value) if isinstance(value, str) else None
        return super().read(value if found is None else found, place)


class _Reward(Part):
    def read(self, value: Any, place: Place) -> Any:
        # A number alone could be Karma or nuyen.
        return place.wrong("contract_file.reward") if isinstance(value, int) else super().read(value, place)


class _PlaceName(Words):
    def read(self, value: Any, place: Place) -> Any:
        said = super().read(value, place)
        return said and Mention(said, place)


class _Pin(Shape):
    def read(self, value: Any, place: Place) -> Any:
        items = value if isinstance(value, list) else re.split(r"[,;\s]+", shown(value))
        aside = Place()
        pin = tuple(Number(0, PIN_SCALE).read(item, aside) for item in items[:3])
        return place.wrong("contract_places.pin", high=PIN_SCALE) if aside.problems or len(pin) != 2 else pin

    def write(self, value: Any) -> Any:
        return list(value)


class _Places(Several):
    def read(self, value: Any, place: Place) -> Any:
        if isinstance(value, list) and len(value) > self.most:
            return place.wrong("contract_places.too_many", n=len(value), high=self.most)
        return super().read(value, place)


class _Scene(Part):
    """A file has its `positions` in its cast, as `{id: client, place: bar}`."""

    def read(self, value: Any, place: Place) -> Any:
        if scene := super().read(value, place):
            called = (one for one in scene.all("cast") if isinstance(one, Mention))
            scene.values["positions"] = {one.id: one.at.id for one in called if one.at}
        return scene

    def write(self, value: Any) -> Any:
        cast = (
            CastMember(one, place=value.positions[one])
            if isinstance(one, str) and one in value.positions
            else one
            for one in value.cast
        )
        return super().write(replace(value, cast=tuple(cast), positions={}))


class _Appearance(Shape):
    """An id of the contract's cast, perhaps with a place, or someone who is in this scene only."""

    def read(self, value: Any, place: Place) -> Any:
        if isinstance(value, dict | list):
            member = _MEMBER.read(value, place)
            if member and member.values.keys() == {"id", "place"} and member.values["id"]:
                return Mention(member.values["id"], place, member.values["place"] or None)
            return member
        id = _ID.read(value, place)
        return id and Mention(id, place)

    def write(self, value: Any) -> Any:
        return value if isinstance(value, str) else _MEMBER.write(value)


_ID = _Id(MAX_ID)
_NAME = Words(required=True)
_TEXT = _Prose(MAX_TEXT)
_LINES = Several(_TEXT, MAX_LISTED)
_KARMA = Number(0, MAX_NUMBER)
_MEMBER = Part(
    CastMember,
    {
        "id": _ID,
        "name": Words(),
        "sheet": _Sheet(),
        "template": Words(),
        "adversary": Name(Vocabulary(ADVERSARIES, "adversary")),
        "count": Number(1, MAX_GROUP),
        "player": Flag(),
        "hidden": Flag(),
        "prompted": Flag(),
        "extra": Flag(),
        "owner": _ID,
        "alias": Words(),
        "stance": Name(Vocabulary(STANCES, spelt=_SPELLINGS)),
        "secret": _TEXT,
        "picture": Words(),
        "person": _ID,
        "place": _PlaceName(),
    },
    "name",
)
_HOST = Part(
    PlannedHost,
    {
        "name": _NAME,
        "id": _ID,
        "difficulty_dice": Number(0, MAX_DICE),
        "threshold": Number(0, MAX_DICE),
        "marks": Number(1, MAX_DICE),
        "ic": Several(Name(Vocabulary(get_args(IcProgram), "ic", spelt=_SPELLINGS)), MAX_LIST),
        "hidden": Flag(),
    },
    "name",
)
_COUNTER = Part(
    PlannedCounter,
    {
        "name": _NAME,
        "id": _ID,
        "value": Number(-MAX_NUMBER, MAX_NUMBER),
        "maximum": Number(0, MAX_NUMBER),
        "hidden": Flag(),
    },
    "name",
)
_HANDOUT = Part(Handout, {"title": _NAME, "text": _TEXT, "picture": Words()}, "title")
PIN = _Pin()
_PLACE = Part(
    PlannedPlace,
    {
        "name": _NAME,
        "id": _ID,
        "next_to": Several(_PlaceName(), MAX_PLACES),
        "enclosed": Flag(),
        "hidden": Flag(),
        "pin": PIN,
    },
    "name",
)
_SCENE = _Scene(
    PlannedScene,
    {
        "name": _NAME,
        "id": _ID,
        "text": _TEXT,
        "secret": _TEXT,
        "cues": _LINES,
        "cast": Several(_Appearance(), MAX_CAST),
        "hosts": Several(_HOST, MAX_LISTED),
        "counters": Several(_COUNTER, MAX_LISTED),
        "handouts": Several(_HANDOUT, MAX_LISTED),
        "picture": Words(),
        "places": _Places(_PLACE, MAX_PLACES),
        "plan": Words(),
    },
    "name",
)
_OBJECTIVE = Part(
    Objective, {"text": _Prose(MAX_TEXT, required=True), "karma": _KARMA, "hidden": Flag(), "id": _ID}, "text"
)
CONTRACT = Part(
    Contract,
    {
        "format": _Format(1, 9999),
        "contract": _NAME,
        "id": _ID,
        "pitch": _TEXT,
        "secret": _TEXT,
        "keywords": _LINES,
        "cues": _LINES,
        "objectives": Several(_OBJECTIVE, MAX_LISTED),
        "reward": _Reward(Reward, {"karma": _KARMA, "nuyen": _Nuyen(0, MAX_NUYEN), "text": _TEXT}, "text"),
        "cast": Several(_MEMBER, MAX_CAST),
        "scenes": Several(_SCENE, MAX_SCENES),
    },
    renamed={"name": "contract"},
)
# The parts that have a line of their own in a contract's Markdown.
MARKED_PARTS = {
    "contract": CONTRACT,
    "scene": _SCENE,
    "objective": _OBJECTIVE,
    "cast": _MEMBER,
    "place": _PLACE,
    "host": _HOST,
    "counter": _COUNTER,
    "handout": _HANDOUT,
}
