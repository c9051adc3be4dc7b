"""What a page fetches when it is needed, and is never pushed: the roll panel, dialogs and the GM's sheet."""

from dataclasses import replace
from typing import Any, Self

from ..formats.stat_blocks.writing import as_text
from ..rules.condition import ControlMode
from ..rules.errors import Forbidden, NotFound
from ..rules.ruleset import Ruleset
from ..rules.skills import ATTACKS, DEFENSES, ROLL_TAGS, RollTag
from ..table.actions.cards import both
from ..table.actions.named_tests import table_skills
from ..table.commands.own_dice import prefers_own_dice
from ..table.commands.rigging import crew_mode
from ..table.commands.turns import default_order
from ..table.model.records import Place
from ..table.model.rounds import CHASE
from ..table.views.actor_view import (
    Figure,
    GmActor,
    GmSheet,
    SheetView,
    figure,
    gm_actor,
    gm_sheet,
    sheet_view,
)
from ..table.views.roll_panel import Preview
from .cards import complications, opposing
from .contracts import job
from .dossiers import dossier_dialog
from .edition import edition
from .evening import evening_dialogs, previously
from .gm import casting, gm_notes, volley
from .gm.moment import folded_rolls
from .house_rules import house_dialogs
from .house_rules.differing import Differences, WordedSpend
from .karma import karma_dialog
from .money import money
from .people import person_dialog
from .pictures import pictures
from .places import parties, places_dialog
from .rendering.context import Context
from .rendering.reader import Filler, Query, Reader, TableView
from .search import searching
from .seats import invite
from .sheet.sheet_layout import Heading
from .story import story, story_round
from .tv_remote import tv_remote


class _OfTable(Context):
    view: TableView
    query: Query

    @classmethod
    def fill(cls, reader: Reader, query: Query) -> Self:
        return cls(view=reader.view(), query=query)


class BackdropDialog(_OfTable, template="pictures/backdrop_dialog.html"): ...


class CallDialog(Context, template="gm/call_dialog.html"):
    view: TableView
    own_skills: list[str]

    @classmethod
    def fill(cls, reader: Reader, _: Query) -> Self:
        return cls(view=reader.view(), own_skills=table_skills(reader.table.state))


class CounterDialog(Context, template="story/counter_dialog.html"):
    view: TableView
    query: Query
    is_chase: bool

    @classmethod
    def fill(cls, reader: Reader, query: Query) -> Self:
        chase = reader.table.state.get(CHASE, query.get("id", ""))
        return cls(view=reader.view(), query=query, is_chase=chase is not None)


class ForecastDialog(_OfTable, template="gm/forecast_dialog.html"): ...


class HostDialog(_OfTable, template="gm/host_dialog.html"): ...


class _OfActor(Context):
    view: TableView
    me: GmSheet

    @classmethod
    def fill(cls, reader: Reader, query: Query) -> Self:
        id = reader.sight.find(query.get("actor", "")).id
        return cls(view=reader.view(), me=gm_sheet(reader.table.state, id))


class CrewDialog(Context, template="gm/crew_dialog.html"):
    view: TableView
    me: GmSheet
    mode: ControlMode


def _crew(reader: Reader, query: Query) -> CrewDialog:
    vehicle = reader.sight.find(query.get("actor", ""))
    return CrewDialog(
        view=reader.view(), me=gm_sheet(reader.table.state, vehicle.id), mode=crew_mode(vehicle)
    )


class HarmDialog(_OfActor, template="gm/harm_dialog.html"):
    # What a named modifier can be limited to: attacks as a whole, or one roll.
    attacks: tuple[RollTag, ...] = ATTACKS
    limits: tuple[str, ...] = tuple(dict.fromkeys((*DEFENSES, *ROLL_TAGS)))


class SheetDialog(Context, template="sheet/sheet_dialog.html"):
    view: TableView
    me: GmSheet
    owner: GmActor | None  # who may have waited too long in the wings to be in the view
    places: list[Place]
    alone: parties.Party
    together: parties.Party | None
    folding: tuple[Heading, ...]


def _sheet(reader: Reader, query: Query) -> SheetDialog:
    sight = reader.sight
    me = gm_sheet(sight.state, sight.find(query.get("actor", "")).id)
    return SheetDialog(
        view=reader.view(),
        me=me,
        owner=gm_actor(sight.state, me["owner"]) if me["owner"] else None,
        places=list(sight.places().values()),
        alone=parties.party(sight, lambda actor: actor["id"] == me["id"], me["scene"]),
        together=parties.with_comrades(sight, me),
        folding=folded_rolls(sight),
    )


class EditionDialog(Context, template="edition/edition_dialog.html"): ...


class PaperDialog(Context, template="gm/paper_dialog.html"): ...


class DiceDialog(Context, template="live/dice_dialog.html"):
    gm: bool


class MenuDialog(Context, template="common/menu_dialog.html"):
    view: TableView
    gm: bool
    may_quit: bool
    house: Differences


class SpendDialog(Context, template="live/spend_dialog.html"):
    view: TableView
    gm: bool
    me: SheetView
    own_spends: list[WordedSpend]


