import pytest

from tests.game import Game


@pytest.fixture
def game():
    """Gate, yard and hall are in a row, with an enclosed lab off the yard. The island is next to nothing."""
    game = Game().add("sam", "mage", "decker", "guard")
    game.do("place", id="gate", name="Gate")
    game.do("place", id="yard", name="Yard", next_to=["gate"])
    game.do("place", id="hall", name="Hall", next_to=["yard"])
    game.do("place", id="lab", name="Lab", next_to=["yard"], enclosed=True)
    game.do("place", id="island", name="Island")
    game.do("set_role", actor=["sam", "mage", "decker"], place="gate")
    game.do("set_role", actor="guard", place="yard")
    return game
