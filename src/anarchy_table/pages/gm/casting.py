"""Bringing someone on: the Add dialog, and a stranger made up on the spot."""

import secrets
from typing import Any

from ...formats.bundled import library, strangers
from ...formats.documents import parse_json
from ...formats.sheets.sheet_file import write_sheet
from ...rules.sheet import Sheet
from ...service.contracts.host_library import HostLibrary
from ...service.contracts.shelves import LIBRARY_TEMPLATE
from ...table.engine.validation import validated
from ...table.model.records import Place
from ...table.views.emblems import Emblem, by_name
from ...text import translate
from ..common.rerolls import MAX_REROLLS, Rerolled
from ..rendering.context import Context
from ..rendering.reader import Filler, Query, Reader, TableView


class AddDialog(Context, template="gm/add_dialog.html"):
    view: TableView
    templates: dict[str, Sheet]
    emblems: dict[str, Emblem]
    own_templates: dict[str, Sheet]
    tiered: dict[str, dict[str, dict[str, Sheet]]]
    from_library: list[dict[str, Any]]


def _add(reader: Reader, query: Query) -> AddDialog:
    """Spirits and sprites come apart from the other templates, by kind, then type, then id."""
    templates = reader.table.own_templates()
    from_library = (
        HostLibrary(reader.table.registry).templates_beyond(templates.values()) if reader.host else {}
    )
    own = templates | {LIBRARY_TEMPLATE + name: sheet for name, sheet in from_library.items()}
    tiered: dict[str, dict[str, dict[str, Sheet]]] = {}
    for id, sheet in library.templates(reader.table.row.lang).items():
        if sheet.type and sheet.tier:
            tiered.setdefault(sheet.kind, {}).setdefault(sheet.type, {})[id] = sheet
        else:
            templates[id] = sheet
    return AddDialog(
        view=reader.view(),
        templates=templates,
        emblems={id: by_name(sheet.name, sheet.kind, "neutral") for id, sheet in templates.items()},
        own_templates=own,
        tiered=tiered,
        from_library=[write_sheet(one) for one in from_library.values()],
    )


class SomeoneDialog(Context, template="gm/someone_dialog.html"):
    seed: str
    rerolls: dict[str, int]
    most: int
    person: strangers.Stranger
    notes: str
    places: list[Place]


def _someone(reader: Reader, query: Query) -> SomeoneDialog:
    lang, seed = reader.look.lang, query.get("seed") or secrets.token_hex(4)
    rerolls = validated(Rerolled, parse_json(query.get("chosen", "{}"))).rerolls
    person = strangers.stranger(lang, seed, rerolls)
    return SomeoneDialog(
        seed=seed,
        rerolls=rerolls,
        most=MAX_REROLLS,
        person=person,
        notes=translate(lang, "casting.notes", **person.traits),
        places=list(reader.sight.places().values()),
    )


DIALOGS: dict[str, Filler] = {"add": _add, "someone": _someone}
