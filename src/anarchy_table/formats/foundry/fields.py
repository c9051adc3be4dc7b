"""The fields of a Foundry actor or item, with warnings for values that were changed or never read."""

import re
from collections.abc import Collection, Iterator
from html.parser import HTMLParser
from typing import Any

from ...rules.notes import Note, Value
from ...table.engine.fields import MAX_NAME, MAX_TEXT
from ..sheets.shapes import shown

_BREAKS = {
    **dict.fromkeys(("p", "br", "hr", "div", "li", "tr", "section", "blockquote"), "\n"),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "\n"),
    **dict.fromkeys(("td", "th"), " "),
}
_EMBEDDED = re.compile(r"<(img|video|audio|iframe)\b|\bhref=", re.IGNORECASE)
_ASIDE = "\n%%\n"
_LARGEST = 1e6
_UNREAD_TO_A_LINE = 12


class _Flattener(HTMLParser):
    """A secret section becomes an aside, which the table takes into the GM's notes."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._depth = 0  # of sections, inside a secret one

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.pieces.append(_BREAKS.get(tag, ""))
        classes = (dict(attrs).get("class") or "").split()
        if tag == "section" and (self._depth or ("secret" in classes and "revealed" not in classes)):
            self.pieces.append("" if self._depth else _ASIDE)
            self._depth += 1

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append(_BREAKS.get(tag, ""))
        if tag == "section" and self._depth:
            self._depth -= 1
            self.pieces.append("" if self._depth else _ASIDE)

    def handle_data(self, data: str) -> None:
        self.pieces.append(data.replace("%%", "% %"))


def _flattened(html: str) -> str:
    flattener = _Flattener()
    try:
        flattener.feed(html)
        flattener.close()
    except AssertionError:  # what the HTML parser raises on a broken declaration
        return f"%%\n{html}" if "secret" in html else html
    lines = "".join(flattener.pieces).replace("\xad", "").splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def plain(html: object) -> str:
    return _flattened(html)[:MAX_TEXT] if isinstance(html, str) else ""


def dig(data: Any, path: str, default: Any = None) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return default if data is None else data


def system_of(document: Any) -> dict[str, Any]:
    system = dig(document, "system") or dig(document, "data")
    return system if isinstance(system, dict) else {}


def as_number(value: object) -> float | None:
    try:
        number = float(str(value).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if abs(number) < _LARGEST else None


class Fields:
    """The game data of whatever is called `name`. Its warnings go to a list that the whole actor shares."""

    def __init__(self, name: object, data: Any, warnings: list[Note]) -> None:
        whole_name = str(name or "").strip() or "?"
        self.name = whole_name[:MAX_NAME]
        self.data = data
        self.warnings = warnings
        self._read: set[str] = set()
        self.cut(whole_name, MAX_NAME)

    def warn(self, key: str, /, **values: Value) -> None:
        self.warnings.append(Note(key, None, {"name": self.name, **values}))

    def left(self, field: str, value: object) -> None:
        """`field` has a label in the catalog."""
        self.warn("foundry.left", field=f"foundry.field.{field}", value=shown(value))

    def replaced(self, path: str, used: Value) -> None:
        self.warn("foundry.replaced", path=path, value=shown(self.get(path)), used=used)

    def skip(self, *paths: str) -> None:
        self._read.update(paths)

    def skip_the_rest(self) -> None:
        self.skip(*self.data)

    def has(self, path: str) -> bool:
        return dig(self.data, path) not in (None, "")

    def get(self, path: str, default: Any = None) -> Any:
        self.skip(path)
        return dig(self.data, path, default)

    def number(self, path: str, default: float = 0) -> float:
        number = as_number(self.get(path))
        if number is None and self.has(path):
            self.replaced(path, default)
        return default if number is None else number

    def whole(self, path: str, default: int = 0, *, least: int | None = None) -> int:
        number = self.number(path, default)
        used = int(number) if least is None else max(least, int(number))
        if used != number:
            self.replaced(path, used)
        return used

    def code(self, path: str, known: Collection[str], default: str) -> str:
        code = self.get(path)
        if isinstance(code, str) and code in known:
            return code
        if self.has(path):
            self.replaced(path, default)
        return default

    def rows(self, path: str) -> list[Any]:
        rows = dig(self.data, path)
        # Saving a form in Foundry can turn a list into a mapping by index.
        if isinstance(rows, dict) and all(str(key).isdecimal() for key in rows):
            rows = list(rows.values())
        if not isinstance(rows, list):
            return []
        self.skip(path)
        return rows

    def cut(self, text: str, most: int) -> str:
        if len(text) > most:
            self.warn("foundry.cut", start=text[:30], most=most)
        return text[:most]

    def words(self, path: str) -> str:
        if isinstance(dig(self.data, path), dict | list):
            return ""
        return self.cut(str(self.get(path) or "").strip(), MAX_NAME)

    def text(self) -> str:
        """The description as plain text, then the book that it comes from."""
        html = dig(self.data, "description")
        description = ""
        if isinstance(html, str):
            description = _flattened(self.get("description"))
            if _EMBEDDED.search(html):
                self.warn("foundry.embedded_left")
        return self.joined(description, self.words("sourceReference"))

    def joined(self, *texts: str) -> str:
        return self.cut("\n".join(dict.fromkeys(filter(None, texts))), MAX_TEXT)

    def name_the_unread(self) -> None:
        unread = [f"{path} = {shown(value)}" for path, value in self._unread(self.data, "")]
        for start in range(0, len(unread), _UNREAD_TO_A_LINE):
            self.warn("foundry.unread", fields=", ".join(unread[start : start + _UNREAD_TO_A_LINE]))

    def _unread(self, table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for key, value in table.items():
            path = prefix + shown(key)
            if path in self._read or not value:
                continue
            if isinstance(value, dict):
                yield from self._unread(value, f"{path}.")
            else:
                yield path, value
