"""One table's entries and current records. Only the export's query grows with the campaign."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from ..formats import stored
from ..rules.errors import StorageFailure
from ..table.model.entries import Entry
from ..table.model.state import Change, State
from .database import Database
from .entry_columns import search_columns
from .packing import ENTRY_SUM, checksum, pack, unpack

_DECODED = 60  # how many decoded entries are cached
_PUT_RECORD = """
INSERT OR REPLACE INTO records (table_id, kind, id, data, checksum)
VALUES (:table_id, :kind, :id, :data, :checksum)
"""
_DELETE_RECORD = "DELETE FROM records WHERE table_id = :table_id AND kind = :kind AND id = :id"
_ADD_ENTRY = """
INSERT INTO entries (
    table_id, id, session, thread, public, shown, ordinary, actors, public_actors, readers, data, changes,
    checksum
) VALUES (
    :table_id, :id, :session, :thread, :public, :shown, :ordinary, :actors, :public_actors, :readers,
    :data, :changes, :checksum
)
"""
_LATEST_ORDINARY = """
SELECT seq FROM entries INDEXED BY entries_ordinary WHERE table_id = ? AND ordinary ORDER BY seq DESC LIMIT 1
"""
_MARK_UNDONE = "UPDATE entries SET undone_by = :undone_by WHERE table_id = :table_id AND id = :id"
_SHOW = "UPDATE entries SET shown = :shown WHERE table_id = :table_id AND id = :id"


@contextmanager
def _decoding() -> Iterator[None]:
    """Report a failure to decode as damage to the database, and not as the caller's error."""
    try:
        yield
    except stored.Newer as newer:
        raise StorageFailure(newer.note.key, **newer.note.values) from None
    except (ValueError, TypeError):
        raise StorageFailure("error.unreadable_table") from None


def _load_entry(data: str | bytes, changes: str | bytes = "[]", *, undone: bool = False) -> Entry:
    with _decoding():
        entry = stored.load_entry(json.loads(unpack(data)))
        return replace(entry, changes=stored.load_changes(json.loads(unpack(changes))), undone=undone)


def _told_to(readers: Sequence[str]) -> tuple[str, list[object]]:
    """The SQL clause, with its values, for the entries that these characters' players may read."""
    if not readers:
        return "public", []
    named = " OR ".join(["instr(readers, ?)"] * len(readers))
    # The first half is the condition of the index `entries_told`, word for word.
    return f"(public OR readers != '') AND (public OR {named})", [f"\n{id}\n" for id in readers]


class Encoded(NamedTuple):
    """An entry that is ready to write, so that the slow part can be done beforehand."""

    entry: Entry
    columns: dict[str, object]


def encode(entry: Entry) -> Encoded:
    data, changes = stored.dump_entry(entry), stored.dump_changes(entry.changes)
    packed = {"data": pack(stored.compact(data)), "changes": pack(stored.compact(changes))}
    columns = packed | search_columns(entry)
    return Encoded(entry, columns | {"checksum": checksum(*(columns[name] for name in ENTRY_SUM))})


def record_text(change: Change) -> str | None:
    return None if change.after is None else stored.compact(stored.dump_record(change.kind, change.after))


