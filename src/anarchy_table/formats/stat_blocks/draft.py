"""A sheet being put together from phrases, with all that was doubtful on the way."""

import re
from dataclasses import replace
from typing import Any

from ...rules.actions.combat import UNARMED
from ...rules.creatures import IC
from ...rules.errors import Limit
from ...rules.names import fold
from ...rules.notes import Note, Value, note
from ...rules.sheet import MAX_ITEMS, Item, Weapon
from ...rules.skills import ATTRIBUTE_TESTS, ATTRIBUTES, SKILLS
from ...table.actions.named_tests import name_fault
from ...table.engine.fields import MAX_TEXT
from ..documents import LocatedDict
from ..sheets.doubts import NOTHING_SAID, Ask, Doubts, Said
from ..sheets.sheet_file import AMP, DECK, ITEM, TRAIT, WEAPON
from .amps import is_deck, read_amp, read_deck
from .figures import Figures, pair_up, tokens
from .headings import AMP_HEADINGS
from .layout.tables import settled_pairs, settled_weapons
from .letters import is_group, normalized, trimmed, unquoted
from .names import CREATURE, TAG, TALENT
from .printed import Printed, which_figure
from .row_parts import Around, Read, name_and_rest
from .rows import read_contact, read_gear, read_trait, read_weapon
from .skills import TypedSkill, ask_skill, read_skill
from .vehicles import has_vehicle_figures, read_vehicle

_UNARMED = ("mains nues", "a mains nues", "combat a mains nues", "unarmed", "unarmed combat", "bare hands")
_NOTHING = ("", "aucun", "aucune", "aucuns", "aucunes", "neant", "rien", "none", "n a")
_SHEET_FIGURES = ("firewall", "karma", "autopilot", "plating", "resistance", "mobility")
# The English sheet prints it beside the amps' heading, with a reminder of what its loss does.
_ESSENCE = re.compile(r"essence ?:? ?(\d(?:[.,]\d{1,2})?)(?![\w/]|[.,]\d)")
_ARMOR_RATING = re.compile(
    r"[(\[]?(?:(?:armure|armou?r|indice)(?: ?:)? )?(?<![\w+-])(\d{1,2})(?![\w+])(?: cases| boxes)?[)\]]?"
)
# Where a drone or a vehicle may stand: the rows that it joins, and what the heading says that it is.
_VEHICLE_SECTIONS = {
    "amps": ("amps", ""),
    "gear": ("gear", ""),
    "drones": ("gear", "drone"),
    "vehicles": ("gear", "vehicle"),
}
_SHAPES = {"amps": AMP, "traits": TRAIT, "weapons": WEAPON, "gear": ITEM, "contacts": ITEM}


