"""Range, walls and cover. Sam shoots with 11 dice, −2 at Intermediate; a guard defends with 6."""

import pytest

from anarchy_table.table.model.sight import GM
from tests.game import PISTOL, Game, seat, sheet

SAM = seat("sam")
SHOT = {"actor": "sam", "target": "guard", "hits": 0}
RIFLE = {"name": "Rifle", "skill": "firearms", "damage": "9P", "ranges": [-4, -2, 0]}


def put(game, **places):
    for id, place in places.items():
        game.do("set_role", actor=id, place=place)


def test_places_give_the_band(game):
    game.do("edit", actor="sam", sheet=sheet("sam", weapons=[RIFLE]))
    for place, dice in (("gate", 7), ("yard", 9), ("hall", 11)):
        put(game, guard=place)
        assert game.do("attack", SAM, **SHOT)["dice"] == dice


@pytest.mark.parametrize(("sam", "guard"), [("yard", "lab"), ("lab", "yard"), ("gate", "island")])
def test_walls_and_missing_paths_stop_all_but_the_gms_override(game, sam, guard):
    put(game, sam=sam, mage=sam, guard=guard)
    assert game.fails("attack", **SHOT, range="short") == "modifier.range"
    assert game.fails("cast", actor="mage", spell="Bolt", target="guard") == "modifier.range"
    assert game.fails("assense", actor="mage", target="guard") == "modifier.range"
    assert game.do("attack", **SHOT, range="short", force=True)["dice"] == 11


def test_nobody_shoots_through_an_enclosed_place_but_they_fight_in_one(game):
    game.do("place", id="yard", enclosed=True)
    put(game, guard="hall")
    assert game.fails("cast", actor="mage", spell="Bolt", target="guard") == "modifier.range"
    put(game, sam="yard", guard="yard")
    assert game.do("attack", **SHOT)["dice"] == 11


def test_a_seat_names_only_a_worse_band_and_the_gm_any(game):
    assert game.fails("attack", SAM, **SHOT, range="short") == "modifier.range"
    assert game.fails("attack", SAM, **SHOT, weapon="Knife", range="short") == "modifier.range"
    assert game.do("attack", **SHOT, range="short")["dice"] == 11
    put(game, guard="gate")
    assert game.do("attack", SAM, **SHOT, range="intermediate")["dice"] == 9
    put(game, guard="")
    assert game.do("attack", SAM, **SHOT)["dice"] == 11


def test_one_roll_at_several_targets_takes_the_worst_band(game):
    game.add("guard2").do("set_role", actor="guard2", place="gate")
    assert game.do("attack", SAM, **SHOT | {"target": ["guard2", "guard"]})["dice"] == 9


def test_the_matrix_and_the_astral_ignore_places(game):
    game.add("decker2").do("set_role", actor="decker2", place="island", player=False)
    for id in ("decker", "decker2"):
        game.do("connect", actor=id, mode="vr")
    game.do("cybercombat", actor="decker2", target="decker", hits=0)
    game.do("spend", actor="decker", effect="counterattack")
    game.do("project", actor="mage")
    assert game.do("cast", actor="mage", spell="Bolt", target="decker2", hits=0)["dice"] == 8
    assert [game[id]["realm"] for id in ("decker", "mage", "sam")] == ["matrix", "astral", None]


def test_a_projected_magicians_body_stays_where_it_is(game):
    put(game, sam="lab")
    game.do("add", id="van", template="van", place="lab")
    game.do("project", actor="mage")
    assert game.fails("heal", actor="mage", target="sam") == "modifier.range"
    assert game.fails("board", actor="mage", vehicle="van") == "modifier.range"


def test_a_projection_can_be_fought_from_anywhere(game):
    game.do("add", id="ghost", template="spirit_air_minor", place="lab")
    assert game.fails("astral_combat", actor="ghost", target="mage") == "modifier.range"
    game.do("project", actor="mage")
    game.do("astral_combat", actor="mage", target="ghost", hits=0)
    game.do("spend", actor="ghost", effect="counterattack")
    assert not game.do("astral_combat", actor="ghost", target="mage", hits=0)["success"]


def test_a_shot_from_a_hidden_place_has_the_band_of_its_links(game):
    game.do("place", id="yard", hidden=True)
    assert game.fails("attack", actor="guard", target="sam") == "modifier.range"
    assert game.do("attack", actor="guard", target="sam", force=True)["dice"] == 6 - 2


def test_players_are_not_shown_that_an_npc_has_projected(game):
    game.do("add", id="witch", sheet=sheet("mage"), place="yard")
    before = game.view(SAM)["actors"]
    game.do("project", actor="witch")
    assert (game["witch"]["realm"], game.view(SAM)["actors"]) == ("astral", before)


def test_a_medkit_needs_the_same_place_and_a_spell_any_band(game):
    game.do("damage", target="sam", amount="12P")
    put(game, sam="hall")
    assert game.fails("heal", actor="mage", target="sam") == "modifier.range"
    assert game.fails("heal", actor="mage", target="sam", method="repair") == "modifier.range"
    assert game.fails("spend", actor="mage", effect="first_aid", target="sam") == "modifier.range"
    game.do("heal", actor="mage", target="sam", method="spell", hits=1)
    assert game.hurt("sam")[0] == 2


def test_only_those_beside_the_target_may_step_in(game):
    put(game, decker="hall")
    action = game.do("attack", actor="guard", target="sam", hits=3, against_hits=0, hold=True)["action"]
    (open_action,) = game.view()["actions"]
    assert [one["actor"] for one in open_action["reactions"] if one["kind"] == "interpose"] == ["mage"]
    assert game.fails("spend", actor="decker", effect="interpose", action=action) == "modifier.range"


