"""One unknown word in a file does not cost the actor."""

import pytest

from anarchy_table.formats.sheet_import.actor_files import explain, read_file
from anarchy_table.formats.sheets.doubts import NOTHING_SAID, Said
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.sheet import Effect

HEAD = "nom: Brume\nattributs: {FOR: 2, AGI: 3, VOL: 5, LOG: 4, CHA: 3, Chance: 2}\n"


def read(rows, said=NOTHING_SAID):
    (found,) = read_file((HEAD + rows).encode(), "brume.yaml", said).found
    return found


def answered(rows, choice):
    (doubt,) = read(rows).doubts
    return read(rows, Said(answers={doubt.id: choice})).sheet


@pytest.mark.parametrize("key", ["atouts", "sorts"])
def test_a_spell_of_an_unknown_sort_is_asked_about_in_the_files_words(key):
    rows = f"{key}: [{{nom: Mirage, sort: illusion, niveau: 2}}]"
    found = read(rows)
    (amp,) = found.sheet.amps
    assert (amp.kind, amp.spell, amp.level, amp.text) == ("spell", None, 2, "sort : illusion")
    assert "Mirage, sort: “illusion” is unknown" in found.warnings_in("en")[0]
    (amp,) = answered(rows, "mental").amps
    assert (amp.kind, amp.spell, amp.text) == ("spell", "mental", "")


@pytest.mark.parametrize(("word", "spell"), [("indirect", "indirect"), ("manipulation", None)])
def test_under_spells_a_type_is_the_spells(word, spell):
    (amp,) = read(f"sorts: [{{nom: Gifle, type: {word}, dommages: 5P}}]").sheet.amps
    assert (amp.kind, amp.spell, amp.damage.code()) == ("spell", spell, "5P")


def test_an_amp_of_an_unknown_kind_gives_its_owner_nothing_meanwhile():
    rows = "atouts: [{nom: Voile, genre: sortilège, effets: [{dés: 3, sur: Furtivité}]}]"
    assert read(rows).sheet.amps[0].effects == ()
    (amp,) = answered(rows, "spell").amps
    assert (amp.kind, amp.effects) == ("spell", (Effect(dice=3, applies_to=("stealth",)),))


@pytest.mark.parametrize("effect", ["{dés: 3, sur: Cuisine}", "{dés: 3, contre: Perception}"])
def test_an_effect_with_an_unknown_word_is_text_and_does_not_widen(effect):
    found = read(f"atouts: [{{nom: Don, effets: [{effect}, {{armure: 1}}]}}]")
    assert (found.sheet.amps[0].effects, found.suggestions) == ((Effect(armor=1),), ())
    assert "dés : 3" in found.sheet.amps[0].text
    assert "no automatic effect" in found.warnings_in("en")[0]


def test_a_weapon_with_an_unknown_skill_is_gear_until_it_has_one():
    rows = "armes: [{nom: Lasso, compétence: rodéo, dommages: 3E}]"
    assert (read(rows).sheet.weapons, read(rows).sheet.gear[0].name) == ((), "Lasso")
    assert answered(rows, "projectile_weapons").weapons[0].skill == "projectile_weapons"


def test_an_unknown_metatype_is_asked_about():
    assert read("race: pixie").sheet.description == "race : pixie"
    assert answered("race: pixie", "elf").metatype == "elf"


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("atouts: [Datajack]\nsorts:\n- {nom: Gifle, niveau: 200}", "line 5, sorts.1.niveau:"),
        ("armes:\n- {nom: Lasso, compétence: Corps à corps}", "armes.1: “dommages” is missing"),
    ],
)
def test_a_refusal_speaks_in_the_files_own_keys(rows, fault):
    with pytest.raises(Problem) as failure:
        read(rows)
    assert fault in explain("en", failure.value)
