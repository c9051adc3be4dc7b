"""Dossiers as the notebook lists them, and as chips while they are pinned."""

from dataclasses import dataclass

from ...table.model.dossiers import Dossier
from ...table.model.sight import Sight
from ...table.views.table_view import CounterView


@dataclass(frozen=True)
class Filed:
    anchor: str
    dossier: Dossier
    id: str  # for the GM

    @property
    def closed(self) -> bool:
        return self.dossier.closed

    @property
    def texts(self) -> tuple[str, ...]:
        return self.dossier.title, self.dossier.text, self.dossier.secret


def filed(sight: Sight) -> list[Filed]:
    """Latest first."""
    numbered = enumerate(sight.dossiers().items(), 1)
    return [Filed(f"dossier-{n}", one, id if sight.viewer.gm else "") for n, (id, one) in numbered][::-1]


def pinned(sight: Sight) -> list[tuple[CounterView, bool]]:
    """Each as the counter that it is drawn like, and whether it has a gauge."""
    return [
        (
            CounterView(id=id, name=one.title, value=one.value, maximum=one.maximum, hidden=one.hidden),
            one.has_gauge,
        )
        for id, one in sight.dossiers().items()
        if one.pinned
    ]
