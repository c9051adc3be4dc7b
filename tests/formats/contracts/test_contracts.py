import io
import json
import re
import zipfile
from pathlib import Path

import pytest
import yaml

from anarchy_table import cli
from anarchy_table.formats.contracts.contract_file import (
    BadContract,
    contract_yaml,
    read_contract,
    read_contract_file,
    write_contract,
)
from anarchy_table.formats.contracts.shapes import CONTRACT
from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.rules.errors import Problem
from anarchy_table.table.model.contracts import (
    CastMember,
    Contract,
    Handout,
    Objective,
    PlannedCounter,
    PlannedHost,
    PlannedScene,
    Reward,
)
from anarchy_table.text import tell

DOCS = Path(__file__).parents[3] / "docs"
FERRY = DOCS / "examples" / "contract.yaml"
FRENCH = """
Contrat: Bac de nuit
Accroche: Une caisse.
Notes: Un témoin.
Mots-clés: Brume
Objectifs: [Prendre la caisse, {texte: Le réveiller, karma: "1", caché: oui}]
Récompense: 6 000 ¥
Distribution:
  - {id: 7, nom: Brask, modèle: guard, nombre: 2, attitude: Allié, joueur: non}
Scènes:
  - Prologue
  - nom: À bord
    PNJ: [7, {adversaire: exercé}]
    serveurs: {nom: Barre, seuil: 3, glaces: [Glace noire, acide]}
    compteurs: {nom: Milles, valeur: −2}
    documents: {titre: Horaire, texte: Minuit}
"""


def read(text, name="contract.yaml"):
    return read_contract_file(text.encode() if isinstance(text, str) else text, name, ["guard"])


def faults(**data):
    with pytest.raises(BadContract) as failure:
        read_contract({"contract": "Run", **data}, ["guard"])
    return [(remark.path, remark.note.key.partition(".")[2]) for remark in failure.value.remarks]


def warnings(text):
    return [tell("en", note) for note in read(text)[1]]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_french_keys_and_short_forms():
    assert read(FRENCH)[0] == Contract(
        "Bac de nuit",
        pitch="Une caisse.",
        secret="Un témoin.",
        keywords=("Brume",),
        objectives=(Objective("Prendre la caisse"), Objective("Le réveiller", 1, hidden=True)),
        reward=Reward(text="6 000 ¥"),
        cast=(CastMember("7", "Brask", template="guard", count=2, stance="ally"),),
        scenes=(
            PlannedScene("Prologue"),
            PlannedScene(
                "À bord",
                cast=("7", CastMember(adversary="trained")),
                hosts=(PlannedHost("Barre", threshold=3, ic=("black", "acid")),),
                counters=(PlannedCounter("Milles", value=-2),),
                handouts=(Handout("Horaire", "Minuit"),),
            ),
        ),
    )


def test_defaults_are_left_out_and_paragraphs_stay_readable():
    contract = Contract("Run", pitch="One.\n\nTwo\xa0!", scenes=(PlannedScene("Bar"),))
    assert write_contract(Contract("Run")) == {"format": 1, "contract": "Run"}
    assert contract_yaml(contract) == (
        "format: 1\ncontract: Run\npitch: |-\n  One.\n\n  Two\xa0!\nscenes:\n- name: Bar\n"
    )


@pytest.mark.parametrize("text", ["Pier 9, at dawn.", "8,000 ¥", "8,000", "Well, well, Brask"])
def test_an_unquoted_text_keeps_its_commas(text):
    assert read(f"contract: Run\nreward: {{text: {text}, karma: 3}}")[0].reward == Reward(3, text)


def test_a_text_that_another_yaml_reader_cut_is_joined_again():
    data = yaml.safe_load("contract: Run\nreward: {text: Half now, half later., karma: 3}")
    assert read_contract(data).reward == Reward(3, "Half now, half later.")


def test_a_key_with_no_value_is_not_taken_for_text():
    with pytest.raises(BadContract) as failure:
        read("contract: Run\ncast: [{name: Brask, hidden}]")
    assert "line 2, cast.1.name: “hidden” follows a comma." in explain("en", failure.value)


def test_someone_who_comes_back_joins_the_cast():
    scenes = [{"name": "A", "cast": [{"id": "b", "name": "Brask"}]}, {"name": "B", "cast": ["b"]}]
    contract = read_contract({"contract": "Run", "scenes": scenes})
    assert contract.cast == (CastMember("b", "Brask"),)
    assert [scene.cast for scene in contract.scenes] == [("b",), ("b",)]


