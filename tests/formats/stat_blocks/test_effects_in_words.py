import pytest
from hypothesis import given
from hypothesis import strategies as st

from anarchy_table.formats.bundled import catalogue, library
from anarchy_table.formats.stat_blocks.effects import ON_ROLLS, read_effects
from anarchy_table.formats.stat_blocks.rows import read_amp, read_gear, read_trait, read_weapon
from anarchy_table.formats.stat_blocks.wording import effects_in_words, row_in_words
from anarchy_table.rules.damage_code import Damage
from anarchy_table.rules.sheet import Amp, Effect, Item, Trait, Weapon
from anarchy_table.rules.skills import ROLL_TAGS
from anarchy_table.text import LANGUAGES, tell

E = Effect
SEEING = ("perception",)
RANGED = ("firearms", "projectile_weapons", "vehicle_weapons", "heavy_weapons")
SAID = [
    (
        E(dice=2, applies_to=SEEING),
        "+2 dés en Perception|+2 dice on Perception tests|Perception +2|+2 en perception"
        "|+ 2D aux jets de PERCEPTION"
        "|bonus de 2 dés pour les tests de Perception|deux dés supplémentaires en Perception"
        "|+2 dice for perception",
    ),
    (
        E(dice=-2, applies_to=("etiquette",)),
        "–2 dés en Étiquette|−2 dice to Etiquette|2 dés de moins en étiquette",
    ),
    (E(dice=1, applies_to=("strength",)), "+1 dé aux tests de FOR|+1 die on Strength-based tests"),
    (
        E(rerolls=2, applies_to=("agility",)),
        "relance 2 échecs Agilité|reroll 2 failures on Agility tests"
        "|peut relancer 2 dés sur ses tests d’Agilité"
        "|2 relances en AGI|May reroll 2 failed dice with Agility",
    ),
    (
        E(rerolls=1, applies_to=RANGED),
        "may reroll 1 die with ranged attacks|relance un échec aux attaques à distance",
    ),
    (
        E(extra_actions=1),
        "+1 attaque par Narration|+1 attack per Narration|1 extra action|une action supplémentaire",
    ),
    (
        E(scene_anarchy=1),
        "+1 point d'Anarchy par scène|+1 Plot Point per scene|1 scene Anarchy|+1 Anarchy/scène",
    ),
    (
        E(damage_reduction=2),
        "réduit les dommages de 2|reduces damage by 2|Réduit de 2 les dégâts subis|damage reduction 2"
        "|-2 aux dommages subis|Reduce damage taken by 2 points",
    ),
    (E(matrix_damage_reduction=1), "réduit les dommages matriciels de 1|reduces Matrix damage by 1"),
    (E(armor=6), "Armure +6|+6 points d’armure|+6 Armor|+6 points of armour"),
    (E(ignore_wounds=2), "ignore 2 lignes de blessures|ignores 2 wound rows"),
    (E(ignore_wounds=99), "ignore les malus de blessure|ignores wound modifiers"),
    (E(damage=2, applies_to=("close_combat",)), "+2 aux dommages en Corps à corps|+2 damage in melee"),
    (E(armor_damage=2), "+2 dommages à l’armure|2 extra damage to armor"),
    (E(strength=1), "Force +1|+1 en Force|+1 STR|+1 to Strength"),
    (
        E(matrix_monitor=6),
        "moniteur matriciel +6|+6 cases au moniteur de condition matriciel|Matrix monitor +6",
    ),
    (E(opponent_dice=-1), "les adversaires ont -1 dé|-1 die to opponents|−1 dé à la cible"),
    (E(opponent_rerolls=2), "l’adversaire doit relancer 2 succès|opponents must reroll 2 hits"),
    (
        E(complication_dice=1, applies_to=("con",)),
        "+1 dé de complication en Comédie|1 glitch die on Con tests",
    ),
    (E(attribute_maximum=1, applies_to=("logic",)), "maximum de Logique +1|Logic maximum +1"),
    (E(shares_points=1), "peut donner ses points d’Anarchy ou de Chance à un équipier|may give their points"),
    (E(dice=2, applies_to=("cybercombat",)), "+2 dés aux tests de Hacking (cybercombat uniquement)"),
    (
        E(dice=1, applies_to=("hacking",), except_for=("cybercombat",)),
        "+1 dé en Hacking (hors cybercombat)|+1 die on Hacking, except cybercombat",
    ),
    (
        E(rerolls=2, applies_to=("matrix_perception",)),
        "relance 2 échecs en perception matricielle (LOG + LOG).",
    ),
    (E(dice=1, applies_to=("con", "negotiation", "etiquette")), "+1 dé en Comédie, Négociation et Étiquette"),
    (E(dice=1, rerolls=1, applies_to=("hacking",)), "+1 dé et 1 relance en Hacking"),
    (E(extra_actions=1, scene_anarchy=1), "+1 attaque par Narration, +1 point d'Anarchy par scène"),
    (
        E(dice=2, applies_to=SEEING, when="dans le noir"),
        "+2 dés en Perception dans le noir|+2 dés en Perception (dans le noir)"
        "|dans le noir, +2 dés en Perception"
        "|+2 dés en Perception, dans le noir",
    ),
    (
        E(scene_anarchy=2),
        "+2 pts Anarchy/Scène|+2 pts. d’Anarchy / scène|+2 PA par scène|+2 PP/Scene"
        "|Gain 2 Plot Points at the start of every Scene|Begins each Scene with 2 extra Plot Points",
    ),
    (
        E(armor=2),
        "+2 Armure innée|+2 pts d’armure naturelle|Armure +2 (cumulable)|+2 Armor at all times"
        "|Adds 2 Armor circles|Increases Armor by 2|+2 armure grâce à ses écailles",
    ),
    (
        E(damage=1, applies_to=("close_combat",)),
        "+1 dég. en mêlée|Add 1 to melee damage|+1 dmg with melee attacks|+1 melee damage",
    ),
    (
        E(rerolls=2, applies_to=("stealth",)),
        "When making Stealth tests, may reroll 2 dice|May reroll 2 dice when making a Stealth test"
        "|En Furtivité, relance 2 échecs|2 rr en Furtivité",
    ),
    (E(dice=1, applies_to=("strength",)), "+1 to Strength-based tests|+1 STR rolls"),
    (E(dice=1, applies_to=("close_combat", *RANGED)), "+1 dé aux attaques|+1 die to all attacks"),
    (
        E(dice=1, applies_to=("hacking",), except_for=("cybercombat",)),
        "+1 die to non-cybercombat Hacking tests",
    ),
    (
        E(rerolls=1, applies_to=("hacking", "tasking", "matrix_perception")),
        "May reroll 1 die on Matrix actions|1 relance aux tests matriciels",
    ),
    (E(damage_reduction=1), "Reduce damage by 1 when hit|RD 1"),
    (E(ignore_wounds=1), "Ignore 1 level of wound modifiers"),
    (
        E(dice=1, applies_to=("piloting_ground", "piloting_other")),
        "+1 die to vehicle actions|+1 dé en Pilotage",
    ),
    (E(physical_monitor=1), "Add 1 box to physical damage track"),
    (E(dice=2, applies_to=SEEING, when="La nuit"), "La nuit, +2 dés en Perception"),
    (E(dice=2, when="pour séduire"), "+2 dés pour séduire"),
    (E(damage_reduction=2, when="contre le feu"), "réduit les dommages de 2 contre le feu"),
    (E(dice=-1), "-1 dé à tous les tests|−1 die on every test"),
]


