"""Every table of one server, and who a key belongs to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from io import StringIO
from typing import Any

from ..formats.bundled import library
from ..formats.exports import export_file
from ..rules.errors import Forbidden, Limit, NotFound, StorageFailure, Unauthorized
from ..rules.ruleset import SCREEN, Ruleset
from ..storage import revoked
from ..storage.audience import Audience, Spectator
from ..storage.database import Database
from ..storage.log import TableLog
from ..storage.registry import Registry, Seat, TableRow
from ..table.model.records import GM_POOL, RULESET, GmPool
from ..table.model.sight import GM, Viewer
from ..table.model.state import Change
from .keys import Fate, digest, new_id, new_key, same
from .pictures.picture_access import PictureAccess
from .seats.player_preview import viewer_at
from .tables.importing import Import
from .tables.live_table import LiveTable
from .tv.spectators import Pairings, holder, invite_of

MAX_TABLES = 1000
EXPORT_PIECE = 200_000  # characters
# Settings that belong to this server, and not to its tables.
HOST_KEY, RETIRED_KEY, LAST_PORT = SERVERS_OWN = ("host_key", "retired_host_key", "last_port")


class Rank(IntEnum):
    SPECTATOR = 0  # below an invite, so that routes are closed to it by default
    INVITED = 1
    PENDING = 2
    SEATED = 3
    GM = 4
    HOST = 5


@dataclass(frozen=True)
class Access:
    table: LiveTable
    rank: Rank
    caller: str  # the key's digest
    seat: Seat | None = None
    spectator: Spectator | None = None
    previewed: Viewer | None = None  # whose page the GM is looking at

    def as_player(self, address: str) -> "Access":
        """The GM's access, with a player's rank and sight in place of their own."""
        self.at_least(Rank.GM)
        return replace(self, rank=Rank.SEATED, previewed=viewer_at(self.table, address))

    @property
    def screen_owner(self) -> str | None:
        """The seat or the spectator that this screen is counted under. A preview counts as the GM's."""
        return None if self.previewed else self.viewer.seat

    def at_least(self, rank: Rank) -> "Access":
        if self.spectator and rank > Rank.SPECTATOR:
            raise Forbidden("tv.error.only_watches")
        if self.rank < rank:
            raise Forbidden("error.needs_seat" if rank == Rank.SEATED else "error.needs_gm")
        return self

    @property
    def viewer(self) -> Viewer:
        if self.previewed:
            return self.previewed
        if self.spectator:
            return Viewer(self.spectator.id)
        self.at_least(Rank.SEATED)
        return Viewer(self.seat.id, self.seat.actors, self.seat.own_in_hand) if self.seat else GM


def _invites(row: TableRow, audience: Audience) -> list[str]:
    return [row.invite, *(invite_of(row, spectator) for spectator in audience.spectators)]


