import fnmatch
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from markupsafe import Markup, escape

import anarchy_table
from anarchy_table import text
from anarchy_table.pages.builder.drafts import EFFECT_KINDS
from anarchy_table.rules import anarchy, condition, creatures, ruleset, sheet, skills
from anarchy_table.rules.actions import hazards
from anarchy_table.rules.errors import ErrorName
from anarchy_table.text.reference import PAGES, SECTIONS, rules, search
from tests.written_calls import python_calls, template_calls

SOURCE = Path(anarchy_table.__file__).parent
SCRIPT_TYPES = SOURCE.parents[1] / "types.d.ts"
CATALOGS = [path.stem for path in Path(text.CATALOGS).glob("*.toml")]
MESSAGES = {key: message for name in CATALOGS for key, message in text.catalog(name).items()}
CODE = "\n".join(path.read_text("utf-8") for pattern in ("*.py", "*.html") for path in SOURCE.rglob(pattern))

# The functions that take a key and add values of their own, by file and call. The first match counts.
ADDED_VALUES = {
    "*/foundry/*.py draft.warn": (),
    "*/foundry/*.py conversion.warn": (),
    "*/foundry/*.py *.warn": ("name",),
    "* *.add_unread": ("text",),
    "* *.unknown": ("value", "nearest"),
    "* _unknown": ("value",),
    "formats/contracts/*checks.py unknown": ("value",),
    "* _blaming": ("line",),
    "* *lock": ("path",),
    "* _tell": ("actor", "price", "goods"),
    "* described": ("name", "caster", "at", "turns", "dice"),
}


def quoted(prefixes):
    found = re.findall(rf"""["']((?:{"|".join(prefixes)})\.[\w.-]*\w)["'](?! ~)""", CODE)
    return {key for key in found if not key.endswith((".html", ".yaml", ".lock", ".sqlite3"))}


def test_every_message_is_in_both_languages_with_the_same_values():
    for key, message in MESSAGES.items():
        assert set(message) == set(text.LANGUAGES), key
        fr, en = (set(re.findall(r"\{(\w+)", message[lang])) for lang in text.LANGUAGES)
        assert fr == en, key
        assert bool(message["fr"]) == bool(message["en"]), key


def test_every_message_that_the_code_names_exists():
    assert quoted(CATALOGS) - MESSAGES.keys() == set()


@cache
def keys_like(written):
    """`log.flag.*` may be any of its family. A text that does not start with a catalog's name is no key."""
    if "*" not in written:
        return [written] if written in MESSAGES else []
    return fnmatch.filter(MESSAGES, written) if written.partition(".")[0] in CATALOGS else []


def placeholders(key, values):
    """With those of the messages that its `{name:@}` are known to bring in."""
    message = MESSAGES[key]["en"]
    names = set(re.findall(r"\{(\w+)", message))
    for name in re.findall(r"\{(\w+):@\}", message):
        others = {other: texts for other, texts in values.items() if other != name}
        names.update(*(placeholders(inner, others) for inner in values.get(name, ()) if inner in MESSAGES))
    return names


def is_plain_family(key):
    """None of its messages hands its values on to another."""
    return "*" in key and not any(":@}" in MESSAGES[one]["en"] for one in keys_like(key))


def value_faults(file, source):
    """A key that is put together as the code runs must fit one message of its family."""
    for call in (python_calls if file.endswith(".py") else template_calls)(source):
        keys = next((texts for texts in call.arguments if any(map(keys_like, texts))), ())
        if not keys or call.spreads or call.function.endswith(".startswith"):
            continue
        caller = f"{file} {call.function}"
        added = next((names for like, names in ADDED_VALUES.items() if fnmatch.fnmatchcase(caller, like)), ())
        for key in filter(keys_like, keys):
            wanted = [placeholders(one, call.values) for one in keys_like(key)]
            if missing := min((names - {*call.values, *added} for names in wanted), key=len):
                yield f"{file}:{call.line}: {key} needs {', '.join(sorted(missing))}"
            elif (unused := call.values.keys() - {"secret"}.union(*wanted)) and is_plain_family(key):
                yield f"{file}:{call.line}: no {key} takes {', '.join(sorted(unused))}"


def test_every_message_is_given_the_values_that_it_needs():
    files = [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.html")]
    faults = [
        fault
        for path in files
        for fault in value_faults(path.relative_to(SOURCE).as_posix(), path.read_text("utf-8"))
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("file", "source", "fault"),
    [
        ("a.py", 'raise Limit("error.too_many", what="items", limit=3)', "error.too_many needs high"),
        ("a.py", 'play.card("log.says" if loud else "log.dice", n=2)', "log.says needs actor, text"),
        ("a.py", 'key = "log.dice"; translate(lang, key, count=2)', "log.dice needs n"),
        ("a.py", 'Note("log.dice", None, {"count": 2})', "log.dice needs n"),
        ("a.py", 'note("log.award", why="log.dice")', "log.award needs n"),
        ("a.py", 'note(f"log.flag.{flag}", count=2)', "no log.flag.* takes count"),
        ("a.html", '{{ t("log.dice", count=2) }}', "log.dice needs n"),
        ("a.html", '{{ c.heading(t("log.flag." ~ flag, count=2)) }}', "no log.flag.* takes count"),
    ],
)
def test_a_misnamed_value_is_found(file, source, fault):
    assert list(value_faults(file, source)) == [f"{file}:1: {fault}"]


def test_the_scripts_know_our_error_names():
    declared = re.search(r"^type ErrorName =([^;]*);", SCRIPT_TYPES.read_text("utf-8"), re.MULTILINE)
    assert re.findall(r'"(\w+)"', declared[1]) == list(get_args(ErrorName))


@pytest.mark.parametrize(
    ("prefix", "ids"),
    [
        ("label.skill", skills.SKILLS),
        ("label.test", (*skills.ATTRIBUTE_TESTS, *skills.DEFENSES)),
        ("label.spend", anarchy.SPENDS),
        ("label.status", condition.STATUSES),
        ("label.hazard", hazards.HAZARDS),
        ("label.option", ruleset.OPTIONS),
        ("reference.option", ruleset.OPTIONS),
        ("label.amp_kind", sheet.AMP_KINDS),
        ("label.power", (*creatures.SPIRITS, *creatures.SPRITES)),
        ("builder.effect", EFFECT_KINDS),
    ],
)
def test_every_id_has_its_label(prefix, ids):
    assert [id for id in ids if f"{prefix}.{id}" not in MESSAGES] == []


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_every_rule_has_a_title_and_a_text(lang):
    assert len(rules(lang)) == 97
    assert [
        rule.id
        for rule in rules(lang).values()
        if not rule.title or not (rule.screen or rule.book or rule.ruling)
    ] == []


def test_every_rule_that_the_code_cites_is_in_the_reference():
    assert quoted(SECTIONS) - PAGES.keys() == set()


def test_search_forgives_accents_and_case():
    assert search("fr", "SONNE")[0].id == "damage.staggered"
    assert [rule.id for rule in search("en", "magic.drain")] == ["magic.drain"]


def test_plurals_and_users_text():
    assert [text.translate(lang, "log.dice", n=n) for lang in ("fr", "en") for n in (0, 2)] == [
        "0 dé",
        "2 dés",
        "0 dice",
        "2 dice",
    ]
    assert text.translate("en", "log.says", actor="{text}", text="{0} %s") == "{text}: {0} %s"
    assert escape(text.translate("en", "log.says", actor=Markup("<b>"), text="&")) == "&lt;b&gt;: &amp;"
    assert [text.percent("en", chance) for chance in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]
