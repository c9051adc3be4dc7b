"""A contract's places: written in the editor, played, updated and carried elsewhere."""

import copy
import io
from pathlib import Path

import pytest
from PIL import Image

from anarchy_table.formats.bundled import library, plans
from anarchy_table.formats.pictures import checked
from anarchy_table.rules.errors import Problem
from anarchy_table.service.pictures import lost_pictures
from anarchy_table.storage.database import Database
from anarchy_table.storage.pictures import PictureRows
from anarchy_table.table.model.records import PLACE, SETTING
from anarchy_table.table.model.sight import GM, Sight
from tests.editor import Editor, sent, upload, words
from tests.game import Game, seat
from tests.hosting import HOST_KEY, Web
from tests.players import everything_shown

SAM = seat("sam")
DEPOT = {
    "contract": "The last tram",
    "cast": [{"id": "client", "name": "Quill"}],
    "scenes": [
        {
            "name": "Depot",
            "places": [
                {"id": "key-yard", "name": "Yard"},
                {"id": "key-office", "name": "Office", "next_to": ["key-yard"], "enclosed": True},
                {"id": "key-vault", "name": "Vault", "next_to": ["Office"], "hidden": True},
            ],
            "cast": [
                {"id": "client", "place": "Yard"},
                {"id": "keeper", "name": "Keeper", "template": "guard", "place": "key-office"},
                {"id": "thief", "name": "Thief", "template": "ganger", "place": "key-vault"},
            ],
        },
        {"name": "Tram", "places": ["Front", "Back"], "cast": [{"id": "client", "place": "Back"}]},
    ],
}


@pytest.fixture
def web(tmp_path: Path):
    web = Web(Game(database := Database(tmp_path)).add("sam"))
    web.site.forecasts.estimates.ask = lambda fights: {}
    yield web
    database.close()


@pytest.fixture
def editor(web):
    editor = Editor.of(web, DEPOT)
    assert editor.play() == ""
    web.game.do("next_scene", name="Depot")
    return editor


def who_is_where(game, viewer=GM):
    sight = Sight(game.table.state, viewer)
    there = [(sight.state.place_of(id), id) for id in sight.actors()]
    return {
        place.name: [sight.state.name(id) for at, id in there if at and at.id == place.id]
        for place in sight.places().values()
    }


def links(game):
    places = Sight(game.table.state, GM).places()
    return {" ".join(sorted((one.name, places[id].name))) for one in places.values() for id in one.next_to}


def png():
    Image.new("RGB", (40, 30), "teal").save(file := io.BytesIO(), "PNG")
    return checked(file.getvalue())


def test_everyone_comes_on_in_their_place_and_players_get_no_id_of_the_contract(web, editor):
    game = web.game
    assert who_is_where(game) == {"Yard": ["Sam", "Quill"], "Office": ["Keeper"], "Vault": ["Thief"]}
    assert links(game) == {"Office Yard", "Office Vault"}
    assert not any(word in everything_shown(game, SAM) for word in ("key-", "Vault", "Thief"))
    game.do("set_role", actor="keeper", place="key-yard")
    game.do("next_scene", name="Tram")
    assert who_is_where(game) == {"Front": ["Sam"], "Back": ["Quill"]}


def test_an_update_keeps_what_play_changed_and_applies_the_rest(web, editor):
    game = web.game
    game.do("place", id="key-vault", hidden=False)
    game.do("place", name="Roof", next_to=["Yard"])
    game.do("set_role", actor="keeper", place="Roof")
    before = game.table.state
    assert editor.play() == ""
    assert [game.table.state.all(kind) for kind in (PLACE, SETTING)] == [
        before.all(PLACE),
        before.all(SETTING),
    ]
    yard, office, vault = (editor.row(name=name) for name in ("Yard", "Office", "Vault"))
    editor.set(office, name="Booth", enclosed="")
    editor.set(vault, next_to=yard)
    editor.set(editor.row(name="Keeper"), place=yard)
    editor.set(editor.row(name="Depot"), **{f"place-{editor.row(name='Quill')}": office})
    told = editor.play()
    for line in (
        "“Office” becomes “Booth”",
        "“Booth” is no longer enclosed",
        "“Vault” is now next to: Yard",
        "“Quill” goes to another place: Booth",
        "“Keeper” keeps what play has changed",
    ):
        assert line in told
    assert who_is_where(game, SAM) == {
        "Yard": ["Sam"],
        "Booth": ["Quill"],
        "Vault": ["Thief"],
        "Roof": ["Keeper"],
    }
    assert links(game) == {"Booth Yard", "Vault Yard", "Roof Yard"}
    game.do("undo")
    assert links(game) == {"Office Yard", "Office Vault", "Roof Yard"}
    assert who_is_where(game)["Yard"] == ["Sam", "Quill"]


