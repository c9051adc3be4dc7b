import pytest

from anarchy_table.rules.errors import Problem
from anarchy_table.text import tell
from tests.game import seat, sheet

SAM = seat("sam")
FLARES, PATCHES = {"name": "Flares", "uses": 3}, {"name": "Patches", "uses": 2}


@pytest.fixture
def game(game):
    return game.add("sam", "guard", gear=["Rope", FLARES, PATCHES], karma=5).add("mage")


def left(game):
    return {one.name: one.left for one in game.view(SAM)["sheets"]["sam"]["supplies"]}


def use(game, gear="Flares", **fields):
    return game.do("use_gear", SAM, actor="sam", gear=gear, **fields)


def edit(game, *gear):
    return game.do("edit", actor="sam", sheet=sheet("sam", gear=list(gear)))


def test_a_player_ticks_gear_off_and_puts_it_back(game):
    assert game.fails("use_gear", SAM, actor="sam", gear="Flares", put_back=True) == "stale"
    for _ in range(3):
        use(game, "flares")
    assert left(game) == {"Flares": 0, "Patches": 2}
    assert game.fails("use_gear", SAM, actor="sam", gear="Flares") == "stale"
    use(game, put_back=True)
    game.do("use_gear", actor="sam", gear="Flares", put_back=True)
    game.do("rest")
    game.do("start_session")
    assert left(game) == {"Flares": 2, "Patches": 2}
    assert "Sam uses: Flares (0 of 3 left)" in game.text(seat("mage"))


@pytest.mark.parametrize(("gear", "words"), [("Rope", "give it a quantity"), ("Cake", "not on this sheet")])
def test_what_cannot_be_ticked_off_says_why(game, gear, words):
    with pytest.raises(Problem) as failure:
        use(game, gear)
    assert words in tell("en", failure.value.note)


def test_an_npcs_gear_is_the_gms(game):
    assert game.fails("use_gear", SAM, actor="guard", gear="Flares") == "forbidden"
    game.do("use_gear", actor="guard", gear="Flares")
    assert "Flares" in game.text() and "Flares" not in game.text(SAM)


def test_any_use_can_be_undone(game):
    first = use(game)
    use(game, "Patches")
    use(game)
    use(game)
    game.do("undo", SAM)
    assert left(game) == {"Flares": 1, "Patches": 1}
    game.do("undo", entry=first["entry"])
    assert left(game) == {"Flares": 2, "Patches": 1}
    game.do("redo", entry=first["entry"])
    assert left(game) == {"Flares": 1, "Patches": 1}


def test_an_older_return_is_undone_only_if_there_is_one_to_take(game):
    use(game)
    back = use(game, put_back=True)
    for _ in range(3):
        use(game)
    assert game.fails("undo", entry=back["entry"]) == "stale"
    game.do("undo")
    game.do("undo", entry=back["entry"])
    assert left(game)["Flares"] == 0


def test_an_undo_that_would_do_nothing_is_refused(game):
    first = use(game)
    edit(game, FLARES | {"name": "Red flares"})
    assert game.fails("undo", entry=first["entry"]) == "stale"


@pytest.mark.parametrize(
    ("gear", "expected"),
    [
        ([PATCHES, FLARES], {"Patches": 2, "Flares": 1}),
        ([FLARES | {"name": "Red flare", "text": "Bright"}], {"Red flare": 1}),
        (["Rope", FLARES | {"name": "Fusées"}], {"Fusées": 1}),
        ([FLARES | {"uses": 5}], {"Flares": 3}),
        ([FLARES | {"uses": 2}], {"Flares": 1}),
        ([FLARES | {"uses": 1}], {"Flares": 1}),
        ([FLARES | {"text": "New"}, FLARES], {"Flares": 3, "Flares (2)": 1}),
        (["Rope", PATCHES, {"name": "Doses", "uses": 3}], {"Patches": 2, "Doses": 3}),
    ],
)
def test_an_edit_keeps_the_count(game, gear, expected):
    use(game)
    use(game)
    edit(game, *gear)
    assert left(game) == expected
    game.do("undo")
    assert left(game) == {"Flares": 1, "Patches": 2}


def test_an_edit_that_waited_for_the_gm_brings_nothing_back(game):
    drafted = sheet("sam", gear=["Rope", FLARES, PATCHES], armor=12)
    asked = game.do("ask", SAM, command={"do": "edit", "actor": "sam", "sheet": drafted})
    use(game)
    game.do("answer", request=asked["request"])
    assert (game["sam"]["armor"], left(game)["Flares"]) == (12, 2)


def test_the_right_gear_keeps_the_count(game):
    use(game)
    game.do("spend", SAM, actor="sam", effect="right_gear", gear="Flares", text="Burns under water")
    assert left(game)["Flares"] == 2


def test_gear_bought_with_karma_comes_with_its_uses(game):
    use(game)
    bought = game.do("advance", SAM, actor="sam", buy="gear", name="Flares", text="Crowbar")
    use(game, "Flares (2)")
    use(game, "Flares (2)")
    assert left(game) == {"Flares": 2, "Patches": 2, "Flares (2)": 1}
    game.do("refund", actor="sam", purchase=bought["purchase"])
    assert left(game) == {"Flares": 2, "Patches": 2}
