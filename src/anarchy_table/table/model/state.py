"""A table's current records, and the questions that everything asks of them."""

from collections.abc import Iterable, Iterator, KeysView
from dataclasses import dataclass, replace
from typing import Any, ParamSpec, TypeVar, Unpack

from ...rules.actor import Actor
from ...rules.condition import Status
from ...rules.names import fold
from ...rules.ruleset import Ruleset
from ...rules.sheet import Sheet
from .records import (
    CONDITION,
    PLACE,
    POSITION,
    ROLE,
    RULESET,
    SCENE,
    SHEET,
    SPELL,
    TURNS,
    Kind,
    Place,
    Role,
    RoleChange,
    Stance,
    place_record,
)

T = TypeVar("T")
P = ParamSpec("P")
NO_RECORDS: dict[str, Any] = {}
MANY, RECENT_WRITES = 50, 4


@dataclass(frozen=True, slots=True)
class Change:
    """One record before and after. None means that it does not exist."""

    kind: str
    id: str
    before: Any
    after: Any


def _sort_key(id: str, record: object) -> tuple[int, str]:
    return getattr(record, "rank", 0), id


class State:
    def __init__(self) -> None:
        # The inner dicts are replaced, never changed, so a copy of the state can share them.
        self.records: dict[str, dict[str, Any]] = {}
        self._actors: dict[str, Actor] = {}
        self._piloted: dict[str, Actor] = {}  # cached separately, since they also depend on their pilots
        # The last few writes to each kind that has many records: the dict that each replaced, and the id.
        self._writes: dict[str, tuple[tuple[object, str], ...]] = {}
        # `memoize`'s cache, shared between copies; and the part of it that is known valid until the next
        # write.
        self.memoized: dict[object, Any] = {}
        self.derived: dict[object, Any] = {}
        # A cache shared between states. Each reader must check that a value's inputs are unchanged.
        self.memo: dict[tuple[str, str], Any] = {}

    def copy(self) -> "State":
        other = State()
        other.records, other._actors, other.memo = self.records.copy(), self._actors.copy(), self.memo
        other._writes, other.memoized = self._writes.copy(), self.memoized
        return other

    def get(self, kind: Kind[T, ...], id: str) -> T | None:
        return self.records.get(kind.name, NO_RECORDS).get(id)

    def of(self, kind: Kind[T, ...], id: str = "") -> T:
        """The record, or its kind's default."""
        found: T = self.records.get(kind.name, NO_RECORDS).get(id) or kind.blank
        return found

    def all(self, kind: Kind[T, ...]) -> dict[str, T]:
        """All the records of a kind, in an order that survives an undo and a restart."""
        return self._ordered(kind.name).copy()

    def _ordered(self, kind: str) -> dict[str, Any]:
        records = self.records.get(kind, NO_RECORDS)
        ordered: dict[str, Any]
        source, ordered = self.memo.get(("sorted", kind), (NO_RECORDS, NO_RECORDS))
        if source is not records:
            ordered = self._brought_up_to_date(kind, source, ordered) or {
                id: records[id] for _, id in sorted(_sort_key(id, one) for id, one in records.items())
            }
            self.memo["sorted", kind] = (records, ordered)
        return ordered

    def _brought_up_to_date(
        self, kind: str, source: dict[str, Any], ordered: dict[str, Any]
    ) -> dict[str, Any] | None:
        """Reuse an earlier sort of many records, if those written since stay in place or come last."""
        if len(source) <= MANY:
            return None
        records, ordered = self.records.get(kind, NO_RECORDS), ordered.copy()
        for id in self._touched(kind, source, records):
            if id not in records:
                ordered.pop(id, None)
                continue
            key = _sort_key(id, records[id])
            if id in ordered:
                holds = key == _sort_key(id, ordered[id])
            else:
                holds = not ordered or key > _sort_key(*next(reversed(ordered.items())))
            if not holds:
                return None
            ordered[id] = records[id]
        return ordered

    def ids(self, kind: Kind[Any, ...]) -> KeysView[str]:
        """The ids of a kind's records, unordered."""
        return self.records.get(kind.name, NO_RECORDS).keys()

    def next_rank(self, kind: Kind[Any, ...]) -> int:
        last = next(reversed(self._ordered(kind.name).values()), None)
        return 1 + (int(last.rank) if last else 0)

    def write(self, kind: str, id: str, record: Any) -> None:
        replaced = self.records.get(kind, NO_RECORDS)
        if replaced.get(id) is record:
            return
        records = replaced.copy()
        if len(replaced) > MANY:
            self._writes[kind] = (*self._writes.get(kind, ())[-RECENT_WRITES:], (replaced, id))
        else:
            self._writes.pop(kind, None)
        if record is None:
            records.pop(id, None)
        else:
            records[id] = record
        self.records[kind] = records
        self.derived, self._piloted = {}, {}
        if kind in (SPELL.name, RULESET.name):
            self._actors = {}
        elif kind in (SHEET.name, CONDITION.name):
            self._actors.pop(id, None)

    def put(self, kind: Kind[T, ...], id: str, record: T | None) -> None:
        self.write(kind.name, id, record)

    def update(self, kind: Kind[Any, P], id: str = "", /, *_: P.args, **changes: P.kwargs) -> None:
        """Change a record whose fields all have defaults. For the others, use `put` and `replace`."""
        current = self.of(kind, id)
        if (changed := replace(current, **changes)) != current:
            self.put(kind, id, changed)

    def change_role(self, id: str, **changes: Unpack[RoleChange]) -> None:
        if (changed := replace(self.role(id), **changes)) != self.role(id):
            self.put(ROLE, id, changed)

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self.write(change.kind, change.id, change.after)

    def changes_since(self, earlier: "State") -> Iterator[Change]:
        for kind in sorted(self.records.keys() | earlier.records.keys()):
            before, after = earlier.records.get(kind, {}), self.records.get(kind, {})
            if before is not after:
                for id in sorted(self._touched(kind, before, after)):
                    old, new = before.get(id), after.get(id)
                    if old != new:
                        yield Change(kind, id, old, new)

    def written_since(self, earlier: "State", *kinds: Kind[Any, ...]) -> set[str]:
        """The ids of these kinds' records that may differ."""
        found: set[str] = set()
        for kind in kinds:
            before, after = (state.records.get(kind.name, NO_RECORDS) for state in (earlier, self))
            if before is not after:
                found |= self._touched(kind.name, before, after)
        return found

    def _touched(self, kind: str, before: dict[str, Any], after: dict[str, Any]) -> set[str]:
        touched = set()
        for replaced, id in reversed(self._writes.get(kind, ())):
            touched.add(id)
            if replaced is before:
                return touched
        return {id for id, new in after.items() if before.get(id) is not new} | (before.keys() - after.keys())

    @property
    def rules(self) -> Ruleset:
        return self.of(RULESET)

    @property
    def moment(self) -> str:
        """A token that changes with each turn, scene and séance."""
        scene, turns = self.of(SCENE), self.of(TURNS)
        return f"{scene.session}.{scene.number}.{turns.number}.{turns.passed}"

    def exists(self, id: str | None) -> bool:
        return id in self.records.get(ROLE.name, {})

    def role(self, id: str) -> Role:
        role: Role = self.records[ROLE.name][id]
        return role

    def sheet(self, id: str) -> Sheet:
        sheet: Sheet = self.records[SHEET.name][id]
        return sheet

    def actor(self, id: str) -> Actor:
        return self._actors.get(id) or self._piloted.get(id) or self._assemble(id)

    def _assemble(self, id: str) -> Actor:
        condition = self.of(CONDITION, id)
        spells = self.all(SPELL).values() if self.ids(SPELL) else ()
        piloted = condition.control != "autonomous" and self.exists(condition.pilot)
        pilot = self.actor(condition.pilot) if piloted and condition.pilot else None
        pilot, sheet = pilot if pilot and pilot.status == "ok" else None, self.sheet(id)
        under = tuple(spell for spell in spells if id in spell.targets)
        sustaining = tuple(spell for spell in spells if spell.caster == id)
        actor = Actor(id, sheet, condition, under, sustaining, pilot, self.rules)
        # Reuse the equal object, so that results cached from it stay valid.
        if (known := self.memo.get(("actor", id))) == actor:
            actor = known
        self.memo["actor", id] = actor
        (self._piloted if condition.pilot else self._actors)[id] = actor
        return actor

    def status(self, id: str) -> Status:
        """A view that reads only this is not recomputed for a wound that leaves it the same."""
        return self.actor(id).status

    def known_as(self, id: str) -> str:
        return self.role(id).alias or self.sheet(id).name

    def name(self, id: str) -> str:
        """The name that players know. Cards use it for the GM too, who may be reading them aloud."""
        name, number = self.known_as(id), self.role(id).number
        return f"{name} {number}" if number else name

    def stance(self, id: str) -> Stance:
        return "ally" if self.on_team(id) else self.role(self.master(id)).stance

    def visible(self, id: str | None) -> bool:
        """Whether players know of this actor."""
        role = self.get(ROLE, id or "")
        return role is not None and not role.hidden and not role.shelf and not self.concealed(id or "")

    @property
    def setting(self) -> str:
        """The id of the current scene's setting."""
        scene = self.of(SCENE)
        return scene.staging or scene.setting

    def place_of(self, id: str) -> Place | None:
        position = self.get(POSITION, id)
        return self.get(PLACE, place_record(self.setting, position.place)) if position else None

    def concealed(self, id: str) -> bool:
        """Whether this actor is in a hidden place."""
        place = self.place_of(id)
        return place is not None and place.hidden

    def unit_visible(self, unit: str) -> bool:
        return any(map(self.visible, self.members(unit)))

    def on_stage(self) -> list[str]:
        """Visible actors come first, so that the dice and ids that they draw never depend on a hidden one."""
        ids = [id for id, role in self.all(ROLE).items() if not role.shelf]
        return sorted(ids, key=lambda id: not self.visible(id))

    def master(self, id: str) -> str:
        """Whom an actor answers to: a vehicle's pilot, a servant's owner, or else themselves."""
        roles = self.records[ROLE.name]
        for master in (self.of(CONDITION, id).pilot, roles[id].owner):
            if master and master in roles:
                return str(master)
        return id

    def on_team(self, id: str) -> bool:
        return self.role(self.master(id)).player

    def away(self, id: str) -> bool:
        """Whether their player is absent tonight. Their spirits and drones go with them."""
        return "away" in (self.role(id).presence, self.role(self.master(id)).presence)

    def payer(self, id: str) -> Actor:
        """Whose points an actor spends: a player's spirit or drone uses its master's."""
        return self.actor(self.master(id) if self.on_team(id) else id)

    def owned_by(self, owner: str) -> list[str]:
        return [id for id, role in self.all(ROLE).items() if role.owner == owner]

    def servants(self, owner: str) -> list[Actor]:
        """Their spirits and sprites that are still there."""
        owned = map(self.actor, self.owned_by(owner))
        return [actor for actor in owned if actor.sheet.kind in ("spirit", "sprite") and not actor.lost]

    def members(self, unit: str) -> list[str]:
        """The actors of a group, or the actor itself."""
        if self.exists(unit):
            return [unit]
        return [id for id, role in self.all(ROLE).items() if role.group == unit]

    def shelved(self, scene: str) -> list[str]:
        """Those in the wings for a scene, however its name is typed."""
        roles = self.all(ROLE)
        shelves, name = {role.shelf for role in roles.values()}, fold(scene)
        named = {shelf for shelf in shelves if shelf and scene and fold(shelf) == name}
        return [id for id, role in roles.items() if role.shelf in named]

    def players(self) -> list[str]:
        """The player characters who are at the table tonight."""
        roles = self.all(ROLE).items()
        return [id for id, role in roles if role.player and role.presence != "away" and self.visible(id)]

    def rolls_blind(self, id: str, asked: bool = False) -> bool:
        """Only an NPC's dice are ever hidden from players."""
        return not self.on_team(id) and (asked or self.role(id).blind)

    def on_paper(self, id: str) -> bool:
        """Whether the GM enters this actor's real dice: their player has no phone, or no numbers here."""
        return self.role(self.master(id)).presence == "paper" or self.actor(id).roller.sheet.on_paper

    def rolls_own_dice(self, id: str) -> bool:
        """Whether the table waits for this actor's hits, and rolls for them only when it is told to."""
        role = self.role(self.master(id))
        prefers = role.own_dice and role.player and role.presence != "away" and self.rules.real_dice
        return prefers or self.on_paper(id)
