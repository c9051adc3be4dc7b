"""The form that asks what a new amp, or an amp's next level, gives. It is drawn again at each answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...formats.bundled import catalogue
from ...formats.documents import parse_json
from ...formats.stat_blocks.wording import effects_in_words, row_in_words
from ...rules.advancement import amp_gains, karma
from ...rules.advancement.amp_levels import Ladder
from ...rules.creation import USUAL_ESSENCE
from ...rules.damage_code import Damage
from ...rules.errors import Invalid, NotFound
from ...rules.names import named
from ...rules.notes import Note
from ...rules.ruleset import Ruleset
from ...rules.sheet import AMP_KINDS, CAST_KINDS, Amp, Effect, Sheet, SpellKind
from ...rules.skills import ATTACKS, ATTRIBUTES, ROLL_TAGS
from ...table.commands.sheets.advancement import Advance
from ...table.commands.sheets.ledger_notes import particulars
from ...table.views.actor_view import SheetView, sheet_view
from ...text import number, roll_name, translate
from ..rendering.context import Context
from ..rendering.reader import Query, Reader
from .karma_menus import Option, option, rule_breaches

# What can be picked, and how much of it. Anything rarer is for the editor, or for the API.
GIFTS: dict[str, int] = {
    "dice": 1,
    "rerolls": 1,
    "damage": 1,
    "opponent_dice": -1,
    "armor": 1,
    "damage_reduction": 1,
    "ignore_wounds": 1,
    "physical_monitor": 1,
    "stun_monitor": 1,
    "strength": 1,
    "agility": 1,
    "willpower": 1,
    "logic": 1,
    "charisma": 1,
    "edge": 1,
}


class KarmaAmp(Context, template="karma/karma_amp.html"):
    me: SheetView
    gm: bool
    command: dict[str, Any]
    chosen: Advance
    raised: str
    listed_step: str
    attack_line: str
    so_far: list[Note]
    kinds: list[Option]
    levels: list[Option]
    for_target: bool
    gifts: list[Option]
    gift: list[dict[str, int]] | None
    rolls_to_pick: list[Option]
    roll: object
    price: int | None
    objections: Sequence[Note]


def context(reader: Reader, sheet: Sheet, query: Query) -> KarmaAmp:
    """`amp` is the label of the one to raise, or empty for a new one."""
    lang, label, rules = reader.look.lang, query["amp"], reader.table.state.rules
    owned = named(sheet.amps, label) if label else None
    if label and owned is None:
        raise NotFound("error.not_on_sheet", name=label[:60])
    command: dict[str, Any] = {"do": "advance", "actor": query["actor"], "buy": "amp"}
    if owned:
        # The level is named, so that sending the request twice cannot buy two levels.
        command |= {"name": label, "level": owned.level + 1}
    chosen = _chosen(reader, query, command)
    amp = owned or Amp(chosen.name or "…", chosen.amp_kind or "other")
    order = karma.Order("amp", label or amp.name, level=chosen.level, kind=None if owned else amp.kind)

    offered = [kind for kind in GIFTS if kind in amp_gains.useful_kinds(amp)]
    gain = next((gain for gain in amp_gains.gains(chosen.effects) if gain.kind in offered), None)
    words_only = "effects" in chosen.model_fields_set and not any(amp_gains.gains(chosen.effects))
    rolls = _rolls(lang, sheet, rules, amp, gain.kind) if gain and _asks_roll(amp, gain.kind) else []
    # A roll that was picked for another effect may not be on offer for this one.
    roll = next((one.value for one in rolls if gain and one.value in gain.scope.applies_to), None)
    settled = gain and (roll or not rolls)
    deal = karma.purchase(sheet, replace(order, effects=chosen.effects if settled else ()), rules)
    so_far = replace(deal.sheet.ledger[-1], amp=owned, detail="")
    return KarmaAmp(
        me=sheet_view(reader.sight, query["actor"]),
        gm=reader.viewer.gm,
        command=command,
        chosen=chosen,
        raised=label,
        listed_step=_listed_step(lang, owned) if owned else "",
        attack_line=_attack_line(lang, amp, chosen) if amp.kind in CAST_KINDS and not owned else "",
        so_far=particulars(so_far),
        kinds=_kinds(lang, sheet, rules),
        levels=_levels(sheet, rules),
        for_target=amp.kind in CAST_KINDS and bool(offered) and not amp_gains.is_attack(amp),
        gifts=[*(_gift(lang, sheet, rules, amp, kind) for kind in offered), _words_only(lang)],
        gift=[{gain.kind: GIFTS[gain.kind]}] if gain else [] if words_only else None,
        rolls_to_pick=rolls,
        roll=roll,
        price=deal.price if chosen.level else None,
        objections=deal.objections if chosen.level else rule_breaches(deal.objections),
    )


def _chosen(reader: Reader, query: Query, command: dict[str, Any]) -> Advance:
    answers = parse_json(query.get("chosen", "{}"))
    if not isinstance(answers, dict):
        raise Invalid("error.not_an_object")
    chosen = reader.table.parse(answers | command, reader.viewer)
    assert isinstance(chosen, Advance)
    return chosen


def _listed_step(lang: str, amp: Amp) -> str:
    """What the catalogue gives this amp at its next level."""
    levels = catalogue.grades(amp.name, lang)
    return effects_in_words(lang, Ladder(levels).step(amp)) if levels else ""


def _attack_line(lang: str, amp: Amp, chosen: Advance) -> str:
    """The answers so far, with a damage code to correct."""
    spell: SpellKind | None = "indirect" if amp.kind == "spell" else None
    name = chosen.name or translate(lang, f"label.amp_kind.{amp.kind}")
    attack = replace(amp, name=name, level=chosen.level or 1, text=chosen.text, spell=spell, damage=Damage(6))
    return row_in_words(lang, attack)


def _kinds(lang: str, sheet: Sheet, rules: Ruleset) -> list[Option]:
    found = []
    for kind in AMP_KINDS:
        words = translate(lang, f"label.amp_kind.{kind}")
        if essence := USUAL_ESSENCE.get(kind):
            words += f" · {translate(lang, 'label.part.essence')} {number(lang, -essence)}"
        objections = karma.purchase(sheet, karma.Order("amp", "?", kind=kind), rules).objections
        found.append(option(kind, words, tuple(rule_breaches(objections))))
    return found


def _levels(sheet: Sheet, rules: Ruleset) -> list[Option]:
    found = []
    for level in range(1, karma.MAX_NEW_AMP + 1):
        deal = karma.purchase(sheet, karma.Order("amp", "?", level=level, kind="other"), rules)
        found.append(option(level, f"{level} · {deal.price} Karma", deal.objections))
    return found


def _asks_roll(amp: Amp, kind: str) -> bool:
    return kind in amp_gains.ROLL_KINDS and not amp_gains.is_attack(amp)


def _effect(kind: str, *rolls: str) -> Effect:
    figure: dict[str, Any] = {kind: GIFTS[kind]}
    return Effect(applies_to=rolls, **figure)


def _gift(lang: str, sheet: Sheet, rules: Ruleset, amp: Amp, kind: str) -> Option:
    words = translate(lang, f"purchase.gain.{kind}", n=GIFTS[kind])
    objections = () if _asks_roll(amp, kind) else amp_gains.futile(sheet, amp, [_effect(kind)], rules)
    return option([{kind: GIFTS[kind]}], words, objections)


def _words_only(lang: str) -> Option:
    return Option([], translate(lang, "purchase.dialog.words_only"))


def _rolls(lang: str, sheet: Sheet, rules: Ruleset, amp: Amp, kind: str) -> list[Option]:
    """The amp's own rolls come first, then the character's skills."""
    fitting = (
        ATTACKS
        if kind == "damage"
        else [tag for tag in (*ROLL_TAGS, *sheet.own_skills) if tag not in ATTRIBUTES]
    )
    own = [tag for effect in amp.effects for tag in effect.applies_to]
    tags = [tag for tag in dict.fromkeys((*own, *sheet.skills, *fitting)) if tag in fitting]
    return [
        option(tag, roll_name(lang, tag), amp_gains.futile(sheet, amp, [_effect(kind, tag)], rules))
        for tag in tags
    ]