def test_a_riposte_needs_a_band_and_a_weapon_that_reaches(game):
    game.do("attack", actor="guard", target="sam", hits=0)
    put(game, guard="lab")
    assert game.view(SAM)["sheets"]["sam"]["attackers"] == []
    assert game.fails("spend", SAM, actor="sam", effect="counterattack") == "modifier.range"
    put(game, guard="yard")
    game.do("edit", actor="sam", sheet=sheet("sam", weapons=sheet("sam")["weapons"][::-1]))
    game.do("spend", SAM, actor="sam", effect="counterattack")
    (prompt,) = game.view(SAM)["prompts"]
    assert game.table.preview(SAM, prompt["command"]).command["weapon"] == "Pistol"


def test_the_panel_opens_on_the_nearest_foe_and_says_why_not_the_others(game):
    for id, place in (("guard2", "lab"), ("guard3", "hall"), ("guard4", "gate")):
        game.add(id).do("set_role", actor=id, place=place)
    preview = game.table.preview(SAM, {"do": "attack", "actor": "sam"})
    targets = preview.choices[0]
    assert (targets.likely, preview.command["target"]) == (["guard4", "guard"], ["guard4"])
    assert {id: targets.remarks[id][0].key for id in targets.barred} == {
        "guard2": "place.target.walls",
        "guard3": "place.target.unusable",
    }
    assert game.table.preview(SAM, preview.command | {"target": ["guard"]}).roll.side.pool.dice == 9
    put(game, sam="island")
    assert game.table.preview(SAM, {"do": "attack", "actor": "sam"}).roll is None


def test_cover_raises_only_the_defence_against_what_comes_from_elsewhere(game):
    def defense(do, **fields):
        return game.do(do, **{"target": "guard", "hits": 0} | fields)["against_dice"]

    game.do("take_cover", actor="guard")
    assert game.view(SAM)["actors"]["guard"]["covered"]
    assert defense("attack", actor="sam") == 8
    assert defense("cast", actor="mage", spell="Flame") == 8
    assert defense("cast", actor="mage", spell="Bolt") == 7  # FOR + VOL
    assert game.do("attack", actor="guard", target="sam", hits=0)["dice"] == 4
    game.do("add_modifier", target="guard", name="Smoke", dice=4)
    assert defense("attack", actor="sam") == 11  # 6, and +6 cut to +5
    game.do("end_modifier", target="guard", name="Smoke")
    assert defense("attack", actor="sam", weapon="Knife", range="short") == 6
    put(game, sam="yard")
    assert defense("attack", actor="sam") == 6
    game.do("move", actor="guard", to="gate")
    assert not game["guard"]["covered"]


def test_cover_stays_in_a_defence_that_its_player_rolls(game):
    game.do("set_role", actor="sam", prompted=True)
    game.do("take_cover", SAM, actor="sam")
    action = game.do("attack", actor="guard", target="sam", hits=1, hold="auto")["action"]
    assert game.do("defend", SAM, action=action, spend=["well_disposed"])["against_dice"] == 9 + 2 + 3


def test_with_no_places_cover_counts_beyond_short_range():
    game = Game().add("sam", "guard")
    game.do("take_cover", actor="guard")
    assert [game.do("attack", **SHOT, range=band)["against_dice"] for band in ("short", "intermediate")] == [
        6,
        8,
    ]


def test_an_accepted_new_element_can_give_cover(game):
    request = game.do("spend", SAM, actor="sam", effect="new_element", text="A crate")["request"]
    game.do("answer", request=request, cover=True)
    assert (game["sam"]["covered"], game["sam"]["anarchy"]) == (True, 2)


def test_a_limited_modifier_waits_for_its_own_roll():
    game = Game().add("sam", "guard")
    game.do("add_modifier", target="guard", name="Dive", dice=2, lasts="roll", applies_to=["defense"])
    assert game.do("attack", actor="guard", target="sam", hits=0)["dice"] == 6
    assert [game.do("attack", **SHOT)["against_dice"] for _ in range(2)] == [8, 6]
    game.do("add_modifier", target="sam", name="Aim", dice=1, lasts="roll", applies_to=["firearms"])
    assert [game.dice("sam", skill) for skill in ("athletics", "firearms", "firearms")] == [9, 12, 11]


@pytest.fixture
def mob(game):
    """A pistol in the hall, which is too far, and a knife in the lab, two moves away."""
    knife = {"name": "Knife", "skill": "close_combat", "damage": "3P"}
    game.do("add", id="far", sheet=sheet("guard", weapons=[PISTOL]), place="hall")
    game.do("add", id="blade", sheet=sheet("guard", weapons=[knife]), place="lab")
    return {"targets": {"guard": "sam", "far": "sam", "blade": "mage"}}


def test_those_with_no_shot_sit_a_volley_out(game, mob):
    result = game.do("group_attack", **mob)
    assert (list(result["attacks"]), result["skipped"]) == (["guard"], ["far", "blade"])
    assert game.fails("group_attack", GM, targets={"blade": "sam"}) == "modifier.range"


def test_a_group_closes_in_with_the_moves_that_it_has(game, mob):
    game.do("add", id="gang", template="ganger")
    game.do("start_turns", order=["far", "blade"])
    result = game.do("group_attack", targets={"far": "sam"}, close_in=True)
    assert (game["far"]["place"], result["attacks"]["far"]["dice"]) == ("yard", 4)
    game.do("end_narration")
    assert game.do("group_attack", targets={"blade": "mage"}, close_in=True)["attacks"] == {}
    assert game["blade"]["place"] == "gate"
    assert game.fails("attack", actor="blade", target="mage") == "combat.narration"
