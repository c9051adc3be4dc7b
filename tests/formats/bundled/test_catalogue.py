import pytest

from anarchy_table.formats.bundled import catalogue, library
from anarchy_table.rules.sheet import Amp, Effect, Item


@pytest.mark.parametrize("rows", catalogue.ROWS)
def test_every_entry_has_one_id_in_both_languages_and_is_found_by_all_its_names(rows):
    french, english = (catalogue.entries(rows, lang) for lang in ("fr", "en"))
    assert [entry.id for entry in french] == [entry.id for entry in english]
    assert len({entry.id for entry in french}) == len(french)
    for one, twin in zip(french, english, strict=True):
        level = getattr(one.value, "level", None)
        assert catalogue.find(rows, twin.value.name, level, lang="en") == twin.value
        for name in one.search.split(" · "):
            assert catalogue.find(rows, name.upper(), level) in (one.value, twin.value), name


def test_an_amp_is_found_at_a_level():
    assert catalogue.find("amps", "confusion").effects == (Effect(dice=-1),)
    assert catalogue.find("amps", "Confusion", 4).effects == (Effect(dice=-3),)
    typed = catalogue.find("amps", "reflexes cables", 5)
    assert (typed.level, typed.effects) == (5, (Effect(extra_actions=1, scene_anarchy=1),))
    assert catalogue.find("gear", "smoke grenade") == Item("Smoke grenades", uses=3)
    assert catalogue.find("amps", "Nothing of the kind") is None


def test_the_same_thing_found_twice_is_two_things():
    assert catalogue.find("weapons", "Knife") is not catalogue.find("weapons", "Knife")


def test_a_level_that_is_not_known_is_marked():
    known = {entry.id: entry.level_known for entry in catalogue.entries("amps", "fr")}
    assert known["manabolt-2"] and known["tailored-pheromones-3"]
    assert not known["wired-reflexes-3"] and not known["tailored-pheromones-4"]


def test_a_name_that_was_already_there_gives_what_it_gave():
    assert library.goods("amp", "Soins") == Amp("Soins", "spell", 1, spell="healing")
    bones = Amp("Ossature renforcée", "cyberware", 2, 1, (Effect(damage_reduction=1),))
    assert library.goods("amp", "Ossature renforcée") == bones
    assert library.goods("amp", "Ossature renforcée (titane)").effects == (Effect(damage_reduction=3),)
    assert library.goods("amp", "Bone lacing").effects == (Effect(damage_reduction=2),)
