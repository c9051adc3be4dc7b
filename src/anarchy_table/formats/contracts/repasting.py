"""Bringing a new version of a GM's notes into their draft, without losing what was done in the editor.

Three versions meet: the rows that the notes gave last time, those that they give now, and the draft's.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from ...table.model.contract_ids import Identity, paired, same_name
from .drafts import LISTS, PLACE_OF, ROOT, Row, RowKind, name_of

Rows = Mapping[str, Row]
# Takes a field's name, then its earlier, pasted and edited values.
Join = Callable[[str, str, str, str], str]
# Takes a row that is new by its name, and those that are gone from beside it. Gives the one that it was.
Former = Callable[[Row, Rows], str | None]
_LINKS = ("regulars", "next_to", "place")  # fields that hold rows' keys
_PICTURES = ("picture", "plan", "pin")  # notes cannot carry them, so their silence removes none


def _families(rows: Rows) -> dict[tuple[str, RowKind], list[str]]:
    found: dict[tuple[str, RowKind], list[str]] = {}
    for key, row in rows.items():
        found.setdefault((row.parent, row.kind), []).append(key)
    return found


def _identity(row: Row) -> Identity:
    return Identity(row.get("id"), name_of(row) or row.get("title"))


def with_keys_of(known: Rows, pasted: Rows, former: Former) -> dict[str, Row]:
    """The pasted rows, each under the key of the known one that it is a version of."""
    keys, theirs = {ROOT: ROOT}, _families(known)
    for (parent, kind), family in _families(pasted).items():  # a parent comes before its rows
        candidates = sorted(theirs.get((keys.get(parent, ""), kind), ()), key=lambda key: known[key].removed)
        pairs = paired(
            [_identity(pasted[key]) for key in family], {key: _identity(known[key]) for key in candidates}
        )
        taken = set(pairs.values())
        gone = {key: known[key] for key in candidates if key not in taken and not known[key].removed}
        for place, key in enumerate(family if gone else ()):
            row = replace(pasted[key], parent=keys[parent])
            is_new = place not in pairs or known[pairs[place]].removed
            if is_new and not _identity(row).is_firm and (was := former(row, gone)):
                pairs[place] = was
                del gone[was]
        keys |= {key: pairs.get(place, key) for place, key in enumerate(family)}

    def relinked(name: str, value: str) -> tuple[str, str]:
        if name.startswith(PLACE_OF):
            return PLACE_OF + keys[name.removeprefix(PLACE_OF)], keys.get(value, "")
        return name, "\n".join(keys[key] for key in value.split()) if name in _LINKS else value

    return {
        keys[key]: replace(
            row, parent=keys.get(row.parent, ""), fields=dict(relinked(*one) for one in row.fields.items())
        )
        for key, row in pasted.items()
    }


def _woven(order: list[str], others: list[str]) -> list[str]:
    """`order`, with each key that only `others` has after the one that it follows there."""
    following: dict[str, list[str]] = {}
    placed, last = set(order), ""
    for key in others:
        if key in placed:
            last = key
        else:
            following.setdefault(last, []).append(key)
    return [*following.get("", ()), *(one for key in order for one in (key, *following.get(key, ())))]


def _merged_row(earlier: Row, pasted: Row, edited: Row, join: Join) -> Row:
    fields = dict(edited.fields)
    for name in (earlier.fields | pasted.fields).keys() - {"id"}:
        was, now = earlier.get(name), pasted.get(name)
        if now != was and (now or name not in _PICTURES):
            fields[name] = join(name, was, now, edited.get(name))
    sheets = edited.sheets if pasted.sheets == earlier.sheets else edited.sheets | pasted.sheets
    return replace(edited, fields={name: value for name, value in fields.items() if value}, sheets=sheets)


@dataclass
class _Merge:
    earlier: Rows
    pasted: Rows
    edited: Rows
    join: Join
    rows: dict[str, Row] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.families = [_families(rows) for rows in (self.earlier, self.pasted, self.edited)]

    def row(self, key: str) -> Row | None:
        earlier, pasted, edited = self.earlier.get(key), self.pasted.get(key), self.edited.get(key)
        if pasted is None:
            return edited and replace(edited, removed=edited.removed or earlier is not None)
        if edited is None:
            return None if pasted == earlier else pasted
        merged = _merged_row(earlier or edited, pasted, edited, self.join)
        # What was removed in the editor stays out, until the notes say something new of it.
        return replace(merged, removed=edited.removed and pasted == earlier)

    def add(self, key: str) -> None:
        if (row := self.row(key)) is None:
            return
        self.rows[key] = row
        for kind in LISTS.get(row.kind, ()):
            earlier, pasted, edited = (family.get((key, kind), []) for family in self.families)
            both = set(earlier) & set(pasted)
            moved = [one for one in earlier if one in both] != [one for one in pasted if one in both]
            arriving = set(pasted) - both
            staying = [one for one in edited if one not in arriving]
            for inner in _woven(pasted, staying) if moved else _woven(staying, pasted):
                self.add(inner)

    def follow_people(self) -> None:
        """Someone who has moved to another scene, or to or from the recurring cast, is still that person."""
        gone = _people({key: row for key, row in self.earlier.items() if key not in self.pasted})
        live = self.earlier.keys() | {key for key, row in self.edited.items() if not row.removed}
        come = _people({key: row for key, row in self.pasted.items() if key not in live})
        for name, key in come.items():
            old = gone.get(name, "")
            if key in self.rows and old in self.rows and not self.edited[old].removed:
                pasted, edited = self.pasted[key], self.edited[old]
                row = _merged_row(self.earlier[old], pasted, edited, self.join)
                # A place is one of their former scene's.
                fields = {name: value for name, value in row.fields.items() if name != "place"}
                fields |= {"place": pasted.get("place")} if pasted.get("place") else {}
                self.rows[key] = replace(pasted, fields=fields, sheets=row.sheets)
                self.rows[old] = replace(self.rows[old], fields=edited.fields | {"id": old})


def _people(rows: Rows) -> dict[str, str]:
    """By name, the key of each single person who has no id of their own and no namesake."""
    keys: dict[str, list[str]] = {}
    for key, row in rows.items():
        named = row.kind in ("regular", "npc") and (row.get("name") or row.sheets)
        if named and row.get("count") in ("", "1") and not _identity(row).is_firm:
            keys.setdefault(same_name(name_of(row)), []).append(key)
    return {name: own[0] for name, own in keys.items() if len(own) == 1}


def merged(earlier: Rows, pasted: Rows, edited: Rows, join: Join) -> dict[str, Row]:
    """The edited rows, with what has changed in the notes. A row that has left them can be brought back."""
    merge = _Merge(earlier, pasted, edited, join)
    merge.add(ROOT)
    # A part that was renamed keeps the id that its first name made, and a new part may take that name.
    taken = {(row.kind, row.get("id")) for row in edited.values() if row.get("id") and not row.removed}
    for key, row in merge.rows.items():
        holder = (row.kind, row.get("id"))
        if key not in edited and holder in taken and not _identity(row).is_firm:
            merge.rows[key] = replace(row, fields=row.fields | {"id": key})
    merge.follow_people()
    return merge.rows
