"""The whole pages: home, joining, the table itself, its log, the reference and the odds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, replace
from fractions import Fraction

from ..formats.recaps import recap
from ..probability.advice import heat_map
from ..rules.dice import Pool
from ..rules.notes import Note, note
from ..rules.options import Options
from ..rules.pools import WELL_DISPOSED_DICE, clamp
from ..service import copies, seating
from ..service.characters import ACTOR, is_character
from ..service.live_table import LiveTable
from ..service.tables import Tables
from ..service.views import EntryView, entry_view
from ..storage.registry import LostSeat, Seat, TableRow
from ..storage.summaries import Summary, summary
from ..table.model.records import SCENE
from ..table.model.state import State
from ..table.views.emblems import by_sheet
from ..text.reference import SECTIONS, Rule, rules
from .context import Context
from .reader import Reader, TableView
from .regions import Drawn, draw, fingerprint
from .rendering import Look, render

LOG_PAGE = 100
MAX_RECAP_ENTRIES = 20_000
ODDS_FLAGS = ("edge", "keep_edge", "well_disposed", "risk", "attack", "thresholds")
ODDS_COUNTS = ("rerolls", "forced_rerolls", "wounds")


def _number(query: Mapping[str, str], name: str, default: int, high: int) -> int:
    given = query.get(name, "")
    readable = given.isascii() and given.isdecimal() and len(given) < 10
    return clamp(int(given), 0, high) if readable else default


def asked_session(reader: Reader, query: Mapping[str, str]) -> int:
    latest = reader.table.state.of(SCENE).session
    return _number(query, "session", latest, latest)


Listed = Sequence[tuple[TableRow, Summary]]


class HomePage(Context, template="home.html"):
    tables: Listed
    binned: Listed
    host: bool
    may_quit: bool = False
    has_backups: bool = False
    backup_failure: Note | None = None
    started_afresh: bool = False
    # In the browser edition:
    characters: Listed = ()
    own: Collection[str] = ()  # the ids of the characters' tables
    due: Collection[str] = ()  # the ids of those that need a copy saved


def home(
    look: Look,
    tables: Tables,
    rows: Sequence[TableRow],
    *,
    host: bool,
    led: Collection[str] = (),
    may_quit: bool = False,
    backup_failure: Note | None = None,
    started_afresh: bool = False,
) -> str:
    """`led` has the ids of the tables whose GM key the reader holds."""

    def listed(rows: Sequence[TableRow]) -> Listed:
        return [
            (row, summary(tables.database, row.id, public=not (host or row.id in led)))
            for row in reversed(rows)
        ]

    registry = tables.registry
    binned = registry.tables(binned=True) if host else []
    if not look.in_browser:
        return render(
            look,
            HomePage(
                tables=listed(rows),
                binned=listed(binned),
                host=host,
                may_quit=may_quit,
                has_backups=host and tables.database.path is not None,
                backup_failure=backup_failure,
                started_afresh=started_afresh,
            ),
        )
    own = {row.id for row in (*rows, *binned) if is_character(registry, row.id)}

    def named(rows: Sequence[TableRow]) -> Listed:
        """A character's table goes by their name, and is not listed until they are made."""
        return [
            (replace(row, name=about.players[0]) if row.id in own else row, about)
            for row, about in listed(rows)
            if about.players or row.id not in own
        ]

    shown = named(rows)
    return render(
        look,
        HomePage(
            tables=[one for one in shown if one[0].id not in own],
            characters=[one for one in shown if one[0].id in own],
            binned=named(binned),
            host=host,
            own=own,
            due={row.id for row in rows if copies.due(tables.database, row.id, tables.fate.now())},
        ),
    )


class FailurePage(Context, template="failure.html"):
    message: str
    mendable: bool


def failure(look: Look, message: str, *, mendable: bool = False) -> str:
    return render(look, FailurePage(message=message, mendable=mendable))


def loss_key(lost: LostSeat) -> str:
    """The message that tells a player why they have no seat."""
    return f"keeping.{'proposal' if lost.proposed else 'seat'}.{lost.reason}"


def _on_offer(state: State, id: str) -> dict[str, str]:
    """Someone without a seat gets a name and an emblem: no portrait, and nothing of the sheet."""
    return {"name": state.name(id), "emblem": by_sheet(state.actor(id).sheet, state.name(id))}


