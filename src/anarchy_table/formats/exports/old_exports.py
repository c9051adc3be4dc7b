"""The rows of an older export, put through a migration step as they are read."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...rules.errors import Invalid
from ..migrations.steps import Items, Step, flat

Row = tuple[int, Any]  # a line's number, for messages, and its JSON


class _Migration:
    """It holds one table's records and extras. Entries go straight through."""

    def __init__(self, step: Step) -> None:
        self._step = step
        self._records: Items = {}
        self._extras: Items = {}
        self._records_given = False

    def take(self, row: Any) -> Iterator[Any]:
        if "record" in row:
            if self._records_given:
                raise ValueError("a record after the log")
            self._records.setdefault(row["record"], {})[row["id"]] = row["data"]
        elif "extra" in row:
            self._extras.setdefault(row["extra"], {})[row["id"]] = row["data"]
        elif "picture" in row:
            yield row
        else:
            yield from self._give_records()
            yield {
                "entry": self._step.migrate_entry(row["entry"]),
                "changes": self._step.migrate_changes(row["changes"]),
            }

    def finish(self) -> Iterator[Any]:
        yield from self._give_records()
        for kind, id, data in flat(self._step.migrate_extras(self._extras, self._records)):
            yield {"extra": kind, "id": id, "data": data}

    def _give_records(self) -> Iterator[Any]:
        if not self._records_given:
            self._records_given = True
            for kind, id, data in flat(self._step.migrate_records(self._records)):
                yield {"record": kind, "id": id, "data": data}


def migrated(step: Step, rows: Iterable[Row]) -> Iterator[Row]:
    migration, number = _Migration(step), 1
    for number, row in rows:
        yield from _numbered(number, migration.take(row))
    yield from _numbered(number, migration.finish())


def _numbered(number: int, rows: Iterator[Any]) -> list[Row]:
    try:
        return [(number, row) for row in rows]
    except Exception as failure:  # a step may fail in any way on a damaged file
        raise Invalid("error.export_not_migrated", line=number, cause=repr(failure)[:200]) from failure
