"""Lines that look like something for players, and are the GM's. `Zork` is what they must not learn."""

import pytest

from anarchy_table.formats.scenarios import read_scenario
from tests.formats.scenarios.test_any_notes import FIGURES, for_players
from tests.formats.scenarios.test_notes import agreed, goals, outline

BAR = "## Scene 1: Bar\n> Rain.\n\n"


def read(text):
    return read_scenario(f"# Run\n\n{text}", "en").contract


@pytest.mark.parametrize(
    "text",
    [
        f'## NPCs\n### Pike\n{FIGURES}\nPike is the killer.\nCues: "Zork"\nKeywords: Zork, b\n\n{BAR}',
        f"## PNJ\n### Pike\nIl ment.\nMots-clés : Zork\nObjectif : Zork\n#### Répliques\n- Zork\n\n{BAR}",
        f"## Pike\nCues: Zork\n\n{BAR}",
        f"{BAR}**Pike**\n{FIGURES}\nIl ment à tout le monde.\nRépliques : Zork\n\n> Zork",
        f"{BAR}NPC: Pike\nHe lies.\nCues: Zork",
        f"{BAR}**Pike**\nCues: Zork",
        "## Bar\n> Rain.\n\n## Ne pas dire aux joueurs\n> Zork\n\n## For my eyes only\n> Zork",
        "## Bar\n> Rain.\n\n## Pour moi\n> Zork\n\n## What happened\n> Zork\n\n## If they fail\n> Zork",
        f"{BAR}## Zork's past\n> Zork",
        f"{BAR}### Sous le tapis\n> Zork",
        f"{BAR}**If they fail**\n> Zork",
        f"{BAR}**En cas d’échec**\nTout saute.\n\nÀ lire : Zork",
        f"{BAR}*Le coffre*\n**Le coffre**\n> Zork",
        f"{BAR}If they fail\n> Zork",
        f"{BAR}S’ils échouent, lisez ceci.\n> Zork",
        f"{BAR}If they fail:\nRead aloud: Zork",
        f"{BAR}Il finit par avouer :\n> Zork",
        f"> Note to self: Zork wants them dead.\n\n{BAR}",
        f"> Zork is the killer.\n\n{BAR}",
        "## Scene 1: Bar\n> Rain. (Zork ment sur tout.)",
        f"{BAR}> Pense-bête : Zork ment.",
        f"{BAR}> Les PJ ignorent que Zork ment.",
        "## Bar\n> Rain.\n\n## Ce qui s'est passé\n> Zork\n\n## Timeline\n> Zork\n\n## Zork's past\n> Zork",
        "## Bar\n> Rain.\n\n## La lettre\n> Vous paierez, Zork.\n\n## Clinic Backstory\n> Zork",
        f"## Introduction\n> Zork wants them dead.\n\n{BAR}",
        f"> Zork wants them dead.\n\n{BAR}",
        f"Pitch: A widow wants an urn. It holds Zork.\n\n{BAR}",
        '## Scene 1: Bar\nBoxed text: "Rain." The van belongs to Zork.',
        '## Scene 1: Bar\n> Boxed text: "Rain." The van belongs to Zork.',
        "## Scene 1: Bar\n**À lire :** *Rain.* Zork est là.",
        "## Scene 1: Bar\nÀ lire :\n« Rain. » Zork est là.",
        "## Scene 1: Bar\nBoxed text:\nRain.\nThe van belongs to Zork.",
        "## Scene 1: Bar - Zork strikes\n> Rain. [Zork watches] -> Zork",
        "## Scene 1: Bar\n> Rain. (he\n> is Zork)",
        "## 1. Ce qui s'est passé\n> Zork\n\n## 2. Bar\n> Rain.\n\n## 3. Contexte général\n> Zork",
        "## Scene 1: Bar\n> Rain. *Zork is here.*",
        f"{BAR}His diary is here.\n\n> [!quote]\n> Zork",
        f"{BAR}La lettre, à lire :\n> Zork",
        f"{BAR}### Le coffre\nÀ lire : Zork",
        f"{BAR}### Le coffre\n#### À lire\nZork",
        f"{BAR}NPCs: Ada aka Zork",
        f"{BAR}### Ada alias Zork\n{FIGURES}",
        f"## Mission de Kessler\nObjectif : Zork\n\n## Objectifs\n- *Zork*\n- Zork ?\n\n{BAR}",
        f"{BAR}The barman keeps a diary.\n\n> Zork did it.",
        f"{BAR}Pike lies.\nCues: Zork",
        f"{BAR}### Deuxième vague\nPNJ : Zork",
        f"{BAR}Dans la cave :\n- PNJ : Zork",
        f"{BAR}NPCs: Zork - still at home",
        f"{BAR}**Zork** (at home)\n{FIGURES}",
        f"{BAR}### Upstairs\n**Zork**\n{FIGURES}",
        f"## Ares\nGoal: Zork\n\n### Objectives\n- Zork\n\n{BAR}",
        f"## Objectives\n- Unmask Zork (from the second night on)\n\n{BAR}",
    ],
)
def test_it_stays_with_the_gm(text):
    contract = read(text)
    assert "Zork" not in str(for_players(contract))
    assert str(contract).count("Zork") >= text.count("Zork")
    assert [(one.name, one.text) for one in contract.scenes] == [("Bar", "Rain.")]


