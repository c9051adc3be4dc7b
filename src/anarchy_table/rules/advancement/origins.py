"""Judging a sheet by the limits of creation, once Karma has bought things for it."""

from dataclasses import dataclass

from .. import creation
from ..notes import Note
from ..sheet import Sheet
from .ledger import BY_HAND, purchases
from .refunds import without_goods


@dataclass(frozen=True, slots=True)
class Audit:
    budgets: list[creation.Budget]  # none if what the sheet started from is not known
    limits: list[Note]
    bought: int  # Karma, for the purchases that the budgets leave out
    untraced: int  # Karma that a copy came back without, with no word of what it bought
    veteran: bool = False  # its points are counted, and not judged

    @property
    def unspent(self) -> list[creation.Budget]:
        return [] if self.veteran else [one for one in self.budgets if one.spent < one.allowed]


def as_created(sheet: Sheet) -> Sheet:
    for line in reversed(purchases(sheet.ledger)):
        sheet = without_goods(sheet, line)
    return sheet


def is_veteran(sheet: Sheet) -> bool:
    """It has more points than a new character, and no ledger accounts for them."""
    return any(budget.spent > budget.allowed for budget in creation.budgets(as_created(sheet)))


def audit(sheet: Sheet, *, veteran: bool = False) -> Audit:
    """`veteran` says that the sheet was one before this edit, so that nobody knows what it started from."""
    bought = -sum(line.karma for line in purchases(sheet.ledger))
    by_hand = (line for line in sheet.ledger if line.buy == "correction" and line.detail == BY_HAND)
    untraced = -sum(line.karma for line in by_hand if not line.refunded)
    created, lasting = as_created(sheet), list(creation.broken_rules(sheet))
    exceeded = list(creation.broken_allowances(created))
    if exceeded and untraced > 0:
        return Audit([], lasting, bought, untraced)
    if veteran and is_veteran(sheet):
        return Audit(creation.budgets(created), lasting, bought, 0, veteran=True)
    return Audit(creation.budgets(created), [*exceeded, *lasting], bought, 0)


def broken_limits(sheet: Sheet) -> list[Note]:
    return audit(sheet).limits
