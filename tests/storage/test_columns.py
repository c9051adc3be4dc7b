from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM
from tests.game import Game


def test_no_query_minds_a_new_column():
    database = Database()
    for (name,) in database.sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        database.sql.execute(f"ALTER TABLE {name} ADD COLUMN later TEXT")
    game = Game(database).add("sam")
    key = seating.grant(game.table, "sam")
    game.table.save_notes("Notes")
    game.table.update_row(name="Renamed")
    for _ in range(2):
        game.table.submit(GM, {"do": "damage", "target": "sam", "amount": "4P"}, ("gm", "once"))
    again = Tables(database).access(game.table.row.id, [key])
    assert (again.viewer.actors, again.table.row.name, again.table.notes()) == (("sam",), "Renamed", "Notes")
    assert again.table.state.actor("sam").armor_left == 5
