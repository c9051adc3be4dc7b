"""Checking a finished sheet against its text, so that a layout that was misread ends in a question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ....rules.notes import note
from ....rules.sheet import MAX_ITEMS, Amp, Cyberdeck, Item, Sheet, Trait, Weapon
from ....table.engine.fields import MAX_TEXT
from ...sheets.doubts import Doubt, Said, short_id
from ...sheets.found import Became, Found, ReadLine
from ..draft import StatBlockDraft
from ..layout.cells import is_column_word
from ..letters import normalized
from ..names import AMP_KIND, ATTRIBUTE, DAMAGE, METATYPE, SKILL, TALENT
from .facts import Fact, bare, facts_in
from .talents import on_a_form

Row = Amp | Trait | Weapon | Item | Cyberdeck
FEW = 2  # lines that are asked about one by one
MOST_QUOTED = 40  # lines in one question: the others are only marked
_QUOTED = 100  # characters of each
_NAME_WORDS = 12  # a longer name is known by its start
_SHORT_LINE = 8  # words: in a longer line, a metatype may be someone else's
_WORD = re.compile(r"[^\W_]+")
# What is left of a form or a table, a trait's sort, or the start of an effect.
_DEBRIS = re.compile(r"_$|^_|_ | _|[|•]|^(?:avantage|defaut|positive|negative|flaw|permet de|may)$")
_NO_NAMES = ("spell", "complex_form", "adept_power", "gear")
_OF_A_ROW = ("damage", "dice", "rerolls", "soak", "points", "level", "kind")
_PROSE = {"description", "cue", "disposition", "contact"}
_NO_ROW = {"unread", "continued", "nothing", "description", "heading"}
_IDENTITY = {"unread", "nothing", "identity", "actor", "figures"}
_ROLES = ("weapon", "amp", "trait", "skill", "gear", "description")


def audited(found: Found, draft: StatBlockDraft, said: Said) -> Found:
    """Until the question is answered, the rows of the lines that fail change no roll."""
    if any(doubt.kind == "game" for doubt in found.doubts):
        return found  # it is told already that these figures are not ours
    audit = _Audit(found, draft)
    failed = audit.failed()
    lines = {place: found.lines[place] for place in sorted(failed)}
    if len(lines) > FEW:
        asked = [_about_layout([*lines.values()], found.source, said)]
        held = set() if asked[0].answer == "as_read" else {*lines}
    else:
        asked = [_about_line(line, said) for line in lines.values()]
        held = {place for place, doubt in zip(lines, asked, strict=True) if doubt.answer is None}
    # Where no list of lines shows a role, its question stays, so that it can be taken back.
    asked += (_about_line(line, said) for line in found.lines if line.said and line.id not in said.lines)
    rows = {row for place in held for row in (*failed[place], *audit.named[place])}
    marked = (
        replace(line, became=(*line.became, Became("unread"))) if place in held else line
        for place, line in enumerate(found.lines)
    )
    sheet = _without(found.sheet, [audit.rows[row] for row in rows])
    described = {*sheet.description.split("\n")}
    kept = (line.text for place, line in lines.items() if place in held and line.text not in described)
    description = "\n".join(filter(None, (sheet.description, *kept)))
    return replace(
        found,
        sheet=replace(sheet, description=description[: max(MAX_TEXT, len(sheet.description))]),
        doubts=(*asked, *found.doubts),
        lines=tuple(marked),
    )


def _short(line: ReadLine) -> str:
    return line.text if len(line.text) <= _QUOTED else f"{line.text[:_QUOTED]}…"


def _about_layout(lines: list[ReadLine], source: str, said: Said) -> Doubt:
    # The id is the text's, so that settling one of the lines does not take the answer back.
    id = short_id("layout", source)
    quoted = " / ".join(map(_short, lines[:MOST_QUOTED])) + " / …" * (len(lines) > MOST_QUOTED)
    choices = {name: note(f"audit.{name}") for name in ("text", "as_read")}
    answer = said.answers.get(id)
    question = note("audit.layout", n=len(lines), text=quoted)
    return Doubt(id, "layout", quoted, question, choices, answer if answer in choices else None)


def _about_line(line: ReadLine, said: Said) -> Doubt:
    """It has the line's id, so its answer is the role that the user gives to the line."""
    choices = {role: note(f"preview.became.{role}") for role in _ROLES} | {"as_read": note("audit.as_read")}
    answer, question = said.answers.get(line.id), note("preview.what_is", text=_short(line))
    return Doubt(line.id, "what", line.text, question, choices, answer if answer in choices else None)


