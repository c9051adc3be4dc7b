"""A sheet as a stat block, to send in a message."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ...rules.actor import Actor
from ...rules.errors import Problem
from ...rules.sheet import FULL_ESSENCE, MATRIX_KINDS, Amp, Cyberdeck, Item, Sheet, Trait, Weapon
from ...rules.skills import ATTRIBUTES, SKILLS
from ...text import number, roll_name, translate
from ..sheets.sheet_file import to_yaml
from .asides import read_around_asides
from .blocks import read_text
from .marked_texts import mark_line
from .titles import TYPES
from .verbatim import written_verbatim
from .wording import quote, row_in_words

_VEHICLE_FIGURES = ("autopilot", "plating", "resistance", "mobility")
_Part = str | Amp | Cyberdeck | Trait | Weapon | Item


def as_text(lang: str, sheet: Sheet) -> str:
    """A stat block that reads back as this sheet, with its ledger in its mark. If none can, YAML."""
    plain = replace(sheet, ledger=(), mark=None)
    if not (text := _stat_block(lang, plain)):
        return to_yaml(sheet, player=True) if sheet.mark else to_yaml(plain)
    return f"{text}\n\n{mark_line(lang, sheet, sheet.mark)}" if sheet.mark else text


def _stat_block(lang: str, sheet: Sheet) -> str:
    """The plainest that reads back the same. Empty if none does."""

    def written(one: Sheet, careful: bool = False) -> str:
        return "\n".join(_Writer(lang, one, careful).lines())

    if (first := _sheets_in(text := written(sheet))) == [sheet]:
        return text
    if _sheets_in(text := written(sheet, careful=True)) == [sheet]:
        return text
    kept = {part for one in first for part in _parts(one)}
    # A line that is asked about is repeated in the description.
    doubted = "".join(one.description.removeprefix(sheet.description) for one in first)
    lost = [_texts(part) for part in _parts(sheet) if part not in kept or f"• {_texts(part)[0]}" in doubted]
    # The first row that was lost may have taken the others with it.
    tries = ({*lost[0]} if lost else set(), {*chain(*lost)}, {*chain(*map(_texts, _parts(sheet)))})
    for texts in dict.fromkeys(map(frozenset, tries)):
        text = written_verbatim(lang, sheet, filter(None, texts), written)
        if _sheets_in(text, with_asides=True) == [sheet]:
            return text
    return ""


def _sheets_in(text: str, with_asides: bool = False) -> list[Sheet]:
    try:
        reading = read_around_asides(text, read_text) if with_asides else read_text(text)
    except Problem:
        return []
    return [found.sheet for found in reading.found]


def _parts(sheet: Sheet) -> list[_Part]:
    """All that is in its user's own words, as the block orders it."""
    deck = [sheet.cyberdeck] if sheet.cyberdeck else []
    rows: list[_Part] = [*sheet.amps, *deck, *sheet.traits, *sheet.weapons, *sheet.gear, *sheet.contacts]
    prose = (*sheet.keywords, *sheet.dispositions, *sheet.cues, sheet.description)
    return [sheet.name, *sheet.specializations.values(), *sheet.knowledge, *rows, *prose]


def _texts(part: _Part) -> list[str]:
    if isinstance(part, str | Cyberdeck):
        return [part if isinstance(part, str) else part.name]
    weapons = part.vehicle.weapons if isinstance(part, Amp | Item) and part.vehicle else ()
    return [part.name, part.text, *chain(*map(_texts, weapons))]


