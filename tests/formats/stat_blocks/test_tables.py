import pytest

from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.rules.skills import ATTRIBUTES

HEAD = "Fanal\nFOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2\n"
RATINGS = dict(zip(ATTRIBUTES, (8, 3, 2, 4, 1, 5), strict=True))


def one(text, *answers):
    """Each answer goes to the next open question."""
    said = {}
    for answer in (*answers, None):
        (found,) = read_text(text, Said(answers=said)).found
        said |= {found.unanswered[0].id: answer} if answer else {}
    return found


def shapes(headings):
    """As a row, a cell to a line, in pairs, and each number under its heading."""
    words, numbers = headings.split(), [*map(str, RATINGS.values())]
    pairs = [cell for pair in zip(words, numbers, strict=True) for cell in pair]
    texts = f"{headings}\n{' '.join(numbers)}", "\n".join(words + numbers), " ".join(pairs), "\n".join(pairs)
    return [f"Brute\n{text}\nSKILLS: Close Combat 4+A" for text in texts]


def arms(found):
    return [(weapon.name, weapon.damage.base, weapon.ranges) for weapon in found.sheet.weapons]


@pytest.mark.parametrize("text", shapes("STR AGL WIL LOG CHA EDG"))
def test_the_english_books_headings(text):
    found = one(text)
    assert (found.sheet.attributes, found.doubts) == (RATINGS, ())


@pytest.mark.parametrize("text", shapes("STR DEX WIL LOG CHA EDG"))
def test_an_unknown_heading_keeps_its_column_and_is_asked_about(text):
    assert one(text).sheet.attributes == {name: n for name, n in RATINGS.items() if name != "agility"}
    assert one(text, "agility").sheet.attributes == RATINGS
    assert "agility" not in one(text, "none").sheet.attributes


@pytest.mark.parametrize("text", shapes("FOR AGI VOL LOG CHA CHA") + shapes("FOR AGI VOL LOG CHA LCK"))
def test_an_odd_name_for_edge_is_asked_about(text):
    assert "edge" not in one(text).sheet.attributes
    assert one(text, "edge").sheet.attributes == RATINGS


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("headings", ["STR WIL LOG CHA EDG", "AGI WIL LOG CHA EDG", "STR AGI WIL LOG"])
def test_a_row_with_too_few_headings_gives_nothing_until_it_is_answered(headings, gap):
    text = f"Brute\n{headings.replace(' ', gap)}\n{gap.join('832415')}"
    found = one(text)
    assert (found.sheet.kind, found.sheet.attributes) == ("character", {})
    assert "8 3 2 4 1 5" in found.sheet.description
    assert one(text, "usual").sheet.attributes == RATINGS


def test_a_row_with_too_few_numbers_is_asked_about():
    text = HEAD + "DÉFENSE ARMURE KARMA\n7 9"
    assert (one(text).sheet.armor, one(text).sheet.karma) == (0, 0)
    assert (one(text, "first").sheet.armor, one(text, "last").sheet.armor) == (9, 7)


@pytest.mark.parametrize(
    "table",
    [
        "ARMES :\nHachoir\nCarabine Brume\nARMURE : 6\n\n4P\n7P",
        "ARMES\nHachoir\nCarabine Brume\n4P\n7P\nArmure 6",
        "Armes\nNom\nHachoir\nCarabine Brume\nDommages\n4P\n7P\nArmure 6",
        "Armes\nHachoir\n4P\nCarabine Brume\n7P\nArmure 6",
    ],
)
def test_cells_go_back_to_their_rows(table):
    found = one(HEAD + table)
    assert [row[:2] for row in arms(found)] == [("Hachoir", 4), ("Carabine Brume", 7)]
    assert (found.sheet.armor, found.sheet.gear) == (6, ())


@pytest.mark.parametrize("ranges", ["Courte\nOK\nOK\nMoyenne\n–\nOK\nLongue\n–\n-2", "OK – –\nOK OK -2"])
def test_ranges_by_column(ranges):
    found = one(f"{HEAD}ARMES\nHachoir\nCarabine\n4P\n7P\n{ranges}")
    assert arms(found) == [("Hachoir", 4, (0, None, None)), ("Carabine", 7, (0, 0, -2))]


