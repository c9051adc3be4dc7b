import json
import socket
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from anarchy_table.cli import COMMANDS, main
from anarchy_table.formats.migrations import versions
from tests import oracle
from tests.game import sheet

FIXTURES = Path(__file__).parent / "fixtures"
NAME = '<b>Cœur</b> d’"Acier" {{7*7}} [bold]'


@pytest.fixture
def anarchy(capsys):
    def run(*args, status=0):
        try:
            main([*map(str, args), *([] if "--lang" in args else ["--lang", "en"])])
            code = 0
        except SystemExit as exit:
            code = exit.code
        out, err = capsys.readouterr()
        assert code == status, err
        assert not (out if status else "")
        return err if status else json.loads(out) if "--json" in args else out

    return run


def test_roll(anarchy):
    flags = ("roll", 9, "--vs", 6, "--wounds", 2, "--drain", 1, "--damage", "6P", "--seed", 3)
    result = anarchy(*flags, "--json")
    assert [die["kind"] for die in result["rolled"]] == ["plain"] * 7 + ["complication"] * 2 + ["drain"]
    assert result["hits"] == sum(face >= 5 for face in result["faces"][:7])
    assert result["net_hits"] == result["hits"] - sum(face >= 5 for face in result["against_faces"])
    assert result == anarchy(*flags, "--json", "--lang", "fr")
    assert "succès" in anarchy(*flags, "--lang", "fr")


def test_odds(anarchy):
    result = anarchy("odds", 12, "--vs", 8, "--rerolls", 2, "--vs-edge", "--risk", "--json")
    net = oracle.hits(12, rerolls=2, risk=True) - oracle.hits(8, edge=True)
    assert Fraction(result["success"]) == net.probability(">=", 0)
    assert {int(value): Fraction(p) for value, p in result["net_hits"].items()} == {
        v: net.probability(v) for v in net
    }
    assert (result["complication"], result["exploit"]) == ("1/6", "1/3")
    assert anarchy("odds", 3, "--edge", "--json")["success_with_reroll"] is None
    assert anarchy("odds", 0, "--vs", 0, "--damage", "6P", "--json")["expected_damage"] == "0"
    assert "█" in anarchy("odds", 5, "--threshold", 2)
    assert anarchy("odds", "--thresholds", "--json")["2"]["trivial"] == "5/9"
    assert "Very hard" in anarchy("odds")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("roll", "-3"), "-3"),
        (("odds", "1000000"), "from 0 to 200"),
        (("roll", "many"), "many"),
        (("roll",), "DICE is missing"),
        (("roll", 5, "--damage", "6X"), "“6X” is not a damage code"),
        (("roll", 5, "--vs", 2, "--threshold", 2), "either"),
        (("roll", 5, "--vs", "-2"), "--vs"),
        (("roll", 5, "--egde"), "--egde"),
        (("roll", 5, "--lang", "de"), "fr, en"),
        (("rool",), "roll"),
        (("sheet", "missing.yaml"), "missing.yaml: It cannot be read"),
        (("play", FIXTURES / "cendre.yaml"), "cendre.yaml"),
        (("forecast", "ganger"), "--vs is missing"),
        (("serve", "--public-url", "table.example/x"), "--public-url"),
        (("serve", "--site-url", "http://site.example"), "--site-url"),
    ],
)
def test_bad_input_gets_one_message(anarchy, args, cause):
    message = anarchy(*args, status=2)
    assert cause in message
    assert message.count("\n") == 1


