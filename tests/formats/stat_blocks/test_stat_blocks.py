import random
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anarchy_table.formats.bundled import library
from anarchy_table.formats.bundled.runners import runners
from anarchy_table.formats.sheet_import.actor_files import explain, read_file
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.rules import pools
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.sheet import Effect, Item
from anarchy_table.table.views.offers import offers
from anarchy_table.text import LANGUAGES, tell
from tests.formats.actor_files import read_actors

SAMPLES = Path(__file__).parents[2] / "fixtures" / "typed"
PISTOL = (0, -2, None)
ROW = "FOR 3 AGI 4 VOL 5 LOG 2 CHA 6 CHC 1"
RATINGS = {"strength": 3, "agility": 4, "willpower": 5, "logic": 2, "charisma": 6, "edge": 1}


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def read(text):
    return read_actors(text.encode())


def one(text):
    (found,) = read(text)
    return found


def said(found):
    return "\n".join(tell("en", warning) for warning in found.warnings)


def pool(sheet, test, specialized=False):
    choices = pools.Choices(specialized=specialized)
    return pools.build(Actor("", sheet), pools.named_check(test), choices).pool


def dice(sheet, *tests):
    return [pool(sheet, test).dice for test in tests]


def arms(sheet):
    shown = [offer for offer in offers(Actor("", sheet)) if offer.section == "weapons"]
    return [(tell("fr", offer.label), offer.blow.amount, offer.ranges) for offer in shown]


def test_a_column_from_a_pdf():
    found = one(sample("pdf-column.txt"))
    sheet, actor = found.sheet, Actor("", found.sheet)
    assert (sheet.name, sheet.metatype, sheet.talent) == ("BRINDILLE", "elf", "awakened")
    assert (actor.monitors, actor.armor) == ({"physical": 9, "stun": 11}, 9)
    assert dice(sheet, "defense", "sorcery", "stealth", "negotiation", "perception", "etiquette") == [
        7,
        12,
        6,
        8,
        11,
        3,
    ]
    assert (sheet.specializations, pool(sheet, "negotiation", True).dice) == (
        {"negotiation": "Marchandage"},
        10,
    )
    bolt, _, lodge = sheet.amps
    assert (bolt.kind, bolt.spell, bolt.damage.code()) == ("spell", "direct", "6P/CA")
    assert (lodge.name, lodge.effects, lodge.text) == ("Loge dans le métro", (), "personne ne l’y dérange.")
    assert [(trait.name, trait.flaw) for trait in sheet.traits] == [
        ("Œil de lynx", False),
        ("Méfiante", True),
    ]
    assert arms(sheet) == [("Pistolet léger", 5, PISTOL), ("Mains nues", 1, None)]
    assert (sheet.weapons[0].skill, sheet.cues, sheet.description) == ("firearms", ("Les rats savent.",), "")
    assert [warning.key for warning in found.warnings] == [
        "typed.taken_for",
        "typed.partly_text",
        "typed.page_number",
    ]


def test_a_chat_message():
    found = one(sample("chat-message.txt"))
    sheet, actor = found.sheet, Actor("", found.sheet)
    assert (sheet.name, sheet.metatype, found.unread) == ("Parpaing", "troll", ("videur",))
    assert (actor.monitors, actor.armor, actor.essence) == ({"physical": 13, "stun": 10}, 15, 4)
    assert (actor.bonus("damage_reduction"), pool(sheet, "close_combat").rerolls) == (2, 2)
    assert dice(sheet, "close_combat", "firearms", "intimidation") == [9, 6, 5]
    assert pool(sheet, "intimidation", True).dice == 7
    assert arms(sheet)[:2] == [("Batte", 7, (0, None, None)), ("Fusil à pompe", 9, PISTOL)]


def test_two_actors_in_english():
    foreman, clerk = read(sample("english-two.txt"))
    sheet = foreman.sheet
    assert (sheet.name, sheet.metatype, sheet.armor) == ("Dock Foreman", "dwarf", 9)
    assert Actor("", sheet).monitors == {"physical": 11, "stun": 11}
    assert (dice(sheet, "firearms", "engineering"), pool(sheet, "perception").rerolls) == ([6, 7], 1)
    assert arms(sheet)[0] == ("Heavy pistol", 6, PISTOL)
    assert (Actor("", clerk.sheet).monitors, dice(clerk.sheet, "electronics")) == (
        {"physical": 9, "stun": 9},
        [7],
    )
    assert (clerk.sheet.weapons[0].damage.code(), clerk.sheet.weapons[0].ranges) == ("6E", (0, -4, None))
    assert clerk.source.startswith("Night Clerk") and foreman.source.endswith("Armor: 9")


