"""Awards of Anarchy and Karma, and what Karma buys."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import InstanceOf, WithJsonSchema

from ....rules.actor import Actor
from ....rules.advancement import karma, ledger, refunds
from ....rules.advancement.amp_gains import gains
from ....rules.advancement.amp_levels import Ladder
from ....rules.anarchy import AWARD_REASONS
from ....rules.errors import Invalid, Limit
from ....rules.names import named, one_of
from ....rules.notes import Note, note
from ....rules.own_skills import completed, undeclared
from ....rules.sheet import (
    MAX_ITEMS,
    MAX_KARMA,
    MAX_LEDGER,
    Amp,
    AmpKind,
    Effect,
    LedgerLine,
    Purchase,
    Sheet,
    Weapon,
)
from ....rules.skills import SKILLS, Attribute
from ...actions.named_tests import name_fault
from ...engine.command import Command, seat
from ...engine.fields import ActorId, Count, Dice, Flag, Ids, Name, SignedNuyen
from ...engine.play import Play
from ...model.records import GM_POOL, SHEET
from .ledger_notes import (
    goods,  # re-exported for pages/
    particulars,
)
from .purses import enter_nuyen

ItemField = Annotated[
    InstanceOf[Amp] | InstanceOf[Weapon],
    WithJsonSchema({"type": "object", "description": "An amp or a weapon, as in a sheet."}),
]
EffectField = Annotated[
    InstanceOf[Effect], WithJsonSchema({"type": "object", "description": "An effect, as in a sheet."})
]


def enter_karma(play: Play, actor: Actor, line: LedgerLine) -> None:
    sheet = play.fresh(actor).sheet
    total = min(MAX_KARMA, max(0, sheet.karma + line.karma))
    line = replace(line, karma=total - sheet.karma, id=ledger.line_id(play.entry_id, sheet.ledger))
    play.state.put(SHEET, actor.id, replace(sheet, karma=total, ledger=(*sheet.ledger, line)[-MAX_LEDGER:]))


def give_karma(play: Play, actor: Actor, reasons: Sequence[tuple[str, int]]) -> None:
    """Award Karma, less what the player noted at home and the table has already counted."""
    advanced = ledger.advanced_for(play.fresh(actor).sheet.ledger, [karma for _, karma in reasons])
    for reason, amount in reasons:
        enter_karma(play, actor, LedgerLine(amount, name=reason))
    play.report(actor, note("log.gains_karma", amount=sum(karma for _, karma in reasons)))
    sheet, counted = play.fresh(actor).sheet, sum(line.karma for line in advanced)
    if 0 < counted <= sheet.karma:
        lines = tuple(replace(line, refunded=True) if line in advanced else line for line in sheet.ledger)
        play.state.put(SHEET, actor.id, replace(sheet, karma=sheet.karma - counted, ledger=lines))
        play.report(actor, note("homecoming.counted_already", n=counted))


class Award(Command):
    """Give Anarchy, Karma or nuyen to some characters, or to every player character who is here."""

    do: Literal["award"] = "award"
    actor: Ids | None = None
    anarchy: Count = 0
    karma: Count = 0
    nuyen: SignedNuyen = 0
    reason: Name = ""
    noted: Flag = False  # a player's own record, at home, of Karma that was given at the table

    def run(self, play: Play) -> None:
        if not self.anarchy and not self.karma and not self.nuyen:
            raise Invalid("error.either_field", first="anarchy", second="karma")
        actors = play.find_all(self.actor or play.state.players())
        secret = not any(play.public.reads_sheet(actor.id) for actor in actors)
        if not self.anarchy and not self.karma:
            secret = not any(play.public.purse(actor.id) for actor in actors)
        why = f"label.reason.{self.reason}" if self.reason in AWARD_REASONS else "log.subject"
        play.card(
            "log.award" if self.reason else "log.award_plain", secret=secret, why=why, subject=self.reason
        )
        for actor in actors:
            if self.anarchy:
                self._anarchy(play, actor)
            if self.karma and self.noted:
                seen = ledger.awarded(play.fresh(actor).sheet.ledger)
                enter_karma(
                    play, actor, LedgerLine(self.karma, name=self.reason, detail=ledger.NOTED, seen=seen)
                )
                play.report(actor, note("log.gains_karma", amount=self.karma))
            elif self.karma:
                give_karma(play, actor, [(self.reason, self.karma)])
            if self.nuyen:
                listed = self.reason in AWARD_REASONS
                reason = play.word(f"label.reason.{self.reason}") if listed else self.reason
                enter_nuyen(play, actor, self.nuyen, reason)

    def _anarchy(self, play: Play, actor: Actor) -> None:
        state = play.state
        if not state.on_team(actor.id):
            state.update(GM_POOL, anarchy=state.of(GM_POOL).anarchy + self.anarchy)
            play.line("log.gm_gains", "anarchy.gm", secret=True, amount=self.anarchy)
            return
        actor = state.actor(state.master(actor.id))
        gained = min(self.anarchy, max(0, play.rules.anarchy_max - actor.condition.anarchy))
        play.change(actor, anarchy=actor.condition.anarchy + gained)
        play.report(actor, note("log.gains_anarchy", "anarchy.players", amount=gained))
        if lost := self.anarchy - gained:
            play.report(
                actor, note("log.anarchy_lost", "anarchy.players", amount=lost, high=play.rules.anarchy_max)
            )


class Advance(Command):
    """Buy something with Karma. An amp or a weapon named as in the catalogue comes with its effects."""

    SEAT = seat(
        "actor", "buy", "name", "text", "level", "upgrade", "item", "amp_kind", "effects", "attribute"
    )
    do: Literal["advance"] = "advance"
    actor: ActorId
    buy: Purchase
    name: Name = ""
    text: Name = ""
    level: Dice | None = None
    upgrade: karma.Upgrade = "precision"
    item: ItemField | None = None
    amp_kind: AmpKind | None = None
    effects: tuple[EffectField, ...] = ()
    attribute: Attribute | None = None

    def _order(self, play: Play) -> karma.Order:
        name = self.item.name if self.item else self.name
        sheet = play.mine(self.actor).sheet
        if self.buy in ("skill", "specialization") and name and (self.attribute or name not in SKILLS):
            name = self._skill(play, name)
        typed = self.level or self.amp_kind or (self.buy == "amp" and named(sheet.amps, name))
        return karma.Order(
            self.buy,
            name,
            text=self.text,
            level=self.level,
            upgrade=self.upgrade,
            item=self.item or (None if typed else play.world.catalogue(self.buy, name)),
            kind=self.amp_kind,
            effects=self.effects,
            ladder=self._ladder(play, sheet),
            uses=(play.world.gear_uses(name), play.world.gear_uses(self.text)),
            attribute=self.attribute,
        )

    def _skill(self, play: Play, name: str) -> str:
        """The name of a skill that is not on the screen: the sheet's own, or a fit one for a new skill."""
        sheet = play.mine(self.actor).sheet
        if own := sheet.own_skill(name):
            # An attribute asks for a new skill, so this must not become a raise at another price.
            if self.attribute and self.buy == "skill" and sheet.skills.get(own):
                raise Invalid("skill.twice", name=own)
            return own
        if fault := name_fault(name):
            raise Invalid(fault.key, **fault.values)
        return name

    def _ladder(self, play: Play, sheet: Sheet) -> Ladder | None:
        """The catalogue's levels for this amp, unless the buyer says what the level gives."""
        owned = named(sheet.amps, self.name)
        invented = self.item or self.amp_kind or any(gains(self.effects)) or (owned and self.text)
        if self.buy != "amp" or invented:
            return None
        return play.world.amp_levels(owned.name if owned else self.name, play.world.lang)

    def run(self, play: Play) -> None:
        actor, order = play.mine(self.actor), self._order(play)
        deal = karma.purchase(
            actor.sheet, order, play.rules, ledger.line_id(play.entry_id, actor.sheet.ledger)
        )
        sheet = completed(deal.sheet)
        if unknown := [name for name in undeclared(sheet) if name not in undeclared(actor.sheet)]:
            raise Invalid("skill.unknown_here", name=unknown[0])
        line = sheet.ledger[-1]
        effects = max((len(amp.effects) for amp in sheet.amps), default=0)
        if max(effects, len(particulars(line))) > MAX_ITEMS:
            raise Limit("error.too_many", what="items", high=MAX_ITEMS)
        if not play.by_gm and (self.item or any(gains(self.effects))):
            play.enforce(*_to_agree(line, karma.PURCHASES[self.buy]))
        if not play.by_gm and order.ladder and self.level and not line.detail:
            play.enforce(*order.ladder.to_agree(self.level))
        play.enforce(*deal.objections)
        play.write_sheet(actor, sheet)
        _tell(play, "log.buys", actor, line)
        play.result = {"price": deal.price, "purchase": len(sheet.ledger) - 1}


