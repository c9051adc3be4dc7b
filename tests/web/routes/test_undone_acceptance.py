"""The GM's yes to a new character can be undone, and can cross a correction on its way."""

import pytest

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.builder import drafts, resuming
from anarchy_table.service.seats import seating
from anarchy_table.service.tables.live_table import LiveTable
from anarchy_table.table.model.records import REQUEST
from tests.game import sheet
from tests.hosting import HOST_KEY, Web, bearer


def draft(**changes):
    return drafts.from_sheet(read_sheet(sheet("sam", **changes)))


class Newcomer(Web):
    """Their phone keeps a key, and what the builder keeps beside its draft."""

    def __init__(self, game):
        super().__init__(game)
        self.table, self.key, self.work = game.table, game.table.row.invite, {}
        self.start = game.do("say", text="Welcome")["entry"]
        self.save()

    def save(self, **changes):
        reply = self.post(self.key, "builder/save", {**self.work, "draft": draft(**changes)})
        assert reply.status_code == 200, reply.text
        self.key = next(iter(reply.cookies.values()), self.key)
        self.work = reply.json()["work"]

    def accept(self):
        seating.confirm(self.table, self.table.seats[-1].id)
        return self.table.seats[-1].own

    @property
    def rank(self):
        return self.get(self.key, "rank").json()["rank"]

    def armors(self):
        return [self.table.state.sheet(id).armor for id in self.table.state.players()]

    def answer(self):
        (request,) = self.table.state.all(REQUEST)
        self.game.do("answer", request=request)


@pytest.fixture
def player(game):
    return Newcomer(game)


@pytest.mark.parametrize("how", ["undo", "rewind"])
def test_the_request_waits_again_with_its_sheet(player, how):
    player.accept()
    command = {"do": "rewind", "entry": player.start} if how == "rewind" else {"do": "undo"}
    player.send(HOST_KEY, command).raise_for_status()
    assert player.rank == "pending"
    page = player.get(player.key, "?lang=en").text
    assert "taken back" in page
    assert 'href="returned"' in page
    assert "Sam" in player.get(player.key, "returned").headers["location"]
    assert f"claim-{player.table.seats[0].id}" in player.get(HOST_KEY, "").text
    assert LiveTable(player.table.database, player.table.row, player.table.fate).seats == player.table.seats


def test_redo_seats_them_again_time_after_time(player):
    own = player.accept()
    for _ in range(2):
        player.game.do("undo")
        player.game.do("redo")
        assert (player.rank, player.table.seats[0].actors) == ("seated", (own,))


def test_accepted_again_they_are_one_character_whom_no_redo_doubles(player):
    own = player.accept()
    first = player.table.log.last_live().id
    player.game.do("undo")
    player.save(armor=12)
    assert "taken back" not in player.get(player.key, "?lang=en").text
    assert (player.accept(), player.rank, player.armors()) == (own, "seated", [12])
    assert player.game.fails("redo", entry=first) == "stale"


def test_a_redo_does_not_drop_what_they_corrected_meanwhile(player):
    own = player.accept()
    player.game.do("undo")
    player.save(armor=12)
    player.game.do("redo")
    assert (player.rank, player.armors()) == ("pending", [9])
    assert (player.accept(), player.rank, player.armors()) == (own, "seated", [12])


def test_declined_after_all_they_still_have_their_sheet(player):
    player.accept()
    player.game.do("undo")
    seating.free(player.table, player.table.seats[0].id)
    assert seating.lost_by(player.table.registry, player.table.row.id, [player.key]).sheet["name"] == "Sam"


def test_it_follows_them_to_another_phone_and_keeps_their_loans(player):
    player.game.add("mage")
    own = player.accept()
    seating.lend(player.table, player.table.seats[0].id, "mage")
    player.key = seating.claim(player.table, own)
    player.accept()
    player.game.do("undo")
    assert player.rank == "pending"
    player.save()
    player.accept()
    assert player.table.seats[0].actors == (own, "mage")


def test_removing_the_character_is_not_taking_back_the_yes(player):
    player.game.do("remove", actor=player.accept())
    for step in ("undo", "redo"):
        player.game.do(step)
        assert player.rank == "seated"


def test_a_freed_seat_is_not_told_that_its_sheet_was_declined(player):
    player.accept()
    seating.free(player.table, player.table.seats[0].id)
    assert "has freed your seat" in player.get(player.key, "?lang=en").text


def test_a_correction_that_crosses_the_yes_is_an_edit_of_just_what_they_changed(player):
    own = player.accept()
    player.game.do("edit", actor=own, sheet=sheet("sam", gear=["Rope", "Badge"]))
    assert player.get(player.key, "builder").status_code == 200
    resumed = player.post(player.key, "builder/resume", {**player.work, "draft": draft(armor=12)}).json()
    assert (resumed["work"]["actor"], "Badge" in resumed["html"]) == (own, True)
    player.save(armor=12)
    assert player.armors() == [9]
    player.answer()
    gear = [item.name for item in player.table.state.sheet(own).gear]
    assert (player.armors(), gear) == ([12], ["Rope", "Badge"])


def test_so_is_a_pasted_one(player):
    player.accept()
    chosen = {"sheets": [{"sheet": sheet("sam", armor=12)}], "source": "Sam"}
    player.client.post(player.page + "paste", json=chosen, headers=bearer(player.key)).raise_for_status()
    player.answer()
    assert player.armors() == [12]


def test_an_edit_that_crosses_the_undo_is_the_request_corrected(player):
    own = player.accept()
    player.work = {"actor": own, "base": resuming.editable(player.table.state.sheet(own))}
    player.game.do("undo")
    assert player.get(player.key, f"builder?actor={own}").status_code == 200
    player.save(armor=12)
    assert (player.accept(), player.armors()) == (own, [12])
