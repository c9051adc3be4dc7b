"""Whatever the notes, no word is lost, and players get none that was not clearly meant for them.

In the pieces that notes are made of, `@S` becomes a word that is the GM's alone,
and `@P` one that may be public.
"""

import random
import re
from dataclasses import replace
from itertools import count

import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import read_contract, write_contract
from anarchy_table.formats.scenarios import ROLES, Said, read_scenario
from tests.formats.scenarios.test_notes import NOTES

FIGURES = "FOR 3 AGI 3 VOL 3 LOG 3 CHA 3 CHC 1"
HEADINGS = [
    ("# @P", "## Scène {n} : @P", "## {}", "### {}"),
    ("---\ntitle: @P\ntags: [@S]\n---", "## @P (@S)", "## {}", "### {}"),
    ("@P", "Scene {n}: @P", "{}:", "{}:"),
    ("**@P**", "**Scène {n} - @P**", "**{}**", "**{}**"),
]
PROSE = [
    "Elle ment sur @S. Il le sait : @S.",
    "**La vérité :** @S travaille pour @S.",
    "- Il cache @S.\n- Elle a vu @S.",
    "| Hits | Info |\n|---|---|\n| 1 | @S |",
    "%% @S\n\n## @S\n> @S\n%%",
    "<!-- @S\nScene 9: @S\nPNJ : @S -->",
    "> [!secret] @S\n> @S",
    "> MJ : @S\n> @S",
    "S’ils ouvrent le coffre :\n\n> @S\n\n> @S\n\nEt @S.",
    "Il finit par avouer :\n« @S »",
    "« Non », dit-il, car @S le tient.",
    "She offers 500¥ each and will go up to 900¥ for @S.",
    "Récompense : 500 ¥ (et @S en plus)",
    "> @P %% @S %% @P [[@S|@P]] <!-- @S -->",
    "> @P (GM: @S) [@P](@S.md) ||@S||\n@S est là.",
    "Read aloud: @P.\nThen @S happens.",
    "“@P\n@P”",
    "![[@S.png]]",
]
IN_A_SCENE = [
    "PNJ : 3 gangers (payés par @S), @P - en fait @S",
    "If @S rings, 2 guards come for @S.",
    "Zones : @S, @S. Alarme @S sur 4. Serveur @S : 8 dés.",
    f"**@P**, elfe\n{FIGURES}\nArmure : 6\nIl travaille en douce pour @S.",
    f"If the alarm rings:\n\n**@S** (x2)\n{FIGURES}",
    f"**[[@S|@P]]**\n{FIGURES} %% @S %%",
    "PNJ : @S alias le @P, @P (vrai nom : @S), [[@S|@P]], @S aka @S",
    f"**@S**, ork\nAlias : @P\n{FIGURES}\nVeut : @S",
    "Objectif : @S",
    "NPCs: @S (hidden)",
]
SECTIONS = {
    "Objectifs": [
        "- @P (2 Karma)\n- (secret) @S\n- @P (car @S)\n  - @S\n- @P. En fait, @S.",
        "Ils ignorent @S.\n\n- @P\n\nCe que cache @S :\n\n- @S",
    ],
    "Secrets": ["> @S", "« @S »", "Il offre 900 ¥ à @S."],
    "Ce que les PJ ignorent": ["> @S"],
    "Notes": ["> @S", "- @S"],
}


def random_notes(rng):
    title, scene, outer, inner = rng.choice(HEADINGS)

    def section(heading):
        name = rng.choice(list(SECTIONS))
        return [f"{heading.format(name)}\n{rng.choice(SECTIONS[name])}"] * rng.randrange(2)

    pieces = [title, *rng.sample(PROSE, rng.randrange(4)), *section(outer)]
    for number in range(1, rng.randint(2, 5)):
        pieces += (scene.format(n=number), *rng.sample(PROSE + IN_A_SCENE, rng.randrange(7)), *section(inner))
    numbers = count()

    def word(kind):
        letters = "".join("bcdfghjklm"[int(digit)] for digit in str(next(numbers)))
        return f"Q{kind[1].lower()}{letters}q"

    return re.sub("@([SP])", word, "\n\n".join(pieces))


def as_seen(member):
    if member.alias:
        return member.alias, member.sheet and replace(member.sheet, name="")
    return member.name, member.sheet


def for_players(contract):
    members = [*contract.cast, *(one for scene in contract.scenes for one in scene.cast)]
    return [
        (contract.name, contract.pitch, contract.keywords, contract.cues, contract.reward),
        [one.text for one in contract.objectives if not one.hidden],
        [(one.name, one.text, one.cues, one.places, one.hosts, one.counters) for one in contract.scenes],
        [as_seen(one) for one in members if not isinstance(one, str) and not one.hidden],
    ]


def words_in(value, kinds="sp"):
    return set(re.findall(f"Q[{kinds}][b-m]+q", str(value)))


@pytest.mark.parametrize("seed", range(8))
def test_no_word_is_lost_and_no_secret_is_public(seed):
    rng = random.Random(seed)
    public = set()
    for _ in range(30):
        text = random_notes(rng)
        contract = read_scenario(text, "fr").contract
        assert not words_in(for_players(contract), "s"), text
        assert words_in(contract) == words_in(text), text
        public |= words_in(for_players(contract))
    assert public


@pytest.mark.parametrize("seed", range(8))
def test_shuffled_notes_lose_no_word_whatever_the_gm_says_of_them(seed):
    rng = random.Random(seed)
    real = [line for path in sorted(NOTES.iterdir()) for line in path.read_text("utf-8").split("\n")]
    for _ in range(25):
        lines = [*random_notes(rng).split("\n"), *rng.sample(real, 15)]
        for _ in range(rng.randrange(40)):
            lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))))
        roles = {rng.randrange(-1, len(lines) + 1): rng.choice(ROLES) for _ in range(rng.randrange(8))}
        text = "\n".join(lines)
        offers = frozenset(one.id for one in read_scenario(text, "en", Said(roles)).offers)
        scenario = read_scenario(text, "en", Said(roles, accepted=offers))
        contract = scenario.contract
        assert words_in(contract) == words_in(text), (text, roles)
        assert [line.text for line in scenario.lines] == [line for line in lines if line.strip()]
        assert read_contract(write_contract(contract), library.templates("en")) == contract
        refused = [line.text for line in scenario.lines if line.said == "secret"]
        assert not words_in(refused) & words_in(for_players(contract)), (text, roles)
