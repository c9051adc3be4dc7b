"""Reading the data files that come with the product.

They are in the product's own formats, except that any text may be written `French | English`.
In a text of several lines, the bar has a line to itself.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from ...text import LANGUAGES
from .. import documents

_BAR = re.compile(r" \| |\n\|\n")


def _translated(value: Any, lang: str) -> Any:
    if isinstance(value, dict):
        return {key: _translated(item, lang) for key, item in value.items()}
    if isinstance(value, list):
        return [_translated(item, lang) for item in value]
    if isinstance(value, str) and _BAR.search(value):
        return _BAR.split(value)[LANGUAGES.index(lang)]
    return value


@cache
def _parsed(name: str) -> Any:
    return documents.parse((files(__package__) / "data" / f"{name}.yaml").read_text("utf-8"))[0]


def read(name: str, lang: str) -> Any:
    return _translated(_parsed(name), lang)