@pytest.mark.parametrize(
    ("edit", "held"),
    [
        (lambda editor: editor.set(editor.row(name="Vault"), hidden=""), "Vault"),
        (lambda editor: editor.step("remove", editor.row(name="Vault")), "Thief"),
        (lambda editor: editor.set(editor.row(name="Thief"), place=editor.row(name="Yard")), "Thief"),
        (lambda editor: editor.set(editor.row(name="Thief"), place=""), "Thief"),
        (lambda editor: add_places(editor, "Depot", "Yard - Cellar"), "Cellar"),
    ],
)
def test_an_update_never_publishes(web, editor, edit, held):
    before = everything_shown(web.game, SAM)
    edit(editor)
    told = editor.play()
    assert "Players will notice nothing." in told
    assert f"“{held}” stays hidden until you reveal it at the table." in told
    assert editor.play() == ""
    assert everything_shown(web.game, SAM) == before


def add_places(editor, scene, names):
    editor.set(key := editor.row(name=scene), new_places=names)
    editor.step("add", key, kind="place")


def test_nobody_vanishes_into_a_place_that_is_only_held_back(web, editor):
    add_places(editor, "Depot", "Cellar")
    editor.set(editor.row(name="Keeper"), place=editor.row(name="Cellar"))
    assert "“Keeper” does not move" in editor.play()
    assert who_is_where(web.game, SAM)["Office"] == ["Keeper"]


def test_hiding_a_place_takes_its_people_off_the_screens(web, editor):
    editor.set(editor.row(name="Office"), hidden="yes")
    told = editor.play()
    assert all(f"“{name}” leaves their screens" in told for name in ("Office", "Keeper"))
    assert who_is_where(web.game, SAM) == {"Yard": ["Sam", "Quill"]}


def test_a_scene_off_stage_takes_edits_and_keeps_where_people_were_left(web, editor):
    game = web.game
    game.do("move", actor="sam", to="Office")
    game.do("place", id="key-yard", remove=True)
    game.do("next_scene", name="Tram")
    editor.set(editor.row(name="Vault"), hidden="")
    assert "“Vault” is no longer hidden: players will see it when the time comes." in editor.play()
    game.do("next_scene", name="Depot")
    assert who_is_where(game, SAM) == {"Office": ["Sam", "Keeper"], "Vault": ["Thief"]}


def test_a_place_made_in_play_and_then_written_is_one_place(web, editor):
    web.game.do("place", name="Roof")
    web.game.do("set_role", actor="sam", place="Roof")
    add_places(editor, "Depot", "yard - Roof")
    editor.play()
    assert who_is_where(web.game, SAM) == {"Yard": ["Quill"], "Office": ["Keeper"], "Roof": ["Sam"]}
    assert "Roof Yard" in links(web.game)


def test_a_clash_with_play_is_refused_by_name(web):
    game, contract = web.game, copy.deepcopy(DEPOT)
    game.do("load_contract", contract=contract)
    game.do("next_scene", name="Depot")
    game.do("place", id="key-office", name="Roof")
    game.do("add_places", names="\n".join(f"Room {n}" for n in range(47)))
    for removed, key in ((None, "contract_places.crowded"), ("Room 0", "contract_places.taken")):
        if removed:
            game.do("place", name=removed, remove=True)
        contract["scenes"][0]["places"][3:] = [{"id": "roof", "name": "Roof"}]
        with pytest.raises(Problem) as refusal:
            game.do("load_contract", contract=contract)
        assert (refusal.value.note.key, refusal.value.note.values["scene"]) == (key, "Depot")


def test_places_go_with_a_scene_that_was_never_played(web):
    game = web.game
    game.do("load_contract", contract=DEPOT)
    game.do("drop_contract")
    assert not (game.table.state.all(PLACE) or game.table.state.all(SETTING))
    game.do("load_contract", contract=DEPOT)
    game.do("load_contract", contract=DEPOT | {"scenes": DEPOT["scenes"][1:]})
    assert [place.name for place in game.table.state.all(PLACE).values()] == ["Front", "Back"]


