from anarchy_table.pages.people.known_people import known_people
from anarchy_table.table.model.sight import GM, Sight


def test_a_player_knows_those_met_by_the_name_last_heard(game):
    game.do("add", id="dragon", name="Hestaby", alias="Ms Johnson")
    game.do("add", name="Lurker", hidden=True)
    game.do("next_scene")
    game.do("set_role", actor="dragon", known_as="The lady")
    [known] = known_people(Sight(game.table.state))
    assert (known.name, known.true_name) == ("Ms Johnson", "")
    assert "dragon" not in known.address
    [full] = known_people(Sight(game.table.state, GM))
    assert (full.true_name, full.address) == ("Hestaby", known.address)
