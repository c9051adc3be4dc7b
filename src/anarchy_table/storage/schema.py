"""The tables of a database."""

import sqlite3

from ..formats.migrations import versions

APPLICATION_ID = 0x414E5442  # "ANTB"
LIBRARY = ""  # in place of a table's id, for what the host saves for all of them
# Never edited: a change to it is a step in formats/migrations/versions.py.
FORMAT_1 = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE tables (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, lang TEXT NOT NULL,
    gm_key_hash TEXT NOT NULL, invite TEXT NOT NULL
);
CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables, kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL,
    session INTEGER NOT NULL, thread TEXT, public INTEGER NOT NULL, shown INTEGER NOT NULL,
    ordinary INTEGER NOT NULL, undone_by INTEGER, actors TEXT NOT NULL, public_actors TEXT NOT NULL,
    data TEXT NOT NULL, changes TEXT NOT NULL
);
CREATE UNIQUE INDEX entries_by_id ON entries (table_id, id);
CREATE INDEX entries_ordinary ON entries (table_id, seq) WHERE ordinary;
CREATE INDEX entries_shown ON entries (table_id, seq) WHERE shown;
CREATE INDEX entries_public ON entries (table_id, seq) WHERE public;
CREATE INDEX entries_undone ON entries (table_id, undone_by) WHERE undone_by IS NOT NULL;
CREATE INDEX entries_by_thread ON entries (table_id, thread) WHERE thread IS NOT NULL;
CREATE INDEX entries_by_session ON entries (table_id, session, seq);
CREATE TABLE seats (
    id TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, key_hash TEXT NOT NULL,
    actors TEXT NOT NULL, pending INTEGER NOT NULL, sheet TEXT
);
CREATE TABLE receipts (
    table_id TEXT NOT NULL REFERENCES tables, caller TEXT NOT NULL, key TEXT NOT NULL,
    request_hash TEXT NOT NULL, result TEXT NOT NULL, PRIMARY KEY (table_id, caller, key)
) WITHOUT ROWID;
CREATE TABLE extras (
    table_id TEXT NOT NULL REFERENCES tables, kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
);
"""


def create(sql: sqlite3.Connection) -> None:
    """A new database goes through the same statements as an old one, so the two cannot differ."""
    # `executescript` commits any open transaction, so the script begins its own.
    sql.executescript(f"BEGIN; {FORMAT_1}")
    try:
        for step in versions.STEPS:
            for statement in step.sql:
                sql.execute(statement)
        sql.execute(f"PRAGMA application_id={APPLICATION_ID}")
        sql.execute(f"PRAGMA user_version={versions.FORMAT}")
        sql.execute("COMMIT")
    finally:
        sql.rollback()


def per_table_sql_tables(sql: sqlite3.Connection) -> list[str]:
    """The SQL tables with rows for each game table, read from the schema so that later formats' count too."""
    query = """
    SELECT holder.name FROM sqlite_master AS holder, pragma_table_info(holder.name) AS field
    WHERE holder.type = 'table' AND field.name = 'table_id'
    """
    return [name for (name,) in sql.execute(query)]