def _without(sheet: Sheet, rows: list[Row]) -> Sheet:
    """These rows keep their names, and lose what acts on a roll."""
    held = {*rows}
    stowed = (Item(one.name, one.text) for one in sheet.weapons if one in held)
    return replace(
        sheet,
        weapons=tuple(one for one in sheet.weapons if one not in held),
        amps=tuple(replace(one, effects=(), damage=None) if one in held else one for one in sheet.amps),
        traits=tuple(replace(one, effects=()) if one in held else one for one in sheet.traits),
        gear=(*sheet.gear, *stowed)[:MAX_ITEMS],
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(bare(text)))


def _holds(row: Row) -> Iterator[tuple[str, object]]:
    """The facts that a row accounts for."""
    if isinstance(row, Cyberdeck):
        yield "rerolls", row.rerolls
    if isinstance(row, Amp | Weapon) and row.damage:
        yield "damage", (row.damage.base, row.damage.type)
    if isinstance(row, Weapon):
        yield from (("dice", abs(dice)) for dice in row.ranges if dice)
    if isinstance(row, Amp):
        yield from (("level", row.level), ("kind", row.kind))
    effects = row.effects if isinstance(row, Amp | Trait | Weapon) else ()
    if isinstance(row, Amp | Item) and row.vehicle:
        effects += row.vehicle.effects
        yield from (fact for weapon in row.vehicle.weapons for fact in _holds(weapon))
    for one in effects:
        sizes = {
            "dice": (one.dice, one.opponent_dice, one.complication_dice),
            "rerolls": (one.rerolls, one.forced_rerolls, one.opponent_rerolls),
            "soak": (one.damage_reduction, one.matrix_damage_reduction),
            "points": (one.scene_anarchy,),
        }
        yield from ((kind, abs(n)) for kind, each in sizes.items() for n in each if n)


def _is_misnamed(row: Row) -> bool:
    facts = {fact.kind for fact in facts_in(row.name)}
    figures = facts & {"dice", "rerolls", "level" if isinstance(row, Amp) else "damage"}
    if "damage" in facts and isinstance(row, Amp) and not row.damage:
        return True
    label = is_column_word(row.name) or AMP_KIND.find(row.name) in _NO_NAMES
    return bool(figures or label or _DEBRIS.search(normalized(row.name)))