@pytest.mark.parametrize(
    ("text", "effect"), [(one, effect) for effect, all in SAID for one in all.split("|")]
)
def test_words_become_an_effect(text, effect):
    assert read_effects(text) == ((effect,), (), ())


@pytest.mark.parametrize(
    "text",
    [
        "ne peut pas relancer 2 échecs",
        "cannot reroll 1 die",
        "les alliés gagnent +1 dé",
        "+1 dé pour ses alliés",
        "Teammates add +1 die to Stealth, +1 die to Perception",
        "les adversaires ont -1 dé en Perception",
        "voit dans le noir, et de loin.",
        "a 2 enfants",
        "+200 dés",
    ],
)
def test_what_could_mean_something_else_stays_text(text):
    assert read_effects(text) == ((), (text,), ())


def test_the_rest_of_a_line_is_kept_as_typed():
    found = read_effects("Vision thermique, zoom. +1 dé en Perception ; ça gratte !")
    assert found.effects == (E(dice=1, applies_to=SEEING),)
    assert found.unread == ("Vision thermique, zoom.", "ça gratte !")


@pytest.mark.parametrize(
    ("line", "amp"),
    [
        (
            "Éclair mana (sort, niveau 2) : dommages 6P/CA, défense FOR + VOL.",
            Amp("Éclair mana", "spell", 2, spell="direct", damage=Damage(6, bypass=True)),
        ),
        (
            "Spark (Spell): Combat. Damage of 5S/AA. Defense = A+L.",
            Amp("Spark", "spell", spell="indirect", damage=Damage(5, "stun", bypass=True)),
        ),
        (
            "Peau de croco (bioware niv. 3) : armure +3. –0,5 Essence.",
            Amp("Peau de croco", "bioware", 3, 0.5, (E(armor=3),)),
        ),
        ("Grigri +1 dé en Sorcellerie", Amp("Grigri", effects=(E(dice=1, applies_to=("sorcery",)),))),
        (
            "Pattes - +1 dé en Athlétisme (cyberware, Essence -1)",
            Amp("Pattes", "cyberware", 1, 1.0, (E(dice=1, applies_to=("athletics",)),)),
        ),
        (
            "Brume (sort d’effet, niveau 3) : la cible subit -2 dés",
            Amp("Brume", "spell", 3, effects=(E(dice=-2),)),
        ),
        ("Loge : personne ne l’y dérange.", Amp("Loge", text="personne ne l’y dérange.")),
        ("Confusion niveau 3", Amp("Confusion", "spell", 3, effects=(E(dice=-2),), spell="mental")),
    ],
)
def test_an_amp_on_one_line(line, amp):
    assert read_amp(line).value == amp


