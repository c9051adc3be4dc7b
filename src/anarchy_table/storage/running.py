"""The note that a server leaves in its data folder, so that a second start can find it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

NOTE_NAME = "running.json"


@dataclass(frozen=True)
class Running:
    url: str
    secret: str  # new at each start. Whoever can read it can read the database too.


@contextmanager
def announced(folder: Path, running: Running) -> Iterator[None]:
    """The caller holds the folder's lock. On a full disk the note is lost, and the server still starts."""
    path = folder / NOTE_NAME
    with suppress(OSError):
        path.unlink(missing_ok=True)
        with os.fdopen(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600), "w") as file:
            json.dump(asdict(running), file)
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def last_announced(folder: Path) -> Running | None:
    """A killed server leaves its note behind, so another program may be at that address by now."""
    try:
        note = json.loads((folder / NOTE_NAME).read_bytes())
        return Running(str(note["url"]), str(note["secret"]))
    except (OSError, ValueError, KeyError, TypeError):
        return None
