"""What comes with the product: templates, the builder's catalogue, and the demo.

They are data in the product's own formats, except that any text may be written `French | English`.
In a text of several lines, the bar has a line to itself.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from ..rules import creatures
from ..rules.names import fold
from ..rules.sheet import TIERS, Amp, Sheet, Weapon
from ..text import LANGUAGES, translate
from . import documents
from .sheets import AMP, WEAPON, read_as, read_sheet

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


def bundled(name: str, lang: str) -> Any:
    return _translated(_parsed(name), lang)


def goods(buy: str, name: str) -> Amp | Weapon | None:
    """The catalogue's amp or weapon of this name, in either language."""
    if buy not in ("amp", "weapon"):
        return None
    items = (item for lang in LANGUAGES for item in bundled("catalogue", lang)[f"{buy}s"])
    item = next((item for item in items if fold(item["name"]) == fold(name)), None)
    return item and read_as(AMP if buy == "amp" else WEAPON, item)


@cache
def templates(lang: str) -> dict[str, Sheet]:
    def word(key: str) -> str:
        return translate(lang, key)

    found = {id: read_sheet(sheet) for id, sheet in bundled("templates", lang).items()}
    found |= {f"ic_{program}": creatures.ic(program, word) for program in creatures.IC}
    found |= {
        f"spirit_{t}_{tier}": creatures.spirit(t, tier, word) for t in creatures.SPIRITS for tier in TIERS
    }
    found |= {
        f"sprite_{t}_{tier}": creatures.sprite(t, tier, word) for t in creatures.SPRITES for tier in TIERS
    }
    return found


def contracts(lang: str) -> dict[str, Any]:
    """Those that come with the product, by id, each as its file would hold it."""
    names = sorted(file.name for file in (files(__package__) / "data").iterdir())
    ids = [name.removesuffix(".yaml") for name in names if name.startswith("contract_")]
    return {id.removeprefix("contract_"): bundled(id, lang) for id in ids}
