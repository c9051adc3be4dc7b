"""The manual's examples run, and it names all that is public."""

import doctest
import json
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

import anarchy_table
from anarchy_table import cli
from anarchy_table.formats.bundled import library
from anarchy_table.formats.sheets import sheet_file
from anarchy_table.rules.ruleset import OPTIONS
from anarchy_table.table.commands import COMMANDS
from anarchy_table.text.reference import rules
from tests.formats.actor_files import read_actors
from tests.test_words import MESSAGES

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


def text(page):
    return PAGES[page].read_text("utf-8")


def missing(page, names):
    return sorted({name for name in names if not re.search(rf"`{re.escape(name)}[`(]", text(page))})


def test_the_readmes_python():
    failed, tried = doctest.testfile(str(PAGES["README.md"]), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    ("command", "line"), re.findall(r"^\$ anarchy (.*)\n(.*)", text("README.md"), re.MULTILINE)
)
def test_the_readmes_commands(command, line, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    cli.main(shlex.split(command))
    assert line in capsys.readouterr().out.splitlines()


def test_the_examples(capsys):
    cli.main(["play", str(ROOT / "docs" / "examples" / "firefight.yaml"), "--json"])
    assert all(result["ok"] for result in json.loads(capsys.readouterr().out)["results"])
    (found,) = read_actors(re.search(r"```yaml\n(.*?)```", text("sheets.md"), re.DOTALL)[1].encode())
    assert (found.sheet.weapons[0].ranges, found.warnings) == ((0, -2, None), ())


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https://)([^)"#]+)', text(page))
    assert [target for target in targets if not (PAGES[page].parent / target).exists()] == []
    for target, anchor in re.findall(r"\]\((?!https://)([^)#]*)#([^)]+)\)", text(page)):
        linked = (PAGES[page].parent / target).read_text("utf-8") if target else text(page)
        headings = re.findall(r"^#+ (.+)", linked.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_each_command_has_a_row_of_its_own():
    assert COMMANDS.keys() - set(re.findall(r"^\| `(\w+)`†? \|", text("commands.md"), re.MULTILINE)) == set()


def test_all_that_is_public_is_named():
    assert (
        missing(
            "commands.md", [*COMMANDS, *(field for kind in COMMANDS.values() for field in kind.model_fields)]
        )
        == []
    )
    commands = (
        getattr(import_module(f"anarchy_table.cli.{module}"), f"{name}_command")
        for name, module in cli.COMMANDS.items()
    )
    flags = [
        flag
        for command in commands
        for option in command.params
        for flag in option.opts
        if flag.startswith("--")
    ]
    assert missing("interface.md", [*anarchy_table.__all__, *OPTIONS, *flags]) == []
    shapes = (sheet_file.SHEET, sheet_file.AMP, sheet_file.WEAPON, sheet_file.EFFECT, sheet_file.DECK)
    assert (
        missing(
            "sheets.md",
            [*(key for shape in shapes for key in shape.shapes), *library.bundled("templates", "en")],
        )
        == []
    )


def test_the_readme_counts_the_rules_that_leave_a_part_to_the_gm():
    ours = {"combat.move", "modifier.cover", "rigging.chase"}
    screens = [rule for id, rule in rules("en").items() if id not in ours]
    left = sum(bool(rule.gm) for rule in screens)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert f"all {len(screens)} rules" in readme
    assert f"It plays {len(screens) - left} in full; the other {left} " in readme


@pytest.mark.parametrize(("page", "lang"), [("first-evening.md", "en"), ("premiere-soiree.md", "fr")])
def test_the_first_evening_names_buttons_as_the_pages_do(page, lang):
    labels = {label for bold in re.findall(r"\*\*(.+?)\*\*", text(page)) for label in bold.split(" → ")}
    # A label may go on, as in "Next scene: {name}".
    known = {re.split(r"\s?:", str(words[lang]))[0] for words in MESSAGES.values()}
    assert labels - known == {"☰", "⋯", "↶"}
