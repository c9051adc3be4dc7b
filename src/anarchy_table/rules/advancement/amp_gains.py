"""What an amp gains with a level: adding effects, removing them, and detecting those that do nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any, NamedTuple

from .. import pools
from ..actions.healing import is_healing_spell
from ..actions.magic import is_combat_spell
from ..actor import Actor, Source
from ..attempt import objection
from ..notes import Note
from ..ruleset import Ruleset
from ..sheet import CAST_KINDS, Amp, Effect, Sheet
from ..skills import ATTRIBUTE_TESTS, DEFENSES, ROLL_TAGS, SKILLS

_SCOPE = ("applies_to", "except_for", "when")
KINDS = tuple(field.name for field in fields(Effect) if field.name not in _SCOPE)
ROLL_KINDS = KINDS[: KINDS.index("armor")]


class Gain(NamedTuple):
    """One figure of an effect. `scope` is that effect without its figures."""

    kind: str
    amount: int
    scope: Effect


def gains(effects: Iterable[Effect]) -> Iterator[Gain]:
    for effect in effects:
        for kind in KINDS:
            if amount := getattr(effect, kind):
                # A constant effect applies to no roll in particular, but a maximum names its attribute.
                scoped = kind in ROLL_KINDS or kind == "attribute_maximum"
                yield Gain(kind, amount, _scope(effect) if scoped else Effect(when=effect.when))


def _scope(effect: Effect) -> Effect:
    return Effect(applies_to=effect.applies_to, except_for=effect.except_for, when=effect.when)


def _with(effect: Effect, kind: str, amount: int) -> Effect:
    figure: dict[str, Any] = {kind: amount}
    return replace(effect, **figure)


def as_effect(gain: Gain) -> Effect:
    return _with(gain.scope, gain.kind, gain.amount)


def added(effects: tuple[Effect, ...], more: Iterable[Effect]) -> tuple[Effect, ...]:
    return (*effects, *map(as_effect, gains(more)))


def joined(effects: tuple[Effect, ...], more: Iterable[Effect]) -> tuple[Effect, ...]:
    """Like `added`, but a figure goes on an effect of the same scope where there is one."""
    found = list(effects)
    for kind, amount, scope in gains(more):
        place = next((place for place, effect in enumerate(found) if _scope(effect) == scope), None)
        if place is None:
            found.append(_with(scope, kind, amount))
        else:
            found[place] = _with(found[place], kind, getattr(found[place], kind) + amount)
    return tuple(found)


def removed(effects: tuple[Effect, ...], less: Iterable[Effect]) -> tuple[Effect, ...]:
    """By figures rather than by whole effects, since the editor may have split or joined them meanwhile."""
    left = list(effects)
    for kind, owed, scope in gains(less):
        for place in reversed(range(len(left))):
            alike = (gain for gain in gains([left[place]]) if (gain.kind, gain.scope) == (kind, scope))
            held = sum(gain.amount for gain in alike)
            if held * owed > 0:
                taken = min(held, owed, key=abs)
                left[place] = _with(left[place], kind, held - taken)
                owed -= taken
                if not any(gains([left[place]])):
                    del left[place]
    return tuple(left)


def is_attack(amp: Amp) -> bool:
    """Whether the amp is an attack, whose effects apply only to its own roll."""
    return amp.kind in CAST_KINDS and is_combat_spell(amp)


def useful_kinds(amp: Amp) -> tuple[str, ...]:
    """The effects that the rules read on this amp."""
    if is_healing_spell(amp):
        return ()
    if is_attack(amp):
        return ROLL_KINDS
    # No spell raises a maximum: it is over by the time that Karma is spent.
    return tuple(kind for kind in KINDS if kind != "attribute_maximum" or amp.kind not in CAST_KINDS)


def futile(sheet: Sheet, amp: Amp, effects: Iterable[Effect], rules: Ruleset) -> tuple[Note, ...]:
    """Why these effects would change nothing if this amp gained them."""
    wanted = list(gains(effects))
    unread = any(gain.kind not in useful_kinds(amp) for gain in wanted)
    capped = any(_at_cap(Actor("", sheet, rules=rules), amp, gain) for gain in wanted)
    return (
        *objection(unread, "purchase.no_use", "karma.amp"),
        *objection(capped, "purchase.capped", "amp.caps"),
    )


def _at_cap(actor: Actor, amp: Amp, gain: Gain) -> bool:
    rules = actor.rules
    caps = {"dice": rules.amp_dice_cap, "rerolls": rules.amp_reroll_cap, "armor": rules.amp_armor_cap}
    if gain.kind not in caps or gain.amount < 0:
        return False

    def full(sources: Iterable[Source]) -> bool:
        held = sum(getattr(one.effect, gain.kind) for one in sources if one.capped and not one.effect.when)
        return bool(held >= caps[gain.kind])

    if amp.kind in CAST_KINDS:
        # Unless it is an attack, it acts on its target, whose amps are not known yet.
        own = [Source("amp", amp.name, effect) for effect in amp.effects]
        casting = pools.skill_check("sorcery" if amp.kind == "spell" else "tasking")
        return full(pools.fitting(actor, casting, own) if is_attack(amp) else _alike(own, gain))
    if gain.kind == "armor":
        return full(actor.sources)
    checks = [_check(tag) for tag in gain.scope.applies_to] or [pools.Check()]
    return all(full(pools.fitting(actor, check)) for check in checks)


def _alike(sources: Iterable[Source], gain: Gain) -> list[Source]:
    return [source for source in sources if _scope(source.effect) == gain.scope]


def _check(tag: str) -> pools.Check:
    if tag in SKILLS or tag in ATTRIBUTE_TESTS or tag in DEFENSES:
        return pools.named_check(tag)
    return pools.Check(tags=(tag,)) if tag in ROLL_TAGS else pools.Check(tag, imposed=True)
