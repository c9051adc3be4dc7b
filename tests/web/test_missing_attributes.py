"""A sheet that lacks an attribute is refused by name. One that was stored so opens, and can be filled in."""

import json

import pytest

from anarchy_table.cli import main
from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import read_contract
from anarchy_table.formats.sheets.sheet_file import read_sheet, write_sheet
from anarchy_table.pages.builder import drafts
from anarchy_table.rules.gaps import gaps
from anarchy_table.service.contracts.host_library import HostLibrary
from anarchy_table.storage.registry import Seat
from tests.game import leave_gaps, sheet
from tests.hosting import HOST_KEY, Web

FIVE = {"strength": 4, "agility": 4, "willpower": 3, "logic": 2, "charisma": 2}
BRUTE = sheet("guard", name="Brute", attributes={"strength": 4, "willpower": 3, "charisma": 2})
JOB = {"contract": "Job", "scenes": [{"name": "Bar", "cast": [{"sheet": BRUTE}]}]}
NAMED = "Brute lacks Agility, Logic"


@pytest.fixture
def web(game):
    web = Web(game.add("sam"))
    web.client.headers["accept-language"] = "en"
    return web


def stored_brute(game, **role):
    game.do("add", id="brute", sheet=sheet("guard", name="Brute"), **role)
    for id in game.table.state.members("brute"):
        leave_gaps(game, id, BRUTE)


def fill(web, key=HOST_KEY, **whose):
    return web.post(key, "admin", {"task": "fill", "attributes": {"agility": 4, "logic": 2}, **whose})


@pytest.mark.parametrize(
    ("given", "lacking"),
    [
        ({"attributes": FIVE}, ()),
        ({"attributes": FIVE | {"logic": 0}}, ()),
        ({"attributes": {"edge": 3}}, tuple(FIVE)),
        ({"adversary": "trained"}, ()),
        ({"kind": "vehicle"}, ()),
        (
            {"kind": "spirit", "attributes": {"strength": 3, "agility": 3, "logic": 3}},
            ("willpower", "charisma"),
        ),
        *(({"kind": kind, "attributes": {"logic": 3}}, ()) for kind in ("sprite", "ic", "device")),
        *(({"kind": kind}, ("logic",)) for kind in ("sprite", "ic", "device")),
    ],
)
def test_each_kind_needs_the_attributes_that_it_rolls(web, given, lacking):
    assert gaps(read_sheet({"name": "It", **given})) == lacking
    reply = web.send(HOST_KEY, {"do": "add", "sheet": {"name": "It", **given}})
    assert reply.status_code == (422 if lacking else 200)


def test_nothing_that_comes_with_the_program_has_a_gap(web):
    assert [id for id, one in library.templates("en").items() if gaps(one)] == []
    assert web.post(HOST_KEY, "paper", {"name": "Pat"}).status_code == 200
    assert web.send(HOST_KEY, {"do": "add", "name": "Barman"}).status_code == 200


def test_every_way_in_refuses_it_by_name(web):
    table = web.game.table
    table.save_template(read_sheet(BRUTE))
    by_template = {"contract": "Job", "cast": [{"template": "own:Brute"}]}
    for command in (
        {"do": "add", "sheet": BRUTE, "force": True},
        {"do": "add", "template": "own:Brute"},
        {"do": "load_contract", "contract": JOB},
        {"do": "load_contract", "contract": by_template},
    ):
        reply = web.send(HOST_KEY, command)
        assert (reply.status_code, NAMED in reply.json()["message"]) == (422, True)
    for key in (HOST_KEY, table.row.invite):
        assert NAMED in web.post(key, "paste", {"sheets": [{"sheet": BRUTE}]}).json()["message"]
    assert NAMED in web.post(HOST_KEY, "contracts/import?name=job.json", JOB).text
    assert (list(web.game.view()["actors"]), table.seats) == (["sam"], [])


def test_so_does_the_command_line(tmp_path, capsys):
    (brute := tmp_path / "brute.json").write_text(json.dumps(BRUTE))
    (job := tmp_path / "job.json").write_text(json.dumps(JOB))
    (script := tmp_path / "script.json").write_text(json.dumps({"commands": [{"do": "add", "sheet": BRUTE}]}))
    for arguments in (("forecast", brute, "--vs", "guard"), ("contract", job)):
        with pytest.raises(SystemExit) as exit:
            main([*map(str, arguments), "--lang", "en"])
        assert exit.value.code != 0
        assert NAMED in capsys.readouterr().err
    main(["play", str(script), "--lang", "en"])
    assert f"✗ Command 1: {NAMED}" in capsys.readouterr().out


