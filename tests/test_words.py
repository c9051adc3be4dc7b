import re
from pathlib import Path

import pytest
from markupsafe import Markup, escape

import anarchy_table
from anarchy_table import text
from anarchy_table.pages.drafts import EFFECT_KINDS
from anarchy_table.rules import anarchy, condition, creatures, hazards, options, sheet, skills
from anarchy_table.text.reference import PAGES, SECTIONS, rules, search

SOURCE = Path(anarchy_table.__file__).parent
CATALOGS = [path.stem for path in Path(text.CATALOGS).glob("*.toml")]
MESSAGES = {key: message for name in CATALOGS for key, message in text.catalog(name).items()}
CODE = "\n".join(path.read_text("utf-8") for pattern in ("*.py", "*.html") for path in SOURCE.rglob(pattern))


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


@pytest.mark.parametrize(
    ("prefix", "ids"),
    [
        ("label.skill", skills.SKILLS),
        ("label.test", (*skills.ATTRIBUTE_TESTS, *skills.DEFENSES)),
        ("label.spend", anarchy.SPENDS),
        ("label.status", condition.STATUSES),
        ("label.hazard", hazards.HAZARDS),
        ("label.option", options.OPTIONS),
        ("reference.option", options.OPTIONS),
        ("label.amp_kind", sheet.AMP_KINDS),
        ("label.power", (*creatures.SPIRITS, *creatures.SPRITES)),
        ("builder.effect", EFFECT_KINDS),
    ],
)
def test_every_id_has_its_label(prefix, ids):
    assert [id for id in ids if f"{prefix}.{id}" not in MESSAGES] == []


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_every_rule_has_a_title_and_a_text(lang):
    assert len(rules(lang)) == 95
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
