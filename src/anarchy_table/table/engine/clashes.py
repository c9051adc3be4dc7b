"""Whether an older change can be taken back without upsetting those made since."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from ...rules.anarchy import can_be_spent
from ...rules.condition import Condition
from ...rules.ruleset import Ruleset
from ..model.dossiers import DOSSIER
from ..model.entries import Entry
from ..model.people import PROFILE
from ..model.records import (
    AIM,
    CONDITION,
    COUNTER,
    GM_HABITS,
    GM_POOL,
    HOST,
    KINDS,
    NARRATION,
    PLACE,
    POSITION,
    ROLE,
    RULESET,
    SCENE,
    SETTING,
    SPELL,
    SURVEILLANCE,
    TURNS,
    Call,
    Difficulty,
    Host,
    Narration,
    Scene,
    Turns,
)
from ..model.story import ACQUAINTANCE

Fields = dict[str, frozenset[str]]  # by kind of record

# The fields that a new turn, scene or séance resets, whatever they held.
_TURN: Fields = {
    NARRATION.name: frozenset(
        {"actions", "moves", "cast", "whole", "rushing", "commanded", "spends", "attacked_by"}
    ),
    GM_POOL.name: frozenset({"spent", "against"}),
    SPELL.name: frozenset({"free_turns", "fresh"}),
}
_SCENE: Fields = {
    CONDITION.name: frozenset(
        {"healed_by", "modifiers", "firewall_lost", "ordered", "scene_anarchy", "spell_anarchy"}
    ),
    POSITION.name: frozenset({"place", "covered"}),
    SPELL.name: frozenset({"free_turns", "fresh"}),
}
_SESSION: Fields = {
    CONDITION.name: frozenset({"anarchy", "edge_spent"}),
    GM_POOL.name: frozenset({"anarchy"}),
    SPELL.name: frozenset({"free_turns", "fresh"}),
}

# These kinds are compared field by field. Any other is compared as a whole.
_BY_FIELD = {
    kind.name
    for kind in (
        AIM,
        CONDITION,
        ROLE,
        HOST,
        COUNTER,
        DOSSIER,
        ACQUAINTANCE,
        PROFILE,
        NARRATION,
        GM_HABITS,
        GM_POOL,
        SURVEILLANCE,
        RULESET,
        PLACE,
        POSITION,
        SETTING,
    )
}
_BLANK_WHEN_MISSING = {
    kind.name
    for kind in (AIM, NARRATION, GM_HABITS, GM_POOL, SURVEILLANCE, RULESET, POSITION, SETTING, PROFILE)
}
# Totals, where the order of additions does not matter.
_TOTALS = {
    "anarchy",
    "scene_anarchy",
    "edge_spent",
    "spent",
    "actions",
    "moves",
    "score",
    "value",
    "gear_used",
}
_LISTS = {"aimed_at", "spends", "attacked_by", "against", "healed_by"}
# These count as one field, because armour and earlier wounds decide what a later blow does.
_WOUNDS = frozenset(
    {"physical", "stun", "matrix", "armor_lost", "spell_armor_lost"}
    | {"knocked_out", "dying", "survival_due", "dead", "gone"}
)


def reset_fields(later: Iterable[Entry]) -> Fields:
    """The fields that a new turn, scene or séance among these entries has reset."""
    found: Fields = {}

    def add(more: Fields) -> None:
        for kind, names in more.items():
            found[kind] = found.get(kind, frozenset()) | names

    for entry in later:
        for change in entry.changes:
            if (
                change.kind == SCENE.name
                and (change.before or Scene()).session != (change.after or Scene()).session
            ):
                add(_SESSION)
            elif (
                change.kind == SCENE.name
                and (change.before or Scene()).number != (change.after or Scene()).number
            ):
                add(_SCENE)
                add(_TURN)
            elif change.kind == TURNS.name and entry.do != "pass_hours":
                before, after = change.before or Turns(), change.after or Turns()
                if (before.number, before.passed) != (after.number, after.passed):
                    add(_TURN)
    return found


def _filled(kind: str, record: Any) -> Any:
    return KINDS[kind].record() if record is None and kind in _BLANK_WHEN_MISSING else record


def with_current_fields(names: frozenset[str], kind: str, current: Any, record: Any) -> Any:
    """`record`, with the named fields taken from `current`."""
    now, then = _filled(kind, current), _filled(kind, record)
    if not names or now is None or then is None:
        return record
    mixed = replace(then, **{name: getattr(now, name) for name in names})
    return current if mixed == now else mixed


def changed(kind: str, first: Any, second: Any) -> frozenset[str]:
    """The fields that differ. A record that is compared as a whole has the single field ""."""
    first, second = _filled(kind, first), _filled(kind, second)
    if first is None or second is None or kind not in _BY_FIELD:
        return frozenset() if first == second else frozenset({""})
    names = frozenset(f.name for f in fields(first) if getattr(first, f.name) != getattr(second, f.name))
    return names | _WOUNDS if kind == CONDITION.name and names & _WOUNDS else names


def clashing(kind: str, current: Any, expected: Any, wanted: Any, rules: Ruleset) -> frozenset[str]:
    """The later changes that stand in the way of going from `expected` to `wanted`."""
    since, undone = changed(kind, expected, current), changed(kind, expected, wanted)
    if since and undone and "" in since | undone:
        return since

    def adds_up(name: str) -> bool:
        now, before, after = (getattr(_filled(kind, record), name) for record in (current, expected, wanted))
        if name == "gear_used":
            # A use of gear can be undone as long as it is still recorded.
            return Counter(before) - Counter(after) <= Counter(now)
        total = now + after - before
        most = (
            rules.anarchy_max
            if (kind, name) == (CONDITION.name, "anarchy")
            else getattr(current, "maximum", None)
        )
        return bool(0 <= total <= (most or total))

    return frozenset(name for name in since & undone - _LISTS if not (name in _TOTALS and adds_up(name)))


def needs_rules(record: object, had: Ruleset, wanted: Ruleset) -> bool:
    """Whether a record made under the rules that a table `had` could not stand under those `wanted`."""
    if isinstance(record, Condition):
        return record.anarchy > wanted.anarchy_max
    if isinstance(record, Narration):
        return not all(can_be_spent(effect, wanted) for effect in record.banked)
    difficulty = record.difficulty if isinstance(record, Host | Call) else record
    has_threshold = isinstance(difficulty, Difficulty) and difficulty.threshold is not None
    return has_threshold and had.thresholds and not wanted.thresholds
