"""The GM's dialog that invites players, and lists their seats."""

from markupsafe import Markup

from ...service.keys import entry_link
from ...service.seats import seating
from ...service.seats.seating import SeatView
from ...service.tunnel.cloudflared import Status
from ..rendering.context import Context
from ..rendering.qr import qr_code
from ..rendering.reader import Query, Reader, TableView


class InviteDialog(Context, template="seats/invite_dialog.html"):
    view: TableView
    waited: bool  # the dialog has been open for a while
    bases: list[str]  # the addresses to choose from
    base: str
    link: str
    code: Markup
    tunnel: Status
    remote_link: str | None
    table_id: str
    may_tunnel: bool
    seats: list[SeatView]
    unreached: bool
    tried: str
    next_address: str | None


def dialog(reader: Reader, query: Query) -> InviteDialog:
    tunnel, table, row = reader.tunnel, reader.table, reader.table.row
    bases = list(dict.fromkeys(filter(None, (tunnel.url, *reader.addresses()))))
    base = query["address"] if query.get("address") in bases else next(iter(bases), "")
    tried = [*query.get("tried", "").split(), base]
    seats = seating.overview(table)
    reached = table.visited or any(seat["connected"] or seat["pending"] for seat in seats)
    link = entry_link(base, row.id, row.invite)
    return InviteDialog(
        view=reader.view(),
        waited="waited" in query,
        bases=bases,
        base=base,
        link=link,
        code=qr_code(link),
        tunnel=tunnel,
        remote_link=tunnel.url and entry_link(tunnel.url, row.id, row.invite),
        table_id=row.id,
        may_tunnel=reader.host,
        seats=seats,
        unreached=not reached and base != tunnel.url,
        tried=" ".join(tried),
        next_address=next((one for one in bases if one not in (*tried, tunnel.url)), None),
    )
