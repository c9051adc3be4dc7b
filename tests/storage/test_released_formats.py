"""What each release stored. These fixtures are never made again: every later version has to open them."""

import json
import shutil
from contextlib import ExitStack, closing, suppress
from zipfile import ZipFile

import pytest
import yaml

from anarchy_table.formats import stored
from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import read_contract, write_contract
from anarchy_table.formats.contracts.drafts import ROOT
from anarchy_table.formats.exports.export_file import Extra
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.rules.errors import Problem
from anarchy_table.service import notebook
from anarchy_table.service.backups.backup_service import Stopped
from anarchy_table.service.contracts.edits import Edit
from anarchy_table.service.contracts.shelves import Shelves
from anarchy_table.service.open_tables import Rank, Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.tables.unread import unread
from anarchy_table.service.tv import display
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME
from anarchy_table.table.model.records import ACTION, COUNTER, HOST, KINDS, ROLE
from anarchy_table.table.model.retired import RETIRED
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.table.model.state import State
from anarchy_table.table.model.story import RUN
from anarchy_table.table.views.card_text import card_lines
from tests.game import seat
from tests.hosting import HOST_KEY
from tests.pictures import plain
from tests.storage.test_storage import FIXTURES

KINDS_IN_FORMAT_1 = """action call condition counter difficulty gm host narration options request role scene
sheet spell surveillance teamwork turns"""
KINDS_IN_FORMAT_2 = f"{KINDS_IN_FORMAT_1} acquaintance chase focus page round run staging"
KINDS_IN_FORMAT_3 = f"""{KINDS_IN_FORMAT_2} aim appearance casting contacts dossier evening fleet gm_habits
lineage person_note place position profile purse recap retired setting story_line story_mark"""
KINDS_IN = {1: KINDS_IN_FORMAT_1, 2: KINDS_IN_FORMAT_2, 3: KINDS_IN_FORMAT_3}


@pytest.fixture
def opened(tmp_path):
    """Gives the tables, and the first of them."""
    with ExitStack() as stack:

        def open_(format, source):
            if source == "database" and format == 1:
                shutil.copyfile(FIXTURES / "format-1.sqlite3", tmp_path / FILE_NAME)
            elif source == "database":
                with ZipFile(FIXTURES / f"format-{format}.backup.zip") as folder:
                    folder.extractall(tmp_path)
            elif source == "backup":
                Stopped(tmp_path).restore(FIXTURES / f"format-{format}.backup.zip")
            tables = Tables(stack.enter_context(closing(Database(tmp_path))), HOST_KEY)
            if source == "export":
                tables.import_((FIXTURES / f"format-{format}.jsonl").read_bytes().splitlines())
            return tables, tables.find(tables.registry.tables()[0].id)

        yield open_


def check_log(table):
    """It reads in both languages, and adds up to the table."""
    replayed = State()
    for entry in table.log.everything():
        replayed.apply(entry.changes)
        assert all(card_lines(lang, card) for lang in ("fr", "en") for card in (*entry.cards, *entry.public))
    assert not list(replayed.changes_since(table.state))


@pytest.mark.parametrize("source", ["database", "export"])
@pytest.mark.parametrize("format", KINDS_IN)
def test_it_opens_whole_plays_on_and_undoes_its_old_entries(opened, format, source):
    tables, table = opened(format, source)
    assert {kind for kind, records in table.state.records.items() if records} >= set(KINDS_IN[format].split())
    sam = table.state.actor("sam")
    assert (sam.condition.physical, table.notes(), len(table.own_templates())) == (3, "Notes", 1)
    if source == "database":
        assert tables.access(table.row.id, [f"format-{format}-seat"]).viewer.actors == ("sam",)
    for id in table.state.all(ACTION):
        table.submit(GM, {"do": "apply", "action": id})
    table.submit(GM, {"do": "correct", "actor": "sam", "physical_damage": 5})
    assert (table.state.actor("sam").condition.physical, table.state.all(ACTION)) == (5, {})
    check_log(table)
    with suppress(Problem):
        while True:
            table.submit(GM, {"do": "undo"})
    assert table.view(GM)["actors"] == {}


