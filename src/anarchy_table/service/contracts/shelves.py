"""The contracts that one GM can reach: their table's drafts, the host's library, and the shipped ones."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from typing import Any, Literal, NamedTuple

from ...formats.bundled import library, plans
from ...formats.contracts.contract_file import BadContract, read_contract
from ...formats.contracts.drafts import ROOT, ContractDraft, Row, draft_of, file_data
from ...formats.contracts.pictures import pictures_of, with_pictures
from ...formats.exports.export_file import Extra
from ...formats.pictures import Picture
from ...formats.stored import compact
from ...rules.errors import Forbidden, Limit, NotFound
from ...rules.names import fold
from ...rules.sheet import Sheet
from ...storage.schema import LIBRARY
from ...table.engine.fields import MAX_NAME
from ...table.model.contract_ids import same_name
from ...table.model.contracts import Contract
from ...table.model.runs import open_runs, run_of
from ...table.model.state import State
from ...table.model.story import RUN, Run
from ...text import LANGUAGES, translate
from ..keys import new_id
from ..open_tables import Access, Rank
from ..pictures.picture_access import PictureAccess
from . import edits as contract_edits
from .edits import Edit
from .host_library import HostLibrary
from .table_people import copy_people

Shelf = Literal["draft", "library", "shipped"]
KIND = "contract"
LIBRARY_TEMPLATE = "library:"
MAX_DRAFTS = 300
MAX_DRAFT_SIZE = 1_000_000  # characters, as it is stored


class Imported(NamedTuple):
    draft: str
    older: str | None = None  # the draft of another version of the same contract, which it could supersede
    title: str = ""  # as its file has it


def in_order(state: State, drafts: Mapping[str, ContractDraft]) -> list[tuple[str, ContractDraft]]:
    """Those in play, then those still to play, by title; then the finished. Runs go latest first."""

    def place(draft: ContractDraft) -> tuple[int, int, str]:
        run = state.get(RUN, run_of(state, draft.id, draft.name) or "")
        return (2 if run.finished else 0, -run.rank, "") if run else (1, 0, fold(draft.name))

    return sorted(drafts.items(), key=lambda pair: place(pair[1]))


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
        """The table's templates and, for the host, those of the library that differ."""
        own = self.table.own_templates()
        saved = self.library.templates_beyond(own.values()) if self.host else {}
        return own | {LIBRARY_TEMPLATE + name: one for name, one in saved.items()}

    def run_of(self, contract_id: str, title: str) -> str | None:
        return run_of(self.table.state, contract_id, title)

    def is_in_play(self, contract_id: str, title: str) -> bool:
        return self.run_of(contract_id, title) in open_runs(self.table.state)

    def finished_run(self, contract: Contract) -> Run | None:
        """The contract's latest finished run, unless it is in play."""
        run = self.table.state.get(RUN, self.run_of(contract.id, contract.name) or "")
        return run if run and run.finished else None

    def drafts(self) -> dict[str, ContractDraft]:
        extras = self.table.registry.extras(self.table.row.id)
        return {extra.id: self._loaded(extra.id, extra.data) for extra in extras if extra.kind == KIND}

    def draft(self, id: str) -> ContractDraft:
        data = self.table.registry.extra(self.table.row.id, KIND, id)
        if data is None:
            raise NotFound("editor.gone")
        draft = self._loaded(id, data)
        copy_people(self.table.state, draft)
        return draft

    def _loaded(self, id: str, data: Any) -> ContractDraft:
        """A draft stored before format 3 has no id until it is saved again."""
        draft = ContractDraft.load(data)
        draft.identify(draft.id or self._id_in_play(draft) or id)
        return draft

    def _id_in_play(self, draft: ContractDraft) -> str:
        """The id of this draft's run, so that a run matched only by title survives a retitling."""
        run = self.run_of(draft.id, draft.name)
        return (self.table.state.all(RUN)[run].key or run) if run else ""

    def contract(self, shelf: Shelf, id: str) -> Contract:
        contract = self._as_written(shelf, id)
        if shelf != "draft":
            self.borrow_pictures(contract)
        return contract

    def _as_written(self, shelf: Shelf, id: str) -> Contract:
        """The contract, naming only shipped templates. For a faulty draft, raises all its faults at once."""
        if shelf == "draft":
            return self._read(file_data(self.draft(id))[0])
        found = self.library.contracts() if shelf == "library" else library.contracts(self.lang)
        if id not in found:
            raise NotFound("editor.gone")
        return self._read(found[id], stored=True)

    def with_ids(self, shelf: Shelf, id: str) -> Contract:
        """With an id on each part, whatever it was written with. It only reads, and borrows no picture."""
        draft = self.draft(id) if shelf == "draft" else self.drafted(self._as_written(shelf, id))
        return self._read(file_data(draft)[0])

    def _with_pictures(self, data: Any) -> Contract:
        contract = self._read(data, stored=True)
        self.borrow_pictures(contract)
        return contract

    def borrow_pictures(self, contract: Contract) -> None:
        """Copy a contract's pictures from the library to the table, whose pages can show no others."""
        picture_access = self.table.picture_access
        if self.host and (lacking := [id for id in pictures_of(contract) if not picture_access.has(id)]):
            picture_access.borrow(self._library_pictures, lacking)

    @property
    def _library_pictures(self) -> PictureAccess:
        return PictureAccess(self.table.database, LIBRARY, self.table.fate.now())

    def save_to_library(self, shelf: Shelf, id: str, *, overwrite: bool = False) -> None:
        """Save a contract in the host's library, where its pictures outlast this table."""
        contract = self.contract(shelf, id)
        with self.table.database.transaction():
            self.library.save_contract(contract, overwrite=overwrite)
            self._library_pictures.borrow(self.table.picture_access, pictures_of(contract))

    def _read(self, data: Any, *, stored: bool = False) -> Contract:
        return read_contract(data, library.templates(self.lang), allow_gaps=True, allow_elaborate=stored)

    def new(self) -> str:
        draft = ContractDraft()
        draft.identify(new_id())
        draft.rows[new_id()] = Row("scene", ROOT, {"id": new_id()})
        return self.add(draft)

    def drafted(self, contract: Contract) -> ContractDraft:
        """Make a draft.

        A contract with no id takes that of the run, or else the draft, with the same title.
        """
        draft = draft_of(contract, self.own_templates(), new_id)
        namesakes = (one.id for one in self.drafts().values() if same_name(one.name) == same_name(draft.name))
        draft.identify(self._id_in_play(draft) or draft.id or next(namesakes, "") or new_id())
        return draft

    def import_contract(self, contract: Contract, pictures: Mapping[str, Picture] | None = None) -> Imported:
        """Import a contract with its file's `pictures`.

        A missing picture's name stays, to show what is missing.
        """
        with self.table.database.transaction():
            add = self.table.picture_access.add
            ids = {name: plans.id_of(one) or add(one) for name, one in (pictures or {}).items()}
            draft = self.drafted(with_pictures(contract, lambda name: ids.get(name, name)))
            copy_people(self.table.state, draft)
            twin = next((id for id, other in self.drafts().items() if other.id == draft.id), None)
            if twin and file_data(self.draft(twin))[0] == file_data(draft)[0]:
                return Imported(twin)
            return Imported(self.add(draft), twin, contract.name)

    def supersede(self, id: str, older: str, title: str) -> None:
        """Make an imported draft replace an earlier version, which becomes a separate contract."""
        new, old = self.draft(id), self.draft(older)
        names = [other.name for key, other in self.drafts().items() if key not in (id, older)]
        new.identify(old.id, self._free_title(title, names))
        old.identify(new_id(), self._free_title(old.name, [*names, new.name]))
        with self.table.database.transaction():
            self._save(id, new)
            self._save(older, old)

    def copy(self, shelf: Shelf, id: str) -> str:
        draft = self.draft(id) if shelf == "draft" else self.drafted(self.contract(shelf, id))
        draft.source = None  # pasted notes go on updating the original
        return self.add(draft)

    def _own_draft(self, run: str) -> str | None:
        return next((id for id, one in self.drafts().items() if self.run_of(one.id, one.name) == run), None)

    def _shelved(self, run: str) -> Contract | None:
        saved = self.library.contracts().values() if self.host else ()
        shipped = (data for lang in LANGUAGES for data in library.contracts(lang).values())
        for data in (*saved, *shipped):
            if self.run_of(data.get("id", ""), data["contract"]) == run:
                return self._with_pictures(data)
        return None

    def source_of(self, run: str) -> Contract | None:
        """The contract that this run was loaded from, if it is still here and can be played."""
        if own := self._own_draft(run):
            draft = self.draft(own)
        elif shelved := self._shelved(run):
            draft = self.drafted(shelved)
        else:
            return None
        try:
            return read_contract(file_data(draft)[0], library.templates(self.lang))
        except BadContract:
            return None

    def draft_for(self, run: str) -> str:
        """This run's draft, made from the library's or the shipped contract if there is none."""
        if id := self._own_draft(run):
            return id
        if contract := self._shelved(run):
            return self.add(self.drafted(contract))
        if (known := self.table.state.get(RUN, run)) is None:
            raise NotFound("story.no_contract")
        raise NotFound("editor.no_source", name=known.name)

    def edit(self, id: str, edits: Sequence[Edit]) -> ContractDraft:
        draft = self.draft(id)
        if edits:
            own = self.own_templates() if any(edit.field == "numbers" for edit in edits) else {}
            for edit in edits:
                contract_edits.apply(draft, edit, own, new_id)
            copy_people(self.table.state, draft)
            self._save(id, draft)
        return draft

    def add_people(self, id: str, row: str, sheets: Sequence[tuple[Sheet, str]], once: str) -> None:
        """Add sheets, each with its alias, to a scene's cast or to the recurring one.

        `once` identifies the request, in case it is resent.
        """
        draft = self.draft(id)
        contract_edits.add_people(draft, row, sheets, once, new_id)
        self._save(id, draft)

    def delete(self, shelf: Shelf, id: str) -> None:
        if shelf == "draft":
            self.table.registry.put_extra(self.table.row.id, Extra(KIND, id, None))
        elif shelf == "library":
            self.library.drop("contract", id)

    def add(self, draft: ContractDraft) -> str:
        """A second draft of one contract becomes a separate contract, with a distinct title."""
        others = self.drafts().values()
        if len(others) >= MAX_DRAFTS:
            raise Limit("editor.too_many", high=MAX_DRAFTS)
        taken = any(other.id == draft.id for other in others)
        title = self._free_title(draft.name, [other.name for other in others])
        draft.identify(new_id() if taken else draft.id, title)
        self._save(id := new_id(), draft)
        return id

    def put(self, id: str, draft: ContractDraft) -> str:
        """Replace a draft, under a title that no other has."""
        others = [other.name for key, other in self.drafts().items() if key != id]
        draft.identify(draft.id, self._free_title(draft.name, others))
        self._save(id, draft)
        return id

    def _free_title(self, title: str, others: Iterable[str]) -> str:
        taken, stem = set(map(same_name, others)) - {""}, title[: MAX_NAME - 20]
        numbered = (translate(self.lang, "editor.copy_title", name=stem, n=n) for n in count(2))
        return next(one for one in chain([title], numbered) if same_name(one) not in taken)

    def _save(self, id: str, draft: ContractDraft) -> None:
        if len(compact(draft.stored())) > MAX_DRAFT_SIZE:
            contract_edits.forget_removed(draft, limit=0)
            if len(compact(draft.stored())) > MAX_DRAFT_SIZE:
                raise Limit("keeping.text.too_long", high=MAX_DRAFT_SIZE)
        self.table.registry.put_extra(self.table.row.id, Extra(KIND, id, draft.stored()))
