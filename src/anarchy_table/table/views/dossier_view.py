"""The dossiers that a viewer knows of."""

from typing import NotRequired

from typing_extensions import TypedDict

from ..model.dossiers import DossierKind
from ..model.sight import Sight


class DossierView(TypedDict):
    id: str
    kind: DossierKind
    title: str
    text: str
    value: int
    maximum: int | None
    hidden: bool
    closed: bool
    pinned: bool
    secret: NotRequired[str]  # for the GM


def dossier_views(sight: Sight) -> list[DossierView]:
    views = []
    for id, one in sight.dossiers().items():
        view = DossierView(
            id=id,
            kind=one.kind,
            title=one.title,
            text=one.text,
            value=one.value,
            maximum=one.maximum,
            hidden=one.hidden,
            closed=one.closed,
            pinned=one.pinned,
        )
        if sight.viewer.gm:
            view["secret"] = one.secret
        views.append(view)
    return views
