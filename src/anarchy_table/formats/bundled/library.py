"""What comes with the product: templates, contracts, the catalogue, and the demo."""

from functools import cache
from importlib.resources import files
from typing import Any

from ...rules import creatures
from ...rules.sheet import TIERS, Amp, Sheet, Weapon
from ...text import translate
from ..sheets.sheet_file import read_sheet
from . import bundle, catalogue, plans


def bundled(name: str, lang: str) -> Any:
    return catalogue.as_written(lang) if name == "catalogue" else bundle.read(name, lang)


def goods(buy: str, name: str) -> Amp | Weapon | None:
    """The catalogue's amp or weapon of this name, in either language."""
    found = catalogue.find("amps" if buy == "amp" else "weapons", name) if buy in ("amp", "weapon") else None
    return found if isinstance(found, Amp | Weapon) else None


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
    found = {id.removeprefix("contract_"): bundled(id, lang) for id in ids}
    for scene in (scene for contract in found.values() for scene in contract["scenes"] if "plan" in scene):
        scene["plan"] = plans.picture_id(scene["plan"])
    return found