def test_columns_of_different_lengths_are_asked_about():
    text = HEAD + "ARMES\nHachoir\nFilet\nCarabine\n4P\n7P"
    assert arms(one(text)) == []
    found = one(text, "Hachoir", "Carabine")
    assert [row[:2] for row in arms(found)] == [("Hachoir", 4), ("Carabine", 7)]
    assert "Filet" in found.sheet.description


@pytest.mark.parametrize(
    "monitors",
    [
        "MONITEUR DE CONDITION\nPHYSIQUE\nÉTOURDISSANT",
        "Condition Monitor\nPhysical ☐☐☐ -1 ☐☐☐ -2\nStun ☐ ☐ ☐ ☐",
        "Physique [ ] [ ] [ ] [ ]\nÉtourdissant O O O O O",
        "PHYSICAL STUN\n□□□ □□□\n□□□ □□□",
    ],
)
@pytest.mark.parametrize(("armor", "rating"), [("", 0), ("\nArmure 9 ☐☐☐☐☐☐☐☐☐", 9)])
def test_a_monitors_headings_and_boxes_give_nothing(monitors, armor, rating):
    found = one(f"{HEAD}ARMES\nGourdin [VD 4E]\n{monitors}{armor}")
    sheet = found.sheet
    assert (len(sheet.weapons), sheet.gear, sheet.description, found.doubts) == (1, (), "", ())
    assert sheet.armor == rating


@pytest.mark.parametrize(
    ("block", "game"),
    [
        ("B A R S W L I C ESS\n4 5 4 3 3 2 3 2 6", "another Shadowrun"),
        ("B Q S C I W E M R\n4 5 3 2 2 3 6 0 3", "another Shadowrun"),
        ("CON AGI RÉA FOR VOL LOG INT CHA\n4 5 4 3 3 2 3 2", "another Shadowrun"),
        ("Body 4, Agility 5, Reaction 4, Strength 3, Willpower 3, Logic 2, Charisma 2", "another Shadowrun"),
        ("STR 3 AGI 5 WIL 3 LOG 2 CHA 2\nInitiative: 7 + 1D6", "another Shadowrun"),
        ("FOR 3 AGI 5 VOL 3 LOG 2 CHA 2\nCompétences : Furtivité 7 (2+A, RR 1)", "Anarchy 2.0"),
        ("FOR 3 AGI 5 VOL 3 LOG 2 CHA 2\nSeuils de blessures : 6/9/12", "Anarchy 2.0"),
        ("STR 3 AGI 5 WIL 3 LOG 2 CHA 2\nSkills: Ranged Weapons 4, Influence 2", "Anarchy 2.0"),
    ],
)
def test_another_games_block_is_told_so(block, game):
    found = one(f"Guard\n{block}")
    assert game in found.warnings_in("en")[0]
    assert (found.sheet.attributes["strength"], found.sheet.attributes["agility"]) == (3, 5)


def test_con_is_a_skill_and_no_sign_of_another_game():
    assert one(HEAD + "Skills: Con 4, Stealth 2\nAmps: Reaction enhancers 2").sheet.skills["con"] == 4
    assert "game" not in [doubt.kind for doubt in one(HEAD + "Skills: Con 4\nWeapons: Club DV 4S").doubts]


def as_table(rows, kind):
    if kind == "tabs":
        return "\n".join("\t".join(row) + "\t" for row in rows)
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join((head, "|---|:-:|", *body))


@pytest.mark.parametrize("kind", ["tabs", "markdown"])
def test_a_tables_headings_say_what_each_cell_is(kind):
    skills = [("Skill", "Pool", "Attribute", "Rating", "Spec"), ("Stealth", "7", "AGI", "3", "Urban")]
    amps = [
        ("Nom", "Niveau", "Essence", "Type", "Effet"),
        ("Genoux", "2", "1", "cyberware", "+1 dé en Survie"),
    ]
    weapons = [("Arme", "Portée", "Dégâts", "Notes"), ("Carabine", "OK/OK/-2", "7P", "")]
    tables = as_table(skills, kind), "Atouts\n" + as_table(amps, kind), as_table(weapons, kind)
    found = one(HEAD + "\n\n".join(tables))
    (amp,) = found.sheet.amps
    assert (found.sheet.skills, found.sheet.specializations) == ({"stealth": 3}, {"stealth": "Urban"})
    assert (amp.name, amp.kind, amp.level, amp.essence, amp.effects[0].dice) == (
        "Genoux",
        "cyberware",
        2,
        1,
        1,
    )
    assert arms(found) == [("Carabine", 7, (0, 0, -2))]
    assert (found.sheet.knowledge, found.sheet.description) == ((), "")