def test_a_loose_file():
    found = one(sample("loose.yaml"))
    sheet, actor = found.sheet, Actor("", found.sheet)
    assert (sheet.metatype, actor.essence, actor.armor) == ("dwarf", 5, 9)
    assert (dice(sheet, "engineering", "firearms"), pool(sheet, "firearms", True).dice) == ([9, 8], 10)
    assert [
        (weapon.skill, blow) for weapon, (_, blow, _) in zip(sheet.weapons, arms(sheet), strict=False)
    ] == [
        ("firearms", 6),
        ("close_combat", 5),
    ]
    assert sheet.amps[0].effects == () and sheet.amps[0].text.startswith("+1 attaque")
    assert found.taking({0}).amps[0].effects == (Effect(extra_actions=1, scene_anarchy=1),)
    assert (sheet.contacts, sheet.description) == ((Item("Jo", "ferrailleuse"),), "Âge : 41\nNuyens : 1200")
    assert "Âge" in said(found) and "Nuyens" in said(found)


@pytest.mark.parametrize(
    "figures",
    [
        ROW,
        "FOR3 AGI4 VOL5 LOG2 CHA6 CHC1",
        "FOR\tAGI\tVOL\tLOG\tCHA\tCHC\n3\t4\t5\t2\t6\t1",
        "FOR AGI VOL LOG CHA CHC\n57\n3 4 5 2 6 1",
        "FOR AGI VOL\n3 4 5\nLOG CHA CHANCE\n2 6 1",
        "3 4 5 2 6 1\nSTRENGTH AGILITY WILLPOWER LOGIC CHARISMA EDGE",
        "S A W L C E\n3 4 5 2 6 1",
        "FOR\nAGI\nVOL\nLOG\nCHA\nCHC\n3\n4\n5\n2\n6\n1\n12",
        "FOR\n3\nAGI\n4\n113\nVOL\n5\nLOG\n2\nCHA\n6\nCHC\n1",
        "| FOR | AGI | VOL | LOG | CHA | CHC |\n|---|---|---|---|---|---|\n| 3 | 4 | 5 | 2 | 6 | 1 |",
        "Attributs :\n- Force : 3\n- Agilité : 4\n- Volonté : 5\n- Logique : 2\n- Charisme : 6\n- Chance : 1",
        "> **FOR** 3 – **AGI** 4 – **VOL** 5 – **LOG** 2 – **CHA** 6 – **CHC** 1",
        "ATTRIBUTES: Strength 3, Agility 4, Will-\npower 5, Logic 2, Charisma 6, Edge 1.",
        "FOR\u202f=\u20093; AGI\xa0= 4; VOL = 5; LOG = 2; CHA = 6; CHC = 1",
    ],
)
def test_attributes_in_any_layout(figures):
    sheet = one(f"Lou\n{figures}\nCompétences : Survie 2").sheet
    assert (sheet.name, sheet.attributes, sheet.skills, sheet.description) == (
        "Lou",
        RATINGS,
        {"survival": 2},
        "",
    )


@pytest.mark.parametrize(
    "skills",
    [
        "Armes à feu 3 (Pistolets), Véhicules terrestres 2",
        "Armes à\nfeu 7 (3 + AGI) (Pisto-\nlets +2), Véhicules\nterrestres 6 (2\n+ AGI)",
        "Firearms 3+A (Pistolets +2) Piloting (Ground) 2+A",
        "\n• Armes à feu (Pistolets) : 3\n• Conduite : 2",
        "armes a feu 3 spé Pistolets ; vehicules terrestres 2",
        "Armes à feu 3 + AGI = 7 [Pistolets] / Véhicules terrestres 2 (6 dés)",
        "Armes à feu 3, Véhicules terrestres 2\nSpécialisation : Armes à feu (Pistolets)",
    ],
)
def test_skills_in_any_notation(skills):
    found = one(f"Lou\n{ROW}\nCOMPÉTENCES : {skills}")
    assert found.sheet.skills == {"firearms": 3, "piloting_ground": 2}
    assert (found.sheet.specializations, said(found)) == ({"firearms": "Pistolets"}, "")


