from dataclasses import replace

import pytest

from anarchy_table.formats.bundled.runners import runners
from anarchy_table.rules import creation
from anarchy_table.rules.sheet import METATYPES, TALENTS

ROLES = [
    "samurai",
    "adept",
    "mage",
    "shaman",
    "decker",
    "technomancer",
    "rigger",
    "face",
    "infiltrator",
    "medic",
]


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("id", ROLES)
def test_each_is_legal_spends_every_point_and_has_a_voice(id, lang):
    sheet = runners(lang)[id].sheet
    assert list(creation.broken_limits(sheet)) == []
    assert [budget for budget in creation.budgets(sheet) if budget.spent != budget.allowed] == []
    assert (len(sheet.keywords), len(sheet.dispositions), len(sheet.cues)) == (5, 3, 4)
    assert [trait.flaw for trait in sheet.traits] == [False, False, True]


def test_they_cover_every_metatype_and_talent():
    sheets = [runner.sheet for runner in runners("fr").values()]
    assert list(runners("fr")) == ROLES
    assert ({one.metatype for one in sheets}, {one.talent for one in sheets}) == ({*METATYPES}, {*TALENTS})


@pytest.mark.parametrize("id", ROLES)
def test_both_languages_have_the_same_numbers_and_their_own_words(id):
    fr, en = (runners(lang)[id].sheet for lang in ("fr", "en"))

    def numbers(sheet):
        vehicles = [row.vehicle for row in (*sheet.amps, *sheet.gear) if row.vehicle]
        mounted = [weapon for vehicle in vehicles for weapon in vehicle.weapons]
        rows = (*(replace(amp, vehicle=None) for amp in sheet.amps), *sheet.traits, *sheet.weapons, *mounted)
        return [
            replace(row, name="", text="", effects=[replace(one, when=bool(one.when)) for one in row.effects])
            for row in rows
        ]

    assert numbers(fr) == numbers(en)
    assert not {*fr.cues, *fr.dispositions, fr.description} & {*en.cues, *en.dispositions, en.description}
