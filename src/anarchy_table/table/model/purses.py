"""A character's nuyen, as they are stored."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Payment:
    nuyen: int  # negative when it was spent
    reason: str = ""
    session: int = 1


@dataclass(frozen=True, slots=True)
class Purse:
    """A character's money. It is apart from the sheet, so that no sheet that comes back overwrites it."""

    nuyen: int = 0
    ledger: tuple[Payment, ...] = ()  # the latest, oldest first

    @property
    def carried(self) -> int:
        """What the payments that have left the ledger came to."""
        return self.nuyen - sum(payment.nuyen for payment in self.ledger)
