"""The notebook's live pages: the latest of every section, or one section from any item back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import urlencode

from ...service import notebook as typed_notes
from ..live.regions import Drawn, draw_page, fingerprint
from ..rendering.context import Context, Part
from ..rendering.name_links import known_names, named_in
from ..rendering.reader import Query, Reader
from ..rendering.region import Region
from .notebook import Job, Listed, Notebook, gather

NAME = "notebook"
CONTAINERS = ("book", "shared-notes", "private-notes")
# In bytes of HTML, roughly: for each section of the front page, and for a page of one section.
FRONT_ROOM, PAGE_ROOM = 12_000, 70_000
ITEM_MARKUP, TEXT_MARKUP = 400, 80


@dataclass(frozen=True)
class Opening:
    """Where the notebook is open: at its front, or in one section, from an item back."""

    section: str = ""
    first: str = ""

    @property
    def query(self) -> str:
        return urlencode({name: value for name, value in vars(self).items() if value})

    @property
    def address(self) -> str:
        return f"{NAME}?{self.query}"


def _asked(query: Query) -> Opening:
    return Opening(query.get("section", ""), query.get("first", ""))


def _fitting(items: Iterable[Listed], room: int) -> int:
    """How many of the first ones fit. One always does."""
    count = 0
    for item in items:
        room -= ITEM_MARKUP + sum(TEXT_MARKUP + len(text.encode(errors="replace")) for text in item.texts)
        if count and room < 0:
            break
        count += 1
    return count


def _opening_at(book: Notebook, anchor: str) -> Opening:
    for name, items in book.sections.items():
        for place, item in enumerate(items):
            if anchor == item.anchor or (isinstance(item, Job) and anchor in item.scenes):
                return Opening() if place < _fitting(items, FRONT_ROOM) else Opening(name, item.anchor)
    return Opening()


class Section(Part, template="notebook/notebook_parts.html", macro="section"):
    items: list[Listed]
    newer: str  # an address, if there are any
    older: str
    left: int  # how many are older
    folded: bool
    gm: bool


class Nothing(Part, template="notebook/notebook_parts.html", macro="nothing"):
    pass


class NotesToRead(Part, template="notebook/notebook_parts.html", macro="notes_to_read"):
    text: str


class SavedNotes(Part, template="notebook/notebook_parts.html", macro="saved_notes"):
    version: str
    named: dict[str, str]  # a field holds no links, so they come under it


def _section(name: str, items: Sequence[Listed], opening: Opening, gm: bool) -> Section:
    # The first item may have been undone since its link was made.
    start = next((place for place, item in enumerate(items) if item.anchor == opening.first), 0)
    end = start + _fitting(items[start:], PAGE_ROOM if opening.section else FRONT_ROOM)
    before = start - _fitting(reversed(items[:start]), PAGE_ROOM)
    return Section(
        items=list(items[start:end]),
        newer=Opening(name, items[before].anchor if before else "").address if start else "",
        older=Opening(name, items[end].anchor).address if end < len(items) else "",
        left=len(items) - end,
        folded=name == "closed" and not opening.section,
        gm=gm,
    )


def _may_write(reader: Reader) -> bool:
    return typed_notes.may_write(reader.viewer) and not reader.is_preview


def _regions(reader: Reader, book: Notebook, opening: Opening) -> Iterator[Region]:
    sections = {name: items for name, items in book.sections.items() if opening.section in ("", name)}
    for name, items in sections.items():
        yield Region("book", name, _section(name, items, opening, reader.viewer.gm))
    if not sections:
        yield Region("book", "empty", Nothing())
    if opening.section:
        return
    if not _may_write(reader):
        yield Region("shared-notes", "notes-to-read", NotesToRead(text=book.shared))
        return
    for whose, text in (("shared", book.shared), ("private", book.private)):
        version = sha256(text.encode(errors="replace")).hexdigest()[:12]
        named = named_in(known_names(reader.sight), text)
        yield Region(f"{whose}-notes", f"{whose}-saved", SavedNotes(version=version, named=named))


def _draw(reader: Reader, book: Notebook, opening: Opening) -> Drawn:
    return draw_page(reader, NAME, CONTAINERS, {NAME: tuple(_regions(reader, book, opening))})


def draw(reader: Reader, query: Query) -> Drawn:
    return _draw(reader, gather(reader), _asked(query))


class NotebookPage(Context, template="notebook/notebook.html"):
    gm: bool
    name: str
    section: str
    regions: Drawn
    drawn: str  # the regions' fingerprint
    following: str  # the query that asks for them again
    shared: str
    private: str
    writer: str | None
    may_write: bool


def page(reader: Reader, query: Query) -> str:
    """With `at`, it opens wherever that anchor is."""
    book = gather(reader)
    opening = _opening_at(book, query["at"]) if "at" in query else _asked(query)
    regions = _draw(reader, book, opening)
    return reader.render(
        NotebookPage(
            gm=reader.viewer.gm,
            name=reader.table.row.name,
            section=opening.section,
            regions=regions,
            drawn=fingerprint(regions),
            following=f"page={NAME}&{opening.query}",
            shared=book.shared,
            private=book.private,
            writer=typed_notes.writer(reader.viewer),
            may_write=_may_write(reader),
        )
    )