@pytest.mark.parametrize(
    "weapons",
    [
        "Armes : Katana 5P, Pistolet lourd 6P (0/-2/x)",
        "WEAPONS\nDam Close Near Far\nUnarmed combat 2S OK — —\nKatana 5P OK — —\nPistolet lourd 6P OK –2 —",
        "ARMES\nDommages\nCourte\nInterm.\nLongue\nKatana\n5P\nOK\n–\n–\nPistolet lourd\n6P\n0\n–2\n–",
        "ARMES Katana 5P OK - - Pistolet lourd 6P OK -2 -",
        "Armes :\n- Katana : 5P\n- Pistolet\nlourd : dommages 6P, portées OK/-2/-",
        "Katana 5P\nPistolet lourd 6P OK -2 x",
    ],
)
def test_weapons_in_any_layout(weapons):
    found = one(f"Lou\n{ROW}\n{weapons}")
    assert arms(found.sheet)[:-1] == [("Katana", 5, (0, None, None)), ("Pistolet lourd", 6, PISTOL)]
    assert said(found) == ""


def test_a_whole_sheet_on_one_line():
    sheet = one(f"Lou, ork, {ROW}. Compétences : Survie 2. Armes : Couteau 3P. Armure : 6").sheet
    assert (sheet.name, sheet.metatype, sheet.attributes, sheet.armor) == ("Lou", "ork", RATINGS, 6)
    assert (sheet.skills, sheet.weapons[0].name) == ({"survival": 2}, "Couteau")


def test_amps_with_no_bullets_in_a_narrow_column():
    sheet = one(
        f"Lou\n{ROW}\nSHADOW AMPS\nGlass eyes (cyberware): Sees in the\ndark. May reroll 1 die "
        f"on\nPerception tests.\n"
        "–1 Essence.\nSpark (Spell): Combat. Damage of 6P/AA.\nDefense = S+W.\n"
        "Brick deck (cyberdeck): Firewall 2, 9 boxes,\nreroll 1 die on Hacking\nQUALITIES\nLoud "
        "(flaw): Never whispers.\n"
        "GEAR\nRope, 3 flares\nCUES\n“One, two.” “Three?”"
    ).sheet
    eyes, spark = sheet.amps
    assert (eyes.essence, eyes.effects, eyes.text) == (
        1,
        (Effect(rerolls=1, applies_to=("perception",)),),
        "Sees in the dark.",
    )
    assert (spark.spell, sheet.talent, sheet.traits[0].flaw) == ("direct", "awakened", True)
    assert (sheet.cyberdeck.firewall, sheet.cyberdeck.monitor, sheet.cyberdeck.rerolls) == (2, 9, 1)
    assert (sheet.gear, sheet.cues) == ((Item("Rope"), Item("flares", uses=3)), ("One, two.", "Three?"))


def test_an_ic_and_a_drone():
    ic, drone = read(
        "### GLACE TUEUSE\n\nFIREWALL\tLOGIQUE\n4\t6\n\n**DÉFENSE :** 10\n\n**Moniteur de condition "
        "(M) :** 12\n\n"
        "**COMPÉTENCES :** Hacking 9 (3 + LOG)\n\n**PROGRAMMES :**\n\n- **Glace noire :** fait mal.\n"
        "- **Glace tueuse :** +2 dés en Hacking (cybercombat uniquement)\n\nDommages\t\nCybercombat\t3E\n\n"
        "Frelon (drone)\nAutopilote Blindage Résistance Mobilité\n6 9 1 +2\nArmes : Mitraillette 6P OK OK –"
    )
    assert (ic.sheet.kind, ic.sheet.type, ic.sheet.firewall, ic.sheet.weapons) == ("ic", "killer", 4, ())
    assert (Actor("", ic.sheet).monitors, ic.unread) == ({"matrix": 12}, ("Glace noire : fait mal.",))
    assert ic.sheet.traits[0].effects == (Effect(dice=2, applies_to=("cybercombat",)),)
    sheet = drone.sheet
    assert (sheet.name, sheet.kind, sheet.drone, sheet.plating, sheet.mobility) == (
        "Frelon",
        "vehicle",
        True,
        9,
        2,
    )
    assert (sheet.weapons[0].skill, said(drone)) == ("vehicle_weapons", "")


