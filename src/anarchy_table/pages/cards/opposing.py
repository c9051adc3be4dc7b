"""What the GM is offered to set against a roll that has no opposition."""

from typing import NamedTuple

from ...rules.condition import CONSCIOUS
from ...rules.errors import NotFound
from ...rules.skills import TestName, resistance_to
from ...table.actions import cards
from ...table.actions.named_tests import table_skills
from ...table.actions.turn_budget import foremost
from ...table.model.entries import Card
from ...table.model.memo import memoize
from ...table.model.records import ACTION
from ...table.model.state import State
from ..rendering.context import Context
from ..rendering.reader import Query, Reader, TableView

MAX_RIVALS = 8  # on a card; its dialog lists everyone


class Rival(NamedTuple):
    id: str
    name: str
    hidden: bool


class Opposition(NamedTuple):
    thresholds: bool
    resistance: TestName
    rivals: list[Rival]


def opposition(state: State, card: Card) -> Opposition:
    roller = card.side.actor if card.side else None
    rivals = memoize(state, _rivals, bool(roller and state.exists(roller) and state.on_team(roller)))
    return Opposition(state.rules.thresholds, resistance_to(card.unopposed.test), rivals)


def _rivals(state: State, team: bool) -> list[Rival]:
    """The other side, with one member to stand for each group."""
    units: dict[str, list[str]] = {}
    for id in state.on_stage():
        if state.on_team(id) != team and state.status(id) in CONSCIOUS and state.role(id).presence != "away":
            units.setdefault(state.role(id).group or id, []).append(id)
    ids = [foremost(state, members) for members in units.values()]
    ids.sort(key=lambda id: (not state.visible(id), state.sheet(id).kind != "character"))
    return [Rival(id, state.name(id), not state.visible(id)) for id in ids[:MAX_RIVALS]]


class OpposeDialog(Context, template="cards/oppose_dialog.html"):
    view: TableView
    named: dict[str, str]
    offered: Opposition
    own_skills: list[str]


def context(reader: Reader, query: Query) -> OpposeDialog:
    state = reader.table.state
    action, entry = state.get(ACTION, query.get("action", "")), reader.table.log.entry(query.get("entry", ""))
    shown = [cards.both(state, action)[0]] if action else entry.cards if entry else ()
    for card in shown:
        if card.opposable and card.side and query.get("actor", "") in ("", card.side.actor):
            named = {name: query[name] for name in ("entry", "action", "actor") if query.get(name)}
            return OpposeDialog(
                view=reader.view(),
                named=named,
                offered=opposition(state, card),
                own_skills=table_skills(state),
            )
    raise NotFound("error.not_opposable")
