"""People whom the notes give a true name and an alias, and the lines that say more of a person."""

import pytest

from anarchy_table.formats.contracts.contract_file import write_contract
from anarchy_table.formats.contracts.outline import Outline
from anarchy_table.formats.scenarios import Said, read_scenario
from anarchy_table.formats.scenarios.markdown import contract_markdown
from tests.formats.scenarios.test_any_notes import FIGURES
from tests.formats.scenarios.test_at_the_table import begun, shown

ROOF = "# Essai\n## Scène 1 : Le toit\n> Du vent.\n\n"
CELLAR = "\n\n## Scène 2 : La cave\n"
VICTOR = ("Victor Albatros", "Le Comptable")


def casts(scenario):
    outline = Outline("fr", scenario.contract, {})
    return [outline.cast(scene) for scene in scenario.contract.scenes]


def names(scenario):
    outline = Outline("fr", scenario.contract, {})
    return [[(outline.name(one), one.alias) for one in cast if not one.hidden] for cast in casts(scenario)]


def read(text, **more):
    return read_scenario(ROOF + text, "fr", **more)


@pytest.mark.parametrize(
    "words",
    [
        "Victor Albatros alias le Comptable",
        "Victor Albatros aka le Comptable",
        "Victor Albatros (a.k.a. le Comptable)",
        "Victor Albatros, dit le Comptable",
        "Victor Albatros dit « le Comptable »",
        "Victor Albatros (ork, surnommé le Comptable)",
        "Victor Albatros (alias : le Comptable, ork)",
        "Victor Albatros, known as le Comptable",
        "Victor Albatros, who goes by le Comptable",
        "Victor Albatros (se fait appeler le Comptable)",
        "Victor Albatros, connu sous le nom de « le Comptable »",
        "Victor Albatros posing as le Comptable",
        "Victor Albatros qui se fait passer pour le Comptable",
        "Le Comptable (vrai nom : Victor Albatros)",
        "Le Comptable, de son vrai nom Victor Albatros",
        "Le Comptable (real name Victor Albatros)",
        "Le Comptable (en réalité Victor Albatros)",
        "Le Comptable, actually Victor Albatros",
        "Victor « le Comptable » Albatros",
        'Victor Albatros "le Comptable"',
        "[[Victor Albatros|le Comptable]]",
        "**[[PNJ/Victor Albatros#Profil|Le Comptable]]**",
    ],
)
def test_players_get_the_alias_however_it_is_given(words):
    listed = read(f"pnj: Ada, {words}, Pike{CELLAR}PNJ : Victor Albatros")
    assert names(listed) == [[("Ada", ""), VICTOR, ("Pike", "")], [VICTOR]]
    assert (len(listed.contract.cast), listed.doubts, listed.questions) == (1, (), ())
    titled = read(f"PNJ : Victor Albatros\n\n## PNJ\n### {words}\n{FIGURES}")
    assert names(titled) == [[VICTOR]]
    assert casts(titled)[0][0].sheet
    for scenario in (listed, titled):
        seen = shown(begun(write_contract(scenario.contract)))
        assert "Le Comptable" in seen
        assert "Albatros" not in seen
    assert read_scenario(contract_markdown(titled.contract, "fr"), "fr").contract == titled.contract


@pytest.mark.parametrize(
    "listed", ["Victor Albatros", "Victor", "Le Comptable", "[[Victor Albatros|Le Comptable]]"]
)
@pytest.mark.parametrize(
    "block",
    [
        f"Victor Albatros, ork\nAlias : le Comptable\n{FIGURES}\nArmure 9",
        f"Victor Albatros, ork\n{FIGURES}\nArmure 9. Alias : le Comptable",
        f"Victor Albatros, ork\n{FIGURES} | Surnom : le Comptable | Armure 9",
        f"Victor Albatros, ork\n{FIGURES}\n**Surnom :** le Comptable",
        f"Nom : Victor Albatros\nNom de rue : le Comptable\n{FIGURES}",
        f"Le Comptable\nReal name: Victor Albatros\n{FIGURES}",
        f"Victor Albatros\nVrai nom : Victor Eugène Albatros\nAlias : le Comptable\n{FIGURES}",
        f"### Victor Albatros\nUn ork qui ment à tout le monde.\nAlias : le Comptable\n{FIGURES}",
        f"Victor Albatros\n{FIGURES}\n\nIl se fait appeler le Comptable.",
    ],
)
def test_a_stat_block_gives_an_alias(listed, block):
    scenario = read(f"PNJ : {listed}\n\n## PNJ\n{block}")
    assert names(scenario) == [[VICTOR]]
    assert [bool(one.sheet) for one in scenario.contract.cast] == [True]


