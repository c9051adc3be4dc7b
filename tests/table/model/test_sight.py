import pytest

from anarchy_table.rules.condition import Sustained
from anarchy_table.table.model.records import Difficulty
from anarchy_table.table.model.sight import GM, Sight
from tests.game import seat, sheet


def sight(game, viewer=None):
    return Sight(game.table.state, viewer or seat("sam"))


def test_players_read_only_the_sheets_of_teammates_in_sight(game):
    game.add("sam", "mage", "decker", "guard").do("set_role", actor="decker", hidden=True)
    assert [sight(game).reads_sheet(id) for id in ("mage", "decker", "guard")] == [True, False, False]


@pytest.mark.parametrize(
    ("caster", "target", "secret", "known"),
    [
        ("guard", "guard2", False, True),
        ("guard", "guard2", True, False),
        ("guard2", "guard", False, False),
        ("guard2", "sam", True, True),
        ("sam", "guard2", True, True),
    ],
)
def test_players_know_of_a_spell_that_they_saw_cast_or_that_they_feel(game, caster, target, secret, known):
    game.add("sam", "guard", "guard2").do("set_role", actor="guard2", hidden=True)
    spell = Sustained("id", "Daze", "spell", caster, (target,), (), 0, secret)
    assert (sight(game).knows_spell(spell), sight(game, GM).knows_spell(spell)) == (known, True)


def test_players_do_not_list_a_secret_spell(game):
    game.add("sam").do("add", id="witch", sheet=sheet("mage"))
    game.do("cast", actor="witch", spell="Shell", target="witch", hits=2, secret=True)
    assert (len(sight(game, GM).spells()), sight(game).spells()) == (1, [])


def test_a_standing_difficulty_is_public_unless_it_is_blind(game):
    game.do("set_difficulty", difficulty_dice=8)
    assert sight(game).difficulty() == Difficulty(8)
    game.do("set_difficulty", difficulty_dice=8, blind=True)
    assert sight(game).difficulty() == Difficulty(blind=True)
    assert sight(game, GM).difficulty() == Difficulty(8, blind=True)


def test_hidden_hosts_counters_and_npcs_teamwork_are_the_gms(game):
    game.add("sam", "guard")
    for id, actor, hidden in (("open", "sam", False), ("secret", "guard", True)):
        game.do("host", id=id, name=id, difficulty_dice=6, hidden=hidden)
        game.do("counter", id=id, name=id, hidden=hidden)
        game.do("ask_help", actor=actor, test="firearms")

    def known(viewer):
        eyes = sight(game, viewer)
        return {*eyes.hosts()}, {*eyes.counters()}, {*eyes.teamwork()}

    assert known(seat("sam")) == ({"open"}, {"open"}, {"sam"})
    assert known(GM) == ({"open", "secret"}, {"open", "secret"}, {"sam", "guard"})


def test_a_group_and_its_volley_are_one_thing_only_to_the_gm(game):
    game.add("sam").do("add", id="mob", sheet=sheet("guard"), count=2)
    game.do("group_attack", targets={"mob-1": "sam", "mob-2": "sam"}, hold=True)
    assert [action["volley"] for action in game.view(seat("sam"))["actions"]] == [None, None]
    first, second = (action["volley"] for action in game.view()["actions"])
    assert first == second is not None
    assert (sight(game).named("mob"), sight(game, GM).named("mob")) == (["mob"], ["mob-1", "mob-2"])


def test_a_player_waits_only_on_their_own_requests_and_never_on_an_aura(game):
    game.add("sam", "mage", "guard").do(
        "spend", seat("sam"), actor="sam", effect="new_element", text="A door"
    )
    game.do("assense", seat("mage"), actor="mage", target="guard", hits=3)
    assert len(game.view()["requests"]) == 2
    assert [len(sight(game, viewer).own_requests()) for viewer in (seat("sam"), seat("mage"), GM)] == [
        1,
        0,
        0,
    ]


def test_a_seat_plays_neither_a_hidden_character_nor_one_turned_npc(game):
    game.add("sam", "mage", "decker").do("set_role", actor="mage", hidden=True)
    game.do("set_role", actor="decker", player=False)
    eyes = sight(game, seat("sam", "mage", "decker"))
    assert [eyes.controls(id) for id in ("sam", "mage", "decker")] == [True, False, False]
    assert not sight(game, GM).controls("nobody")


def test_a_secret_action_and_a_surveillance_score_are_the_gms(game):
    game.add("sam").do("test", actor="sam", test="perception", secret=True, hold=True)
    game.do("correct", actor="sam", surveillance=2)
    assert (len(sight(game, GM).actions()), sight(game, GM).surveillance("sam")) == (1, 2)
    assert (sight(game).actions(), sight(game).surveillance("sam")) == ([], None)
