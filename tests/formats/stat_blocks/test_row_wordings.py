"""One row, whatever its order and punctuation."""

import pytest

from anarchy_table.formats.stat_blocks.amps import read_amp
from anarchy_table.formats.stat_blocks.blocks import read_text

HEAD = "Nyx\nFOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2\n\nCompétences\nSorcellerie 4\n\n"


def sheet(text):
    return read_text(HEAD + text).found[0].sheet


@pytest.mark.parametrize("row", ["Dard 4P (niveau 2)", "Dard 4P (2)", "Dard 4P, niveau 2"])
def test_a_level_after_the_damage(row):
    amp = read_amp(row).value
    assert (amp.name, amp.level, amp.damage.base) == ("Dard", 2, 4)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Dard - sort de combat - N3 - 6P", ("Dard", "spell", 3, "")),
        ("Voile | N2 | sort | cache, un tour", ("Voile", "spell", 2, "cache, un tour")),
        (
            "Voile - sort - rang 2 - Cache le mage aux regards",
            ("Voile", "spell", 2, "Cache le mage aux regards"),
        ),
        ("Bras (alphaware) - cyberware - N2 - +1 dé en Survie", ("Bras", "cyberware", 2, "")),
        ("Bras - cyberware - alphaware - N2 - +1 dé en Survie", ("Bras", "cyberware", 2, "")),
        ("Nerfs 2 - cyberware - 3 - +1 dé en Survie", ("Nerfs 2", "cyberware", 3, "")),
        ("Spell Focus / lvl 2 / +1 die on Sorcery", ("Spell Focus", "focus", 2, "")),
    ],
)
def test_an_amp(row, expected):
    (amp,) = sheet(f"Atouts\n{row}").amps
    assert (amp.name, amp.kind, amp.level, amp.text) == expected


def test_a_list_is_not_one_row():
    read = sheet("Atouts\nYeux (cyberware, niveau 2), Datajack\n\nTraits\nBoiteux (défaut), Dur à cuire")
    assert [row.name for row in (*read.amps, *read.traits)] == ["Yeux", "Datajack", "Boiteux", "Dur à cuire"]


def test_two_traits_that_each_say_what_they_do():
    read = sheet("Traits\nCalme = +1 dé en Survie | Enfant de la balle = +2 dés en Pistage")
    assert [(one.name, len(one.effects)) for one in read.traits] == [("Calme", 1), ("Enfant de la balle", 1)]


def test_a_deck_keeps_its_figures():
    assert sheet("Atouts\n- Cyberdeck, niveau 2, Firewall 3").cyberdeck.firewall == 3


def test_a_weapon_keeps_its_remarks():
    (weapon,) = sheet("Armes\n6P | Korvax (mitrailleuse) | OK/-2/- | bruyante").weapons
    assert (weapon.name, weapon.skill, weapon.ranges) == ("Korvax", "heavy_weapons", (0, -2, None))
    assert "bruyante" in weapon.text


def test_the_numbers_of_a_list_are_no_levels():
    amps = sheet(
        "Atouts\n" + "\n".join(f"{n}) Dard {name} - sort - 6P" for n, name in enumerate("ABC", 1))
    ).amps
    assert [amp.level for amp in amps] == [1, 1, 1]


def test_a_cross_among_ticks_is_a_flaw():
    (found,) = read_text(HEAD + "Traits\n✅ Calme : +1 dé en Survie\n❌ Endetté : doit de l’argent").found
    assert ([one.flaw for one in found.sheet.traits], found.doubts) == ([False, True], ())


def test_a_rating_called_a_level_raises_no_question():
    (found,) = read_text(HEAD.rstrip() + "\nHacking niv. 2\nSurvie niv. 5").found
    assert (found.sheet.skills, found.doubts) == ({"sorcery": 4, "hacking": 2, "survival": 5}, ())


def test_a_specialization_wrapped_to_the_next_line_stays_with_its_skill():
    wrapped = sheet("Skills: Conjuring 4, Hacking 4\n(Hosts), Athletics 1")
    assert wrapped.specializations == {"hacking": "Hosts"}