@pytest.mark.parametrize("source", ["database", "backup", "export"])
@pytest.mark.parametrize(("format", "draft"), [(2, "The draft"), (3, "The last tram")])
def test_it_keeps_its_pictures_notes_and_drafts(opened, source, format, draft):
    tables, table = opened(format, source)
    assert (
        table.picture_access.read(table.view(GM)["actors"]["sam"]["portrait"], Sight(table.state)) == plain()
    )
    assert (notebook.shared(table), notebook.private(table, seat("sam"))) == ("Shared", "Private")
    shelves = Shelves(tables.access(table.row.id, [HOST_KEY]))
    assert [shelves.contract("draft", id).name for id in shelves.drafts()] == [draft]


def test_format_2_keeps_what_only_a_database_has(opened):
    tables, table = opened(2, "database")
    id = table.row.id
    ranks = [tables.access(id, [f"format-2-{name}"]).rank for name in ("waiting", "tv")]
    assert ranks == [Rank.PENDING, Rank.SPECTATOR]
    assert seating.lost_by(tables.registry, id, ["format-2-declined"]).word == "Too much armour"
    assert display.handouts(table)[display.handout_up(table)].title == "Map"
    kept = Shelves(tables.access(id, [HOST_KEY])).library
    assert (list(kept.contracts()), [one.name for one in kept.templates().values()]) == (
        ["The draft"],
        ["Decker"],
    )

    attack = {"do": "attack", "actor": "sam", "target": "mage", "hits": 1, "hold": True, "force": True}
    last = table.log.last_live().id
    assert table.submit(GM, attack, ("caller", "format-2-key"))["entry"] == last == table.log.last_live().id

    binned = tables.registry.tables(binned=True)
    assert binned
    for row in binned:
        tables.restore(row.id)
        check_log(tables.find(row.id))


def test_format_2_files_are_read():
    sheet = read_sheet(yaml.safe_load((FIXTURES / "format-2.sheet.yaml").read_bytes()))
    assert (sheet.name, "Team player" in [amp.name for amp in sheet.amps]) == ("Sam", True)
    data = yaml.safe_load((FIXTURES / "format-2.contract.yaml").read_bytes())
    scenes = read_contract(data, list(library.templates("en"))).scenes
    assert [scene.name for scene in scenes] == ["The offer", "Aboard", "Terminus"]


@pytest.mark.parametrize("source", ["database", "backup", "export"])
def test_format_3_keeps_its_campaign(opened, source):
    _, table = opened(3, source)
    mine, theirs = table.view(GM), table.view(seat("sam"))
    assert mine["actors"]["sam"]["nuyen"] == 4000 - 500
    assert [(one["title"], one["value"], one["secret"]) for one in mine["dossiers"]] == [
        ("The Halloweeners", 2, "They have it.")
    ]
    assert (len(mine["places"]), len(theirs["places"]), theirs["recap"]) == (3, 2, "They ran.")
    assert (table.state.rules.cover_dice, table.state.sheet("paper").on_paper) == (3, True)
    assert [item.text for item in unread(table, seat("sam")).values()] == ["Duck."]  # the map was read


def test_format_3_keeps_what_only_a_database_has(opened):
    tables, table = opened(3, "database")
    id = table.row.id
    assert tables.access(id, ["format-3-seat"]).viewer.own == "sam"
    assert tables.access(id, ["format-3-tv"]).rank == Rank.SPECTATOR
    assert display.invite_up(table)
    assert list(Shelves(tables.access(id, [HOST_KEY])).library.contracts()) == ["The last tram"]


def test_format_3_files_are_read(opened):
    data = yaml.safe_load((FIXTURES / "format-3.contract.yaml").read_bytes())
    scenes = read_contract(data, list(library.templates("en"))).scenes
    assert [place.name for place in scenes[1].places] == ["Front car", "Rear car", "Cab"]

    # The sheet has its mark, so Karma that was won after it left is kept.
    _, table = opened(3, "database")
    before = table.state.sheet("sam")
    table.submit(GM, {"do": "award", "actor": "sam", "karma": 4})
    sheet = yaml.safe_load((FIXTURES / "format-3.sheet.yaml").read_bytes())
    table.submit(GM, {"do": "edit", "actor": "sam", "sheet": sheet})
    assert (table.state.sheet("sam").karma, table.state.sheet("sam").skills) == (
        before.karma + 4,
        before.skills,
    )


