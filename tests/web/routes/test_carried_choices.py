"""What the GM chose on the Add form holds for the sheets that they go on to paste."""

import pytest

from anarchy_table.table.model.places import places_of, where
from tests.hosting import HOST_KEY, Web, bearer
from tests.web.routes.test_sheet_import import values

ROW = "FOR 3 AGI 3 VOL 3 LOG 3 CHA 3 CHC 1"
TEXT = f"Yuri\n{ROW}\n\nZoé\n{ROW}"


def paste(game, route, query):
    web = Web(game)
    page = web.client.post(f"{web.page}{route}?{query}", content=TEXT, headers=bearer(HOST_KEY)).text
    sheets = [values(page, f"sheets.{n}", " checked")[0] for n in (0, 1)]
    carried = {name: one for name in ("place", "stance", "owner") for one in values(page, name, " checked")}
    return web.post(HOST_KEY, "paste", {"sheets": sheets, "alias": "Ombre", **carried})


@pytest.mark.parametrize("route", ["paste/read", "import/preview"])
def test_each_npc_gets_the_owner_the_place_and_an_alias_of_their_own(game, route):
    game.do("add", id="boss", name="Boss")
    game.do("place", name="Cave", hidden=True)
    (cave,) = places_of(game.table.state)
    paste(game, route, f"place={cave}&owner=boss&stance=ally").raise_for_status()
    state = game.table.state
    ids = [id for id in state.on_stage() if state.role(id).alias]
    assert [state.name(id) for id in ids] == ["Ombre", "Ombre 2"]
    assert {(where(state, id), state.role(id).owner, state.visible(id)) for id in ids} == {
        (cave, "boss", False)
    }


@pytest.mark.parametrize("route", ["paste/read", "import/preview"])
def test_how_many_holds_for_each_sheet_that_gives_no_count_of_its_own(game, route):
    web, text = Web(game), TEXT.replace("Zoé", "Zoé (x4)")
    page = web.client.post(f"{web.page}{route}?count=2", content=text, headers=bearer(HOST_KEY)).text
    assert [values(page, f"counts.{n}") for n in (0, 1)] == [[2], [4]]


def test_nobody_comes_on_in_sight_because_their_place_has_gone(game):
    before = game.table.state.on_stage()
    assert paste(game, "paste/read", "place=gone").status_code == 404
    assert game.table.state.on_stage() == before