def test_a_table_with_an_actor_on_each_line():
    found = read("Nom FOR AGI VOL LOG CHA CHC\nLou 3 4 5 2 6 1\nGrand Max 7 4 5 2 6 1")
    assert [(one.sheet.name, one.sheet.attributes) for one in found] == [
        ("Lou", RATINGS),
        ("Grand Max", RATINGS | {"strength": 7}),
    ]


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("Compétences : Perception 9 dés", "Perception: the text says 9, and the rules give 7."),
        ("Compétences : Pistolets 2", "“Pistolets” is read as Firearms."),
        ("Atouts : Peau de pierre : Armure +3", "by its name, read as “Spell, level 2”"),
        ("Atouts : Bras cyber (niveau 3) : +1 Force", "by its name, read as “Cyberware, level 3”"),
        ("Défense : 9", "Defence: the text says 9, and the rules give 6."),
        ("Moniteurs : 10P / 12E", "Stun monitor: the text says 12, and the rules give 11."),
        ("Moniteur de condition 9/11", "Physical monitor: the text says 9, and the rules give 10."),
        ("Furtivité 9 (2 + AGI)", "Stealth: the text says 9, and the rules give 6."),
        ("Mains nues 4E", "Unarmed: the text says 4, and the rules give 2."),
        ("Essence 3,5", "Essence: the text says 3.5, and its amps leave 6. The table will play 3.5."),
        ("Armure 9\nAtouts : Cuir (armure +3)", "Armour 9 is read as a total, of which 3 comes"),
        ("Compétences : Intimidation 2 + FOR", "Intimidation will be rolled with Strength"),
        ("Compétences : Cuisine", "Cuisine: an unknown skill"),
        ("Compétences : Survie 8 dés", "Survival: 8 dice, which makes a rating of 3."),
        ("Compétences : Survie 1, Survie 2", "“Survie 2” is given twice"),
        ("Armes : Regard noir", "Regard noir: no damage is given"),
        ("Armes à feu 2\nArmes : Zap 5E OK OK -", "so Firearms is used"),
        ("Elle doit 300 nuyens à tout le monde.", "“Elle doit 300 nuyens à tout le monde.” was not read"),
    ],
)
def test_nothing_is_guessed_in_silence(line, warning):
    assert warning in said(one(f"Lou\n{ROW}\n{line}"))


@pytest.mark.parametrize(
    "text", ["On joue samedi ?\nJ’amène 2 pizzas : 4 fromages", "Note: buy 3 dice", "- a\n- b", "42"]
)
def test_text_that_is_no_sheet_is_told_so(text):
    with pytest.raises(Problem) as failure:
        read(text)
    assert explain("en", failure.value).startswith("This text is not a sheet")


@pytest.mark.parametrize(
    "text",
    [
        f"Max\n{ROW.replace('3', '300')}\n\nLou\n{ROW}",
        "- {name: Max, attributes: {FOR: x}}\n- {name: Lou, FOR: 3}",
    ],
)
def test_one_bad_actor_leaves_the_rest(text):
    reading = read_file(text.encode())
    assert ([found.sheet.name for found in reading.found], [one.name for one in reading.refused]) == (
        ["Lou"],
        ["Max"],
    )


def test_a_file_says_whose_sheet_it_is():
    found = read("name: A\nplayer: true\nattributes: {}\n---\nname: B\nkarma: 0\nattributes: {}")
    assert [(one.player, one.says_karma) for one in found] == [(True, False), (False, True)]
    assert found[1].source == "name: B\nkarma: 0\nattributes: {}"


def test_a_file_of_phrases_and_slips():
    found = one(
        f"nom: Lou\nattributs: {ROW}\ncompétences: Survie 2, Hacking 3\narmur: 9\ndéfense: 9\n"
        "armes: {Couteau: 3P}\natouts: [{nom: Œil, prix: 300, effets: +1 dé en Perception}]"
    )
    sheet = found.sheet
    assert (sheet.attributes, sheet.skills, sheet.armor) == (RATINGS, {"survival": 2, "hacking": 3}, 0)
    assert (sheet.weapons[0].skill, sheet.amps[0].text, dice(sheet, "perception")) == (
        "close_combat",
        "prix : 300",
        [8],
    )
    assert "Did you mean “armure”?" in said(found) and "the text says 9" in said(found)


