"""Bringing someone on: the Add dialog, and a stranger made up on the spot."""

import secrets
from typing import Annotated

from pydantic import Field, StrictInt

from ..formats import library, strangers
from ..formats.documents import parse_json
from ..formats.sheets import write_sheet
from ..rules.sheet import Sheet
from ..service.contract_shelves import LIBRARY_TEMPLATE
from ..service.host_library import HostLibrary
from ..table.engine.fields import Fields
from ..table.engine.validation import validated
from ..table.views.emblems import by_name
from ..text import translate
from .reader import Context, Filler, Query, Reader

MAX_REROLLS = 9999


class Rerolled(Fields):
    """How many times the GM has rerolled each line."""

    rerolls: dict[str, Annotated[StrictInt, Field(ge=0, le=MAX_REROLLS)]] = {}


def _add(reader: Reader, query: Query) -> Context:
    """Spirits and sprites come apart from the other templates, by kind, then type, then id."""
    templates = reader.table.own_templates()
    kept = HostLibrary(reader.table.registry).templates_beyond(templates.values()) if reader.host else {}
    own = templates | {LIBRARY_TEMPLATE + name: sheet for name, sheet in kept.items()}
    tiered: dict[str, dict[str, dict[str, Sheet]]] = {}
    for id, sheet in library.templates(reader.table.row.lang).items():
        if sheet.type and sheet.tier:
            tiered.setdefault(sheet.kind, {}).setdefault(sheet.type, {})[id] = sheet
        else:
            templates[id] = sheet
    return {
        "templates": templates,
        "emblems": {id: by_name(sheet.name, sheet.kind, "neutral") for id, sheet in templates.items()},
        "own_templates": own,
        "tiered": tiered,
        "kept": [write_sheet(one) for one in kept.values()],
    }


def _someone(reader: Reader, query: Query) -> Context:
    lang, seed = reader.look.lang, query.get("seed") or secrets.token_hex(4)
    rerolls = validated(Rerolled, parse_json(query.get("chosen", "{}"))).rerolls
    person = strangers.stranger(lang, seed, rerolls)
    return {
        "seed": seed,
        "rerolls": rerolls,
        "most": MAX_REROLLS,
        "person": person,
        "notes": translate(lang, "casting.notes", **person.traits),
    }


DIALOGS: dict[str, Filler] = {"add": _add, "someone": _someone}
