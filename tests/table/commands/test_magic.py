import pytest

from anarchy_table.text import translate
from tests.game import Game, seat, sheet

MAGE = seat("mage")
WINS = {"hits": 3, "against_hits": 0}


def summon(game, **fields):
    return game.do("summon", actor="mage", id="spirit", **{"type": "fire", "tier": "minor", **WINS, **fields})


@pytest.mark.parametrize(("spell", "defense", "after"), [("Bolt", 7, (2, 0, 0)), ("Flame", 6, (2, 0, 0))])
def test_combat_spells_meet_the_right_defence(game, spell, defense, after):
    result = game.add("mage", "guard").do(
        "cast", actor="mage", spell=spell, target="guard", hits=3, against_hits=1
    )
    assert (result["dice"], result["drain_dice"], result["against_dice"], game.hurt("guard")) == (
        11,
        0,
        defense,
        after,
    )


def test_drain_hurts_win_or_lose_and_wound_dice_do_not(game):
    game.add("mage", armor=6).add("guard").options(drain=True).do("correct", actor="mage", physical_damage=3)
    result = game.do(
        "cast", actor="mage", spell="Bolt", target="guard", hits=0, drain_ones=2, complication_ones=1
    )
    assert (result["drain_dice"], result["complication_dice"], game.hurt("mage")) == (2, 1, (3, 2, 6))
    assert not game.do("cast", actor="mage", spell="Bolt", target="guard", hits=0, drain_ones=1)[
        "complication"
    ]


def test_an_effect_lasts_while_sustained(game):
    game.add("mage", "sam", "guard").do("cast", MAGE, actor="mage", spell="Shell", target="sam", hits=1)
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=1)
    game.do("cast", actor="mage", spell="Daze", target="guard", hits=1)
    assert (game["sam"]["armor_left"], game.dice("guard", "firearms")) == (12, 4)
    game.do("release", MAGE, actor="mage", spell="Shell")
    assert game["sam"]["armor_left"] == 9
    game.do("correct", actor="mage", status="knocked_out")
    assert game.dice("guard", "firearms") == 6


def test_only_the_unwilling_resist(game):
    game.add("mage", "sam", "guard").options(effect_resistance=True)
    assert (
        game.do("cast", actor="mage", spell="Daze", target="guard", hits=1, against_hits=2)["against_dice"]
        == 5
    )
    assert game.dice("guard", "firearms") == 6
    assert game.do("cast", actor="mage", spell="Shell", target="sam", hits=1)["against_dice"] == 0
    assert (
        game.fails("cast", MAGE, actor="mage", spell="Daze", target="guard", willing=True) == "magic.effect"
    )


def test_free_turns_count_down(game):
    game.add("mage").options(sustaining=True).do("cast", actor="mage", spell="Shell", hits=2)
    pools = []
    for _ in range(4):
        pools.append(game.dice("mage", "biotech"))
        game.do("pass_turn")
    assert pools == [6, 6, 6, 4]  # the turn of casting, two free ones, then the penalty


def test_dispelling(game):
    game.add("mage", "mage2").do("cast", actor="mage2", spell="Shell", hits=1)
    assert game.fails("dispel", actor="mage", spell="Shell") == "magic.dispel"
    assert (
        game.options(counterspell=True).do("dispel", actor="mage", spell="Shell", **WINS)["against_dice"]
        == 11
    )
    assert game["mage2"]["armor_left"] == 0


@pytest.mark.parametrize(("target", "anarchy"), [("mage", 3), ("sam", 2)])
def test_counterspelling_costs_only_to_cover_someone_else(game, target, anarchy):
    game.add("mage", "sam").options(counterspell=True).do("add", id="foe", template="security_mage")
    action = game.do("cast", actor="foe", spell="Torpor", target=target, hold=True, **WINS)["action"]
    assert "counterspell" in [reaction["kind"] for reaction in game.view(MAGE)["actions"][0]["reactions"]]
    assert game.do("counterspell", MAGE, action=action, actor="mage", hits=4)["against_dice"] == 11
    game.do("apply", action=action)
    assert (game["mage"]["anarchy"], game.hurt("mage"), game.hurt("sam")) == (anarchy, (0, 0, 0), (0, 0, 9))


@pytest.mark.parametrize(
    ("tier", "dice", "drain", "attack"), [("minor", 6, 1, 8), ("normal", 8, 3, 10), ("major", 12, 6, 12)]
)
def test_summoning(game, tier, dice, drain, attack):
    result = summon(game.add("mage", "guard").options(drain=True), tier=tier)
    assert (result["dice"], result["against_dice"], result["drain_dice"]) == (10, dice, drain)
    assert game.do("attack", MAGE, actor="spirit", target="guard", hits=0)["dice"] == attack
    assert game.fails("summon", actor="mage", type="air") == "magic.summon"


