"""The contracts and NPC templates that the host has saved for all their tables, by name."""

from collections.abc import Collection
from typing import Any

from ...formats.contracts.contract_file import write_contract
from ...formats.sheets.sheet_file import read_sheet, write_sheet
from ...rules.errors import Limit, Refused
from ...rules.sheet import Sheet
from ...storage.registry import Registry
from ...table.model.contracts import Contract

MAX_SAVED = {"contract": 200, "template": 500}


class HostLibrary:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    def contracts(self) -> dict[str, Any]:
        """The saved contracts, each as its file would hold it."""
        return self._registry.library("contract")

    def templates(self) -> dict[str, Sheet]:
        return {name: read_sheet(data) for name, data in self._registry.library("template").items()}

    def templates_beyond(self, own: Collection[Sheet]) -> dict[str, Sheet]:
        """The library's templates that are not among a table's own."""
        return {name: sheet for name, sheet in self.templates().items() if sheet not in own}

    def save_contract(self, contract: Contract, *, overwrite: bool = False) -> None:
        """Save a contract. If it was saved under another title, it replaces that one."""
        for name, data in self.contracts().items():
            if contract.id and data.get("id") == contract.id and name != contract.name:
                if not overwrite:
                    raise Refused("editor.library.retitled", name=name)
                self.drop("contract", name)
        self._save("contract", contract.name, write_contract(contract), overwrite)

    def save_template(self, sheet: Sheet, *, overwrite: bool = False) -> None:
        self._save("template", sheet.name, write_sheet(sheet), overwrite)

    def drop(self, kind: str, name: str) -> None:
        self._registry.put_in_library(kind, name, None)

    def _save(self, kind: str, name: str, data: Any, overwrite: bool) -> None:
        saved = self._registry.library(kind)
        if not overwrite and saved.get(name, data) != data:
            raise Refused("editor.library.taken", name=name)
        if len(saved.keys() - {name}) >= MAX_SAVED[kind]:
            raise Limit(
                "editor.library.full", contracts=MAX_SAVED["contract"], templates=MAX_SAVED["template"]
            )
        self._registry.put_in_library(kind, name, data)
