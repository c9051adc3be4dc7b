"""Each character's nuyen, at a table that counts them."""

from typing import Literal

from ....rules.actor import Actor
from ....rules.errors import Forbidden, Invalid, Limit
from ....rules.money import MAX_NUYEN
from ...engine.command import Command, seat
from ...engine.fields import ActorId, Flag, Name, Nuyen
from ...engine.play import Play
from ...model.purses import Payment, Purse
from ...model.records import PURSE, SCENE
from ...model.sight import Sight

MAX_PAYMENTS = 100  # in a ledger; the balance still counts the older ones


def purse_of(sight: Sight, id: str) -> Purse:
    """The purse, or the reason why this viewer has none to open."""
    if purse := sight.purse(id):
        return purse
    state = sight.state
    if not state.rules.nuyen:
        raise Invalid("money.not_counted")
    if state.sheet(id).kind != "character":
        raise Invalid("money.no_purse", name=state.name(id))
    raise Forbidden("money.the_gms", name=state.name(id))


def enter_nuyen(play: Play, actor: Actor, nuyen: int, reason: str) -> int:
    """Add to a purse or take from it, say so on the open card, and give the new balance."""
    state, purse = play.state, purse_of(play.sight, actor.id)
    left, name = purse.nuyen + nuyen, state.name(actor.id)
    if abs(left) > MAX_NUYEN:
        raise Limit("money.full", name=name, high=MAX_NUYEN)
    if nuyen < 0 and left < 0:
        play.refuse("money.short", name=name, has=purse.nuyen, n=-nuyen)
    ledger = (*purse.ledger, Payment(nuyen, reason, state.of(SCENE).session))
    state.put(PURSE, actor.id, Purse(left, ledger[-MAX_PAYMENTS:]))
    key = "money.log.gains" if nuyen > 0 else "money.log.spends"
    play.line(key, secret=play.public.purse(actor.id) is None, actor=actor, n=abs(nuyen), left=left)
    return left


class UsePurse(Command):
    """Add nuyen to a character's purse, or with `spent` take them from it."""

    SEAT = seat("actor", "nuyen", "spent", "reason")
    do: Literal["purse"] = "purse"
    actor: ActorId
    nuyen: Nuyen = 0
    spent: Flag = False
    reason: Name = ""

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        if not self.nuyen:
            raise Invalid("money.no_sum")
        key = "money.log.purse_for" if self.reason else "money.log.purse"
        play.card(key, secret=play.public.purse(actor.id) is None, actor=actor, reason=self.reason)
        play.result = {
            "nuyen": enter_nuyen(play, actor, -self.nuyen if self.spent else self.nuyen, self.reason)
        }
