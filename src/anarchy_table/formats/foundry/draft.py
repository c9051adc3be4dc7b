"""The sheet that a Foundry actor is becoming, and the modifiers that go on it."""

from typing import Any

from ...rules.names import fold
from ...rules.notes import Note, Value
from ...rules.sheet import FULL_ESSENCE
from .codes import effect_of, is_lasting
from .fields import Fields, system_of

Row = dict[str, Any]  # an amp, a weapon or an effect, as a sheet file would hold it
_CODES = ("group", "effect", "category", "subCategory")


class FoundryDraft:
    def __init__(self, actor: Any) -> None:
        self.system = system_of(actor)
        self.warnings: list[Note] = []
        self.fields = Fields(actor.get("name"), self.system, self.warnings)
        self.sheet: Row = {"name": self.fields.name, "kind": actor["type"]}
        self.essence = FULL_ESSENCE
        self.ratings: dict[str, int] = {}  # by Foundry's codes, which include Autopilot and System
        self.gm_notes: list[str] = []
        self.texts_left: list[str] = []  # the items whose description has no place on a sheet

    def warn(self, key: str, /, **values: Value) -> None:
        self.warnings.append(Note(key, None, values))

    def add(self, key: str, value: Any) -> None:
        self.sheet.setdefault(key, []).append(value)

    def twins(self, name: str, *kinds: str) -> list[Row]:
        """The amps that a spell or a deck of this name duplicates."""
        amps = self.sheet.get("amps", ())
        return [amp for amp in amps if amp["kind"] in kinds and fold(amp["name"]) == fold(name)]

    def effects(self, item: Fields, *, with_inactive: bool = False) -> list[Row]:
        inactive = bool(item.get("inactive"))
        effects = []
        for row in item.rows("modifiers"):
            modifier = Fields(item.name, row if isinstance(row, dict) else {"modifiers": row}, self.warnings)
            modifier.skip("id", "value", "condition", *_CODES)
            modifier.name_the_unread()
            if inactive and not with_inactive:
                if modifier.number("value"):
                    item.warn("sheet.inactive")
            elif modifier.get("effect") == "essenceAdjustment" and not inactive:
                self.essence += modifier.number("value")
                if condition := modifier.words("condition"):
                    item.left("condition", condition)
            elif effect := _effect(modifier):
                effects.append(effect)
        return effects


def _effect(modifier: Fields) -> Row | None:
    if not (value := modifier.whole("value")):
        return None
    codes = [modifier.words(key) for key in _CODES]
    group, what, category, detail = codes
    effect = effect_of(group, what, category, detail, value)
    if effect is None:
        modifier.warn("sheet.modifier_left", modifier=f"{'/'.join(filter(None, codes))[:80]} {value:+}")
        return None
    if what == "ignoreWounds" and value < 0:
        modifier.replaced("value", -value)
    if "damage_reduction" in effect:
        modifier.warn("foundry.resistance_widened", value=value)
    condition = modifier.words("condition")
    if condition and is_lasting(effect):
        modifier.warn("foundry.condition", condition=condition)
    return effect | {"when": condition}


def merged(first: list[Row], second: list[Row]) -> list[Row]:
    """An effect that is written on both twins counts once."""
    return [*first, *(effect for effect in second if effect not in first)]


def name_play_state(fields: Fields) -> None:
    """Warn about wounds and other state of play on an actor or a deck, which a sheet cannot hold."""
    for monitor in ("physical", "stun", "armor", "structure", "matrix"):
        if boxes := fields.whole(f"monitors.{monitor}.value"):
            fields.warn("foundry.damage_left", monitor=f"foundry.monitor.{monitor}", n=boxes)
    fields.skip("monitors.matrix.canMark")
    if fields.get("monitors.matrix.marks"):
        fields.warn("foundry.marks_left")
    mode = fields.code("connectionMode", ("disconnected", "augmented", "virtual"), "disconnected")
    if mode != "disconnected":
        fields.warn("foundry.connection_left", mode=f"foundry.connection.{mode}")
