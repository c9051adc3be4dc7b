"""Factions, debts and loose ends, from the command to each reader's pages."""

import io

import pytest

from anarchy_table.service.tv import spectators
from anarchy_table.table.commands.story import dossiers as command
from anarchy_table.table.model.story import RUN
from tests.game import seat
from tests.hosting import Web

SAM = seat("sam")
PAGES = ("", "log", "notebook", "take-home.html", "search?q=loan")


def only(game, **reader):
    (dossier,) = game.view(**reader)["dossiers"]
    return dossier


def test_players_get_neither_the_secret_nor_the_id_that_the_gm_chose(game):
    game.do("dossier", id="twist", kind="debt", title="Loan", text="Due. %% Forged %%", secret="A trap")
    mine, theirs = only(game), only(game, by=SAM)
    assert (mine["id"], mine["text"], mine["secret"]) == ("twist", "Due.", "A trap\n\nForged")
    assert (theirs["title"], theirs["text"], theirs["kind"]) == ("Loan", "Due.", "debt")
    assert theirs["id"] != "twist" and "secret" not in theirs


@pytest.mark.parametrize("edit", [{"secret": "A trap"}, {"text": "Due. %% A trap %%"}, {"maximum": 0}])
def test_a_change_that_players_cannot_see_sends_them_nothing(game, edit):
    game.do("dossier", id="loan", title="Loan", text="Due.", pinned=True)
    web = Web(game.add("sam"))
    key = web.seat("sam")

    def received():
        return [web.get(key, path).raise_for_status().text for path in (*PAGES, web.api + "view")]

    before = received()
    game.do("dossier", id="loan", **edit)
    assert received() == before


def test_only_unhiding_publishes_and_its_undo_takes_it_back(game):
    game.do("dossier", id="mole", title="Mole", hidden=True)
    game.do("dossier", title="Loan")
    before = game.view(SAM)
    for edit in ({"title": "Rat"}, {"add": 1}, {"pinned": True}, {"closed": True}, {"closed": False}):
        game.do("dossier", id="mole", **edit)
    assert game.view(SAM) == before
    game.do("dossier", id="mole", hidden=False)
    assert [one["title"] for one in game.view(SAM)["dossiers"]] == ["Loan", "Rat"]
    game.do("undo")
    assert only(game, by=SAM)["title"] == "Loan"
    assert "Rat" not in game.text(SAM)


def test_a_gauge_keeps_its_bounds_and_an_undo_keeps_a_later_edit(game):
    assert game.do("dossier", id="heat", title="Heat", add=-2)["value"] == -2
    assert game.do("dossier", id="heat", maximum=4)["value"] == 0
    raised = game.do("dossier", id="heat", add=9)
    assert raised["value"] == 4
    game.do("dossier", id="heat", text="The police")
    game.do("undo", entry=raised["entry"])
    assert (only(game)["value"], only(game)["text"]) == (0, "The police")


def test_what_is_refused(game, monkeypatch):
    monkeypatch.setattr(command, "MAX_DOSSIERS", 1)
    game.fails("dossier")
    game.fails("dossier", id="gone", title="Gone", existing=True)
    game.fails("dossier", counter="gone")
    game.fails("dossier", by=SAM, title="Mine")
    game.do("dossier", id="loan", title="Loan")
    game.fails("dossier", id="loan", title=" ")
    game.fails("dossier", title="One too many")
    assert only(game)["title"] == "Loan"


