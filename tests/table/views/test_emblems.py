import pytest

from anarchy_table.table.views.emblems import by_name
from tests.game import seat


@pytest.mark.parametrize(
    ("name", "kind", "stance", "emblem"),
    [
        ("Technomancienne", "character", "foe", "technomancer"),
        ("Mage de sécurité", "character", "foe", "mage"),
        ("Security mage 2", "character", "foe", "mage"),
        ("BÊTE des égouts", "character", "foe", "beast"),
        ("Image", "character", "foe", "stranger"),
        ("Drone", "character", "neutral", "civilian"),
        ("Drone de police", "vehicle", "foe", "drone"),
        ("Fourgon", "vehicle", "foe", "vehicle"),
        ("Garde", "spirit", "foe", "spirit"),
    ],
)
def test_a_name_gives_an_emblem(name, kind, stance, emblem):
    assert by_name(name, kind, stance) == emblem


def test_the_team_wears_its_trades_and_an_npc_only_the_name_that_players_know(game):
    game.add("mage", "decker").do("add", id="npc", template="security_mage")
    game.do("set_role", actor="npc", alias="Un inconnu")
    actors = game.view(seat("mage"))["actors"]
    assert {id: one["emblem"] for id, one in actors.items()} == {
        "mage": "mage",
        "decker": "decker",
        "npc": "stranger",
    }