def test_those_at_the_table_are_marked_until_the_gm_fills_them_in(web):
    stored_brute(web.game, count=2)
    sides = {"first": ["sam"], "second": ["brute-1"], "fights": 10}
    assert "Brute 1 lacks Agility, Logic" in web.post(HOST_KEY, "forecast", sides).json()["message"]
    assert web.get(HOST_KEY, "").text.count(NAMED) == 1
    assert 'name="attributes.logic"' in web.get(HOST_KEY, "dialog/sheet?actor=brute-1").text
    player = web.seat("sam")
    assert "lacks" not in web.get(player, "").text
    assert fill(web, player, actor="brute-1").status_code == 403
    fill(web, actor="brute-1").raise_for_status()
    assert [web.game.table.state.sheet(id).attributes for id in ("brute-1", "brute-2")] == [FIVE, FIVE]
    assert NAMED not in web.get(HOST_KEY, "").text


def test_filling_in_changes_nothing_that_another_screen_has_given(web):
    stored_brute(web.game)
    web.game.do("edit", actor="brute", sheet=BRUTE | {"attributes": BRUTE["attributes"] | {"agility": 6}})
    for _ in range(2):
        fill(web, actor="brute").raise_for_status()
    assert web.game.table.state.sheet("brute").attributes == FIVE | {"agility": 6}


def test_the_builder_leaves_a_gap_empty_and_takes_a_one(web):
    draft = drafts.from_sheet(read_sheet(BRUTE))
    form = web.post(HOST_KEY, "builder/form", {"draft": draft}).text
    assert 'name="attributes.logic" value=""' in form
    assert NAMED in form
    draft["attributes"] |= {"agility": 1, "logic": None, "edge": 1}
    assert drafts.to_mapping(drafts.tidied(draft))["attributes"] == BRUTE["attributes"] | {"agility": 1}


def test_a_request_that_was_waiting_can_be_filled_in_and_accepted(web):
    table = web.game.table
    table.seats = [Seat("asked", "hash", (), pending=True, sheet=write_sheet(read_sheet(BRUTE)))]
    accept = {"task": "confirm", "seat": "asked"}
    assert 'name="attributes.logic"' in web.get(HOST_KEY, "").text
    assert NAMED in web.post(HOST_KEY, "admin", accept).json()["message"]
    fill(web, seat="asked").raise_for_status()
    web.post(HOST_KEY, "admin", accept).raise_for_status()
    assert table.state.sheet(table.seats[0].own).attributes == FIVE


@pytest.mark.parametrize("id", ["own:Brute", "library:Brute"])
def test_so_can_a_template(web, id):
    table, kept = web.game.table, HostLibrary(web.game.table.registry)
    kept.save_template(read_sheet(BRUTE))
    if id == "own:Brute":
        table.save_template(read_sheet(BRUTE))
    else:
        assert fill(web, web.game.gm_key, name=id).status_code == 404
    assert web.get(HOST_KEY, "dialog/add").text.count(NAMED) == 1
    fill(web, name=id).raise_for_status()
    assert NAMED not in web.get(HOST_KEY, "dialog/add").text
    assert kept.templates()["Brute"].attributes == FIVE


def test_a_stored_contract_opens_and_plays_once_it_is_filled_in(web):
    HostLibrary(web.game.table.registry).save_contract(read_contract(JOB, allow_gaps=True))
    which = {"shelf": "library", "id": "Job"}
    assert NAMED in web.get(HOST_KEY, "contracts").text
    assert web.get(HOST_KEY, "contracts/print?shelf=library&id=Job&secret=1").status_code == 200
    assert NAMED in web.post(HOST_KEY, "contracts", {"task": "play", **which}).json()["message"]
    editor = web.post(HOST_KEY, "contracts", {"task": "copy", **which}).json()["next"]
    page = web.get(HOST_KEY, editor).text
    assert NAMED in page
    assert "No forecast: an attribute is missing" in page
    row = page.partition('.logic"')[0].rpartition('name="')[2]
    edits = [
        {"id": name, "step": "set", "row": row, "field": name, "value": str(FIVE[name])}
        for name in ("agility", "logic")
    ]
    assert NAMED not in web.post(HOST_KEY, editor, {"edits": edits}).text
    web.post(HOST_KEY, "contracts", {"task": "play", "id": editor.partition("=")[2]}).raise_for_status()
    assert [one.attributes for one in web.game.table.state.records["sheet"].values()][-1] == FIVE


def test_someone_from_the_table_is_cast_as_they_are(web):
    stored_brute(web.game)
    cast = [{"person": "brute", "sheet": BRUTE}]
    assert web.send(HOST_KEY, {"do": "load_contract", "contract": {"contract": "Job", "cast": cast}}).json()[
        "ok"
    ]
