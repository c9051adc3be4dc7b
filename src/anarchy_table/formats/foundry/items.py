"""A Foundry actor's items, apart from weapons: skills, metatype, qualities, amps, decks and gear."""

from ...rules.names import fold
from ...rules.sheet import CAST_KINDS, FULL_ESSENCE, MAX_OWN_SKILLS, METATYPES
from ...rules.skills import ATTRIBUTES
from ...rules.skills import SKILLS as USUAL_ATTRIBUTES
from ...table.actions.named_tests import name_fault
from ..sheets.shapes import shown
from ..sheets.vocabulary import Vocabulary
from .codes import AMP_KINDS, SKILL_RISKS, SKILLS
from .draft import FoundryDraft, Row, merged, name_play_state
from .fields import Fields

_METATYPES = Vocabulary(METATYPES, "metatype")
_SKILL_NAMES = Vocabulary(USUAL_ATTRIBUTES, "skill")


def _entry(item: Fields) -> Row:
    return {"name": item.name, "text": item.text()}


def _name_if_inactive(item: Fields) -> None:
    if item.get("inactive"):
        item.warn("foundry.inactive")


def gear(draft: FoundryDraft, item: Fields) -> None:
    _name_if_inactive(item)
    draft.add("gear", _entry(item))


def contact(draft: FoundryDraft, item: Fields) -> None:
    _name_if_inactive(item)
    draft.add("contacts", _entry(item))


def unknown(draft: FoundryDraft, item: Fields) -> None:
    draft.add("gear", _entry(item))
    item.warn("sheet.kept_as_gear")


def skill(draft: FoundryDraft, item: Fields) -> None:
    _name_if_inactive(item)
    item.skip("isSocial")  # false even on social skills
    if item.text():
        draft.texts_left.append(item.name)
    code, rating, specialization = item.words("code"), item.whole("value"), item.words("specialization")
    id = SKILLS.get(code) or _own_skill(draft, item)
    if id is None:
        draft.add("knowledge", f"{item.name} ({specialization})" if specialization else item.name)
        attribute = item.words("attribute")
        if code not in ("", "knowledge") or attribute not in ("", "knowledge") or rating:
            item.warn("sheet.kept_as_knowledge", rating=rating)
        return
    usual = ""
    if id in USUAL_ATTRIBUTES:
        usual = USUAL_ATTRIBUTES[id]
        _name_differences(draft, item, id)
    else:
        item.warn("skill.read", attribute=item.words("attribute"))
    skills = draft.sheet.setdefault("skills", {})
    if id in skills:
        item.warn("sheet.skill_twice")
    attribute = _attribute(draft, item, usual)
    if id not in skills or rating > skills[id]:
        skills[id] = rating
        moved = draft.sheet.setdefault("skill_attributes", {})
        moved.pop(id, None)
        if attribute != usual:
            moved[id] = attribute
    if specialization:
        specializations = draft.sheet.setdefault("specializations", {})
        if specializations.get(id, specialization) != specialization:
            item.left("specialization", specializations[id])
        specializations[id] = specialization
        if not rating:
            item.warn("sheet.untrained_specialization")


def _own_skill(draft: FoundryDraft, item: Fields) -> str | None:
    """The name of a skill that is not on the screen, if it is rolled with an attribute."""
    if (
        item.words("code") == "knowledge"
        or item.words("attribute") not in ATTRIBUTES
        or name_fault(item.name)
    ):
        return None
    known: list[str] = [name for name in draft.sheet.get("skills", {}) if name not in USUAL_ATTRIBUTES]
    new = item.name if len(known) < MAX_OWN_SKILLS else None
    return next((name for name in known if fold(name) == fold(item.name)), new)


def _attribute(draft: FoundryDraft, item: Fields, usual: str) -> str:
    attribute = item.words("attribute") or usual
    if attribute == "system" and draft.sheet["kind"] == "device":
        return "logic"
    if attribute in ATTRIBUTES:
        return attribute
    if draft.sheet["kind"] != "vehicle":
        item.warn("foundry.skill_attribute", value=shown(attribute), attribute=usual)
    return usual


