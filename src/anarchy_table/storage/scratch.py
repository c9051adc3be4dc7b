"""Room to work in. It is in the data folder, which is as private as the tables and which a start tidies."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..rules.errors import StorageFailure

PREFIX = "scratch.partial-"


@contextmanager
def needing_room() -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise StorageFailure("backups.error.no_room", cause=failure.strerror or str(failure)) from None


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    with needing_room():
        made = TemporaryDirectory(prefix=PREFIX, dir=folder, ignore_cleanup_errors=True)
    with made as path:
        yield Path(path)


def clear(folder: Path) -> None:
    """What a kill left. It is for whoever has just taken the folder's lock."""
    for left in folder.glob(f"{PREFIX}*"):
        shutil.rmtree(left, ignore_errors=True)
