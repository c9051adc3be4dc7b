"""Notes as GMs write them, each with the reading that a person would give it."""

from pathlib import Path

import pytest

from anarchy_table.formats.scenarios import Said, is_notes, read_scenario
from anarchy_table.rules.errors import Problem
from anarchy_table.table.model.contracts import PlannedCounter, PlannedHost, Reward

NOTES = Path(__file__).parent / "notes"


def notes(name):
    return (NOTES / name).read_text("utf-8")


def goals(contract):
    return [(one.text, one.karma, one.hidden) for one in contract.objectives]


def people(contract, scene):
    """Each by their name or template, with `×n` for a group and `?` if hidden."""
    everyone = [*contract.cast, *(one for other in contract.scenes for one in other.cast)]
    by_id = {one.id: one for one in everyone if not isinstance(one, str)}
    members = (by_id[one] if isinstance(one, str) else one for one in scene.cast)
    return [
        (one.name or one.template or one.sheet.name) + f" ×{one.count}" * (one.count > 1) + "?" * one.hidden
        for one in members
    ]


def outline(contract):
    return [(scene.name, scene.text, people(contract, scene)) for scene in contract.scenes]


def agreed(text, lang="en"):
    """With a yes to every piece that is asked about, and to those that this brings up."""
    ids = frozenset()
    while True:
        scenario = read_scenario(text, lang, Said(accepted=ids))
        asked = {one.id for question in scenario.questions for one in question.pieces}
        if asked <= ids:
            return scenario
        ids |= asked


def number_of(text, words):
    return next(number for number, line in enumerate(text.split("\n")) if words in line)


def test_markdown_with_stat_blocks():
    scenario = read_scenario(notes("notes.md"), "fr")
    contract = scenario.contract
    assert (scenario.questions, scenario.doubts) == ((), ())
    assert contract.name == "Le Sang du Dragon de papier"
    assert [(name, text[:12], cast) for name, text, cast in outline(contract)] == [
        ("Le Banshee", "Le Banshee s", ["Mme Kessler"]),
        ("Investigations", "", []),
        ("La clinique Halcyon", "Trois étages", ["Garde Halcyon ×4", "Lieutenant Okafor"]),
        ("La fuite", "Les sirènes ", []),
        ("La paie", "Parking du S", []),
    ]
    assert goals(contract) == [
        ("Sortir l'échantillon 47-B", 2, False),
        ("Ne pas déclencher l'alarme", 1, False),
        ("Découvrir à qui est le sang", 1, True),
    ]
    assert contract.reward == Reward(4, "8 000 ¥ par tête", 8000)
    assert contract.pitch == ""
    assert "12 000" in contract.secret
    okafor = contract.scenes[2].cast[1].sheet
    assert (okafor.metatype, okafor.armor, okafor.attributes["strength"]) == ("ork", 12, 6)


def test_places_counters_and_hosts_wait_to_be_accepted():
    text = notes("notes.md")
    first = read_scenario(text, "fr")
    assert [(one.kind, one.scene) for one in first.offers] == [("places", 2), ("counter", 2), ("host", 2)]
    clinic = first.contract.scenes[2]
    assert (clinic.places, clinic.counters, clinic.hosts) == ((), (), ())
    said = Said(accepted=frozenset(one.id for one in first.offers))
    edited = text.replace("## Scène 1", "## Scène 0 : Avant\n\n## Scène 1")
    clinic = read_scenario(edited, "fr", said).contract.scenes[3]
    assert [(one.name, one.next_to) for one in clinic.places] == [
        ("Accueil", ()),
        ("Poste de garde", ("Accueil",)),
        ("Couloir", ("Poste de garde",)),
        ("Labo", ("Couloir",)),
        ("Quai", ("Labo",)),
    ]
    assert clinic.counters == (PlannedCounter("Alarme", maximum=4, hidden=True),)
    assert clinic.hosts == (PlannedHost("Serveur Halcyon", "", 10, None, 2, ("killer",), hidden=True),)


def test_bullets():
    contract = read_scenario(notes("bullets.md"), "fr").contract
    assert contract.name == "Le dernier tram"
    assert goals(contract) == [("Trouver le dépôt", 0, False), ("Rapporter l’urne", 0, False)]
    assert outline(contract) == [("Le terminus", "", ["ganger ×3"]), ("Le dépôt", "", ["guard"])]


