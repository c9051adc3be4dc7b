"""What a page shows of a failure has no id and no field's name. Programs still get both."""

import json
import re
from pathlib import Path

import pytest

import anarchy_table
from anarchy_table import cli
from anarchy_table.formats.plain_words import field_label, plain_note
from anarchy_table.formats.sheets import sheet_file
from anarchy_table.rules.notes import Note
from anarchy_table.table.engine.fields import Fields
from anarchy_table.text import LANGUAGES, catalog
from tests.game import PISTOL, sheet
from tests.hosting import HOST_KEY, Web

# No page can provoke these, so they keep the words that a program's author needs.
FOR_PROGRAMS = {
    *("error.not_a_command", "error.not_a_pool", "error.key_reused", "error.unknown_command"),
    *(
        "error.unknown_field",
        "mistake.unknown_command",
        "mistake.unknown_field",
        "mistake.unknown_field_among",
    ),
    "error.which_table",
}
FIGURES = {"low", "high", "level", "dice", "n", "line", "column", "found", "known", "port"}
OF_THE_COMPUTER = {"path", "cause", "host", "format"}
LABELLED = {"field", "first", "second"}
# Where a value is a figure, a person's name, or what the user typed.
OWN_WORDS = {
    "name": "unknown_scene not_on_sheet not_a_vehicle not_a_character not_a_player not_yours foundry_type",
    "value": "damage_code plain_damage too_small too_large public_url bad_site",
    "key": "duplicate_key",
    "type": "foundry_type",
    "text": "in_file",
}


def shown_as_they_stand(key, lang):
    """The values that the message puts on a page with no label."""
    plain = plain_note(lang, Note(key)).key
    names = set(re.findall(r"\{(\w+)\}", catalog(plain.partition(".")[0])[plain][lang]))
    return names - LABELLED if plain != key else names


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_error_shows_an_id_or_a_fields_name(lang):
    """A new error that quotes one needs a stand-in in plain.toml."""
    leaks = {
        (key, name)
        for key in {*catalog("error"), *catalog("mistake")} - FOR_PROGRAMS
        for name in shown_as_they_stand(key, lang) - FIGURES - OF_THE_COMPUTER
        if key.partition(".")[2] not in OWN_WORDS.get(name, "").split()
    }
    assert leaks == set()


def test_each_stand_in_has_an_original_and_needs_no_other_value():
    for key, message in catalog("plain").items():
        original = key.removeprefix("plain.")
        if original != "some_field" and not original.startswith("field."):
            values = catalog(original.partition(".")[0])[original]["en"]
            assert set(re.findall(r"\{\w+", message["en"])) <= set(re.findall(r"\{\w+", values)), key


def models(parent=Fields):
    for model in parent.__subclasses__():
        if model.__module__.startswith("anarchy_table."):
            yield model
            yield from models(model)


def test_every_field_has_a_label(web):
    """A new field needs one under [field] in plain.toml."""
    names = {name for model in models() for name in model.model_fields}
    shapes = (
        sheet_file.SHEET,
        sheet_file.AMP,
        sheet_file.WEAPON,
        sheet_file.TRAIT,
        sheet_file.EFFECT,
        sheet_file.DECK,
    )
    names |= {key for shape in shapes for key in shape.shapes}
    for path in Path(anarchy_table.__file__).parent.rglob("*.py"):
        names |= set(re.findall(r'\b(?:field|first|second)="([a-z_]+)"', path.read_text("utf-8")))
    assert sorted(name for name in names if not field_label("fr", name)) == []


@pytest.fixture
def web(game):
    return Web(game.add("sam", "guard"))


def failed(web, command, key=HOST_KEY, lang="fr"):
    reply = web.send(key, command, **{"accept-language": lang}).json()
    return reply["message"].replace("\xa0", " "), reply.get("field")


TEST = {"do": "test", "actor": "sam", "skill": "firearms"}
ATTACK = {"do": "attack", "actor": "sam"}


@pytest.mark.parametrize(
    ("command", "message", "field"),
    [
        ({**TEST, "risk_face": 3}, "Renseignez « Succès ».", "hits"),
        (
            {"do": "correct", "actor": "sam", "anarchy": 9},
            "Anarchy : 9 est trop grand. Le maximum est 6.",
            "anarchy",
        ),
        ({"do": "award", "actor": [], "karma": 1}, "Personnage : faites au moins un choix.", "actor"),
        ({**ATTACK, "target": []}, "Cible : faites au moins un choix.", "target"),
        ({"do": "heal", "actor": "sam", "target": []}, "Cible : faites au moins un choix.", "target"),
        (
            {"do": "heal", "actor": "sam", "target": ["a", "b"]},
            "Cela ne vise qu’une cible à la fois.",
            "target",
        ),
        ({**ATTACK, "target": ["guard", None]}, "Cible : cette valeur ne convient pas.", "target"),
        ({**ATTACK, "target": "3fa9c2"}, "Ce personnage n’est pas là, ou n’y est plus.", None),
        ({**ATTACK, "target": "guard", "range": "far"}, "Portée : ce choix n’est pas proposé.", "range"),
        ({"do": "award"}, "Renseignez soit « Anarchy », soit « Karma ».", None),
        ({"do": "add", "template": "own:Gone"}, "Ce modèle n’existe pas, ou n’existe plus.", "template"),
        ({"do": "atack"}, "Commande « atack » inconnue. Vouliez-vous dire « attack » ?", "do"),
    ],
)
def test_over_http(web, command, message, field):
    assert failed(web, command) == (message, field)


def test_in_the_readers_language(web):
    command = {**TEST, "against_hits": 0}
    assert failed(web, command, web.seat("sam"), "en") == ("“Their hits” is for the GM only.", "against_hits")
    assert failed(web, {"do": "rest"}, web.seat("sam"), "en") == ("That is for the GM only.", None)


def test_a_sheets_faults_go_by_their_labels(web):
    wrong = sheet(
        "sam", weapons=[{"name": "Gun", "skill": "firearms"}, PISTOL], armor=[], talent="roi", type_=1
    )
    message, field = failed(web, {"do": "add", "sheet": wrong})
    assert field == "sheet"
    assert "- Armes › 1 : il manque « Dommages »." in message
    assert "- Armure : « … » ne convient pas." in message
    assert "- Talent : « roi » est inconnu. Choisissez parmi Ordinaire, Éveillé, Émergé." in message


def test_a_script_keeps_names_and_ids(tmp_path, capsys):
    commands = [{"do": "roll"}, {"do": "move", "actor": "3fa9c2"}]
    (script := tmp_path / "script.json").write_text(json.dumps({"commands": commands}))
    cli.main(["play", str(script), "--json", "--lang", "en"])
    results = json.loads(capsys.readouterr().out)["results"]
    assert [(one["message"], one.get("field")) for one in results] == [
        ("The field “dice” is missing.", "dice"),
        ("Nobody here has the id “3fa9c2”.", None),
    ]
