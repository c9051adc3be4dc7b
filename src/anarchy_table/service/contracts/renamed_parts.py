"""Notes have no ids, so where one part has left them and another has come, the GM says if they are one."""

from collections.abc import Mapping

from ...formats.contracts.drafts import Row, name_of
from ...formats.sheets.doubts import Doubt, Doubts, Said
from ...rules.notes import note
from ...rules.sheet import Sheet

_ASKED = ("scene", "regular", "npc", "objective")  # play leaves its mark on these
_NEW = "new"
FORMER = "former"


class Renamings:
    """`present` holds the keys of the parts that the notes gave last time, and that the draft still has."""

    def __init__(self, answers: Mapping[str, str], present: set[str], templates: Mapping[str, Sheet]) -> None:
        self._doubts, self._present, self._templates = Doubts(Said(answers=answers)), present, templates
        self.undecided: dict[str, list[str]] = {}  # by a new scene's name, the keys of those that it may be

    def _name(self, row: Row) -> str:
        template = None if row.get("name") else self._templates.get(row.get("numbers"))
        return template.name if template else name_of(row)

    def former(self, row: Row, gone: Mapping[str, Row]) -> str | None:
        choices = {
            key: note("scenario.ask.was", name=self._name(one))
            for key, one in gone.items()
            if key in self._present
        }
        if row.kind not in _ASKED or not choices:
            return None
        question = note("scenario.ask.former", name=self._name(row))
        about = f"{row.kind} {row.parent} {name_of(row)}"
        answer = self._doubts.ask(FORMER, about, question, choices | {_NEW: note("scenario.ask.new")})
        if answer is None and row.kind == "scene":
            self.undecided[name_of(row)] = list(choices)
        return None if answer == _NEW else answer

    @property
    def asked(self) -> tuple[Doubt, ...]:
        return self._doubts.asked
