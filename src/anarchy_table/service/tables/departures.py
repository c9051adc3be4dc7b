"""A sheet as it leaves the table, as a file or a text."""

from ...rules.sheet import Sheet
from ...table.model.lineage import marked
from ...table.model.sight import Sight, Viewer
from .live_table import LiveTable

LOOK_BACK, MAX_UNDONE = 300, 10  # of an actor's entries
# The commands that write a line in a ledger.
_KARMA_COMMANDS = ("award", "pay", "advance", "answer", "correct", "rush_job")


def copy_of(table: LiveTable, viewer: Viewer, actor: str) -> Sheet:
    """Its mark lists recently undone entries, in case an earlier copy has ledger lines from them."""
    id = Sight(table.state, viewer).played(actor).id
    entries = table.log.latest(public=True, limit=LOOK_BACK, actor=id)
    undone = [entry.id for entry in entries if entry.undone and entry.do in _KARMA_COMMANDS]
    return marked(table.state, id, undone[:MAX_UNDONE])
