import pytest

from anarchy_table.rules.errors import Forbidden, Invalid, NotFound, Refused
from tests.game import seat, sheet

ROSA, DOC = {"name": "Rosa", "text": "fixer"}, {"name": "Doc", "text": "surgeon"}


@pytest.fixture
def game(game):
    game.add("mage").do("add", id="sam", player=True, sheet=sheet("sam", contacts=[ROSA, DOC]))
    return game


def ring(game, name, actor="sam"):
    return game.do("call_contact", seat(actor), actor=actor, contact=name)["request"]


def reach(game, name, actor="sam", **answer):
    return game.do("answer", request=ring(game, name, actor), **answer)["id"]


def edit(game, *contacts, actor="sam"):
    return game.do("edit", actor=actor, sheet=sheet(actor, contacts=list(contacts)))["entry"]


def seen(game):
    return {id: one["name"] for id, one in game.view(seat("sam"))["actors"].items() if not one["team"]}


def test_a_call_waits_for_the_gm_and_brings_the_contact_on(game):
    request = ring(game, "Rosa")
    assert ([one["kind"] for one in game.view()["requests"]], seen(game)) == (["contact"], {})
    with pytest.raises(Invalid):
        ring(game, "Rosa")
    rosa = game.do("answer", request=request)["id"]
    assert (seen(game), game.table.state.stance(rosa)) == ({rosa: "Rosa"}, "ally")
    game.do("undo")
    game.do("answer", request=request, accept=False)
    assert seen(game) == {}


@pytest.mark.parametrize(
    ("edits", "name"),
    [
        ([], "Rosa"),
        ([[DOC, {"name": "New"}, ROSA]], "Rosa"),
        ([[{"name": "Rosa", "text": "fence"}]], "Rosa"),
        ([[DOC, {"name": "Mama", "text": "fixer"}]], "Mama"),
        ([[{"name": "Mama"}, DOC]], "Mama"),
        ([[{"name": "Mama", "text": "fixer"}, DOC], [{"name": "Mama", "text": "fence"}, DOC]], "Mama"),
        ([[], [DOC], [DOC, ROSA]], "Rosa"),
    ],
)
def test_the_same_person_answers_however_the_sheet_changes(game, edits, name):
    rosa = reach(game, "Rosa")
    game.do("next_scene")
    for contacts in edits:
        edit(game, *contacts)
    assert (reach(game, name), seen(game)) == (rosa, {rosa: name})


def test_another_contact_in_the_same_row_is_someone_else(game):
    rosa = reach(game, "Rosa")
    edit(game, {"name": "Vik", "text": "cop"}, DOC)
    assert reach(game, "Vik") != rosa


def test_namesakes_stay_apart_when_they_swap_rows(game):
    other = {"name": "Rosa", "text": "cop"}
    edit(game, ROSA, other)
    fixer, cop = reach(game, "Rosa"), reach(game, "Rosa (2)")
    edit(game, other, ROSA)
    assert (reach(game, "Rosa"), reach(game, "Rosa (2)")) == (cop, fixer)
    assert cop != fixer


def test_a_call_follows_an_edit_made_while_it_waits(game):
    request = ring(game, "Rosa")
    edit(game, DOC, {"name": "Mama", "text": "fixer"})
    game.do("answer", request=request)
    assert list(seen(game).values()) == ["Mama"]


def test_a_rename_can_be_undone(game):
    rosa = reach(game, "Rosa")
    game.do("undo", entry=edit(game, {"name": "Mama", "text": "fixer"}, DOC))
    assert reach(game, "Rosa") == rosa


def test_a_renamed_contact_keeps_their_true_name_hidden(game):
    rosa = reach(game, "Rosa")
    game.do("set_role", actor=rosa, name="Agent Kim")
    edit(game, {"name": "Mama", "text": "fixer"}, DOC)
    reach(game, "Mama")
    assert (seen(game), game.table.state.sheet(rosa).name) == ({rosa: "Mama"}, "Agent Kim")


def test_it_is_the_same_person_after_either_was_removed(game):
    rosa = reach(game, "Rosa")
    game.do("remove", actor=rosa)
    assert reach(game, "Rosa") == rosa
    game.do("remove", actor="sam")
    game.do("add", id="sam2", player=True, sheet=sheet("sam", contacts=[ROSA]))
    assert reach(game, "Rosa", "sam2") == rosa


def test_the_gm_chooses_who_answers(game):
    rosa = reach(game, "Rosa")
    edit(game, ROSA, actor="mage")
    assert reach(game, "Rosa", "mage") != rosa
    assert reach(game, "Rosa", "mage", person=rosa) == reach(game, "Rosa", "mage") == rosa
    assert reach(game, "Rosa", person="") != rosa


def test_someone_unmet_of_that_name_is_not_brought_on(game):
    game.do("add", id="mole", name="Rosa", hidden=True)
    assert reach(game, "Rosa") != "mole"


def test_only_a_conscious_character_calls_and_only_their_own_contacts(game):
    with pytest.raises(NotFound):
        ring(game, "Nobody")
    with pytest.raises(Forbidden):
        game.do("call_contact", seat("mage"), actor="sam", contact="Rosa")
    game.do("correct", actor="sam", status="dead")
    with pytest.raises(Refused):
        ring(game, "Rosa")


@pytest.mark.parametrize(
    ("met", "row", "same"),
    [("Vik (cop)", "Vik", True), ("Vik", "Vik (cop)", True), ("Vik (doc)", "Vik (cop)", False)],
)
def test_a_trade_in_brackets_does_not_double_someone_met(game, met, row, same):
    vik = game.do("add", name=met)["id"]
    edit(game, {"name": row})
    assert (reach(game, row) == vik) == same
