"""Writing a file so that a kill or a power cut leaves all of it or none."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import IO

# On macOS, a plain fsync stops at the drive's cache. Other systems ignore these.
FULL_SYNC = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON;"


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # a network share may not support it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def rename(source: Path, target: Path) -> None:
    source.replace(target)
    # The new name must outlast a power cut too. Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


@contextmanager
def writing(target: Path) -> Iterator[IO[bytes]]:
    """Write a file atomically, readable only by its owner. The old file stays until the new one is whole."""
    handle, partial = mkstemp(".partial", dir=target.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            _sync(file.fileno())
        rename(Path(partial), target)
    finally:
        Path(partial).unlink(missing_ok=True)
