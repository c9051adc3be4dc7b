"""Ordinary acts of the GM that must publish nothing, and slips that an undo must take back."""

import json

import pytest

from anarchy_table.formats.pictures import prepared
from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.pages.contracts.brief import brief
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Invalid
from anarchy_table.service import notebook
from anarchy_table.table.model.contracts import Contract
from anarchy_table.table.model.sight import GM
from tests.formats.actor_files import read_actors
from tests.game import Game, seat, sheet
from tests.pictures import plain
from tests.players import everything_shown
from tests.regions import draw

SAM = seat("sam")
MARKED = ("Bar %% Kowalski %%", "Bar <!-- Kowalski -->", "[[Kowalski|Bar]]")


@pytest.fixture
def game():
    game = Game().add("sam", "mage")
    game.do(
        "add",
        id="zoe",
        sheet=sheet("guard", name="Zoé"),
        picture=game.table.picture_access.add(prepared(plain())),
    )
    game.do("add", id="spy", sheet=sheet("guard", name="Spy"), hidden=True)
    return game


@pytest.mark.parametrize(
    "command",
    [
        {"do": "set_role", "name": "Agent Kowalski"},
        {"do": "set_role", "name": "Agent Kowalski", "alias": "Zoé"},
        {"do": "edit", "sheet": sheet("guard", name="Agent Kowalski")},
    ],
)
def test_a_true_name_leaves_what_players_know(game, command):
    before = everything_shown(game, SAM)
    game.do(actor="zoe", **command)
    assert (everything_shown(game, SAM), game["zoe"]["true_name"]) == (before, "Agent Kowalski")
    game.do("set_role", actor="zoe", alias="")
    assert "Zoé is now known as Agent Kowalski" in game.text(SAM)


def test_so_does_one_that_is_given_in_the_wings(game):
    game.do("next_scene", name="Elsewhere")
    game.do("set_role", actor="zoe", name="Agent Kowalski")
    game.do("set_role", actor="zoe", scene="")
    assert "Kowalski" not in everything_shown(game, SAM)


def test_renaming_for_all_changes_the_name_that_players_know_and_no_other(game):
    game.do("set_role", actor="zoe", known_as="Zoe")
    assert (game["zoe"]["true_name"], game["zoe"]["alias"]) == ("Zoe", "")
    game.do("set_role", actor="zoe", name="Kowalski")
    game.do("set_role", actor="zoe", known_as="The barmaid")
    assert (game["zoe"]["true_name"], game.view(SAM)["actors"]["zoe"]["name"]) == ("Kowalski", "The barmaid")


def test_clearing_a_true_name_publishes_nothing(game):
    before = everything_shown(game, SAM)
    game.do("set_role", actor="zoe", name="Kowalski")
    game.do("set_role", actor="zoe", name="", alias="Zoé")
    assert (everything_shown(game, SAM), game["zoe"]["true_name"], game["zoe"]["alias"]) == (
        before,
        "Zoé",
        "",
    )


@pytest.mark.parametrize("text", MARKED)
def test_asides_reach_the_gm_alone_from_any_command(game, text):
    for command in (
        {"do": "say", "text": text},
        {"do": "say", "text": text, "to": ["sam"]},
        {"do": "show", "title": text, "text": text},
        {"do": "next_scene", "name": text, "text": text},
        {"do": "add", "name": text},
        {"do": "add", "name": "Someone", "alias": text},
        {"do": "set_role", "actor": "sam", "known_as": text},
        {"do": "counter", "name": text},
        {"do": "host", "name": text, "threshold": 2},
        {"do": "add_modifier", "target": "sam", "name": text, "dice": 1},
    ):
        entry = game.table.log.entry(game.do(**command)["entry"])
        assert ("Kowalski" in repr(entry.cards), "Kowalski" in everything_shown(game, SAM)) == (True, False)


@pytest.mark.parametrize("text", MARKED)
def test_a_contracts_asides_go_to_the_gms_notes(game, text):
    member = {"id": "x", "sheet": sheet("guard", name=text, description=text), "owner": ""}
    scene = {"name": text, "text": text, "cues": [text], "cast": [member], "counters": [text]}
    contract = {"contract": text, "pitch": text, "objectives": [text], "reward": text, "scenes": [scene]}
    for _ in range(2):
        game.do("load_contract", contract=contract)
    game.do("brief")
    game.do("next_scene", name="Bar")
    game.do("pay")
    script = game.view()["script"]
    assert all("Kowalski" in notes for notes in (script["contract"].secret, script["scene"].secret))
    assert (game["x"]["secret"].count("Kowalski"), game.view(SAM)["story"]["text"]) == (1, "Bar")
    assert "Kowalski" not in everything_shown(game, SAM)
    assert "Kowalski" not in brief(Look("en"), Contract(text, pitch=text), {}, secret=False)


def test_a_line_that_is_all_aside_is_the_gms_secret(game):
    before = everything_shown(game, SAM)
    game.do("say", text="%% Zoé lies %%")
    assert (everything_shown(game, SAM), game.text().splitlines()[0]) == (before, "Zoé lies")


def test_a_players_words_stay_as_they_are(game):
    game.do("say", SAM, text="I write <!-- hello --> on the wall")
    assert "I write <!-- hello --> on the wall" in game.text(seat("mage"))