class StatBlockDraft:
    def __init__(self, said: Said = NOTHING_SAID, whose: str = "") -> None:
        """`whose` tells this actor's doubts from those of the others in the same text."""
        self.doubts = Doubts(said, whose)
        self.ask: Ask = self.doubts.ask
        self.data = LocatedDict()  # as a sheet file would hold it
        self.warnings: list[Note] = []
        self.unread: list[str] = []
        self.asides: list[str] = []  # for the description
        self.printed = Printed()
        self.programs: list[str] = []  # the IC programs that it lists
        self._said: dict[str, float] = {}
        self._taken = 0
        self._around = Around(said, whose)
        self.unsure_traits: list[str] = []  # any of them may be a flaw

    @property
    def around(self) -> Around:
        """What a row's reader may know of the sheet so far."""
        typed = self.data.get("skills")
        skills = self.printed.pools | (typed if isinstance(typed, dict) else {})
        rated = {str(name): n for name, n in skills.items() if isinstance(n, int)}
        return replace(self._around, skills=rated or None, final_essence=self.printed.figures.get("essence"))

    def warn(self, key: str, /, **values: Value) -> None:
        self.warnings.append(note(key, **values))

    def add_unread(self, text: str, key: str = "typed.unread") -> None:
        """Put text that has no other place in the description."""
        if any(map(str.isalnum, text)):
            self.asides.append(text)
            self.unread.append(text)
            self.warn(key, text=text if len(text) <= 120 else f"{text[:100]}…")

    def add(self, rows: str, row: Any) -> None:
        self.data.setdefault(rows, []).append(row)

    def take_figures(self, figures: Figures) -> None:
        for page in figures.pages:
            self.warn("typed.page_number", text=page.text)
        if {*figures.labels} & {*ATTRIBUTES}:
            self.data.setdefault("attributes", {})  # even if they are all in doubt
        for text, weapon in settled_weapons(figures, self.ask):
            if weapon:
                self.take("weapons", text)
            else:
                self.add_unread(text)
        for label, number in settled_pairs(figures, self.ask):
            name, value = label.label, number.value
            if name == "other" or self._said.setdefault(name, value) != value:
                self.add_unread(
                    f"{label.text} {number.text}", "typed.unread" if name == "other" else "typed.twice"
                )
                continue
            if number.raised is not None:
                self.printed.raised[name] = number.raised
            if name in ATTRIBUTES:
                self.data.setdefault("attributes", {})[name] = value
            elif name in _SHEET_FIGURES:
                self.data[name] = value
            else:
                self.printed.figures[name] = value

    def take(self, section: str, text: str) -> None:
        """One item, from under this heading."""
        self._taken += 1
        if self._taken > 5 * MAX_ITEMS:
            raise Limit("error.too_many", what="items", high=5 * MAX_ITEMS)
        found, end = tokens(text)
        if fold(text) in _NOTHING and section not in ("cues", "dispositions"):
            return
        if len(found) > 1 and end == len(text) and found[0].label and not found[-1].label:
            self.take_figures(pair_up(found))
        elif section in ("amps", *AMP_HEADINGS) and (essence := _ESSENCE.match(normalized(text))):
            self.take_figures(pair_up(tokens(text[: essence.end()])[0]))
            self.add_unread(trimmed(text[essence.end() :]))
        elif section in ("keywords", "dispositions", "cues", "knowledge"):
            self.add(section, unquoted(text))
        elif self._take_vehicle(section, text):
            pass
        elif section in ("skills", "specializations"):
            self._take_skill(text, rated=section == "skills")
        elif section == "armor":
            self._take_armor(text)
        elif section == "weapons":
            self._take_weapon(text)
        elif section == "contacts":
            self._take_row("contacts", read_contact(text), text)
        elif "cyberdeck" not in self.data and (section == "cyberdeck" or is_deck(text)):
            self._take_deck(text)
        elif section in ("gear", "cyberdeck", "vehicles", "drones"):
            self._take_row("gear", read_gear(text), text)
        elif TALENT.find(text):
            self.data.setdefault("talent", TALENT[text])
        elif section in ("traits", "advantages", "flaws"):
            flaw = None if section == "traits" else section == "flaws"
            self._take_row("traits", read_trait(text, flaw, self.around), text)
        elif section == "program" and (
            CREATURE.find(name_and_rest(text)[0]) or self.data.get("kind") == "ic"
        ):
            self.programs.append(text)
        else:
            kind = section if section in AMP_HEADINGS and section != "other" else None
            self._take_amp(text, kind)

    def _take_amp(self, text: str, kind: str | None) -> None:
        read, around = read_amp(text, kind, self.around), self._around
        self._take_row("amps", read, text)
        if read.value:
            counts_down = around.counts_down or any(one.key == "typed.essence_left" for one in read.warnings)
            left = round(around.essence - read.value.essence, 2)
            self._around = replace(around, essence=left, counts_down=counts_down)

    def take_doubts(self, read: Read[Any]) -> None:
        for doubt in read.doubts:
            if doubt.kind == "flaw":
                self.unsure_traits.append(doubt.about)  # asked together, once all are read
            else:
                self.ask(doubt.kind, doubt.about, doubt.question, doubt.choices)

    def _take_row(self, rows: str, read: Read[Any], text: str) -> None:
        if read.value is None:
            self.add_unread(text)
            return
        self.add(rows, _SHAPES[rows].write(read.value))
        self.take_doubts(read)
        self.warnings += read.warnings
        self.unread += read.unread

    def _take_vehicle(self, section: str, text: str) -> bool:
        if section not in _VEHICLE_SECTIONS and not has_vehicle_figures(text):
            return False
        rows, heading = _VEHICLE_SECTIONS.get(section, ("gear", ""))
        read = read_vehicle(text, rows, heading, self.around) if self.data.get("kind") != "vehicle" else None
        if read:
            self._take_row(rows, read, text)
        return read is not None

    def settle_programs(self) -> None:
        """Pick the one program that an IC runs, though its block may list all of them."""
        named = {text: CREATURE.find(name_and_rest(text)[0]) for text in self.programs}
        types = set(filter(None, named.values()))
        if len(types) == 1:
            self.data.setdefault("type", *types)
        elif types and "type" not in self.data:
            choices = {str(name): note(f"label.ic.{name}") for name in IC if name in types}
            if choices and (answer := self.ask("ic", "", note("ask.ic"), choices)):
                self.data["type"] = answer
        for text, program in named.items():
            if (program and program == self.data.get("type")) or not types:
                self._take_row("traits", read_trait(text, False, self.around), text)
            else:
                self.add_unread(text)

    def _take_deck(self, text: str) -> None:
        read = read_deck(text, self.around)
        self.take_doubts(read)
        self.data["cyberdeck"] = DECK.write(read.value)
        self.warnings += read.warnings
        for piece in read.unread:
            self.add_unread(piece)

    def _take_armor(self, text: str) -> None:
        """“Veste blindée 9”: the piece's own rating, and not a total."""
        rating = _ARMOR_RATING.search(normalized(text))
        if rating and "armor" not in self.data and "armor" not in self.printed.figures:
            self.data["armor"] = int(rating[1])
            text = trimmed(f"{text[: rating.start()].rstrip()} {text[rating.end() :].lstrip()}")
        name = text[1:-1] if is_group(text) else text
        if name[:1].isalpha() and not re.search(r"\d", name):
            self._take_row("gear", read_contact(name), name)
        else:
            self.add_unread(text)

    def _take_weapon(self, text: str) -> None:
        read = read_weapon(
            text, "vehicle_weapons" if self.data.get("kind") == "vehicle" else None, self.around
        )
        weapon = read.value
        if weapon is None:
            name = name_and_rest(text)[0]
            if fold(name) not in _UNARMED:
                self.add("gear", ITEM.write(read_contact(text).value or Item(text[:100])))
                self.warn("typed.weapon_as_gear", name=name or text[:100])
                self.unread.append(text)
        elif fold(weapon.name) == "cybercombat":
            self.printed.cybercombat = weapon.damage
            self.asides += [text] * bool(weapon.text)
        elif fold(weapon.name) in _UNARMED and _is_plain_unarmed(weapon):
            self.printed.unarmed = weapon.damage  # everyone has them already
        elif self._dice_in_doubt(read):
            self.take_doubts(read)
            self.add(
                "gear", ITEM.write(Item(weapon.name, trimmed(text.replace(weapon.name, "", 1))[:MAX_TEXT]))
            )
        elif (stock := read_gear(weapon.name).value) and stock.uses:
            # A weapon has no count, so “Grenade x3” is also gear to tick off.
            self._take_row("weapons", replace(read, value=replace(weapon, name=stock.name)), text)
            self.add("gear", ITEM.write(stock))
        else:
            self._take_row("weapons", read, text)

    def _dice_in_doubt(self, read: Read[Weapon]) -> bool:
        """Whether its skill is still asked, and its owner has one of those that it may be."""
        skills = self.around.skills or {}
        return any(doubt.answer is None and doubt.choices.keys() & skills.keys() for doubt in read.doubts)

    def _own_skill(self, typed: TypedSkill, numbered: bool) -> str | None:
        """A skill that is not on the screen needs its attribute, on this line or an earlier one."""
        name, declared = unquoted(typed.name), self.data.get("skill_attributes", {})
        if not isinstance(declared, dict) or name_fault(name):
            return None
        if known := next((str(own) for own in declared if fold(str(own)) == fold(name)), None):
            return known
        if not (numbered and typed.attribute):
            return None
        self.data.setdefault("skill_attributes", {})[name] = typed.attribute
        self.warn("skill.read", name=name, attribute=typed.attribute)
        return name

    def _settle_arrow(self, typed: TypedSkill, skill: str) -> None:
        """“4 -> 5” is a rating and its pool, a raise that was bought, or one that is planned."""
        linked = typed.attribute or next((usual for name, usual in SKILLS.items() if name == skill), None)
        attribute = self.data.get("attributes", {}).get(linked)
        if attribute and typed.becomes == (typed.rating or 0) + attribute:
            typed.pool, typed.bare = typed.becomes, False
        else:
            typed.rating = which_figure(self.ask, typed.name, typed.rating or 0, typed.becomes or 0)

    def _take_skill(self, text: str, rated: bool) -> None:
        typed = read_skill(text)
        numbered = typed.rating is not None or typed.pool is not None
        if typed.knowledge and typed.name:
            self.add("knowledge", typed.name)
            return
        test = next((name for name in ATTRIBUTE_TESTS if name == TAG.find(typed.name)), None)
        if test and numbered:  # two attributes, and no skill: its number can only be a pool
            self.printed.tests[test] = typed.pool or typed.rating or 0
            return
        skill = typed.skill or self._own_skill(typed, numbered)
        if not skill and numbered and (typed.maybe or not name_fault(typed.name)):
            if not ask_skill(typed, self.ask):
                self.add("knowledge", text[:100])
                return
            skill = typed.skill or self._own_skill(typed, numbered)
        if not skill and rated and len(text) <= 100 and typed.name:
            self.unread.append(text)
            self.warn("typed.unknown_skill", name=text)
            self.add("knowledge", text)
            return
        known = skill in self.data.get("skills", {}) or skill in self.printed.pools
        if not skill or (known and numbered) or not (numbered or typed.specialization):
            self.add_unread(text, "typed.twice" if known and numbered else "typed.unread")
            return
        if typed.guessed:
            self.warn("typed.misspelt", name=typed.name, skill=skill)
        if typed.rating is not None and typed.becomes not in (None, typed.rating):
            self._settle_arrow(typed, skill)
        if typed.rating is not None:
            self.data.setdefault("skills", {})[skill] = typed.rating
            if typed.bare:
                self.printed.bare.append(skill)
        if typed.pool is not None:
            self.printed.pools[skill] = typed.pool
        if typed.specialization:
            self.data.setdefault("specializations", {})[skill] = typed.specialization
        if skill in SKILLS and typed.attribute and typed.attribute != SKILLS[skill]:
            self.data.setdefault("skill_attributes", {})[skill] = typed.attribute
            self.warn("typed.other_attribute", skill=skill, attribute=typed.attribute, usual=SKILLS[skill])
        if typed.unread:
            self.add_unread(f"{typed.name} ({typed.unread})")


def _is_plain_unarmed(weapon: Weapon) -> bool:
    return weapon.damage.type == "stun" and replace(weapon, name="", damage=UNARMED.damage) == UNARMED
