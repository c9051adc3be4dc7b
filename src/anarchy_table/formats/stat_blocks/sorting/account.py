"""Keeping count of what each line of a text became."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ....rules.names import fold
from ...sheets.doubts import ROLES, Role, Said, short_id
from ...sheets.found import Became, ReadLine
from ..draft import StatBlockDraft
from ..lines import Line

_ROWS = {
    "weapons": "weapon",
    "amps": "amp",
    "traits": "trait",
    "gear": "gear",
    "contacts": "contact",
    "vehicles": "vehicle",
    "cues": "cue",
    "knowledge": "knowledge",
    "keywords": "keyword",
    "dispositions": "disposition",
}
_WITHOUT_ROWS = {
    "skills": "skill",
    "specializations": "skill",
    "armor": "armor",
    "cyberdeck": "deck",
    "weapons": "weapon",
    "program": "amp",
}
_MOST_JOINED = 12  # lines that make one row


class Account:
    def __init__(self, typed: list[str], said: Said) -> None:
        self._typed, self._ids = typed, _ids(typed)
        told = {id: role for id, answer in said.answers.items() for role in ROLES if role == answer}
        told |= said.lines  # a question about a line has that line's id
        self.roles: dict[int, Role] = {n: told[id] for n, id in self._ids.items() if id in told}
        self._became: dict[int, list[Became]] = {}
        self._read: dict[int, dict[str, None]] = {}  # by its first line, what was read as one

    def note(self, line: Line, what: str, name: str = "") -> None:
        self._read.setdefault(line.number, {})[line.text] = None
        self._became.setdefault(line.number, []).append(Became(what, name))

    def as_typed(self, line: Line) -> str:
        """Its text, or the lines that it was made from if the reader has put it in other words."""
        first, *below = (" ".join(one.split()) for one in self._typed[line.number :][:_MOST_JOINED] or [""])
        left = _letters(line.text)
        if left in _letters("".join((first, *below))) or not first:
            return line.text
        words = Counter(fold(line.text).split()) - Counter(fold(first).split())
        for one in below:
            own = Counter(fold(one).split())
            if 2 * (own & words).total() <= own.total():
                break
            first, words = f"{first} / {one}", words - own
        return first

    @contextmanager
    def watching(self, draft: StatBlockDraft, line: Line, section: str) -> Iterator[None]:
        """Note what the draft gains meanwhile, which is not always what the section says."""
        before, asides = {rows: len(draft.data.get(rows, ())) for rows in _ROWS}, len(draft.asides)
        yield
        gained = [(rows, row) for rows in _ROWS for row in draft.data.get(rows, [])[before[rows] :]]
        for rows, row in gained:
            fields = row if isinstance(row, dict) else {"name": row}
            what = "flaw" if fields.get("flaw") else _ROWS[rows]
            self.note(line, "spell" if fields.get("kind") == "spell" else what, str(fields.get("name", "")))
        if gained and section == "armor":
            self.note(line, "armor")
        if len(draft.asides) > asides:
            self.note(line, "unread", draft.asides[-1][:60])
        elif not gained:
            self.note(line, _WITHOUT_ROWS.get(section, "figures"))

    def lines(self, start: int, end: int) -> tuple[ReadLine, ...]:
        """A line that gave nothing of its own either continues another, or only lays the text out."""
        found, above = [], ""
        for number in filter(self._ids.__contains__, range(start, end)):
            text, role = " ".join(self._typed[number].split()), self.roles.get(number)
            became = tuple(dict.fromkeys(self._became.get(number, ())))
            became = tuple(one for one in became if one.what != "heading") or became
            if not became:
                letters = _letters(text.rpartition(":")[2] or text)[-12:]
                continues = role == "continued" or (role is None and letters and letters in above)
                became = (Became("continued" if continues else "nothing"),)
            elif became[0].what != "page":
                above = _letters("".join(self._read[number]))
            found.append(ReadLine(self._ids[number], text, became, role))
        return tuple(found)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _ids(typed: list[str]) -> dict[int, str]:
    """From a line's words, so that it keeps its id when others are edited.

    Twins are told apart by their order and the line above, and all change ids when one comes or goes.
    """
    texts = {number: text for number, line in enumerate(typed) if (text := " ".join(line.split()))}
    twins, seen, above, ids = Counter(texts.values()), Counter[str](), "", {}
    for number, text in texts.items():
        seen[text] += 1
        words = text if twins[text] == 1 else f"{text}\n{seen[text]}/{twins[text]}\n{above}"
        ids[number], above = short_id("line", words), text
    return ids