class TableLog:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._id = table_id
        self._decoded: dict[str, Entry] = {}

    def load_state(self) -> State:
        state = State()
        rows = self._database.sql.execute(
            "SELECT kind, id, data FROM records WHERE table_id = ?", (self._id,)
        )
        with _decoding():
            for kind, id, data in rows.fetchall():
                state.records.setdefault(kind, {})[id] = stored.load_record(kind, json.loads(data))
        return state

    def write_records(self, changes: Iterable[Change]) -> None:
        self.write_texts((change, record_text(change)) for change in changes)

    def write_texts(self, records: Iterable[tuple[Change, str | None]]) -> None:
        with self._database.transaction() as sql:
            for change, data in records:
                row = {"table_id": self._id, "kind": change.kind, "id": change.id, "data": data}
                summed = {"checksum": checksum(change.kind, change.id, data)}
                sql.execute(_DELETE_RECORD if data is None else _PUT_RECORD, row | summed)

    def append(self, entry: Entry) -> None:
        self.add(encode(entry))

    def add(self, encoded: Encoded) -> None:
        entry, row = replace(encoded.entry, changes=()), {"table_id": self._id, **encoded.columns}
        with self._database.transaction() as sql:
            seq = sql.execute(_ADD_ENTRY, row).lastrowid
            self._cache(entry)  # every screen is about to ask for it
            if other := entry.undoes or entry.redoes:
                undone_by = seq if entry.undoes else None
                sql.execute(_MARK_UNDONE, {"table_id": self._id, "id": other, "undone_by": undone_by})
            taken_back = self._cards_only("entries_by_id", "id = ?", other) if other else []
            if replaced := next(iter(taken_back), entry).replaces:
                sql.execute(_SHOW, {"table_id": self._id, "id": replaced, "shown": bool(entry.undoes)})

    def _cache(self, entry: Entry) -> None:
        self._decoded[entry.id] = entry
        if len(self._decoded) > _DECODED:
            del self._decoded[next(iter(self._decoded))]

    def _select(self, columns: str, index: str, where: str, *values: object) -> Iterator[Any]:
        # The index is named because, with no statistics, SQLite may pick one that reads the whole log.
        query = f"SELECT {columns} FROM entries INDEXED BY {index} WHERE table_id = ? AND {where}"
        return self._database.sql.execute(query, (self._id, *values))

    def _whole(self, index: str, where: str, *values: object) -> Iterator[Entry]:
        # Fetched first: a query left open by a refusal would hold this connection at an old snapshot.
        rows = list(self._select("data, changes, undone_by", index, where, *values))
        for data, changes, undone_by in rows:
            yield _load_entry(data, changes, undone=undone_by is not None)

    def _cards_only(self, index: str, where: str, *values: object) -> list[Entry]:
        found = []
        for id, undone_by in list(self._select("id, undone_by", index, where, *values)):
            entry = self._decoded.pop(id, None)
            if entry is None:
                ((data,),) = self._select("data", "entries_by_id", "id = ?", id)
                entry = _load_entry(data)
            if entry.undone != (undone_by is not None):
                entry = replace(entry, undone=not entry.undone)
            self._cache(entry)
            found.append(entry)
        return found

    def _seq(self, id: str, *, public: bool = False, readers: Sequence[str] = ()) -> int:
        known, values = _told_to(readers) if public else ("1", [])
        row = next(self._select("seq", "entries_by_id", f"id = ? AND {known}", id, *values), None)
        return int(row[0]) if row else 0

    def entry(self, id: str) -> Entry | None:
        return next(self._whole("entries_by_id", "id = ?", id), None)

    def is_shown(self, id: str) -> bool:
        return bool(list(self._select("1", "entries_by_id", "id = ? AND shown", id)))

    def last_live(self, *, public: bool = False) -> Entry | None:
        index, where = (
            ("entries_public", "public AND ordinary") if public else ("entries_ordinary", "ordinary")
        )
        found = self._cards_only(index, f"{where} AND undone_by IS NULL ORDER BY seq DESC LIMIT 1")
        return next(iter(found), None)

    def last_undone(self) -> Entry | None:
        where = f"undone_by > ({_LATEST_ORDINARY}) ORDER BY undone_by DESC LIMIT 1"
        found = self._cards_only("entries_undone", where, self._id)
        return next(iter(found), None)

    def live_after(self, id: str, limit: int) -> list[Entry]:
        where = "ordinary AND undone_by IS NULL AND seq > ? ORDER BY seq DESC LIMIT ?"
        return list(self._whole("entries_ordinary", where, self._seq(id), limit))

    def thread(self, thread: str) -> list[Entry]:
        return list(self._whole("entries_by_thread", "thread = ? ORDER BY seq DESC", thread))

    def latest(
        self,
        *,
        public: bool,
        limit: int,
        before: str | None = None,
        session: int | None = None,
        actor: str | None = None,
        readers: Sequence[str] = (),
    ) -> list[Entry]:
        """The latest entries that the displayed log lists, latest first, without their changes.

        With `public`, entries sent in private to these `readers` are included too.
        """
        index, where, values = self._listed(public, readers, before, session, actor)
        return self._cards_only(index, where, *values, limit)

    def scan(
        self,
        *,
        public: bool,
        limit: int,
        before: str | None = None,
        session: int | None = None,
        holding: Sequence[str] = (),
        readers: Sequence[str] = (),
    ) -> Iterator[Entry]:
        """Like `latest`, for many entries: each is decoded when it is reached, and none is cached.

        With `holding`, skip entries whose stored text contains none of these. They still count towards the
        limit.
        """
        index, where, values = self._listed(public, readers, before, session, None)
        for data, undone_by in list(self._select("data, undone_by", index, where, *values, limit)):
            with _decoding():
                whole = unpack(data)
            if not holding or any(text in whole for text in holding):
                yield _load_entry(whole, undone=undone_by is not None)

    def _listed(
        self, public: bool, readers: Sequence[str], before: str | None, session: int | None, actor: str | None
    ) -> tuple[str, str, list[object]]:
        """An index, a clause, and all of its values but the limit."""
        where: dict[str, list[object]] = {"shown": []}
        index = "entries_shown"
        if public:
            told, ids = _told_to(readers)
            where[told], index = ids, "entries_told" if readers else "entries_public"
        if session is not None:
            where["session = ?"], index = [session], "entries_by_session"
        if before is not None:
            where["seq < ?"] = [self._seq(before, public=public, readers=readers)]
        if actor is not None:
            where[f"instr({'public_actors' if public else 'actors'}, ?)"] = [f"\n{actor}\n"]
        values = [value for given in where.values() for value in given]
        return index, f"{' AND '.join(where)} ORDER BY seq DESC LIMIT ?", values

    def everything(self) -> Iterator[Entry]:
        query = "SELECT data, changes FROM entries NOT INDEXED WHERE table_id = ? ORDER BY seq"
        for data, changes in self._database.sql.execute(query, (self._id,)):
            yield _load_entry(data, changes)
