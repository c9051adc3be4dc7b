"""The story round and chases, on the pages."""

from collections.abc import Iterator

from ..table.model.sight import Sight
from .reader import Filler
from .region import Region

DIALOGS: dict[str, Filler] = {}


def regions(sight: Sight) -> Iterator[Region]:
    yield from ()