def test_what_the_catalogue_adds_is_said():
    read = read_amp("Wired reflexes 2")
    assert read.value.level == 2
    assert (read.value.effects, read.value.essence) == ((E(extra_actions=1, scene_anarchy=1),), 0)
    assert [tell("en", warning) for warning in read.warnings] == [
        "Wired reflexes: filled in from the catalogue. Check its figures.",
        "Wired reflexes: no Essence cost is given, so it costs none.",
    ]


@pytest.mark.parametrize(
    "figures",
    [
        " 6P OK –2 –",
        " 6P OK – 2 –",
        " (6P, 0/-2/x)",
        " : dommages 6 P, portées 0 / −2 / —",
        " 6P [0/-2/x]",
        " — 6P (OK/-2/-)",
        " 6P, courte OK, moyenne -2",
        " 6P",
    ],
)
def test_a_weapon_and_its_ranges(figures):
    assert read_weapon(f"Ares Predator{figures}").value == Weapon(
        "Ares Predator", "firearms", Damage(6), (0, -2, None)
    )


def test_other_rows():
    assert read_weapon("Batte (FOR/2+2)P").value == Weapon(
        "Batte", "close_combat", Damage(2, attribute="strength")
    )
    assert read_weapon("Truc").value is None
    assert read_trait("Méﬁante (défaut, –2 dés en Étiquette)").value == Trait(
        "Méfiante", True, (E(dice=-2, applies_to=("etiquette",)),)
    )
    gear = [read_gear(line).value for line in ("3 fumigènes", "Patch x2", "Corde (usée)", "20 m de corde")]
    assert gear == [
        Item("fumigènes", uses=3),
        Item("Patch", uses=2),
        Item("Corde", "usée"),
        Item("20 m de corde"),
    ]


TAGS = st.lists(st.sampled_from(ROLL_TAGS), max_size=3, unique=True).map(tuple)
ALWAYS = ("armor", "damage_reduction", "matrix_damage_reduction", "ignore_wounds", "extra_actions", "logic")
WHEN = st.sampled_from(["", "la nuit", "if it rains, a lot"])


def effects_of(kinds, **more):
    values = st.dictionaries(st.sampled_from(kinds), st.integers(1, 9), min_size=1, max_size=3)
    signed = values.map(lambda found: {k: -n if k == "opponent_dice" else n for k, n in found.items()})
    return st.builds(lambda found, **rest: E(**found, **rest), signed, when=WHEN, **more)


@given(
    st.lists(effects_of(ON_ROLLS, applies_to=TAGS, except_for=TAGS) | effects_of(ALWAYS), max_size=3),
    st.sampled_from(LANGUAGES),
)
def test_effects_read_back_from_their_words(effects, lang):
    assert read_effects(effects_in_words(lang, effects)) == (tuple(effects), (), ())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_bundled_row_reads_back_from_its_words(lang):
    readers = {"amps": read_amp, "traits": read_trait, "weapons": read_weapon, "gear": read_gear}
    for rows, read in readers.items():
        listed = [entry.value for entry in catalogue.entries(rows, lang)]
        for row in (
            *listed,
            *(row for sheet in library.templates(lang).values() for row in getattr(sheet, rows)),
        ):
            assert read(row_in_words(lang, row)).value == row


@given(st.text('aé FOR+-–12,.;:()[]«»"/Pdés\n', max_size=40))
def test_no_line_breaks_a_reader(line):
    for read in (read_amp, read_trait, read_weapon, read_gear):
        found = read(line)
        assert found.value.name if found.value else found.warnings