def test_what_is_clearly_for_players_still_is():
    contract = read(
        "> Pitch: A widow wants an urn.\n\nKeywords: rain, ash\n\n## Scene 1: Bar\n### Description\n"
        '> A sign reads: closed.\n\n## Scene 2: Dock\nCues: "No names", "Half now"\n\n## Epilogue\n> Dawn.'
    )
    assert (contract.pitch, contract.keywords) == ("A widow wants an urn.", ("rain", "ash"))
    assert [(one.text, one.cues) for one in contract.scenes] == [
        ("A sign reads: closed.", ()),
        ("", ('"No names"', '"Half now"')),
        ("Dawn.", ()),
    ]


@pytest.mark.parametrize("shout", ["DO NOT TELL THE PLAYERS", "LE DOSSIER"])
def test_a_line_in_capitals_among_numbered_scenes_is_no_scene(shout):
    text = (
        "COLD STORAGE\n\nGoals:\n1. Get in\n2. Get out\n\n1. THE MEET\nThey talk.\n\n"
        f'2. THE CLINIC\nRead aloud: Bleach.\n\n{shout}\n"Zork"\n\n3. GETAWAY\nThey run.'
    )
    contract = read_scenario(text, "en").contract
    assert outline(contract) == [("THE MEET", "", []), ("THE CLINIC", "Bleach.", []), ("GETAWAY", "", [])]


@pytest.mark.parametrize(
    ("words", "pay"),
    [
        ("Verdier a payé 20 000¥ à un tueur. Elle propose 5 000¥ chacun.", "5 000¥ chacun"),
        ("Verdier paie 20 000¥ à un tueur. Elle propose 5 000¥.", "5 000¥"),
        ("Elle a proposé 20 000¥. Ares lui offre 9 000¥.", ""),
        ("She pays 20,000¥ to a hitman. She offers 5,000¥ for the urn.", "5,000¥"),
        ("Ares offers 20,000¥ for their heads.", ""),
        ("Ares offre 20 000¥ pour tuer l’équipe.", ""),
        ("Reward: she paid 20,000¥ to a hitman, and offers 5,000¥ each", "5,000¥ each"),
        ("Elle offre 5 000¥ à l’équipe.", "5 000¥"),
        ("Johnson offers 6k each.", "6k each"),
    ],
)
def test_the_pay_is_what_is_offered_to_the_team(words, pay):
    assert read(words).reward.text == pay


@pytest.mark.parametrize(
    ("words", "text", "hidden"),
    [
        ("Steal it. It is a child.", "Steal it", False),
        ("Steal it: it is a child", "Steal it", False),
        ("Escort Anh, who works for Ares", "Escort Anh", False),
        ("Escorter Anh qui travaille pour Ares", "Escorter Anh", False),
        ("Escorter Anh, la taupe", "Escorter Anh", False),
        ("Protéger Dr. Wu car il sait tout", "Protéger Dr. Wu", False),
        ("Find the key, the map and the car", "Find the key, the map and the car", False),
        ("Save the cat (optional)", "Save the cat (optional)", False),
        ("Find out who did it", "Find out who did it", False),
        ("Optionnel : sauver le chat", "Optionnel : sauver le chat", False),
        ("Optionnel, les joueurs ne le savent pas : démasquer Verdier", "démasquer Verdier", True),
        ("Unmask Verdier (the players have no idea)", "Unmask Verdier", True),
        ("Later: unmask Verdier", "unmask Verdier", True),
        ("If Anh talks, kill her", "If Anh talks, kill her", True),
    ],
)
def test_players_read_an_objectives_first_clause(words, text, hidden):
    contract = agreed(f"# Run\n## Objectives\n- {words}").contract
    assert goals(read(f"## Objectives\n- {words}")) == [(text, 0, hidden or words != text)]
    assert goals(contract) == [(text, 0, hidden)]
    assert words == text or words in contract.secret


@pytest.mark.parametrize(
    ("words", "cast"),
    [
        ("PNJ : un sniper sur le toit (les PJ ne le voient pas)", ["Sniper sur le toit?"]),
        ("NPCs: 2 guards (armed), Pike (in the cellar), Ada (elf)", ["guard ×2", "Pike?", "Ada"]),
        ("NPCs: Pike - the runners can't see him", ["Pike?"]),
        ("PNJ : 2 gardes, un mage (arrive au tour 3)", ["guard ×2", "Mage?"]),
        ("PNJ : Ada, une elfe", ["Ada"]),
        ("PNJ : Ada, une goule", ["Ada?"]),
        (f"Un tueur attend, caché dans la grue.\n\n### Tueur\n{FIGURES}", ["Tueur?"]),
        (f"### Killer\n{FIGURES}\n\nHe lurks in the crane.", ["Killer?"]),
        ("NPCs: Ada, Pike\nPike waits out of sight. Ada hides a gun.", ["Ada", "Pike?"]),
    ],
)
def test_who_is_in_sight(words, cast):
    assert outline(read(f"{BAR}{words}")) == [("Bar", "Rain.", cast)]