def test_the_gm_says_what_a_line_is():
    text = notes("bullets.md")
    lines = {number_of(text, "Une veuve"): "aloud", number_of(text, "Il pleut"): "scene"}
    scenario = read_scenario(text, "fr", Said(lines | {number_of(text, "Scène 2"): "secret"}))
    assert scenario.contract.pitch == "Une veuve veut récupérer une urne."
    assert outline(scenario.contract) == [
        ("Le terminus", "", ["ganger ×3"]),
        ("Il pleut sur les rails.", "", ["guard?"]),
    ]
    assert "Le dépôt" in scenario.contract.scenes[1].secret
    assert [line.text for line in scenario.lines] == [line for line in text.split("\n") if line]


HABITS = {
    "capitals.txt": (
        ("COLD STORAGE", "", Reward(3, "5,000¥ each", 5000)),
        [
            ("Get the ledger", 2, False),
            ("Leave no bodies", 0, False),
            ("find out who tipped off the cops", 0, True),
        ],
        [
            ("THE MEET", "Rain hammers the noodle stand. A dwarf in a yellow\nslicker waves you over.", []),
            ("THE LOCKER", "Hooks sway in the cold.", ["police ×4?", "BUTCHER"]),
            ("THE GETAWAY", "", ["guard ×2", "sniper?"]),
        ],
        [("Loading dock", "Cutting floor", "Freezer", "Back office"), ("Heat",), ("Freezer host",)],
    ),
    "obsidian.md": (
        (
            "Marée noire",
            "Un cargo s’est échoué, et un armateur veut sa boîte noire.",
            Reward(5, "6 000 ¥ chacun", 6000),
        ),
        [
            ("Remonter la boîte noire", 2, False),
            ("Sauver le mousse", 0, False),
            ("Confondre Lenoir", 2, True),
        ],
        [
            ("La jetée", "Le vent sent le mazout. Yann vous attend près du canot.", ["Yann"]),
            ("L’épave", "La coque gémit à chaque vague.", ["Plongeur ×3", "combat_drone ×2"]),
        ],
        [("Pont", "Cale", "Passerelle"), ("Horloge du naufrage",)],
    ),
    "numbered.txt": (
        ("Un chien dans la nuit", "", Reward(2, "2000 nuyens par personne", 2000)),
        [("retrouver le chien", 0, False), ("ne pas le rendre", 0, True)],
        [
            ("Chez la vieille dame", "Ça sent la soupe et la cire.", ["Mme Odile"]),
            (
                "La fourrière",
                "Cent chiens aboient.\nUn seul se tait.",
                ["guard ×2", "guard_dog", "security_mage?"],
            ),
            ("SCENE 3", "", ["Mme Odile"]),
        ],
        [("Alerte",)],
    ),
    "bold.md": (
        (
            "Glass Houses",
            "A florist wants her rival's greenhouse to have a bad night.",
            Reward(2, "¥4,000 per runner", 4000),
        ),
        [("Kill the orchids", 1, False), ("Don't get seen", 0, True)],
        [
            ("The Shop", "Everything smells of lilies.", []),
            ("The Greenhouse", "Warm fog, and a gardener whistling.", ["Gardener ×2"]),
        ],
        [],
    ),
    "underlined.md": (
        ("Night Shift", "", Reward(3, "10k nuyen")),
        [],
        [
            ("Intake", "A nurse slides a form across the desk.", ["Nurse Adeyemi", "bouncer?"]),
            ("Ward B", "", ["Orderly", "trooper ×3?"]),
        ],
        [],
    ),
}


@pytest.mark.parametrize("name", HABITS)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_other_habits(name, ending):
    assert is_notes(notes(name))
    scenario = agreed(notes(name).replace("\n", ending))
    contract = scenario.contract
    head = (contract.name, contract.pitch, contract.reward)
    assert (head, goals(contract), outline(contract), [one.names for one in scenario.offers]) == HABITS[name]
    assert scenario.warnings == ()


@pytest.mark.parametrize(
    ("words", "reward"),
    [
        ("Paie : 5000", Reward(0, "5000")),
        ("Pay: up to 9,000¥", Reward()),
        ("Récompense : 9 000 ¥ maximum", Reward()),
        ("S’ils insistent, elle offre 9 000 ¥. Si nul ne meurt, 2 Karma.", Reward()),
        ("Un rival offre 20 000 ¥.", Reward()),
        ("The statue is worth 50,000¥.", Reward()),
        ("## Background\nAres offers 20,000¥.", Reward()),
        ("## Le contrat\nIl propose 10.000¥. Récompense : 5 points de Karma.", Reward(5, "10.000¥")),
        ("## Scene 1\nHe offers 3,000¥ each.", Reward(0, "3,000¥ each", 3000)),
    ],
)
def test_the_reward_is_only_what_is_offered_openly(words, reward):
    assert read_scenario(f"# Job\n\n{words}", "en").contract.reward == reward


