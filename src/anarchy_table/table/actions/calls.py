"""The summary of a test that was asked of several."""

from collections.abc import Iterable

from ...rules.notes import note
from ..engine.play import Play
from ..model.entries import Card
from ..model.records import ACTION, CALL, Line

MAX_ENTRIES = 500  # how far to search the log for the answers, which mostly come soon after the call


def sum_up(play: Play, batch: str | None) -> None:
    """Add the summary card, if the last answer has just come."""
    state = play.state
    awaited = (
        *(call.batch for call in state.all(CALL).values()),
        *(a.batch for a in state.all(ACTION).values()),
    )
    if batch is None or batch in awaited:
        return
    entries = [*reversed(play.world.log.live_after(batch, MAX_ENTRIES)), *play.entries]
    settled = [entry for entry in entries if not entry.interim]
    whole = [*(card for entry in settled for card in entry.cards), *(card for card, _ in play.open_cards)]
    public = [
        *(card for entry in settled for card in entry.public),
        *(card for _, card in play.open_cards if card),
    ]
    if summary := _summary(batch, whole):
        play.add(summary, _summary(batch, public))


def _summary(batch: str, cards: Iterable[Card]) -> Card | None:
    rolls = [card for card in cards if card.batch == batch and Line(note("log.cancelled")) not in card.lines]
    latest = {card.side.actor: card for card in rolls if card.side and card.side.actor}
    if len(latest) < 2:
        return None
    said = rolls[0].title.values
    title = note("log.summary", "test.opposed", label=said["what"], subject=said["subject"])
    return Card(title, tuple(map(_line, latest.values())), actors=tuple(latest))


def _line(card: Card) -> Line:
    side = card.side
    hits, name = (side.hits or 0, side.name or "") if side else (0, "")
    verdict = card.against[0].verdict if card.against else None
    return Line(
        note("log.summary_line", n=hits, verdict=verdict) if verdict else note("log.hits", n=hits), name
    )
