"""The steps from format 1 to today's, for the database and exports alike."""

from .steps import Step

# Only ever add at the end, and never change a released step: there is data that has been through it.
STEPS: tuple[Step, ...] = (
    # To format 2, whose entries and receipts may also be compressed: see storage/packing.py.
    Step(
        sql=(
            # 1 is the bin. 2 is a table that is half imported or half erased, which the next start erases.
            "ALTER TABLE tables ADD COLUMN binned INTEGER NOT NULL DEFAULT 0",
            """
            CREATE TABLE lost_seats (
                id TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, key_hash TEXT NOT NULL,
                reason TEXT NOT NULL, proposed TEXT NOT NULL,
                word TEXT NOT NULL, sheet TEXT NOT NULL, source TEXT NOT NULL
            )
            """,
            "ALTER TABLE seats ADD COLUMN source TEXT NOT NULL DEFAULT ''",
            """
            CREATE TABLE spectators (
                id TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables,
                key_hash TEXT NOT NULL, number INTEGER NOT NULL
            )
            """,
            "ALTER TABLE receipts ADD COLUMN day INTEGER NOT NULL DEFAULT 0",
            """
            UPDATE receipts SET caller = substr(caller, 1, 16), request_hash = substr(request_hash, 1, 16),
                day = strftime('%s') / 86400
            """,
            "CREATE TABLE tv_choices (table_id TEXT PRIMARY KEY REFERENCES tables, data TEXT NOT NULL)",
            """
            CREATE TABLE library (
                kind TEXT NOT NULL, name TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (kind, name)
            )
            """,
            """
            CREATE TABLE pictures (
                table_id TEXT NOT NULL, id TEXT NOT NULL, full TEXT NOT NULL, small TEXT NOT NULL,
                size INTEGER NOT NULL, sender TEXT NOT NULL, added TEXT NOT NULL, PRIMARY KEY (table_id, id)
            )
            """,
        )
    ),
    # To format 3.
    Step(
        sql=(
            "ALTER TABLE seats ADD COLUMN own TEXT NOT NULL DEFAULT ''",
            # A seat's first character was its own. If two seats start with the same one, either may be the
            # borrower, so the character is neither's until the GM says so, or its player claims it.
            """
            UPDATE seats SET own = coalesce(json_extract(actors, '$[0]'), '')
            WHERE pending OR NOT EXISTS (
                SELECT 1 FROM seats AS other
                WHERE other.table_id = seats.table_id AND other.id != seats.id AND NOT other.pending
                AND json_extract(other.actors, '$[0]') = json_extract(seats.actors, '$[0]')
            )
            """,
            "ALTER TABLE seats ADD COLUMN returned_in TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE entries ADD COLUMN readers TEXT NOT NULL DEFAULT ''",
            "CREATE INDEX entries_told ON entries (table_id, seq) WHERE (public OR readers != '')",
            # See storage/packing.py. Older rows have none, and SQL that edits a row must clear it.
            *(
                f"ALTER TABLE {holder} ADD COLUMN checksum INTEGER"
                for holder in ("records", "entries", "extras", "library")
            ),
        )
    ),
)
FORMAT = 1 + len(STEPS)


def steps_from(found: int) -> tuple[Step, ...]:
    """Those that data in this format has yet to go through."""
    return STEPS[found - 1 :]