class HelpDialog(Context, template="common/help_dialog.html"):
    me: SheetView


class TextDialog(Context, template="common/text_dialog.html"):
    text: str


def _played(reader: Reader, query: Query) -> SheetView:
    return sheet_view(reader.sight, reader.sight.played(query.get("actor", "")).id)


def _text(reader: Reader, query: Query) -> TextDialog:
    return TextDialog(text=as_text(reader.look.lang, reader.copy_of(query.get("actor", ""))))


class OrderDialog(Context, template="gm/order_dialog.html"):
    view: TableView
    units: dict[str, str]
    usual: list[str]


def _order(reader: Reader, query: Query) -> OrderDialog:
    state = reader.table.state
    usual = default_order(state)
    units = dict.fromkeys((*usual, *(state.role(id).group or id for id in reader.present())))
    names = {
        unit: state.name(unit) if state.exists(unit) else state.actor(state.members(unit)[0]).sheet.name
        for unit in units
    }
    return OrderDialog(view=reader.view(), units=names, usual=usual)


# By the name in each dialog's address.
FOR_EVERYONE: dict[str, Filler] = {
    "dice": lambda reader, _: DiceDialog(gm=reader.viewer.gm),
    "menu": lambda reader, _: MenuDialog(
        view=reader.view(),
        gm=reader.viewer.gm,
        may_quit=reader.may_quit,
        house=house_dialogs.own_rules(reader),
    ),
    "spend": lambda reader, query: SpendDialog(
        view=reader.view(),
        gm=reader.viewer.gm,
        me=_played(reader, query),
        own_spends=house_dialogs.own_rules(reader).spends,
    ),
    "help": lambda reader, query: HelpDialog(me=_played(reader, query)),
    "text": _text,
    "house_summary": house_dialogs.summary,
    "karma": karma_dialog.context,
    "previously": previously.dialog,
    "purse": money.purse_dialog,
    "search": searching.context,
    **story.FOR_EVERYONE,
    **pictures.FOR_EVERYONE,
}
DIALOGS: dict[str, Filler] = {
    **FOR_EVERYONE,
    "backdrop": BackdropDialog.fill,
    "call": CallDialog.fill,
    "complication": complications.dialog,
    "counter": CounterDialog.fill,
    "dossier": dossier_dialog.context,
    "forecast": ForecastDialog.fill,
    "host": HostDialog.fill,
    "house": house_dialogs.editor,
    "crew": _crew,
    "harm": HarmDialog.fill,
    "sheet": _sheet,
    "paper": lambda reader, _: PaperDialog(),
    "edition": lambda reader, _: EditionDialog(),
    "oppose": opposing.context,
    "job": job.dialog,
    "join": invite.dialog,
    "notes": gm_notes.dialog,
    "order": _order,
    "person": person_dialog.context,
    "places": places_dialog.context,
    "reward": money.reward_dialog,
    "volley": volley.context,
    **casting.DIALOGS,
    **evening_dialogs.DIALOGS,
    **story.DIALOGS,
    **story_round.DIALOGS,
    **tv_remote.DIALOGS,
}


def dialog(reader: Reader, name: str, query: Query) -> str:
    if name not in DIALOGS:
        raise NotFound("error.unknown_page")
    if name not in FOR_EVERYONE and not reader.viewer.gm:
        raise Forbidden("error.needs_gm")
    if reader.look.in_browser and name in edition.CLOSED_DIALOGS:
        raise Forbidden("edition.no_phones")
    return reader.render(DIALOGS[name](reader, query))


class RollPanel(Context, template="live/panel.html"):
    gm: bool
    preview: Preview
    may_type: bool
    prefers_own: bool  # its reader has said so
    opens_on_hits: bool
    offered: opposing.Opposition | None  # what one tap sets against real dice
    faces: dict[str, Figure]
    unseen: list[str]
    rules: Ruleset


def panel(reader: Reader, command: Any) -> str:
    may_type = reader.viewer.gm or reader.table.state.rules.real_dice
    preview = reader.table.preview(reader.viewer, command)
    faces = {id: figure(reader.sight, id) for id in reader.sight.on_stage()}
    unseen = [id for id in faces if not reader.table.state.visible(id)]
    state, roll, prefers_own = reader.table.state, preview.roll, prefers_own_dice(reader.sight)
    theirs = bool(roll and roll.own.actor and state.rolls_own_dice(roll.own.actor))
    opens_on_hits = may_type and (prefers_own or (theirs and (reader.viewer.gm or preview.asks_pool)))
    offered = None
    if roll and opens_on_hits and reader.viewer.gm and preview.command["do"] == "test":
        unopposed = replace(roll.action, against=())
        offered = opposing.opposition(state, both(state, unopposed)[0])
    return reader.render(
        RollPanel(
            prefers_own=prefers_own,
            opens_on_hits=opens_on_hits,
            offered=None if preview.command.get("call") else offered,
            gm=reader.viewer.gm,
            preview=preview,
            may_type=may_type,
            faces=faces,
            unseen=unseen,
            rules=reader.table.state.rules,
        )
    )
