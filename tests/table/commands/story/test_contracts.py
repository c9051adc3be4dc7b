"""A contract from its loading to its pay, with its people, handouts and whispers."""

import copy
import itertools
import json
import random

import pytest

from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.service.keys import Fate
from anarchy_table.service.tables.replies import published
from anarchy_table.table.model.sight import GM
from anarchy_table.table.model.story import ACQUAINTANCE
from tests.game import Game, seat
from tests.moves import CONTRACT
from tests.regions import draw

SAM, MAGE = seat("sam"), seat("mage")


@pytest.fixture
def game():
    game = Game().add("sam", "mage")
    assert game.do("load_contract", contract=CONTRACT)["scenes"] == ["The offer", "Aboard", "Terminus"]
    return game


def told(game, viewer=SAM):
    return published(game.view(viewer), "en")


def everything(game, viewer):
    return json.dumps(
        [told(game, viewer) | {"id": ""}, draw(Reader(game.table, viewer, Look("fr")))], ensure_ascii=False
    )


def strangers(game):
    return [one["name"] for one in game.view(SAM)["actors"].values() if not one["team"]]


def props(game):
    return [one["name"] for one in (*game.view(SAM)["hosts"], *game.view(SAM)["counters"])]


def goal(game, place):
    return told(game, GM)["contract"]["objectives"][place]["id"]


def test_loading_gives_no_sign_and_is_undone_whole():
    game = Game().add("sam")
    before, records = everything(game, SAM), game.table.state
    game.do("load_contract", contract=CONTRACT)
    assert everything(game, SAM) == before
    game.do("undo")
    assert not list(game.table.state.changes_since(records))


def test_the_brief_holds_no_secret(game):
    game.do("brief")
    assert told(game)["contract"] == {
        "name": "The last tram",
        "pitch": "Stop a **suitcase**.",
        "keywords": ["Rain"],
        "cues": ["End of the line."],
        "objectives": [{"text": "Take it", "karma": 2, "done": False, "hidden": False}],
        "reward": {"karma": 3, "nuyen": 8000, "text": "8,000 each"},
        "paid": False,
    }


def test_scenes_bring_their_own_on_and_take_them_off(game):
    game.do("next_scene", name="the offer")
    assert (told(game)["scene_text"], strangers(game), props(game)) == (
        "The bar smells of soy.",
        ["Ms Johnson"],
        [],
    )
    game.do("next_scene", name="Aboard")
    assert (len(strangers(game)), props(game), told(game)["scene_cues"]) == (
        4,
        ["Points", "Stops"],
        ["Tickets, please."],
    )
    game.do("damage", target="bearer", amount="2P", ignore_armor=True)
    game.do("next_scene", name="A detour", text="Rain.", stay=[game.view()["counters"][0]["id"]])
    assert (strangers(game), props(game), told(game)["scene_text"]) == ([], ["Stops"], "Rain.")
    game.do("next_scene", scene=game.view()["script"]["next"])
    assert (strangers(game), props(game), game["bearer"]["physical_damage"]) == (
        ["Ms Johnson", "The bearer"],
        [],
        2,
    )


def test_a_scene_is_revisited_as_it_was_left_and_the_dead_do_not_follow(game):
    game.do("next_scene", name="Aboard")
    game.do("add", id="stowaway", name="Stowaway")
    game.do("correct", actor="bearer", status="dead")
    game.do("next_scene", name="Terminus", stay=["stowaway"])
    assert strangers(game) == ["Ms Johnson", "Stowaway"]
    game.do("next_scene", name="Aboard")
    assert (len(strangers(game)), game["bearer"]["status"], game.view()["script"]["next"]) == (
        4,
        "dead",
        None,
    )


def test_two_contracts_keep_their_scenes_of_one_name_apart(game):
    game.do("next_scene", name="The offer")
    other = {"contract": "Another", "scenes": [{"name": "The offer", "cast": [{"name": "Mr Johnson"}]}]}
    game.do("load_contract", contract=other)
    game.do("next_scene", name="The offer")
    assert (strangers(game), game.view()["script"]["contract"].name) == (["Mr Johnson"], "Another")


