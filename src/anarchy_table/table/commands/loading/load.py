"""The context shared by the steps that load one contract."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ....rules.notes import Note, note
from ...engine.play import Play
from ...model.contract_ids import Identity, made_up_ids
from ...model.contracts import Contract
from ...model.story import STAGING

T = TypeVar("T")


@dataclass
class Load:
    play: Play
    contract: Contract
    run: str
    remarks: list[Note] = field(default_factory=list)  # for the GM, besides what players will notice

    def __post_init__(self) -> None:
        self._scene_names = {id: one.name for id, one in self.play.state.all(STAGING).items()}

    def remark(self, what: str, name: str) -> None:
        if (told := note(f"update.remark.{what}", name=name[:200])) not in self.remarks:
            self.remarks.append(told)

    def merged(self, written: T, edited: T, current: T, name: str) -> T:
        """The GM's edit applies, unless play has changed the same value."""
        if edited in (written, current):
            return current
        if current != written:
            self.remark("played", name)
            return current
        return edited

    @staticmethod
    def renamed(written: str, edited: str, current: str) -> str:
        """Unlike other values, a name that the GM has edited always applies."""
        return current if edited == written else edited

    def identified(self, records: Mapping[str, Identity]) -> dict[str, Identity]:
        """Give records with no id the one that the editor would make up for them."""
        found, scenes = dict(records), dict[str, list[str]]()
        for key, one in records.items():
            if not one.id:
                scenes.setdefault(one.scene, []).append(key)
        for scene, keys in scenes.items():
            ids = made_up_ids((records[key].name for key in keys), self._scene_names.get(scene, ""))
            found |= {key: records[key]._replace(id=id) for key, id in zip(keys, ids, strict=True)}
        return found