class _Writer:
    def __init__(self, lang: str, sheet: Sheet, careful: bool) -> None:
        """`careful` labels the name and quotes every free text."""
        self.lang, self.sheet, self.careful, self.actor = lang, sheet, careful, Actor("", sheet)

    def word(self, key: str) -> str:
        return translate(self.lang, key)

    def said(self, heading: str, text: str) -> str:
        return translate(self.lang, "log.about", who=self.word(f"typed.heading.{heading}"), text=text).strip()

    def free(self, text: str) -> str:
        return quote(self.lang, text) if self.careful else text

    def lines(self) -> Iterator[str]:
        sheet, lang = self.sheet, self.lang
        yield self.said("name", self.free(sheet.name)) if self.careful else sheet.name
        yield from self._identity()
        yield from filter(None, (" | ".join(self._attributes()), " | ".join(self._figures())))
        sections = {
            "skills": list(self._skills()),
            "knowledge": list(map(self.free, sheet.knowledge)),
            "amps": [row_in_words(lang, amp) for amp in sheet.amps],
            "cyberdeck": [row_in_words(lang, sheet.cyberdeck)] if sheet.cyberdeck else [],
            "traits": [row_in_words(lang, trait) for trait in sheet.traits],
            "weapons": [row_in_words(lang, weapon) for weapon in sheet.weapons],
            "gear": [row_in_words(lang, item) for item in sheet.gear],
            "contacts": [row_in_words(lang, contact) for contact in sheet.contacts],
            "keywords": list(map(self.free, sheet.keywords)),
            "dispositions": list(map(self.free, sheet.dispositions)),
            "cues": [quote(lang, cue) for cue in sheet.cues],
        }
        for heading, rows in sections.items():
            if rows:
                yield self.said(heading, "")
                yield from (f"• {row}" for row in rows)
        if sheet.description:
            yield self.said("description", "")
            yield sheet.description

    def _identity(self) -> Iterator[str]:
        sheet = self.sheet
        if sheet.kind != "character" or self.careful:
            kind = (
                f"label.{sheet.kind}.{sheet.type}"
                if sheet.type in TYPES.get(sheet.kind, ())
                else f"label.kind.{sheet.kind}"
            )
            words = [
                "label.amp_kind.drone" if sheet.drone else kind,
                *[f"label.tier.{sheet.tier}"] * bool(sheet.tier),
            ]
            yield self.said("kind", ", ".join(map(self.word, words)))
        unsaid = sheet.on_paper and (sheet.metatype, sheet.talent) == ("human", "mundane")
        if (sheet.kind == "character" or self.careful) and not unsaid:
            who = (
                f"{self.word(f'label.metatype.{sheet.metatype}')}, "
                f"{self.word(f'label.talent.{sheet.talent}')}"
            )
            yield self.said("metatype", who) if self.careful else who
        if sheet.level != "runner":
            yield self.said("level", self.word(f"label.level.{sheet.level}"))
        if sheet.adversary:
            yield self.said("adversary", self.word(f"label.adversary.{sheet.adversary}"))

    def _figure(self, label: str, own: float, total: float | None = None) -> str:
        raised = "" if total in (None, own) else f" ({total})"
        return f"{self.word(label)} {number(self.lang, own)}{raised}"

    def _attributes(self) -> Iterator[str]:
        sheet = self.sheet
        for name in ATTRIBUTES:
            if name in sheet.attributes:
                yield self._figure(f"label.short.{name}", sheet.attributes[name], self.actor.attribute(name))
        if sheet.firewall or sheet.kind in MATRIX_KINDS:
            yield self._figure("label.attribute.firewall", sheet.firewall)
        for figure in _VEHICLE_FIGURES:
            if sheet.kind == "vehicle" or getattr(sheet, figure):
                yield self._figure(f"typed.heading.{figure}", getattr(sheet, figure))

    def _figures(self) -> Iterator[str]:
        sheet, actor = self.sheet, self.actor
        if sheet.armor or actor.armor:
            yield self._figure("label.monitor.armor", sheet.armor, actor.armor)
        if sheet.essence != FULL_ESSENCE or actor.essence != FULL_ESSENCE:
            yield self._figure("label.part.essence", actor.essence)
        if sheet.kind != "vehicle" and (sheet.kind not in MATRIX_KINDS or sheet.monitor):
            boxes = (f"{size}{self.word(f'label.short.{name}')}" for name, size in actor.monitors.items())
            yield f"{self.word('typed.heading.monitors')} {' / '.join(boxes)}"
        if sheet.karma or sheet.kind == "character":
            yield self._figure("typed.heading.karma", sheet.karma)

    def _skills(self) -> Iterator[str]:
        sheet = self.sheet
        for skill, usual in (*SKILLS.items(), *sheet.own_skills.items()):
            words = [roll_name(self.lang, skill) if skill in SKILLS else self.free(skill)]
            if skill in sheet.skills:
                attribute = sheet.skill_attributes.get(skill, usual)
                words.append(f"{sheet.skills[skill]} + {self.word(f'label.short.{attribute}')}")
            if skill in sheet.specializations:
                words.append(f"({self.free(sheet.specializations[skill])} +2)")
            if len(words) > 1:
                yield " ".join(words)