def test_an_edit_in_mid_run_keeps_what_was_played(game):
    game.do("brief")
    game.do("next_scene", name="Aboard")
    game.do("damage", target="bearer", amount="2P", ignore_armor=True)
    game.do("objective", objective=goal(game, 0), done=True)
    edited, actors, before = copy.deepcopy(CONTRACT), len(game.view()["actors"]), everything(game, SAM)
    edited["scenes"][2]["cast"].append({"template": "ganger", "count": 2})
    for _ in range(2):
        game.do("load_contract", contract=edited)
    assert (len(game.view()["actors"]), everything(game, SAM)) == (actors + 2, before)


def test_two_contracts_may_give_their_counters_one_id(game):
    for name in ("First", "Second"):
        scene = {"name": name, "counters": [{"id": "alarm", "name": f"{name} alarm"}]}
        for _ in range(2):
            game.do("load_contract", contract={"contract": name, "scenes": [scene]})
            game.do("next_scene", name=name)
            assert props(game) == [f"{name} alarm"]


def test_a_hidden_groups_ids_do_not_count_it(game):
    lurkers = {"id": "pack", "template": "guard", "count": 3, "hidden": True}
    game.do("load_contract", contract={"contract": "B", "scenes": [{"name": "Den", "cast": [lurkers]}]})
    game.do("next_scene", name="Den")
    game.do("set_role", actor="pack", hidden=False)
    assert (len(strangers(game)), "pack" in everything(game, SAM)) == (3, False)


def test_phones_follow_the_contract_of_the_scene_and_paying_changes_none(game):
    game.do("brief")
    game.do("load_contract", contract={"contract": "Another"})
    assert (game.view()["script"]["contract"].name, told(game)["contract"]["name"]) == (
        "Another",
        "The last tram",
    )
    game.do("brief")
    game.do("next_scene", name="Aboard")
    game.do("pay")
    assert game.view()["script"]["contract"].name == told(game)["contract"]["name"] == "The last tram"


def test_a_reveal_that_is_undone_leaves_the_phones(game):
    game.do("brief")
    game.do("objective", objective=goal(game, 1), hidden=False)
    game.do("undo")
    assert "Know the bearer" not in everything(game, SAM)


def test_a_chase_ends_with_its_scene(game):
    for id, owner in (("van", "sam"), ("car", "mage")):
        game.do("add", id=id, template=id, owner=owner)
    game.do("chase", pursuer="van", quarry="car")
    game.do("next_scene")
    assert game.view()["counters"] == []


def test_a_cast_never_takes_a_players_id(game):
    cast = game.do("load_contract", contract={"contract": "B", "cast": [{"id": "sam", "name": "Other"}]})[
        "cast"
    ]
    assert (game["sam"]["name"], game[cast["sam"]]["name"]) == ("Sam", "Other")


def test_the_pay_comes_once_with_its_reasons(game):
    game.do("brief")
    game.do("objective", objective=goal(game, 0), done=True)
    before = everything(game, SAM)
    game.do("objective", objective=goal(game, 1), done=True)
    assert everything(game, SAM) == before
    assert game.do("pay", objective=goal(game, 0))["karma"] == 2
    assert game.do("pay")["karma"] == 3 + 1
    ledger = game.table.state.actor("mage").sheet.ledger
    assert [(line.name, line.karma) for line in ledger] == [
        ("Take it", 2),
        ("The last tram", 3),
        ("Know the bearer", 1),
    ]
    assert (game["sam"]["karma"], game.fails("pay")) == (6, "stale")


def test_dropping_takes_only_what_was_never_used(game):
    game.do("next_scene", name="The offer")
    client = game.id("client")
    game.do("drop_contract")
    assert (list(game.view()["actors"]), game.view()["script"]) == (["sam", "mage", client], None)


