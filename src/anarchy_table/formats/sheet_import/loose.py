"""Leniently reading a sheet file that the strict reader refuses.

Only such a file comes here, so a valid one never changes its meaning.
"""

from dataclasses import replace
from typing import Any

from ...rules.damage_code import parse_damage
from ...rules.errors import Invalid
from ...rules.names import fold
from ...rules.sheet import CAST_KINDS
from ...rules.skills import ATTRIBUTES
from ..documents import LocatedDict
from ..sheets.doubts import NOTHING_SAID, Said
from ..sheets.found import Found
from ..sheets.shapes import Name, Place, Record, Remark, Shape, shown
from ..sheets.sheet_file import AMP, DECK, EFFECT, ITEM, SHEET, TRAIT, VEHICLE, WEAPON, BadSheet
from ..sheets.vocabulary import Vocabulary
from ..stat_blocks.completing.finishing import finish
from ..stat_blocks.draft import StatBlockDraft
from ..stat_blocks.effects import read_effects
from ..stat_blocks.figures import pair_up, tokens
from ..stat_blocks.headings import AMP_HEADINGS, heading
from ..stat_blocks.items import items
from ..stat_blocks.lines import Line
from ..stat_blocks.names import AMP_KIND, ATTRIBUTE, SKILL
from ..stat_blocks.row_parts import one_line
from ..stat_blocks.titles import beyond_identity, what, who
from ..stat_blocks.unsure_effects import Settler
from ..stat_blocks.vehicles import is_drone
from ..stat_blocks.weapons import ranges_for, read_weapon, skill_for
from .unknown_words import settled

_KEYS = Vocabulary(SHEET.shapes)
_ROWS: dict[str, Record] = {
    "weapons": WEAPON,
    "amps": AMP,
    **dict.fromkeys(("traits", "advantages", "flaws"), TRAIT),
    **dict.fromkeys(("gear", "contacts"), ITEM),
}
_VEHICLE_KEYS = Vocabulary(VEHICLE.shapes)
_ATTRIBUTES = Vocabulary(ATTRIBUTES, "attribute", "short")


def _valid(shape: Shape, value: object) -> Any:
    place = Place()
    found = shape.read(value, place)
    return None if place.problems else found


def _words(value: object) -> str:
    """Any value as text. The parser has already bounded what aliases expand to."""
    if isinstance(value, dict):
        return ", ".join(f"{key} : {_words(item)}".removesuffix(" : ") for key, item in value.items())
    return ", ".join(map(_words, value)) if isinstance(value, list) else "" if value is None else str(value)


def _add_text(row: dict[str, Any], words: str) -> None:
    row["text"] = " ; ".join(filter(None, (_words(row.get("text")), words)))


def _phrases(value: object) -> list[Line]:
    """One text may list several things. A list's or a table's entries are one thing each."""
    if isinstance(value, dict):
        value = [{key: item} for key, item in value.items()]
    if isinstance(value, list):
        return [Line(0, text, bullet=True) for item in value if (text := one_line(_words(item)))]
    return [Line(0, text) for line in _words(value).split("\n") if (text := one_line(line))]


def forgive(value: dict[Any, Any], source: str, said: Said = NOTHING_SAID) -> Found:
    loose = _Loose(value, StatBlockDraft(said, source))
    try:
        found = finish(loose.draft, source)
        remarks = []
    except BadSheet as failure:
        # Name each key as the file spells it.
        paths = ((remark, *remark.path.partition(".")) for remark in failure.remarks)
        remarks = [replace(one, path=loose.spelt.get(key, key) + dot + rest) for one, key, dot, rest in paths]
    if remarks := sorted((*loose.faults, *remarks), key=lambda remark: remark.line):
        french = fold(loose.spelt.get("name", "")) == "nom"
        raise BadSheet([*loose.slips.problems, *(map(_in_french, remarks) if french else remarks)])
    return found


def _in_french(remark: Remark) -> Remark:
    """A key that is missing has no spelling in the file, but the file has a language."""
    if remark.note.key != "sheet.missing":
        return remark
    (key,) = Vocabulary([str(remark.note.values["key"])]).words("fr")
    return replace(remark, note=replace(remark.note, values={"key": key}))


_READ_FIRST = ("name", "kind", "skill_attributes", "skills")  # the rest is understood by them


def _order(id: str | None) -> int:
    return _READ_FIRST.index(id) if id in _READ_FIRST else len(_READ_FIRST)


