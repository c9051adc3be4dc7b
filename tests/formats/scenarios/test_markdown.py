"""A contract written as Markdown reads back the same, and what a GM then edits in it counts."""

import random
from dataclasses import replace

import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import read_contract, write_contract
from anarchy_table.formats.scenarios import Said, is_notes, read_scenario
from anarchy_table.formats.scenarios.markdown import contract_markdown
from anarchy_table.table.model.contracts import Objective
from anarchy_table.text import LANGUAGES
from tests.formats.contracts import test_any_contract
from tests.formats.scenarios.test_notes import NOTES, people

LIKE_NOTES = [
    *(
        "\n## Scène 2 : x\n",
        "\n> ",
        "3 gangers",
        "PNJ : ",
        " (2 Karma)",
        " (caché)",
        " x2",
        "(secret) ",
        "%%",
    ),
    *("<!--", "-->", "[[a|b]]", "\n<!-- anarchy end -->\n", "Si ", "offre 500 ¥", " : 1/4", "(MJ : ", "**"),
]


def shipped(id="heist", lang="en"):
    return read_contract(library.contracts(lang)[id])


def read(text):
    assert is_notes(text)
    return read_scenario(text, "en").contract


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("id", list(library.contracts("en")))
def test_shipped_contracts_read_back_and_every_text_is_in_sight(id, lang):
    contract = shipped(id, lang)
    text = contract_markdown(contract, lang)
    assert read(text) == read(text.replace("\n", "\r\n")) == contract
    in_sight = "\n".join(line.partition("<!--")[0] for line in text.split("\n"))
    for scene in contract.scenes:
        handouts = (one.text for one in scene.handouts)
        for words in (scene.name, scene.text, scene.secret, *scene.cues, *handouts):
            assert all(line in in_sight for line in words.split("\n"))


@pytest.mark.parametrize("path", sorted(NOTES.glob("*.[mt]*")), ids=lambda path: path.name)
def test_notes_read_back_once_they_are_a_contract(path):
    text = path.read_text("utf-8")
    offers = frozenset(offer.id for offer in read_scenario(text, "fr").offers)
    contract = read_scenario(text, "fr", Said(accepted=offers)).contract
    assert read(contract_markdown(contract, "fr")) == contract


@pytest.mark.parametrize("seed", range(40))
def test_any_contract_reads_back(seed, monkeypatch):
    monkeypatch.setattr(test_any_contract, "PIECES", test_any_contract.PIECES + LIKE_NOTES * (seed % 3))
    contract = read_contract(write_contract(test_any_contract.random_contract(random.Random(seed))))
    assert read(contract_markdown(contract, LANGUAGES[seed % 2])) == contract


def test_what_is_edited_in_sight_counts_and_ids_stay():
    before = shipped()
    before = replace(before, id="c1", scenes=(replace(before.scenes[0], id="s1"), *before.scenes[1:]))
    text = contract_markdown(before, "en")
    for old, new in {
        "Scene 1: The offer": "Scene 1: The deal",
        "code (1 Karma)": "code (3 Karma)",
        "## Objectives\n\n": "## Objectives\n\n- (secret) Live\n",
        "### NPCs\n\n": "### NPCs\n\n- 2 gangers\n",
    }.items():
        assert old in text
        text = text.replace(old, new, 1)
    after = read(text)
    assert (after.id, after.scenes[0].id, after.scenes[0].name) == ("c1", "s1", "The deal")
    assert after.objectives[:2] == (Objective("Live", hidden=True), replace(before.objectives[0], karma=3))
    assert people(after, after.scenes[0]) == ["ganger ×2", "Hélène Vasseur", "Idriss Kermarec"]
    assert after.scenes[1:] == before.scenes[1:]


def test_a_scene_that_is_commented_out_is_secret():
    before = shipped()
    text = contract_markdown(before, "en").replace("## Scene 2", "%%\n## Scene 2")
    after = read(text.replace("## Scene 3", "%%\n## Scene 3"))
    assert after.scenes[1:] == before.scenes[2:]
    assert replace(after.scenes[0], secret="") == replace(before.scenes[0], secret="")
    assert before.scenes[1].text in after.scenes[0].secret


@pytest.mark.parametrize("seed", range(30))
def test_lines_can_be_removed_copied_moved_and_damaged(seed):
    rng = random.Random(seed)
    lines = contract_markdown(shipped(rng.choice(list(library.contracts("en")))), "en").split("\n")
    for _ in range(25):
        line = lines.pop(rng.randrange(1, len(lines)))
        cut = rng.randrange(len(line) + 1)
        for copy in rng.choice([[], [line], [line, line], [line[:cut] + line[cut + 2 :]]]):
            lines.insert(rng.randrange(1, len(lines)), copy)
    contract = read("\n".join(lines))
    assert read_contract(write_contract(contract), library.templates("en")) == contract


def test_an_export_states_a_count_once():
    contract = read("# Run\n\n## Scene 1: Bar\nNPCs: 3 gangers, 1 bouncer (hidden)")
    text = contract_markdown(contract, "en")
    assert text.count("3") == 1
    edited = read(text.replace("3", "5"))
    assert people(edited, edited.scenes[0]) == ["ganger ×5", "bouncer?"]
