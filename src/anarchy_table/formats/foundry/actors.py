"""A Foundry actor's own fields: attributes, monitors, counters and words."""

from ...rules.skills import ATTRIBUTES
from ...table.engine.fields import MAX_TEXT
from ...text import DEFAULT_LANGUAGE, translate
from ..sheets.shapes import shown
from .codes import SKILLS, VEHICLE_CATEGORIES
from .draft import FoundryDraft, name_play_state
from .fields import dig

# Foundry recomputes these, or only uses them to draw its own windows.
_STALE = ("monitors.physical.max", "monitors.stun.max", "monitors.matrix.max", "counters.essence")
_DISPLAY = ("state", "style", "favorites", "shortcuts", "ownAnarchy", "counters.edge.max")
# A counter's path, its label, and its value on a new character.
_COUNTERS = (
    ("counters.anarchy.value", "anarchy", 3),
    ("counters.anarchy.max", "anarchy_maximum", 6),
    ("counters.sceneAnarchy.value", "scene_anarchy", 0),
    ("counters.sceneAnarchy.max", "scene_anarchy_maximum", 3),
    ("counters.social.celebrity.value", "celebrity", 0),
    ("counters.social.credibility.value", "credibility", 0),
    ("counters.social.rumor.value", "rumor", 0),
)


def read_frame(draft: FoundryDraft) -> None:
    actor, sheet = draft.fields, draft.sheet
    actor.skip(*_STALE, *_DISPLAY)
    present = [name for name in ATTRIBUTES if actor.has(f"attributes.{name}")]
    sheet["attributes"] = {name: _rating(draft, name, 1) for name in present}
    sheet["description"] = actor.text()
    if actor.get("ownerId"):
        draft.warn("sheet.owner_left")
    _KINDS[sheet["kind"]](draft)
    _resistances(draft)
    name_play_state(actor)
    edge = sheet["attributes"].get("edge", 1)
    if (left := actor.whole("counters.edge.value", edge)) != edge:
        actor.left("edge", left)


def _rating(draft: FoundryDraft, code: str, default: int) -> int:
    draft.ratings[code] = draft.fields.whole(f"attributes.{code}.value", default)
    return draft.ratings[code]


def _name_missing(draft: FoundryDraft, *attributes: str) -> None:
    for name in attributes:
        if not draft.fields.has(f"attributes.{name}.value"):
            is_one = name == "edge" or name in draft.sheet["attributes"]
            draft.warn("sheet.attribute_missing" if is_one else "gaps.not_given", attribute=name)


def _character(draft: FoundryDraft) -> None:
    actor, sheet = draft.fields, draft.sheet
    _name_missing(draft, *ATTRIBUTES)
    sheet["talent"] = actor.code("capacity", ("mundane", "awakened", "emerged"), "mundane")
    sheet["armor"] = actor.whole("monitors.armor.max", 9)
    if (armor := actor.words("monitors.armor.label")) not in ("", "Armor", "Armure"):
        draft.add("gear", {"name": armor})
    sheet["karma"] = actor.whole("counters.karma.value", least=0)
    if (total := actor.whole("counters.karma.total")) not in (0, sheet["karma"]):
        actor.left("karma_total", total)
    for path, label, fresh in _COUNTERS:
        if (value := actor.whole(path, fresh)) != fresh:
            actor.left(label, value)
    actor.skip("counters.social.credibility.max", "counters.social.rumor.max")
    if genre := actor.words("genre"):
        actor.left("genre", genre)
    for key in ("keywords", "dispositions", "cues"):
        _words(draft, key)


def _words(draft: FoundryDraft, key: str) -> None:
    for word in draft.fields.rows(key):
        if dig(word, "audio"):
            draft.warn("foundry.audio_left")
        while isinstance(word, dict):  # a faulty migration nested them
            word = word.get("word")
        if word:
            draft.add(key, draft.fields.cut(str(word), MAX_TEXT))


def _vehicle(draft: FoundryDraft) -> None:
    actor, sheet = draft.fields, draft.sheet
    # The second path of each pair is where early versions stored it.
    sheet["autopilot"] = _rating(draft, "autopilot", actor.whole("autopilot", 6))
    sheet["plating"] = actor.whole("monitors.structure.max", actor.whole("shielding", 15))
    handling = [actor.whole(path) for path in ("attributes.handling.value", "handling") if actor.has(path)]
    sheet["mobility"] = draft.ratings["handling"] = max(handling, default=0)
    sheet["resistance"] = actor.whole("monitors.structure.resistance")
    sheet["firewall"] = _rating(draft, "firewall", 0)
    category = actor.words("category")
    sheet["drone"] = "drone" in category.lower()
    if category in VEHICLE_CATEGORIES:
        actor.warn("foundry.category_left", category=f"foundry.category.{category}")
    elif category:
        actor.left("category", category)
    if (skill := actor.words("skill")) in SKILLS:
        actor.warn("foundry.piloting_left", skill=SKILLS[skill])
    elif skill:
        actor.left("skill", skill)
    figures = {key: shown(actor.get(key, "–")) for key in ("moves", "attacks", "stealth", "passengers")}
    draft.warn("foundry.vehicle_left", system=_rating(draft, "system", 6), **figures)


def _sprite(draft: FoundryDraft) -> None:
    _name_missing(draft, "logic")
    draft.sheet["talent"] = "emerged"


def _ic(draft: FoundryDraft) -> None:
    _name_missing(draft, "logic")
    draft.sheet["firewall"] = _rating(draft, "firewall", 4)


def _device(draft: FoundryDraft) -> None:
    draft.sheet["firewall"] = _rating(draft, "firewall", 0)
    draft.sheet["attributes"]["logic"] = _rating(draft, "system", 6)


_KINDS = {"character": _character, "vehicle": _vehicle, "device": _device, "sprite": _sprite, "ic": _ic}
KINDS = tuple(_KINDS)


def _resistances(draft: FoundryDraft) -> None:
    """A sheet holds resistances as effects, so they become a trait."""
    actor = draft.fields
    effects = []
    if bodily := actor.whole("monitors.physical.resistance") + actor.whole("monitors.armor.resistance"):
        effects.append({"damage_reduction": bodily})
        actor.warn("foundry.resistance_widened", value=bodily)
    if stun := actor.whole("monitors.stun.resistance"):
        actor.left("stun_resistance", stun)
    if matrix := actor.whole("monitors.matrix.resistance"):
        if draft.sheet["kind"] == "vehicle":
            actor.left("matrix_resistance", matrix)
        else:
            effects.append({"matrix_damage_reduction": matrix})
    if effects:
        draft.add("traits", {"name": translate(DEFAULT_LANGUAGE, "foundry.resistance"), "effects": effects})
