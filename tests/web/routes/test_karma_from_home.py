"""A character goes back and forth between the GM's program and their player's browser.

The model knows nothing of ledgers or marks. Each side has heard of some events, and a copy passes on those
that its side had heard of. A sheet must be just what its events add up to.
"""

import random
from dataclasses import dataclass, field, replace

from hypothesis import given, settings
from hypothesis import strategies as st

from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.rules.sheet import Item
from tests.copies import Place
from tests.game import Game

START = 500  # so that neither side ever overspends
WILLPOWER_4 = ("bought", "willpower", 8)


@dataclass
class Side:
    place: Place
    events: set = field(default_factory=set)

    def names(self, kind):
        return {event[1] for event in self.events if event[0] == kind}

    def expected(self):
        bought = {
            event for event in self.events if event[0] == "bought" and event[1] not in self.names("refunded")
        }
        karma = (
            START
            + sum(event[2] for event in self.events if event[0] == "won")
            - sum(one[2] for one in bought)
        )
        names = sorted(event[1] for event in bought - {WILLPOWER_4})
        return karma, 3 + (WILLPOWER_4 in bought), names, sorted({"Rope", *self.names("packed")})

    def actual(self):
        sheet = self.place.sheet
        names = sorted(row.name for row in (*sheet.contacts, *sheet.amps))
        return sheet.karma, sheet.attributes["willpower"], names, sorted(item.name for item in sheet.gear)


class Campaign:
    def __init__(self, rng):
        game = Game().add("sam")
        game.do("award", actor="sam", karma=START)
        self.rng, self.table, self.copies, self.number = rng, Side(Place.table_of(game)), [], 0
        self.home = Side(Place.home_of(self.way()(self.table.place)))

    def way(self):
        return self.rng.choice([Place.file, Place.text])

    def side(self):
        return self.rng.choice([self.table, self.home])

    def win(self):
        """The GM gives it. The player may note it too, if their sheet is up to date with the earlier ones."""
        won = ("won", self.number, self.rng.randint(1, 6))
        noted = self.rng.random() < 0.5 and self.home.names("won") == self.table.names("won")
        if noted:
            self.home.place.do("award", karma=won[2], noted=True)
            self.home.events.add(won)
            if self.rng.random() < 0.5:
                self.trip(self.home, self.table)
        self.table.place.do("award", karma=won[2])
        self.table.events.add(won)

    def buy(self):
        side, name = self.side(), f"Thing {self.number}"
        order = self.rng.choice([{"buy": "contact"}, {"buy": "amp", "amp_kind": "gear", "level": 2}])
        side.place.do("advance", name=name, **order)
        side.events.add(("bought", name, 2 if order["buy"] == "contact" else 1 + 2))

    def raise_willpower(self):
        if WILLPOWER_4 not in (side := self.side()).events:
            side.place.do("advance", buy="attribute", name="willpower")
            side.events.add(WILLPOWER_4)

    def refund(self):
        side = self.side()
        lines = enumerate(side.place.sheet.ledger)
        if standing := [
            (at, line) for at, line in lines if line.name.startswith("Thing") and not line.refunded
        ]:
            at, line = self.rng.choice(standing)
            side.place.do("refund", purchase=at)
            side.events.add(("refunded", line.name))

    def edit(self):
        side, name = self.side(), f"Tool {self.number}"
        sheet = side.place.sheet
        side.place.do("edit", sheet=write_sheet(replace(sheet, gear=(*sheet.gear, Item(name)))))
        side.events.add(("packed", name))

    def send(self):
        side = self.side()
        self.copies.append((self.way()(side.place), set(side.events)))

    def receive(self):
        """Any copy, however old, on either side."""
        if self.copies:
            side, (copy, events) = self.side(), self.rng.choice(self.copies)
            assert side.place.takes(copy)["ok"]
            side.events |= events

    def trip(self, start, end):
        assert end.place.takes(self.way()(start.place))["ok"]
        end.events |= start.events


MOVES = (Campaign.win, Campaign.buy, Campaign.send, Campaign.receive) * 3
MOVES += (Campaign.refund, Campaign.edit, Campaign.raise_willpower)


@settings(max_examples=20)
@given(st.integers())
def test_each_sheet_is_what_its_side_has_heard_of(seed):
    rng = random.Random(seed)
    campaign, made = Campaign(rng), []
    table, home = campaign.table, campaign.home
    for campaign.number, move in enumerate(rng.choices(MOVES, k=25)):
        made.append(move.__name__)
        move(campaign)
        assert (table.actual(), home.actual()) == (table.expected(), home.expected()), made
    for _ in range(2):
        campaign.trip(home, table)
        campaign.trip(table, home)
        assert table.actual() == home.actual() == table.expected(), made
