"""As each entry closes, a player's sheet that has arrived or been edited gets a version."""

from dataclasses import replace

from ...rules.advancement import ledger
from ...rules.advancement.ledger import short_digest
from ..model.lineage import as_it_arrives, extended, is_whole, lineage_of, owner_of, version_of
from ..model.records import LINEAGE, SHEET, Lineage
from .play import Play


def follow_sheets(play: Play) -> None:
    state, before = play.state, play.before
    for id in sorted(filter(state.exists, state.written_since(before, SHEET))):
        if not before.exists(id):
            _start_lineage(play, id)
        elif state.role(id).player and state.get(LINEAGE, id) is before.get(LINEAGE, id):
            old, new = (version_of(short_digest(play.entry_id), one.sheet(id)) for one in (before, state))
            if old.sheet != new.sheet and old.bought == new.bought:
                state.put(LINEAGE, id, extended(lineage_of(before, id), [new]))


def _start_lineage(play: Play, id: str) -> None:
    """Start an actor's lineage. A marked copy continues its own, unless that character is here already."""
    state, sheet = play.state, play.state.sheet(id)
    mark, player = sheet.mark, state.role(id).player
    if player and mark and is_whole(sheet) and owner_of(play.before, sheet) is None:
        sheet, versions = as_it_arrives(sheet, mark)
        state.put(LINEAGE, id, extended(Lineage(mark.keys, ()), versions))
    elif player and state.get(LINEAGE, id) is None:
        key = short_digest(play.entry_id, id)
        state.put(LINEAGE, id, Lineage((key,), (version_of(key, sheet),)))
    if any(map(ledger.is_note, sheet.ledger)) and not play.world.at_home():
        sheet = replace(sheet, ledger=ledger.with_notes_taken(ledger.identified(sheet.ledger)))
    if mark or sheet is not state.sheet(id):
        state.put(SHEET, id, replace(sheet, mark=None))