def test_a_port_in_use_and_a_folder_that_cannot_be_written(anarchy, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = anarchy(
            "serve", "--host", "127.0.0.1", "--port", port, "--data", tmp_path / "data", status=2
        )
    assert (f"Port {port} is already in use" in message, list(tmp_path.iterdir())) == (True, [])
    (tmp_path / "file").touch()
    assert "data folder" in anarchy(
        "serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path / "file" / "data", status=2
    )


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_help_starts_with_examples(anarchy, lang):
    for name in COMMANDS:
        assert f"  anarchy {name}" in anarchy(name, "--help", "--lang", lang).split("\n\n")[1]
        assert name in anarchy("--help", "--lang", lang)


def test_rules(anarchy):
    assert len(anarchy("rules", "--json")) == 97
    first = anarchy("rules", "ASSOMME", "--json", "--lang", "fr")[0]
    assert (first["id"], first["page"], first["title"]) == ("damage.knocked-out", 156, "Assommé")
    assert "Ruling" in anarchy("rules", "dying")


def test_play_carries_on_past_a_failure(anarchy, tmp_path):
    commands = [
        {"do": "add", "id": "sam", "player": True, "sheet": sheet("sam", name=NAME + "\x1b[2J")},
        {"do": "add", "id": "guard", "sheet": sheet("guard")},
        {"do": "attack", "actor": "sam", "target": "guard", "range": "long"},
        "nonsense",
        {"do": "attack", "actor": "sam", "target": "guard", "hits": 4, "against_hits": 2, "hold": True},
        {"do": "apply"},
    ]
    (script := tmp_path / "scene.json").write_text(
        json.dumps({"options": {"drain": True}, "commands": commands})
    )
    played = anarchy("play", script, "--json")
    assert [(r["ok"], r.get("error"), r.get("rule")) for r in played["results"][2:5]] == [
        (False, "refused", "modifier.range"),
        (False, "invalid", None),
        (True, None, None),
    ]
    assert (played["actors"]["guard"]["physical_damage"], played["gm_anarchy"]) == (2, 1)
    log = anarchy("play", script)
    assert (NAME in log, "\x1b" in log, "Command 3" in log) == (True, False, True)


def test_sheet(anarchy, tmp_path):
    _, echo, _ = anarchy("sheet", FIXTURES / "actors.db", "--json")
    assert (echo["monitors"]["physical"], echo["essence"], echo["defense"], echo["armor"]) == (9, 5, 10, 6)
    assert any("Poissarde" in warning for warning in echo["warnings"])
    (ours := tmp_path / "ours.yaml").write_text(anarchy("sheet", FIXTURES / "actors.db", "--yaml"), "utf-8")
    assert anarchy("sheet", ours, "--json")[1] | {"warnings": []} == echo | {"warnings": []}
    assert " 13  Pistolet lourd 8S" in anarchy("sheet", FIXTURES / "cendre.yaml")
    (tmp_path / "000003.ldb").touch()
    assert "LevelDB" in anarchy("sheet", tmp_path, status=2)


def test_forecast(anarchy):
    flags = ("forecast", FIXTURES / "cendre.yaml", "--fights", 500, "--seed", 1, "--vs", "bystander")
    assert anarchy(*flags, "--json")["win"] > 0.99
    assert anarchy(*flags, *["--vs", "trooper"] * 4, "--json")["win"] < 0.01
    assert "Tactics" in anarchy(*flags)


def test_export_import_and_restore(anarchy, tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "table.jsonl"
    name = anarchy("import", FIXTURES / "format-1.jsonl", "--data", first, "--json")["name"]
    anarchy("export", file, "--data", first)
    as_format_1 = file.read_bytes().replace(b'"format":%d,' % versions.FORMAT, b'"format":1,', 1)
    assert as_format_1 == (FIXTURES / "format-1.jsonl").read_bytes()
    anarchy("restore", FIXTURES / "format-1.sqlite3", "--data", second)
    anarchy("import", file, "--data", second)
    assert "--table" in anarchy("export", file, "--table", name, "--data", second, status=2)
    assert anarchy("restore", "--data", first, "--json") == []
    _restored, copy = anarchy("restore", "--data", second, "--json")
    assert "before-update" in copy


def test_rolling_imports_nothing_heavy():
    code = "import sys; from anarchy_table.cli import main; main(['odds', '5']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True
    ).stdout.split()
    assert {"fastapi", "pydantic", "yaml", "jinja2", "sqlite3"}.isdisjoint(loaded)