@pytest.mark.parametrize(
    ("cast", "path", "fault"),
    [
        ([{"template": "dragon"}], "1.template", "no_template"),
        ([{"template": "gaurd"}], "1.template", "no_template_near"),
        ([{"name": "A", "owner": "x"}], "1.owner", "nobody"),
        ([{"id": "a", "name": "A", "owner": "a"}], "1.owner", "owned_owner"),
        ([{"id": "a", "name": "A", "count": 2}, {"name": "B", "owner": "a"}], "2.owner", "group_owner"),
        ([{"id": "a", "name": "A"}, {"id": "a", "name": "B"}], "2.id", "id_twice"),
        ([{"id": "a", "name": "A", "count": 2}, {"id": "a-2", "name": "B"}], "2.id", "id_twice"),
        ([{"template": "guard", "adversary": "extra"}], "1", "two_sources"),
        ([{"id": "a", "name": " "}], "1", "nameless"),
        ([{"name": "A", "player": True}], "1.player", "player"),
        ([{"name": "A", "count": 51}], "1.count", "not_a_whole_number"),
        ([{"name": "A", "id": "a" * 65}], "1.id", "too_long"),
        ([{"name": "A", "id": "a" * 63, "count": 2}], "1.id", "too_long"),
        ([{"name": "A", "id": "a\nb"}], "1.id", "id_on_one_line"),
        ([{"name": "A" * 201}], "1.name", "too_long"),
        (
            [{"sheet": {"name": "A", "attributes": {"logic": -1}}}],
            "1.sheet.attributes.logic",
            "not_a_whole_number",
        ),
    ],
)
def test_a_fault_in_the_cast(cast, path, fault):
    assert faults(cast=cast) == [(f"cast.{path}", fault)]


@pytest.mark.parametrize(
    ("scene", "path", "fault"),
    [
        ({"cast": ["x"]}, "cast.1", "nobody"),
        ({"hosts": [{"name": "H"}]}, "hosts.1", "no_difficulty"),
        ({"hosts": [{"name": "H", "threshold": 0, "difficulty_dice": 8}]}, "hosts.1", "two_difficulties"),
        ({"hosts": [{"name": "H", "id": "h", "threshold": 2}] * 2}, "hosts.2.id", "id_twice"),
        ({"counters": [{"name": "C", "id": "c"}] * 2}, "counters.2.id", "id_twice"),
        ({"handouts": ["T"] * 51}, "handouts", "too_many"),
    ],
)
def test_a_fault_in_a_scene(scene, path, fault):
    assert faults(scenes=[{"name": "Bar", **scene}]) == [(f"scenes.1.{path}", fault)]


def test_faults_of_the_whole():
    assert faults(format=2) == [("format", "newer")]
    assert faults(reward=8000) == [("reward", "reward")]
    assert faults(scenes=["L’été", "l'ete"]) == [("scenes.2", "scene_twice")]


def test_limits_are_reached_and_not_passed():
    crowd, scenes = [{"template": "guard", "count": 50}] * 6, [f"Scene {n}" for n in range(50)]
    full = read_contract({"contract": "Run", "pitch": "x" * 10_000, "cast": crowd, "scenes": scenes})
    assert (len(full.pitch), len(full.cast), len(full.scenes)) == (10_000, 6, 50)
    assert faults(pitch="x" * 10_001) == [("pitch", "too_long")]
    assert faults(scenes=[*scenes, "More"]) == [("scenes", "too_many")]
    assert faults(cast=crowd, scenes=[{"name": "Bar", "cast": [{"name": "A"}]}]) == [("cast", "crowd")]


def test_one_fault_hides_no_other_and_invents_none():
    text = """contract: Run
scenes:
  - name: Bar
    cast:
      - brask
      - brsak
    txet: Rain.
  - name: BAR
cast:
  - {id: brask, name: Brask, count: 0, owner: x}
"""
    with pytest.raises(BadContract) as failure:
        read(text)
    assert [(remark.line, remark.path) for remark in failure.value.remarks] == [
        (6, "scenes.1.cast.2"),
        (7, "scenes.1.txet"),
        (8, "scenes.2.name"),
        (10, "cast.1.count"),
        (10, "cast.1.owner"),
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# Soon", "empty. A contract"),
        ("- a", "not a contract"),
        ("contract: A\n---\ncontract: B", "several"),
    ],
)
def test_a_file_that_is_not_one_contract(text, said):
    with pytest.raises(Problem) as failure:
        read(text)
    assert said in explain("en", failure.value)


