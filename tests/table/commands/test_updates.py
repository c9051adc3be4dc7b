"""Updating a contract in play: each thing is itself by its id, and nothing hidden comes out."""

import copy
import json
from pathlib import Path

import pytest
import yaml

from anarchy_table.service.tables.replies import published
from anarchy_table.table.model.sight import GM
from anarchy_table.table.model.story import RUN
from tests.game import Game, seat, sheet
from tests.players import everything_shown

SAM = seat("sam")
JOB = {
    "contract": "The warehouse",
    "id": "job",
    "objectives": [
        {"id": "trace", "text": "Leave no trace", "karma": 2},
        {"id": "mole", "text": "Find the mole", "karma": 1, "hidden": True},
    ],
    "cast": [{"id": "quill", "name": "Tomas Quill", "alias": "The barman"}],
    "scenes": [
        {
            "id": "out",
            "name": "Warehouse: outside",
            "text": "Rain.",
            "secret": "The gate is open.",
            "cast": ["quill", {"id": "gate", "template": "guard", "count": 2}],
            "counters": [{"id": "alarm", "name": "Alarm", "maximum": 4}],
        },
        {
            "id": "in",
            "name": "Warehouse: inside",
            "text": "A corpse.",
            "cast": [{"id": "traitor", "name": "Ines Roux", "template": "ganger"}],
            "hosts": [{"id": "vault", "name": "BackupFolder", "difficulty_dice": 8}],
        },
    ],
}


def without_ids(job):
    del job["id"]
    for part in (*job["objectives"], *job["scenes"]):
        del part["id"]
    return job


@pytest.fixture
def job():
    return copy.deepcopy(JOB)


@pytest.fixture
def game(job):
    game = Game().add("sam")
    game.do("load_contract", contract=job)
    game.do("brief")
    game.do("next_scene", scene="out")
    return game


def told(game, viewer=SAM):
    return published(game.view(viewer), "en")


def strangers(game):
    return [one["name"] for one in game.view(SAM)["actors"].values() if not one["team"]]


def scenes(game):
    return [(one.name, one.played) for one in game.view()["script"]["scenes"].values()]


def goals(game):
    return [(one.text, one.hidden, one.done, one.paid) for one in game.view()["script"]["contract"].goals]


def update(game, job):
    """What the GM's card says of it."""
    entry = game.table.log.entry(game.do("load_contract", contract=job)["entry"])
    return [line.note.key.removeprefix("update.") for line in entry.cards[0].lines]


def pay(game, id):
    game.do("objective", objective=id, done=True)
    game.do("pay", objective=id)


def test_a_renamed_scene_stays_itself_with_its_notes_and_its_guards(game, job):
    game.do("next_scene", name="A detour")
    job["scenes"][0]["name"] = "The docks"
    assert update(game, job) == []
    assert scenes(game) == [("The docks", True), ("Warehouse: inside", False)]
    game.do("next_scene", name="The docks")
    assert game.view()["script"]["scene"].secret == "The gate is open."
    assert (len(strangers(game)), told(game)["scene_text"]) == (3, "Rain.")


def test_renaming_the_scene_in_play_moves_nobody(game, job):
    job["scenes"][0]["name"] = "Warehouse: beside"
    assert update(game, job) == ["seen.renamed"]
    assert (told(game)["scene_name"], told(game)["scene_text"]) == ("Warehouse: beside", "Rain.")
    assert "corpse" not in everything_shown(game, SAM)


def test_scenes_may_swap_names_and_each_keeps_whoever_was_left_there(game, job):
    game.do("add", name="Tramp")
    game.do("add", name="Cat", scene="Warehouse: inside")
    game.do("next_scene", name="A detour")
    job["scenes"][0]["name"], job["scenes"][1]["name"] = "Warehouse: inside", "Warehouse: outside"
    update(game, job)
    game.do("next_scene", scene="out")
    assert ("Tramp" in strangers(game), "Cat" in strangers(game)) == (True, False)
    game.do("next_scene", scene="in")
    assert strangers(game) == ["Ines Roux", "Cat"]


def test_without_ids_only_the_same_name_matches(job):
    game = Game().add("sam")
    game.do("load_contract", contract=without_ids(job))
    game.do("next_scene", name="Warehouse: outside")
    before = everything_shown(game, SAM)
    job["scenes"][0]["name"] = "Warehouse: beside"
    assert "remark.scene_cut" in update(game, job)
    assert everything_shown(game, SAM) == before
    assert scenes(game) == [("Warehouse: beside", False), ("Warehouse: inside", False)]
    assert game.view()["script"]["scene"].secret == "The gate is open."
    job["scenes"][0]["name"] = "WAREHOUSE - Outside"
    update(game, job)
    assert scenes(game) == [("WAREHOUSE - Outside", True), ("Warehouse: inside", False)]


