"""Actors from Foundry VTT's `anarchy` system. Whatever has no place on our sheet is named in a warning."""

from html.parser import HTMLParser
from typing import Any

from ..rules.damage_code import ABBREVIATIONS
from ..rules.errors import Invalid
from ..rules.names import fold
from ..rules.notes import Note, Value
from ..rules.sheet import METATYPES
from ..rules.skills import ATTRIBUTES
from ..table.engine.fields import MAX_NAME, MAX_TEXT
from .foundry_codes import AMP_KINDS, DEFENSES, SKILLS, SPELL_KINDS, effect_of
from .vocabulary import Vocabulary

KINDS = ("character", "vehicle", "device", "sprite", "ic")
OWNER = 3  # Foundry's highest level of ownership
_METATYPES = Vocabulary(METATYPES, "metatype")


class _Flattener(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.text += "\n" if tag in ("p", "br", "div", "li", "tr", "h1", "h2", "h3") else ""

    def handle_data(self, data: str) -> None:
        self.text += data


def plain(html: object) -> str:
    flattener = _Flattener()
    try:
        flattener.feed(html if isinstance(html, str) else "")
        flattener.close()
    except AssertionError:  # how the parser meets a broken declaration
        return str(html)[:MAX_TEXT]
    lines = (" ".join(line.split()) for line in flattener.text.replace("\xad", "").splitlines())
    return "\n".join(filter(None, lines))[:MAX_TEXT]


def dig(data: Any, path: str, default: Any = None) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return default if data is None else data


def _number(data: Any, path: str, default: float = 0) -> float:
    try:
        value = float(str(dig(data, path, default)).replace(",", "."))
    except ValueError:
        return default
    return value if abs(value) < 1e6 else default


def _int(data: Any, path: str, default: int = 0) -> int:
    return int(_number(data, path, default))


def _list(data: Any, path: str) -> list[Any]:
    value = dig(data, path)
    return value if isinstance(value, list) else []


def _system(document: Any) -> dict[str, Any]:
    system = dig(document, "system") or dig(document, "data")
    return system if isinstance(system, dict) else {}


def is_actor(document: object) -> bool:
    return isinstance(document, dict) and "type" in document and bool(_system(document))


def is_player(actor: Any) -> bool:
    """The file does not say. A player's character has a second owner beside the GM."""
    owners = dig(actor, "ownership") or dig(actor, "permission")
    users = [user for user, level in owners.items() if level == OWNER] if isinstance(owners, dict) else []
    return len(users) > 1 and actor["type"] == "character"


def _refuse_second_edition(actor: Any) -> None:
    system = _system(actor)
    second = (
        "sra2" in (dig(actor, "_stats.systemId"), dig(actor, "flags.exportSource.system"))
        or actor["type"] == "ice"
        or bool(system.keys() & {"resources", "armorLevel"})
        or isinstance(dig(system, "attributes.strength"), int)
        or any(dig(item, "type") in ("feat", "specialization") for item in _list(actor, "items"))
    )
    if second:
        raise Invalid("error.second_edition")


class Conversion:
    """One actor, as the mapping that a sheet file would hold."""

    def __init__(self, actor: Any) -> None:
        _refuse_second_edition(actor)
        self.system = _system(actor)
        self.warnings: list[Note] = []
        self.sheet: dict[str, Any] = {"name": str(actor.get("name") or "?")[:MAX_NAME], "kind": actor["type"]}
        if actor["type"] not in KINDS:
            raise Invalid("error.foundry_type", name=self.sheet["name"], type=str(actor["type"])[:60])
        self.essence = 6.0
        self._frame()
        items = sorted(_list(actor, "items"), key=lambda item: _number(item, "sort"))
        # Weapons and decks come last, as they may repeat an amp.
        for item in sorted(items, key=lambda item: dig(item, "type") in ("weapon", "cyberdeck")):
            self._item(item)
        self.sheet["essence"] = min(12, max(0, self.essence))
        self.blank = not items and all(rating <= 1 for rating in self.sheet["attributes"].values())
        if self.blank and actor["type"] == "character":
            self.warn("sheet.no_stats")
        else:
            self.blank = False

    def warn(self, key: str, /, **values: Value) -> None:
        self.warnings.append(Note(key, None, values))

    def _add(self, key: str, value: Any) -> None:
        self.sheet.setdefault(key, []).append(value)

    def _frame(self) -> None:
        system, sheet = self.system, self.sheet
        present = [name for name in ATTRIBUTES if dig(system, f"attributes.{name}") is not None]
        sheet["attributes"] = {name: _int(system, f"attributes.{name}.value", 1) for name in present}
        sheet["description"] = plain(system.get("description"))
        if plain(system.get("gmnotes")):
            self.warn("sheet.gm_notes_left", name=sheet["name"])
        if system.get("ownerId"):
            self.warn("sheet.owner_left")
        kind = sheet["kind"]
        if kind == "character":
            self._character()
        elif kind == "vehicle":
            sheet["autopilot"] = _int(system, "attributes.autopilot.value", _int(system, "autopilot", 6))
            sheet["plating"] = _int(system, "monitors.structure.max", _int(system, "shielding", 15))
            sheet["resistance"] = _int(system, "monitors.structure.resistance")
            handling = [
                _int(system, p)
                for p in ("attributes.handling.value", "handling")
                if dig(system, p) is not None
            ]
            sheet["mobility"] = max(handling, default=0)
            sheet["drone"] = "drone" in str(system.get("category")).lower()
            self.warn("sheet.vehicle_left")
        elif kind == "sprite":
            sheet["talent"] = "emerged"
        else:
            sheet["firewall"] = _int(system, "attributes.firewall.value", 4 if kind == "ic" else 0)
        if kind == "device":
            sheet["attributes"] = {"logic": _int(system, "attributes.system.value", 6)}

    def _character(self) -> None:
        system, sheet = self.system, self.sheet
        sheet["talent"] = (
            system.get("capacity") if system.get("capacity") in ("awakened", "emerged") else "mundane"
        )
        sheet["armor"] = _int(system, "monitors.armor.max", 9)
        sheet["karma"] = max(0, _int(system, "counters.karma.value"))
        for key in ("keywords", "dispositions", "cues"):
            for word in _list(system, key):
                while isinstance(word, dict):  # a faulty migration nested them
                    word = word.get("word")
                if word:
                    self._add(key, str(word)[:MAX_TEXT])
        for counter in ("celebrity", "credibility", "rumor"):
            if value := _int(system, f"counters.social.{counter}.value"):
                self.warn("sheet.counter_left", name=counter, value=value)
        if any(_int(system, f"monitors.{monitor}.value") for monitor in ("physical", "stun", "armor")):
            self.warn("sheet.damage_left")

    def _item(self, item: Any) -> None:
        name, kind, system = str(dig(item, "name") or "?")[:MAX_NAME], dig(item, "type"), _system(item)
        entry = {"name": name, "text": plain(system.get("description"))}
        if plain(system.get("gmnotes")):
            self.warn("sheet.gm_notes_left", name=name)
        if kind in ("gear", "contact"):
            self._add("gear" if kind == "gear" else "contacts", entry)
        elif kind in ("skill", "metatype", "quality", "shadowamp", "weapon", "cyberdeck"):
            getattr(self, f"_{kind}")(entry, system)
        else:
            self._add("gear", entry)
            self.warn("sheet.kept_as_gear", name=name)

    def _effects(self, name: str, system: Any, *, keep_inactive: bool = False) -> list[dict[str, Any]]:
        effects = []
        if dig(system, "inactive") and not keep_inactive and _list(system, "modifiers"):
            self.warn("sheet.inactive", name=name)
            return []
        for modifier in _list(system, "modifiers"):
            if dig(modifier, "effect") == "essenceAdjustment":
                self.essence += 0 if dig(system, "inactive") else _number(modifier, "value")
            elif value := _int(modifier, "value"):
                words = [
                    str(dig(modifier, key, "")) for key in ("group", "effect", "category", "subCategory")
                ]
                group, what, category, detail = words
                if (effect := effect_of(group, what, category, detail, value)) is None:
                    self.warn(
                        "sheet.modifier_left",
                        name=name,
                        modifier=f"{'/'.join(filter(None, words))[:80]} {value:+}",
                    )
                else:
                    effects.append(effect | {"when": str(dig(modifier, "condition", ""))[:MAX_NAME]})
        return effects

    def _skill(self, entry: dict[str, str], system: Any) -> None:
        code, name = str(system.get("code") or ""), entry["name"]
        skill, rating = SKILLS.get(code), _int(system, "value")
        if skill is None:
            self._add("knowledge", name)
            if code not in ("", "knowledge") or rating:
                self.warn("sheet.kept_as_knowledge", name=name, rating=rating)
            return
        skills = self.sheet.setdefault("skills", {})
        if skill in skills:
            self.warn("sheet.skill_twice", name=name)
        skills[skill] = max(rating, skills.get(skill, 0))
        if specialization := str(system.get("specialization") or "").strip():
            self.sheet.setdefault("specializations", {})[skill] = specialization[:MAX_NAME]
            if not rating:
                self.warn("sheet.untrained_specialization", name=name)

    def _metatype(self, entry: dict[str, str], system: Any) -> None:
        metatype, effects = _METATYPES.find(entry["name"]), self._effects(entry["name"], system)
        if metatype:
            self.sheet["metatype"] = metatype
        else:
            self.warn("sheet.unknown_metatype", name=entry["name"])
        if effects or not metatype:
            self._add("traits", entry | {"effects": effects})

    def _quality(self, entry: dict[str, str], system: Any) -> None:
        effects = self._effects(entry["name"], system)
        self._add("traits", {**entry, "flaw": not dig(system, "positive", True), "effects": effects})
        if not effects:
            self.warn("sheet.kept_as_text", name=entry["name"])

    def _shadowamp(self, entry: dict[str, str], system: Any) -> None:
        amp = {
            **entry,
            "kind": AMP_KINDS.get(str(system.get("category")), "other"),
            "level": _int(system, "level", 1),
            "essence": min(6, abs(_number(system, "essence"))),
            "effects": self._effects(entry["name"], system, keep_inactive=True),
            "active": not system.get("inactive"),
        }
        self._add("amps", amp)

    def _twin(self, name: str, *kinds: str) -> dict[str, Any] | None:
        amps = (amp for amp in self.sheet.get("amps", ()) if amp["kind"] in kinds)
        return next((amp for amp in amps if fold(amp["name"]) == fold(name)), None)

    def _weapon(self, entry: dict[str, str], system: Any) -> None:
        name, skill = entry["name"], SKILLS.get(str(system.get("skill")))
        monitor, effects = dig(system, "monitor", "stun"), self._effects(name, system)
        # Before `damageAttribute` existed, a flag said whether Strength counted.
        attribute = dig(system, "damageAttribute", "strength" if system.get("strength") else "")
        short = ABBREVIATIONS["fr"]
        base = _int(system, "damage")
        amount = (
            f"{short[attribute]}/2{base:+}"
            if isinstance(attribute, str) and attribute in short
            else str(max(0, base))
        )
        damage = amount + ("P" if monitor == "physical" else "E") + ("/CA" if system.get("noArmor") else "")
        defense = DEFENSES.get(str(system.get("defense")), "defense")
        if system.get("area") not in (None, "", "none"):
            self.warn("sheet.area_left", name=name)
        if skill in ("sorcery", "tasking") and monitor != "marks":
            kind = "spell" if skill == "sorcery" else "complex_form"
            if (amp := self._twin(name, kind, "other")) is None:
                self._add("amps", amp := {**entry, "level": max(1, _int(system, "drain")), "effects": []})
            amp |= {"kind": kind, "damage": damage, "effects": amp["effects"] or effects}
            amp |= {"spell": SPELL_KINDS.get(defense, "direct")} if kind == "spell" else {}
        elif monitor in ("matrix", "marks") or skill == "hacking":
            self._add("gear", entry)
            self.warn("sheet.matrix_weapon", name=name)
        else:
            reach = {"medium": 2, "long": 3}.get(str(dig(system, "range.max")), 1)
            ranges = [_int(system, f"range.{band}") for band in ("short", "medium", "long")[:reach]]
            if skill is None:
                skill = (
                    "vehicle_weapons"
                    if self.sheet["kind"] == "vehicle"
                    else "firearms"
                    if reach > 1
                    else "close_combat"
                )
                self.warn("sheet.skill_guessed", name=name, skill=skill)
            weapon = {
                "skill": skill,
                "damage": damage,
                "ranges": ranges,
                "effects": effects,
                "defense": defense,
            }
            self._add("weapons", entry | weapon)

    def _cyberdeck(self, entry: dict[str, str], system: Any) -> None:
        name = entry["name"]
        if "cyberdeck" in self.sheet or system.get("inactive"):
            self._add("gear", entry)
            self.warn("sheet.kept_as_gear", name=name)
            return
        twin = self._twin(name, "cyberdeck", "other", "gear")
        effects = self._effects(name, system)
        effects += [effect for effect in (twin["effects"] if twin else ()) if effect not in effects]
        # Its rerolls may be written as `processing`, as its own modifier and as its amp's.
        rerolls = [
            e for e in effects if "rerolls" in e and e.get("applies_to") == "hacking" and not e["when"]
        ]
        others = [effect for effect in effects if effect not in rerolls]
        self.sheet["cyberdeck"] = {
            "name": name,
            "firewall": _int(system, "attributes.firewall.value", 1),
            "monitor": max(1, _int(system, "monitors.matrix.max", 6)),
            "programs": _int(system, "programs"),
            "rerolls": max([_int(system, "processing"), *(effect["rerolls"] for effect in rerolls)]),
        }
        if twin:
            twin |= {"kind": "cyberdeck", "effects": others}
        elif others:
            self._add("amps", {**entry, "kind": "cyberdeck", "level": 0, "effects": others})
