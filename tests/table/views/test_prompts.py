from anarchy_table.table.model.sight import GM
from tests.game import seat


def prompted(game, by=GM):
    """Who is asked for what."""
    commands = (prompt["command"] for prompt in game.view(by)["prompts"])
    return {(command["actor"], command["do"]) for command in commands}


def test_a_call_prompts_only_the_one_who_is_called(game):
    game.add("sam", "mage").do("call_test", actor="sam", test="perception")
    assert (prompted(game, seat("sam")), prompted(game, seat("mage"))) == ({("sam", "test")}, set())


def test_help_is_asked_of_each_teammate_who_can_still_give_it(game):
    game.add("sam", "mage", "decker", "techno", "rigger", "guard")
    game.do("add", id="van", template="van", owner="sam")
    game.do("set_role", actor="techno", presence="away")
    game.do("correct", actor="rigger", stun_damage=10)
    game.do("ask_help", actor="sam", test="athletics")
    game.do("assist", actor="decker", target="sam", hits=1)
    assert prompted(game) == {("sam", "test"), ("mage", "assist")}
    assert prompted(game, seat("mage")) == {("mage", "assist")}


def test_the_leader_is_shown_the_help_up_to_their_skill(game):
    game.add("sam", "mage", "rigger").do("ask_help", actor="sam", test="athletics")
    shown = []
    for helper, hits in (("mage", 1), ("rigger", 3)):
        game.do("assist", actor=helper, target="sam", hits=hits)
        (prompt,) = game.view(seat("sam"))["prompts"]
        shown.append(prompt["label"].values["hits"])
    assert shown == [1, 2]


def test_a_riposte_on_an_ic_is_cybercombat_and_on_a_guard_an_attack(game):
    game.add("decker", "techno", "guard").do("add", id="ice", template="ic_killer")
    for do, foe, victim in (("cybercombat", "ice", "decker"), ("attack", "guard", "techno")):
        game.do("connect", actor=victim, mode="ar")
        game.do(do, actor=foe, target=victim, hits=0, against_hits=1)
        game.do("spend", actor=victim, effect="counterattack", target=foe)
        assert prompted(game, seat(victim)) == {(victim, do)}
    game.do("set_role", actor="guard", hidden=True)
    view = game.view(seat("techno"))
    assert view["prompts"] == []
    assert "Guard" not in str(view["actors"])