class Tables:
    def __init__(self, database: Database, host_key: str | None = None, fate: Fate | None = None) -> None:
        self.database = database
        self.registry = Registry(database)
        self.fate = fate or Fate()
        self._open: dict[str, LiveTable] = {}
        self.pairings = Pairings()
        self._given_key = digest(host_key) if host_key else ""
        # A key from the environment is given again at each start, even after the host has changed it.
        ended = revoked.read(database.path.parent) if database.path else set()
        self.given_key_is_retired = self._given_key in {self.registry.setting(RETIRED_KEY), *ended} - {""}
        self.on_new_host_key: Callable[[], None] = lambda: None
        given = None if self.given_key_is_retired else host_key
        self.host_key = given or self.registry.setting(HOST_KEY) or self.renew_host_key()
        self._stored_key = self.registry.setting(HOST_KEY) or ""

    def renew_host_key(self) -> str:
        key, old = new_key(), self.registry.setting(HOST_KEY)
        with self.database.transaction():
            self.registry.put_setting(HOST_KEY, key)
            if self._given_key:
                self.registry.put_setting(RETIRED_KEY, self._given_key)
        self.database.revoke(*filter(None, (old and digest(old), self._given_key)))
        self.host_key = self._stored_key = key
        self.publish()
        self.on_new_host_key()
        return key

    def hand_key_to(self, incoming: Database) -> None:
        """Write the running server's host key into `incoming`: the stored one may be damaged or outdated."""
        Registry(incoming).put_setting(HOST_KEY, self._stored_key)

    def publish(self) -> None:
        """Wake every table's screens, after a change to the server itself."""
        for table in self._open.values():
            table.publish()

    def reopen(self) -> None:
        """The database has been replaced. Each screen finds that its table is no longer the open one."""
        closed, self._open = self._open, {}
        self.pairings = Pairings()
        for table in closed.values():
            table.publish()

    def is_host(self, key: str) -> bool:
        return same(key, self.host_key)

    def find(self, id: str) -> LiveTable | None:
        if id not in self._open and (row := self.registry.table(id)):
            self._open[id] = LiveTable(self.database, row, self.fate)
        return self._open.get(id)

    def access(self, table_id: str, keys: Sequence[str]) -> Access:
        """The best access that any of these keys gives.

        Only the host can tell an unknown table from a wrong key.
        """
        try:
            table = self.find(table_id)
        except StorageFailure:
            row = self.registry.table(table_id)
            if row and any(self.is_host(key) or self.opens(row, key) for key in keys):
                raise
            raise Unauthorized("error.no_key") from None
        if table is None and (binned := self.registry.table(table_id, binned=True)):
            if any(map(self.is_host, keys)):
                raise NotFound("keeping.bin.deleted")
            if any(self.opens(binned, key) for key in keys):
                raise Unauthorized("keeping.bin.deleted")
        found = []
        for key in keys:
            caller = digest(key)
            if self.is_host(key):
                if table is None:
                    raise NotFound("error.unknown_table")
                found.append(Access(table, Rank.HOST, caller))
            elif table is None:
                continue
            elif caller == table.row.gm_key_hash:
                found.append(Access(table, Rank.GM, caller))
            elif seat := next((seat for seat in table.seats if seat.key_hash == caller), None):
                found.append(Access(table, Rank.PENDING if seat.pending else Rank.SEATED, caller, seat))
            elif spectator := holder(table, key):
                found.append(Access(table, Rank.SPECTATOR, caller, spectator=spectator))
            elif any(same(key, invite) for invite in _invites(table.row, table.audience)):
                found.append(Access(table, Rank.INVITED, caller))
        if not found:
            raise Unauthorized("error.no_key")
        return max(found, key=lambda access: access.rank)

    def opens(self, row: TableRow, key: str) -> bool:
        """Whether a key belongs to this table, without loading the table."""
        hashes = [row.gm_key_hash]
        with suppress(StorageFailure):  # one table's damage must not lock anyone out of another
            audience = Audience(self.database, row.id)
            hashes += map(digest, _invites(row, audience))
            hashes += (spectator.key_hash for spectator in audience.spectators)
            hashes += (seat.key_hash for seat in self.registry.seats(row.id))
        return digest(key) in hashes

    def knows(self, key: str) -> bool:
        return any(self.opens(row, key) for row in self.registry.tables())

    def delete(self, id: str) -> None:
        """Put a table in the bin, where no key opens it. It need not be readable."""
        if not (self.registry.table(id) or self.registry.table(id, binned=True)):
            raise NotFound("error.unknown_table")
        self.registry.set_binned(id, True)
        if table := self._open.pop(id, None):
            table.publish()  # each screen finds that its key has stopped working

    def restore(self, id: str) -> None:
        if self.registry.table(id, binned=True):
            self._check_room()
            self.registry.set_binned(id, False)
        elif not self.registry.table(id):
            raise NotFound("error.unknown_table")

    def erasing(self, id: str) -> Iterator[None]:
        """Delete permanently, and only from the bin, so that a table that was restored meanwhile is safe."""
        if self.registry.table(id, binned=True):
            yield from self.registry.erase_in_steps(id)

    def _check_room(self) -> None:
        if len(self.registry.tables()) >= MAX_TABLES:
            raise Limit("error.too_many", what="tables", high=MAX_TABLES)

    def _register(self, name: str, lang: str) -> tuple[TableRow, str]:
        self._check_room()
        key = new_key()
        row = TableRow(id=new_id(), name=name, lang=lang, gm_key_hash=digest(key), invite=new_key())
        self.registry.put_table(row)
        return row, key

    def create(
        self, name: str, lang: str, rules: Ruleset = SCREEN, commands: Iterable[Any] = ()
    ) -> tuple[LiveTable, str]:
        """The table and its GM key."""
        with self.database.transaction():
            row, key = self._register(name, lang)
            # The first rules are not logged, so that they cannot be undone.
            first = [Change(RULESET.name, "", None, rules)] if rules != SCREEN else []
            if (pool := GmPool(rules.gm_anarchy_start)) != GmPool():
                first.append(Change(GM_POOL.name, "", None, pool))
            TableLog(self.database, row.id).write_records(first)
            table = LiveTable(self.database, row, self.fate)
            table.submit_all(GM, list(commands))
        self._open[row.id] = table
        return table, key

    def create_demo(self, lang: str) -> LiveTable:
        demo, contracts = library.bundled("demo", lang), library.contracts(lang)
        commands = [
            command | {"contract": contracts[command["contract"]]} if "contract" in command else command
            for command in demo["commands"]
        ]
        table, _ = self.create(demo["name"], lang, SCREEN.switched(demo["options"]), commands)
        self.registry.put_setting("demo", table.row.id)
        return table

    def demo(self, lang: str) -> LiveTable:
        """The latest demo, so that a restart goes on with the same game."""
        # An unreadable demo must not stop the server from starting.
        with suppress(StorageFailure):
            if table := self.find(self.registry.setting("demo") or ""):
                return table
        return self.create_demo(lang)

    def export(self, table_id: str) -> Iterator[str]:
        """The table at one instant, in large pieces. Any thread may pull it while play goes on."""
        with self.database.snapshot() as database:
            registry, log = Registry(database), TableLog(database, table_id)
            if (row := registry.table(table_id)) is None:
                raise NotFound("error.unknown_table")
            header = export_file.Header(row.name, row.lang)
            pictures = PictureAccess(database, table_id, self.fate.now()).in_use()
            extras, piece = registry.extras(table_id), StringIO()
            for line in export_file.write(header, log.load_state(), log.everything(), extras, pictures):
                piece.write(line)
                if piece.tell() >= EXPORT_PIECE:
                    yield piece.getvalue()
                    piece = StringIO()
            yield piece.getvalue()

    def importing(self, lines: Iterable[bytes]) -> Import:
        return Import(self.database, lambda name, lang: self._register(name, lang)[0], self.fate.now(), lines)

    def import_(self, lines: Iterable[bytes]) -> TableRow:
        """Import as a new table with new keys. If the file is faulty, nothing is created."""
        with self.importing(lines) as arriving:
            while items := arriving.read():
                arriving.write(items)
            return arriving.finish()