@pytest.mark.parametrize("other", ["Victor Albatros", "Victor", "le Comptable"])
def test_an_alias_holds_in_earlier_scenes_too(other):
    scenario = read(f"PNJ : {other}{CELLAR}PNJ : Victor Albatros alias le Comptable")
    assert (names(scenario), len(scenario.contract.cast)) == ([[VICTOR], [VICTOR]], 1)


def test_a_link_is_one_person_among_others():
    line = "PNJ : Fifi la Fouine, [[Gaspard Narvalo|le type au bonnet]], Irina Zorglubova (cachée)"
    gaspard = ("Gaspard Narvalo", "Le type au bonnet")
    assert names(read(f"{line}{CELLAR}PNJ : Gaspard Narvalo")) == [
        [("Fifi la Fouine", ""), gaspard],
        [gaspard],
    ]


def test_a_link_that_is_read_aloud_gives_the_alias():
    assert names(read("> [[Victor Albatros|Le Comptable]] attend.\n\nPNJ : Victor Albatros")) == [[VICTOR]]


@pytest.mark.parametrize(
    "words",
    [
        "Le Comptable alias Victor Albatros",
        "Victor Albatros aka Pike",
        "Victor « Pike » Albatros",
        "Le Comptable = Victor Albatros",
    ],
)
def test_it_asks_which_name_is_known_and_shows_neither_meanwhile(words):
    text = f"PNJ : {words}{CELLAR}PNJ : Victor Albatros"
    asked = read(text)
    assert [alias for cast in names(asked) for _, alias in cast] == ["Quelqu’un"] * 2
    ((_, doubt),) = asked.doubts
    both = {choice.values["text"] for choice in doubt.choices.values()}
    for answer, choice in doubt.choices.items():
        (true,) = both - {alias := choice.values["text"]}
        assert names(read(text, said=Said(answers={doubt.id: answer}))) == [[(true, alias)]] * 2


@pytest.mark.parametrize(
    "text", ["PNJ : Victor\nVictor se fait appeler Pike.", "PNJ : Victor, Ada\nAlias : Pike"]
)
def test_an_alias_in_a_remark_is_asked_about(text):
    scenario = read(text)
    assert {alias for _, alias in names(scenario)[0]} == {"Quelqu’un"}
    answers = {doubt.id: "victor" if "victor" in doubt.choices else "pike" for _, doubt in scenario.doubts}
    assert names(read(text, said=Said(answers=answers)))[0][0] == ("Victor", "")


@pytest.mark.parametrize(
    ("text", "cast"),
    [
        ("PNJ : Ada (en réalité une dragonne)", [("Ada", "")]),
        ("PNJ : Ada (dit qu’elle est pressée)", [("Ada", "")]),
        ("PNJ : Ada (travaille pour Victor alias le Comptable)", [("Ada", "")]),
        ("PNJ : Ada (travaille pour [[Victor|le Comptable]])", [("Ada", "")]),
        ("PNJ : Ada dite M. Johnson, Pike dit M. Johnson", [("Ada", "M. Johnson"), ("Pike", "M. Johnson")]),
        ("PNJ : Ada se fait passer pour Pike, Pike", [("Ada", "Pike"), ("Pike", "")]),
        (f"Nom de rue : Pike\n{FIGURES}", [("Pike", "")]),
    ],
)
def test_other_words_make_no_alias_and_merge_nobody(text, cast):
    assert [(one.name or one.sheet.name, one.alias) for one in casts(read(text))[0]] == cast


