"""An export with one value mistyped is refused, with its line, and leaves nothing."""

import json
import re

import pytest

from anarchy_table.rules.errors import Invalid
from tests.moves import full_cast


@pytest.fixture(scope="module")
def game():
    game = full_cast()
    game.do("control", actor="rigger", vehicle="drone", mode="remote", force=True)
    game.do("add_modifier", target="sam", name="Dazzled", dice=-1, lasts="turn")
    game.do("hazard", target="guard", kind="fire")
    game.do("host", id="bank", ic=["acid"])
    game.do("call_test", test="perception")
    game.do("attack", actor="sam", target="mage", hold=True)
    return game


@pytest.mark.parametrize("holder", ['{"record"', '{"entry"'])
@pytest.mark.parametrize(
    "value",
    [
        '"control":"remote',
        '"lasts":"turn',
        '"hazards":[{"kind":"fire',
        '"ic":["acid',
        '"test":"perception',
        '"kind":"attack',
        '"source":"label.skill.firearms',
        '"source":"label',
    ],
)
def test_it_is_refused_with_its_line(game, holder, value):
    lines = "".join(game.tables.export(game.table.row.id)).splitlines()

    def start(line):
        """In an entry, it is the copy that an undo would bring back."""
        return max(0, line.find('"changes":'))

    at = next(n for n, line in enumerate(lines) if line.startswith(holder) and value in line[start(line) :])
    cut = start(lines[at])
    lines[at] = lines[at][:cut] + lines[at][cut:].replace(value, f"{value}x")
    assert json.loads(lines[at])
    with pytest.raises(Invalid) as refused:
        game.tables.import_(line.encode() for line in lines)
    assert (refused.value.note.key, refused.value.note.values["line"]) == ("error.damaged_export", at + 1)
    assert game.tables.database.sql.execute("SELECT count(*) FROM tables").fetchone() == (1,)


@pytest.mark.parametrize("holder", ['{"record"', '{"entry"'])
@pytest.mark.parametrize("faces", ["", "0", "7"])
def test_a_die_with_no_possible_face_is_refused(game, holder, faces):
    lines = "".join(game.tables.export(game.table.row.id)).splitlines()
    at = next(n for n, line in enumerate(lines) if line.startswith(holder) and '"faces":[' in line)
    lines[at] = re.sub(r'"faces":\[\d', f'"faces":[{faces}', lines[at], count=1)
    with pytest.raises(Invalid) as refused:
        game.tables.import_(line.encode() for line in lines)
    assert (refused.value.note.key, refused.value.note.values["line"]) == ("error.damaged_export", at + 1)


@pytest.mark.parametrize("fault", [{"parent": "nobody"}, {"parent": "contract"}, {"removed": True}])
def test_a_draft_whose_root_is_no_root_is_refused(game, fault):
    header, *_ = "".join(game.tables.export(game.table.row.id)).splitlines()
    draft = {"extra": "contract", "id": "a", "data": {"rows": {"contract": {"kind": "contract", **fault}}}}
    with pytest.raises(Invalid) as refused:
        game.tables.import_(line.encode() for line in (header, json.dumps(draft), '{"end": 2}'))
    assert (refused.value.note.key, refused.value.note.values["line"]) == ("error.damaged_export", 2)


def test_an_entry_with_no_card_is_refused(game):
    *rows, last, end = map(json.loads, "".join(game.tables.export(game.table.row.id)).splitlines())
    last["entry"]["cards"] = []
    with pytest.raises(Invalid, match="damaged export"):
        game.tables.import_(json.dumps(row).encode() for row in (*rows, last, end))