def test_a_fire_spirit_burns_two_more_boxes_of_armor(game):
    summon(game.add("mage", "sam"))
    game.do("attack", actor="spirit", target="sam", hits=1, against_hits=1)
    assert game.hurt("sam") == (0, 0, 3)


@pytest.mark.parametrize(
    "end",
    [
        {"do": "dismiss", "actor": "mage"},
        {"do": "sun", "event": "sunset"},
        {"do": "damage", "target": "spirit", "amount": "11E"},
    ],
)
def test_a_spirit_leaves(game, end):
    summon(game.add("mage"))
    game.do(**end)
    assert (game["spirit"]["status"], list(game.view(MAGE)["sheets"])) == ("gone", ["mage"])
    assert game.do("summon", actor="mage", type="air", **WINS)["success"]


def test_dismissing_takes_the_action(game):
    summon(game.add("mage", "guard"))
    game.do("start_turns")
    game.do("dismiss", actor="mage")
    assert game.fails("cast", actor="mage", spell="Bolt", target="guard") == "combat.narration"


@pytest.mark.parametrize(
    ("command", "dice", "defense", "after"),
    [
        ({"do": "attack", "actor": "sam"}, 11, 8, (0, 0, 0)),
        ({"do": "attack", "actor": "sam", "weapon": "Knife"}, 7, 8, (0, 0, 1)),
        ({"do": "attack_of_will", "actor": "sam"}, 7, 8, (0, 1, 0)),
        ({"do": "banish", "actor": "mage"}, 10, 10, (0, 9, 6)),
        ({"do": "astral_combat", "actor": "mage"}, 8, 10, (0, 6, 6)),
        ({"do": "cast", "actor": "mage", "spell": "Flame"}, 11, 8, (3, 0, 0)),
    ],
)
def test_fighting_a_normal_earth_spirit(game, command, dice, defense, after):
    # Armour 6 and immunity 3; Agility 3, Willpower 5 and Logic 5.
    game.add("sam", "mage").do("add", id="spirit", template="spirit_earth_normal")
    result = game.do(**command, target="spirit", **WINS)
    assert (result["dice"], result["against_dice"], game.hurt("spirit")) == (dice, defense, after)


def test_senseless_magic_is_refused_with_its_rule(game):
    game.add("sam", "mage", "guard").do("add", id="spirit", template="spirit_air_minor")
    assert game.fails("cast", actor="sam", spell="Bolt", target="guard") == "test.skills"
    assert game.fails("summon", actor="sam", type="air") == "test.skills"
    assert game.fails("banish", actor="mage", target="guard") == "magic.banish"
    assert game.fails("attack_of_will", actor="mage", target="spirit") == "magic.attack-of-will"
    assert game.fails("project", actor="sam") == "magic.astral"


def test_astral_hours(game):
    game.add("mage", "guard").do("project", MAGE, actor="mage")
    assert game.do("cast", actor="mage", spell="Bolt", target="guard", hits=0)["dice"] == 8
    game.do("pass_hours", hours=6)
    assert game.fails("pass_hours") == "magic.astral"
    game.do("pass_hours", force=True)
    assert game["mage"]["status"] == "dead"


@pytest.mark.parametrize(
    ("hits", "shown"), [(1, []), (2, ["Arm"]), (3, ["Arm", "Eyes"]), (4, ["Arm", "Eyes", "Gland"])]
)
def test_assensing_is_filled_in_for_the_gm_to_reveal(game, hits, shown):
    implants = [
        {"name": "Arm", "kind": "cyberware", "essence": 1},
        {"name": "Eyes", "kind": "cyberware", "grade": "alpha"},
    ]
    game.add("mage").add("guard", amps=[*implants, {"name": "Gland", "kind": "bioware"}])
    result = game.do("assense", MAGE, actor="mage", target="guard", hits=hits)
    assert (result["dice"], "Implant:" in game.text(MAGE)) == (10, False)
    game.do("answer", request=result["request"])
    assert [name for name in ("Arm", "Eyes", "Gland") if f"Implant: {name}" in game.text(MAGE)] == shown
    assert ("Essence: 5" in game.text(MAGE)) == (hits == 4)


def test_a_samurai_is_offered_no_magic_and_no_matrix(game):
    game.add("sam", "mage").options(counterspell=True, surveillance=True)
    assert {offer.section for offer in game.view(seat("sam"))["sheets"]["sam"]["offers"]}.isdisjoint(
        {"magic", "matrix"}
    )


