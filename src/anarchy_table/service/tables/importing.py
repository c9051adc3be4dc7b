"""An export becomes a table a little at a time, so that play goes on, in this process or another."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import perf_counter

from ...formats.exports import export_file
from ...rules.errors import Invalid, Stale, StorageFailure
from ...storage.database import Database
from ...storage.log import Encoded, TableLog, encode
from ...storage.registry import Registry, TableRow
from ...table.model.entries import Entry
from ...table.model.state import Change, State
from ...table.views.table_view import gm_view
from ...text import translate
from ..pictures.picture_access import PictureAccess

READ_SECONDS = 0.1  # writing takes a fraction of this
Item = export_file.Header | Change | Encoded | export_file.Extra | export_file.Enclosed


def _copy_names(lang: str, name: str) -> Iterator[str]:
    yield translate(lang, "keeping.table.imported", name=name[:180])
    for n in count(2):
        yield translate(lang, "keeping.table.imported_again", name=name[:180], n=n)


class Import:
    """Until `finish`, the table is unlisted and no key opens it. Leaving without `finish` erases it."""

    row: TableRow

    def __init__(
        self, database: Database, register: Callable[[str, str], TableRow], now: str, lines: Iterable[bytes]
    ) -> None:
        self._database, self._registry = database, Registry(database)
        self._register, self._now = register, now
        self._items = export_file.read(lines)
        self._state = State()
        self._unfinished = False

    def read(self) -> list[Item]:
        """The next items; none at the end. It touches no database, so any thread may call it."""
        found: list[Item] = []
        until = perf_counter() + READ_SECONDS
        for item in self._items:
            if isinstance(item, Change):
                self._state.apply([item])
            found.append(encode(item) if isinstance(item, Entry) else item)
            if perf_counter() > until:
                break
        if not found:
            try:
                gm_view(self._state)
            except (LookupError, ValueError, TypeError, RecursionError):
                raise Invalid("error.inconsistent_export") from None
        return found

    def write(self, items: list[Item]) -> None:
        database = self._database
        with database.transaction():
            for item in items:
                if isinstance(item, export_file.Header):
                    self.row = self._register(item.name, item.lang)
                    self._registry.set_arriving(self.row.id)
                    self._log, self._unfinished = TableLog(database, self.row.id), True
                elif isinstance(item, Change):
                    self._log.write_records([item])
                elif isinstance(item, Encoded):
                    self._log.add(item)
                elif isinstance(item, export_file.Enclosed):
                    PictureAccess(database, self.row.id, self._now).put(item.id, item.picture)
                else:
                    self._registry.put_extra(self.row.id, item)

    def finish(self, *, tell_apart_in: str | None = None) -> TableRow:
        """Given a language, a name that another table already has is marked as a copy."""
        registry = self._registry
        with self._database.transaction():
            taken = {other.name for other in registry.tables()}
            if tell_apart_in and self.row.name in taken:
                name = next(one for one in _copy_names(tell_apart_in, self.row.name) if one not in taken)
                self.row = replace(self.row, name=name)
                registry.put_table(self.row)
            registry.set_binned(self.row.id, False)
            if not registry.table(self.row.id):
                raise Stale("keeping.table.import_cut")
        self._unfinished = False
        return self.row

    def __enter__(self) -> "Import":
        return self

    def __exit__(self, *_: object) -> None:
        if self._unfinished:
            with suppress(StorageFailure):  # the next start then erases it
                self._registry.erase_table(self.row.id)
