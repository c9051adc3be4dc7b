"""Names that hold a word which, elsewhere, says that someone hides or that there is nobody."""

import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.scenarios import read_scenario
from anarchy_table.text import LANGUAGES
from tests.formats.scenarios.test_any_notes import FIGURES
from tests.formats.scenarios.test_notes import people


def cast(text, lang="fr"):
    contract = read_scenario(f"# T\n\n## Scène 1 : A\n\n{text}\n", lang).contract
    return people(contract, contract.scenes[0])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_template_is_known_by_its_name_whether_hidden_or_not(lang):
    hidden = {"fr": "caché", "en": "hidden"}[lang]
    for id, sheet in library.templates(lang).items():
        name = sheet.name.lower()
        assert cast(f"PNJ : 1 {name}", lang) == [id]
        assert cast(f"PNJ : 1 {name} ({hidden})", lang) == [f"{id}?"]
        assert cast(f"PNJ : 1 {name} {hidden}", lang) == [f"{id}?"]
        assert cast(f"PNJ : {sheet.name} x2, {hidden}", lang) == [f"{id} ×2?"]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("2 tireurs embusqués (cachés)", ["sniper ×2?"]),
        ("1 tireuse embusquée (cachée)", ["sniper?"]),
        ("1 tireur embusqué (elfe), 2 vigiles", ["sniper", "guard ×2"]),
        ("1 tireur embusqué si l'alarme sonne", ["sniper?"]),
        ("2 vigiles embusqués", ["guard ×2?"]),
        ("Vigile Caché", ["guard?"]),
        ("1 agent secret", ["Agent secret"]),
        ("1 secret agent (hidden)", ["Secret agent?"]),
        ("Hidden Blade", ["Hidden Blade?"]),
        ("La Dame Invisible (cachée)", ["La Dame Invisible?"]),
        ("Doctor Who (hidden)", ["Doctor Who?"]),
        ("Kessler cachée", ["Kessler?"]),
        ("Seeker, Little John, Personnel de bord", ["Seeker", "Little John", "Personnel de bord"]),
        ("Personne", []),
        ("See below", []),
    ],
)
def test_a_name_is_not_cut_at_one_of_its_own_words(line, read):
    assert cast(f"PNJ : {line}") == read


def test_a_stat_block_is_not_hidden_by_its_trade():
    assert cast(f"**Tireur embusqué**\n{FIGURES}") == ["Tireur embusqué"]
    assert cast(f"**Tireur embusqué (caché)**\n{FIGURES}")[0].endswith("?")


def test_a_remark_that_names_the_sniper_hides_nobody_else():
    text = "PNJ : 1 tireur embusqué, 1 vigile\n\nLe tireur embusqué vise le vigile."
    assert cast(text) == ["sniper?", "guard"]
