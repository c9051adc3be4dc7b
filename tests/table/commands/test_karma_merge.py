"""A sheet that comes back from home. Expected totals are the sums of what each side gained and spent."""

from dataclasses import replace

import pytest

from anarchy_table.formats.sheets import write_sheet
from anarchy_table.rules.errors import Refused
from anarchy_table.rules.sheet import Item, LedgerLine
from anarchy_table.table.commands.karma_merge import caught_up
from tests.game import seat


def now(game):
    return game.table.state.actor("sam").sheet


def spent_at_home(left, price):
    line = LedgerLine(-price, "contact", "Mamie")
    contacts = (*left.contacts, Item("Mamie"))
    return replace(left, karma=left.karma - price, ledger=(*left.ledger, line), contacts=contacts)


def bring(game, brought):
    edit = {"do": "edit", "actor": "sam", "with_karma": True}
    edit["sheet"] = write_sheet(caught_up(brought, now(game)))
    return game.do("ask", seat("sam"), command=edit)["request"]


@pytest.fixture
def left(game):
    game.add("sam").do("award", actor="sam", karma=20)
    return now(game)


def test_what_the_table_did_before_and_during_the_wait_is_kept(game, left):
    game.do("award", actor="sam", karma=5)
    price = game.do("advance", actor="sam", buy="contact", name="Papy")["price"]
    request = bring(game, spent_at_home(left, 8))
    game.do("award", actor="sam", karma=1)
    game.do("answer", request=request)
    assert now(game).karma == 20 + 5 - price - 8 + 1
    assert [line.karma for line in now(game).ledger] == [20, 5, -price, 1, -8]
    assert {contact.name for contact in now(game).contacts} >= {"Mamie", "Papy"}
    game.do("undo")
    assert now(game).karma == 20 + 5 - price + 1


@pytest.mark.parametrize("with_ledger", [True, False])
def test_a_sheet_that_comes_twice_pays_once(game, left, with_ledger):
    brought = spent_at_home(left, 8)
    brought = brought if with_ledger else replace(brought, ledger=())
    for request in (bring(game, brought), bring(game, brought)):
        game.do("answer", request=request)
    game.do("answer", request=bring(game, brought))
    assert (now(game).karma, [line.karma for line in now(game).ledger]) == (12, [20, -8])


def test_karma_spent_on_both_sides_is_not_let_through_unseen(game, left):
    request = bring(game, spent_at_home(left, 18))
    game.do("correct", actor="sam", karma=10)
    with pytest.raises(Refused) as refusal:
        game.do("answer", request=request)
    assert refusal.value.note.values == {"n": 8}
    game.do("answer", request=request, force=True)
    assert now(game).karma == sum(line.karma for line in now(game).ledger) == 0


def test_a_refund_made_at_home_gives_the_karma_back_once(game, left):
    game.do("advance", actor="sam", buy="contact", name="Papy")
    award, bought = now(game).ledger
    game.do("answer", request=bring(game, replace(left, ledger=(award, replace(bought, refunded=True)))))
    assert (now(game).karma, now(game).contacts, len(now(game).ledger)) == (20, left.contacts, 2)


def test_a_player_cannot_give_themselves_karma(game, left):
    with pytest.raises(Refused):
        game.do("edit", seat("sam"), actor="sam", sheet=write_sheet(replace(left, karma=99)), with_karma=True)