def test_stepping_in_after_a_counterspell_meets_the_spell_as_usual(game):
    game.add("mage", "sam", "decker").options(counterspell=True).do("add", id="foe", template="security_mage")
    action = game.do("cast", actor="foe", spell="Torpor", target="decker", hold=True, **WINS)["action"]
    game.do("counterspell", action=action, actor="mage", hits=0)
    assert game.do("spend", actor="sam", effect="interpose", action=action)["against_dice"] == 7 + 3


def tags(game, id):
    return [translate("en", tag["label"].key, **tag["label"].values) for tag in game[id]["tags"]]


@pytest.mark.parametrize("time", ["pass_hours", "next_scene", "start_session"])
def test_longer_spans_use_up_the_free_turns(game, time):
    game.add("mage").options(sustaining=True).do("cast", actor="mage", spell="Shell", hits=5)
    assert tags(game, "mage") == ["Sustains Shell (5 free turns)"]
    game.do(time)
    assert tags(game, "mage") == ["Sustains Shell (-2 dice)".replace("-", "\N{MINUS SIGN}")]
    assert game.dice("mage", "biotech") == 6 - 2


def test_a_spell_cast_before_the_fight_counts_its_first_turn(game):
    game.add("mage").options(sustaining=True).do("cast", actor="mage", spell="Shell", hits=1)
    game.do("start_turns")
    assert game.dice("mage", "biotech") == 6
    game.do("pass_turn")
    assert game.dice("mage", "biotech") == 6 - 2


@pytest.mark.parametrize(
    ("caster", "stance", "spell", "resisted"),
    [
        ("mage", "ally", "Shell", False),
        ("mage", "neutral", "Shell", True),
        ("mage", "ally", "Daze", True),
        ("witch", "foe", "Shell", False),
        ("witch", "ally", "Shell", True),
        ("witch", "foe", "Daze", True),
    ],
)
def test_a_helpful_spell_is_unresisted_on_ones_own_side(game, caster, stance, spell, resisted):
    game.add("mage", "guard").options(effect_resistance=True).do("add", id="witch", sheet=sheet("mage"))
    game.do("set_role", actor="guard", stance=stance)
    reply = game.do("cast", actor=caster, spell=spell, target="guard", hits=1)
    assert bool(reply.get("against_dice")) == resisted


def test_a_player_may_say_that_an_ally_is_willing_for_a_helpful_spell_only(game):
    game.add("mage", "guard").options(effect_resistance=True).do("set_role", actor="guard", stance="ally")
    cast = {"actor": "mage", "target": "guard", "willing": True, "hits": 1}
    assert game.fails("cast", seat("mage"), spell="Daze", **cast) == "magic.effect"
    game.do("cast", seat("mage"), spell="Shell", **cast)
    assert game["guard"]["armor_left"] == 6 + 3


@pytest.mark.parametrize("target", ["witch", "guard"])
@pytest.mark.parametrize("hold", [{}, {"hold": False}, {"hold": True}, {"hold": "auto"}])
def test_a_seats_spell_waits_for_an_npcs_counterspell_however_it_is_held(game, hold, target):
    game.add("mage", "guard").options(counterspell=True).do("add", id="witch", sheet=sheet("mage"))
    action = game.do("cast", seat("mage"), actor="mage", spell="Bolt", target=target, hits=9, **hold)[
        "action"
    ]
    assert game.fails("apply", seat("mage"), action=action) == "forbidden"
    game.do("test", seat("mage"), actor="mage", skill="biotech")
    game.do("counterspell", action=action, actor="witch", target=target, hits=10)
    assert game.hurt(target)[:2] == (0, 0)


@pytest.mark.parametrize(("hits", "armor"), [(1, 3), (2, 0)])
def test_a_tie_dispels(game, hits, armor):
    game.add("mage", "mage2").options(counterspell=True).do("cast", actor="mage2", spell="Shell", hits=1)
    game.do("dispel", actor="mage", spell="Shell", hits=hits, against_hits=2)
    assert game["mage2"]["armor_left"] == armor


def test_of_mixed_targets_only_those_of_another_side_resist():
    game = Game(effect_resistance=True).add("mage", "sam", "guard")
    result = game.do("cast", actor="mage", spell="Shell", target=["sam", "guard"], hits=1, against_hits=4)
    assert list(result["targets"]) == ["guard"]
    assert (game["sam"]["armor"], game["guard"]["armor"]) == (9 + 3, 6)


def test_one_npcs_rest_uses_up_nobody_elses_free_turns():
    game = Game(sustaining=True).add("mage", "guard")
    game.do("cast", actor="mage", spell="Shell", hits=4)
    game.do("rest", actor="guard")
    assert game.dice("mage", "biotech") == 2 + 4