def test_a_file_may_lose_or_gain_its_ids(game, job):
    pay(game, "trace")
    actors = list(game.view()["actors"])
    for version in (without_ids(copy.deepcopy(job)), job):
        assert update(game, version) == []
        assert (len(game.table.state.all(RUN)), list(game.view()["actors"])) == (1, actors)
        assert (scenes(game)[0], goals(game)[0][3]) == (("Warehouse: outside", True), True)


def test_play_goes_on_from_a_scene_that_is_cut(game, job):
    job["scenes"].insert(0, {"id": "skipped", "name": "Prologue"})
    update(game, job)
    del job["scenes"][1]
    update(game, job)
    script = game.view()["script"]
    assert script["scenes"][script["next"]].name == "Warehouse: inside"


@pytest.mark.parametrize("id", [{"id": "witness"}, {"id": "trace"}, {}])
def test_a_hidden_objective_in_place_of_a_paid_one_is_new(game, job, id):
    pay(game, "trace")
    replaced = copy.deepcopy(job)
    replaced["objectives"][0] = {"text": "Leave no witness", "karma": 2, "hidden": True} | id
    update(game, replaced)
    assert goals(game)[0] == ("Leave no witness", True, False, False)
    assert "witness" not in everything_shown(game, SAM)
    # The older copy comes back, and is not paid twice.
    update(game, job)
    assert goals(game)[0] == ("Leave no trace", False, True, True)


def test_a_new_title_is_the_same_run(game, job):
    pay(game, "trace")
    job["contract"], job["objectives"][0]["text"] = "The warehouses", "No traces"
    assert update(game, job) == ["seen.renamed", "seen.goal_changed", "remark.paid"]
    assert (len(game.table.state.all(RUN)), told(game)["contract"]["name"]) == (1, "The warehouses")
    assert goals(game)[0] == ("No traces", False, True, True)


def test_another_id_is_another_contract_whatever_its_title(game, job):
    game.do("load_contract", contract=job | {"id": "other"})
    game.do("next_scene", scene="out")
    assert (len(game.table.state.all(RUN)), len(strangers(game))) == (2, 3)