def stored_defaults():
    """Every stored field and its default. A default is left out of the data, so it is part of the format."""
    found = {}
    for kind in (*KINDS, "entry"):
        schema = stored.adapter(kind).json_schema()
        for name, record in {kind: schema, **schema.get("$defs", {})}.items():
            found[name] = {
                field: spec.get("default", "required") for field, spec in record["properties"].items()
            }
    return found


@pytest.mark.parametrize("format", KINDS_IN)
def test_no_field_has_gone_or_changed_its_default(format):
    now, then = stored_defaults(), json.loads((FIXTURES / f"format-{format}.fields.json").read_text())
    kept = {name: {field: now[name].get(field, "gone") for field in fields} for name, fields in then.items()}
    assert kept == then


@pytest.mark.parametrize("source", ["database", "export"])
def test_a_run_of_format_2_gives_players_none_of_its_ids(opened, source):
    _, table = opened(2, source)
    before = table.state
    table.submit(GM, {"do": "next_scene", "name": "Terminus"})
    table.submit(GM, {"do": "damage", "target": "bearer", "amount": "1P", "ignore_armor": True})
    seen = {one["name"]: (id, one["health"]) for id, one in table.view(seat("sam"))["actors"].items()}
    assert seen["The bearer"][1] == "hurt"
    assert {seen["The bearer"][0], seen["Ms Johnson"][0]}.isdisjoint({"bearer", "client"})
    for _ in range(2):
        table.submit(GM, {"do": "undo"})
    assert not list(table.state.changes_since(before))


def test_a_run_of_format_2_is_updated_without_doubling_anyone(opened):
    tables, table = opened(2, "database")
    table.submit(GM, {"do": "next_scene", "name": "Aboard"})
    table.submit(GM, {"do": "damage", "target": "bearer", "amount": "1P", "ignore_armor": True})
    counts = [len(table.state.all(kind)) for kind in (ROLE, HOST, COUNTER, RUN)]
    shelves = Shelves(tables.access(table.row.id, [HOST_KEY]))
    # Its draft has that run's text, under another title.
    (id,) = shelves.drafts()
    stored_draft = tables.registry.extra(table.row.id, "contract", id)
    stored_draft["rows"][ROOT]["fields"]["contract"] = "The last tram"
    tables.registry.put_extra(table.row.id, Extra("contract", id, stored_draft))
    rows = {row.get("name"): key for key, row in shelves.draft(id).rows.items()}
    changes = [(ROOT, "contract", "Night tram"), (rows["Aboard"], "name", "Inside")]
    changes.append((rows["Anaïs Verdier"], "alias", "A voice"))
    for number, (row, field, value) in enumerate(changes):
        base = shelves.draft(id).rows[row].get(field)
        shelves.edit(id, [Edit(id=str(number), step="set", row=row, field=field, value=value, base=base)])
    reply = table.submit(
        GM, {"do": "load_contract", "contract": write_contract(shelves.contract("draft", id))}
    )
    assert [len(table.state.all(kind)) for kind in (ROLE, HOST, COUNTER, RUN)] == counts
    view = table.view(GM)
    assert (view["scene_name"], view["script"]["contract"].name) == ("Inside", "Night tram")
    bearer, client = (view["actors"][reply["cast"][id]] for id in ("bearer", "client"))
    assert (bearer["physical_damage"], client["alias"]) == (1, "A voice")


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_table_can_be_tidied_and_its_extras_come_back(opened, format):
    _, table = opened(format, "database")
    table.submit(GM, {"do": "next_scene", "name": "Later"})
    before = table.state.copy()
    table.submit(GM, {"do": "tidy"})
    retired = table.state.all(RETIRED)
    assert retired and not any(map(table.state.exists, retired))
    for shelf in {one.role.shelf for one in retired.values()}:
        table.submit(GM, {"do": "reveal", "scene": shelf})
    for id in retired:
        assert table.state.actor(id).sheet == before.actor(id).sheet
        assert table.state.actor(id).condition == before.actor(id).condition