class _Loose:
    def __init__(self, value: dict[Any, Any], draft: StatBlockDraft) -> None:
        self.draft = draft
        draft.printed.before_amps = True
        self.spelt: dict[str, str] = {}
        self.slips = Place()  # misspelt keys, which may be why the sheet is refused
        self.faults: list[Remark] = []  # of rows, in the file's own keys
        self.place = Place(self.faults)  # the key that is being read
        data = self.draft.data
        data.line, lines = getattr(value, "line", 0), getattr(value, "lines", {})
        known = {key: _KEYS.find(shown(key)) for key in value}
        if {"autopilot", "plating"} & set(known.values()):
            data["kind"] = "vehicle"
        for key, item in sorted(value.items(), key=lambda entry: _order(known[entry[0]])):
            id, self.place = known[key], Place(self.faults).at(value, key)
            if id in self.spelt:
                data[key if key != id else self.spelt[id]] = item  # left for the strict reader to report
            elif id and item is not None:
                self.spelt[id], data.lines[id] = shown(key), lines.get(key, 0)
                self._known(id, item)
            elif not id:
                self._unknown(shown(key), item, self.slips.at(value, key))

    def _take(self, section: str, value: object) -> None:
        for line in _phrases(value):
            for item in items(line, section):
                self.draft.take(section, item)

    def _figures(self, text: str) -> bool:
        found, end = tokens(text)
        if (
            understood := end == len(text)
            and len(found) > 1
            and found[0].label != "other"
            and not found[-1].label
        ):
            self.draft.take_figures(pair_up(found))
        return understood

    def _known(self, id: str, value: Any) -> None:
        data, valid = self.draft.data, _valid(SHEET.shapes[id], value) is not None
        if id in _ROWS:
            self._rows(id, value)
        elif id == "attributes" and isinstance(value, dict):
            self._attributes(value)
        elif id == "attributes" and self._figures(one_line(_words(value))):
            pass
        elif id in ("skills", "specializations") and valid:
            data.setdefault(id, {}).update(_valid(SHEET.shapes[id], value))
        elif (
            id in ("skills", "specializations", "armor", "cyberdeck")
            and not valid
            and not isinstance(value, int | float)
        ):
            if (
                id == "cyberdeck"
                and isinstance(value, dict)
                and Vocabulary(DECK.shapes).find(next(iter(value), ""))
            ):
                data[id] = self._row(DECK, value)
            else:
                self._take(id, value)
        elif id in ("keywords", "knowledge") and isinstance(value, str):
            self._take(id, value)
        elif (
            id in ("metatype", "talent", "kind", "type")
            and not valid
            and (said := who(shown(value)) or what(shown(value)))
        ):
            data.update(said)
            self.draft.add_unread(beyond_identity(_words(value)))
        elif id in ("metatype", "talent", "level") and not valid and isinstance(value, str):
            if meant := self._meant(shown(data.get("name")), id, self.spelt[id], SHEET, value):
                data[id] = meant
            else:
                self.draft.asides.append(f"{self.spelt[id]} : {value}")
        elif id == "essence" and isinstance(value, int | float) and -6 <= value < 0:
            data[id] = 6 + value
            self.draft.warn("typed.essence_lost", n=value, left=6 + value)
        elif id == "player" and not valid:
            self.draft.add_unread(f"{self.spelt[id]} : {_words(value)}")
        elif id == "knowledge" and isinstance(value, list):
            data[id] = [*data.get(id, ()), *value]
        else:
            data[id] = value

    def _attributes(self, value: dict[Any, Any]) -> None:
        cleaned = LocatedDict()
        cleaned.lines = dict(getattr(value, "lines", {}))
        cleaned.update(self.draft.data.get("attributes", {}))
        self.draft.data["attributes"] = cleaned
        for key, item in value.items():
            text = f"{shown(key)} {_words(item)}"
            if _ATTRIBUTES.find(shown(key)) and not (isinstance(item, str) and "(" in item):
                cleaned[key] = item
            elif not self._figures(text):
                self._key_as_text(shown(key), item, _ATTRIBUTES)

    def _unknown(self, key: str, value: Any, place: Place) -> None:
        section = (heading(f"{key} :") or ("",))[0]
        if ATTRIBUTE.find(key) and not self._figures(f"{key} {_words(value)}"):
            self.draft.data.setdefault("attributes", {})[key] = value  # left for the strict reader to report
        elif ATTRIBUTE.find(key) or self._figures(one_line(f"{key} {_words(value)}".replace(" : ", " "))):
            pass
        elif section in ("drones", "vehicles"):
            self._rows("gear", value, section)
        elif SKILL.find(key):
            self._take("skills", {key: value})
        elif section in (*AMP_HEADINGS, *_ROWS, "skills", "knowledge", "keywords", "cues", "dispositions"):
            self._rows("amps", value, section) if section in AMP_HEADINGS else self._take(section, value)
        else:
            if _KEYS.nearest(key):
                place.unknown("sheet.unknown_key", key, _KEYS)
            self._key_as_text(key, value, _KEYS)

    def _key_as_text(
        self, key: str, value: Any, known: Vocabulary, row: dict[str, Any] | None = None
    ) -> None:
        text, near = f"{key} : {_words(value)}".rstrip(" :"), known.nearest(key)
        if row is None:
            self.draft.asides.append(text)
        else:
            _add_text(row, text)
        self.draft.unread.append(text)
        self.draft.warn(
            "typed.unknown_key_near" if near else "typed.unknown_key", key=key, nearest=near or ""
        )

    def _rows(self, id: str, value: Any, section: str = "") -> None:
        shape = _ROWS[id]
        keys = Vocabulary(shape.shapes)

        def is_record(row: object) -> bool:
            return isinstance(row, dict) and any(keys.find(shown(key)) == "name" for key in row)

        if not isinstance(value, list) and not is_record(value):
            if not isinstance(value, dict):
                self._take(section or id, value)
                return
            value = [
                {"name": name, **row} if isinstance(row, dict) and not is_record(row) else {name: row}
                for name, row in value.items()
            ]
        for number, row in enumerate(value if isinstance(value, list) else [value], 1):
            if not is_record(row):
                self._take(section or id, [row])
                continue
            written = self._row(
                shape, row, kind=section if section in AMP_HEADINGS and section != "other" else ""
            )
            if section == "drones" and isinstance(written.get("vehicle"), dict):
                written["vehicle"].setdefault("drone", True)
            self._add_checked(id, written, row, number)

    def _here(self) -> Place:
        """With the sheet's own skills, which an effect may name."""
        declared = self.draft.data.get("skill_attributes")
        names = map(shown, declared if isinstance(declared, dict) else ())
        return Place(own_skills={fold(name): name for name in names})

    def _add_checked(self, id: str, written: LocatedDict, row: dict[Any, Any], number: int) -> None:
        """A row's faults are found here, where its place in the file and its own keys are still known."""
        if id == "weapons" and written.get("skill", "") is None:
            self.draft.add("gear", {"name": written.get("name"), "text": _words(row)})  # until it has one
            return
        keys, spelt = Vocabulary(_ROWS[id].shapes), LocatedDict()
        spellings = {keys.find(shown(key)): key for key in reversed(row)}
        for key, item in written.items():
            name = spellings.get(key, key)
            name = key if name in spelt or (name != key and name in written) else name
            spelt[name], spelt.lines[name] = item, written.lines.get(key, written.line)
        line = written.line or self.place.line
        place = replace(self._here(), line=line, path=f"{self.place.path}.{number}")
        _ROWS[id].read(spelt, place)
        self.faults += place.problems
        if not place.problems:
            self.draft.add(id, written)

    def _meant(self, name: str, id: str, key: str, shape: Record, value: Any) -> str | None:
        known = shape.shapes[id]
        assert isinstance(known, Name)
        return settled(self.draft, name, id, key, known, value)

    def _settle_words(self, shape: Record, row: LocatedDict, ids: dict[Any, str | None], kind: str) -> None:
        """An unknown word is asked about. Meanwhile it is text, and so is whatever hangs on it."""
        name, spelt = shown(row.get("name")), {id: shown(key) for key, id in ids.items()}
        for id, field in shape.shapes.items():
            value = row.get(id)
            if not (isinstance(field, Name) and isinstance(value, str)) or _valid(field, value):
                continue
            # Under “sorts”, a `type` may be the spell's.
            spell = _valid(AMP.shapes["spell"], value) if id == "kind" and "spell" not in row else None
            if spell:
                row["kind"], row["spell"] = "spell", spell
                continue
            if id == "kind" and (kind or "spell" in row):
                row[id] = kind or "spell"
                self.draft.warn("typed.partly_text", name=name, text=f"{spelt[id]} : {value}")
            else:
                row[id] = self._meant(name, id, spelt[id], shape, value)
                if row[id]:
                    continue
            _add_text(row, f"{spelt[id]} : {value}")
            if id == "spell":
                row["kind"] = row.get("kind") or "spell"
            if id == "kind" and not row[id] and "effects" in row:  # a spell's would be its target's
                _add_text(row, _words(row.pop("effects")))

    def _row(self, shape: Record, row: dict[Any, Any], owner: str = "", kind: str = "") -> LocatedDict:
        keys = Vocabulary(shape.shapes)
        cleaned = LocatedDict()
        cleaned.line, lines = getattr(row, "line", 0), getattr(row, "lines", {})
        ids = {key: keys.find(shown(key)) for key in row}
        for key, id in ids.items():
            if id and row[key] is not None:
                name = key if id in cleaned else id
                cleaned[name], cleaned.lines[name] = row[key], lines.get(key, cleaned.line)
        if "vehicle" in shape.shapes:
            self._vehicle(row, cleaned, ids)
        for key in (key for key, id in ids.items() if not id):
            self._key_as_text(shown(key), row[key], keys, cleaned if "text" in shape.shapes else None)
        if kind:
            cleaned.setdefault("kind", kind)
        self._settle_words(shape, cleaned, ids, kind)
        if "essence" in cleaned:
            cleaned["essence"] = _words(cleaned["essence"]).lstrip("-−– ")
        if "effects" in cleaned:
            self._effects(cleaned, owner or shown(cleaned.get("name")), own_rolls=shape is WEAPON)
        if shape is WEAPON and "skill" not in cleaned and "damage" in cleaned:
            self._weapon_skill(cleaned)
        if shape is DECK:
            cleaned.setdefault("name", "Cyberdeck")
        return cleaned

    def _vehicle(self, row: dict[Any, Any], cleaned: LocatedDict, ids: dict[Any, str | None]) -> None:
        """Figures beside a row's name make it a vehicle, whose effects these then are."""
        own = {key: _VEHICLE_KEYS.find(shown(key)) for key in row}
        if isinstance(cleaned.get("vehicle"), dict):
            figures = cleaned["vehicle"]
        elif {"autopilot", "plating"} & set(own.values()):
            figures = {key: row[key] for key, id in own.items() if id}
            ids |= dict.fromkeys(figures, "vehicle")
            cleaned.pop("effects", None)
        else:
            return
        name = shown(cleaned.get("name"))
        vehicle = cleaned["vehicle"] = self._row(VEHICLE, figures, name)
        if text := vehicle.pop("text", ""):
            _add_text(cleaned, text)
        if is_drone(name) and "kind" not in cleaned:
            vehicle.setdefault("drone", True)
        if "weapons" in vehicle:
            listed = vehicle["weapons"] if isinstance(vehicle["weapons"], list) else [vehicle["weapons"]]
            vehicle["weapons"] = list(map(self._mounted, listed))

    def _mounted(self, weapon: Any) -> Any:
        if isinstance(weapon, dict):
            armed = any(Vocabulary(WEAPON.shapes).find(shown(key)) == "skill" for key in weapon)
            return self._row(WEAPON, weapon if armed else {**weapon, "skill": "vehicle_weapons"})
        read = read_weapon(_words(weapon), "vehicle_weapons")
        self.draft.warnings += read.warnings
        return WEAPON.write(read.value) if read.value else weapon

    def _effects(self, row: LocatedDict, name: str, own_rolls: bool) -> None:
        effects: list[Any] = []
        kind = AMP_KIND.find(shown(row.get("kind"))) or ""
        own_rolls = own_rolls or kind in CAST_KINDS
        settler = Settler(
            self.draft.ask, name, kind, skills=self.draft.around.best_skills, own_rolls=own_rolls
        )
        for effect in row["effects"] if isinstance(row["effects"], list) else [row["effects"]]:
            if isinstance(effect, dict) and self._has_unknown_word(effect):
                # Without that word, it would act on more rolls than were meant.
                _add_text(row, text := f"« {_words(effect)} »")
                self.draft.warn("unknown.effect", name=name, text=text[2:-2])
                continue
            if not isinstance(effect, str):
                effects.append(effect)
                continue
            understood = read_effects(one_line(effect), settle=settler)
            effects += map(EFFECT.write, understood.effects)
            for piece in (*understood.quoted, *understood.unread):
                _add_text(row, piece)
                self.draft.unread.append(piece)
                self.draft.warn("typed.partly_text", name=name, text=piece)
        row["effects"] = effects

    def _has_unknown_word(self, effect: dict[Any, Any]) -> bool:
        EFFECT.read(effect, place := self._here())
        return any(
            remark.note.key.startswith(("sheet.unknown_key", "sheet.unknown_value"))
            for remark in place.problems
        )

    def _weapon_skill(self, row: LocatedDict) -> None:
        name = shown(row.get("name"))
        try:
            damage = parse_damage(shown(row["damage"]))
        except Invalid:
            row["skill"] = "close_combat"  # so that the fault reported is the damage
            return
        row["skill"] = "vehicle_weapons"
        if self.draft.data.get("kind") != "vehicle":
            given = _valid(WEAPON.shapes["ranges"], row.get("ranges", {0: 0}))
            row["skill"], notes = skill_for(name, damage, given, self.draft.around, self.draft.ask)
            self.draft.warnings += notes
        if "ranges" not in row:
            ranges, notes = ranges_for(name, row["skill"])
            row["ranges"] = list(ranges)
            self.draft.warnings += notes