@pytest.mark.parametrize("hidden", [False, True])
def test_a_contracts_counter_becomes_a_dossier_for_good(game, hidden):
    def contract(value):
        heat = {"id": "heat", "name": "Heat", "value": value, "maximum": 6, "hidden": hidden}
        return {"id": "job", "contract": "Job", "scenes": [{"name": "Dock", "counters": [heat]}]}

    game.do("load_contract", contract=contract(2))
    game.do("next_scene", name="Dock")
    game.do("dossier", counter="heat")
    made = only(game)
    assert (made["title"], made["value"], made["maximum"], made["hidden"]) == ("Heat", 2, 6, hidden)
    game.do("undo")
    assert (len(game.view()["counters"]), game.view()["dossiers"]) == (1, [])
    game.do("redo")
    (run,) = game.table.state.all(RUN)
    for step in (
        {"do": "load_contract", "contract": contract(3)},
        {"do": "drop_contract", "id": run},
        {"do": "reopen_contract", "id": run},
        {"do": "load_contract", "contract": contract(4)},
    ):
        game.do(**step)
        assert (only(game), game.table.state.records["counter"]) == (made, {})


def test_it_is_in_the_notebook_and_on_the_screens_only_while_pinned(game):
    web = Web(game.add("sam"))
    key, tv = web.seat("sam"), spectators.admit(game.table)
    id = game.do("dossier", title="The loan")["id"]

    def chips():
        screens = ((game.gm_key, ""), (key, ""), (tv, "tv/"))
        return [f'id="dossier-{id}"' in web.get(*screen).text for screen in screens]

    assert chips() == [False] * 3
    game.do("dossier", id=id, pinned=True)
    assert chips() == [True] * 3
    game.do("dossier", id=id, closed=True)
    assert chips() == [False] * 3
    for path in ("notebook", "take-home.html", "search?q=loan"):
        assert "dossier-1" in web.get(key, path).text
    copy = game.tables.import_(io.BytesIO(web.get(game.gm_key, "export").content))
    assert game.tables.find(copy.id).state.records["dossier"] == game.table.state.records["dossier"]


@pytest.mark.parametrize("secret", [False, True])
def test_a_card_fills_the_form_and_a_secret_one_starts_hidden(game, secret):
    entry = game.do("say", text="You owe me", secret=secret)["entry"]
    form = Web(game).get(game.gm_key, f"dialog/dossier?entry={entry}").text
    assert 'name="title" value="You owe me"' in form
    assert ('name="hidden" checked' in form) == secret


@pytest.mark.parametrize(
    "command",
    [
        {"do": "say"},
        {"do": "say", "secret": True},
        {"do": "show", "to": "sam"},
        {"do": "say", "to": "sam"},
    ],
)
def test_an_aside_on_a_card_goes_to_the_secret_and_nowhere_else(game, command):
    entry = game.add("sam").do(**command, text="You owe me %% it is forged %%")["entry"]
    form = Web(game).get(game.gm_key, f"dialog/dossier?entry={entry}").text
    before, secret = form.split('name="secret"')
    assert "You owe me" in before and "forged" not in before
    assert "it is forged</textarea>" in secret


def test_a_long_secret_card_is_not_what_players_know(game):
    entry = game.do("say", text="Watch the fixer. " * 6 + "He sold them.", secret=True)["entry"]
    before, secret = Web(game).get(game.gm_key, f"dialog/dossier?entry={entry}").text.split('name="secret"')
    assert "He sold them." in secret and "He sold them." not in before


def test_a_chase_is_not_offered_as_a_dossier(game):
    game.do("add", id="car", template="car")
    game.do("add", id="van", template="car")
    chase = game.do("chase", pursuer="car", quarry="van")["id"]
    heat = game.do("counter", name="Heat")["id"]
    dialogs = [Web(game).get(game.gm_key, f"dialog/counter?id={id}").text for id in (heat, chase)]
    assert ["dossier?counter=" in text for text in dialogs] == [True, False]


def test_a_pinned_one_has_a_number_and_its_buttons_only_once_it_has_a_gauge(game):
    web, id = Web(game), game.do("dossier", title="The loan", pinned=True)["id"]
    assert "The loan +1" not in web.get(game.gm_key, "").text
    game.do("dossier", id=id, maximum=6)
    assert "The loan +1" in web.get(game.gm_key, "").text
