"""The part of a search that the server does: the notebook, the GM's preparation and the log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlencode

from ...formats.contracts.drafts import ContractDraft
from ...service.contracts import shelves as contract_shelves
from ...service.tables.views import is_listed
from ...table.model.entries import Card, Entry
from ...table.model.records import PURSE, SCENE
from ...table.model.retelling import STORY_MARK
from ...table.views.card_text import line_text
from ...text import tell, translate
from ..notebook.notebook import Notebook, address, gather, run_texts, scene_texts
from ..rendering.context import Context
from ..rendering.reader import Query, Reader
from .matching import Wanted

MAX_FOUND = 20  # of each kind
# One look at the log stops at whichever comes first. Both count only what the reader may see.
LOG_ENTRIES = 1_000
LOG_CHARACTERS = 1_000_000
_DRAFT_TEXTS = ("name", "alias", "title", "pitch", "text", "secret", "keywords", "cues", "reward_text")


@dataclass(frozen=True)
class Item:
    """Something that can be found. It opens a page, an actor's sheet, a purse or the GM's notes."""

    title: str
    text: str
    href: str = ""
    actor: str = ""
    purse: str = ""  # its owner
    notes: bool = False


@dataclass(frozen=True)
class LogLook:
    found: list[Item]
    read: int
    stopped_at: Entry | None  # None if it reached the start of the log


class SearchResults(Context, template="search/search_results.html"):
    wanted: Wanted
    groups: dict[str, list[Item]]
    most: int
    log: LogLook
    further: bool
    read_before: int
    reading: bool


def results(reader: Reader, query: Query) -> str:
    """With `before`, only the log is searched, from that entry back; `read` counts those already read."""
    wanted, before = Wanted.typed(query.get("q", "")), query.get("before") or None
    if not wanted.words:
        return ""
    groups = {}
    for name, items in ({} if before else _shelves(reader)).items():
        matching = (item for item in items if wanted.all_in(f"{item.title}\n{item.text}"))
        if name == "people":  # someone's own page comes before the many that mention them
            matching = (item for item in sorted(matching, key=lambda item: not wanted.all_in(item.title)))
        groups[name] = list(islice(matching, MAX_FOUND + 1))
    return reader.render(
        SearchResults(
            wanted=wanted,
            groups=groups,
            most=MAX_FOUND,
            log=_look_through_log(reader, wanted, before),
            further=bool(before),
            read_before=int(read) if (read := query.get("read", "")[:9]).isdecimal() else 0,
            reading="reading" in query,
        )
    )


def _shelves(reader: Reader) -> dict[str, Iterable[Item]]:
    """Each has its newest first."""
    book, lang = gather(reader), reader.look.lang
    shelves: dict[str, Iterable[Item]] = {
        "people": _people(book),
        "dossiers": _dossiers(lang, book),
        "notebook": _notebook(lang, book),
        "contracts": _contracts(book),
        "story": _story(reader),
        "ledgers": _ledgers(reader),
    }
    if not reader.viewer.gm:
        return {"scene": _scene(reader), **shelves}
    notes = Item(translate(lang, "page.notes.title"), reader.table.notes(), notes=True)
    return {"actors": _actors(reader), **shelves, "drafts": _drafts(reader), "notes": [notes]}


def _joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def _scene(reader: Reader) -> Iterator[Item]:
    scene = reader.sight.scene()
    if scene.text or scene.cues:
        yield Item(scene.name, _joined(scene.text, *scene.cues))


def _dossiers(lang: str, book: Notebook) -> Iterator[Item]:
    for filed in book.dossiers:
        one = filed.dossier
        kind = translate(lang, f"label.dossier.{one.kind}")
        yield Item(one.title, _joined(kind, one.text, one.secret), address(filed.anchor))


def _people(book: Notebook) -> Iterator[Item]:
    for person in book.people:
        names = _joined(person.met.name, *reversed(person.met.former_names))
        yield Item(names, _joined(*person.file.words), person.file.person.address)


def _notebook(lang: str, book: Notebook) -> Iterator[Item]:
    yield Item(translate(lang, "book.notes.shared"), book.shared, address("notes"))
    if book.private:
        yield Item(translate(lang, "book.notes.private"), book.private, address("notes"))
    for leaf in book.handouts:
        handout = leaf.handout
        title = _joined(handout.title or translate(lang, f"book.kind.{handout.kind}"), handout.author)
        yield Item(title, handout.text, address(leaf.anchor))


def _story(reader: Reader) -> Iterator[Item]:
    """The GM's own words, newest first."""
    sight = reader.sight
    texts: dict[int, list[str]] = {}
    for id, line in sight.story_lines().items():
        if not ((mark := sight.state.get(STORY_MARK, id)) and mark.struck):
            texts.setdefault(line.session, []).append(_joined(line.text, *line.asides))
    for session in range(sight.state.of(SCENE).session, 0, -1):
        title, recap = translate(reader.look.lang, "log.session_number", number=session), sight.recap(session)
        for text in filter(None, (_joined(recap.text, *recap.asides), *reversed(texts.get(session, [])))):
            yield Item(title, text, f"story?session={session}")


