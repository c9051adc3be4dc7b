"""What one item means is settled by its words or by the game's arithmetic, or else it is asked."""

import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.bundled.runners import runners
from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.rows import Around, read_amp, read_trait, read_weapon
from anarchy_table.formats.stat_blocks.wording import row_in_words
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.rules import pools
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.sheet import Amp, Effect, Trait
from anarchy_table.text import LANGUAGES, tell

ROW = "FOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2"
MAGE = "Compétences : Conjuration 4, Sorcellerie 3, Armes à feu 2\n"


def read(lines, *answers, head=""):
    """Answers the questions in turn. All must have words in both languages."""
    text, said = f"Lou\n{head}\n{ROW}\n{lines}".encode(), {}
    found = read_file(text).found[0]
    for answer in answers:
        assert answer in found.unanswered[0].choices
        said[found.unanswered[0].id] = answer
        found = read_file(text, said=Said(answers=said)).found[0]
    for doubt in found.doubts:
        for words in (doubt.question, *doubt.choices.values()):
            assert all("{" not in tell(lang, words) for lang in LANGUAGES)
    return found


def sure(lines, **more):
    found = read(lines, **more)
    assert found.doubts == ()
    return Actor("", found.sheet)


def asked(lines, *answers, **more):
    found = read(lines, *answers, **more)
    assert found.doubts and bool(found.unanswered) != bool(answers)
    return Actor("", found.sheet)


def dice(actor, *tests):
    checks = (pools.named_check(test, actor.sheet.own_skills.get(test)) for test in tests)
    return [pools.build(actor, check).pool.dice for check in checks]


ROLLS = ("conjuring", "firearms", "perception")


@pytest.mark.parametrize(
    "amp",
    [
        "Focus de Conjuration (+2 dés)",
        "Focus d’invocation niveau 3 : +2D",
        "Conjuring Focus: Add 2 dice.",
        "Improved Ability (Conjuring): +2 dice",
        "Fétiche (Conjuration, +2 dés)",
        "Old bone: When making Conjuring tests, gain 2 dice.",
    ],
)
def test_a_bonus_is_for_the_roll_that_its_row_names(amp):
    assert dice(sure(f"{MAGE}Atouts :\n• {amp}"), *ROLLS) == [11, 6, 8]


def test_the_catalogue_knows_what_a_bonus_is_for():
    assert dice(sure(f"{MAGE}Atouts : Smartlink (+1 dé)"), *ROLLS) == [9, 7, 8]


@pytest.mark.parametrize(
    "row",
    [
        "Atouts : Focus de pouvoir (+2 dés)",
        "SHADOW AMPS\nRaven feather: Gain 2 dice.",
        "Avantages : Ami des animaux (+2 dés)",
    ],
)
def test_a_bonus_that_names_no_roll_waits_for_an_answer(row):
    for answers, expected in [
        ((), [9, 6, 8]),
        (("conjuring",), [11, 6, 8]),
        (("every_roll",), [11, 8, 10]),
        (("switch",), [9, 6, 8]),
    ]:
        assert dice(asked(MAGE + row, *answers), *ROLLS) == expected
    sheet = asked(MAGE + row).sheet
    assert "2 d" in (*sheet.amps, *sheet.traits)[0].text


