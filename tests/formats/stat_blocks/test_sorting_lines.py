"""A line's own shape, where actors start, and what a user makes of a line."""

import random
from pathlib import Path
from typing import get_args

import pytest

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Role, Said
from anarchy_table.rules import pools
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.errors import Problem
from anarchy_table.text import LANGUAGES, translate

ROW = "FOR 3 AGI 4 VOL 5 LOG 2 CHA 6 CHC 1"
TYPED = [path.read_text("utf-8") for path in sorted(Path(__file__).parents[2].glob("fixtures/typed/*.txt"))]


def read(text, **roles):
    """Each role is given the start of a line, or of several."""
    lines = [line for found in read_file(text.encode()).found for line in found.lines]
    said = {line.id: role for role, start in roles.items() for line in lines if line.text.startswith(start)}
    return read_file(text.encode(), said=Said(said)).found


def one(text, **roles):
    (found,) = read(text, **roles)
    return found


def names(rows):
    return [row.name for row in rows]


def dice(sheet, test):
    return pools.build(Actor("", sheet), pools.named_check(test), pools.Choices()).pool.dice


def became(found):
    return [" ".join(one.what for one in line.became) for line in found.lines]


def test_lines_added_under_the_wrong_heading():
    found = one(
        f"Nom : Vieux Corbeau\nHumain chaman\n{ROW}\nSorcellerie 5\nSorts : Éclair mana 6P, Invisibilité\n"
        "Focus de pouvoir niv 2 : +2 dés en sorcellerie\nBâton 3P\nContacts : Bob le fixer\nPistolet lourd 6P"
    )
    assert became(found)[4:] == ["spell spell", "amp", "weapon", "contact", "weapon"]
    assert (dice(found.sheet, "sorcery"), names(found.sheet.weapons)) == (12, ["Bâton", "Pistolet lourd"])


@pytest.mark.parametrize("heading", ["Contacts", "Sorts", "Équipement", "Défauts", "Atouts", "Tags"])
@pytest.mark.parametrize("layout", ["{} : Zig\n{}", "{} : Zig, {}", "{}\n- Zig\n- {}"])
@pytest.mark.parametrize("weapon", ["Ares Predator 6P", "Zap 6P OK -2 -", "Shotgun (6P)"])
def test_a_weapon_is_one_under_any_heading(heading, layout, weapon):
    found = one(f"Lou\n{ROW}\n{layout.format(heading, weapon)}")
    assert [weapon.damage.code() for weapon in found.sheet.weapons] == ["6P"]
    assert [one.name for line in found.lines for one in line.became].count("Zig") == 1


def test_a_weapon_below_the_cues_is_no_cue():
    sheet = one(f"Lou\n{ROW}\nRépliques : « Katana 5P »\nAres Predator 6P, couteau").sheet
    assert (sheet.cues, names(sheet.weapons)) == (("Katana 5P",), ["Ares Predator", "couteau"])


def test_one_line_of_everything():
    sheet = one(f"Lou\n{ROW}\nKatana 5P, Veste blindée 9, 3 fumigènes").sheet
    assert (names(sheet.weapons), sheet.armor) == (["Katana"], 9)
    assert [(item.name, item.uses) for item in sheet.gear] == [("Veste blindée", 0), ("fumigènes", 3)]


def test_a_spell_named_like_a_weapon_stays_a_spell():
    sheet = one(f"Lou\n{ROW}\nSorts : Arc électrique 6P, Lame de vent 5P").sheet
    assert (names(sheet.amps), sheet.weapons) == (["Arc électrique", "Lame de vent"], ())


def test_a_message_with_everything_under_amps():
    sheet = one(
        f"Voici mon perso : Tonnerre, ork decker\n{ROW}\nAtouts : Datajack, Cyberdeck 2, Veste blindée (9)\n"
        "armes : Ares Predator 6P, couteau\ndéfaut : myope\ndis moi si ça te va 🙂"
    ).sheet
    assert (sheet.name, sheet.metatype, sheet.armor, bool(sheet.cyberdeck)) == ("Tonnerre", "ork", 9, True)
    assert (names(sheet.weapons), names(sheet.traits)) == (["Ares Predator", "couteau"], ["myope"])


@pytest.mark.parametrize(
    "text",
    [
        f"Yo, mon perso c'est Brique, un troll. {ROW}, armes à feu 3. Il a une hache (8P) et un fusil 9P.",
        f"Salut ! Je joue Brique, troll.\n{ROW}\nJ'ai 3 en armes à feu. Il manie sa hache 8P, un fusil 9P",
        f"Mon perso s'appelle Brique et c'est un troll. Il a {ROW}. Il a 3 en armes à feu. "
        "Il porte une hache 8P et il a un fusil 9P.",
        f"Hey, my character is Brique (troll). {ROW}. Firearms 3. He carries an axe 8P and a rifle (9P).",
    ],
)
def test_a_character_in_sentences(text):
    sheet = one(text).sheet
    assert (sheet.name, sheet.metatype, sheet.skills) == ("Brique", "troll", {"firearms": 3})
    assert ([weapon.damage.code() for weapon in sheet.weapons], sheet.specializations) == (["8P", "9P"], {})


