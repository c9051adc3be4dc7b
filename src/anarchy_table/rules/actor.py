"""An actor as the rules see it, and everything that derives from its sheet and condition."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self, Unpack, get_args

from . import supplies
from .condition import CONSCIOUS, LOST, TRACKS, Condition, ConditionChange, Monitor, Status, Sustained, Track
from .ruleset import SCREEN, Ruleset
from .sheet import CAST_KINDS, MATRIX_KINDS, Bonus, Effect, Sheet
from .skills import ATTRIBUTES, Attribute, Rating, half

MONITOR_BASE = 8
QUICK_MONITOR = 10
ROW = 3
LEAST_ESSENCE = 0.5
# (lowest Essence, dice), best first. Anything lower costs WORST_ESSENCE_DICE.
ESSENCE_BANDS = ((5.5, 0), (3.5, -1), (1.5, -2))
WORST_ESSENCE_DICE = -3
SourceKind = Literal["amp", "trait", "spell", "weapon"]
_MONITOR_BONUS: dict[Monitor, Bonus] = {
    "physical": "physical_monitor",
    "stun": "stun_monitor",
    "matrix": "matrix_monitor",
}


class Source(NamedTuple):
    """An effect and where it comes from: an amp, a trait, a spell or a weapon."""

    kind: SourceKind
    name: str
    effect: Effect

    @property
    def capped(self) -> bool:
        return self.kind in ("amp", "spell")


# The cached figures that depend only on the sheet, the spells and the rules.
_INDEPENDENT_OF_CONDITION = ("sources", "_bonuses", "monitors", "armor", "spell_armor", "edge", "essence")


@dataclass(frozen=True)
class Actor:
    id: str
    sheet: Sheet
    condition: Condition = field(default_factory=Condition)
    spells: tuple[Sustained, ...] = ()  # those that act on this actor
    sustaining: tuple[Sustained, ...] = ()  # those that this actor keeps up
    pilot: "Actor | None" = None  # who is at a vehicle's controls, and able to be
    rules: Ruleset = SCREEN

    def changed(self, **changes: Unpack[ConditionChange]) -> Self:
        if changes.items() <= vars(self.condition).items():
            return self
        return self._carrying_figures(replace(self, condition=replace(self.condition, **changes)))

    def with_sources(self, sources: tuple[Source, ...]) -> Self:
        """The same figures, and only these effects on its rolls."""
        other = self._carrying_figures(replace(self, pilot=self.pilot and self.pilot.with_sources(())))
        vars(other)["sources"] = sources
        return other

    def _carrying_figures(self, other: Self) -> Self:
        """Copy the cached figures, which a forecast cannot afford to recompute at each wound."""
        vars(other).update({name: getattr(self, name) for name in _INDEPENDENT_OF_CONDITION})
        return other

    def with_boxes(self, track: Track, ticked: int) -> Self:
        match track:
            case "physical":
                return self.changed(physical=ticked)
            case "stun":
                return self.changed(stun=ticked)
            case "matrix":
                return self.changed(matrix=ticked)
            case "armor":
                # A spell's boxes are the first to be lost, and the last to be mended.
                on_spells = self.condition.spell_armor_lost + max(0, ticked - self.condition.armor_lost)
                return self.changed(
                    armor_lost=ticked, spell_armor_lost=min(on_spells, ticked, self.spell_armor)
                )

    @property
    def roller(self) -> "Actor":
        """Whose skills, wounds and Chance count when this actor rolls."""
        return self.pilot or self

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        sheet = self.sheet
        amps = [amp for amp in sheet.amps if amp.active and amp.kind not in CAST_KINDS]
        found = [Source("amp", amp.name, effect) for amp in amps for effect in amp.effects]
        found += [Source("trait", trait.name, effect) for trait in sheet.traits for effect in trait.effects]
        found += [Source("spell", spell.name, effect) for spell in self.spells for effect in spell.effects]
        if sheet.cyberdeck and sheet.cyberdeck.rerolls:
            rerolls = Effect(rerolls=sheet.cyberdeck.rerolls, applies_to=("hacking",))
            found.append(Source("amp", sheet.cyberdeck.name, rerolls))
        return tuple(found)

    @cached_property
    def _bonuses(self) -> dict[Bonus, int]:
        effects = [source.effect for source in self.sources if not source.effect.when]
        return {name: sum(getattr(effect, name) for effect in effects) for name in get_args(Bonus)}

    def bonus(self, name: Bonus) -> int:
        """The total of one of the effects that hold all the time."""
        return self._bonuses[name]

    def known_attributes(self) -> dict[Attribute, int]:
        """One that a sheet leaves out is 1, unless that sheet is on paper."""
        known = (name for name in ATTRIBUTES if name in self.sheet.attributes or not self.sheet.on_paper)
        return {name: self.attribute(name) for name in known}

    def attribute(self, name: Rating) -> int:
        if name == "firewall":
            return self.firewall
        return max(0, self.sheet.attributes.get(name, 1) + self.bonus(name))

    @property
    def technomancer(self) -> bool:
        return self.sheet.kind == "character" and self.sheet.talent == "emerged"

    @property
    def firewall(self) -> int:
        sheet = self.sheet
        if self.technomancer or sheet.kind == "sprite":
            rating = self.attribute("logic")
        else:
            rating = sheet.cyberdeck.firewall if sheet.cyberdeck else sheet.firewall
        return max(0, rating + self.bonus("firewall") - self.condition.firewall_lost)

    @cached_property
    def monitors(self) -> dict[Monitor, int]:
        """The size of each monitor that this actor has."""
        sheet = self.sheet
        sizes: dict[Monitor, int]
        if sheet.kind == "vehicle":
            sizes = {"physical": sheet.plating}
        elif sheet.kind in MATRIX_KINDS:
            sizes = {"matrix": sheet.monitor or MONITOR_BASE + half(self.attribute("logic"))}
        elif sheet.adversary:
            sizes = {"physical": QUICK_MONITOR, "stun": QUICK_MONITOR}
        else:
            sizes = {
                "physical": MONITOR_BASE + half(self.attribute("strength")),
                "stun": MONITOR_BASE + half(self.attribute("willpower")),
            }
        if sheet.cyberdeck and sheet.kind == "character":
            sizes["matrix"] = sheet.cyberdeck.monitor
        return {name: max(1, size + self.bonus(_MONITOR_BONUS[name])) for name, size in sizes.items()}

    def boxes(self, track: Track) -> int:
        """How many boxes of a monitor, or of the armour, are ticked."""
        return self.condition.armor_lost if track == "armor" else int(getattr(self.condition, track))

    def size(self, track: Track) -> int:
        return self.armor if track == "armor" else self.monitors.get(track, 0)

    def full(self, monitor: Monitor) -> bool:
        size = self.monitors.get(monitor)
        return size is not None and getattr(self.condition, monitor) >= size

    @cached_property
    def armor(self) -> int:
        from_amps = sum(s.effect.armor for s in self.sources if s.capped and not s.effect.when)
        return max(0, self.sheet.armor + self.bonus("armor") - max(0, from_amps - self.rules.amp_armor_cap))

    @cached_property
    def spell_armor(self) -> int:
        return max(0, self.armor - replace(self, spells=()).armor) if self.spells else 0

    @property
    def spell_anarchy(self) -> int:
        """The scene points that the spells on this actor are worth."""
        effects = (effect for spell in self.spells for effect in spell.effects if not effect.when)
        return max(0, sum(effect.scene_anarchy for effect in effects))

    @property
    def armor_left(self) -> int:
        return max(0, self.armor - self.condition.armor_lost)

    @cached_property
    def edge(self) -> int:
        return 0 if self.sheet.kind in ("vehicle", "ic", "device") else self.attribute("edge")

    @property
    def edge_left(self) -> int:
        return max(0, self.edge - self.condition.edge_spent)

    @cached_property
    def essence(self) -> float:
        return max(LEAST_ESSENCE, round(self.sheet.essence - sum(a.essence for a in self.sheet.amps), 2))

    @property
    def essence_dice(self) -> int:
        return next((dice for lowest, dice in ESSENCE_BANDS if self.essence >= lowest), WORST_ESSENCE_DICE)

    @property
    def wounds(self) -> int:
        """The full rows that hinder this actor."""
        if self.sheet.kind == "vehicle":
            return 0
        rows = self.condition.physical // ROW + self.condition.stun // ROW
        return max(0, rows - self.bonus("ignore_wounds"))

    @property
    def status(self) -> Status:
        condition = self.condition
        if condition.gone or (self.sheet.kind == "vehicle" and self.full("physical")):
            return "gone"
        if condition.dead:
            return "dead"
        if condition.dying:
            return "dying"
        if condition.knocked_out:
            return "knocked_out"
        return "staggered" if self.full("physical") or self.full("stun") else "ok"

    @property
    def conscious(self) -> bool:
        return self.status in CONSCIOUS

    @property
    def lost(self) -> bool:
        return self.status in LOST

    @property
    def vanished(self) -> bool:
        """Gone with nothing left behind, unlike a body or a wreck."""
        return self.sheet.kind in ("spirit", "sprite", "ic") and self.lost

    @property
    def connected(self) -> bool:
        return self.sheet.kind in MATRIX_KINDS or self.condition.connection != "offline"

    @property
    def dumped(self) -> bool:
        """Thrown out of the Matrix until a box is mended."""
        bodily = self.technomancer or self.sheet.adversary
        return self.full("physical") or self.full("stun") if bodily else self.full("matrix")

    @property
    def actions(self) -> int:
        """Offensive actions in a Narration."""
        at_the_wheel = self.pilot if self.condition.control != "remote" else None
        return max(1, 1 + (at_the_wheel or self).bonus("extra_actions"))


def settled(actor: Actor) -> Actor:
    """Make a condition consistent with its sheet, after anything that may have changed either."""
    if (ended := actor.condition.spell_armor_lost - actor.spell_armor) > 0:
        # A spell that ends takes its own lost boxes away with it.
        actor = actor.changed(
            armor_lost=actor.condition.armor_lost - ended, spell_armor_lost=actor.spell_armor
        )
    for track in TRACKS:
        if (ticked := actor.boxes(track)) and not 0 <= ticked <= actor.size(track):
            actor = actor.with_boxes(track, min(max(0, ticked), actor.size(track)))
    condition = actor.condition
    vanishes = actor.sheet.kind in ("spirit", *MATRIX_KINDS) and any(map(actor.full, actor.monitors))
    dying = 0 if condition.dead else condition.dying
    return actor.changed(
        gone=condition.gone or vanishes,
        edge_spent=min(condition.edge_spent, actor.edge),
        gear_used=condition.gear_used and supplies.fitted(actor.sheet.gear, condition.gear_used),
        dying=dying,
        survival_due=condition.survival_due if dying else 0,
        connection=condition.connection if actor.connected and not actor.dumped else "offline",
    )