class Refund(Command):
    """Take back a purchase, by its place in the sheet's ledger."""

    do: Literal["refund"] = "refund"
    actor: ActorId
    purchase: Count

    def run(self, play: Play) -> None:
        actor = play.find(self.actor)
        deal = refunds.refund(actor.sheet, self.purchase)
        play.enforce(*deal.objections)
        play.write_sheet(actor, deal.sheet)
        _tell(play, "log.refunded", actor, deal.sheet.ledger[self.purchase])


def _to_agree(line: LedgerLine, rule: str) -> list[Note]:
    """One objection for each effect of a player's invention, so that the request to the GM lists them all."""
    return [
        # `place` makes equal effects distinct, so that they are not shown as one.
        note("purchase.must_agree", rule, particular=one.key, place=place, **one.values)
        for place, one in enumerate(particulars(line))
    ] or [note("refusal.gm_must_agree", rule)]


def _tell(play: Play, key: str, actor: Actor, line: LedgerLine) -> None:
    secret, bought = not play.state.on_team(actor.id), goods(line)
    rule = karma.PURCHASES[one_of(karma.PURCHASES, line.buy, "buy")]
    play.card(key, rule, secret=secret, actor=actor, price=-line.karma, goods=bought.key, **bought.values)
    for one in particulars(line):
        play.line(one.key, secret=False, **one.values)