def test_twin_tables_that_differ_in_secrets_look_the_same():
    def played(twist):
        contract = json.loads(json.dumps(CONTRACT).replace("Verdier", twist).replace("empty", twist))
        contract["objectives"][1]["text"] = contract["scenes"][0]["secret"] = contract["scenes"][2][
            "name"
        ] = twist
        game, ids = Game(), itertools.count()
        game.table.fate = Fate(random.Random(1), lambda: f"id{next(ids)}", lambda: "2030-01-01T20:00:00")
        game.add("sam", "mage").do("load_contract", contract=contract)
        game.do("brief")
        game.do("next_scene", name="The offer")
        game.do("set_role", actor="client", secret=twist, name=f"Ms {twist}")
        game.do("say", text=twist, to=["mage"])
        game.do("say", MAGE, text=twist, secret=True)
        game.do("show", title=twist, text=twist, to=["mage"])
        game.do("test", SAM, actor="sam", skill="con", target=game.id("client"))
        game.do("start_turns", order=["client", "sam"])
        assert twist in everything(game, MAGE)
        return everything(game, SAM)

    assert played("Lark") == played("Nightingale")


def test_an_alias_holds_until_it_is_dropped(game):
    game.do("next_scene", name="The offer")
    assert told(game, GM)["actors"][game.id("client")]["name"] == "Anaïs Verdier"
    game.do("set_role", actor="client", alias="", stance="foe")
    assert "Ms Johnson is now known as Anaïs Verdier" in game.text(SAM)
    game.do("remove", actor="client")
    (met,) = game.table.state.all(ACQUAINTANCE).values()
    assert (met.name, met.stance, met.scene) == ("Anaïs Verdier", "foe", "The offer")


def test_someone_has_no_numbers_until_a_roll_needs_them(game):
    game.do("add", id="barman", name="Barman")
    game.do("add", id="guard", template="guard")
    game.do("start_turns")
    assert (game["barman"]["sketch"], len(game.view()["turn"]["order"])) == (True, 3)
    assert game.table.preview(SAM, {"do": "attack", "actor": "sam"}).command["target"] == ["guard"]
    assert game.do("test", actor="sam", skill="con", target="barman")["against_dice"] == 8
    assert game["barman"]["sketch"] is False
    game.do("set_role", actor="barman", adversary="expert")
    assert game.do("test", actor="sam", skill="con", target="barman")["against_dice"] == 12
    assert game.fails("set_role", actor="guard", adversary="expert") == "invalid"


def test_a_hostage_is_never_the_default_target(game):
    game.do("add", name="Hostage")
    assert game.table.preview(SAM, {"do": "attack", "actor": "sam"}).roll is None


def test_each_page_reaches_only_its_readers(game):
    game.do("show", title="Map", text="North.")
    game.do("say", text="Behind you.", to=["sam"])
    game.do("say", MAGE, text="I pocket it.", secret=True)
    texts = [[page["text"] for page in told(game, viewer)["pages"]] for viewer in (SAM, MAGE, GM)]
    assert texts == [
        ["North.", "Behind you."],
        ["North.", "I pocket it."],
        ["North.", "Behind you.", "I pocket it."],
    ]
    assert game.fails("say", text="For whom?", to=[]) == "invalid"
    assert game.fails("say", SAM, text="Psst", to=["mage"]) == "forbidden"
    game.do("undo")
    assert len(told(game, MAGE)["pages"]) == 1


def test_the_story_travels_in_an_export(game):
    game.do("brief")
    game.do("next_scene", name="The offer")
    game.do("say", text="Behind you.", to=["sam"])
    game.do("start_round")
    lines = "".join(game.tables.export(game.table.row.id)).encode().splitlines()
    twin = game.tables.find(game.tables.import_(lines).id)
    assert not list(twin.state.changes_since(game.table.state))
    assert published(twin.view(SAM), "en") | {"id": ""} == told(game) | {"id": ""}
