"""What a migration step is, and what it does to one table's data, in a database or in an export.

A step sees JSON as it was stored, so a field at its default is absent. It never uses the record classes,
which will have moved on by the time that it meets an old file.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

Items = dict[str, dict[str, Any]]  # one table's records, or its extras: the data by kind, then by id
Rewrite = Callable[[str, str, Any], Any]  # kind, id and data give the new data, or None to remove it
Derive = Callable[[Items], Items]


@dataclass(frozen=True, kw_only=True)
class Step:
    """From one format to the next.

    `new_records` and `new_extras` read a table's records as they were before the step. What they give is
    already in the new format, and replaces anything of the same kind and id.
    """

    sql: tuple[str, ...] = ()  # one statement each, run first, and only on a database
    record: Rewrite | None = None  # also given each copy in an entry's changes
    entry: Callable[[Any], Any] | None = None  # given an entry without its changes
    extra: Rewrite | None = None
    new_records: Derive | None = None
    new_extras: Derive | None = None

    @property
    def rewrites_log(self) -> bool:
        return bool(self.record or self.entry)

    def migrate_records(self, records: Items) -> Items:
        return _merged(_rewritten(self.record, records), _derived(self.new_records, records))

    def migrate_extras(self, extras: Items, old_records: Items) -> Items:
        return _merged(_rewritten(self.extra, extras), _derived(self.new_extras, old_records))

    def migrate_entry(self, entry: Any) -> Any:
        return self.entry(entry) if self.entry else entry

    def migrate_changes(self, changes: list[Any]) -> list[Any]:
        if self.record is None:
            return changes
        migrated = []
        for kind, id, *copies in changes:
            before, after = (None if data is None else self.record(kind, id, data) for data in copies)
            if before is not None or after is not None:
                migrated.append([kind, id, before, after])
        return migrated


def flat(items: Items) -> list[tuple[str, str, Any]]:
    """Kind, id and data, in the same order wherever they came from."""
    return [(kind, id, items[kind][id]) for kind in sorted(items) for id in sorted(items[kind])]


def _rewritten(rewrite: Rewrite | None, items: Items) -> Items:
    rewritten: Items = {}
    # A step may change what it is given, so each of its functions gets a copy.
    for kind, id, data in flat(deepcopy(items)):
        new = rewrite(kind, id, data) if rewrite else data
        if new is not None:
            rewritten.setdefault(kind, {})[id] = new
    return rewritten


def _derived(derive: Derive | None, records: Items) -> Items:
    return derive(_rewritten(None, records)) if derive else {}


def _merged(first: Items, second: Items) -> Items:
    return {kind: first.get(kind, {}) | second.get(kind, {}) for kind in first.keys() | second.keys()}
