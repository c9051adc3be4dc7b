"""The columns that repeat part of an entry, so that the log can be searched without decoding it."""

from collections.abc import Iterable

from ..table.model.entries import Card, Entry


def _listing(ids: Iterable[str]) -> str:
    return "".join(f"\n{id}\n" for id in ids)


def _actors(cards: tuple[Card, ...]) -> str:
    return _listing(id for card in cards for id in card.actors)


def search_columns(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "session": entry.session,
        "thread": entry.thread,
        "public": bool(entry.public),
        "shown": not entry.interim,
        "ordinary": not (entry.undoes or entry.redoes),
        "actors": _actors(entry.cards),
        "public_actors": _actors(entry.public or entry.private),
        "readers": _listing(entry.readers),
    }
