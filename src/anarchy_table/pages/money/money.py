"""A character's purse and ledger, and the reward's form."""

from ...rules.money import MAX_NUYEN
from ...table.commands.sheets.purses import purse_of
from ...table.model.purses import Purse
from ...table.model.runs import current_run
from ...table.model.story import RUN, Run
from ..rendering.context import Context
from ..rendering.reader import Query, Reader


class PurseDialog(Context, template="money/purse_dialog.html"):
    actor: str
    name: str
    purse: Purse | None  # None once the table no longer counts nuyen
    most: int = MAX_NUYEN


def purse_dialog(reader: Reader, query: Query) -> PurseDialog:
    id = reader.sight.played(query.get("actor", "")).id
    purse = purse_of(reader.sight, id) if reader.table.state.rules.nuyen else None
    return PurseDialog(actor=id, name=reader.table.state.name(id), purse=purse)


class RewardDialog(Context, template="money/reward_dialog.html"):
    id: str
    run: Run | None
    counts_nuyen: bool
    most: int = MAX_NUYEN


def reward_dialog(reader: Reader, query: Query) -> RewardDialog:
    state = reader.table.state
    id = query.get("run") or current_run(state) or ""
    return RewardDialog(id=id, run=state.get(RUN, id), counts_nuyen=state.rules.nuyen)