def test_a_file_of_phrases_is_asked_too():
    text = f"nom: Lou\nattributs: {ROW}\natouts: [{{nom: Grigri, effets: +2 dés}}]"
    (found,) = read_file(text.encode()).found
    assert (found.sheet.amps[0].effects, [doubt.kind for doubt in found.doubts]) == ((), ["rolls"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_bonus_to_every_roll_says_so_and_reads_back(lang):
    effects = (Effect(dice=1, rerolls=1), Effect(opponent_dice=-1))
    for row, reader in (
        (Amp("Aura", effects=effects), read_amp),
        (Trait("Aura", False, effects), read_trait),
    ):
        again = reader(row_in_words(lang, row))
        assert (again.value, again.doubts) == (row, ())


def test_a_line_alone_gives_its_doubts_and_takes_their_answers():
    (doubt,) = (first := read_amp("Grigri : +2 dés")).doubts
    again = read_amp("Grigri : +2 dés", around=Around(Said(answers={doubt.id: "every_roll"})))
    assert (first.value.effects, again.value.effects) == ((), (Effect(dice=2),))
    assert [doubt.kind for doubt in read_weapon("Zap 5E").doubts + read_trait("Myope").doubts] == [
        "weapon",
        "flaw",
    ]


def test_words_after_an_effect_may_not_be_a_condition():
    row = "Atouts : Écailles (+2 Armure ignifugée)"
    assert [asked(row, *answer).armor for answer in ((), ("when",), ("always",))] == [0, 0, 2]
    assert sure("Atouts : Cuir (pouvoir d’adepte, +2 Armure innée)\nArmure : 8").sheet.armor == 6
    assert sure("Atouts : Cuir (+2 Armure contre le feu)").armor == 0
    owl = "Amps: Owl eyes: +2 dice on Perception. Works only at night."
    assert [dice(asked(owl, *answer), "perception") for answer in ((), ("always",))] == [[8], [10]]


@pytest.mark.parametrize(
    ("figures", "left"),
    [
        (["Essence 5"], 5),
        (["Essence 5,5"], 5.5),
        (["Essence 1"], 5),
        (["Essence −4"], 2),
        (["Essence cost: 4"], 2),
        (["Ess. 0.5", "Essence 2"], 3.5),
        (["Essence restante 2"], 2),
        (["Essence 5", "Essence 3,5", "Essence 2"], 2),
        (["Essence -1", "Essence 4"], 4),
    ],
)
def test_essence_is_a_cost_or_what_is_left(figures, left):
    rows = "".join(f"\n• Implant {'ABC'[n]} (cyberware, {said})" for n, said in enumerate(figures))
    assert sure(f"Atouts :{rows}").essence == left


def test_essence_that_could_be_either():
    row = "Atouts : Torse (cyberware, Essence 2,5)"
    assert [asked(row, *answer).essence for answer in ((), ("cost",), ("left",))] == [6, 3.5, 2.5]
    assert sure(f"Essence 2,5\n{row}").sheet.amps[0].essence == 3.5


@pytest.mark.parametrize(
    "heading",
    ["SHADOW AMPS\tESSENCE: 3.5 -1 die when healed.", "Atouts : Essence 3,5", "Shadow Amps\nEssence: 3.5"],
)
def test_essence_beside_the_heading(heading):
    actor = sure(f"{heading}\nSteel knees (cyberware): +1 die on Athletics")
    assert (actor.essence, [amp.name for amp in actor.sheet.amps]) == (3.5, ["Steel knees"])


@pytest.mark.parametrize(
    ("boxes", "talent"),
    [
        ("Emerged Awakened", "mundane"),
        ("Awakened\nEmerged", "mundane"),
        ("☐ Emerged ☐ Awakened", "mundane"),
        ("Éveillé ☐ / Émergé ☐", "mundane"),
        ("☐ Awakened", "mundane"),
        ("☐ Emerged ☒ Awakened", "awakened"),
        ("Emerged ☑ Awakened ☐", "emerged"),
        ("[ ] Éveillé\n[x] Émergé", "emerged"),
        ("Elfe, Éveillée", "awakened"),
    ],
)
def test_a_forms_boxes(boxes, talent):
    sheet = sure("Skills: Firearms 4", head=boxes).sheet
    assert (sheet.name, sheet.talent) == ("Lou", talent)


def test_boxes_that_do_not_tell():
    assert sure("Skills: Sorcery 4+W", head="Emerged Awakened").sheet.talent == "awakened"
    assert sure("Skills: Sorcery 4+W", head="Emerged X Awakened").sheet.talent == "awakened"
    talents = [asked("", *answer, head="Emerged X Awakened").sheet.talent for answer in ((), ("emerged",))]
    assert talents == ["mundane", "emerged"]


@pytest.mark.parametrize(
    "skills",
    [
        "Furtivité 4Pistage 2Négociation 3",
        "FURTIVITÉ4PISTAGE2NÉGOCIATION3",
        "Furtivité 4 + AGIPistage 2 + LOGNégociation 3 + CHA",
        "Stealth 4+ATracking 2+LNegotiation 3+C",
        "STEALTH 4+ATRACKING 2+LNEGOTIATION 3+C",
        "Furtivité 4 (8)Pistage 2 (5)Négo 3",
    ],
)
def test_skills_that_lost_their_spaces(skills):
    sheet = sure(f"COMPÉTENCES\n{skills}").sheet
    assert (sheet.skills, sheet.specializations) == ({"stealth": 4, "tracking": 2, "negotiation": 3}, {})


@pytest.mark.parametrize("skills", ["Disguise 3+C, Escape Artist 2+A", "Disguise 3 Escape Artist 2"])
def test_the_english_books_own_skills(skills):
    assert dice(sure(f"SKILLS: {skills}"), "Disguise", "Escape Artist", "acrobatics") == [5, 6, 4]


@pytest.mark.parametrize(
    ("name", "answer", "skill"),
    [
        ("Hackign", "hacking", "hacking"),
        ("Pilotage", "piloting_other", "piloting_other"),
        ("Cuisine", "logic", "Cuisine"),
    ],
)
def test_a_skill_that_is_not_known_is_asked(name, answer, skill):
    waiting = asked(f"Compétences : {name} 3").sheet
    assert (waiting.skills, waiting.knowledge) == ({}, (f"{name} 3",))
    assert asked(f"Compétences : {name} 3", answer).sheet.skills == {skill: 3}


def test_ratings_or_pools():
    both = ("firearms", "athletics")
    assert dice(sure("Compétences : Armes à feu 7, Athlétisme 2"), *both) == [11, 5]
    assert dice(sure("Compétences : Armes à feu 13, Athlétisme 6"), *both) == [13, 6]
    row = "Skills: Firearms 9, Athletics 5"
    assert [dice(asked(row, *answer), *both) for answer in ((), ("pools",), ("ratings",))] == [
        [9, 5],
        [9, 5],
        [13, 8],
    ]


def test_a_bonus_that_may_be_counted_already():
    for lines, figure, printed, added in [
        (
            "Compétences : Survie 9 dés\nAtouts : Flair (+1 dé en Survie)",
            lambda a: dice(a, "survival")[0],
            9,
            10,
        ),
        ("Atouts : Muscles (Force +2)", lambda actor: actor.attribute("strength"), 3, 5),
        ("Armure 9\nAtouts : Cuir (Armure +2)", lambda actor: actor.armor, 9, 11),
    ]:
        assert [figure(asked(lines, *answer)) for answer in ((), ("counted",), ("to_add",))] == [
            printed,
            printed,
            added,
        ]


@pytest.mark.parametrize(("boxes", "strength"), [(10, 3), (11, 5)])
def test_the_monitor_tells_whether_an_attribute_counts_its_amp(boxes, strength):
    assert sure(f"Moniteurs : {boxes}P / 11E\nAtouts : Muscles (Force +2)").attribute("strength") == strength


@pytest.mark.parametrize(
    "spell",
    [
        "Cendres (5P zone)",
        "Cendres : inflige 5P à tous",
        "Ash: Deals 5P damage to one target.",
        "Ash 5P area",
    ],
)
def test_a_spells_damage_among_other_words(spell):
    assert sure(f"{MAGE}Sorts :\n• {spell}").sheet.amps[0].damage.code() == "5P"


def test_how_a_spell_is_resisted():
    row = f"{MAGE}Sorts : Vrille 6P/CA"
    assert [asked(row, *answer).sheet.amps[0].spell for answer in ((), ("direct",))] == [None, "direct"]
    assert sure(f"{MAGE}Sorts : Lance mana 6P/CA").sheet.amps[0].spell == "direct"


@pytest.mark.parametrize("amp", ["Dard 4P", "Confusion"])
def test_a_name_or_a_damage_code_makes_nobody_a_magician(amp):
    row = f"Compétences : Survie 2\nAtouts : {amp} (niveau 2)"
    assert [asked(row, *answer).sheet.talent for answer in ((), ("spell",))] == ["mundane", "awakened"]
    assert sure(f"{MAGE}Atouts : {amp} (niveau 1)").sheet.amps[0].kind == "spell"


@pytest.mark.parametrize(
    "amp",
    [
        "Drone Libellule (Blindage 2, Autopilote 5, Furtivité +3)",
        "Spy drone: +3 dice on Stealth",
        "Mouche (drone) : Furtivité +3",
    ],
)
def test_a_drones_bonus_is_not_its_owners(amp):
    assert dice(Actor("", read(f"Compétences : Furtivité 1\nAtouts :\n• {amp}").sheet), "stealth") == [5]


GUNNER = "Compétences : Armes lourdes 5, Armes à feu 1\nArmes :\n"


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [
        ("Korvax T9 (mitrailleuse)\t8P\tOK OK OK", "heavy_weapons"),
        ("Ingram Valiant (machine gun) 8P OK OK OK", "heavy_weapons"),
        ("Korvax 8P (LMG)", "heavy_weapons"),
        ("Vipère (arbalète lourde) 5P", "projectile_weapons"),
        ("Fusil à canon scié 8P", "firearms"),
        ("Ares Predator 6P (lame rétractable)", "firearms"),
        ("Bidule FOR/2+2P", "close_combat"),
        ("Bidule 5P OK – –", "close_combat"),
        ("Bidule FOR/2+2P OK -2 –", "projectile_weapons"),
    ],
)
def test_a_weapons_skill(weapon, skill):
    assert sure(GUNNER + weapon).sheet.weapons[0].skill == skill


def test_a_weapon_waits_among_the_gear_for_its_skill():
    row = f"{GUNNER}Korvax T9 8P OK OK OK"
    waiting = asked(row).sheet
    assert (waiting.weapons, waiting.gear[0].name, waiting.gear[0].text) == ((), "Korvax T9", "8P OK OK OK")
    armed = asked(row, "heavy_weapons").sheet
    assert (armed.weapons[0].skill, armed.gear) == ("heavy_weapons", ())


def flaws(actor):
    return [trait.name for trait in actor.sheet.traits if trait.flaw]


def test_a_quality_that_may_be_a_flaw():
    row = "QUALITIES\nCombat Paralysis: Act last on first turn"
    assert [flaws(asked(row, *answer)) for answer in ((), ("flaw",))] == [[], ["Combat Paralysis"]]
    three = "QUALITIES\nGuts: Fears nothing.\nSINner: Has a record.\nLoud: Never whispers."
    assert len(read(three).doubts) == 1
    assert flaws(asked(three, "1")) == ["SINner"]
    assert flaws(asked(three, "several", "advantage", "flaw", "flaw")) == ["SINner", "Loud"]


def test_qualities_that_say_what_they_are():
    three = (
        "QUALITIES\nGuts: Fears nothing.\nCatlike: +2 dice for Stealth tests.\nRude: –2 dice to Etiquette."
    )
    assert flaws(sure(three)) == ["Rude"]
    for line in ("Défaut : Sale gueule", "Negative quality: Sale gueule", "Sale gueule (−)"):
        assert (read_trait(line).value, read_trait(line).doubts) == (Trait("Sale gueule", True), ())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_our_own_blocks_raise_no_question(lang):
    for sheet in (*library.templates(lang).values(), *(one.sheet for one in runners(lang).values())):
        assert read_file(as_text(lang, sheet).encode()).found[0].doubts == (), sheet.name


@pytest.mark.parametrize("amp", ["Toner (Amp Level 3)", "Toner (Atout niveau 3)", "Toner (3)", "Toner 3"])
def test_an_amps_level(amp):
    assert read_amp(amp).value == Amp("Toner", level=3)


def test_a_focus_is_no_spell():
    assert read_amp("Focus de sort (combat) : +2 dés en Sorcellerie").value.kind == "focus"


def test_skills_in_dots_or_in_dice_that_are_no_pool():
    for skills in ("Survie ●●●○○, Hacking ●●○○○", "Survie 3 dés, Hacking 2 dés"):
        sheet = sure(f"Compétences : {skills}, Connaissance des gangs").sheet
        assert (sheet.skills, sheet.knowledge) == ({"survival": 3, "hacking": 2}, ("Connaissance des gangs",))


def test_an_implant_that_deals_damage_may_be_a_weapon():
    row = "Shadow Amps:\n• Cyberspur (cyberware): Damage 5P. –1 Essence"
    assert asked(row).sheet.weapons == asked(row, "none").sheet.weapons == ()
    (spur,) = asked(row, "close_combat").sheet.weapons
    assert (spur.name, spur.skill, spur.damage.code()) == ("Cyberspur", "close_combat", "5P")
    assert len(sure(f"{row}\nWeapons: Spur 5P").sheet.weapons) == 1


def test_a_deck_with_no_figures():
    (doubt,) = read("Cyberdeck : Vieux clou").doubts
    for answer, words in doubt.choices.items():
        deck = asked("Cyberdeck : Vieux clou", answer).sheet.cyberdeck
        assert (deck.name, f"Firewall {deck.firewall}, {deck.monitor} boxes") == (
            "Vieux clou",
            tell("en", words),
        )


def test_an_ic_that_lists_several_programs():
    text = b"Gardien\nFIREWALL 4 LOGIQUE 6\nProgrammes :\n- Glace noire : fait mal.\n- Glace tueuse : aussi."
    (found,) = read_file(text).found
    (answered,) = read_file(text, said=Said(answers={found.doubts[0].id: "killer"})).found
    assert (bool(found.sheet.type), answered.sheet.type) == (False, "killer")


def test_the_amps_under_a_heading_with_essence_may_stand_apart():
    rows = "SHADOW AMPS\tESSENCE: 6\tAll intact.\n\nWOLF TOTEM\n2\tGain +1 die to Tracking tests."
    assert sure(rows).sheet.amps == (
        Amp("WOLF TOTEM", level=2, effects=(Effect(dice=1, applies_to=("tracking",)),)),
    )
