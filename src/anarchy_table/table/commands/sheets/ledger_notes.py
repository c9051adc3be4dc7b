"""A line of the Karma ledger in words: for its card, for the ledger, and for the GM who is asked."""

from collections.abc import Iterable, Iterator

from ....rules.advancement.amp_gains import ROLL_KINDS, Gain, gains, is_attack
from ....rules.advancement.ledger import ADVANCED, NOTED, SURCHARGE
from ....rules.damage_code import Damage
from ....rules.notes import Note, note
from ....rules.sheet import Amp, Effect, LedgerLine, Weapon
from ....text import signed
from ...actions.named_tests import roll_words


def goods(line: LedgerLine) -> Note:
    """What a ledger line bought."""
    if line.buy == "award" and line.detail in (NOTED, ADVANCED):
        return note(f"homecoming.line.{line.detail}", name=line.name and f" · {line.name}")
    if line.buy == "correction" and line.detail == SURCHARGE:
        return note("homecoming.line.house")
    upgrade, _, what = line.detail.partition(":")
    if line.buy == "customization":
        return note(f"log.goods.{upgrade}", name=line.name, detail=what)
    if line.buy == "amp" and line.amp and not line.detail:
        amp = line.amp
        key = "purchase.goods.implant" if amp.essence else "purchase.goods.amp"
        return note(key, name=line.name, kind=amp.kind, level=amp.level, essence=amp.essence)
    kind = "amp_level" if line.buy == "amp" and line.detail else line.buy
    return note(f"log.goods.{kind}", name=line.name, detail=line.detail)


def particulars(line: LedgerLine) -> list[Note]:
    """All that the amp, the level or the weapon of a ledger line does."""
    item = line.amp or line.weapon
    if item is None:
        return []
    figures = _amp_figures(item) if isinstance(item, Amp) else _weapon_figures(item)
    words = [note("purchase.words", text=item.text)] if item.text else []
    own_roll = isinstance(item, Weapon) or is_attack(item)
    # A level changes none of an amp's own figures, unless it was written as a whole amp.
    return [
        *(() if line.detail and not line.replaced else figures),
        *_effects(item.effects, own_roll),
        *words,
    ]


def _effects(effects: Iterable[Effect], own_roll: bool) -> Iterator[Note]:
    """A note cannot hold a list, so there is one note for each figure and each roll that it affects."""
    for gain in gains(effects):
        for tag in gain.scope.applies_to or (None,):
            yield _gain(gain, tag, own_roll)
        for tag in gain.scope.except_for:
            yield note("purchase.except", **roll_words(tag, "roll"))


def _gain(gain: Gain, tag: str | None, own_roll: bool) -> Note:
    figure = f"purchase.gain.{gain.kind}"
    if tag:
        said = note("purchase.on_roll", gain=figure, n=gain.amount, **roll_words(tag, "roll"))
    elif gain.kind in ROLL_KINDS and not own_roll:
        said = note("purchase.on_any_roll", gain=figure, n=gain.amount)
    else:
        said = note(figure, n=gain.amount)
    if gain.scope.when:
        return note("purchase.only_when", effect=said.key, when=gain.scope.when, **said.values)
    return said


def _damage(damage: Damage) -> Note:
    return note(
        "purchase.damage_by_attribute" if damage.attribute else "purchase.damage",
        attribute=damage.attribute,
        base=damage.base,
        type=damage.type,
        bypass="/CA" * damage.bypass,
    )


def _amp_figures(amp: Amp) -> Iterator[Note]:
    if amp.spell:
        yield note("purchase.spell", spell=amp.spell)
    if amp.damage:
        yield _damage(amp.damage)
    if amp.provides:
        yield note("purchase.provides", gear=amp.provides)


def _weapon_figures(weapon: Weapon) -> Iterator[Note]:
    yield _damage(weapon.damage)
    ranges = "/".join("x" if dice is None else signed(dice) for dice in weapon.ranges)
    yield note("purchase.weapon", skill=weapon.skill, ranges=ranges)
    if weapon.defense != "defense":
        yield note("purchase.defense", defense=weapon.defense)
    if weapon.magical:
        yield note("purchase.magical")
