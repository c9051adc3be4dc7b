"""A row keeps to itself, and what is struck out, planned or someone else's takes no effect unasked."""

import pytest

from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.rules import vehicles
from anarchy_table.text import LANGUAGES, tell

ROW = "FOR 4 AGI 4 VOL 3 LOG 3 CHA 2 CHC 2"


def read(lines, answer=None, head=f"Bob\n{ROW}\n"):
    (found,) = read_text(head + lines).found
    for doubt in found.doubts:
        for words in (doubt.question, *doubt.choices.values()):
            assert all("{" not in tell(lang, words) for lang in LANGUAGES)
    assert len(found.doubts) == (answer is not None)
    if answer:
        (found,) = read_text(head + lines, Said(answers={found.doubts[0].id: answer})).found
    return found.sheet


def names(rows):
    return [row.name for row in rows]


def fleet(sheet):
    found = map(vehicles.listed, vehicles.rows_of(sheet))
    return [(one.name, one.vehicle.drone, *names(one.vehicle.weapons)) for one in found]


@pytest.mark.parametrize("bullet", ["- 2x ", "- 2 x ", "– 2× ", "-2x ", "- 2 "])
@pytest.mark.parametrize(
    ("above", "name", "figures"),
    [
        ("Amps\n- Smartlink: +1 die to Firearms", "Rotodrone", "Plating 2, Autopilot 4"),
        ("Atouts\n- Smartlink : +1 dé en Armes à feu", "Rex", "Blindage 2, Autopilote 4"),
    ],
)
def test_a_bullet_may_start_with_a_count(above, bullet, name, figures):
    sheet = read(f"{above}\n{bullet}{name} ({figures})")
    assert [effect.when for effect in sheet.amps[0].effects] == [""]
    assert fleet(sheet) == [(name, True)] * 2


@pytest.mark.parametrize(
    "lines",
    [
        "Drones :\nDoberman : Autopilote 3, Blindage 3, Uzi 6P",
        "Drones :\nDoberman : Uzi 6P, Autopilote 3, Blindage 3",
        "Drones: Doberman (Autopilot 3, Plating 3), Uzi 6P",
        "Drones:\nDoberman, Autopilot 3, Plating 3, Uzi 6P OK OK -",
        "Amps: Doberman (drone): Autopilot 3, Plating 3, Uzi 6P",
        "Équipement :\nDoberman (drone), Autopilote 3, Blindage 3, Uzi 6P",
        "Doberman (drone) : Autopilote 3, Blindage 3, Uzi 6P",
    ],
)
def test_the_gun_on_a_drones_line_is_the_drones(lines):
    sheet = read(f"{lines}\nPistolet lourd 6P")
    assert (fleet(sheet), names(sheet.weapons)) == ([("Doberman", True, "Uzi")], ["Pistolet lourd"])


@pytest.mark.parametrize(
    "lines",
    [
        "Skills: Con 5, ~~Stealth 3~~\nAmps: ~~Smartlink (+1 die to Firearms)~~",
        "Skills: ~~Stealth 3~~, Con ~~4~~ 5\n~~Katana 6P~~",
        "Compétences :\n- Comédie 5\n- ~~Furtivité 3~~\nArmes : [s]Katana 6P[/s]",
        "Compétences : <del>Furtivité 3</del>, Comédie 5\n" + "".join(f"{c}\u0336" for c in "Katana 6P"),
        "~~SKILLS~~\nCon 5",
    ],
)
def test_what_is_struck_out_is_left_out(lines):
    sheet = read(lines)
    assert sheet.skills == {"con": 5}
    assert not (sheet.amps or sheet.weapons or sheet.knowledge or sheet.description)


@pytest.mark.parametrize("skill", ["Skills: Negotiation 4 -> 5", "Négociation 4→5", "Négociation 4 => 5"])
def test_an_arrow_between_ratings_is_asked(skill):
    assert [read(skill, answer).skills["negotiation"] for answer in ("", "4", "5")] == [4, 4, 5]
    assert not read(skill, "").specializations


@pytest.mark.parametrize("skill", ["Negotiation 4 -> 6", "Négociation 4 + CHA → 6", "Négociation 4 → 6 dés"])
def test_an_arrow_may_lead_to_the_pool(skill):
    sheet = read(skill)
    assert (sheet.skills, sheet.specializations) == ({"negotiation": 4}, {})


