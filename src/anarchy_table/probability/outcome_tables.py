"""The rules' outcomes, cached for each situation, so that a forecast only has to sample."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from ..rules.actions import combat, magic
from ..rules.actor import Actor
from ..rules.attempt import Attempt, line_up
from ..rules.condition import Condition
from ..rules.damage import Blow, adds_up, drain, landed, suffer
from ..rules.dice import Pool
from ..rules.sheet import RANGES
from .exact import drain_weights, odds

# Cumulative chances, and what each interval deals: a number from `Tables.hit`, or 0 for nothing.
Table = tuple[list[float], list[int]]
# What the defender takes for each random byte, the table behind that, and the attacker's for drain.
Exchange = tuple[list[int], Table, Table | None]
UNDECIDED = -1  # for a byte that straddles two intervals of the table
NO_ATTACK: Exchange = ([0] * 256, ([], [0]), None)
Exchanges = dict[object, Exchange]


class Standing:
    """One fighter in one condition. Equal conditions share one object, with its known transitions."""

    __slots__ = ("actor", "after", "exchanges", "family", "form", "up")

    def __init__(
        self, actor: Actor, family: "dict[Condition, Standing]", form: int, exchanges: Exchanges
    ) -> None:
        self.actor = actor
        self.family = family
        self.up = actor.status == "ok"
        self.form = form  # equal for all standings whose pools are the same
        self.exchanges = exchanges  # its attacks, shared by all of its form
        self.after: dict[int, Standing] = {}


class Tables:
    def __init__(self) -> None:
        self._models: list[tuple[Actor, dict[Condition, Standing]]] = []
        self._forms: dict[tuple[int, int], int] = {}
        self._exchanges: dict[int, Exchanges] = defaultdict(dict)
        self._landings: dict[Blow, dict[int, int]] = defaultdict(dict)
        self._boxes: dict[int, dict[int, int]] = defaultdict(dict)  # what each hit ticks on a bare model
        self._units: dict[tuple[int, int], int] = {}
        self._known: dict[tuple[Pool, Pool, Blow, bool], Exchange] = {}
        self._hit_numbers: dict[tuple[Blow, int], int] = {}
        self._hits: list[tuple[Blow, int]] = [(Blow(0), 0)]

    def standing(self, actor: Actor) -> Standing:
        """Identical fighters, such as a group's members, share what has been worked out."""
        model = replace(actor, id="", pilot=None)
        family = next((family for known, family in self._models if known == model), None)
        if family is None:
            self._models.append((model, family := {}))
        return self._intern(model, family)

    def _intern(self, actor: Actor, family: dict[Condition, Standing]) -> Standing:
        if (known := family.get(actor.condition)) is None:
            form = self._forms.setdefault((id(family), actor.wounds), len(self._forms))
            known = family[actor.condition] = Standing(actor, family, form, self._exchanges[form])
        return known

    def hit(self, blow: Blow, net_hits: int) -> int:
        key = landed(blow, net_hits)
        if key not in self._hit_numbers:
            self._hit_numbers[key] = len(self._hits)
            self._hits.append(key)
        return self._hit_numbers[key]

    def struck(self, victim: Standing, hit: int) -> Standing:
        blow, net_hits = self._hits[hit]
        if blow.amount > 1 and (unit := self._unit(victim, hit)):
            # Apply one box at a time, so that results are cached per condition, and not per size of blow too.
            after = victim
            for _ in range(blow.amount):
                after = after.after.get(unit) or self.struck(after, unit)
                if not after.up:
                    break
        else:
            after = self._intern(suffer(victim.actor, blow, net_hits).actor, victim.family)
        victim.after[hit] = after
        return after

    def _unit(self, victim: Standing, hit: int) -> int:
        """The hit of 1 that this one is a multiple of, if it is."""
        key = (id(victim.family), hit)
        if key not in self._units:
            blow, net_hits = self._hits[hit]
            whole = not net_hits and adds_up(victim.actor, blow)
            self._units[key] = self.hit(replace(blow, amount=1), 0) if whole else 0
        return self._units[key]

    def exchange(self, pool: Pool, defense: Pool, blow: Blow, needs_hit: bool) -> Exchange:
        key = (pool, defense, blow, needs_hit)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._exchange(*key)
        return known

    def _exchange(self, pool: Pool, defense: Pool, blow: Blow, needs_hit: bool) -> Exchange:
        won, total = odds(pool, defense, needs_hit=needs_hit).winning_weights()
        hits = self._landings[blow]
        for net_hits in won.keys() - hits.keys():
            hits[net_hits] = self.hit(blow, net_hits)
        blows = _table([hits[net_hits] for net_hits in won], won.values(), total)
        if not pool.drain_dice:
            return _by_byte(blows), blows, None
        weights = drain_weights(pool)
        ones = [self.hit(drain(count), 0) for count in range(1, len(weights))]
        return _by_byte(blows), blows, _table(ones, weights[1:], sum(weights))

    def best_attack(self, attacker: Actor, defender: Actor) -> Attempt | None:
        """The weapon or combat spell with the best expected damage, armour and monitors together."""
        attacks = [attempt for attempt in arsenal(attacker, [defender]) if not attempt.objections]
        if len(attacks) < 2:
            return attacks[0] if attacks else None
        bare = defender.changed(armor_lost=defender.armor, physical=0, stun=0)
        known = self._boxes[id(self.standing(defender).family)]

        def boxes(hit: int) -> int:
            if hit not in known:
                blow, net_hits = self._hits[hit]
                known[hit] = suffer(bare, blow, net_hits).boxes
            return known[hit]

        def worth(attempt: Attempt) -> Fraction:
            contest = line_up(attacker, attempt, [defender])
            chances = odds(contest.breakdown.pool, contest.defenses[0].pool, needs_hit=True)
            won, total = chances.winning_weights()
            blow = contest.blow or Blow(0)
            return Fraction(sum(weight * boxes(self.hit(blow, net)) for net, weight in won.items()), total)

        return max(attacks, key=worth)


def arsenal(actor: Actor, targets: Sequence[Actor]) -> list[Attempt]:
    """Every weapon at its best range, and every combat spell."""
    sheet = actor.sheet
    attacks = []
    for weapon in sheet.weapons or (() if sheet.kind == "vehicle" else (combat.UNARMED,)):
        usable = [(dice, band) for dice, band in zip(weapon.ranges, RANGES, strict=True) if dice is not None]
        if usable:
            attacks.append(combat.attack(actor, weapon, targets, max(usable, key=lambda pair: pair[0])[1]))
    spells = [amp for amp in sheet.amps if amp.active and amp.kind == "spell" and magic.is_combat_spell(amp)]
    return attacks + [magic.cast(actor, spell, targets) for spell in spells]


def _table(hits: list[int], weights: Iterable[int], total: int) -> Table:
    return [weight / total for weight in accumulate(weights)], [*hits, 0]


def _by_byte(table: Table) -> list[int]:
    found: list[int] = []
    for limit, hit in zip(*table, strict=False):
        if (whole := int(limit * 256)) >= len(found):
            found += [hit] * (whole - len(found))
            found.append(UNDECIDED)
    return found[:256] + [0] * (256 - len(found))