def bundled(lang):
    typed = [found.sheet for name in sorted(SAMPLES.iterdir()) for found in read(sample(name))]
    return [*library.templates(lang).values(), *typed, *(one.sheet for one in runners(lang).values())]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_reads_back_from_its_own_stat_block(lang):
    for sheet in bundled(lang):
        text = as_text(lang, sheet)
        assert not text.startswith(("format:", "{")), text
        assert one(text).sheet == sheet


def copied(text, rng):
    """What a narrow column, a PDF's fonts and a chat do to a text."""
    width = rng.randint(38, 70)
    lines = [part for line in text.split("\n") for part in textwrap.wrap(line, width, break_on_hyphens=False)]
    lines.insert(rng.randrange(4, len(lines) + 1), str(rng.randint(40, 300)))
    text = rng.choice(["\n", "\r\n", " \n"]).join(lines).replace("fi", "ﬁ")
    text = text.replace("•", rng.choice("•-*▪")).replace("−", rng.choice("-–—‑"))
    return "".join(rng.choice(" \xa0\u2009\u202f") if letter == " " else letter for letter in text)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_copying_changes_no_figure(lang):
    rng = random.Random(lang)
    for sheet in bundled(lang):
        sheet = replace(sheet, description="")
        if sheet.kind == "character":
            text = copied(as_text(lang, sheet), rng)
            assert one(text).sheet == sheet, text


WORDS = [
    word
    for path in sorted(SAMPLES.iterdir())
    for word in path.read_text("utf-8").replace("\n", " \n ").split(" ")
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*WORDS, *"\n" * 60, *"()[]«»:,-|•"]), max_size=40), st.booleans())
def test_any_jumble_is_read_or_refused_in_words(words, with_figures):
    try:
        warnings = [said(found) for found in read(f"{ROW}\n" * with_figures + " ".join(words))]
    except Problem as problem:
        warnings = [explain("en", problem)]
    assert warnings


def test_invisible_marks_go_and_emoji_stay_whole():
    sheet = one(f"\x1b[32mL\u200do\u200bu\x1b[0m 👩\u200d🔧\n{ROW}\nCues: Call 👩\u200d🔧").sheet
    assert (sheet.name, sheet.cues) == ("Lou", ("Call 👩\u200d🔧",))


@pytest.mark.parametrize("bullet", ["", "- "])
def test_one_flaw_among_traits_is_no_heading_for_the_next(bullet):
    rows = f"{bullet}Défaut : Dettes - doit de l’argent\n{bullet}Sang-froid - +1 dé en Hacking"
    traits = one(f"Lou\n{ROW}\nTraits\n{rows}").sheet.traits
    assert [(trait.name, trait.flaw) for trait in traits] == [("Dettes", True), ("Sang-froid", False)]


@pytest.mark.parametrize("title", ["Nom : ★ Lou ★", "{Lou}", "🕶️ Lou 🕶️", "Fiche de personnage : Lou"])
def test_a_name_keeps_nothing_of_its_dress(title):
    assert one(f"{title}\n{ROW}").sheet.name == "Lou"


def test_a_vehicle_with_no_plating_is_named():
    assert "only one damage box" in said(one("Van\nArmure 9, Mobilité 1, Autopilote 2"))


def test_a_chat_in_shorthand():
    sheet = one(
        "Mon perso c'est Zéphyr, une elfe adepte.\n[21:05] Sam: S 3 A 4 W 5 L 2 C 6 E 1\nArmor 9+3\n"
        "Weapons: Zap taser 6S, Close OK, Near -3, Frag grenade x3 9P\nGear: Fake SIN (4)\nAmps: "
        "Sight (cyberware 1)"
    ).sheet
    assert (sheet.name, sheet.metatype, sheet.talent) == ("Zéphyr", "elf", "awakened")
    assert (sheet.attributes, sheet.armor, sheet.amps[0].level, sheet.amps[0].text) == (RATINGS, 12, 1, "")
    assert [(one.name, one.ranges) for one in sheet.weapons] == [
        ("Zap taser", (0, -3, None)),
        ("Frag grenade", (0, 0, None)),
    ]
    assert sheet.gear == (Item("Frag grenade", uses=3), Item("Fake SIN", "4"))


@pytest.mark.parametrize("title", ["Ganger (x4)", "Ganger ×4"])
def test_a_group(title):
    found = one(f"{title}\n{ROW}")
    assert (found.sheet.name, found.count, found.unread) == ("Ganger", 4, ())