class _Audit:
    """Lines and rows go by their places."""

    def __init__(self, found: Found, draft: StatBlockDraft) -> None:
        self.sheet, self.lines, self.doubts, self.draft = found.sheet, found.lines, found.doubts, draft
        sheet = self.sheet
        deck = [sheet.cyberdeck] if sheet.cyberdeck else []
        self.rows: list[Row] = [*sheet.weapons, *sheet.amps, *sheet.traits, *sheet.gear, *deck]
        self.left = [Counter(_holds(row)) for row in self.rows]
        self.all_left = Counter(fact for row in self.rows for fact in _holds(row))
        self.became = [{one.what for one in line.became} for line in self.lines]
        self.sizes = [len(_words(line.text)) for line in self.lines]
        self.on_essence = ["essence" in bare(line.text) for line in self.lines]
        self.has_boxes = on_a_form(found.source) is not None  # a form names the talents that one lacks too
        self.only_damage = [bool(DAMAGE.fullmatch(bare(line.text))) for line in self.lines]
        self.names = self._find_names()
        self.named = [[row for _, _, row in names] for names in self.names]
        self.unplaced = {*range(len(self.rows))}.difference(*self.named)
        self.cited_pairs = {pair for doubt in self.doubts for pair in pairwise(_words(doubt.about))}
        self.cited_words = {word for doubt in self.doubts for word in _words(doubt.about)}
        self.cited_names = {_words(doubt.about) for doubt in self.doubts if doubt.kind != "flaw"}

    def _find_names(self) -> list[list[tuple[int, int, int]]]:
        """For each line, where each row's name starts and ends in it."""
        rows = defaultdict(list)
        for number, row in enumerate(self.rows):
            rows[_words(row.name)[:_NAME_WORDS]].append(number)
        sizes = sorted({len(name) for name in rows if name}, reverse=True)
        found: list[list[tuple[int, int, int]]] = []
        for line in self.lines:
            spans = [*_WORD.finditer(bare(line.text))]
            words, names = tuple(span[0] for span in spans), dict[int, tuple[int, int, int]]()
            for place, span in enumerate(spans):
                for name in (words[place : place + size] for size in sizes):
                    for number in rows.get(name, ()):
                        names.setdefault(number, (span.start(), spans[place + len(name) - 1].end(), number))
            found.append([*names.values()])
        return found

    def failed(self) -> dict[int, list[int]]:
        """The lines that are not on the sheet as written, each with the rows above it that it is about."""
        settled = self._settled()
        stated = facts_in(*(line.text for line in self.lines))
        facts = [fact for fact in stated if fact.line not in settled and self._counts(fact)]
        given = {(fact.kind, self._subject(fact)) for fact in facts if self._is_given(fact)}
        failed: dict[int, list[int]] = {}
        # A fact beside a name has the first claim on that row.
        for fact in sorted(facts, key=lambda fact: (not self.named[fact.line], not self._near(fact.line))):
            if fact.kind in _OF_A_ROW:
                arrived = self._claim(fact)
            else:
                arrived = (fact.kind, self._subject(fact)) in given or self._is_asked(fact)
            if not (arrived or self._is_cited(fact)):
                home = self._home(fact.line) if fact.kind in (*_OF_A_ROW, "flaw") else fact.line
                failed[fact.line] = self.named[home]
                if home not in settled:
                    failed.setdefault(home, [])
        misnamed = {row.name: number for number, row in enumerate(self.rows) if _is_misnamed(row)}
        odd = {_words(name) for name in self.sheet.specializations.values() if is_column_word(name)}
        for place, line in enumerate(self.lines):
            quoted = re.search('[«“"]', line.text)  # an odd name in quotes is meant
            rows = [misnamed[one.name] for one in line.became if one.name in misnamed]
            skill = "skill" in self.became[place] and any((word,) in odd for word in _words(line.text))
            if (rows or skill) and not quoted and place not in settled:
                failed[place] = [*failed.get(place, ()), *rows]
        return failed

    def _settled(self) -> set[int]:
        """The lines that the user has placed, and those that a question about their heading covers."""
        titles = {_words(doubt.about) for doubt in self.doubts if doubt.kind in ("section", "owned")}
        settled, under, told = set(), False, False
        for place, line in enumerate(self.lines):
            under = _words(line.text.partition(":")[0]) in titles or (under and self.became[place] <= _NO_ROW)
            told = bool(line.said) or (told and self.became[place] == {"continued"})
            if under or told:
                settled.add(place)
        return settled

    def _counts(self, fact: Fact) -> bool:
        became = self.became[fact.line]
        if became <= _PROSE or (fact.kind == "talent" and self.has_boxes):
            return False
        if fact.kind in ("metatype", "talent"):
            return (
                became <= _IDENTITY
                and self.sizes[fact.line] <= _SHORT_LINE
                and self.sheet.kind == "character"
            )
        if fact.kind in ("dice", "attribute") and "skill" in became:
            return False  # a specialisation's, or a pool
        if fact.kind == "level" and became == {"skill"}:
            return False  # its rating
        if fact.kind == "dice" and self.on_essence[fact.line] and not self.named[fact.line]:
            return False  # a reminder of what its loss does
        if fact.kind == "damage":
            printed = self.draft.printed
            blows = [(one.base, one.type) for one in (printed.unarmed, printed.cybercombat) if one]
            monitors = [(printed.figures.get(track), track) for track in ("physical", "stun")]
            return fact.value not in (*blows, *monitors)
        if fact.kind in ("attribute", "armor") and self.named[self._home(fact.line)]:
            return False  # a bonus, or a drone's
        return not any(start <= fact.start < end for start, end, _ in self.names[fact.line])

    def _home(self, place: int) -> int:
        """The line with the name that this one is about. Below a column of names, it may be any of them."""
        above = place > 0 and self.named[place - 1] and not (place > 1 and self.named[place - 2])
        column = sum(self.only_damage[place : place + 2]) == 2
        return place - 1 if above and not (column or self.named[place]) else place

    def _near(self, place: int) -> list[int]:
        return self.named[self._home(place)]

    def _claim(self, fact: Fact) -> bool:
        """Whether a row has it that no other fact has claimed."""
        key = fact.kind, AMP_KIND.find(fact.word) if fact.kind == "kind" else fact.value
        near = self._near(fact.line)
        if fact.kind in ("level", "kind") and any(isinstance(self.rows[one], Cyberdeck) for one in near):
            return True
        if fact.kind == "level" and near and not any(isinstance(self.rows[one], Amp) for one in near):
            return True  # only an amp's level counts
        # In a wrapped paragraph, a line starts with the end of an earlier row.
        wrapped = near and all(fact.start < start for start, _, _ in self.names[fact.line])
        earlier = (one for names in self.named[max(0, fact.line - 4) : fact.line] for one in names)
        for number in (*near, *(earlier if wrapped else ()), *self.unplaced) if near else ():
            if self.left[number][key] > 0:
                self.left[number][key] -= 1
                self.all_left[key] -= 1
                return True
        if near or self.all_left[key] <= 0:
            return False
        self.all_left[key] -= 1
        return True

    def _subject(self, fact: Fact) -> object:
        if fact.kind == "flaw":
            return fact.line
        if fact.kind == "armor":
            return fact.value
        return SKILL.find(fact.word) if fact.kind == "skill" else ATTRIBUTE.find(fact.word)

    def _is_given(self, fact: Fact) -> bool:
        """Whether the sheet has what it says, as it was typed: amps may have been taken off since."""
        sheet, data, printed = self.sheet, self.draft.data, self.draft.printed
        match fact.kind:
            case "skill":
                skill = SKILL.find(fact.word) or ""
                typed = data.get("skills", {}).get(skill), printed.pools.get(skill), sheet.skills.get(skill)
                return fact.value in typed or (
                    skill in sheet.skills and "skill" not in self.became[fact.line]
                )
            case "attribute":
                return bool(fact.value == data.get("attributes", {}).get(ATTRIBUTE.find(fact.word)))
            case "armor":
                return fact.value in (data.get("armor"), printed.figures.get("armor"), sheet.armor)
            case "metatype":
                return METATYPE.find(fact.word) == sheet.metatype
            case "talent":
                return TALENT.find(fact.word) == sheet.talent
            case _:
                rows = (
                    (*beside, *self.unplaced) if (beside := self.named[fact.line]) else range(len(self.rows))
                )
                return any(isinstance(row := self.rows[one], Trait) and row.flaw for one in rows)

    def _is_asked(self, fact: Fact) -> bool:
        """Whether it hangs on a question that is not about its words."""
        kinds = {"talent": ("talent",), "flaw": ("flaw", "flaws")}.get(fact.kind, ())
        return bool(kinds) and any(doubt.kind in kinds for doubt in self.doubts)

    def _is_cited(self, fact: Fact) -> bool:
        """Whether a question is about its row, or repeats it with a word on either side."""
        if any(_words(self.rows[one].name) in self.cited_names for one in self._near(fact.line)):
            return True
        text = self.lines[fact.line].text
        own = _words(text[fact.start : fact.end])
        before = _words(text[max(0, fact.start - 40) : fact.start])[-1:]
        after = _words(text[fact.end : fact.end + 40])[:1]
        runs = [run for run in (before + own, own + after) if len(run) > 1]
        if not runs:  # a cell alone on its line
            return self.cited_words.issuperset(own)
        return own in self.cited_names or any(self.cited_pairs.issuperset(pairwise(run)) for run in runs)
