import re
from dataclasses import replace
from pathlib import Path

import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import read_contract, read_contract_file
from anarchy_table.pages.contracts.brief import brief
from anarchy_table.pages.rendering.templates import Look

FILE = Path(__file__).parents[3] / "docs" / "examples" / "contract.yaml"
FERRY, _ = read_contract_file(FILE.read_bytes(), FILE.name)


def page(contract, lang="en", secret=True):
    return brief(Look(lang), contract, library.templates(lang), secret=secret)


def words(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def test_the_gm_gets_everything_in_order():
    expected = [
        "A crate crosses the bay at midnight",
        "GM’s secret The crate holds a witness, asleep.",
        "Wake the witness hidden 1 Karma",
        "3 Karma 6,000 ¥ each",
        "Odile Ferrand alias Ms Johnson · neutral GM’s secret She is the accused.",
        "1 The offer Read aloud Rain drums",
        "Handout Timetable Leaves pier 9 at 23:40. No stops.",
        "2 On deck Cast Brask",
        "×3",
        "Host Wheelhouse 8 dice · 2 marks · Patrol IC",
        "Counter Miles to port 4/6",
    ]
    assert re.search(".*".join(map(re.escape, expected)), words(page(FERRY)))
    assert "Secret du MJ She is the accused." in words(page(FERRY, "fr"))


def test_a_stat_line():
    sheet = {
        "name": "Brask",
        "attributes": {"strength": 4, "agility": 5, "willpower": 2, "logic": 3, "charisma": 1},
        "skills": {"firearms": 4},
        "armor": 9,
        "weapons": [{"name": "Pistol", "skill": "firearms", "damage": "6P"}],
    }
    text = words(page(read_contract({"contract": "Run", "cast": [{"sheet": sheet}]})))
    assert re.search(r"Brask Defen.e 8 Armou?r 9 Physical 10 Stun 9 Pistol 9 \(6P\) Firearms 9", text)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_no_secret_changes_a_byte_of_the_players_copy(lang):
    innocent = replace(FERRY, secret="", objectives=FERRY.objectives[:1], cast=(), scenes=())
    html = page(FERRY, lang, secret=False)
    assert html == page(innocent, lang, secret=False)
    for said in ("The Night Ferry", "go astray", "Fog", "Tickets, please.", "Take the crate", "6,000 ¥ each"):
        assert said in html


def test_users_text_stays_text():
    tag = "<marquee>"
    member = {"name": tag, "alias": tag, "secret": tag, "template": tag}
    scene = {
        "name": tag,
        "text": tag,
        "cast": [member],
        "counters": tag,
        "handouts": {"title": tag, "text": tag},
    }
    texts = dict.fromkeys(("contract", "pitch", "secret", "keywords", "cues", "objectives", "reward"), tag)
    html = page(read_contract({**texts, "scenes": [scene]}))
    assert (tag in html, html.count("&lt;marquee&gt;")) == (False, 16)