def test_the_editor_makes_places_from_names_and_a_removal_can_be_taken_back(web):
    editor = Editor.of(
        web, {"contract": "Run", "scenes": [{"name": "One", "cast": ["x", {"id": "x", "name": "X"}]}]}
    )
    page = words(editor.post().text)
    assert ("+ Places" in page, "Enclosed" in page, "Place:" in page, "Plan" in page) == (
        True,
        False,
        False,
        False,
    )
    add_places(editor, "One", "Street - Hall %% a - trap %% - Lift\n\nhall > Roof")
    hall, street = editor.row(name="Hall"), editor.row(name="Street")
    editor.set(npc := editor.add(editor.row(name="One"), "npc", name="Bob"), place=hall)
    editor.set(hall, name="Lobby")

    def written():
        (scene,) = editor.file()["scenes"]
        return [(one["name"], len(one.get("next_to", ()))) for one in scene["places"]], "place" in scene[
            "cast"
        ][-1]

    whole = ([("Street", 0), ("Lobby", 1), ("Lift", 1), ("Roof", 1)], True)
    assert (written(), editor.file()["scenes"][0]["secret"]) == (whole, "a - trap")
    editor.step("remove", hall)
    assert written() == ([("Street", 0), ("Lift", 0), ("Roof", 0)], False)
    editor.step("restore", hall)
    assert written() == whole
    # The box is unticked on the side that does not hold the link.
    editor.step("set", street, field="next_to", base=hall, value="")
    editor.step("remove", npc)
    assert written()[0][:2] == [("Street", 0), ("Lobby", 0)]
    editor.set(street, name="lobby", pin="12")
    page = words(editor.post().text)
    assert ("already called “Lobby”" in page, "a pin is two whole numbers" in page) == (True, True)


def test_names_beyond_the_limit_stay_typed(web):
    editor = Editor.of(web, {"contract": "Run", "scenes": ["One"]})
    add_places(editor, "One", "\n".join(f"Room {n}" for n in range(52)))
    assert len(editor.file()["scenes"][0]["places"]) == 50
    assert editor.row(new_places="Room 50\nRoom 51")


def test_a_plan_travels_and_is_seen_only_in_its_scene(web):
    game, editor = web.game, Editor.of(web, DEPOT)
    editor.set(editor.row(name="Depot"), plan=(plan := game.table.picture_access.add(png())))
    editor.set(editor.row(name="Yard"), pin="100, 900")
    archive = web.get(HOST_KEY, f"contracts/export?id={editor.id}").content
    assert sent(web, "keep", id=editor.id)["ok"]
    editor.play()
    sent(web, "delete", id=editor.id)
    url, key = f"picture/{plan}", web.seat("sam")
    assert web.get(key, url).status_code == 404
    game.do("next_scene", name="Depot")
    assert web.get(key, url).content == png().full
    copied = game.tables.import_(io.BytesIO(web.get(HOST_KEY, "export").content))
    assert copied.id != game.table.row.id
    assert game.tables.find(copied.id).picture_access.has(plan)

    for bring in (
        lambda: Editor(web, upload(web, archive).json()["next"]).play(),
        lambda: sent(web, "play", shelf="library", id="The last tram"),
    ):
        table, _ = game.tables.create("Other", "en")
        web.page = f"/t/{table.row.id}/"
        bring()
        table.submit(GM, {"do": "next_scene", "name": "Depot"})
        sight = Sight(table.state, GM)
        assert [place.pin for place in sight.places().values()] == [(100, 900), None, None]
        assert table.picture_access.read(sight.plan(), sight) == png().full


def test_a_lost_plan_is_reported(web):
    game = web.game
    game.do("set_plan", picture=(plan := game.table.picture_access.add(png())))
    PictureRows(game.table.database, game.table.row.id).drop([plan])
    assert lost_pictures.of_table(game.table.database, game.table.row.id).values["n"] == 1


def test_the_heist_comes_with_its_plan(web):
    game, key = web.game, web.seat("sam")
    sent(web, "play", shelf="shipped", id="heist")
    url = f"picture/{library.contracts('fr')['heist']['scenes'][1]['plan']}"
    assert web.get(key, url).status_code == 404
    game.do("next_scene", name="Pier 9")
    sizes = [
        Image.open(io.BytesIO(web.get(key, url + end).content)).convert("RGB").size
        for end in ("", "?small=1")
    ]
    assert sizes == [(1600, 1000), (320, 200)]
    assert all(place.pin for place in Sight(game.table.state, GM).places().values())
    assert lost_pictures.of_table(game.table.database, game.table.row.id) is None
    archive = web.get(HOST_KEY, "contracts/export?shelf=shipped&id=heist").content
    assert Editor(web, upload(web, archive).json()["next"]).play() == ""


def test_the_shipped_plan_is_bare_quay_where_the_hidden_place_is():
    scene = library.contracts("en")["heist"]["scenes"][1]
    ((x, y),) = (place["pin"] for place in scene["places"] if place.get("hidden"))
    plan = Image.open(io.BytesIO(plans.picture(scene["plan"]).full))
    around = plan.crop((x * 1.6 - 50, y - 50, x * 1.6 + 50, y + 50))
    assert {colour for _, colour in around.getcolors()} == {0, 1}  # the slabs and their joints
