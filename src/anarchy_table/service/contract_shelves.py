"""The contracts that one GM can reach: their table's drafts, the host's library, and the shipped ones."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, Literal

from ..formats import library
from ..formats.contract_drafts import ROOT, Draft, Row, draft_of, file_data
from ..formats.contract_pictures import pictures_of, with_pictures
from ..formats.contracts import read_contract, write_contract
from ..formats.exports import Extra
from ..formats.pictures import Picture
from ..formats.stored import compact
from ..rules.errors import Forbidden, Limit, NotFound
from ..rules.names import fold
from ..rules.sheet import Sheet
from ..storage.pictures import LIBRARY
from ..table.engine.fields import MAX_NAME
from ..table.model.contracts import Contract
from ..table.model.sight import GM
from ..table.model.story import RUN
from ..text import LANGUAGES, translate
from . import contract_edits
from .albums import Album
from .contract_edits import Edit
from .host_library import HostLibrary
from .keys import new_id
from .tables import Access, Rank

Shelf = Literal["draft", "library", "shipped"]
KIND = "contract"
LIBRARY_TEMPLATE = "library:"
MAX_DRAFTS = 100
MAX_DRAFT_SIZE = 1_000_000  # characters, as it is stored


class Shelves:
    def __init__(self, access: Access) -> None:
        self.table = access.at_least(Rank.GM).table
        self.host = access.rank == Rank.HOST
        self.lang = self.table.row.lang

    @property
    def library(self) -> HostLibrary:
        if not self.host:
            raise Forbidden("error.needs_host")
        return HostLibrary(self.table.registry)

    def own_templates(self) -> dict[str, Sheet]:
        """The table's, and for the host those of the library that differ."""
        own = self.table.own_templates()
        kept = self.library.templates_beyond(own.values()) if self.host else {}
        return own | {LIBRARY_TEMPLATE + name: one for name, one in kept.items()}

    def in_play(self, name: str) -> bool:
        return any(fold(run.name) == fold(name) for run in self.table.state.all(RUN).values())

    def drafts(self) -> dict[str, Draft]:
        extras = self.table.registry.extras(self.table.row.id)
        return {extra.id: Draft.load(extra.data) for extra in extras if extra.kind == KIND}

    def draft(self, id: str) -> Draft:
        data = self.table.registry.extra(self.table.row.id, KIND, id)
        if data is None:
            raise NotFound("editor.gone")
        return Draft.load(data)

    def contract(self, shelf: Shelf, id: str) -> Contract:
        """It names no template but the shipped ones. A draft with faults raises them all."""
        if shelf == "draft":
            return self._read(file_data(self.draft(id))[0])
        found = self.library.contracts() if shelf == "library" else library.contracts(self.lang)
        if id not in found:
            raise NotFound("editor.gone")
        return self._off_the_shelf(found[id])

    def _off_the_shelf(self, data: Any) -> Contract:
        """Its pictures come to the table, whose pages can show no others."""
        contract, album = self._read(data), self.table.album
        if self.host and (lacking := [id for id in pictures_of(contract) if not album.has(id)]):
            album.borrow(self._library_album, lacking)
        return contract

    @property
    def _library_album(self) -> Album:
        return Album(self.table.database, LIBRARY, self.table.fate.now())

    def keep(self, shelf: Shelf, id: str, *, overwrite: bool = False) -> None:
        """In the library, where its pictures outlast this table."""
        contract = self.contract(shelf, id)
        with self.table.database.transaction():
            self.library.keep_contract(contract, overwrite=overwrite)
            self._library_album.borrow(self.table.album, pictures_of(contract))

    def _read(self, data: Any) -> Contract:
        return read_contract(data, library.templates(self.lang))

    def play(self, shelf: Shelf, id: str, *, force: bool = False) -> None:
        contract = write_contract(self.contract(shelf, id))
        self.table.submit(GM, {"do": "load_contract", "contract": contract, "force": force})

    def new(self) -> str:
        draft = Draft()
        draft.rows[new_id()] = Row("scene", ROOT)
        return self._add(draft)

    def take_in(self, contract: Contract, pictures: Mapping[str, Picture] | None = None) -> str:
        """`pictures` came with its file. The name of one that did not stays, to show what is missing."""
        with self.table.database.transaction():
            ids = {name: self.table.album.add(picture) for name, picture in (pictures or {}).items()}
            contract = with_pictures(contract, lambda name: ids.get(name, name))
            return self._add(draft_of(contract, self.own_templates(), new_id))

    def copy(self, shelf: Shelf, id: str) -> str:
        return self._add(self.draft(id)) if shelf == "draft" else self.take_in(self.contract(shelf, id))

    def draft_for(self, run: str) -> str:
        """The draft of this name, made from the library's or the shipped contract if there is none."""
        for id, draft in self.drafts().items():
            if fold(draft.name) == fold(run):
                return id
        kept = self.library.contracts().values() if self.host else ()
        shipped = (data for lang in LANGUAGES for data in library.contracts(lang).values())
        for data in (*kept, *shipped):
            if fold(data["contract"]) == fold(run):
                return self.take_in(self._off_the_shelf(data))
        raise NotFound("editor.no_source", name=run[:MAX_NAME])

    def edit(self, id: str, edits: Sequence[Edit]) -> Draft:
        draft = self.draft(id)
        if edits:
            own = self.own_templates() if any(edit.field == "numbers" for edit in edits) else {}
            for edit in edits:
                contract_edits.apply(draft, edit, own, new_id)
            self._save(id, draft)
        return draft

    def add_people(self, id: str, row: str, sheets: Sequence[Sheet], once: str) -> None:
        """To a scene's cast, or to the recurring one. `once` names the request, which may come twice."""
        draft = self.draft(id)
        contract_edits.add_people(draft, row, sheets, once, new_id)
        self._save(id, draft)

    def delete(self, shelf: Shelf, id: str) -> None:
        if shelf == "draft":
            self.table.registry.put_extra(self.table.row.id, Extra(KIND, id, None))
        elif shelf == "library":
            self.library.drop("contract", id)

    def _add(self, draft: Draft) -> str:
        """A title says which contract in play a draft updates, so a second of one title gets another."""
        names = [fold(other.name) for other in self.drafts().values()]
        if len(names) >= MAX_DRAFTS:
            raise Limit("editor.too_many", high=MAX_DRAFTS)
        if draft.name and fold(draft.name) in names:
            stem = draft.name[: MAX_NAME - 20]
            titles = (translate(self.lang, "editor.copy_title", name=stem, n=n) for n in count(2))
            draft.rows[ROOT].fields["contract"] = next(title for title in titles if fold(title) not in names)
            draft.renew_ids(new_id)
        self._save(id := new_id(), draft)
        return id

    def _save(self, id: str, draft: Draft) -> None:
        if len(compact(draft.stored())) > MAX_DRAFT_SIZE:
            contract_edits.forget_removed(draft, keep=0)
            if len(compact(draft.stored())) > MAX_DRAFT_SIZE:
                raise Limit("keeping.text.too_long", high=MAX_DRAFT_SIZE)
        self.table.registry.put_extra(self.table.row.id, Extra(KIND, id, draft.stored()))
