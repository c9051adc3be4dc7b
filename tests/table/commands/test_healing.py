import pytest

from tests.game import Game, seat

CHROME = [{"name": "Chrome", "essence": 3}]


def test_a_medkit_once_a_scene_for_each_patient(game):
    game.add("sam", amps=CHROME).add("mage", "decker").do(
        "correct", actor="sam", physical_damage=5, stun_damage=2
    )
    assert (
        game.do("heal", actor="mage", target="sam", method="medkit", monitor="physical", hits=3)["dice"]
        == 6 - 2
    )
    assert game.hurt("sam") == (2, 2, 9)
    assert game.fails("heal", actor="decker", target="sam", method="medkit") == "heal.once-per-scene"
    game.do("heal", actor="mage", target="sam", method="spell", monitor="stun", hits=4)
    game.do("next_scene")
    game.do("heal", actor="decker", target="sam", method="medkit", hits=1)
    assert game.hurt("sam") == (1, 0, 9)


def test_a_healing_spell(game):
    game.add("mage", amps=[*CHROME, {"name": "Mend", "spell": "healing", "level": 3}]).add("sam", amps=CHROME)
    game.options(drain=True)
    result = game.do("heal", actor="mage", target="sam", method="spell", hits=0)
    assert (result["dice"], result["drain_dice"]) == (5 + 4 - 2 - 2, 3)
    game.options(healing_spell_willpower=True)
    assert game.do("cast", actor="mage", spell="Mend", hits=0)["dice"] == 5 + 6 - 2
    assert game.fails("heal", actor="sam", method="spell") == "test.skills"


def test_repairs(game):
    game.add("decker", "rigger").do("add", id="van", template="van")
    game.do("correct", actor="decker", matrix_damage=6, armor_left=0)
    game.do("damage", target="van", amount="15P")
    assert game.do("heal", actor="decker", method="deck", hits=2)["dice"] == 9
    assert game.do("heal", actor="rigger", target="decker", method="repair", hits=3)["dice"] == 7
    game.do("heal", actor="rigger", target="van", method="repair", hits=1)
    assert (game["decker"]["matrix_damage"], game["decker"]["armor_left"], game["van"]["status"]) == (
        4,
        3,
        "ok",
    )
    assert game.fails("heal", actor="rigger", target="van", method="medkit") == "heal.medkit"


def test_rest_heals_all_but_the_dying(game):
    game.add("sam", "mage", "guard").do("damage", target=["sam", "guard"], amount="12P")
    game.do("correct", actor="mage", status="dying")
    game.do("rest")
    assert (game.hurt("sam"), game["mage"]["status"], game.hurt("guard")) == ((0, 0, 9), "dying", (6, 0, 0))


def test_a_rush_job(game):
    game.add("sam").do("damage", target="sam", amount="12P")
    assert game.fails("rush_job", actor="sam") == "heal.rush-job"
    game.do("award", karma=2)
    game.do("rush_job", actor="sam")
    assert (game.hurt("sam"), game["sam"]["karma"]) == ((0, 0, 0), 1)
    game.do("rush_job", actor="sam", monitor="armor", favor=True)
    assert (game.hurt("sam"), game["sam"]["karma"]) == ((0, 0, 9), 1)


def test_a_fall(game):
    assert (
        game.add("sam").do("hazard", target="sam", kind="fall", storeys=3, skill="athletics", hits=2)["dice"]
        == 9
    )
    assert game.hurt("sam") == (4, 0, 9)


@pytest.mark.parametrize(
    ("kind", "doses"),
    [
        ("fire", [(0, 0, 1), (0, 0, 0), (1, 0, 0)]),
        ("acid", [(0, 0, 1), (0, 0, 0), (1, 0, 0)]),
        ("gas", [(2, 0, 3), (4, 0, 3), (6, 0, 3)]),
        ("cold", [(1, 1, 3), (2, 2, 3), (3, 3, 3)]),
        ("electricity", [(1, 1, 3), (2, 2, 3), (3, 3, 3)]),
    ],
)
def test_a_lasting_hazard_bites_at_once_then_after_each_later_turn(game, kind, doses):
    game.add("sam", armor=3).do("start_turns")
    game.do("hazard", target="sam", kind=kind)
    seen = [game.hurt("sam")]
    for _ in range(3):
        game.do("end_narration")
        seen.append(game.hurt("sam"))
    assert seen == [doses[0], *doses]
    game.do("end_hazard", target="sam", kind=kind)
    game.do("end_narration")
    assert game.hurt("sam") == doses[-1]


def test_molten_metal_gas_clouds_and_shocks(game):
    game.add("sam", "guard").do("hazard", target="sam", kind="molten", splash=True)
    game.do("pass_turn")
    assert game.hurt("sam") == (0, 0, 5)
    assert game.do("attack", actor="sam", target="guard", through_gas=True, hits=0)["dice"] == 9
    game.do("hazard", target="sam", kind="electricity", penalty=3)
    assert game.dice("sam", "firearms") == 8
    game.do("hazard", target="guard", kind="molten")
    assert game["guard"]["status"] == "dead"


def test_the_healing_spell_that_is_cast_sets_the_drain(game):
    game.add(
        "mage", amps=[{"name": name, "spell": "healing", "level": len(name)} for name in ("A", "Long")]
    ).add("sam")
    assert game.options(drain=True).do("cast", actor="mage", spell="Long", target=["sam"])["drain_dice"] == 4
    assert game.fails("heal", actor="mage", target=["sam", "mage"]) == "invalid"


@pytest.mark.parametrize(
    ("wounds", "after"),
    [
        ({"physical_damage": 2, "stun_damage": 10}, (2, 9)),
        ({"physical_damage": 7, "stun_damage": 2}, (6, 2)),
        ({"physical_damage": 12, "stun_damage": 9, "status": "knocked_out"}, (12, 9)),
        ({"stun_damage": 10, "status": "dying"}, (11, 10)),
    ],
)
@pytest.mark.parametrize("cure", [{"do": "spend", "effect": "first_aid"}, {"do": "heal", "hits": 1}])
def test_healing_goes_where_it_is_most_needed(wounds, after, cure):
    game = Game().add("sam", "mage")
    game.do("correct", actor="sam", **wounds)
    game.do(actor="mage", target="sam", **cure)
    assert game.hurt("sam")[:2] == after


def test_a_player_cannot_probe_an_npc_for_a_deck():
    game = Game().add("decker", "guard")
    assert game.fails("heal", seat("decker"), actor="decker", target="guard", method="deck") == "forbidden"


def test_a_nights_rest_ends_what_lasts_a_scene(game):
    game.add("decker", "mage").do("add", id="ice", template="ic_acid")
    game.do("connect", actor="decker", mode="ar")
    game.do("cybercombat", actor="ice", target="decker", hits=1, against_hits=0)
    game.do("add_modifier", target="decker", name="Shock", dice=-2, lasts="scene")
    game.do("heal", actor="mage", target="decker", hits=0)
    game.do("project", actor="mage")
    game.do("pass_hours", hours=2)
    state = game.table.state
    assert (state.actor("decker").firewall, game.dice("decker", "electronics")) == (1, 9 - 2)
    game.do("rest")
    state = game.table.state
    assert (state.actor("decker").firewall, game.dice("decker", "electronics")) == (2, 9)
    assert (state.actor("mage").condition.astral, state.actor("mage").condition.hours) == (False, 0)
    game.do("heal", actor="mage", target="decker", hits=0)
