"""One open table: commands are decided, committed, then published, strictly in that order."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from operator import is_
from typing import Any

from ...formats.bundled import catalogue, library
from ...formats.contracts.contract_file import read_contract
from ...formats.contracts.pictures import with_pictures
from ...formats.exports.export_file import READ, Extra
from ...formats.sheets.sheet_file import AMP, WEAPON, read_as, read_sheet, write_sheet
from ...rules.errors import Invalid, Limit, NotFound, Refused
from ...rules.sheet import Sheet
from ...storage.audience import Audience
from ...storage.database import Database
from ...storage.log import Encoded, TableLog, encode, record_text
from ...storage.receipts import Receipt
from ...storage.registry import Registry, Seat, TableRow
from ...table.actions.settling import settle_what_is_due
from ...table.commands import permitted
from ...table.commands.history import own_last
from ...table.engine.command import Command
from ...table.engine.decide import decide
from ...table.engine.play import Play, World
from ...table.engine.results import Reply
from ...table.engine.spelling import FEW, nearest
from ...table.engine.text_merge import merge_text
from ...table.engine.validation import at_fault, validated
from ...table.model.castings import ContractIds
from ...table.model.contracts import CastMember, Contract
from ...table.model.entries import Entry
from ...table.model.records import ACTION, REQUEST, SHEET
from ...table.model.sight import GM, Viewer
from ...table.model.state import NO_RECORDS, Change, State
from ...table.views.roll_panel import Preview, preview
from ...table.views.table_view import gm_view, player_view
from ..keys import Fate, digest
from ..pictures.picture_access import PictureAccess
from .acceptances import seats_after
from .views import GmTable, History, PlayerTable, entry_view, is_listed, step

RECENT_ENTRIES = 20
MAX_RECEIPT_KEY = 200
MAX_NOTES = 200_000
MAX_TEMPLATES = 500
OWN_TEMPLATE = "own:"
CHARACTER_SETTING = "character"  # set on a table that exists only to hold a player's own character
SHEET_SIZE = 5  # the fixed cost of a sheet, besides its lines
LARGE = 600  # about 60 actors, or one very long sheet


@dataclass
class Prepared:
    """Commands that are decided and encoded. `state` is None if a receipt shows that they already ran."""

    results: list[Reply]
    entries: list[Encoded] = field(default_factory=list)
    records: list[tuple[Change, str | None]] = field(default_factory=list)
    state: State | None = None
    receipt: Receipt | None = None


class LiveTable:
    """Nothing here awaits, so on the server's one thread no two commands can interleave."""

    def __init__(self, database: Database, row: TableRow, fate: Fate) -> None:
        self.database = database
        self.registry = Registry(database)
        self.row = row
        self.fate = fate
        self.log = TableLog(database, row.id)
        self.state: State = self.log.load_state()
        self.seats: list[Seat] = self.registry.seats(row.id)
        self.audience = Audience(database, row.id)
        self.read_items = {reader: frozenset(ids) for reader, ids in self._extras(READ).items()}
        self.screens: dict[Callable[[], None], str | None] = {}  # how to wake each one, and its seat
        self.visited = False  # the invite has been opened since the server started
        self.address = ""  # the one that the GM chose for the invite, which the TV shows too
        self.drawings: dict[object, Any] = {}  # the pages' cache of rendered regions
        self._weighed: tuple[tuple[object, ...], int] = ((None,), 0)

    @property
    def picture_access(self) -> PictureAccess:
        return PictureAccess(self.database, self.row.id, self.fate.now())

    def publish(self) -> None:
        for wake in self.screens:
            wake()

    def _world(self) -> World:
        return World(
            rng=self.fate.rng,
            new_id=self.fate.new_id,
            now=self.fate.now(),
            log=self.log,
            lang=self.row.lang,
            catalogue=library.goods,
            parse=self.parse,
            afterwards=settle_what_is_due,
            amp_levels=catalogue.ladder,
            gear_uses=catalogue.uses,
            at_home=lambda: self.registry.table_setting(self.row.id, CHARACTER_SETTING) is not None,
        )

    def parse(self, raw: Any, viewer: Viewer, state: State | None = None) -> Command:
        """Check rights, then read files and templates, then validate the fields.

        A batch passes its `state`.
        """
        kind = permitted(raw, viewer)
        fields = {name: value for name, value in raw.items() if value is not None}
        template = kind.model_fields.get("template")
        if "sheet" in kind.model_fields and "sheet" in fields:
            if "template" in fields:
                raise Invalid("error.either_field", first="sheet", second="template")
            with at_fault("sheet"):
                fields["sheet"] = read_sheet(fields["sheet"])
        elif template and isinstance(name := fields.get("template", template.default), str):
            fields["sheet"] = self.template(name)
        if "contract" in kind.model_fields and "contract" in fields:
            with at_fault("contract"):
                fields["contract"] = self._with_sheets(fields["contract"])
        if "item" in kind.model_fields and "item" in fields:
            with at_fault("item"):
                fields["item"] = read_as(WEAPON if fields.get("buy") == "weapon" else AMP, fields["item"])
        if "effects" in kind.model_fields and "effects" in fields:
            # They are read as an amp's, in the same spellings and with the same bounds.
            with at_fault("effects"):
                fields["effects"] = read_as(AMP, {"name": "?", "effects": fields["effects"]}).effects
        command = validated(kind, fields, ContractIds(state or self.state) if viewer.gm else None)
        if picture := getattr(command, "picture", None):
            self.picture_access.check_usable(picture, viewer)
        return command

    def _with_sheets(self, data: object) -> Contract:
        """A contract in which each template has become its sheet, with only the pictures that are here."""
        contract = read_contract(data, [*library.templates(self.row.lang), *self.own_templates()])
        contract = with_pictures(contract, lambda id: id if self.picture_access.has(id) else "")

        def filled(member: CastMember) -> CastMember:
            return replace(member, sheet=self.template(member.template)) if member.template else member

        scenes = (
            replace(scene, cast=tuple(one if isinstance(one, str) else filled(one) for one in scene.cast))
            for scene in contract.scenes
        )
        return replace(contract, cast=tuple(map(filled, contract.cast)), scenes=tuple(scenes))

    def submit(self, viewer: Viewer, raw: Any, receipt: tuple[str, str] | None = None) -> Reply:
        return self.submit_all(viewer, [raw], receipt)[0]

    def submit_all(
        self,
        viewer: Viewer,
        raws: Sequence[Any],
        receipt: tuple[str, str] | None = None,
        seats: Callable[[list[Reply]], list[Seat]] | None = None,
    ) -> list[Reply]:
        """All of these commands or none. A `receipt` is the caller and their idempotency key."""
        request = self._receipt(raws, receipt)
        if request and (known := request.known(self.database)) is not None:
            return list(known)
        state, results, seated = self.state, [], self.seats
        with self.database.transaction():
            for raw in raws:
                decision = decide(state, self.parse(raw, viewer, state), viewer, self._world())
                for entry in decision.entries:
                    self.log.append(entry)
                self.log.write_records(decision.state.changes_since(state))
                state, seated = decision.state, seats_after(seated, decision.entries)
                results.append(decision.result)
            if request:
                request.store(self.database, results, self.fate.now())
            seated = seats(results) if seats else seated
            if seated is not self.seats:
                self.registry.put_seats(self.row.id, seated)
        self.state, self.seats = state, seated
        self.publish()
        return results

    def _receipt(self, raws: Sequence[Any], receipt: tuple[str, str] | None) -> Receipt | None:
        if receipt and len(receipt[1]) > MAX_RECEIPT_KEY:
            raise Invalid("error.too_long", field="Idempotency-Key", high=MAX_RECEIPT_KEY)
        return receipt and Receipt(self.row.id, *receipt, digest(json.dumps(raws, sort_keys=True)))

    @contextmanager
    def snapshot(self) -> "Iterator[LiveTable]":
        """The table as it is now, for another thread to read while play goes on."""
        with self.database.snapshot() as database:
            other = copy(self)
            other.database, other.registry = database, Registry(database)
            other.log, other.audience = TableLog(database, self.row.id), Audience(database, self.row.id)
            other.state, other.screens = self.state.copy(), self.screens.copy()
            yield other

    def prepare(self, viewer: Viewer, raws: Sequence[Any], receipt: tuple[str, str] | None) -> Prepared:
        """Decide without writing. No command may depend on an earlier one of these being in the log."""
        request = self._receipt(raws, receipt)
        if request and (known := request.known(self.database)) is not None:
            return Prepared(list(known))
        state, prepared = self.state, Prepared([])
        for raw in raws:
            decision = decide(state, self.parse(raw, viewer, state), viewer, self._world())
            state = decision.state
            prepared.entries += map(encode, decision.entries)
            prepared.results.append(decision.result)
        prepared.records = [(change, record_text(change)) for change in state.changes_since(self.state)]
        prepared.state, prepared.receipt = state, request
        return prepared

    def commit(self, prepared: Prepared) -> list[Reply]:
        """Write what `prepare` decided. The state must not have changed since."""
        if prepared.state is not None:
            seats = seats_after(self.seats, (encoded.entry for encoded in prepared.entries))
            with self.database.transaction():
                if seats is not self.seats:
                    self.registry.put_seats(self.row.id, seats)
                for entry in prepared.entries:
                    self.log.add(entry)
                self.log.write_texts(prepared.records)
                if prepared.receipt:
                    prepared.receipt.store(self.database, prepared.results, self.fate.now())
            self.state, self.seats = prepared.state, seats
            self.publish()
        return prepared.results

    @property
    def is_large(self) -> bool:
        """Whether drawing it, or deciding one command, may take long enough for other tables to notice."""
        sheets, requests = (self.state.records.get(kind.name, NO_RECORDS) for kind in (SHEET, REQUEST))
        weighed, weight = self._weighed
        if not all(map(is_, weighed, (sheets, requests, self.seats))):
            waiting = sum(len(request.text) for request in requests.values())
            waiting += sum(len(repr(seat.sheet)) for seat in self.seats if seat.sheet and seat.pending)
            weight = sum(SHEET_SIZE + sheet.size for sheet in sheets.values()) + waiting // 20
            self._weighed = ((sheets, requests, self.seats), weight)
        return weight + SHEET_SIZE * len(self.state.ids(ACTION)) > LARGE

    def view(self, viewer: Viewer, whole: bool = True) -> GmTable | PlayerTable:
        if viewer.gm:
            return {
                **gm_view(self.state, whole),
                **self._history(GM),
                "redo": step(self.log.last_undone(), GM),
            }
        return {**player_view(self.state, viewer), **self._history(viewer)}

    def _history(self, viewer: Viewer) -> History:
        return {
            "id": self.row.id,
            "name": self.row.name,
            "log": [entry_view(entry, viewer) for entry in self.listed(viewer, limit=RECENT_ENTRIES)],
            "undo": step(own_last(self.log, viewer), viewer),
        }

    def listed(
        self,
        viewer: Viewer,
        *,
        limit: int,
        before: str | None = None,
        session: int | None = None,
        actor: str | None = None,
    ) -> list[Entry]:
        """One batch of this viewer's log, latest first."""
        found: list[Entry] = []
        while True:
            batch = self.log.latest(
                public=not viewer.gm,
                readers=viewer.actors,
                limit=limit,
                before=before,
                session=session,
                actor=actor,
            )
            found += (entry for entry in batch if is_listed(entry, viewer))
            if len(found) >= limit or len(batch) < limit:
                return found[:limit]
            before = batch[-1].id

    def preview(self, viewer: Viewer, raw: Mapping[str, Any]) -> Preview:
        return preview(self.state, viewer, self._world(), raw)

    def rehearsal(self, viewer: Viewer) -> Play:
        """A copy of the table to try something on."""
        return Play(self.state, viewer, self._world()).rehearsal()

    def update_row(self, **changes: str) -> None:
        row = replace(self.row, **changes)
        self.registry.put_table(row)
        old, new = ({one.gm_key_hash, digest(one.invite)} for one in (self.row, row))
        self.database.revoke(*old - new)
        self.row = row
        self.publish()

    def _extras(self, kind: str) -> dict[str, Any]:
        return {extra.id: extra.data for extra in self.registry.extras(self.row.id) if extra.kind == kind}

    def choose_address(self, address: str) -> None:
        if address != self.address:
            self.address = address
            self.publish()

    def notes(self) -> str:
        return str(self._extras("note").get("", ""))

    def save_notes(self, text: str, base: str | None = None) -> str:
        """Save the notes and return the result. Given the `base` that the writer started from, merge them."""
        current = self.notes()
        if base is not None:
            text = merge_text(base, text, current)
        if len(text) > MAX_NOTES:
            raise Limit("keeping.text.too_long", high=MAX_NOTES)
        if text != current:
            self.registry.put_extra(self.row.id, Extra("note", "", text))
        return text

    def own_templates(self) -> dict[str, Sheet]:
        return {OWN_TEMPLATE + name: read_sheet(data) for name, data in self._extras("template").items()}

    def save_template(self, sheet: Sheet, *, overwrite: bool = False) -> None:
        saved = self._extras("template")
        if not overwrite and sheet.name in saved and read_sheet(saved[sheet.name]) != sheet:
            raise Refused("keeping.template_exists", name=sheet.name)
        if len(saved.keys() - {sheet.name}) >= MAX_TEMPLATES:
            raise Limit("error.too_many", what="templates", high=MAX_TEMPLATES)
        self.registry.put_extra(self.row.id, Extra("template", sheet.name, write_sheet(sheet)))

    def drop_template(self, id: str) -> None:
        self.registry.put_extra(self.row.id, Extra("template", id.removeprefix(OWN_TEMPLATE), None))

    def template(self, id: str) -> Sheet:
        known = self.own_templates() if id.startswith(OWN_TEMPLATE) else library.templates(self.row.lang)
        if id in known:
            return known[id]
        asked = {"field": "template", "id": id[:60]}
        # Drop the prefix, or all of the GM's own templates would look like near matches.
        names = {one.removeprefix(OWN_TEMPLATE): one for one in known}
        if near := nearest(id.removeprefix(OWN_TEMPLATE)[:60], names):
            raise NotFound("error.unknown_template", **asked, nearest=names[near])
        if 0 < len(known) <= FEW:
            raise NotFound("mistake.unknown_template_among", **asked, choices=", ".join(known))
        raise NotFound("mistake.unknown_template", **asked)
