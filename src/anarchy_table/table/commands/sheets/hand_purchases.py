"""What a player bought by editing a copy: they raised something, and lowered their Karma to match."""

from collections.abc import Iterator
from dataclasses import replace

from ....rules.advancement import goods, karma, ledger
from ....rules.advancement.ledger import Ledger, purchases
from ....rules.ruleset import Ruleset
from ....rules.sheet import Mark, Sheet
from ....rules.skills import SKILLS
from ...model.lineage import content, versions_around
from ...model.records import Lineage, Version
from .sheet_merge import merge_sheets

_PRICED = (
    *("attributes", "skills", "skill_attributes", "specializations", "armor", "essence"),
    *("weapons", "amps", "traits", "gear", "contacts"),
)


def itemized(brought: Sheet, mark: Mark, lineage: Lineage, rules: Ruleset) -> Sheet:
    """Ratings that were raised by hand become purchases, if the total was lowered by their price or more."""
    left = next((one for one in lineage.versions if (one.id,) == mark.versions[-1:]), None)
    *lines, by_hand = brought.ledger
    if not (left and left.sheet):
        return brought
    sheet = replace(_level(left, brought, tuple(lines)), karma=-by_hand.karma)
    for order in _raised(sheet, brought):
        deal = karma.purchase(sheet, order, rules)
        if deal.price > sheet.karma:
            return brought
        sheet, line = deal.sheet, deal.sheet.ledger[-1]
        id = f"{ledger.entry_of(by_hand)}.{ledger.short_digest(ledger.sameness(line))}"
        lines.append(replace(line, id=id))
    if sheet.karma:
        lines.append(ledger.correction(-sheet.karma, f"{by_hand.id.rpartition('.')[0]}.{-sheet.karma}"))
    return replace(brought, ledger=tuple(lines))


def _raised(before: Sheet, after: Sheet) -> Iterator[karma.Order]:
    """One order for each point. A skill that is not on the screen may only have been renamed."""
    for attribute, rating in before.attributes.items():
        yield from [karma.Order("attribute", attribute)] * (after.attributes.get(attribute, 0) - rating)
    for name, rating in after.skills.items():
        if name in SKILLS or name in before.skills:
            yield from [karma.Order("skill", name)] * (rating - before.skills.get(name, 0))


def superseding(lines: Ledger, own: Ledger, brought: Sheet) -> Ledger:
    """When a copy's total is changed by hand again, that cancels the earlier correction."""
    known = {line.id for line in own}
    again = {ledger.entry_of(line) for line in lines if line.id not in known}
    earlier = {line.id for line in own if line.detail == ledger.BY_HAND and ledger.entry_of(line) in again}
    if earlier:
        # It no longer pays for what it has stopped showing, so nothing is owed back for that.
        earlier |= {f"={line.id}" for line in purchases(own) if not goods.holds(brought, line)}
    return tuple(replace(line, refunded=True) if line.id in earlier else line for line in lines)


def paid_by_hand_too(current: Sheet, brought: Sheet, lines: Ledger) -> Ledger:
    """A copy that was given by hand what the table bought, and had its total lowered, pays only once."""
    own, theirs = ({line.id for line in sheet.ledger} for sheet in (current, brought))
    spent = -sum(
        line.karma for line in brought.ledger if line.detail == ledger.BY_HAND and line.id not in own
    )
    found = []
    for line in purchases(lines):
        visible = ledger.sameness(line) != line.id and goods.holds(brought, line)
        if visible and line.id not in theirs and f"={line.id}" not in own and spent >= -line.karma:
            found.append(ledger.correction(-line.karma, f"={line.id}"))
            spent += line.karma
    return tuple(found)


def without_superseded(sheet: Sheet, own: Ledger, lines: Ledger, lineage: Lineage, base: Version) -> Sheet:
    """What an earlier edit of `base` bought goes with the Karma that it is given back."""
    refunded = {line.id for line in lines if line.refunded}
    for line in own:
        around = versions_around(line, lineage) if line.id in refunded and not line.refunded else None
        if around and line.karma < 0 and around[0].id == base.id:
            sheet = _without(sheet, lines, *around)
    return sheet


def with_those_of(current: Sheet, brought: Sheet, lineage: Lineage) -> Sheet:
    """A copy that does not say how old it is gets what was bought by hand, where it is from before."""
    lesser = current
    for line in reversed(current.ledger):
        if line.karma < 0 and not line.refunded and (around := versions_around(line, lineage)):
            lesser = _without(lesser, current.ledger, *around)
    if lesser == current:
        return brought
    merged, _ = merge_sheets(content(lesser), content(brought), content(current))
    return replace(merged, karma=brought.karma, ledger=brought.ledger)


def _without(sheet: Sheet, lines: Ledger, before: Version, after: Version) -> Sheet:
    was, became = _level(before, sheet, lines), _level(after, sheet, lines)
    return merge_sheets(became, replace(became, **{name: getattr(was, name) for name in _PRICED}), sheet)[0]


def _level(version: Version, sheet: Sheet, lines: Ledger) -> Sheet:
    """With the purchases that `sheet` has, so that only edits tell the two apart."""
    shown = [line for line in lines if line.id in version.bought]
    return content(goods.caught_up(version.sheet or sheet, shown, purchases(lines), sheet))
