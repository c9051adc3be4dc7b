"""The inbox's notices: what waits for the GM's yes, a player's declined edits, and the server's news."""

from collections.abc import Iterator

from ...rules.gaps import gap_note
from ...rules.notes import Note
from ...service.seats import seating, submissions
from ...service.tables.live_table import LiveTable
from ...service.tunnel.cloudflared import Status
from ...table.model.records import REQUEST
from ...table.model.sight import Sight
from ...table.views.memoized import memoized
from ...table.views.table_view import Alert, RequestView, alerts, request_views
from ..rendering.context import Part
from ..rendering.reader import Reader
from ..rendering.region import Region, gathered
from .contact_calls import call_notice


class TunnelNews(Part, template="host/tunnel.html", macro="news"):
    tunnel: Status
    host: bool


class BackupFailure(Part, template="host/backup_parts.html", macro="failure"):
    news: Note
    host: bool


@gathered
def news(reader: Reader) -> Iterator[Region]:
    if reader.tunnel.phase != "off":
        yield Region("inbox", "tunnel-news", TunnelNews(tunnel=reader.tunnel, host=reader.host))
    if failure := reader.backup_failure:
        yield Region("inbox", "backup-failure", BackupFailure(news=failure, host=reader.host))


class ClaimNotice(Part, template="seats/inbox_parts.html", macro="claim"):
    seat: seating.SeatView


@gathered
def claims(table: LiveTable) -> Iterator[Region]:
    for seat in seating.overview(table) if any(seat.pending for seat in table.seats) else ():
        if seat["pending"]:
            yield Region("inbox", f"claim-{seat['id']}", ClaimNotice(seat=seat))


class RequestNotice(Part, template="seats/inbox_parts.html", macro="request"):
    request: RequestView
    revision: submissions.Revision | None
    as_cover: bool


class AlertNotice(Part, template="gm/gm_parts.html", macro="alert"):
    alert: Alert


@memoized
@gathered
def requests_and_alerts(sight: Sight) -> Iterator[Region]:
    state = sight.state
    requests = state.all(REQUEST)
    for request in request_views(state):
        if request["kind"] == "contact":
            call = call_notice(sight, request, requests[request["id"]])
            yield Region("inbox", f"request-{request['id']}", call)
            continue
        revision = submissions.revision(state, requests[request["id"]])
        as_cover = request["kind"] == "new_element" and bool(sight.places())
        notice = RequestNotice(request=request, revision=revision, as_cover=as_cover)
        yield Region("inbox", f"request-{request['id']}", notice)
    for alert in alerts(state):
        yield Region("inbox", f"alert-{alert['actor']}", AlertNotice(alert=alert))


class GapNotice(Part, template="gm/gap_parts.html", macro="notice"):
    actor: str
    lack: Note


@memoized
@gathered
def sheets_with_gaps(sight: Sight) -> Iterator[Region]:
    """For the GM's inbox: those on stage, with one notice for a group."""
    state, units = sight.state, set()
    for id in state.on_stage():
        unit = state.role(id).group or id
        if unit not in units and (lack := gap_note(state.sheet(id), state.known_as(id))):
            units.add(unit)
            yield Region("inbox", f"gaps-{unit}", GapNotice(actor=id, lack=lack))


class DeclinedEdit(Part, template="seats/inbox_parts.html", macro="declined_edit"):
    actor: str
    name: str
    word: str


@gathered
def declined_edits(reader: Reader) -> Iterator[Region]:
    """For a player's inbox."""
    for actor, entry in submissions.recent_refusals(reader.table, reader.viewer).items():
        notice = DeclinedEdit(
            actor=actor, name=reader.table.state.name(actor), word=submissions.word_of(entry)
        )
        yield Region("inbox", f"declined-{entry.id}", notice)
