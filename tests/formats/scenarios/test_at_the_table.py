"""Notes on their way to a table: through the command line, and played."""

import json
import re
from pathlib import Path

import pytest
import yaml

from anarchy_table.cli import main
from anarchy_table.formats.contracts.contract_file import write_contract
from anarchy_table.formats.scenarios import read_scenario
from anarchy_table.service.tables.replies import published
from tests.formats.scenarios.test_notes import NOTES, goals, notes, outline
from tests.game import Game, seat


def printed(capsys, *args):
    main(["contract", *map(str, args), "--lang", "en"])
    return capsys.readouterr()


def shown(game):
    return json.dumps(published(game.view(seat("sam")), "fr"), ensure_ascii=False)


def begun(contract):
    game = Game().add("sam")
    game.do("load_contract", contract=contract)
    game.do("brief")
    game.do("next_scene", scene=next(iter(game.view()["script"]["scenes"])))
    return game


@pytest.mark.parametrize("path", sorted(NOTES.iterdir()), ids=lambda path: path.name)
def test_the_clean_contract_can_be_loaded(path, capsys):
    contract = yaml.safe_load(printed(capsys, path, "--offers", "--yaml").out)
    assert contract["scenes"][0]["name"] in shown(begun(contract))


def test_players_read_no_comment(capsys):
    seen = shown(begun(yaml.safe_load(printed(capsys, NOTES / "hidden-markup.yaml", "--yaml").out)))
    assert "Le patron essuie un verre." in seen
    assert "police" not in seen


def test_offers_are_warnings_until_they_are_taken(capsys):
    left, taken = (printed(capsys, NOTES / "notes.md", "--yaml", *more) for more in ([], ["--offers"]))
    assert "A counter: Alarme, 0/4" in left.err
    assert "counters" not in yaml.safe_load(left.out)["scenes"][2]
    assert "Alarme" not in taken.err
    assert yaml.safe_load(taken.out)["scenes"][2]["counters"][0]["maximum"] == 4


def test_markdown_goes_out_and_comes_back_as_a_windows_file(capsys, tmp_path):
    ferry = Path(__file__).parents[3] / "docs/examples/contract.yaml"
    (tmp_path / "ferry.txt").write_text(printed(capsys, ferry, "--markdown").out, "utf-16", newline="\r\n")
    assert printed(capsys, tmp_path / "ferry.txt", "--yaml").out == printed(capsys, ferry, "--yaml").out


def test_prose_is_not_told_about_yaml(capsys, tmp_path):
    (path := tmp_path / "urne.yaml").write_text("Une veuve : elle veut : une urne.\n* vite", "utf-8")
    assert json.loads(printed(capsys, path, "--json").out)["name"] == "urne"
    (path := tmp_path / "tram.md").write_text(notes("bullets.md") + "- Nom : Odile\n", "utf-8")
    for command in ("play", "sheet", "import"):
        with pytest.raises(SystemExit):
            main([command, str(path), "--lang", "en", *["--data", str(tmp_path)] * (command == "import")])
        assert "YAML" not in capsys.readouterr().err


def test_the_same_notes_again_update_the_contract_and_publish_nothing():
    text = notes("notes.md")
    game = begun(write_contract(read_scenario(text, "fr").contract))
    actors = set(game.view()["actors"])
    assert "Kessler" in shown(game)
    edited = text.replace("(secret) ", "").replace("Kessler est pressée", "PNJ : 1 videur\n\nElle est calme")
    game.do("load_contract", contract=write_contract(read_scenario(edited, "fr").contract))
    scenes = list(game.view()["script"]["scenes"].values())
    assert len(scenes) == 5
    assert actors <= set(game.view()["actors"])
    assert "Elle est calme" in str(game.view()["script"])
    for secret in ("à qui est le sang", "Videur", "Aztechnology", "12 000", "Okafor", "calme"):
        assert secret not in shown(game)


def test_the_manuals_example_reads_as_it_says():
    manual = (Path(__file__).parents[3] / "docs/contracts.md").read_text("utf-8")
    scenario = read_scenario(re.search("```markdown\n(.*?)```", manual, re.DOTALL)[1], "en")
    contract = scenario.contract
    assert (contract.reward.karma, contract.reward.text, contract.pitch) == (3, "4,000¥ each", "")
    assert goals(contract) == [("Find the ledger", 2, False), ("Learn who cooked it", 1, True)]
    assert outline(contract) == [("The back room", "The door is already open.", ["ganger ×3", "bouncer?"])]
    assert [one.kind for one in scenario.offers] == ["places", "counter"]
