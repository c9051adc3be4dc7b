"""The columns that repeat part of an entry, so that the log can be searched without decoding it."""

from ..table.model.entries import Card, Entry


def _actors(cards: tuple[Card, ...]) -> str:
    return "".join(f"\n{id}\n" for card in cards for id in card.actors)


def search_columns(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "session": entry.session,
        "thread": entry.thread,
        "public": bool(entry.public),
        "shown": not entry.interim,
        "ordinary": not (entry.undoes or entry.redoes),
        "actors": _actors(entry.cards),
        "public_actors": _actors(entry.public),
    }
