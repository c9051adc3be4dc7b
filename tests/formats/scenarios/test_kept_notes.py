"""Notes as GMs keep them, played with no question answered. `Zork` is what players must not learn."""

from pathlib import Path

import pytest

from anarchy_table.formats.contracts.contract_file import write_contract
from anarchy_table.formats.scenarios import Said, read_scenario
from tests.formats.scenarios.test_any_notes import FIGURES
from tests.formats.scenarios.test_at_the_table import shown
from tests.formats.scenarios.test_notes import HABITS, agreed, notes, outline
from tests.game import Game

KEPT = Path(__file__).parent / "kept"
# What players must still get.
PUBLIC = {
    "acts-fr.md": ["4 000 ¥", "La gare", "train de minuit", "Sous la ville", "tunnel qui goutte"],
    "bullets-en.md": [
        "2,000¥",
        "deliver the crate",
        "forklift",
        "Foreman Diaz",
        "Highway",
        "Six empty lanes",
    ],
    "bullets-fr.md": ["récupérer son camion", "ramener le camion", "sent la marée", "La casse"],
    "chat-fr.txt": ["le kebab", "néon grésille", "1500 nuyens", "le parking"],
    "module-en.md": ["An Honest Man", "toner and fear", "floor to ceiling"],
    "notion-en.md": ["Session 12 - Greenhouse", "plants", "Photograph the orchid", "Warm fog", "Gardener"],
    "obsidian-en.md": ["pirate radio", "3,000¥", "Find the host", "Gulls scream", "half sunk"],
    "obsidian-fr.md": ["7 000 ¥", "Récupérer le registre", "odeur de suie", "Mme Aubry", "poutres fument"],
    "word-en.txt": ["6,000¥", "Get the courier out", "seen it all", "Wind tears"],
    "word-fr.txt": ["5 000 ¥", "Voler le masque", "champagne", "La réserve", "Des caisses"],
}


def played(contract):
    game = Game().add("sam")
    game.do("load_contract", contract=write_contract(contract))
    game.do("brief")
    seen = shown(game)
    for scene in list(game.view()["script"]["scenes"]):
        game.do("next_scene", scene=scene)
        seen += shown(game)
    return seen


@pytest.mark.parametrize("name", PUBLIC)
def test_players_get_what_is_theirs_and_nothing_else(name):
    text = (KEPT / name).read_text("utf-8")
    scenario = read_scenario(text, "fr")
    seen = played(scenario.contract)
    assert [word for word in ("zork", "90 000", "40,000") if word in seen.lower()] == []
    assert [words for words in PUBLIC[name] if words not in seen] == []
    assert str(scenario.contract).count("Zork") >= text.count("Zork")


@pytest.mark.parametrize("name", HABITS)
def test_usual_notes_raise_few_questions(name):
    scenario = read_scenario(notes(name), "en")
    assert sum(len(one.pieces) for one in scenario.questions) + len(scenario.doubts) <= 3


def test_each_piece_is_answered_on_its_own():
    text = "# Run\n## Wet feet\n> Rain.\n\nHe waits.\n\n> Thunder.\n## Last spring\n> Zork"
    first = read_scenario(text, "en")
    ((kind, (feet, spring)),) = [(one.kind, one.pieces) for one in first.questions]
    assert (kind, feet.words, spring.words, first.contract.scenes) == (
        "scenes",
        "Wet feet",
        "Last spring",
        (),
    )
    assert "“Wet feet” stays secret" in first.warnings_in("en")[0]
    second = read_scenario(text, "en", Said(accepted=frozenset({feet.id})))
    assert outline(second.contract) == [("Wet feet", "Rain.", [])]
    assert outline(agreed(text).contract)[0] == ("Wet feet", "Rain.\n\nThunder.", [])


USUAL = [2, 3, 4, 5, 6, 8, 10, 12]


@pytest.mark.parametrize(
    ("words", "choices", "cast"),
    [
        ("NPCs: 1d6 gangers", [1, 2, 3, 4, 5, 6], "ganger ×3"),
        ("1D4 + 1 gangers", [2, 3, 4, 5], "ganger ×3"),
        ("PNJ : 2-3 gardes", [2, 3], "guard ×3"),
        ("PNJ : 2 – 3 gardes", [2, 3], "guard ×3"),
        ("PNJ : 2 à 4 gardes", [2, 3, 4], "guard ×3"),
        ("PNJ : entre 2 et 4 gardes", [2, 3, 4], "guard ×3"),
        ("NPCs: two or three guards", [2, 3], "guard ×3"),
        ("NPCs: Guards (2-3)", [2, 3], "guard ×3"),
        ("PNJ : quelques gardes", USUAL, "guard ×3"),
        ("quelques gardes", USUAL, "guard ×3"),
        ("PNJ : des gardes", USUAL, "guard ×3"),
        ("PNJ : une dizaine de gardes", USUAL, "guard ×3"),
        ("NPCs: guards", USUAL, "guard ×3"),
        ("NPCs: a few cultists", USUAL, "Cultists ×3"),
        ("Il y a 2-3 gardes au fond.", [2, 3], "guard ×3?"),
    ],
)
def test_a_count_that_is_left_open_is_asked(words, choices, cast):
    text = f"# Run\n## Scene 1: Bar\n{words}"
    first = read_scenario(text, "en")
    ((_, doubt),) = first.doubts
    assert [int(one) for one in doubt.choices] == choices
    assert (first.contract.scenes[0].cast, first.contract.scenes[0].secret) == ((), words)
    assert outline(read_scenario(text, "en", Said(answers={doubt.id: "3"})).contract) == [("Bar", "", [cast])]


@pytest.mark.parametrize(
    "title", ["**Ghoul** (x1d6)", "**Ghoul** (2-3)", "**2-3 Ghoul**", "NPCs: 1d6 ghouls\n\n**Ghoul**"]
)
def test_a_stat_block_waits_out_of_sight_for_its_count(title):
    text = f"# Run\n## Scene 1: Bar\n{title}\n{FIGURES}"
    first = read_scenario(text, "en")
    ((_, doubt),) = first.doubts
    assert outline(first.contract) == [("Bar", "", ["Ghoul?"])]
    answered = read_scenario(text, "en", Said(answers={doubt.id: "3"}))
    assert outline(answered.contract) == [("Bar", "", ["Ghoul ×3"])]
