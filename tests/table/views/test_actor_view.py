from anarchy_table.table.model.sight import GM
from anarchy_table.table.views.actor_view import gm_sheet
from tests.game import seat


def own_sheet(game, actor, player=None):
    return game.view(seat(player or actor))["sheets"][actor]


def tags(game, actor, by=GM):
    """The last word of each tag's key, and the command that ends it."""
    found = game.view(by)["actors"][actor]["tags"]
    return {tag["label"].key.rpartition(".")[2]: tag["end"] and tag["end"]["do"] for tag in found}


def test_players_get_a_teammates_figures_and_only_a_word_of_an_npc(game):
    view = game.add("sam", "mage", "guard").view(seat("sam"))
    assert view["actors"]["mage"]["monitors"] == {"physical": 9, "stun": 11}
    assert set(view["actors"]["guard"]) == {
        "id",
        "place",
        "covered",
        "realm",
        "name",
        "kind",
        "team",
        "stance",
        "health",
        "emblem",
        "portrait",
    }
    assert list(view["sheets"]) == ["sam"]


def test_tags_follow_the_condition(game):
    game.add("mage", "decker").do("add", id="van", template="van", owner="decker")
    assert (tags(game, "mage"), tags(game, "decker"), tags(game, "van")) == ({}, {}, {"autonomous": None})
    game.do("project", actor="mage", astral=True)
    game.do("connect", actor="decker", mode="vr")
    game.do("control", vehicle="van", mode="remote")
    assert (tags(game, "mage"), tags(game, "decker")) == ({"astral": None}, {"vr": None})
    assert tags(game, "van") == {"driven": None}


def test_a_tag_can_be_ended_only_by_whoever_has_the_right(game):
    game.add("sam", "mage").do("add", id="van", template="van", owner="sam")
    game.do("board", actor="sam", vehicle="van")
    game.do("add_modifier", target="sam", name="Smoke", dice=-1, lasts="scene")
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=2)
    assert tags(game, "sam") == {"modifier": "end_modifier", "under": "release", "aboard": "board"}
    assert tags(game, "sam", seat("sam")) == {"modifier": None, "under": None, "aboard": "board"}
    assert tags(game, "sam", seat("mage")) == {"modifier": None, "under": "release", "aboard": None}
    assert (tags(game, "mage"), tags(game, "van")) == ({"sustains": "release"}, {"autonomous": None})
    assert tags(game.options(sustaining=True), "mage") == {"sustains_for": "release"}


def test_a_hidden_vehicle_is_not_named_on_its_passenger(game):
    game.add("sam").do("add", id="van", template="van")
    game.do("board", actor="sam", vehicle="van")
    game.do("set_role", actor="van", hidden=True)
    assert (tags(game, "sam", seat("sam")), own_sheet(game, "sam")["rides"]) == ({}, [])


def test_the_pools_on_a_sheet_follow_its_wounds_and_its_connection(game):
    game.add("decker").do("add", id="ice", template="ic_black")
    assert own_sheet(game, "decker")["defenses"] == {"defense": 9}
    game.do("connect", actor="decker", mode="ar")
    game.do("correct", actor="decker", stun_damage=3)
    assert own_sheet(game, "decker")["defenses"] == {"defense": 8, "matrix_defense": 7}
    assert gm_sheet(game.table.state, "ice")["defenses"] == {"matrix_defense": 11}


def test_a_sheet_offers_an_interruption_only_while_turns_run(game):
    always = {"right_gear", "rush", "new_element", "first_aid", "counterattack"}
    assert set(own_sheet(game.add("sam"), "sam")["spends"]) == always
    game.do("start_turns")
    assert set(own_sheet(game, "sam")["spends"]) == always | {"interrupt"}


def test_points_are_the_players_own_and_an_npc_has_none(game):
    game.add("sam", "guard", amps=[{"name": "Flair", "effects": [{"scene_anarchy": 2}]}])
    assert (own_sheet(game, "sam")["points"], gm_sheet(game.table.state, "guard")["points"]) == (3 + 2, None)


def test_only_a_character_with_a_deck_or_the_talent_can_connect(game):
    game.add("sam", "decker", "techno").do("add", id="ice", template="ic_black")
    personas = [gm_sheet(game.table.state, id)["persona"] for id in ("sam", "decker", "techno", "ice")]
    assert personas == [False, True, True, False]


def test_vehicles_on_a_sheet(game):
    game.add("sam").add("rigger", amps=["CCV"])
    game.do("add", id="van", name="Van", template="van", owner="sam")
    game.do("add", id="drone", template="combat_drone", owner="rigger")
    game.do("add", id="car", template="car")
    game.do("damage", target="car", amount="40P")
    game.add("mage")
    assert [own_sheet(game, id)["drones"] for id in ("rigger", "mage")] == [True, False]
    van, drone = own_sheet(game, "van", "sam"), own_sheet(game, "drone", "rigger")
    assert (own_sheet(game, "mage")["rides"], drone["rides"]) == ([("van", "Van")], [])
    assert set(van["modes"]) == {"manual", "autonomous", "remote"}
    assert set(drone["modes"]) == {"autonomous", "remote", "jumped_in"}
    assert own_sheet(game, "sam")["modes"] == gm_sheet(game.table.state, "car")["modes"] == []
    assert [game[id]["armed"] for id in ("mage", "van", "drone")] == [True, False, True]
    assert game.view(seat("sam"))["actors"]["drone"]["owner"] == "rigger"


def test_a_hidden_servant_is_not_on_its_masters_sheet(game):
    game.add("mage").do("summon", actor="mage", type="air", id="gust", hits=3, against_hits=0)
    assert [id for id, _ in own_sheet(game, "mage")["servants"]] == ["gust"]
    game.do("set_role", actor="gust", hidden=True)
    assert own_sheet(game, "mage")["servants"] == []


def test_a_reboot_and_a_burnt_firewall_are_tagged(game):
    game.options(surveillance=True).add("decker", "techno").do("add", id="ice", template="ic_acid")
    for hacker in ("decker", "techno"):
        game.do("connect", actor=hacker, mode="ar")
    game.do("cybercombat", actor="ice", target="techno", hits=1, against_hits=1)
    game.do("start_turns", order=["decker", "techno"])
    game.do("reboot", actor="decker")
    assert "reboot" in tags(game, "decker")
    assert "firewall" in tags(game, "techno")


def test_a_sheet_offers_what_the_foes_on_stage_call_for(game):
    def offered():
        return {offer.command["do"] for offer in own_sheet(game, "sam")["offers"]}

    game.add("sam", "mage").do("summon", actor="mage", type="air", hits=3, against_hits=0)
    assert "attack_of_will" not in offered()
    game.do("add", id="ghost", template="spirit_air_minor")
    assert "attack_of_will" in offered()
    game.do("damage", target="ghost", amount="20P")
    assert "attack_of_will" not in offered()


def test_a_vehicle_whose_pilot_is_down_drives_itself(game):
    game.add("rigger").do("add", id="van", template="van", owner="rigger")
    game.do("control", vehicle="van", mode="remote")
    game.do("correct", actor="rigger", status="knocked_out")
    assert own_sheet(game, "van", "rigger")["control"] == "autonomous"


def test_a_hidden_owner_is_not_named(game):
    game.add("sam", "rigger").do("add", id="van", template="van", owner="rigger")
    game.do("set_role", actor="rigger", hidden=True)
    assert "rigger" not in str(game.view(seat("sam"))["actors"])
