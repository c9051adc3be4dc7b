"""A contract while it is being written: rows of fields just as they were typed, valid or not.

Each row has a key of its own, so that an edit finds it whatever another tab has added or moved meanwhile.
"""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from pydantic import TypeAdapter

from ...rules.sheet import Sheet
from ...table.model.contract_ids import made_up_ids
from ...table.model.contracts import CastMember, Contract, PlannedScene
from ...table.model.planned_places import PlaceFinder
from ..sheets.sheet_file import read_sheet, write_sheet

RowKind = Literal["contract", "objective", "regular", "scene", "npc", "host", "counter", "handout", "place"]
ROOT = "contract"  # the key of the row that holds all the others
LEVEL = "level:"  # before a quick level, in an NPC's `numbers`
OWN_SHEET = "sheet"  # the `numbers` of an NPC who came with a sheet
TICKED = "yes"
PLACE_OF = "place-"  # before a regular's key: the field of a scene that says where they come on
_FORMAT_2_ID = "spare_id"  # the name under which format 2 stored the id of a scene's NPC, host or counter

_PERSON = ("numbers", "count", "name", "alias", "stance", "hidden", "secret", "picture", "person")
# The fields that the editor shows. A row also retains others from a file, such as an id.
FIELDS: dict[RowKind, tuple[str, ...]] = {
    "contract": (
        "contract",
        "pitch",
        "secret",
        "keywords",
        "cues",
        "reward_karma",
        "reward_nuyen",
        "reward_text",
    ),
    "objective": ("text", "karma", "hidden"),
    "regular": _PERSON,
    "scene": ("name", "text", "secret", "cues", "regulars", "picture", "plan", "new_places", "pinning"),
    "npc": (*_PERSON, "place"),
    "host": ("name", "difficulty_dice", "threshold", "marks", "ic", "hidden"),
    "counter": ("name", "value", "maximum", "hidden"),
    "handout": ("title", "text", "picture"),
    "place": ("name", "next_to", "enclosed", "hidden", "pin"),
}
# These hold rows' keys, so that a renaming breaks nothing, or else what only the editor needs.
_NOT_IN_A_FILE = ("regulars", "next_to", "place", "new_places", "pinning")
# The lists that each kind of row holds, under their names in a file.
LISTS: dict[RowKind, dict[RowKind, str]] = {
    "contract": {"objective": "objectives", "regular": "cast", "scene": "scenes"},
    "scene": {
        "npc": "cast",
        "host": "hosts",
        "counter": "counters",
        "handout": "handouts",
        "place": "places",
    },
}


@dataclass
class Row:
    kind: RowKind
    parent: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, Any] = field(default_factory=dict)  # an NPC's, by the `numbers` that chooses each
    removed: bool = False  # it can still be brought back

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    def copy(self) -> "Row":
        return replace(self, fields=dict(self.fields), sheets=dict(self.sheets))

    @property
    def difficulty(self) -> tuple[int | None, int | None] | None:
        """A host's dice and threshold, unless neither is a number yet."""
        typed = (self.get(name).strip() for name in ("difficulty_dice", "threshold"))
        dice, threshold = (int(text) if text.isdecimal() and len(text) <= 3 else None for text in typed)
        return None if dice is None and threshold is None else (dice, threshold)


@dataclass
class Source:
    """What a draft remembers of the notes that were last pasted into it."""

    title: str
    lines: list[str]  # their ids
    said: dict[str, str]  # by the GM, in the preview
    rows: dict[str, Row]  # as the notes gave them


def _rows(data: Any) -> dict[str, Row]:
    return {key: Row(**row) for key, row in data["rows"].items()}


