"""The digests of the keys that were revoked. They are beside the database, to outlast its damage."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from .durable import writing

FILE_NAME = "revoked.txt"


def read(folder: Path) -> set[str]:
    try:
        return set((folder / FILE_NAME).read_text("ascii", "replace").split())
    except OSError:
        return set()


def add(folder: Path, digests: Iterable[str]) -> None:
    """A failure here must not stop a key from being revoked in the database."""
    known = read(folder)
    if new := set(digests) - known:
        with suppress(OSError), writing(folder / FILE_NAME) as file:
            file.write("\n".join(sorted(known | new)).encode())
