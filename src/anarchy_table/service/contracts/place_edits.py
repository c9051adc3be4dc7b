"""The editor's edits that concern several of a scene's places at once."""

from collections.abc import Callable, Collection
from itertools import pairwise

from ...formats.contracts.drafts import ContractDraft, Row
from ...table.model.asides import split, with_asides
from ...table.model.place_names import rows_of_names
from ...table.model.places import MAX_PLACES
from ...table.model.planned_places import public_name


def _set_link(row: Row, other: str, *, linked: bool) -> None:
    others = [one for one in row.get("next_to").split() if one != other]
    row.fields["next_to"] = "\n".join((*others, other) if linked else others)


def link(draft: ContractDraft, key: str, before: Collection[str], after: Collection[str]) -> None:
    """Apply only the boxes that the writer changed, since another tab may have changed others."""
    neighbours = draft.neighbours(key)
    for other, row in draft.under(draft.rows[key].parent, "place").items():
        if other in before and other not in after:
            _set_link(draft.rows[key], other, linked=False)
            _set_link(row, key, linked=False)
        elif other in after and other not in (*before, *neighbours, key):
            _set_link(draft.rows[key], other, linked=True)


def add_places(draft: ContractDraft, scene: str, new_id: Callable[[], str]) -> None:
    """Make places of the names typed in a scene. Lines for which there is no room stay as they were typed."""
    fields = draft.rows[scene].fields
    typed, asides = split(fields.get("new_places", ""))
    if asides:
        fields["secret"] = with_asides(fields.get("secret", ""), asides)
    places, left = draft.under(scene, "place"), []
    keys = {public_name(row.get("name")): key for key, row in places.items()}
    room = MAX_PLACES - len(places)
    for line, names in zip(typed.splitlines(), rows_of_names(typed), strict=True):
        new = set(map(public_name, names)) - keys.keys()
        if len(new) > room:
            left.append(line)
            continue
        room -= len(new)
        for name in names:
            if (known := public_name(name)) not in keys:
                keys[known] = new_id()
                draft.rows[keys[known]] = Row("place", scene, {"id": new_id(), "name": name})
        for first, second in pairwise(keys[public_name(name)] for name in names):
            link(draft, second, (), (first,))
    fields["new_places"] = "\n".join(left)
