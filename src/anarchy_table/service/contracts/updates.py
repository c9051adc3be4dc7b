"""Playing a contract, once the GM has seen what an update will do."""

from dataclasses import dataclass

from ...formats.contracts.contract_file import write_contract
from ...rules.notes import Note
from ...table.commands.loading import Again
from ...table.model.contracts import Contract
from ...table.model.sight import GM
from ..keys import digest
from ..tables.live_table import LiveTable, Prepared


@dataclass(frozen=True)
class UpdateWarning:
    noticed: list[Note]  # by the players
    remarks: list[Note]

    @property
    def fingerprint(self) -> str:
        return digest(repr(self))[:16]


def prepare(
    table: LiveTable, contract: Contract, agreed: str = "", again: Again | None = None
) -> Prepared | UpdateWarning:
    """The load to commit, or a warning to show first, unless `agreed` is that warning's fingerprint."""
    command = {"do": "load_contract", "contract": write_contract(contract), "again": again}
    prepared = table.prepare(GM, [command], None)
    told = [line.note for line in prepared.entries[0].entry.cards[0].lines]
    noticed = [one for one in told if one.key.startswith("update.seen.")]
    remarks = [one for one in told if one.key.startswith("update.remark.")]
    warning = UpdateWarning(noticed, remarks)
    return warning if (noticed or remarks) and agreed != warning.fingerprint else prepared