def test_a_hunter_is_not_his_prey():
    sheet = one(f"Lou, chasseuse de trolls, mage hunter\n{ROW}").sheet
    assert (sheet.metatype, sheet.talent) == ("human", "mundane")


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize(
    "row", [lambda cells: "".join(f"{cell:44}" for cell in cells), "\t".join, "      ".join]
)
def test_actors_side_by_side(row, count):
    blocks = [
        [name, "FOR AGI VOL LOG CHA CHC", f"{n} 2 3 2 2 1", f"Compétences : Survie {n}", f"Armure : {3 * n}"]
        for n, name in enumerate(["PORTIER", "VOLEUSE", "CHEF"][:count], 1)
    ]
    text = "\n".join(map(row, zip(*blocks, strict=True))) + f"\n\nLou\n{ROW}\nSurvie 4     Armure 12"
    assert [
        (one.sheet.name, one.sheet.attributes["strength"], one.sheet.skills["survival"]) for one in read(text)
    ] == [*[("PORTIER", 1, 1), ("VOLEUSE", 2, 2), ("CHEF", 3, 3)][:count], ("Lou", 3, 4)]


@pytest.mark.parametrize(
    "amps",
    [
        "CINDER LASH (SPELL)\n\n2\t\tCombat spell. Damage of 5P, defense A + L.\n\nKEEN EYE\n\n1\t{}",
        "CINDER LASH (SPELL)\n2\nCombat spell. Damage of 5P,\ndefense A + L.\nKEEN EYE\n1\n{}",
        "Cinder lash (spell, level 2)\nCombat spell. Damage of 5P, defense A + L.\nKeen eye\n{}",
    ],
)
def test_an_amps_text_below_its_name(amps):
    sheet = one(f"Lou\n{ROW}\nSHADOW AMPS\n{amps.format('Adds +2 dice to Perception tests.')}").sheet
    lash, _ = sheet.amps
    assert (lash.kind, lash.level, lash.spell, lash.damage.code()) == ("spell", 2, "indirect", "5P")
    assert (sheet.weapons, sheet.gear, dice(sheet, "perception")) == ((), (), 9)


UNSEEN = f"""Fiche du club
Lou
{ROW}
QUINCAILLERIE
Vieille pétoire
7P OK -2 -
Lentilles
Elles donnent +2 dés en Perception
Corde, Lampe
Jamais sans mon café
Son cousin
"""


def test_a_layout_that_nobody_has_seen_is_put_right_line_by_line():
    found = one(
        UNSEEN,
        actor="Lou",
        nothing=("Fiche", "QUINC", "Son"),
        weapon="Vieille",
        amp="Lentilles",
        continued="Elles",
        gear="Corde",
        cue="Jamais",
    )
    sheet = found.sheet
    assert (sheet.name, sheet.description, sheet.cues) == ("Lou", "", ("Jamais sans mon café",))
    assert [(weapon.name, weapon.damage.code()) for weapon in sheet.weapons] == [("Vieille pétoire", "7P")]
    assert (names(sheet.amps), names(sheet.gear)) == (["Lentilles"], ["Corde", "Lampe"])
    assert became(found)[3:] == [
        *("nothing", "weapon", "continued", "amp", "continued", "gear gear", "cue", "nothing")
    ]


def test_a_heading_outlasts_a_change_to_its_line():
    sheet = one(f"Lou\n{ROW}\nContacts : Corde\nBob", gear="Contacts").sheet
    assert (names(sheet.gear), names(sheet.contacts)) == (["Corde"], ["Bob"])


def test_a_line_starts_another_actor():
    text = f"Lou\n{ROW}\nContacts : Bob\nle chien de Bob\nMorsure 4P\n{ROW}"
    lou, dog = read(text, actor="le chien")
    assert (names(lou.sheet.contacts), lou.sheet.weapons) == (["Bob"], ())
    assert (dog.sheet.name, names(dog.sheet.weapons)) == ("le chien de Bob", ["Morsure"])
    assert one(f"{ROW}\nLou\nSurvie 2", actor="Lou").sheet.name == "Lou"


def test_an_edit_never_moves_a_correction_to_another_line():
    def gear(text, said):
        return names(read_file(f"Lou\n{ROW}\nContacts\n{text}".encode(), said=said).found[0].sheet.gear)

    *_, rope, first, _, _ = one(f"Lou\n{ROW}\nContacts\nCorde\nLampe\nBob\nLampe").lines
    said = Said({rope.id: "gear", first.id: "gear"})
    assert gear("Corde\nLampe\nBob\nLampe", said) == ["Corde", "Lampe"]
    assert gear("Ada\nCorde\nLampe\nBob\nLampe", said) == ["Corde", "Lampe"]
    assert gear("Cordelia\nBob\nLampe", said) == []


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Équipement : Lunettes (+2 dés en Perception)", "amps"),
        ("Lunettes : +2 dés en Perception", "traits"),
        ("Description : Grande.\nLunettes (cyberware) : +2 dés en Perception", "amps"),
    ],
)
def test_a_bonus_with_no_place_is_asked_about(line, answer):
    text = f"Lou\n{ROW}\n{line}"
    found = one(text)
    (doubt,) = found.doubts
    (answered,) = read_file(text.encode(), said=Said(answers={doubt.id: answer})).found
    assert (dice(found.sheet, "perception"), dice(answered.sheet, "perception")) == (7, 9)


@pytest.mark.parametrize("text", TYPED)
def test_every_line_is_accounted_for_whatever_is_said_of_them(text):
    rng, typed = random.Random(text), [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    ids = [line.id for found in read(text) for line in found.lines]
    for _ in range(20):
        said = Said({id: rng.choice(get_args(Role)) for id in rng.sample(ids, 3)})
        try:
            reading = read_file(text.encode(), said=said)
        except Problem:  # its attributes were made something else
            continue
        lines = [line for found in reading.found for line in found.lines]
        assert reading.refused or [line.text for line in lines] == typed
        for key in {f"preview.became.{one.what}" for line in lines for one in line.became}:
            assert all(translate(lang, key) != key for lang in LANGUAGES)