def test_the_teams_notes_take_no_aside_from_the_gm(game):
    with pytest.raises(Invalid):
        notebook.save(game.table, GM, "Ask [[Kowal", "")
    notebook.save(game.table, SAM, "[[Zoé]]", "")
    assert notebook.save(game.table, GM, "[[Zoé]] pays.", "[[Zoé]]") == "[[Zoé]] pays."


def test_a_foundry_secret_goes_to_the_gms_notes(game):
    description = (
        '<p>Courier.</p><section class="secret" id="s"><p>Sold 100%% by</p><section>her brother.</section>'
        '</section><section class="secret revealed"><p>Left-handed.</p></section>'
    )
    attributes = {name: {"value": 3} for name in ("strength", "agility", "willpower", "logic", "charisma")}
    actor = {
        "name": "Lark",
        "type": "character",
        "system": {"description": description, "attributes": attributes},
    }
    (found,) = read_actors(json.dumps(actor | {"items": []}).encode())
    game.do("add", id="lark", player=True, sheet=write_sheet(found.sheet))
    assert game.table.state.sheet("lark").description == "Courier.\nLeft-handed."
    assert game["lark"]["secret"] == "Sold 100% % by\nher brother."


@pytest.mark.parametrize("thresholds", [False, True])
def test_a_hidden_opponent_is_an_ordinary_difficulty(thresholds):
    def seen(opposition):
        game = Game(thresholds=thresholds).add("sam")
        game.do("add", id="spy", sheet=sheet("guard", name="Spy"), hidden=True)
        entry = game.do("test", SAM, actor="sam", test="perception", hits=1)["entry"]
        game.load(5, 6, 1, 2)
        game.do("oppose", entry=entry, **opposition)
        return game.view(SAM)["log"][0]["cards"]

    # The guard has Agility 4 and no Stealth; his dice show 2 hits.
    ordinary = {"threshold": 2} if thresholds else {"difficulty_dice": 4}
    assert seen({"target": "spy", "against": "stealth"}) == seen(ordinary)


def test_the_card_marks_a_hidden_opponent(game):
    game.do("test", SAM, actor="sam", test="perception", hits=1)
    log = "".join(draw(Reader(game.table, GM, Look("en")))["log"].values())
    assert ("Spy (hidden)" in log, "Zoé (hidden)" in log) == (True, False)


@pytest.mark.parametrize("template", ["guard", "spirit_fire_minor"])
def test_a_hidden_actors_aura_has_no_name(game, template):
    game.do("add", id="lurker", template=template, name="Kowalski", hidden=True)
    game.do("assense", actor="mage", target="lurker", hits=3)
    game.do("answer", request=game.view()["requests"][0]["id"])
    assert (
        "Health: Unhurt".lower() in game.text(SAM).lower(),
        "Kowalski" in everything_shown(game, SAM),
    ) == (True, False)


@pytest.mark.parametrize(
    "slip",
    [
        {"do": "set_role", "actor": "spy", "hidden": False},
        {"do": "say", "text": "The butler did it"},
        {"do": "show", "title": "The will"},
        {"do": "next_scene", "name": "The crypt", "text": "Bones."},
        {"do": "add", "name": "The twin"},
        {"do": "counter", "name": "Doom"},
    ],
)
def test_what_is_undone_leaves_no_trace_on_the_phones(game, slip):
    before = everything_shown(game, SAM)
    game.do(**slip)
    published = everything_shown(game, SAM)
    game.do("undo")
    assert published != everything_shown(game, SAM) == before
    game.do("redo")
    assert everything_shown(game, SAM) == published


def test_a_rewind_takes_the_name_off_the_rolls_too(game):
    last = game.do("say", text="All is quiet.")["entry"]
    game.do("set_role", actor="spy", hidden=False)
    game.do("attack", actor="spy", target="sam", hits=0)
    for _ in range(25):
        game.do("say", text="The Spy laughs.")
    game.do("rewind", entry=last)
    assert "Spy" not in everything_shown(game, SAM)
    assert game.text(SAM).splitlines()[:2] == ["A step back", "All is quiet."]


def test_an_aside_may_run_over_several_cues(game):
    cues = ["It rains", "%%", "Kowalski", "%%", "Halt <!-- a", "Kowalski -->", "Go"]
    game.do("load_contract", contract={"contract": "X", "scenes": [{"name": "A", "cues": cues}]})
    game.do("next_scene", name="A")
    assert game.view(SAM)["story"]["cues"] == ("It rains", "Halt", "Go")
    assert game.view()["script"]["scene"].secret == "Kowalski\n\na\nKowalski"


def test_a_pasted_sheets_asides_are_read_as_nothing_and_go_to_its_notes(game):
    figures = "FOR 3 AGI 3 VOL 3 LOG 3 CHA 3"
    text = (
        f"[[Kowalski|Lark]]\n{figures}\n%%\nContacts : Handler\n%%\nÉquipement : corde, %% bug, mic %%, lampe"
    )
    for number, found in enumerate(read_actors(f"{text}\n\nWren\n{figures}\n<!-- Her sister -->".encode())):
        game.do("add", id=f"new{number}", player=True, sheet=write_sheet(found.sheet))
    lark = game.table.state.sheet("new0")
    assert (lark.name, lark.contacts, [item.name.lower() for item in lark.gear]) == (
        "Lark",
        (),
        ["corde", "lampe"],
    )
    assert [game[id]["secret"] for id in ("new0", "new1")] == [
        "Lark = Kowalski\nContacts : Handler\nbug, mic",
        "Her sister",
    ]
