"""The host's own pages: the backups, and the goodbye after quitting."""

from ...rules.notes import Note
from ...storage.backup_files import Backup
from ...storage.recovery import Damage
from ..rendering.context import Context


class BackupsPage(Context, template="host/backups.html"):
    backups: list[Backup]
    path: str
    failure: Note | None
    damage: Damage | None
    lost_pictures: list[tuple[str, Note]]  # each with its table's name
    rescue: bool
    last_good: Backup | None
    mended: bool
    old_tables: Backup | None
    done: str


class GoodbyePage(Context, template="host/goodbye.html"):
    damaged: bool
    news: Note | None
