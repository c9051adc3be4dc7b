"""An export with one value mistyped is refused, with its line, and leaves nothing."""

import json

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