def _ledgers(reader: Reader) -> Iterator[Item]:
    sight, lang = reader.sight, reader.look.lang
    purses = ((id, sight.purse(id)) for id in sight.actors() if id in sight.state.ids(PURSE))
    payments = [(id, payment) for id, purse in purses if purse for payment in reversed(purse.ledger)]
    for id, payment in sorted(payments, key=lambda paid: -paid[1].session):
        amount = translate(lang, "money.sum", n=payment.nuyen)
        text = _joined(payment.reason, amount, translate(lang, "log.session_number", number=payment.session))
        yield Item(sight.state.name(id), text, purse=id if sight.controls(id) else "")


def _contracts(book: Notebook) -> Iterator[Item]:
    for job in book.contracts:
        if not job.continued:
            yield Item(job.run.name, _joined(*run_texts(job.run)), address(job.anchor))
        for anchor, scene in job.scenes.items():
            name, *texts = scene_texts(scene)
            yield Item(_joined(job.run.name, name), _joined(*texts), address(anchor))


def _actors(reader: Reader) -> Iterator[Item]:
    """Those on stage that have nothing more to find are already among the dialog's buttons."""
    state, wings = reader.table.state, translate(reader.look.lang, "book.search.wings")
    for id in reversed(reader.sight.actors()):
        role, sheet = state.role(id), state.sheet(id)
        if role.shelf or role.secret:
            title = _joined(state.name(id), sheet.name if role.alias else "")
            yield Item(title, _joined(role.shelf and wings, role.shelf, role.secret), actor=id)


def _drafts(reader: Reader) -> Iterator[Item]:
    untitled = translate(reader.look.lang, "book.search.draft")
    extras = reader.table.registry.extras(reader.table.row.id)
    drafts = {one.id: ContractDraft.load(one.data) for one in extras if one.kind == contract_shelves.KIND}
    for id, draft in contract_shelves.in_order(reader.table.state, drafts):
        # A draft keeps a removed scene, and all that is in it, so that it can be brought back.
        rows = draft.rows
        live = (row for row in rows.values() if not (row.removed or rows.get(row.parent, row).removed))
        text = _joined(*(row.get(name) for row in live for name in _DRAFT_TEXTS))
        yield Item(draft.name or untitled, text, f"contracts/edit?{urlencode({'draft': id})}")


def _card_text(lang: str, card: Card) -> str:
    return _joined(tell(lang, card.title), *(line_text(lang, line) for line in card.lines))


def _look_through_log(reader: Reader, wanted: Wanted, before: str | None) -> LogLook:
    lang, viewer = reader.look.lang, reader.viewer
    found: list[Item] = []
    newer, read, characters = before, 0, 0
    entries = reader.table.log.scan(
        public=not viewer.gm, readers=viewer.actors, limit=LOG_ENTRIES, before=before
    )
    for scanned, entry in enumerate(entries, 1):
        text = "" if entry.undone else _joined(*(_card_text(lang, card) for card in viewer.cards(entry)))
        if wanted.all_in(text):
            # The log's page that starts with this entry.
            start = urlencode({"session": entry.session, "before": newer or ""})
            found.append(
                Item(translate(lang, "log.session_number", number=entry.session), text, f"log?{start}")
            )
        if is_listed(entry, viewer):
            newer, read, characters = entry.id, read + 1, characters + len(text)
        if len(found) == MAX_FOUND or scanned == LOG_ENTRIES or characters >= LOG_CHARACTERS:
            return LogLook(found, read, entry)
    return LogLook(found, read, None)
