"""The notebook: what has gathered by itself, and what the players have typed."""

from collections.abc import Iterable, Iterator, Sequence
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
from ...table.views.memoized import memoized
from ..dossiers.dossiers import Filed, filed
from ..people.known_people import known_people
from ..people.person_files import PersonFile, person_files
from ..rendering.reader import Reader

# Anchors are numbered among what the reader sees: an id could give away a true name, and a gap in the
# numbers a secret.

JOB_CHARACTERS = 15_000  # of scenes: a longer contract comes in parts, so that a page can end between two


@dataclass(frozen=True)
class Person:
    anchor: str
    met: Acquaintance
    file: PersonFile

    @property
    def texts(self) -> Iterable[str]:
        return self.met.name, self.met.scene, self.file.person.true_name


@dataclass(frozen=True)
class Leaf:
    anchor: str
    id: str
    handout: NotebookItem
    readers: tuple[str, ...]  # by name, if it is not for everyone

    @property
    def texts(self) -> Iterable[str]:
        return self.handout.title, self.handout.text, *self.readers


@dataclass(frozen=True)
class Job:
    anchor: str
    run: Run
    scenes: dict[str, Staging]  # for the GM, by anchor
    id: str = ""  # for the GM
    continued: bool = False  # a later part, which shows only its scenes

    @property
    def texts(self) -> Iterable[str]:
        own = () if self.continued else run_texts(self.run)
        return self.run.name, *own, *(text for one in self.scenes.values() for text in scene_texts(one))


def run_texts(run: Run) -> Iterable[str]:
    goals = (goal.text for goal in run.goals)
    return run.pitch, run.secret, *goals, run.reward.text, *run.keywords, *run.cues


def scene_texts(scene: Staging) -> Iterable[str]:
    handouts = (text for handout in scene.handouts for text in (handout.title, handout.text))
    return scene.name, scene.text, scene.secret, *scene.cues, *handouts


# Each has an `anchor`, and the `texts` that it shows, which tell how many fit on a page.
Listed = Job | Filed | Person | Leaf


@dataclass(frozen=True)
class Notebook:
    """Each list has the latest first."""

    contracts: list[Job]
    dossiers: list[Filed]
    people: list[Person]
    handouts: list[Leaf]
    shared: str
    private: str

    def of_kind(self, kind: NotebookItemKind) -> list[Leaf]:
        return [leaf for leaf in self.handouts if leaf.handout.kind == kind]

    @property
    def sections(self) -> dict[str, Sequence[Listed]]:
        """Those that hold something, in order. The macro `section` draws one, under `book.section.NAME`."""
        sections: dict[str, Sequence[Listed]] = {
            "contracts": self.contracts,
            "dossiers": [one for one in self.dossiers if not one.closed],
            "closed": [one for one in self.dossiers if one.closed],
            "people": self.people,
            "handout": self.of_kind("handout"),
            "whisper": self.of_kind("whisper"),
            "fact": self.of_kind("fact"),
        }
        return {name: items for name, items in sections.items() if items}


def address(anchor: str) -> str:
    """Of the notebook's page that shows this item, however old it is."""
    return f"notebook?at={anchor}#{anchor}"


def gather(reader: Reader) -> Notebook:
    sight = reader.sight
    return Notebook(
        contracts=_contracts(sight),
        dossiers=filed(sight),
        people=_people(sight),
        handouts=_handouts(sight),
        shared=notebook.shared(reader.table),
        private=notebook.private(reader.table, reader.viewer),
    )


@memoized
def _people(sight: Sight) -> list[Person]:
    met, files = sight.state.all(ACQUAINTANCE), enumerate(person_files(sight, known_people(sight)), 1)
    return [Person(f"person-{number}", met[file.person.id], file) for number, file in files][::-1]


@memoized
def _handouts(sight: Sight) -> list[Leaf]:
    return [
        Leaf(f"page-{number}", id, handout, tuple(filter(None, map(sight.name, handout.to or ()))))
        for number, (id, handout) in enumerate(sight.notebook_items().items(), 1)
    ][::-1]


@memoized
def _contracts(sight: Sight) -> list[Job]:
    if not sight.viewer.gm:
        return [Job(f"contract-{number}", run, {}) for number, run in enumerate(sight.runs(), 1)][::-1]
    scenes: dict[str, dict[str, Staging]] = {}
    for number, scene in enumerate(sight.state.all(STAGING).values(), 1):
        if scene.played or not scene.cut:
            scenes.setdefault(scene.run, {})[f"scene-{number}"] = scene
    return [
        Job(f"contract-{number}" + (f"-{place}" if place else ""), run, part, id, continued=place > 0)
        for number, (id, run) in reversed(list(enumerate(sight.state.all(RUN).items(), 1)))
        for place, part in enumerate(_in_parts(scenes.get(id, {})))
    ]


def _in_parts(scenes: dict[str, Staging]) -> Iterator[dict[str, Staging]]:
    part: dict[str, Staging] = {}
    room = JOB_CHARACTERS
    for anchor, scene in scenes.items():
        size = sum(map(len, scene_texts(scene)))
        if part and size > room:
            yield part
            part, room = {}, JOB_CHARACTERS
        part[anchor] = scene
        room -= size
    yield part
