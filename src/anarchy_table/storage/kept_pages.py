"""The few lists of entries that every screen asks for, kept up to date without reading the log again."""

from collections.abc import Callable
from typing import NamedTuple

from ..table.model.entries import Entry
from .database import Database

MAX_PAGES, MAX_ENTRIES = 24, 60  # each seat has a page of its own
Query = tuple[object, ...]
# From a page and a new entry that changes no earlier one, the page that its query would now give.
Update = Callable[[list[Entry], Entry], list[Entry]]


class _Page(NamedTuple):
    entries: list[Entry]
    update: Update | None  # without one, any new entry ends it


class KeptPages:
    def __init__(self, database: Database) -> None:
        self._database, self._rollbacks = database, database.rollbacks
        self._pages: dict[Query, _Page] = {}

    def _current(self) -> dict[Query, _Page]:
        if self._rollbacks != self._database.rollbacks:  # they may hold an entry that was never saved
            self._pages, self._rollbacks = {}, self._database.rollbacks
        return self._pages

    def get(self, query: Query) -> list[Entry] | None:
        page = self._current().get(query)
        return page.entries.copy() if page else None

    def put(self, query: Query, entries: list[Entry], update: Update | None) -> None:
        pages = self._current()
        if len(entries) <= MAX_ENTRIES:
            if len(pages) >= MAX_PAGES:
                del pages[next(iter(pages))]
            pages[query] = _Page(entries.copy(), update)

    def add(self, entry: Entry) -> None:
        changes_another = entry.undoes or entry.redoes or entry.replaces
        self._pages = {
            query: _Page(update(entries, entry), update)
            for query, (entries, update) in self._current().items()
            if update and not changes_another and len(entries) <= MAX_ENTRIES
        }
