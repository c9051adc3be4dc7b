"""An amp that the catalogue lists level by level."""

from dataclasses import dataclass, replace

from ..notes import Note, note
from ..sheet import Amp, Effect
from . import amp_gains
from .amp_gains import Gain, gains


@dataclass(frozen=True, slots=True)
class Ladder:
    amps: tuple[Amp, ...]  # at each level that is listed, the lowest first
    known: bool = True  # if not, the levels are only our starting values

    def at(self, level: int | None) -> Amp:
        """The lowest by default. A level that is not listed has the effects of the nearest one that is."""
        if level is None:
            return self.amps[0]
        return replace(min(self.amps, key=lambda amp: abs(amp.level - level)), level=level)

    def objections(self, level: int) -> tuple[Note, ...]:
        levels = [amp.level for amp in self.amps]
        if level in levels or not self.known:
            return ()
        name, listed = self.amps[0].name, ", ".join(map(str, levels))
        return (note("purchase.unlisted_level", "karma.amp", name=name, level=level, levels=listed),)

    def to_agree(self, level: int) -> tuple[Note, ...]:
        """A player may correct a level that we do not know, but paying less needs the GM's agreement."""
        lowest = self.amps[0]
        if self.known or level >= lowest.level:
            return ()
        return (note("purchase.low_level", "karma.amp", name=lowest.name, level=level, usual=lowest.level),)

    def step(self, amp: Amp) -> tuple[Effect, ...]:
        """What the next level adds to this amp, which may have been typed or edited in its own way."""
        listed = {one.level: one.effects for one in self.amps if one.kind == amp.kind}
        # An amp that had only text so far gains all the effects of its level.
        below = listed.get(amp.level, ()) if amp.effects else ()
        found: tuple[Effect, ...] = ()
        for gain in gains(listed.get(amp.level + 1, ())):
            sign = 1 if gain.amount > 0 else -1
            own = _alike(amp.effects, gain)
            held = max(sign * sum(one.amount for one in some) for some in (own, _alike(below, gain)))
            if (more := abs(gain.amount) - max(0, held)) > 0:
                # Use the amp's own wording of a condition, so that it stays a single switch.
                scope = own[0].scope if own else gain.scope
                found += (amp_gains.as_effect(Gain(gain.kind, sign * more, scope)),)
        return found


def _alike(effects: tuple[Effect, ...], gain: Gain) -> list[Gain]:
    rolls = set(gain.scope.applies_to)
    return [one for one in gains(effects) if one.kind == gain.kind and set(one.scope.applies_to) == rolls]