@pytest.mark.parametrize("agility", ["6+1", "6 + 1", "6 (+1)", "6 -> 7", "6 (7)"])
def test_a_raised_attribute_is_asked_unless_an_amp_explains_it(agility):
    head = f"Bob\nFOR 5 AGI {agility} VOL 4 LOG 2 CHA 3 CHC 3\n"
    assert [read("", answer, head).attributes["agility"] for answer in ("", "7")] == [6, 7]
    assert read("Atouts : Tonus (bioware) : Agilité +1", head=head).attributes["agility"] == 6


@pytest.mark.parametrize(
    "lines",
    [
        "Firearms 2, Knowledge: Law\nCyberarm: +1 die to Athletics, +3 armor, Essence -1\nStealth 3",
        "Armes à feu 2, Connaissances : Law\nFurtivité 3\nBras (cyberware) : +3 armure, Essence -1",
        "Skills\n- Firearms 2\n- Knowledge: Law\n- Stealth 3\nAmps: Arm (cyberware): +3 armor, Essence -1",
    ],
)
def test_a_knowledge_among_skills_takes_nothing_from_the_lines_below(lines):
    sheet = read(lines)
    assert (sheet.knowledge, sheet.skills) == (("Law",), {"firearms": 2, "stealth": 3})
    assert [(amp.essence, sum(one.armor for one in amp.effects)) for amp in sheet.amps] == [(1, 3)]


@pytest.mark.parametrize(
    "above",
    [
        "Corps à corps 8 dés, Pistage 5 dés",
        "Skills: Close Combat 8 dice",
        "Program: Hammer (+2 damage in cybercombat)",
        "Atouts : Focus de Conjuration : +2 dés",
        "Avantages :\n- Vif : +1 dé en Athlétisme",
    ],
)
@pytest.mark.parametrize(
    ("line", "name"), [("Katana : 6P", "Katana"), ("Colt America L36\t5P\tOK\t-2\t-", "Colt America L36")]
)
def test_a_weapon_is_no_part_of_the_line_above(above, line, name):
    assert names(read(f"{above}\n{line}").weapons) == [name]


@pytest.mark.parametrize(
    "lines",
    [
        "Wishlist: Wired reflexes 2, Ares Alpha 8P",
        "At the safehouse: Wired reflexes 2, Ares Alpha 8P",
        "## À acheter\n- Réflexes câblés 2\n- Ares Alpha 8P",
        "Chez le receleur :\nRéflexes câblés 2\nAres Alpha 8P",
    ],
)
@pytest.mark.parametrize("between", ["", "Armor 6\n"])
def test_what_is_under_an_unknown_heading_is_asked(between, lines):
    text = f"Weapons: Katana 6P\n{between}{lines}"
    for sheet in (read(text, ""), read(text, "text")):
        assert (names(sheet.weapons), sheet.amps, sheet.gear) == (["Katana"], (), ())
        assert "Ares Alpha 8P" in sheet.description
    owned = read(text, "owned")
    assert (names(owned.weapons), [amp.level for amp in owned.amps]) == (["Katana", "Ares Alpha"], [2])


@pytest.mark.parametrize("gap", [" — ", " - ", " | ", " / ", " ; ", ", "])
@pytest.mark.parametrize(
    "parts", [("Corps à corps 5", "Épée 5P", "Armure 6"), ("Close Combat 5", "Armor 6", "AK-97 5P")]
)
def test_a_block_on_one_line(gap, parts):
    for text in (gap.join(("Lame", ROW, *parts)), f"Lame\n{ROW}\n{gap.join(parts)}"):
        sheet = read(text, head="")
        assert (sheet.name, sheet.skills, sheet.armor) == ("Lame", {"close_combat": 5}, 6)
        assert [(weapon.damage.base, weapon.text) for weapon in sheet.weapons] == [(5, "")]


def armor_from(effects, answer=None):
    (amp,) = read(f"Amps: Aura (level 2): {effects}", answer).amps
    assert [one.opponent_dice for one in amp.effects if one.opponent_dice] == [-1]
    return sum(one.armor for one in amp.effects)