@pytest.mark.parametrize(
    "line",
    ["Veut : vendre le chat", "Wants: the cat", "Secret : il ment", "Note: he lies", "Motivation : l’or."],
)
@pytest.mark.parametrize(
    "block",
    [
        "Hugo, ork\n{line}\n{figures}\nArmure 9",
        "Hugo, ork\n{figures}\n{line}\nArmure 9",
        "Hugo\n{figures}\nArmure 9\n{line}",
    ],
)
def test_a_remark_in_a_stat_block_is_that_persons_secret(line, block):
    scenario = read(f"PNJ : Hugo\n\n## PNJ\n{block.format(line=line, figures=FIGURES)}")
    (hugo,) = scenario.contract.cast
    assert (hugo.sheet.name, hugo.secret, hugo.hidden, scenario.questions) == ("Hugo", line, False, ())
    assert (
        hugo.sheet
        == read(f"Hugo{', ork' * ('ork' in block)}\n{FIGURES}\nArmure 9").contract.scenes[0].cast[0].sheet
    )


@pytest.mark.parametrize("below", ["- Hugo\n  - Veut : un chat", f"Hugo\n{FIGURES}\n\nVeut : un chat"])
def test_a_want_below_someone_is_theirs(below):
    assert [one.secret for one in read(f"PNJ : Hugo\n\n## PNJ\n{below}").contract.cast] == ["Veut : un chat"]


def test_names_without_a_capital_are_known_or_asked_about():
    line = "pnj: irina pissenlitova, agent axolotl, fifi la fouine, 2 vigiles"
    everyone = ["Irina pissenlitova", "Agent axolotl", "Fifi la fouine", "guard ×2"]
    asked = read(line)
    assert [one.words for one in asked.questions[0].pieces] == everyone[1:3]
    ticked = Said(accepted=frozenset(one.id for one in asked.questions[0].pieces))
    for scenario in (read(line, said=ticked), read(line, known=["Agent AXOLOTL", "Fifi la Fouine"])):
        assert [name for name, _ in names(scenario)[0]] == everyone


def test_hiding_later_under_the_true_name_neither_shows_them_nor_hides_the_alias():
    scenario = read(f"PNJ : [[Victor Albatros|le Comptable]]{CELLAR}PNJ : Victor Albatros (caché)")
    assert names(scenario) == [[VICTOR], []]
    assert "Victor Albatros (caché)" in scenario.contract.scenes[1].secret
    assert [one.key for one in scenario.warnings] == ["scenario.met_earlier"]


@pytest.mark.parametrize(
    "remark",
    ["\nElle dit la vérité.", "\nAda dit « Bonjour ».", "\nElle dit « Bonjour ».", " (elle dit : « Salut »)"],
)
def test_what_someone_says_is_no_alias(remark):
    scenario = read(f"PNJ : Ada{remark}")
    assert ([one.alias for one in casts(scenario)[0]], scenario.doubts) == ([""], ())


@pytest.mark.parametrize("remark", ["\nElle se fait passer pour une victime.", " (known as a liar)"])
def test_words_that_may_be_no_name_are_not_shown_unasked(remark):
    assert names(read(f"PNJ : Ada{remark}")) == [[("Ada", "Quelqu’un")]]


@pytest.mark.parametrize(
    ("line", "cast"),
    [
        ("Victor Albatros alias le Comptable caché", []),
        ("Victor Albatros dit le Comptable si l’alarme sonne", []),
        ("irina, victor se fait appeler le comptable", [("Irina", ""), ("Victor", "Le comptable")]),
        ("2 tueurs déguisés en livreurs", [("Tueurs ×2", "Livreurs")]),
        ("Mme [[Irina|Émeraude]]", [("Mme Irina", "Émeraude")]),
    ],
)
def test_an_alias_takes_only_its_own_words_and_its_own_person(line, cast):
    assert names(read(f"PNJ : {line}")) == [cast]


def test_remarks_too_long_for_a_person_stay_in_the_notes():
    contract = read("PNJ : Ada\n" + "Veut : dormir longtemps\n" * 500).contract
    assert str(contract).count("dormir") == 500


def test_a_heading_made_secret_before_any_scene_is_a_note():
    scenario = read_scenario("# Essai\n## Pike\nIl ment.\n## Ada\nElle aussi.", "fr", Said({3: "secret"}))
    assert (scenario.contract.scenes, "Elle aussi." in scenario.contract.secret) == ((), True)


def test_armour_is_part_of_a_stat_block_whatever_follows_it():
    scenario = read(f"PNJ : Victor\n\n## PNJ\nVictor\n{FIGURES}\nArmure 9. Il ne la quitte jamais.")
    assert [one.sheet.armor for one in scenario.contract.cast] == [9]
