"""A card says nothing that the table contradicts."""

from tests.game import Game, seat, sheet

SAM = seat("sam")


def test_a_hit_on_an_npcs_deck_is_not_unhurt():
    game = Game().add("sam")
    game.do("add", id="spider", sheet=sheet("decker", name="Spider"))
    game.do("connect", actor="spider", mode="ar")
    game.do("damage", target="spider", amount="2S", matrix=True)
    assert game.text(SAM).split("\n")[1] == "Spider: deck: damaged"


def test_a_fall_has_no_verdict():
    game = Game().add("sam")
    game.do("hazard", target="sam", kind="fall", storeys=3, hits=2)
    assert "Yes" not in game.text(SAM)


def test_a_survival_test_overtaken_by_first_aid_does_not_hold_on():
    game = Game().add("sam", "mage")
    game.do("correct", actor="sam", status="dying")
    held = game.do("survive", actor="sam", hits=0, against_hits=2, hold=True)
    game.do("spend", actor="mage", effect="first_aid", target="sam")
    game.do("apply", action=held["action"])
    assert ("holds on" in game.text(), "healed in time" in game.text(), game["sam"]["status"]) == (
        False,
        True,
        "ok",
    )


def test_the_survival_panel_offers_only_chance():
    game = Game().add("sam")
    game.do("correct", actor="sam", status="dying")
    game.do("pass_turn")
    assert list(game.table.preview(SAM, {"do": "survive", "actor": "sam"}).points) == ["edge_before"]


def test_a_blind_casters_drain_stays_with_the_gm():
    game = Game(drain=True).add("sam")
    game.do("add", id="witch", sheet=sheet("mage", name="Witch"))
    game.do("cast", actor="witch", spell="Bolt", target="sam", hits=0, drain_ones=2, blind=True)
    assert ("of drain" in game.text(), "of drain" in game.text(SAM)) == (True, False)
