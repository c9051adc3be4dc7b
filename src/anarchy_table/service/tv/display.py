"""What is up on a table's TV: a handout, the invite, the last roll. It reads only what all players see."""

from dataclasses import replace

from ...rules.errors import Stale
from ...storage.audience import TvChoices
from ...table.actions.turn_budget import running
from ...table.model.entries import Entry
from ...table.model.evenings import EVENING, is_over
from ...table.model.records import SCENE
from ...table.model.rounds import ROUND
from ...table.model.sight import Sight
from ...table.model.story import NotebookItem
from ..tables.live_table import RECENT_ENTRIES, LiveTable

LOOK_BACK = 200  # entries; a séance with this many counts as under way, even without a roll
SCENE_CARDS = ("log.scene", "log.scene_named")
OPENING_CARDS = ("log.turn", "round.log.starts")  # like a roll, they show that play has begun


def handouts(table: LiveTable) -> dict[str, NotebookItem]:
    """Those that everyone was shown, oldest first."""
    return {id: page for id, page in Sight(table.state).notebook_items().items() if page.kind == "handout"}


def _of_this_scene(table: LiveTable) -> list[str]:
    scene = table.state.of(SCENE)
    here = (scene.session, scene.number)
    return [id for id, page in handouts(table).items() if (page.session, page.scene) == here]


def _choices(table: LiveTable) -> TvChoices:
    """The GM's choices for the TV that still apply in this scene."""
    made, scene = table.audience.choices, table.state.of(SCENE)
    ending = table.state.of(EVENING).entry
    if is_over(table.state) and made.evening != ending:
        return TvChoices(scene.session, scene.number, passed=_shown_before(table, ending))
    if (made.session, made.scene) == (scene.session, scene.number):
        return made
    hidden_by_gm = made.session == scene.session and made.invite is False
    return TvChoices(scene.session, scene.number, invite=False if hidden_by_gm else None)


def _shown_before(table: LiveTable, ending: str) -> tuple[str, ...]:
    """The handouts that the evening's end takes down, even if it only pauses their scene."""
    pages = _of_this_scene(table)
    since = table.log.live_after(ending, RECENT_ENTRIES) if pages else []
    return () if any(entry.do in ("show", "pass_on") and entry.public for entry in since) else tuple(pages)


def handout_up(table: LiveTable) -> str | None:
    choices = _choices(table)
    newer = [id for id in _of_this_scene(table) if id not in choices.passed]
    if newer:
        return newer[-1]
    return choices.page if choices.page in handouts(table) else None


def put_up(table: LiveTable, page: str) -> None:
    if page not in handouts(table):
        raise Stale("tv.error.unknown_handout")
    _choose(table, replace(_choices(table), page=page, passed=tuple(_of_this_scene(table))))


def put_away(table: LiveTable, page: str) -> None:
    """Take a handout down. The caller names it, so that a late tap never takes down the next one."""
    if page == handout_up(table):
        _choose(table, replace(_choices(table), page="", passed=tuple(_of_this_scene(table))))


def show_invite(table: LiveTable, shown: bool) -> None:
    _choose(table, replace(_choices(table), invite=shown))


def _choose(table: LiveTable, choices: TvChoices) -> None:
    table.audience.choose(replace(choices, evening=table.state.of(EVENING).entry))
    table.publish()


def invite_up(table: LiveTable) -> bool:
    """Whether the invite is shown.

    By default: until the séance's first roll, fight or story round, if someone may need it.
    """
    chosen, state = _choices(table).invite, table.state
    if chosen is not None:
        return chosen
    if is_over(state) or running(state) or state.of(ROUND).running or Sight(state).actions():
        return False
    seated = {id for seat in table.seats if not seat.pending for id in seat.actors}
    unseated = [id for id in state.players() if id not in seated and state.role(id).presence != "paper"]
    if state.of(SCENE).number > 1 and not unseated:
        return False
    latest = _back_to_a_roll(table)
    return len(latest) < LOOK_BACK and not any(map(_is_play, latest))


def last_roll(table: LiveTable) -> Entry | None:
    """A new scene starts with none."""
    for entry in _back_to_a_roll(table):
        if _has_roll(entry):
            return entry
        if not entry.undone and any(card.title.key in SCENE_CARDS for card in entry.public):
            break
    return None


def _has_roll(entry: Entry) -> bool:
    return not entry.undone and any(card.side for card in entry.public)


def _is_play(entry: Entry) -> bool:
    return not entry.undone and any(card.side or card.title.key in OPENING_CARDS for card in entry.public)


def _back_to_a_roll(table: LiveTable) -> list[Entry]:
    """The séance's latest public entries, back to a roll. There is usually one among the first few."""
    session = table.state.of(SCENE).session
    latest = table.log.latest(public=True, limit=RECENT_ENTRIES, session=session)
    if len(latest) < RECENT_ENTRIES or any(map(_has_roll, latest)):
        return latest
    return table.log.latest(public=True, limit=LOOK_BACK, session=session)
