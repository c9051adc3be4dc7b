from anarchy_table.table.model.sight import GM
from tests.game import seat

SAM = seat("sam")


def card(game, by=SAM):
    """The card of the one open action."""
    (action,) = game.view(by)["actions"]
    return action["card"]


def dice(side):
    return [part.dice for part in side.parts]


def test_players_get_their_own_arithmetic_and_only_the_size_of_an_npcs_pool(game):
    game.add("sam", "guard").do("attack", actor="guard", target="sam", hold=True)
    seen, whole = card(game), card(game, GM)
    assert (seen.side.name, seen.side.pool.dice, dice(seen.side), seen.blow) == ("Guard", 6, [], None)
    assert (dice(whole.side), whole.blow.amount) == ([2, 4], 6)
    assert (seen.against[0].name, dice(seen.against[0])) == ("Sam", [6, 3])


def test_an_open_difficulty_shows_its_arithmetic(game):
    game.add("sam").do("test", actor="sam", skill="con", difficulty_dice=8, hold=True)
    (side,) = card(game).against
    assert (side.name, dice(side), len(side.dice)) == ("", [8], 8)


def test_a_blind_threshold_has_a_verdict_but_no_figure(game):
    game.add("sam").do("test", actor="sam", skill="athletics", hits=4, threshold=3, blind=True, hold=True)
    (seen,), (whole,) = card(game).against, card(game, GM).against
    assert (seen.threshold, seen.hits, seen.net_hits, seen.success) == (None, None, None, True)
    assert (whole.threshold, whole.net_hits) == (3, 1)


def test_a_defence_still_to_be_rolled_has_no_outcome(game):
    game.add("sam", "guard").do("set_role", actor="sam", prompted=True)
    result = game.do("attack", actor="guard", target="sam", hits=2, hold=True)
    assert [result[name] for name in ("against_dice", "against_hits", "success")] == [9, None, None]
    assert (card(game).against[0].drain, card(game).side.success) == (0, None)


def test_a_hidden_target_among_several_leaves_no_trace(game):
    game.add("sam", "guard", "guard2").do("set_role", actor="guard2", hidden=True)
    game.do("attack", actor="sam", target=["guard", "guard2"], hold=True)
    assert (card(game).actors, len(card(game).against)) == (("sam", "guard"), 1)
    assert "guard2" not in str(card(game)).lower()


def test_a_hidden_attacker_is_someone(game):
    game.add("sam", "guard").do("set_role", actor="guard", hidden=True)
    game.do("attack", actor="guard", target="sam", hold=True)
    assert (card(game).side.actor, card(game).side.name, card(game).actors) == (None, None, ("sam",))


def test_a_card_says_who_stood_in_and_how(game):
    game.options(counterspell=True).add("sam", "mage", "decker", "mage2")
    flame = {"actor": "mage2", "spell": "Flame", "hits": 5, "against_hits": 0, "hold": True}
    action = game.do("cast", target=["sam", "decker", "mage"], **flame)["action"]
    game.do("counterspell", actor="mage", action=action, target="sam", hits=1)
    game.do("spend", actor="sam", effect="interpose", action=action, target="decker", hits=1)
    assert [(side.actor, side.stand_in) for side in card(game).against] == [
        ("mage", "counterspell"),
        ("sam", "interpose"),
        ("mage", None),
    ]


def test_a_result_with_several_targets_succeeds_if_any_is_hit(game):
    defences = {"guard": 1, "guard2": 4}
    game.add("sam", "guard", "guard2")
    result = game.do("attack", actor="sam", target=list(defences), hits=3, against_hits=defences)
    assert (result["success"], "net_hits" in result) == (True, False)
    assert {id: one["net_hits"] for id, one in result["targets"].items()} == {"guard": 2, "guard2": -1}


def test_a_threshold_is_no_dice_and_names_no_target(game):
    result = game.add("sam").do("test", actor="sam", skill="athletics", hits=1, threshold=2)
    assert (result["against_dice"], result["threshold"], "targets" in result) == (0, 2, False)


def test_each_defence_has_its_own_verdict_and_a_grade_only_with_the_option(game):
    defences = {"guard": 1, "guard2": 4}

    def judged():
        result = game.do("attack", actor="sam", target=list(defences), hits=3, against_hits=defences)
        return [(one["success"], one["verdict"], one["quality"]) for one in result["targets"].values()]

    game.add("sam", "guard", "guard2")
    assert judged() == [(True, "yes", None), (False, "no", None)]
    game.options(quality=True)
    assert judged() == [(True, "yes", "success"), (False, "no_but", "narrow_failure")]


def test_a_blind_defence_gives_its_hits_and_no_count_of_dice(game):
    game.add("sam", "guard").do("set_role", actor="guard", blind=True)
    game.load(5, 2, 2, 2, 2, 2)
    result = game.do("attack", SAM, actor="sam", target="guard", hits=2)
    assert (result["against_dice"], result["against_hits"], result["net_hits"]) == (None, 1, 1)


def test_only_a_test_with_no_opposition_can_still_be_given_one(game):
    def opposable(do, **fields):
        entry = game.do(do, actor="mage", hits=1, **fields)["entry"]
        return game.table.log.entry(entry).cards[0].opposable

    game.add("mage", "sam")
    assert opposable("test", skill="con")
    assert not opposable("test", skill="con", threshold=1)
    assert not opposable("heal", target="sam", method="medkit", monitor="stun")


def test_drain_is_on_the_result(game):
    game.options(drain=True).add("mage")
    assert game.do("cast", actor="mage", spell="Shell", target="mage", hits=1, drain_ones=2)["drain"] == 2


def test_a_secret_roll_has_no_card_for_players(game):
    before = game.add("sam").view(SAM)["log"]
    game.do("test", actor="sam", test="perception", secret=True)
    assert game.view(SAM)["log"] == before


def test_a_target_who_slips_out_of_sight_keeps_an_outcome_but_no_id(game):
    game.add("sam", "guard").do("attack", actor="sam", target="guard", hits=2, against_hits=1, hold=True)
    game.do("set_role", actor="guard", hidden=True)
    (side,) = card(game).against
    assert (side.actor, side.target, side.name, side.success) == (None, None, "", True)
