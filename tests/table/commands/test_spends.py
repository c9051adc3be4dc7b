from tests.game import seat

SAM, MAGE = seat("sam"), seat("mage")
SHOOT = {"actor": "sam", "skill": "firearms"}


def points(game, actor="sam"):
    return game[actor]["anarchy"], game.view()["gm_anarchy"]


def test_points_flow_to_the_gm(game):
    game.add("sam")
    assert points(game) == (3, 1)
    assert game.do("test", **SHOOT, spend=["well_disposed", "take_risk"], hits=0, risk_face=1)["dice"] == 14
    game.do("spend", actor="sam", effect="rush")
    assert points(game) == (0, 4)
    assert game.fails("spend", actor="sam", effect="rush") == "anarchy.players"


def test_an_award_past_six_is_lost_and_said(game):
    game.add("sam").do("award", actor="sam", anarchy=5, reason="cue")
    assert game["sam"]["anarchy"] == 6
    assert "2 points lost" in game.text(SAM)


def test_scene_points_go_first_and_lapse(game):
    game.add("sam", amps=[{"name": "Luck", "effects": [{"scene_anarchy": 2}]}])
    game.do("spend", actor="sam", effect="rush")
    assert (game["sam"]["scene_anarchy"], points(game)) == (1, (3, 2))
    game.do("next_scene")
    assert game["sam"]["scene_anarchy"] == 2


def test_once_a_turn_for_each_kind_and_character(game):
    game.add("sam", "mage").do("start_turns", order=["sam", "mage"])
    game.do("test", **SHOOT, spend=["well_disposed"])
    assert game.fails("test", **SHOOT, spend=["well_disposed"]) == "anarchy.once-per-turn"
    game.do("test", actor="mage", skill="con", spend=["well_disposed"])
    game.do("end_narration")
    game.do("end_narration")
    assert game.dice("sam", "firearms", spend=["well_disposed"]) == 14


def test_once_a_roll_in_free_play(game):
    game.add("sam")
    assert game.fails("test", **SHOOT, spend=["well_disposed"] * 2) == "anarchy.once-per-turn"
    game.do("spend", actor="sam", effect="well_disposed")
    assert [game.dice("sam", "firearms") for _ in range(2)] == [14, 11]


def test_the_gms_limits(game):
    guards = [f"guard{n}" for n in range(5)]
    game.add("sam", "mage", "decker", *guards).do("correct", gm_anarchy=9)
    game.do("start_turns", order=["sam"])
    boost = {"spend": ["well_disposed"], "hits": 0}
    for guard in guards[:2]:
        game.do("attack", actor=guard, target="sam", **boost)
    assert game.fails("attack", actor="guard2", target="sam", **boost) == "anarchy.gm-limit"
    game.do("attack", actor="guard2", target="mage", **boost)
    assert game.fails("attack", actor="guard3", target="decker", **boost) == "anarchy.gm-limit"
    game.options(classic_narration=False).do("attack", actor="guard3", target="sam", **boost)
    assert game.view()["gm_anarchy"] == 5


def test_the_gm_never_spends_on_a_player_or_on_credit(game):
    game.add("sam", "guard").do("damage", target="sam", amount="3P")
    assert (
        game.fails("spend", actor="guard", effect="first_aid", target="sam", monitor="armor") == "anarchy.gm"
    )
    game.do("spend", actor="guard", effect="rush")
    assert game.fails("spend", actor="guard", effect="rush") == "anarchy.gm"


def test_first_aid_is_all_that_someone_staggered_can_do(game):
    game.add("sam", "mage").do("correct", actor="sam", physical_damage=12)
    assert game.fails("spend", actor="sam", effect="rush") == "damage.staggered"
    game.do("spend", SAM, actor="sam", effect="first_aid", monitor="physical")
    assert (game["sam"]["status"], game.hurt("sam")[0]) == ("ok", 11)
    game.do("correct", actor="sam", status="dying")
    game.do("spend", MAGE, actor="mage", effect="first_aid", target="sam", monitor="physical")
    assert game["sam"]["status"] == "ok"
    assert game.fails("spend", actor="mage", effect="first_aid", monitor="stun") == "anarchy.first-aid"


def test_right_gear_is_written_on_the_gear(game):
    game.add("sam").do("spend", SAM, actor="sam", effect="right_gear", gear="rope", text="It has a grapnel.")
    (rope,) = game.table.state.actor("sam").sheet.gear
    assert (rope.name, rope.text) == ("Rope", "It has a grapnel.")


