"""Comparing what was read with what was written, a field at a time."""

import random
import re
from collections import Counter
from dataclasses import asdict, dataclass, field

from anarchy_table.formats.documents import decode
from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.rules.errors import Problem
from anarchy_table.text import tell

from .layouts import LANGUAGE
from .people import ATTRIBUTES, METATYPES, TALENTS, random_person


def _plain(name):
    return " ".join(name.casefold().replace("’", "'").split())


def written(p):
    fields = {"actors": 1, "name": _plain(p.name), "metatype": p.metatype, "talent": p.talent}
    fields |= {"armor": p.armor, "essence": p.essence, **p.attributes}
    for skill in p.skills:
        fields["skill", skill.id] = skill.rating
        if skill.specialization:
            fields["specialization", skill.id] = _plain(skill.specialization)
    for weapon in p.weapons:
        name = _plain(weapon.name)
        fields["damage", name] = weapon.damage, "physical" if weapon.letter == "P" else "stun"
        fields["weapon skill", name], fields["ranges", name] = weapon.skill, weapon.ranges
    for amp in p.amps:
        name = _plain(amp.name)
        fields["amp", name], fields["level", name] = amp.kind, amp.level
        fields["amp does", name] = amp.effect or [amp.damage]
    for trait in p.traits:
        name = _plain(trait.name)
        fields["flaw", name], fields["trait does", name] = trait.flaw, trait.effect
    listed = {
        "gear": p.gear,
        "contact": [name for name, _ in p.contacts],
        "knowledge": p.knowledge,
        "cue": p.cues,
        "keyword": p.keywords,
    }
    return fields | {(part, _plain(name)): True for part, names in listed.items() for name in names}


def _does(row):
    return [
        (name, value, effect.applies_to)
        for effect in row.effects
        for name, value in asdict(effect).items()
        if value and name != "applies_to"
    ]


def read(reading):
    sheet = reading.found[0].sheet
    fields = {"actors": len(reading.found) + len(reading.refused), "name": _plain(sheet.name)}
    fields |= {"metatype": sheet.metatype, "talent": sheet.talent, "armor": sheet.armor, **sheet.attributes}
    fields["essence"] = sheet.essence - sum(amp.essence for amp in sheet.amps)
    fields |= {("skill", id): rating for id, rating in sheet.skills.items()}
    fields |= {("specialization", id): _plain(name) for id, name in sheet.specializations.items()}
    for weapon in sheet.weapons:
        name = _plain(weapon.name)
        fields["damage", name] = weapon.damage.base, weapon.damage.type, *_does(weapon)
        fields["weapon skill", name], fields["ranges", name] = weapon.skill, weapon.ranges
    for amp in sheet.amps:
        name = _plain(amp.name)
        fields["amp", name], fields["level", name] = amp.kind, amp.level
        fields["amp does", name] = _does(amp) + ([amp.damage.base] if amp.damage else [])
    for trait in sheet.traits:
        name = _plain(trait.name)
        fields["flaw", name], fields["trait does", name] = trait.flaw, _does(trait)
    listed = {
        "gear": [one.name for one in sheet.gear],
        "contact": [one.name for one in sheet.contacts],
        "knowledge": sheet.knowledge,
        "cue": sheet.cues,
        "keyword": sheet.keywords,
    }
    return fields | {(part, _plain(name)): True for part, names in listed.items() for name in names}


def _spaced(text):
    words = re.findall(r"[^\W\d_]+|[0-9]+", text.casefold())
    return f" {' '.join(words)} "


def _written_as(p, key):
    """The words that a field's line may hold, and those of its value where that may be on a line below."""
    if isinstance(key, str):
        labels = {"metatype": [METATYPES[p.metatype]], "talent": [TALENTS[p.talent]], **ATTRIBUTES}
        labels |= {"armor": ["Armure|Armor", "Arm|Arm"], "essence": ["Essence|Essence", "Ess|Ess"]}
        return [p.say(both) for both in labels[key]] if key in labels else [p.name], ""
    part, name = key
    if part in ("skill", "specialization"):
        return [skill.name for skill in p.skills if skill.id == name], ""
    values = {("damage", _plain(one.name)): f"{one.damage}{one.letter}" for one in p.weapons}
    for one in (*p.amps, *p.traits):
        own = {"amp": one.kind_word, "level": str(one.level), "amp does": one.words, "trait does": one.words}
        values |= {(what, _plain(one.name)): words for what, words in own.items()}
    return [name], values.get(key, "")


def _is_named(person, key, text, doubts):
    """Whether a question quotes the field's line, which for a made-up row is the one with its name."""
    names, value = _written_as(person, key)
    lines = [_spaced(line) for line in text.splitlines() if line.strip()]
    questions = [_spaced(tell("en", doubt.question)) for doubt in doubts]
    for place, name in ((n, _spaced(name)) for name in names for n in range(len(lines))):
        if name.strip() and name in lines[place]:
            line = next((one for one in lines[place : place + 3] if _spaced(value) in one), lines[place])
            quotes = [one for one in questions if line[:60] in one]
            if any(name in one or line != lines[place] for one in quotes):
                return True
    return False


@dataclass
class Score:
    """`right` needed no question. `asked` hangs on one, and an answer makes it right.

    `named` is wrong, but a question quotes its line. `refused` is in a text that got an error message.
    The rest is `wrong`, and silently so.
    """

    fields: Counter = field(default_factory=Counter)
    questions: list = field(default_factory=list)  # how many, for each sheet
    faults: list = field(
        default_factory=list
    )  # for each sheet with wrong or refused fields: its text, and those

    def add(self, person, data):
        wanted, got, answered, doubts = written(person), {}, [], []
        try:
            text = decode(data)
            reading = read_file(text.encode())
        except Problem as problem:
            text = f"{data[:2000]!r}: {problem}"
        else:
            got, doubts = read(reading), [doubt for found in reading.found for doubt in found.doubts]
            taps = ({f"said.{doubt.id}": choice} for doubt in doubts for choice in doubt.choices)
            answers = map(Said.in_query, taps)
            answered = [read(read_file(text.encode(), said=said)) for said in answers]
        wrong = {}
        for key in wanted | got:
            right, values = wanted.get(key), [one.get(key) for one in (got, *answered)]
            if key in wanted and right is None:
                continue  # the layout does not print it
            verdict = "right" if all(v == right for v in values) else "asked" if right in values else "wrong"
            if not got:
                verdict = "refused"
            elif verdict == "wrong" and _is_named(person, key, text, doubts):
                verdict = "named"
            self.fields[verdict] += 1
            if verdict in ("wrong", "refused"):
                wrong[key] = right, got.get(key)
        self.questions.append(len(doubts))
        self.faults += [(text, wrong)] * bool(wrong)

    def share(self, verdict):
        return self.fields[verdict] / self.fields.total()


def measure(layout, sheets, seed, tab=None):
    score = Score()
    for number in range(sheets):
        rng = random.Random(f"{seed} {layout.__name__} {number}")
        person = random_person(rng, LANGUAGE.get(layout) or ("fr", "en")[number % 2])
        page = layout(person, rng)
        score.add(person, page.encode() if isinstance(page, str) else page.through(tab))
    return score
