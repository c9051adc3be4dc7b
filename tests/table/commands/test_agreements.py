"""The GM's yes is logged as an override only where a rule said no."""

import pytest

from anarchy_table.table.model.sight import GM
from tests.game import Game, seat, sheet

SAM = seat("sam")
AGREED, OVERRIDDEN = "With the GM’s agreement.", "The GM overrides the rule."
INVENTED = {
    "do": "advance",
    "actor": "sam",
    "buy": "amp",
    "name": "Smartlink",
    "amp_kind": "gear",
    "level": 2,
    "effects": [{"dice": 1, "applies_to": "firearms"}, {"rerolls": 1, "applies_to": "firearms"}],
}


def accepted(game, command):
    game.do("answer", request=game.do("ask", SAM, command=command)["request"])
    for action in game.view()["actions"]:
        game.do("apply", action=action["id"])


def said(game):
    """How often each is said, to the GM and then to the player."""
    return [(game.text(reader).count(AGREED), game.text(reader).count(OVERRIDDEN)) for reader in (GM, SAM)]


@pytest.mark.parametrize(
    "command",
    [
        INVENTED,
        {"do": "edit", "actor": "sam", "sheet": sheet("sam", gear=["Rope", "Torch"])},
        {"do": "test", "actor": "sam", "skill": "athletics", "target": "mage"},
    ],
)
def test_what_only_needs_a_yes_is_no_override(command):
    game = Game().add("sam", "mage")
    game.do("award", actor="sam", karma=20)
    accepted(game, command)
    assert said(game) == [(1, 0), (1, 0)]
    assert "has to agree" not in game.text()


def test_a_purchase_without_the_karma_is_an_override():
    game = Game().add("sam")
    accepted(game, {"do": "advance", "actor": "sam", "buy": "attribute", "name": "logic"})
    assert said(game) == [(0, 1), (0, 1)]


def test_an_invention_without_the_karma_is_both():
    game = Game().add("sam")
    accepted(game, INVENTED)
    assert said(game) == [(1, 1), (1, 1)]


def test_a_forced_command_that_nothing_refuses_says_neither():
    game = Game().add("sam")
    game.do("edit", actor="sam", sheet=sheet("sam", armor=12), force=True)
    assert said(game) == [(0, 0), (0, 0)]


def test_choosing_between_two_edits_of_a_sheet_breaks_no_rule():
    game = Game().add("sam")
    asked = game.do("ask", SAM, command={"do": "edit", "actor": "sam", "sheet": sheet("sam", armor=12)})
    game.do("edit", actor="sam", sheet=sheet("sam", armor=6))
    game.fails("answer", request=asked["request"])
    game.do("answer", request=asked["request"], force=True)
    assert (game["sam"]["armor"], said(game)) == (12, [(1, 0), (1, 0)])