def test_a_name_wrapped_in_its_cell():
    found = one(HEAD + "Weapon Damage Close Near Far\nRemington\nRoomsweeper 3P OK -2 -\nCrowbar 6P OK - -")
    assert [row[:2] for row in arms(found)] == [("Remington Roomsweeper", 3), ("Crowbar", 6)]


@pytest.mark.parametrize(
    "text",
    [
        "Contact 1 : Mado (barman)\nContact 2 : Tibor (fixer)\nContact 3 :",
        "- Contacts\n  - Mado (barman)\n  - Tibor (fixer)",
        "[color=red][u]Contacts[/u][/color]\n[list]\n[*]Mado (barman)\n[*]Tibor (fixer)\n[/list]",
        "Contacts\nMado (barman)Tibor (fixer)",
        "Contacts\n• Mado (barman) • Tibor (fixer)",
    ],
)
def test_lists_from_forms_outlines_forums_and_pages(text):
    sheet = one(HEAD + text).sheet
    assert [(one.name, one.text) for one in sheet.contacts] == [("Mado", "barman"), ("Tibor", "fixer")]


def test_a_narrow_columns_breaks_fall_anywhere():
    whole = (
        "Skills: Sorcery 3, Conjuring 3, Projectile|Weapons 1, Stealth 2, Survival 4, Firearms|2\n"
        "Amps\nOverdrive Gland (bioware, level 3): +1|Plot Point per Scene\n"
        "Hydraulic Arm (cyberware): +2 dice on|Stealth\nTitanium Bones (cyberware, level 2): +1 armor\n"
        "Gear: Flashlight, Rope, Gas Mask, Fake|SIN"
    )
    wrapped, plain = (one(HEAD + whole.replace("|", gap)).sheet for gap in "\n ")
    assert wrapped == plain
    assert (len(plain.skills), len(plain.amps), plain.gear[-1].name) == (6, 3, "Fake SIN")


def test_a_message_with_no_capitals():
    sheet = one(
        f"voilà mon perso pour jeudi\n{HEAD}traits: Myope : -1 dé en Survie\nkatana 5p, pied-de-biche 4p\n"
        "répliques :\n* Qui paie ?\n\nÀ jeudi !"
    ).sheet
    assert (sheet.name, sheet.cues, sheet.traits[0].effects[0].when) == ("Fanal", ("Qui paie ?",), "")
    assert [weapon.name for weapon in sheet.weapons] == ["katana", "pied-de-biche"]


@pytest.mark.parametrize(
    ("answers", "talent"),
    [("Éveillé : non", "mundane"), ("Awakened? no\nEmerged? yes", "emerged"), ("Éveillée\tOui", "awakened")],
)
def test_a_forms_yes_and_no(answers, talent):
    assert one(HEAD.replace("\n", f"\n{answers}\n", 1)).sheet.talent == talent


def test_a_weapon_does_not_take_a_spells_damage():
    sheet = one(HEAD + "Armes\nCouteau\nSorts\nTrait de givre\n7P").sheet
    assert (sheet.weapons[0].damage.attribute, sheet.amps[0].damage.base) == ("strength", 7)


def test_a_wrapped_word_is_no_heading_and_a_compound_keeps_its_hyphens():
    sheet = one(
        f"{HEAD}Qualities\nBorn to It: +1 die on Projectile\nWeapons\nOld Hand: reroll 1 die on Stealth\n"
        "Weapons\nPied-de-\nbiche 3P OK - -"
    ).sheet
    assert [trait.effects[0].applies_to for trait in sheet.traits] == [("projectile_weapons",), ("stealth",)]
    assert [weapon.name for weapon in sheet.weapons] == ["Pied-de-biche"]


def test_emoji_before_headings_and_a_pdfs_column_headings_are_no_rows():
    sheet = one(
        f"🎭 {HEAD}🔧 __Atouts__\nNom Effet\nOs (cyberware, niveau 2) réduit les dommages de 1\n"
        "Bras (cyberware, niveau 3) +2 dés en Survie\n🛡 Armure 6"
    ).sheet
    assert (sheet.name, sheet.armor) == ("Fanal", 6)
    assert [(amp.name, amp.level, len(amp.effects)) for amp in sheet.amps] == [("Os", 2, 1), ("Bras", 3, 1)]
