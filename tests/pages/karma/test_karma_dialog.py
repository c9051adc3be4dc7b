"""The form that asks what an amp gives, at each of its steps."""

import html
import json
import re

import pytest

from anarchy_table.pages.dialogs import dialog
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from tests.game import seat

SIGHT = {"name": "Sight", "effects": [{"dice": 3, "applies_to": "firearms"}]}
AMPS = [SIGHT, {"name": "Flame", "spell": "indirect"}, {"name": "Mend", "spell": "healing"}]


@pytest.fixture
def form(game):
    game.add("mage", karma=4, amps=AMPS)

    def draw(amp, **chosen):
        query = {"actor": "mage", "amp": amp, "chosen": json.dumps(chosen)}
        return dialog(Reader(game.table, seat("mage"), Look("en")), "karma", query)

    return draw


def menu(page, name):
    """Its plain options, then those that stand apart."""
    found = re.search(rf'<select name="{name}".*?</select>', page, re.DOTALL)
    plain, _, apart = found[0].partition("<optgroup") if found else ("", "", "")
    return [[html.unescape(o) for o in re.findall(">([^<>]+)</option>", part)] for part in (plain, apart)]


def test_a_roll_is_asked_for_when_the_effect_needs_one(form):
    assert menu(form("Sight", effects=[{"armor": 1}]), "effects.0.applies_to") == [[], []]
    assert menu(form("Flame", effects=[{"damage": 1}]), "effects.0.applies_to") == [[], []]
    plain, apart = menu(form("Sight", effects=[{"dice": 1}]), "effects.0.applies_to")
    assert ("Stealth" in plain, apart) == (True, ["Firearms"])
    assert "Stealth" not in menu(form("Sight", effects=[{"damage": 1}]), "effects.0.applies_to")[0]


def test_only_what_would_work_is_offered(form):
    assert "+1 armour" in menu(form("Sight"), "effects")[0]
    assert "+1 armour" not in menu(form("Flame"), "effects")[0]
    assert menu(form("Mend"), "effects") == [["Choose…", "Words only"], []]
    assert menu(form(""), "amp_kind")[1] == ["Complex form"]
    assert menu(form(""), "level")[0] == ["Choose…", "1 · 1 Karma", "2 · 3 Karma"]


@pytest.mark.parametrize(("amp", "chosen"), [("Gone", {}), ("", {"level": "x"}), ("Sight", {"effects": 3})])
def test_a_form_that_makes_no_sense_is_refused(form, amp, chosen):
    with pytest.raises(Problem):
        form(amp, **chosen)
