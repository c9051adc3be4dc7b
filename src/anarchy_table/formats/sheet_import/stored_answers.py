"""A text that updates a sheet asks again what that sheet has settled. Saying nothing takes nothing away."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from ...rules.errors import Problem
from ...rules.names import fold
from ...rules.sheet import Sheet
from ..sheets.doubts import Doubt, Said
from ..sheets.found import Found, Reading

MOST_TRIALS = 150
MOST_TRIED = 300_000  # bytes read in all, since each trial reads the whole text
_ROWS = ("weapons", "amps", "traits", "gear", "contacts")
_LINES = ("knowledge", "keywords", "dispositions", "cues")
_RATINGS = ("attributes", "skills", "specializations", "skill_attributes")
_NO_ANSWERS = ("name", "description", "karma", "ledger", "mark")


class Place(NamedTuple):
    part: str  # a field of the sheet
    name: str = ""  # of a row or a rating, folded
    detail: str = ""  # a field of the row


Facts = dict[Place, Any]


def with_stored_answers(
    read: Callable[[Said], Reading], said: Said, stored: Callable[[Sheet], Sheet | None], size: int
) -> Reading:
    """Each open question gets the answer that gives what is stored, or else leaves that as it is.

    `stored` gives the sheet that one would update, if any. `size` is that of the text.
    """
    reading, trials = read(said), min(MOST_TRIALS, MOST_TRIED // max(1, size))
    at_stake: dict[str, set[Place]] = {}
    while question := _untried(reading, stored, at_stake):
        found, doubt, sheet = question
        held = _facts(sheet)
        if len(doubt.choices) > trials:
            at_stake[doubt.id] = {place for place in held if place.name and place.name in fold(doubt.about)}
            continue
        trials -= len(doubt.choices)
        outcomes = _outcomes(read, said, doubt)
        unanswered = _facts(found.sheet)
        at_stake[doubt.id] = _differing([unanswered, *outcomes.values()])
        loses = any(place in held and unanswered.get(place) != held[place] for place in at_stake[doubt.id])
        # An empty answer is one that its user took back.
        if loses and doubt.id not in said.answers and (answer := _fitting(outcomes, held)):
            said = _saying(said, doubt, answer)
            reading = read(said)

    def kept(found: Found) -> Found:
        places = {place for doubt in found.unanswered for place in at_stake.get(doubt.id, ())}
        return _keeping(found, sheet, places) if places and (sheet := stored(found.sheet)) else found

    return replace(reading, found=tuple(map(kept, reading.found)))


def _untried(
    reading: Reading, stored: Callable[[Sheet], Sheet | None], tried: Collection[str]
) -> tuple[Found, Doubt, Sheet] | None:
    for found in reading.found:
        doubt = next((one for one in found.unanswered if one.id not in tried), None)
        if doubt and (sheet := stored(found.sheet)):
            return found, doubt, sheet
    return None


def _saying(said: Said, doubt: Doubt, answer: str) -> Said:
    return replace(said, answers={**said.answers, doubt.id: answer})


def _outcomes(read: Callable[[Said], Reading], said: Said, doubt: Doubt) -> dict[str, Facts]:
    outcomes: dict[str, Facts] = {}
    for choice in doubt.choices:
        try:
            actors = read(_saying(said, doubt, choice)).found
        except Problem:
            continue
        for one in actors:
            if any(asked.id == doubt.id for asked in one.doubts):
                outcomes.setdefault(choice, _facts(one.sheet))
    return outcomes


def _facts(sheet: Sheet) -> Facts:
    facts: Facts = {}
    for part in (field.name for field in fields(sheet) if field.name not in _NO_ANSWERS):
        value = getattr(sheet, part)
        if part in _ROWS:
            for row in value:
                facts |= {
                    Place(part, fold(row.name), one.name): getattr(row, one.name) for one in fields(row)
                }
        elif part in _LINES:
            facts |= {Place(part, fold(line)): True for line in value}
        elif part in _RATINGS:
            facts |= {Place(part, fold(name)): rating for name, rating in value.items()}
        else:
            facts[Place(part)] = value
    return facts


def _differing(readings: Sequence[Facts]) -> set[Place]:
    places = {place for facts in readings for place in facts}
    return {place for place in places if any(one.get(place) != readings[0].get(place) for one in readings)}


def _fitting(outcomes: dict[str, Facts], held: Facts) -> str | None:
    fitting = list(outcomes)
    for place in _differing(list(outcomes.values())):
        given = [facts[place] for facts in outcomes.values() if place in facts]
        # What every choice reads alike comes from the text, which is free to change it.
        if place in held and held[place] not in given and all(one == given[0] for one in given):
            fitting = [choice for choice in fitting if place in outcomes[choice]]
        else:
            fitting = [choice for choice in fitting if outcomes[choice].get(place) == held.get(place)]
    return next(iter(fitting), None)


def _keeping(found: Found, stored: Sheet, places: set[Place]) -> Found:
    sheet, held = found.sheet, _facts(stored)
    names = {place.name for place in places if place.part in _ROWS}
    names &= {place.name for place in held if place.part in _ROWS}
    parts: dict[str, Any] = {place.part: getattr(stored, place.part) for place in places if not place.name}
    for part in _ROWS:
        rows = {fold(row.name): row for row in getattr(stored, part) if fold(row.name) in names}
        read = (
            rows.pop(fold(row.name), None) if fold(row.name) in names else row for row in getattr(sheet, part)
        )
        parts[part] = (*filter(None, read), *rows.values())
    for part in _LINES:
        lost = (line for line in getattr(stored, part) if Place(part, fold(line)) in places)
        parts[part] = tuple(dict.fromkeys((*getattr(sheet, part), *lost)))
    # A skill goes with its attribute and its specialisation.
    rated = {place.name for place in places if place.part in _RATINGS}
    for part in _RATINGS:
        ratings = {name: value for name, value in getattr(stored, part).items() if fold(name) in rated}
        parts[part] = {**getattr(sheet, part), **ratings}
    after = replace(sheet, **parts)
    suggestions = (
        one
        for one in found.suggestions
        if getattr(after, one.rows)[one.place :][:1] == getattr(sheet, one.rows)[one.place :][:1]
    )
    return replace(found, sheet=after, suggestions=tuple(suggestions))
