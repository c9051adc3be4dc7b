"""What a table is: its records, its log, and who may see what."""

from . import rounds, story  # noqa: F401 (importing them registers their kinds of record)
