"""How much room an entry of the log deserves, and which of a card's lines come first."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Literal

from ...service.tables.views import EntryView
from ...table.model.entries import Card, ShownSide
from ...table.model.records import Line
from ...table.views.actor_view import Face

Weight = Literal["roll", "speech", "chapter", "event", "bookkeeping"]
Faces = Mapping[str, Face]  # by actor

FRESH_ENTRIES = 5


def _keys(family: str, names: str) -> frozenset[str]:
    return frozenset(f"{family}.{name}" for name in names.split())


_SPOKEN = _keys("log", "says cue")
_SPEECH = _SPOKEN | _keys("log", "text") | _keys("story", "whispers whispers_to")
_SPEECH |= _keys("private", "whisper gm_whisper")
_CHAPTERS = _keys("log", "turn scene scene_named session session_number free_play")
_BOOKKEEPING = _keys(
    "log",
    "enters prepared lurks leaves edited presence role_changed corrected restored counter counter_removed "
    "host host_set host_removed options difficulty_set gm_anarchy_set order_changed narration_given "
    "narration_ends turn_passes moves connects boards gets_out controls autonomous modifier_ends "
    "call_dropped no_help undone redone",
) | _keys("story", "loaded updated dropped described stance_changed scene_reworded goal_hidden taken_back")
_BOOKKEEPING |= _keys("people", "log.written log.note_removed")
_BOOKKEEPING |= _keys("dossier", "log.changed log.hidden log.pinned log.unpinned log.removed")
_BOOKKEEPING |= _keys("house", "log.changed log.preset")
_BOOKKEEPING |= _keys("picture", "log.portrait log.no_portrait log.backdrop log.no_backdrop")
_BOOKKEEPING |= _keys("place", "log.made log.made_hidden log.changed log.removed log.hidden log.laid_out")
_BOOKKEEPING |= _keys("place", "log.plan log.no_plan log.put log.nowhere log.moves log.covered log.uncovered")
_BOOKKEEPING |= _keys("round", "log.starts log.stops")
_MOVING_ON = _keys("log", "narration_given narration_ends turn_passes")
_ARITHMETIC = _keys("log", "blow bypass damage_reduction resistance immunity overflow")
_TONES = {
    "log.called": "roll-call",
    **dict.fromkeys(_keys("log", "boxes status deck_status drain backlash dump_shock dies"), "harm"),
    **dict.fromkeys(_keys("log", "mended holds_on gains_karma inside"), "gain"),
    **dict.fromkeys(_keys("log", "spent gm_spent gains_anarchy gm_gains point_back"), "points"),
    **dict.fromkeys(_keys("house", "log.spent log.gm_spent"), "points"),
}


def card_weight(cards: Sequence[Card]) -> Weight:
    title = cards[0].title.key
    if any(card.side for card in cards):
        return "roll"
    if title in _SPEECH:
        return "speech"
    if title in _CHAPTERS:
        return "chapter"
    # A move or a correction may knock someone out, or bring a text to read.
    lines = (line for card in cards for line in card.lines)
    notable = any(line_tone(line) == "harm" or line.note.key == "story.text" for line in lines)
    return "bookkeeping" if all(card.title.key in _BOOKKEEPING for card in cards) and not notable else "event"


def runs(entries: Iterable[EntryView]) -> list[list[EntryView]]:
    """Book-keeping that follows book-keeping shares its line. Any other entry stands alone."""
    found: list[list[EntryView]] = []
    for is_bookkeeping, run in groupby(entries, lambda entry: card_weight(entry["cards"]) == "bookkeeping"):
        alike = list(run)
        found += [alike] if is_bookkeeping else ([entry] for entry in alike)
    return found


def fresh(entries: Sequence[EntryView]) -> set[str]:
    """The ids of those that play has not moved on from, given the latest first.

    Words outlast their Narration, since the GM rewards them after it. A roll does not.
    """
    found: set[str] = set()
    followed: set[tuple[Weight, str]] = set()
    moved_on = False
    for entry in entries[:FRESH_ENTRIES]:
        cards = entry["cards"]
        weight, author = card_weight(cards), card_author(cards[0])
        if entry["undone"] or not ((weight, author) in followed or (weight == "roll" and moved_on)):
            found.add(entry["id"])
        if entry["undone"]:
            continue
        if weight == "chapter":
            break
        if author:
            followed.add((weight, author))
        moved_on = moved_on or any(card.title.key in _MOVING_ON for card in cards)
    return found


def verdict_classes(cards: Sequence[Card]) -> str:
    """Whether any of their rolls won or all lost, and whether they show several results."""
    tallies = sum(card.tallied for card in cards if card.side)
    sides = [side for card in cards for side in (None if card.tallied else card.side, *card.against) if side]
    successes = [side.success for side in sides if side.verdict]
    tone = " is-won" if any(successes) else " is-lost" if successes else ""
    return tone + (" several" if tallies + len(successes) > 1 else "")


def lines_after_title(cards: Sequence[Card]) -> int:
    return len(cards) - 1 + sum(len(card.lines) for card in cards)


def split_cards(cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    """What shows, then what folds: a new scene's book-keeping, if it takes more than a line."""
    minor = [card for card in cards if card_weight([card]) == "bookkeeping"]
    if card_weight(cards) != "chapter" or not minor or not lines_after_title(minor):
        return list(cards), []
    return [card for card in cards if card not in minor], minor


def split_lines(card: Card) -> tuple[list[Line], list[Line]]:
    """What changed, then the arithmetic that led to it."""
    changed: list[Line] = []
    arithmetic: list[Line] = []
    for line in card.lines:
        (arithmetic if card.side and line.note.key in _ARITHMETIC else changed).append(line)
    # Where a blow is all that its reader is told, it is the news.
    return (changed, arithmetic) if any(line.who for line in changed) else (list(card.lines), [])


def unopposed(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.opposable]


def complicated(cards: Sequence[Card]) -> list[Card]:
    """Those on which a die asks for a complication."""
    return [card for card in cards if any(side and side.complication for side in (card.side, *card.against))]


def added_up(sides: Sequence[ShownSide]) -> list[ShownSide]:
    """Those whose pool has arithmetic to show."""
    return [side for side in sides if len(side.parts) > 1]


def line_tone(line: Line) -> str:
    return _TONES.get(line.note.key, "")


def card_author(card: Card) -> str | None:
    """Who rolls or speaks, if the card names them."""
    if card.side:
        return card.side.actor if card.side.name else None
    return card.actors[0] if card.title.key in _SPOKEN and card.actors else None
