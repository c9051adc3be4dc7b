"""A pool that is too large is refused, and what turns text around is removed."""

from anarchy_table.cli.common import Run
from anarchy_table.formats.exports.recaps import escaped
from tests.game import sheet

OVERRIDE = "\u202e"


def test_a_pool_past_200_dice_is_refused(game):
    game.add("sam", "guard")  # Sam shoots with 11 dice
    gifts = [{"name": f"Gift {n}", "effects": [{"dice": 9, "applies_to": ["firearms"]}]} for n in range(21)]
    game.do("edit", actor="sam", sheet=sheet("sam", traits=gifts))
    assert game.do("test", actor="sam", skill="firearms", expect_dice=200)["entry"]
    for fields in ({"do": "test", "skill": "firearms"}, {"do": "attack", "target": "guard"}):
        assert game.fails(**fields, actor="sam", modifier=1, force=True) == "limit"


def test_a_direction_override_reaches_no_card_recap_or_terminal(game, capsys):
    game.do("say", text=f"a{OVERRIDE}b\u2066c שלום")
    assert "abc שלום" in game.text()
    # Format 1 may have stored one.
    assert escaped(f"a{OVERRIDE}b") == "ab"
    Run("en").write(f"a{OVERRIDE}b")
    assert capsys.readouterr().out == "ab\n"
