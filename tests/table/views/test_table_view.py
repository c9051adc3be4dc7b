from anarchy_table.table.model.sight import GM
from tests.game import seat


def test_a_host_lists_the_hackers_in_sight_who_hold_marks(game):
    game.options(marks=True).add("decker", "techno", "guard").do("set_role", actor="guard", hidden=True)
    held = {"decker": 1, "techno": 0, "guard": 2}
    game.do("host", id="bank", name="Bank", difficulty_dice=6, marks=3, held=held)

    def footholds(by):
        return {one["actor"]: one["marks"] for one in game.view(by)["hosts"][0]["held"]}

    assert (footholds(seat("decker")), footholds(GM)) == ({"decker": 1}, {"decker": 1, "guard": 2})


def test_the_gm_is_alerted_at_three_points_of_surveillance_while_its_option_is_on(game):
    game.options(surveillance=True).add("decker", "techno")
    game.do("correct", actor="decker", surveillance=3)
    game.do("correct", actor="techno", surveillance=2)
    assert [alert["actor"] for alert in game.view()["alerts"]] == ["decker"]
    assert game.options(surveillance=False).view()["alerts"] == []


def test_nobody_in_the_wings_prompts_the_gm(game):
    game.add("guard").do("call_test", actor="guard", test="perception")
    assert len(game.view()["prompts"]) == 1
    game.do("set_role", actor="guard", scene="Later")
    assert game.view()["prompts"] == []
