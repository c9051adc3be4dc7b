"""As each entry closes, a sheet's contacts stay who they were, however the sheet was changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...rules.advancement.ledger import short_digest
from ...rules.names import fold
from ...rules.sheet import MAX_ITEMS, Item
from ..model.contacts import CONTACTS, Contact, Contacts
from ..model.records import SHEET
from .play import Play


def follow_contacts(play: Play) -> None:
    state = play.state
    for owner in sorted(state.written_since(play.before, SHEET) & state.ids(CONTACTS)):
        if state.exists(owner):
            update_contacts(play, owner)


def update_contacts(play: Play, owner: str) -> Contacts:
    rows, known = play.state.sheet(owner).contacts, play.state.of(CONTACTS, owner)
    if rows == tuple(one.row for one in known.listed):
        return known
    pairs = _paired(rows, known)
    listed = tuple(
        replace(pairs[place], row=row)
        if place in pairs
        else Contact(short_digest(play.entry_id, owner, place), row)
        for place, row in enumerate(rows)
    )
    dropped = [one for one in (*known.dropped, *known.listed) if one.called_as and one not in pairs.values()]
    play.state.put(CONTACTS, owner, updated := Contacts(listed, tuple(dropped[-MAX_ITEMS:])))
    return updated


def _paired(rows: Sequence[Item], known: Contacts) -> dict[int, Contact]:
    """The contact that each row already is, by the row's place."""
    pairs: dict[int, Contact] = {}

    def pair(among: Sequence[Contact], alike: Callable[[Item, Contact], bool]) -> None:
        for place, row in enumerate(rows):
            free = (one for one in among if one not in pairs.values() and alike(row, one))
            if place not in pairs and (found := next(free, None)):
                pairs[place] = found

    pair((*known.listed, *known.dropped), lambda row, one: row == one.row)
    pair((*known.listed, *known.dropped), lambda row, one: fold(row.name) == fold(one.row.name))
    # What is left was renamed, unless its description changed too. The GM sees who will answer a call.
    pair(known.listed, lambda row, one: bool(row.text) and fold(row.text) == fold(one.row.text))
    new = [place for place in range(len(rows)) if place not in pairs]
    old = [one for one in known.listed if one not in pairs.values()]
    if len(new) == len(old):
        left = zip(new, old, strict=True)
        pairs |= {place: one for place, one in left if not (rows[place].text and one.row.text)}
    return pairs
