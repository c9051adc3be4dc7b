from anarchy_table.table.model.sight import GM, Sight
from tests.game import seat

SAM, MAGE = seat("sam"), seat("mage")


def facts(game, viewer):
    return [
        (page.kind, page.text, page.author)
        for page in Sight(game.table.state, viewer).notebook_items().values()
    ]


def propose(game, **fields):
    return game.do("spend", SAM, actor="sam", effect="new_element", **fields)["request"]


def test_one_said_aloud_is_paid_once_accepted_and_leaves_no_page(game):
    request = propose(game.add("sam"))
    assert game["sam"]["anarchy"] == 3
    game.do("answer", request=request)
    assert (game["sam"]["anarchy"], facts(game, GM)) == (2, [])
    assert {"Sam proposes a new element", "Sam adds a new element"} <= set(game.text(SAM).splitlines())


def test_a_written_one_reaches_the_notebook_only_if_accepted(game):
    game.add("sam", "mage").do("answer", request=propose(game, text="A tank"), accept=False)
    game.do("answer", request=propose(game, text="A fire escape"))
    assert facts(game, MAGE) == [("fact", "A fire escape", "Sam")]
    game.do("undo")
    assert facts(game, GM) == []


def test_the_gms_reaches_the_notebook_and_that_of_someone_hidden_only_the_gms_own(game):
    game.add("sam", "guard", "guard2").do("set_role", actor="guard2", hidden=True)
    game.do("correct", gm_anarchy=5)
    game.do("spend", actor="guard", effect="new_element", text="A siren")
    game.do("spend", actor="guard2", effect="new_element", text="A trap")
    assert facts(game, SAM) == [("fact", "A siren", "Guard")]
    assert [text for _, text, _ in facts(game, GM)] == ["A siren", "A trap"]