@pytest.mark.parametrize(
    ("words", "cast"),
    [
        ("3 gangers, armés de battes", ["ganger ×3"]),
        ("3 gangers, si l’alarme sonne", ["ganger ×3?"]),
        ("Trois gangers montent la garde.", ["ganger ×3?"]),
        ("Il reste 3 étages et 2 marks.", []),
        ("PNJ : aucun", []),
        ("NPC: Mr. Johnson\nSTR 2, AGI 2, WIL 4, LOG 4, CHA 5, EDG 2", ["Mr. Johnson"]),
        ("### PNJ\n- **Ada** : une goule.\n- Videur x2", ["Ada?", "bouncer ×2"]),
    ],
)
def test_people(words, cast):
    assert outline(read_scenario(f"# Job\n## Bar\n{words}", "fr").contract) == [("Bar", "", cast)]


def test_a_name_takes_the_template_of_what_it_is_and_not_of_whose_it_is():
    (scene,) = read_scenario("Scene 1\nNPCs: 4 go-gangers on bikes, 2 fils du barman", "en").contract.scenes
    assert [(one.count, one.template) for one in scene.cast] == [(4, "ganger"), (2, "")]


def test_a_stat_blocks_doubt_takes_no_effect_until_it_is_answered():
    text = "Scène 1\nAda\nFOR 3 AGI 4 VOL 3 LOG 2 CHA 2 CHC 1\nAtouts : Focus : +2 dés"
    first = read_scenario(text, "fr")
    ((who, doubt),) = first.doubts
    assert who == "Ada"
    assert first.contract.scenes[0].cast[0].sheet.amps[0].effects == ()
    assert first.warnings_in("fr")[0].startswith("Ada")
    answered = [read_scenario(text, "fr", Said(answers={doubt.id: choice})) for choice in doubt.choices]
    assert any(one.contract.scenes[0].cast[0].sheet.amps[0].effects for one in answered)
    assert not any(one.warnings_in("fr") for one in answered)


def test_a_scene_too_long_for_one_text_goes_on_in_another():
    sentences = [f"Clue number {n} is under the mat." for n in range(800)]
    scenario = read_scenario("# Job\n## Bar\n" + "\n\n".join(sentences) + "\n## Bar\n> Hello", "en")
    scenes = scenario.contract.scenes
    assert [one.name for one in scenes] == ["Bar", "Bar (continued)", "Bar (continued) (2)", "Bar (2)"]
    assert "\n\n".join(one.secret for one in scenes[:3]).split("\n\n") == sentences
    assert (scenario.lines[-1].scene, len(scenario.warnings)) == (3, 2)


def test_a_stat_block_that_lacks_attributes_stays_in_the_notes():
    scenario = read_scenario("# Job\n## Bar\nBob\nSTR 3 AGI 4 WIL 2\n", "en")
    (bob,) = scenario.contract.scenes[0].cast
    assert (bob.name, bob.sheet) == ("Bob", None)
    assert "STR 3 AGI 4 WIL 2" in bob.secret
    assert scenario.warnings[0].key == "gaps.lacks"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (" \n", "empty"),
        ("a" * 300_001, "too_long"),
        ("a\n" * 10_001, "too_long"),
        ("".join(f"Scene {n}: x\n" for n in range(51)), "too_many_scenes"),
        ("Scene 1\n" + "NPCs: 50 gangers\n" * 7, "crowd"),
    ],
    ids=range(5),
)
def test_limits_are_told_plainly(text, key):
    with pytest.raises(Problem) as refusal:
        read_scenario(text, "en")
    assert refusal.value.note.key == f"scenario.{key}"


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("Une veuve veut une urne.", True),
        ("Contrat : Le tram\nNotes : elle ment : tout est faux", True),
        ("Title: The tram\nReward: 5000\nA widow wants an urn.\n- find it", True),
        ("# Le tram\n\nnote: à finir\n\n## Le bar\n", True),
        ("---\ntitle: Le tram\n---\nIl pleut.", True),
        ("[[Kessler]] veut du sang.", True),
        ("{brouillon} Le tram", True),
        ("contract: The tram", False),
        ("# my file\ncontract: The tram\nscenes: [a, b", False),
        ("Contrat: Le tram\nScènes:\n  - Nom: Le bar\n   texte: x", False),
        ("---\ncontract: A\n---\ncontract: B", False),
        ('{"contract": "The tram",', False),
        (notes("hidden-markup.yaml"), False),
    ],
)
def test_prose_is_told_from_a_contract_file_even_a_broken_one(text, prose):
    assert is_notes(text) == prose