def test_a_new_element_costs_only_if_accepted(game):
    game.add("sam")
    for accept, after in ((False, (3, 1)), (True, (2, 2))):
        request = game.do("spend", SAM, actor="sam", effect="new_element", text="A crate")["request"]
        game.do("answer", request=request, accept=accept)
        assert points(game) == after


def test_interrupt_reorders(game):
    game.add("sam", "mage", "guard").do("start_turns", order=["sam", "guard", "mage"])
    game.do("end_narration")
    assert game.fails("spend", actor="sam", effect="interrupt") == "anarchy.interrupt"
    game.do("spend", MAGE, actor="mage", effect="interrupt")
    turn = game.view()["turn"]
    assert (turn["current"], [unit["id"] for unit in turn["order"]]) == ("mage", ["sam", "mage", "guard"])


def test_a_counterattack_keeps_the_narration(game):
    game.add("sam", "guard", "guard2").do("start_turns", order=["guard", "sam"])
    assert game.fails("spend", actor="sam", effect="counterattack") == "anarchy.counterattack"
    game.do("attack", actor="guard", target="sam", hits=0)
    game.do("spend", SAM, actor="sam", effect="counterattack")
    assert game.fails("attack", actor="sam", target="guard2") == "combat.narration"
    game.do("attack", actor="sam", target="guard", hits=0)
    game.do("end_narration")
    assert game.do("attack", actor="sam", target="guard", hits=0)["ok"]


def test_stepping_in_takes_over_the_defence_and_the_blow(game):
    game.add("sam", "mage", "guard")
    missed = game.do("attack", actor="guard", target="mage", hits=1, against_hits=2, hold=True)["action"]
    assert game.fails("spend", SAM, actor="sam", effect="interpose", action=missed) == "anarchy.interpose"
    action = game.do("attack", actor="guard", target="mage", hits=4, against_hits=0, hold=True)["action"]
    assert game.do("spend", SAM, actor="sam", effect="interpose", action=action, hits=3)["against_dice"] == 9
    game.do("apply", action=action)
    assert (game.hurt("mage"), game.hurt("sam"), points(game)) == ((0, 0, 0), (0, 0, 2), (2, 2))


def test_the_gm_overrides_and_a_player_asks(game):
    game.add("sam", "guard")
    far = {"do": "attack", "actor": "sam", "target": "guard", "range": "long", "hits": 0}
    assert game.fails(by=SAM, **far, force=True) == "forbidden"
    assert game.fails("ask", SAM, command={"do": "award", "actor": "sam", "karma": 9}) == "forbidden"
    assert game.fails("ask", SAM, command={**far, "against_hits": 0}) == "forbidden"
    request = game.do("ask", SAM, command=far)["request"]
    assert game.do("answer", request=request)["dice"] == 11
    assert "overrides" in game.text(SAM)
    assert game.fails("attack", actor="sam", target="nobody", force=True) == "not_found"


def test_a_point_paid_ahead_still_counts_against_its_victim(game):
    game.add("sam", "mage", "decker", "guard", "guard2", "guard3").do("correct", gm_anarchy=9)
    game.do("start_turns", order=["sam"])
    for guard in ("guard", "guard2"):
        game.do("attack", actor=guard, target="sam", hits=0, spend=["well_disposed"])
    game.do("spend", actor="guard3", effect="well_disposed")
    assert game.fails("attack", actor="guard3", target="sam") == "anarchy.gm-limit"


def test_a_rush_for_a_spirit_is_the_spirits(game):
    game.add("mage", "guard").do("summon", actor="mage", id="spirit", type="air", hits=1, against_hits=0)
    game.do("start_turns")
    game.do("spend", MAGE, actor="spirit", effect="rush")
    for actor in ("spirit", "mage") * 2:
        game.do("move", actor=actor)
    assert game.do("attack", actor="spirit", target="guard", hits=0)["ok"]
    assert game.fails("cast", actor="mage", spell="Bolt", target="guard") == "combat.narration"


def test_a_counterattack_on_the_turns_last_attacker(game):
    game.add("sam", "guard").do("start_turns")
    game.do("end_narration")
    game.do("attack", actor="guard", target="sam", hits=0)
    game.do("end_narration")
    assert game.do("spend", SAM, actor="sam", effect="counterattack")["ok"]