@pytest.mark.parametrize(
    "effects",
    [
        "Enemies take −1 die against Firearms, −1 Armor",
        "Enemies take −1 die against Firearms and −1 Armor",
        "les ennemis subissent −1 dé contre Armes à feu, −1 en Armure",
    ],
)
def test_an_effect_after_the_opponents_is_asked(effects):
    assert [armor_from(effects, answer) for answer in ("", "text", "owner")] == [0, 0, -1]


@pytest.mark.parametrize("joint", [", you get", ". Gives", ";"])
def test_another_subject_or_sentence_is_the_owners(joint):
    assert armor_from(f"Enemies take −1 die against Firearms{joint} +1 Armor") == 1


def test_a_knowledge_in_mid_line_ends_with_its_line():
    sheet = read("Biotech 5, Knowledge: Law\nMedkit", "description")
    assert sheet.knowledge == ("Law",)


def test_a_deck_below_skills_is_no_knowledge():
    sheet = read("Skills: Hacking 6\nCyberdeck 2: Firewall 2, 9 boxes")
    assert (sheet.knowledge, sheet.cyberdeck.firewall, sheet.cyberdeck.monitor) == ((), 2, 9)


def test_an_amp_with_long_brackets_is_not_the_text_of_the_one_above():
    sheet = read("Amps: Charm (+2 dice to Con)\nVoice modulator (+1 die to Negotiation on the phone)")
    assert names(sheet.amps) == ["Charm", "Voice modulator"]


@pytest.mark.parametrize(
    "lines",
    ["Weapons\nRanged:\nAres Alpha 8P\nMelee:\nKatana 6P", "À distance : Ares Alpha 8P\nMêlée : Katana 6P"],
)
def test_a_heading_that_only_sorts_weapons_asks_nothing(lines):
    assert names(read(lines).weapons) == ["Ares Alpha", "Katana"]


@pytest.mark.parametrize("end", ["+2 dés", "+2 dés en Athlétisme", "+1 action."])
@pytest.mark.parametrize(
    ("below", "name"),
    [
        ("Drone Frelon (Blindage 2, Autopilote 4, Mitraillette 6P)", "Drone Frelon"),
        ("Drone Frelon : Blindage 2, Autopilote 4", "Drone Frelon"),
        ("Yeux de chat (bioware, niveau 1) : +1 dé en Perception", "Yeux de chat"),
        ("Yeux de chat (bioware, niveau 1)", "Yeux de chat"),
        ("Ares Predator 6P OK/-2/-", "Ares Predator"),
    ],
)
def test_a_line_with_a_shape_of_its_own_continues_no_amp(end, below, name):
    (found,) = read_text(f"Bob\n{ROW}\nAtouts : Câblage (cyberware, niveau 2) : {end}\n{below}").found
    assert names((*found.sheet.amps, *found.sheet.gear, *found.sheet.weapons)) == ["Câblage", name]


ENDED_ROWS = [
    "weapons: Ares Predator 6P ok/-2/-, katana 7P",
    "armes : katana 7P",
    "- Katana 7P",
    "contacts: Joe (fixer)",
]


@pytest.mark.parametrize("above", [*ENDED_ROWS, "atouts : yeux cybernétiques (niveau 2)"])
@pytest.mark.parametrize(
    ("line", "armor"),
    [("armor jacket 12", 12), ("veste pare-balles 12", 12), ("lined coat (9)", 9), ("armure 9", 9)],
)
def test_armour_needs_no_capital(above, line, armor):
    assert read(f"{above}\n{line}").armor == armor


@pytest.mark.parametrize("above", ENDED_ROWS)
def test_other_rows_need_no_capital(above):
    assert read(f"{above}\nfurtivité 3").skills == {"stealth": 3}
    assert read(f"{above}\nkarma 4").karma == 4
    (found,) = read_text(f"Bob\n{ROW}\n{above}\ncyberdeck 2").found
    assert found.sheet.cyberdeck or [doubt.kind for doubt in found.doubts] == ["what"]


def test_an_amp_below_a_weapon_needs_no_capital():
    sheet = read("weapons: katana 7P\nwired reflexes (level 2): +1 action")
    assert [amp.level for amp in sheet.amps] == [2]