def test_warnings():
    assert warnings("contract: Run") == ["This contract has no scenes."]
    assert warnings("contract: Run\ncast: [Brask]\nscenes: [Bar]\ncues: [Tickets, please.]") == [
        "Brask is in no scene.",
        "“Tickets” and “please.” are two cues. To make them one, put it in quotes.",
    ]


def test_an_archive_gives_its_contract_and_names_what_is_left_out():
    files = {
        "run/": "",
        "run/run.yml": "contract: Run\nscenes: [Bar]",
        "run/art/brask.JPG": "",
        "map.pdf": "",
    }
    data = zipped(files | {"__MACOSX/run/._run.yml": "\0", "run/.DS_Store": ""})
    assert read(data, "run.zip")[0] == Contract("Run", scenes=(PlannedScene("Bar"),))
    assert warnings(data) == [
        "Pictures left out, which the contract does not name: brask.JPG.",
        "Files left out: map.pdf.",
    ]


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: b"contract: Run", "damaged"),
        (lambda: zipped({"a.yaml": "contract: Run"})[:-9], "damaged"),
        (lambda: zipped({"a.yaml": "contract: Run"}, zipfile.ZIP_BZIP2), "damaged"),
        (lambda: zipped({"a.png": ""}), "empty"),
        (lambda: zipped({"a.yaml": "", "b.json": ""}), "several"),
        (lambda: zipped({"../a.yaml": ""}), "outside"),
        (lambda: zipped({"/a.yaml": ""}), "outside"),
        (lambda: zipped({"C:\\a.yaml": ""}), "outside"),
        (lambda: zipped({f"{n}.png": "" for n in range(501)}), "crowded"),
        (lambda: zipped({"a.png": bytes(100_000_001)}), "too_large"),
        (lambda: zipped({"a.yaml": bytes(5_000_001)}), "file_too_large"),
    ],
)
def test_a_bad_archive(make, fault):
    with pytest.raises(Problem) as failure:
        read(make(), "run.zip")
    assert failure.value.note.key.rpartition(".")[2] == fault


def test_the_manual():
    manual = (DOCS / "contracts.md").read_text("utf-8")
    contract, notes = read_contract_file(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1].encode(), "")
    assert (contract.name, notes) == ("Last orders", [])
    parts = {
        "Contract": CONTRACT,
        "Scene": CONTRACT.shapes["scenes"].item,
        "Cast member": CONTRACT.shapes["cast"].item,
    }
    for heading, part in parts.items():
        table = re.search(rf"^\| {heading} \| In French.*?\n\n", manual, re.DOTALL | re.MULTILINE)[0]
        rows = [row.split("|") for row in table.strip().splitlines()]
        assert {key for row in rows for key in re.findall("`(.+?)`", row[1])} == part.shapes.keys()
        for row in rows:
            for key, french in zip(*(re.findall("`(.+?)`", cell) for cell in row[1:3]), strict=False):
                assert part.known.find(french) == key


def test_the_command_prints_an_outline(capsys):
    cli.main(["contract", str(FERRY), "--lang", "en"])
    lines = capsys.readouterr().out.splitlines()
    assert {"1. The offer", "2. On deck", "  Wake the witness (1 Karma, hidden)"} <= set(lines)
    assert "  Hosts: Wheelhouse (8 dice, 2 marks, Patrol IC)" in lines
    cli.main(["contract", str(FERRY), "--lang", "fr"])
    assert "  Odile Ferrand (alias Ms Johnson, neutre)" in capsys.readouterr().out.splitlines()
    cli.main(["contract", str(FERRY), "--json"])
    expected = {"name": "The Night Ferry", "scenes": ["The offer", "On deck"], "warnings": []}
    assert json.loads(capsys.readouterr().out) == expected


def test_the_command_lists_every_fault(tmp_path, capsys):
    file = tmp_path / "bad.yaml"
    file.write_text("contract: Run\ncast:\n" + "  - template: dragon\n" * 30)
    with pytest.raises(SystemExit) as stop:
        cli.main(["contract", str(file), "--lang", "en"])
    out, error = capsys.readouterr()
    assert (stop.value.code, out, "bad.yaml" in error) == (2, "", True)
    assert re.findall(r"- line (\d+), cast", error) == [str(line) for line in range(3, 33)]
