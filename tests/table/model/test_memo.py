"""What is memoized follows everything that it read, and is worked out again for nothing else."""

import pytest

from anarchy_table.table.model import memo
from anarchy_table.table.model.memo import memoize
from anarchy_table.table.model.records import COUNTER
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.table.views.actor_view import sheet_view
from tests.game import Game


@pytest.fixture
def game():
    return Game().add("sam", "mage")


def counted(work):
    def counting(state, *arguments):
        counting.times += 1
        return work(state, *arguments)

    counting.times = 0
    return counting


def test_only_its_own_actor_is_a_reason_to_work_again(game):
    boxes = counted(lambda state, id: state.actor(id).condition.stun)
    assert memoize(game.table.state, boxes, "sam") == 0
    game.do("correct", actor="mage", stun_damage=2)
    assert (memoize(game.table.state, boxes, "sam"), boxes.times) == (0, 1)
    game.do("correct", actor="sam", stun_damage=3)
    assert (memoize(game.table.state, boxes, "sam"), boxes.times) == (3, 2)


def test_it_follows_a_kind_that_had_no_record(game):
    def names(state):
        return [counter.name for counter in state.all(COUNTER).values()]

    assert memoize(game.table.state, names) == []
    game.do("counter", name="Alarm")
    assert memoize(game.table.state, names) == ["Alarm"]


def test_what_rests_on_an_equal_result_stands(game):
    def hurt(state):
        return [id for id in ("sam", "mage") if state.actor(id).condition.stun]

    count = counted(lambda state: len(memoize(state, hurt)))
    for stun, expected, times in ((1, 1, 1), (2, 1, 1), (0, 0, 2)):
        game.do("correct", actor="sam", stun_damage=stun)
        assert (memoize(game.table.state, count), count.times) == (expected, times)


def test_a_dict_in_another_order_is_another_result(game):
    def most_hurt_first(state):
        return dict.fromkeys(sorted(("sam", "mage"), key=lambda id: -state.actor(id).condition.stun))

    assert list(memoize(game.table.state, most_hurt_first)) == ["sam", "mage"]
    game.do("correct", actor="mage", stun_damage=1)
    assert list(memoize(game.table.state, most_hurt_first)) == ["mage", "sam"]


def test_one_who_has_gone_is_not_asked_about(game):
    def names(state):
        return [state.actor(id).sheet.name for id in ("sam", "mage") if state.exists(id)]

    assert len(memoize(game.table.state, names)) == 2
    game.do("remove", actor="mage")
    assert memoize(game.table.state, names) == ["Sam"]


def test_an_earlier_state_still_gets_its_own_answer(game):
    def boxes(state):
        return state.actor("sam").condition.stun

    earlier = game.table.state
    game.do("correct", actor="sam", stun_damage=3)
    assert [memoize(state.copy(), boxes) for state in (game.table.state, earlier, game.table.state)] == [
        3,
        0,
        3,
    ]


def test_a_vehicle_follows_its_pilot(game):
    def driven(state):
        return state.actor("van").pilot is not None

    game.do("add", id="van", template="van", owner="sam")
    game.do("control", actor="sam", vehicle="van", mode="manual", force=True)
    assert memoize(game.table.state, driven)
    game.do("correct", actor="sam", status="knocked_out")
    assert not memoize(game.table.state, driven)


def test_a_reading_that_cannot_be_followed_fails(game):
    with pytest.raises(TypeError):
        memoize(game.table.state, lambda state: list(iter(state.records)))


def test_what_nobody_asks_for_any_more_does_not_pile_up(game):
    state, most = game.table.state, memo.MAX_CACHED + 2 * memo.MAX_CACHED_PER_ACTOR + 1

    def double(_, number):
        return 2 * number

    assert all(memoize(state, double, number) == 2 * number for number in range(3 * most))
    assert max(len(state.memoized), len(state.derived)) <= most


def test_a_recalled_piece_takes_its_arguments_by_name_too(game):
    sight = Sight(game.table.state, GM)
    assert sheet_view(sight, id="mage") == sheet_view(sight, "mage") != sheet_view(sight, "sam")
