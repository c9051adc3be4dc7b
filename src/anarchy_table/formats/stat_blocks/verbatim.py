"""Words in two pairs of quotes, « ‹like these› », which the reader takes letter for letter.

A plain word stands in for them while the text is read, so that no pass can see markup or a figure in them.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from typing import Any, TypeVar

from ...rules.sheet import Sheet
from ..sheets.found import Reading
from ..sheets.sheet_file import read_sheet, write_sheet

Value = TypeVar("Value")
_VERBATIM = re.compile(r"[«“]\s?‹([^‹›]+)›\s?[»”]")
_MOST_REPEATS = 100  # so that a text which holds stand-ins of its own cannot grow without bound
_LETTERS = "bcdfghjklmnpqrtv"
_STAND_IN = re.compile(rf"Zq[{_LETTERS}]{{12}}")
_QUOTED = re.compile(rf"(?:[«“]\s?)?({_STAND_IN.pattern})(?:\s?[»”])?")


def _stand_in(words: str) -> str:
    """From the words alone, since a line's id and a question's come from their text."""
    return "Zq" + "".join(
        _LETTERS[byte % 16] for byte in sha256(words.encode(errors="replace")).digest()[:12]
    )


def _changed(value: Value, change: Callable[[str], str]) -> Value:
    """With each text inside it changed."""
    new: Any = value
    if isinstance(value, str):
        new = change(value)
    elif isinstance(value, tuple):
        new = tuple(_changed(one, change) for one in value)
    elif isinstance(value, Mapping):
        new = {_changed(key, change): _changed(one, change) for key, one in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        new = replace(
            value, **{one.name: _changed(getattr(value, one.name), change) for one in fields(value)}
        )
    changed: Value = new
    return changed


def read_around_verbatim(text: str, read: Callable[[str], Reading]) -> Reading:
    meant = {_stand_in(found[1]): found for found in _VERBATIM.finditer(text)}
    if not meant:
        return read(text)

    room = _MOST_REPEATS * len(text)

    def put_back(value: Value, group: int) -> Value:
        def typed(word: re.Match[str]) -> str:
            nonlocal room
            words = meant[word[0]][group].replace("\r\n", "\n") if word[0] in meant else word[0]
            room -= len(words)
            return words if room > 0 else word[0]

        return _changed(value, lambda text: _STAND_IN.sub(typed, text))

    reading = read(_VERBATIM.sub(lambda found: _stand_in(found[1]), text))
    # Written and read again, since the words may be too long for their place.
    found = (
        replace(
            put_back(one, 1),
            sheet=read_sheet(write_sheet(put_back(one.sheet, 1))),
            source=put_back(one.source, 0),
        )
        for one in reading.found
    )
    refused = (replace(one, name=put_back(one.name, 1)) for one in reading.refused)
    return replace(reading, found=tuple(found), refused=tuple(refused))


def written_verbatim(lang: str, sheet: Sheet, texts: Iterable[str], write: Callable[[Sheet], str]) -> str:
    """What `write` gives, with these texts of the sheet in two pairs of quotes."""
    stand_ins = {text: _stand_in(text) for text in texts}
    meant = {
        word: f"«\xa0‹{text}›\xa0»" if lang == "fr" else f"“‹{text}›”" for text, word in stand_ins.items()
    }
    written = write(_changed(sheet, lambda text: stand_ins.get(text, text)))
    return _QUOTED.sub(lambda found: meant.get(found[1], found[0]), written)
