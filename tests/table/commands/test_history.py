from tests.game import seat

SAM = seat("sam")


def hit(game, target, amount="3P"):
    return game.do("damage", target=target, amount=amount)["entry"]


def test_undo_and_redo_step_by_step(game):
    hit(game.add("sam"), "sam")
    hit(game, "sam")
    armor = []
    for step in ("undo", "undo", "redo", "redo"):
        game.do(step)
        armor.append(game["sam"]["armor_left"])
    assert armor == [6, 9, 6, 3]
    assert game.fails("redo") == "stale"


def test_an_older_entry_alone_unless_its_records_have_changed(game):
    game.add("sam", "guard")
    first, second, _ = hit(game, "sam"), hit(game, "guard"), hit(game, "sam")
    game.do("undo", entry=second)
    assert (game["guard"]["armor_left"], game["sam"]["armor_left"]) == (6, 3)
    assert game.fails("undo", entry=second) == "stale"
    assert game.fails("undo", entry=first) == "stale"


def test_an_actor_that_something_refers_to_cannot_be_undone_alone(game):
    entry = game.do("add", id="guard", template="guard")["entry"]
    game.do("start_turns")
    assert game.fails("undo", entry=entry) == "stale"


def test_rewind(game):
    start = hit(game.add("sam"), "sam")
    hit(game.add("guard"), "sam")
    game.do("rewind", entry=start)
    assert (list(game.view()["actors"]), game["sam"]["armor_left"]) == (["sam"], 6)


def test_a_whole_action_with_what_it_cost(game):
    held = game.add("sam", "guard").do(
        "attack", actor="sam", target="guard", hits=0, spend=["well_disposed"], hold=True
    )
    game.do("reroll", action=held["action"], hits=9)
    game.do("undo", entry=game.do("apply", action=held["action"])["entry"], whole=True)
    assert (game.hurt("guard"), game["sam"]["edge_left"], game["sam"]["anarchy"]) == ((0, 0, 6), 2, 3)
    assert (game.view()["actions"], game.view()["gm_anarchy"]) == ([], 1)


def test_a_player_takes_back_only_their_last_diceless_action(game):
    game.add("sam", "guard").do("spend", SAM, actor="sam", effect="rush")
    game.do("correct", gm_anarchy=7)
    game.do("undo", SAM)
    assert (game["sam"]["anarchy"], game.view()["gm_anarchy"]) == (3, 6)
    assert game.fails("undo", SAM) == "forbidden"
    game.do("test", SAM, actor="sam", skill="con")
    assert game.fails("undo", SAM) == "forbidden"
    entry = game.do("say", SAM, text="Oops")["entry"]
    hit(game, "guard")
    assert game.fails("undo", SAM, entry=entry) == "forbidden"


def test_an_entry_keeps_its_audience(game):
    game.add("sam").do("add", id="spy", template="guard", name="Spy", hidden=True)
    secret = hit(game, "spy")
    game.do("undo")
    game.do("set_role", actor="spy", hidden=False)
    assert "takes" not in game.text(SAM)
    assert game.fails("undo", SAM, entry=secret) == "not_found"


def test_a_redo_cannot_bring_back_what_names_someone_removed(game):
    entry = game.add("sam", "guard").do("attack", actor="sam", target="guard", hold=True)["entry"]
    game.do("undo")
    game.do("remove", actor="guard")
    assert game.fails("redo", entry=entry) == "stale"
