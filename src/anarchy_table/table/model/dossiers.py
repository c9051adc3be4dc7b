"""What a campaign remembers from one evening to the next: factions, debts and loose ends."""

from dataclasses import dataclass
from typing import Literal, get_args

from .records import Kind

DossierKind = Literal["faction", "debt", "thread"]
DOSSIER_KINDS: tuple[DossierKind, ...] = get_args(DossierKind)
MAX_DOSSIERS = 500


@dataclass(frozen=True, slots=True)
class Dossier:
    rank: int
    kind: DossierKind
    title: str
    text: str = ""  # what players know
    secret: str = ""
    value: int = 0
    maximum: int | None = None
    hidden: bool = False
    closed: bool = False
    pinned: bool = False
    session: int = 1  # when it was made, or last revealed
    public_id: str = ""  # what players get in place of an id that the GM chose

    @property
    def has_gauge(self) -> bool:
        return bool(self.value or self.maximum)


DOSSIER = Kind("dossier", Dossier)