def test_the_manuals_two_examples_share_a_table():
    docs, game = Path(__file__).parents[3] / "docs", Game().add("sam")
    short = (docs / "contracts.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0]
    for text in (short, (docs / "examples/contract.yaml").read_text("utf-8")):
        game.do("load_contract", contract=yaml.safe_load(text))
    for scene, name in (("The back room", "Tomas Quill"), ("The offer", "Odile Ferrand")):
        game.do("next_scene", name=scene)
        game.do("set_role", actor="client", alias="")
        assert name in strangers(game)


def test_the_gm_uses_the_contracts_ids_and_players_never_get_them(game):
    game.do("damage", target="gate-2", amount="2P", ignore_armor=True)
    game.do("add_modifier", target="gate", name="Dazzled", dice=-1)
    assert game.do("counter", id="alarm", add=1)["value"] == 1
    game.do("next_scene", scene="in", stay=["quill", "alarm"])
    game.do("start_turns", order=["traitor", "sam"])
    game.do("attack", actor="traitor", target="sam", hold=True)
    game.do("host", id="vault", marks=3)
    assert (game.hurt("gate-2")[0], [host["marks_set"] for host in game.view()["hosts"]]) == (2, [3])
    shown = everything_shown(game, SAM)
    assert [
        id for id in ("traitor", "quill", "gate-", '"vault', "-vault", "-alarm", "mole") if id in shown
    ] == []
    assert game.fails("attack", SAM, actor="sam", target="traitor") == "not_found"


def test_an_update_masks_and_hides_whoever_has_not_come_on(game, job):
    job["scenes"][1]["cast"][0] |= {"alias": "A woman", "hidden": True}
    assert update(game, job) == []
    game.do("next_scene", scene="in")
    assert strangers(game) == []
    game.do("set_role", actor="traitor", hidden=False)
    assert (strangers(game), "Roux" in everything_shown(game, SAM)) == (["A woman"], False)


def test_the_editors_changes_apply_and_those_of_play_stay(game, job):
    game.do("damage", target="gate-1", amount="2P", ignore_armor=True)
    game.do("set_role", actor="quill", alias="Tom", secret="Limps.")
    game.do("counter", id="alarm", add=2)
    job["cast"][0] |= {"alias": "The owner", "stance": "ally", "secret": "Owes money."}
    job["scenes"][0]["cast"][1] = {"id": "gate", "sheet": sheet("guard", name="Vigile", armor=12), "count": 3}
    job["scenes"][0]["counters"][0] |= {"name": "Siren", "maximum": 6}
    said = update(game, job)
    quill, guard = game["quill"], game["gate-1"]
    assert (quill["alias"], quill["stance"], quill["secret"]) == ("Tom", "ally", "Limps.\n\nOwes money.")
    assert (guard["armor"], guard["physical_damage"], bool(game["gate-3"]["scene"])) == (12, 2, True)
    assert [(one["name"], one["value"], one["maximum"]) for one in game.view()["counters"]] == [
        ("Siren", 2, 6)
    ]
    assert {"seen.stance", "seen.renamed", "remark.played", "remark.waits"} <= set(said)
    assert update(game, job) == []


def test_an_update_never_reveals(game, job):
    job["scenes"][0]["cast"].append({"id": "spy", "name": "Sniper", "hidden": True})
    job["scenes"][0]["counters"].append({"id": "bomb", "name": "Bomb"})
    update(game, job)
    game.do("set_role", actor="spy", scene="")
    game.do("objective", objective="trace", hidden=True)
    before = everything_shown(game, SAM)
    job["cast"][0] = {"id": "quill", "name": "Agent Kowalski"}
    job["objectives"][1]["hidden"] = job["scenes"][0]["cast"][2]["hidden"] = False
    assert sorted(set(update(game, job))) == ["remark.hidden", "remark.masked"]
    assert everything_shown(game, SAM) == before


def test_a_new_name_in_the_editor_is_a_true_name(game, job):
    before = everything_shown(game, SAM)
    job["scenes"][0]["cast"][1]["name"] = "Undercover cop"
    assert update(game, job) == ["remark.masked"]
    assert (everything_shown(game, SAM), game["gate-1"]["true_name"]) == (before, "Undercover cop")


def test_what_was_revealed_in_play_is_not_hidden_again(game, job):
    game.do("objective", objective="mole", hidden=False)
    game.do("set_role", actor="quill", alias="")
    assert update(game, job) == []
    assert (len(told(game)["contract"]["objectives"]), strangers(game)[0]) == (2, "Tomas Quill")


def test_someone_moved_to_a_later_scene_does_not_come_on_in_the_first(game, job):
    job["scenes"].append({"id": "roof", "name": "The roof", "cast": job["scenes"][1].pop("cast")})
    update(game, job)
    game.do("next_scene", scene="in")
    assert strangers(game) == []
    game.do("next_scene", scene="roof")
    assert strangers(game) == ["Ines Roux"]


def test_someone_in_no_scene_stays_out_of_the_one_that_has_the_contracts_title():
    game = Game().add("sam")
    game.do("load_contract", contract={"contract": "Fog", "cast": [{"name": "Killer"}], "scenes": ["Fog"]})
    game.do("next_scene", name="Fog")
    assert strangers(game) == []


def test_an_update_is_undone_whole(game, job):
    before, shown = game.table.state, everything_shown(game, SAM)
    job["scenes"][0] |= {"name": "Oops", "text": "The butler did it.", "cast": []}
    job["cast"][0]["hidden"] = True
    update(game, job)
    assert "butler" in everything_shown(game, SAM)
    game.do("undo")
    assert (list(game.table.state.changes_since(before)), everything_shown(game, SAM)) == ([], shown)


def casting(person, **more):
    return {"contract": "The sequel", "scenes": [{"name": "Again", "cast": [{"person": person, **more}]}]}


def test_another_contract_casts_someone_as_themselves(game):
    quill = game.id("quill")
    game.do("set_role", actor=quill, stance="ally", secret="Owes money.")
    before = game[quill]
    game.do("load_contract", contract=casting(quill, name="Old name", stance="foe"))
    game.do("drop_contract", id="job")
    for scene in ("Elsewhere", "Again"):
        game.do("next_scene", name=scene)
    assert (strangers(game), game[quill]) == (["The barman"], before)


def test_they_are_hidden_only_once_their_scene_begins(game):
    game.do("load_contract", contract=casting(game.id("quill"), hidden=True))
    assert "The barman" in strangers(game)
    game.do("next_scene", name="Again")
    assert (strangers(game), game["quill"]["scene"]) == ([], "")


def test_two_contracts_share_the_copy_of_someone_from_another_table(game):
    copied = casting("from-afar", name="Odile", alias="Ms Johnson")
    game.do("load_contract", contract=copied)
    game.do("load_contract", contract=copied | {"contract": "The third"})
    assert [one["name"] for one in told(game, GM)["actors"].values()].count("Odile") == 1
    assert game.fails("load_contract", contract=casting("nobody") | {"contract": "X"}) == "invalid"
    game.do("next_scene", name="Again")
    assert (strangers(game), "afar" in json.dumps(told(game))) == (["Ms Johnson"], False)


@pytest.mark.parametrize("paid", [False, True])
def test_new_words_on_a_revealed_objective_are_hidden_as_they_are_written(game, job, paid):
    game.do("objective", objective="mole", hidden=False)
    if paid:
        pay(game, "mole")
    job["objectives"][1]["text"] = "Kill the client"
    update(game, job)
    assert goals(game)[1] == ("Kill the client", True, False, False)