@dataclass
class ContractDraft:
    rows: dict[str, Row] = field(default_factory=lambda: {ROOT: Row("contract")})  # in order
    seen: list[str] = field(default_factory=list)  # the latest edits' ids, so that none is applied twice
    source: Source | None = None

    @classmethod
    def load(cls, data: Any) -> "ContractDraft":
        draft = cls(_rows(data), data["seen"])
        if source := data.get("source"):
            draft.source = Source(**source | {"rows": _rows(source)})
        draft.give_ids()
        return draft

    @classmethod
    def checked(cls, data: Any) -> "ContractDraft":
        """Validate a draft from an export, which may be damaged. Raises ValueError or LookupError."""
        draft = TypeAdapter(cls).validate_python(data)
        if draft.rows[ROOT].kind != "contract" or draft.rows[ROOT].parent or draft.rows[ROOT].removed:
            raise ValueError
        for key, row in draft.rows.items():
            if key != ROOT and row.kind not in LISTS[draft.rows[row.parent].kind]:
                raise ValueError
            row.sheets = {choice: write_sheet(read_sheet(sheet)) for choice, sheet in row.sheets.items()}
        return draft

    def stored(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    @property
    def name(self) -> str:
        return self.rows[ROOT].get("contract").strip()

    @property
    def id(self) -> str:
        """The contract's id, which its copies in files and at tables share."""
        return self.rows[ROOT].get("id")

    def identify(self, id: str, title: str | None = None) -> None:
        self.rows[ROOT].fields["id"] = id
        if title is not None:
            self.rows[ROOT].fields["contract"] = title

    def under(self, parent: str, kind: RowKind) -> dict[str, Row]:
        rows = self.rows.items()
        return {key: row for key, row in rows if (row.parent, row.kind) == (parent, kind) and not row.removed}

    def regulars_of(self, scene: str) -> dict[str, Row]:
        """The recurring cast who come on in this scene."""
        regulars = self.under(ROOT, "regular")
        return {key: regulars[key] for key in self.rows[scene].get("regulars").split() if key in regulars}

    def neighbours(self, key: str) -> list[str]:
        """The places next to this one, whichever of the two holds the link."""
        own, places = self.rows[key].get("next_to").split(), self.under(self.rows[key].parent, "place")
        return [other for other, row in places.items() if other in own or key in row.get("next_to").split()]

    def give_ids(self) -> None:
        """Give ids to the rows that have none. Call it before any is renamed."""
        lacking: dict[tuple[str, RowKind], list[str]] = {}
        for key, row in self.rows.items():
            if id := row.fields.pop(_FORMAT_2_ID, ""):
                row.fields["id"] = id
            if row.parent and row.kind != "handout" and not row.get("id"):
                lacking.setdefault((row.parent, row.kind), []).append(key)
        taken = {(row.kind, row.get("id")) for row in self.rows.values()}
        for (parent, kind), keys in lacking.items():
            keys.sort(key=lambda key: self.rows[key].removed)
            names = [name_of(self.rows[key]) for key in keys]
            made_up = made_up_ids(names, self.rows[parent].get("name"))
            for key, name, id in zip(keys, names, made_up, strict=True):
                self.rows[key].fields["id"] = id if name and (kind, id) not in taken else key
                taken.add((kind, id))

    def recast(self, key: str, member: CastMember) -> None:
        """Make this row a copy of someone from the table. It may hide someone who is in sight."""
        row = self.rows[key]
        copy = _person(row.kind, row.parent, replace(member, id=row.get("id")), {})
        row.fields, row.sheets = (
            copy.fields | _typed(hidden=row.get("hidden"), place=row.get("place")),
            copy.sheets,
        )


def name_of(row: Row) -> str:
    if row.kind == "objective":
        return row.get("text")
    numbers = row.get("numbers")
    return row.get("name") or str(row.sheets.get(numbers, {}).get("name", numbers))


def _typed(**values: object) -> dict[str, str]:
    def text(value: object) -> str:
        if isinstance(value, tuple):
            return "\n".join(value)
        return TICKED if value is True else str(value)

    given = {name: value for name, value in values.items() if value is not None and value is not False}
    return {name: text(value) for name, value in given.items() if text(value)}


def _person(kind: RowKind, parent: str, member: CastMember, own: Mapping[str, Sheet]) -> Row:
    names = ("id", "extra", "prompted", "owner", *(name for name in _PERSON if name != "numbers"))
    row = Row(kind, parent, _typed(**{name: getattr(member, name) for name in names}))
    if sheet := member.sheet or own.get(member.template):
        row.fields["numbers"], row.sheets = OWN_SHEET, {OWN_SHEET: write_sheet(sheet)}
    else:
        row.fields["numbers"] = LEVEL + member.adversary if member.adversary else member.template
    return row


def _add_places(
    draft: ContractDraft, parent: str, scene: PlannedScene, new_id: Callable[[], str]
) -> Callable[[str], str]:
    """Returns what finds a place's row, from its id or its name."""
    finder, keys = PlaceFinder(scene.places), [new_id() for _ in scene.places]

    def key_of(said: str) -> str:
        index = finder.index(said)
        return "" if index is None else keys[index]

    for key, place in zip(keys, scene.places, strict=True):
        pin = ", ".join(map(str, place.pin or ()))
        said = asdict(place) | {"next_to": tuple(map(key_of, place.next_to)), "pin": pin}
        draft.rows[key] = Row("place", parent, _typed(**said))
    return key_of


def draft_of(contract: Contract, own: Mapping[str, Sheet], new_id: Callable[[], str]) -> ContractDraft:
    """`own` holds the user's templates, whose sheets are copied into the draft."""
    head = _typed(
        contract=contract.name,
        id=contract.id,
        pitch=contract.pitch,
        secret=contract.secret,
        keywords=contract.keywords,
        cues=contract.cues,
        reward_karma=contract.reward.karma,
        reward_nuyen=contract.reward.nuyen or None,
        reward_text=contract.reward.text,
    )
    draft = ContractDraft({ROOT: Row("contract", "", head)})

    def add(row: Row) -> str:
        draft.rows[key := new_id()] = row
        return key

    for objective in contract.objectives:
        add(Row("objective", ROOT, _typed(**asdict(objective))))
    regulars = {member.id: add(_person("regular", ROOT, member, own)) for member in contract.cast}
    for scene in contract.scenes:
        called = tuple(regulars[member] for member in scene.cast if isinstance(member, str))
        said = _typed(name=scene.name, text=scene.text, secret=scene.secret, cues=scene.cues, regulars=called)
        key = add(Row("scene", ROOT, said | _typed(id=scene.id, picture=scene.picture, plan=scene.plan)))
        place_key = _add_places(draft, key, scene, new_id)
        for member in scene.cast:
            if isinstance(member, CastMember):
                draft.rows[add(_person("npc", key, member, own))].fields |= _typed(
                    place=place_key(member.place)
                )
        draft.rows[key].fields |= {
            PLACE_OF + regulars[id]: place_key(at) for id, at in scene.positions.items()
        }
        for host in scene.hosts:
            add(Row("host", key, _typed(**asdict(host))))
        for counter in scene.counters:
            add(Row("counter", key, _typed(**asdict(counter))))
        for handout in scene.handouts:
            add(Row("handout", key, _typed(**asdict(handout))))
    draft.give_ids()
    return draft


def _said(row: Row) -> dict[str, Any]:
    """A row's own fields, as a file would have them."""
    said: dict[str, Any] = {
        name: value
        for name, value in row.fields.items()
        if value.strip() and name not in _NOT_IN_A_FILE and not name.startswith(PLACE_OF)
    }
    for name in {"keywords", "cues", "ic"} & said.keys():
        said[name] = [line for line in said[name].splitlines() if line.strip()]
    parts = ("karma", "nuyen", "text")
    if reward := {name: said.pop(f"reward_{name}") for name in parts if f"reward_{name}" in said}:
        said["reward"] = reward
    numbers = said.pop("numbers", "")
    if numbers in row.sheets:
        said["sheet"] = row.sheets[numbers]
    elif numbers.startswith(LEVEL):
        said["adversary"] = numbers.removeprefix(LEVEL)
    elif numbers:
        said["template"] = numbers
    return said


def file_data(draft: ContractDraft) -> tuple[dict[str, Any], dict[str, str]]:
    """What its file would hold, and each row's key by its path there. Rows left blank are left out."""
    keys: dict[str, str] = {}
    listed = (row for row in draft.rows.values() if row.parent and not draft.rows[row.parent].removed)
    ids = {row.get("id") for row in listed if not row.removed}

    def place_id(scene: str, key: str) -> str:
        """Empty while the place is removed. Bringing it back brings back its links and its people."""
        row = draft.rows.get(key)
        return row.get("id") if row and (row.kind, row.parent, row.removed) == ("place", scene, False) else ""

    def mention(scene: str, regular: str) -> Any:
        id, at = draft.rows[regular].get("id"), place_id(scene, draft.rows[scene].get(PLACE_OF + regular))
        return {"id": id, "place": at} if at else id

    def written(key: str, path: str) -> dict[str, Any]:
        row = draft.rows[key]
        said = _said(row)
        if said.get("owner") not in ids:
            said.pop("owner", None)
        if next_to := [id for other in row.get("next_to").split() if (id := place_id(row.parent, other))]:
            said["next_to"] = next_to
        if len(said) > 1 and (at := place_id(row.parent, row.get("place"))):
            said["place"] = at
        for kind, name in LISTS.get(row.kind, {}).items():
            called = draft.regulars_of(key) if kind == "npc" else ()
            items: list[Any] = [mention(key, regular) for regular in called]
            for inner in draft.under(key, kind):
                place = f"{path}.{name}.{len(items) + 1}".lstrip(".")
                if item := written(inner, place):
                    items.append(item)
                    keys[place] = inner
            if items:
                said[name] = items
        return {} if list(said) == ["id"] and row.kind not in ("regular", "place") else said

    return written(ROOT, ""), keys
