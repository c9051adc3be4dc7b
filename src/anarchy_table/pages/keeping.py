"""What is kept outside the log: the GM's dialogs for seats, templates and notes, and a player's notices."""

from collections.abc import Iterator

from ..rules.gaps import gap_note
from ..service import seating, submissions
from ..service.keys import entry_link
from ..table.model.sight import Sight
from ..table.views.recalled import recalled
from .qr import qr_code
from .reader import Context, Filler, Query, Reader
from .region import Region, gathered


def _join(reader: Reader, query: Query) -> Context:
    tunnel, table, row = reader.tunnel, reader.table, reader.table.row
    bases = list(dict.fromkeys(filter(None, (tunnel.url, *reader.addresses()))))
    base = query["address"] if query.get("address") in bases else next(iter(bases), "")
    if base == query.get("address") and base not in (tunnel.url, table.address):
        table.address = base
        table.publish()
    tried = [*query.get("tried", "").split(), base]
    seats = seating.overview(table)
    reached = table.visited or any(seat["connected"] or seat["pending"] for seat in seats)
    link = entry_link(base, row.id, row.invite)
    return {
        "bases": bases,
        "base": base,
        "link": link,
        "code": qr_code(link),
        "tunnel": tunnel,
        "remote_link": tunnel.url and entry_link(tunnel.url, row.id, row.invite),
        "table_id": row.id,
        "may_tunnel": reader.host,
        "seats": seats,
        "unreached": not reached and base != tunnel.url,
        "tried": " ".join(tried),
        "next_address": next((one for one in bases if one not in (*tried, tunnel.url)), None),
    }


def _notes(reader: Reader, query: Query) -> Context:
    return {"notes": reader.table.notes()}


DIALOGS: dict[str, Filler] = {"join": _join, "notes": _notes}


@recalled
@gathered
def sheets_with_gaps(sight: Sight) -> Iterator[Region]:
    """For the GM's inbox: those on stage, with one notice for a group."""
    state, units = sight.state, set()
    for id in state.on_stage():
        unit = state.role(id).group or id
        if unit not in units and (lack := gap_note(state.sheet(id), state.known_as(id))):
            units.add(unit)
            yield Region("inbox", f"gaps-{unit}", "gap_parts.html", "notice", (id, lack))


@gathered
def declined_edits(reader: Reader) -> Iterator[Region]:
    """For a player's inbox."""
    for actor, entry in submissions.recent_refusals(reader.table, reader.viewer).items():
        about = (actor, reader.table.state.name(actor), submissions.word_of(entry))
        yield Region("inbox", f"declined-{entry.id}", "keeping_parts.html", "declined_edit", about)
