"""What the GM's page reads in the table's state."""

import pytest

from anarchy_table.pages.gm import moment
from anarchy_table.table.model.sight import GM, Sight
from tests.game import sheet


@pytest.mark.parametrize(
    ("note", "want"),
    [
        ("Tall.\n\n**Wants:** a way *out*. **Hides:** a gun.", "Wants: a way out."),
        ("**Allure :** las.\n**Veut\u00a0:** dormir.\n« Non. »", "Veut\u00a0: dormir."),
        ("wants: **two** proofs", "wants: two proofs"),
        ("\n# Owes Sam.\nAnd much else.", "Owes Sam."),
        ("", ""),
    ],
)
def test_a_want_comes_from_the_note(game, note, want):
    game.do("add", id="rosa", name="Rosa", secret=note)
    assert moment.want(game.table.state, "rosa") == want


def test_dispositions_stand_in_for_a_want(game):
    game.do("add", id="rosa", sheet=sheet("guard", dispositions=["Never runs."]), secret="Tall.")
    assert moment.want(game.table.state, "rosa") == "Never runs."


def test_only_what_a_turn_would_change_counts_turns(game):
    game.add("sam")
    game.do("add_modifier", target="sam", name="Tired", dice=-1, lasts="scene")
    assert not moment.counts_turns(game.table.state)
    game.do("add_modifier", target="sam", name="Dazzled", dice=-1, lasts="turn")
    assert moment.counts_turns(game.table.state)
    game.do("pass_turn")
    assert not moment.counts_turns(game.table.state)


def test_attacks_fold_away_only_while_there_is_nobody_to_hit(game):
    def folded():
        return moment.folded_rolls(Sight(game.table.state, GM))

    game.add("sam")
    assert folded() == ("weapons",)
    game.add("guard")
    assert folded() == ()
    game.do("start_turns")
    assert folded() == ("talking",)


def test_a_runner_on_paper_or_away_needs_no_invitation(game):
    game.add("sam", "mage", "decker")
    game.do("set_role", actor="mage", presence="paper")
    assert moment.is_inviting(game.table.state, {"sam"})
    game.do("set_role", actor="decker", presence="away")
    assert not moment.is_inviting(game.table.state, {"sam"})


def test_the_stage_that_an_evening_leaves_is_no_scene(game):
    game.do("next_scene")
    assert moment.scene_number(game.table.state) == 2
    game.do("end_session")
    assert moment.scene_number(game.table.state) is None
