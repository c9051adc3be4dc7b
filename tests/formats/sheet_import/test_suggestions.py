"""A near word is suggested only when it is near."""

import pytest

from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.rules.errors import Problem
from tests.game import PISTOL, sheet


def said(act, lang="en"):
    with pytest.raises(Problem) as failure:
        act()
    return explain(lang, failure.value)


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({"âge": 31}, "âge: unknown key."),
        ({"taille": 180}, "taille: unknown key."),
        ({"weapons": [PISTOL | {"âge": 2}]}, "âge: unknown key."),
        ({"competance": {}}, "Did you mean “competences”?"),
        ({"skills": {"Furti": 2}}, "Did you mean “Furtivité”?"),
        ({"skills": {"cuisine": 2}}, "“skill_attributes: {cuisine: CHA}”."),
        ({"attributes": {"strenght": 2}}, "Did you mean “strength”?"),
        ({"attributes": {"body": 2}}, "Choose among Strength, Agility, Willpower, Logic, Charisma, Edge."),
        ({"metatype": "trol"}, "Did you mean “troll”?"),
        ({"metatype": "pixie"}, "“pixie” is unknown. Choose among Human, Elf, Dwarf, Ork, Troll."),
        ({"weapons": [PISTOL | {"skill": "lasso"}]}, "“lasso” is unknown."),
    ],
)
def test_in_a_sheet(changes, ending):
    assert said(lambda: read_sheet(sheet("sam", **changes))).endswith(ending)


def test_choices_are_in_the_readers_language():
    assert said(lambda: read_sheet(sheet("sam", gear=[{"name": "Rope", "prix": 3}])), "fr").endswith(
        "nom, texte, usages, véhicule."
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ({"do": "atack"}, "Unknown command “atack”. Did you mean “attack”?"),
        ({"do": "dance"}, "Unknown command “dance”."),
        ({"do": "attack", "traget": "a"}, "Unknown field “traget”. Did you mean “target”?"),
        ({"do": "attack", "colour": "red"}, "Unknown field “colour”."),
        ({"do": "refund", "colour": "red"}, "Unknown field “colour”. Choose among force, actor, purchase."),
        ({"do": "add", "template": "gaurd"}, "Unknown template “gaurd”. Did you mean “guard”?"),
        ({"do": "add", "template": "dragon"}, "Unknown template “dragon”."),
        ({"do": "add", "template": "own:Bob"}, "Unknown template “own:Bob”. Choose among own:Sam."),
        ({"do": "add", "template": "own:sam"}, "Unknown template “own:sam”. Did you mean “own:Sam”?"),
    ],
)
def test_in_a_command(game, command, message):
    game.table.save_template(read_sheet(sheet("sam")))
    assert said(lambda: game.do(**command)) == message
