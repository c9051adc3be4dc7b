"""The notebook: what has gathered by itself, and what the players have typed."""

from dataclasses import dataclass

from ...service import notebook
from ...table.model.sight import Sight
from ...table.model.story import (
    ACQUAINTANCE,
    RUN,
    STAGING,
    Acquaintance,
    NotebookItem,
    NotebookItemKind,
    Run,
    Staging,
)
from ...table.views.emblems import Emblem, by_name
from ..dossiers.dossiers import Filed, filed
from ..rendering.context import Context
from ..rendering.reader import Reader

# Anchors are numbered among what the reader sees: an id could give away a true name, and a gap in the
# numbers a secret.


@dataclass(frozen=True)
class Person:
    anchor: str
    met: Acquaintance
    true_name: str  # for the GM, where it differs

    @property
    def emblem(self) -> Emblem:
        """From what the notebook says alone: they may have left the table, or be hiding."""
        return by_name(self.met.name, "character", self.met.stance)


@dataclass(frozen=True)
class Leaf:
    anchor: str
    handout: NotebookItem
    readers: tuple[str, ...]  # by name, if it is not for everyone


@dataclass(frozen=True)
class Job:
    anchor: str
    run: Run
    scenes: dict[str, Staging]  # for the GM, by anchor
    id: str = ""  # for the GM


@dataclass(frozen=True)
class Notebook:
    """Contracts and handouts come latest first."""

    contracts: list[Job]
    dossiers: list[Filed]
    people: list[Person]
    handouts: list[Leaf]
    shared: str
    private: str

    def of_kind(self, kind: NotebookItemKind) -> list[Leaf]:
        return [leaf for leaf in self.handouts if leaf.handout.kind == kind]


def gather(reader: Reader) -> Notebook:
    sight = reader.sight
    met = enumerate(sight.state.all(ACQUAINTANCE).items(), 1)
    handouts = [
        Leaf(f"page-{number}", handout, tuple(filter(None, map(sight.name, handout.to or ()))))
        for number, handout in enumerate(sight.notebook_items().values(), 1)
    ]
    return Notebook(
        contracts=_contracts(sight)[::-1],
        dossiers=filed(sight),
        people=[Person(f"person-{number}", one, _true_name(sight, id)) for number, (id, one) in met],
        handouts=handouts[::-1],
        shared=notebook.shared(reader.table),
        private=notebook.private(reader.table, reader.viewer),
    )


def _true_name(sight: Sight, id: str) -> str:
    state = sight.state
    has_alias = sight.viewer.gm and state.exists(id) and state.role(id).alias
    return state.actor(id).sheet.name if has_alias else ""


def _contracts(sight: Sight) -> list[Job]:
    if not sight.viewer.gm:
        return [Job(f"contract-{number}", run, {}) for number, run in enumerate(sight.runs(), 1)]
    scenes = list(
        enumerate((one for one in sight.state.all(STAGING).values() if one.played or not one.cut), 1)
    )
    return [
        Job(f"contract-{number}", run, {f"scene-{n}": scene for n, scene in scenes if scene.run == id}, id)
        for number, (id, run) in enumerate(sight.state.all(RUN).items(), 1)
    ]


class NotebookPage(Context, template="notebook/notebook.html"):
    gm: bool
    name: str
    book: Notebook
    writer: str | None
    may_write: bool
    limits: dict[str, int]


def page(reader: Reader) -> str:
    return reader.render(
        NotebookPage(
            gm=reader.viewer.gm,
            name=reader.table.row.name,
            book=gather(reader),
            writer=notebook.writer(reader.viewer),
            may_write=notebook.may_write(reader.viewer) and not reader.is_preview,
            limits={"characters": notebook.MAX_CHARACTERS, "lines": notebook.MAX_LINES},
        )
    )