def _name_differences(draft: FoundryDraft, item: Fields, id: str) -> None:
    if _SKILL_NAMES.find(item.name) != id and _SKILL_NAMES.find(_SKILL_NAMES.nearest(item.name) or "") != id:
        item.warn("foundry.skill_renamed", skill=id)
    for flag, (label, skills) in SKILL_RISKS.items():
        if item.has(flag) and bool(item.get(flag)) != (id in skills):
            item.warn("foundry.skill_risk", risk=f"foundry.field.{label}")
    if draft.sheet["kind"] == "vehicle":
        item.warn("foundry.vehicle_skill")


def metatype(draft: FoundryDraft, item: Fields) -> None:
    found, entry, effects = _METATYPES.find(item.name), _entry(item), draft.effects(item)
    second = "metatype" in draft.sheet
    if not found:
        item.warn("sheet.unknown_metatype")
    elif second:
        item.warn("foundry.second_metatype")
    else:
        draft.sheet["metatype"] = found
    if effects or second or not found:
        draft.add("traits", entry | {"effects": effects})
    elif entry["text"]:
        draft.texts_left.append(item.name)


def quality(draft: FoundryDraft, item: Fields) -> None:
    effects = draft.effects(item)
    draft.add("traits", _entry(item) | {"flaw": not item.get("positive", True), "effects": effects})
    if not effects:
        item.warn("sheet.kept_as_text")


def amp(draft: FoundryDraft, item: Fields) -> None:
    item.skip("capacity")  # real files say "mundane" of spells too
    kind = AMP_KINDS.get(item.code("category", (*AMP_KINDS, "special"), "special"), "other")
    essence = abs(item.number("essence"))  # files give the cost either sign
    if essence > FULL_ESSENCE:
        item.replaced("essence", essence := FULL_ESSENCE)
    effects = draft.effects(item, with_inactive=True)
    if effects and kind in CAST_KINDS:
        item.warn("foundry.once_cast")
    figures = {"kind": kind, "level": item.whole("level", 1), "essence": essence, "effects": effects}
    draft.add("amps", _entry(item) | figures | {"active": not item.get("inactive")})


def _is_deck_reroll(effect: Row) -> bool:
    return effect.get("rerolls", 0) > 0 and effect["applies_to"] == "hacking" and not effect["when"]


def cyberdeck(draft: FoundryDraft, item: Fields) -> None:
    entry = _entry(item)
    deck = {
        "firewall": item.whole("attributes.firewall.value", 1),
        "monitor": item.whole("monitors.matrix.max", 6, least=1),
        "programs": item.whole("programs"),
    }
    if "cyberdeck" in draft.sheet or item.get("inactive"):
        draft.add("gear", entry)
        item.warn("foundry.spare_deck", **deck)
        item.skip_the_rest()
        return
    name_play_state(item)
    twin = next((amp for amp in draft.twins(item.name, "cyberdeck", "other", "gear") if amp["active"]), None)
    own, twins = draft.effects(item), twin["effects"] if twin else []
    # Its rerolls may be written as `processing`, as its own modifiers and as its amp's.
    counts = {sum(e["rerolls"] for e in effects if _is_deck_reroll(e)) for effects in (own, twins)}
    counts.add(item.whole("processing", least=0))
    if len(counts - {0}) > 1:
        item.warn("foundry.rerolls_differ", counts=", ".join(map(str, sorted(counts - {0}))), n=max(counts))
    draft.sheet["cyberdeck"] = {"name": item.name, **deck, "rerolls": max(counts)}
    others = [effect for effect in merged(own, twins) if not _is_deck_reroll(effect)]
    if resistance := item.whole("monitors.matrix.resistance"):
        others.append({"matrix_damage_reduction": resistance, "when": ""})
    if twin:
        twin |= {"kind": "cyberdeck", "effects": others, "text": item.joined(twin["text"], entry["text"])}
    elif others or entry["text"]:
        draft.add("amps", entry | {"kind": "cyberdeck", "level": 0, "effects": others, "active": True})