class ClaimPage(Context, template="claim.html"):
    name: str
    characters: dict[str, dict[str, str]]
    seat: Seat | None
    loss: Note | None
    word: str
    has_sheet: bool


def claim(look: Look, table: LiveTable, seat: Seat | None, lost: LostSeat | None = None) -> str:
    return render(
        look,
        ClaimPage(
            name=table.row.name,
            characters={id: _on_offer(table.state, id) for id in seating.claimable(table)},
            seat=seat,
            loss=note(loss_key(lost), name=lost.proposed) if lost else None,
            word=lost.word if lost else "",
            has_sheet=bool((seat and seat.sheet) or (lost and lost.proposed)),
        ),
    )


class CharacterPage(Context, template="character.html"):
    name: str
    regions: Drawn


class GmPage(Context, template="gm.html"):
    name: str
    regions: Drawn


class PlayerPage(Context, template="player.html"):
    name: str
    regions: Drawn
    drawn: str  # the regions' fingerprint


def table(reader: Reader) -> str:
    if reader.look.at_home:
        return reader.render(CharacterPage(name=reader.own_sheet(ACTOR).name, regions=draw(reader)))
    name, regions = reader.table.row.name, draw(reader)
    if reader.viewer.gm:
        return reader.render(GmPage(name=name, regions=regions))
    return reader.render(PlayerPage(name=name, regions=regions, drawn=fingerprint(regions)))


class LogPage(Context, template="log.html"):
    view: TableView
    gm: bool
    entries: list[EntryView]
    session: int
    actor: str
    older: str | None


def log(reader: Reader, query: Mapping[str, str]) -> str:
    session, actor = asked_session(reader, query), query.get("actor", "")
    listed = reader.table.listed(
        reader.viewer,
        limit=LOG_PAGE,
        session=session,
        actor=actor or None,
        before=query.get("before") or None,
    )
    entries = [entry_view(entry, reader.viewer) for entry in listed]
    older = entries[-1]["id"] if len(entries) == LOG_PAGE else None
    view = reader.table.view(reader.viewer)
    return reader.render(
        LogPage(gm=reader.viewer.gm, view=view, entries=entries, session=session, actor=actor, older=older)
    )


def recap_is_secret(reader: Reader, query: Mapping[str, str]) -> bool:
    """With `public`, the GM gets the players' copy."""
    return reader.viewer.gm and not query.get("public")


def recap_text(reader: Reader, query: Mapping[str, str]) -> str:
    table, secret = reader.table, recap_is_secret(reader, query)
    session, actor = asked_session(reader, query), query.get("actor") or None
    own = reader.viewer.actors
    entries = table.log.latest(
        public=not secret, readers=own, limit=MAX_RECAP_ENTRIES, session=session, actor=actor
    )
    played = (entry for entry in reversed(entries) if not entry.undone)
    return "".join(recap(reader.look.lang, table.row.name, session, played, secret=secret, readers=own))


class RulesPage(Context, template="rules.html"):
    sections: dict[str, list[Rule]]
    options: dict[str, bool] | None


def reference(look: Look, options: Options | None = None) -> str:
    known = rules(look.lang)
    sections = {
        section: [known[f"{section}.{name}"] for name in names] for section, names in SECTIONS.items()
    }
    return render(look, RulesPage(sections=sections, options=asdict(options) if options else None))


class OddsPage(Context, template="odds.html"):
    flags: dict[str, bool]
    counts: dict[str, int]
    grid: dict[int, dict[str, Fraction]]


def odds(look: Look, query: Mapping[str, str]) -> str:
    flags = {name: name in query for name in ODDS_FLAGS}
    counts = {name: _number(query, name, 0, 9) for name in ODDS_COUNTS}
    switches = Pool(
        WELL_DISPOSED_DICE * flags["well_disposed"],
        edge=flags["edge"],
        risk=flags["risk"],
        rerolls=counts["rerolls"],
        forced_rerolls=counts["forced_rerolls"],
    )
    grid = heat_map(
        switches,
        range(1, 21),
        thresholds=flags["thresholds"],
        needs_hit=flags["attack"],
        keep_edge=flags["keep_edge"],
        wounds=counts["wounds"],
    )
    return render(look, OddsPage(flags=flags, counts=counts, grid=grid))
