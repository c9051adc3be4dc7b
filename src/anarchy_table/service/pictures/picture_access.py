"""A table's pictures: who may add them and how many, who gets them, and when they go."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from ...formats.bundled import plans
from ...formats.pictures import Picture
from ...rules.errors import Limit, NotFound
from ...storage import picture_files
from ...storage.database import Database
from ...storage.pictures import PictureRow, PictureRows, holders
from ...table.model.pictures import PREFIX
from ...table.model.sight import GM, Sight, Viewer

# (pictures, bytes). Each sender has a separate quota, so that a refusal reveals nothing of the GM's.
GM_ROOM = (5000, 500_000_000)
SEAT_ROOM = (200, 30_000_000)
UNUSED_FOR = timedelta(days=7)  # an unsent form may still refer to one


class PictureAccess:
    def __init__(self, database: Database, table_id: str, now: str) -> None:
        self._database = database
        self._rows = PictureRows(database, table_id)
        self._now = now

    def has(self, id: str) -> bool:
        return id in plans.names() or self._rows.get(id) is not None

    def add(self, picture: Picture, viewer: Viewer = GM) -> str:
        """Returns the new id.

        Two senders never share one, or each would learn that the other has the picture.
        """
        size = _size(picture)
        if not self._has_room(viewer, size):
            self.collect()
            if not self._has_room(viewer, size):
                count, room = GM_ROOM if viewer.gm else SEAT_ROOM
                raise Limit("picture.no_room", n=count, high=room // 1_000_000)
        row = self._written(PREFIX + secrets.token_hex(16), picture, viewer.seat or "")
        same = (one for one in self._rows.all() if (one.full, one.sender) == (row.full, row.sender))
        row = replace(row, id=next(same, row).id)
        self._rows.put(row)
        return row.id

    def put(self, id: str, picture: Picture) -> None:
        """Add a picture that is imported with its table."""
        self._rows.put(self._written(id, picture, ""))

    def _written(self, id: str, picture: Picture, sender: str) -> PictureRow:
        full, small = map(self._database.pictures.put, (picture.full, picture.small))
        return PictureRow(id, full, small, _size(picture), sender, self._now)

    def _has_room(self, viewer: Viewer, size: int) -> bool:
        count, room = GM_ROOM if viewer.gm else SEAT_ROOM
        sizes = [row.size for row in self._rows.all() if row.sender == (viewer.seat or "")]
        return len(sizes) < count and sum(sizes) + size <= room

    def check_usable(self, id: str, viewer: Viewer) -> None:
        """A player may use only pictures that they sent. Any other fails exactly like an unknown one."""
        if viewer.gm and id in plans.names():
            return
        row = self._rows.get(id)
        if row is None or not (viewer.gm or row.sender == viewer.seat):
            raise NotFound("picture.unknown")

    def read(self, id: str, sight: Sight, *, small: bool = False) -> bytes:
        if id in plans.names() and sight.sees_picture(id):
            return plans.picture(id).small if small else plans.picture(id).full
        row = self._rows.get(id) if sight.sees_picture(id) else None
        names = [] if row is None else [row.small, row.full] if small else [row.full]
        data = next(filter(None, map(self._database.pictures.sound, names)), None)
        if data is None:
            raise NotFound("picture.unknown")
        return data

    def pictures(self, ids: Iterable[str]) -> Iterator[tuple[str, Picture]]:
        """Yield those of these pictures that exist here, one at a time."""
        for id in dict.fromkeys(ids):
            if id in plans.names():
                yield id, plans.picture(id)
            elif (row := self._rows.get(id)) and (picture := self._rows.picture(row)):
                yield id, picture

    def in_use(self) -> Iterator[tuple[str, Picture]]:
        """The table's own. Every copy of the program has the shipped plans."""
        return self.pictures(sorted(self._rows.cited() - plans.names().keys()) if self._rows.all() else ())

    def borrow(self, other: "PictureAccess", ids: Iterable[str]) -> None:
        """Copy another picture_access's pictures, with the same ids and files."""
        with self._database.transaction():
            for row in filter(None, map(other._rows.get, ids)):
                self._rows.put(replace(row, sender="", added=self._now))

    def collect(self) -> None:
        """Remove the pictures that nothing refers to."""
        old = (datetime.fromisoformat(self._now) - UNUSED_FOR).isoformat()
        if ids := {row.id for row in self._rows.all() if row.added < old}:
            self._rows.drop(ids - self._rows.cited())


def _size(picture: Picture) -> int:
    return sum(map(len, {picture.full, picture.small}))


def collect_everywhere(database: Database, now: str) -> None:
    """Must not run while another thread may add a picture."""
    for table_id in holders(database):
        PictureAccess(database, table_id, now).collect()
    if database.path:
        picture_files.sweep(database.path.parent)
