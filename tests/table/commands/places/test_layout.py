"""Making places, hiding them, and what becomes of them when the scene changes."""

from tests.game import Game, seat, sheet

SAM = seat("sam")


def links(game, *by):
    return {place["name"]: place["next_to"] for place in game.view(*by)["places"]}


def places(game, *ids):
    return [game[id]["place"] for id in ids]


def test_a_link_holds_both_ways_and_can_be_cut_from_either_side(game):
    assert links(game)["Yard"] == ["gate", "hall", "lab"]
    game.do("place", id="gate", next_to=["island"])
    assert (links(game)["Yard"], links(game)["Island"]) == (["hall", "lab"], ["gate"])


def test_an_unknown_or_duplicate_place_is_refused(game):
    assert game.fails("place", name="YARD") == "invalid"
    assert game.fails("place", id="hall", name="yard") == "invalid"
    assert game.fails("place", name="Roof", next_to=["attic"]) == "not_found"
    assert game.fails("place", id="yard", next_to=["yard"]) == "invalid"
    assert game.fails("set_role", actor="sam", place="attic") == "not_found"
    assert game.fails("add_places", names="yard") == "invalid"


def test_a_scene_has_fifty_places_at_most():
    game = Game()
    game.do("add_places", names="\n".join(f"Room {n}" for n in range(50)))
    assert game.fails("place", name="One more") == "limit"


def test_places_are_typed_as_people_list_them():
    game = Game()
    game.do("add_places", names="- Arrière-cour - Hall > Lab\n\n2. hall → Roof\nIsland")
    names = {place["id"]: place["name"] for place in game.view()["places"]}
    assert {name: [names[id] for id in ids] for name, ids in links(game).items()} == {
        "Arrière-cour": ["Hall"],
        "Hall": ["Arrière-cour", "Lab", "Roof"],
        "Lab": ["Hall"],
        "Roof": ["Hall"],
        "Island": [],
    }


def test_removing_a_place_leaves_its_people_unplaced_until_it_is_undone(game):
    before = links(game)
    game.do("place", id="yard", remove=True)
    assert (places(game, "guard"), links(game)["Gate"]) == ([None], [])
    game.do("undo")
    assert (places(game, "guard"), links(game)) == (["yard"], before)


def test_a_place_cannot_be_unmade_under_someone(game):
    made = game.do("place", id="roof", name="Roof")["entry"]
    game.do("set_role", actor="guard", place="roof")
    assert game.fails("undo", entry=made) == "stale"


def test_a_hidden_place_hides_its_people_until_it_is_revealed(game):
    game.do("place", id="yard", hidden=True)
    assert "guard" not in game.view(SAM)["actors"]
    assert links(game, SAM) == {"Gate": [], "Hall": [], "Lab": [], "Island": []}
    assert game.fails("move", SAM, actor="sam", to="yard") == "not_found"
    assert game.fails("move", actor="sam", to="hall") == "combat.move"
    game.do("place", id="yard", hidden=False)
    assert game.view(SAM)["actors"]["guard"]["place"] == "yard"
    assert "Guard enters the scene" in game.text(SAM)


def test_nothing_but_a_reveal_or_a_move_shows_who_was_in_a_hidden_place(game):
    game.do("place", id="vault", name="Vault", hidden=True)
    game.do("add", id="spy", sheet=sheet("guard", name="Spy"), place="vault")
    for do, fields in (
        ("place", {"id": "vault", "remove": True}),
        ("set_role", {"actor": "spy", "place": ""}),
        ("set_role", {"actor": "spy", "hidden": False}),
        ("next_scene", {"stay": ["spy"]}),
        ("face_off", {}),
    ):
        game.do(do, **fields)
        assert "Spy" not in game.text(SAM) and "spy" not in game.view(SAM)["actors"], do
        game.do("undo")
    game.do("set_role", actor="spy", place="hall")
    assert "spy" in game.view(SAM)["actors"]


def test_a_name_given_as_a_place_is_hidden_stays_secret(game):
    game.do("place", id="hall", name="The traitor’s den", hidden=True)
    assert "traitor" not in game.text(SAM)


def test_places_go_with_their_scene_and_are_as_they_were_left():
    game = Game().add("sam")
    game.do("next_scene", name="Depot")
    game.add("guard").do("place", id="a", name="Yard")
    game.do("place", id="b", name="Office", next_to=["a"])
    game.do("set_role", actor=["guard", "sam"], place="b")
    game.do("take_cover", actor="sam")
    game.do("start_session")
    assert places(game, "sam") == ["b"]
    game.do("next_scene", name="Bar")
    assert (links(game), places(game, "sam"), game["sam"]["covered"]) == ({}, [None], False)
    game.do("place", id="a", name="Counter")
    game.add("mage").do("next_scene", name="depot")
    assert links(game) == {"Yard": ["b"], "Office": ["a"]}
    assert places(game, "guard", "sam", "mage") == ["b", "b", "a"]
    game.do("undo")
    assert (links(game), places(game, "sam")) == ({"Counter": []}, [None])


def test_someone_shelved_comes_back_where_they_were(game):
    game.do("set_role", actor="guard", scene="Later")
    assert places(game, "guard") == [None]
    game.do("set_role", actor="guard", scene="")
    assert places(game, "guard") == ["yard"]


def test_one_step_sets_both_sides_at_a_band_and_another_changes_it():
    game = Game().add("sam", "guard")
    game.do("add", id="clerk", name="Clerk")
    shot = {"actor": "sam", "target": "guard", "hits": 0}
    game.do("face_off", band="long")
    assert game.fails("attack", **shot) == "modifier.range"
    game.do("face_off", band="intermediate")
    assert (game.do("attack", **shot)["dice"], len(links(game))) == (9, 2)
    game.do("face_off", band="short")
    assert (game.do("attack", **shot)["dice"], places(game, "clerk")) == (11, [None])


def test_a_face_off_keeps_the_way_back_and_what_the_gm_made_of_it(game):
    game.do("face_off", band="long")
    assert links(game)["Gate"] == ["yard", "side-team"]
    game.do("place", id="side-between", name="Bridge")
    game.do("face_off", band="short")
    assert "Bridge" in links(game) and "The far side" not in links(game)


def test_a_player_is_back_once_their_hidden_place_is_removed(game):
    game.do("place", id="gate", hidden=True)
    game.do("place", id="gate", remove=True)
    assert game.view(SAM)["actors"]["sam"]["place"] is None


def test_a_spirit_called_in_a_hidden_place_is_revealed_with_it(game):
    game.do("place", id="yard", hidden=True)
    game.do("add", id="witch", sheet=sheet("mage"), place="yard")
    spirit = game.do("summon", actor="witch", type="air", hits=5, against_hits=0)["id"]
    assert spirit not in game.view(SAM)["actors"]
    game.do("place", id="yard", hidden=False)
    assert spirit in game.view(SAM)["actors"]


def test_a_late_player_comes_on_where_the_contract_has_the_team_come_on():
    game = Game()
    scene = {"name": "Depot", "places": [{"id": "yard", "name": "Yard"}]}
    game.do("load_contract", contract={"contract": "Job", "scenes": [scene]})
    game.do("next_scene", name="Depot")
    assert game.add("sam").view()["places"][0]["actors"] == ["sam"]
