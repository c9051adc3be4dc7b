"""Temporary folders. They are in the data folder, which is private and is cleaned at each start."""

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
    """Remove what a killed process left. Call it just after taking the folder's lock."""
    for left in folder.glob(f"{PREFIX}*"):
        shutil.rmtree(left, ignore_errors=True)
