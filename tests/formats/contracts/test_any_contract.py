"""Any contract reads back as it was written, and any input gives a contract or a clear error."""

import copy
import json
import random

import pytest
import yaml

from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import (
    contract_yaml,
    read_contract,
    read_contract_file,
    write_contract,
)
from anarchy_table.formats.plain_words import explain_plainly
from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.pages.contracts.brief import brief
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.table.model.contracts import (
    CastMember,
    Contract,
    Handout,
    Objective,
    PlannedCounter,
    PlannedHost,
    PlannedPlace,
    PlannedScene,
    Reward,
)
from anarchy_table.text import LANGUAGES, tell
from tests.formats.contracts.test_contracts import FERRY, zipped

TEMPLATES = library.templates("en")
PIECES = [
    *"\n\n\n\t\xa0\u202f\u2028\ufeff   :-#,?'\"[]{}|>&*!%\\`é😀",
    *("word", "Note:\xa0", "- ", "```", "---", "...", "null", "True", "no", "010", "1,5", "2.0", "<<", "~"),
]
ODD = [
    None,
    True,
    "",
    "x",
    -1,
    0,
    10**30,
    1.5,
    float("nan"),
    [],
    {},
    [[]],
    [None],
    {"a": {}},
    {1: None},
    "client",
]


def random_contract(rng):
    def text():
        return "".join(rng.choices(PIECES, k=rng.randrange(8))).strip()

    def name():
        return text() or "x"

    def some(make):
        return tuple(make() for _ in range(rng.randrange(3)))

    def flag():
        return rng.random() < 0.5

    def member(id=""):
        numbers = [
            {},
            {"template": "guard"},
            {"adversary": "expert"},
            {"sheet": rng.choice([*TEMPLATES.values()])},
        ]
        told = {key: text() for key in ("alias", "secret", "picture")}
        role = {"count": rng.randint(1, 9), "hidden": flag(), "prompted": flag()}
        return CastMember(id, name(), stance=rng.choice([None, "foe"]), **rng.choice(numbers), **told, **role)

    def host():
        difficulty = {rng.choice(["threshold", "difficulty_dice"]): rng.randrange(3)}
        return PlannedHost(
            name(), marks=rng.randint(1, 3), ic=some(lambda: "acid"), hidden=flag(), **difficulty
        )

    def place(number):
        pin = rng.choice([None, (0, 1000)])
        return PlannedPlace(f"{number} room", f"p{number}", (f"p{1 - number}",), flag(), flag(), pin)

    def scene(number):
        return PlannedScene(
            f"{number} {name()}",
            text=text(),
            secret=text(),
            cues=some(name),
            cast=("12", *some(member)),
            hosts=some(host),
            counters=some(lambda: PlannedCounter(name(), "", rng.randint(-2, 2), rng.choice([None, 0, 6]))),
            handouts=some(lambda: Handout(name(), text())),
            places=(place(0), place(1)),
            plan=text(),
            positions=rng.choice([{}, {"12": "p1"}]),
        )

    return Contract(
        name(),
        pitch=text(),
        secret=text(),
        keywords=some(name),
        cues=some(name),
        objectives=some(lambda: Objective(name(), rng.randrange(3), flag())),
        reward=Reward(rng.randrange(2), text()),
        cast=(member("12"), CastMember("boss", "Boss"), CastMember(template="spy_drone", owner="boss")),
        scenes=tuple(map(scene, range(rng.randrange(3)))),
    )


def test_a_contract_reads_back_as_it_was_written():
    for seed in range(100):
        contract = random_contract(random.Random(seed))
        data = write_contract(contract)
        assert read_contract(data) == contract, seed
        for text in (
            contract_yaml(contract),
            json.dumps(data),
            json.dumps(data, ensure_ascii=False, indent=2),
        ):
            assert read_contract_file(text.encode(), "")[0] == contract, seed


def outcome(read, *args):
    try:
        contract, notes = read(*args)
    except Problem as problem:
        assert all(say(lang, problem) for lang in LANGUAGES for say in (explain, explain_plainly))
        return "refused"
    assert all(tell(lang, note) for lang in LANGUAGES for note in notes)
    assert read_contract(write_contract(contract)) == contract
    assert "<h1>" in brief(Look("en"), contract, TEMPLATES, secret=True)
    return "read"


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def test_any_value_anywhere():
    whole, rng, seen = yaml.safe_load(FERRY.read_bytes()), random.Random(1), set()
    for _ in range(600):
        data = copy.deepcopy(whole)
        for container, key in rng.sample(list(slots(data)), 2):
            container[key] = copy.deepcopy(rng.choice(ODD))
        seen.add(outcome(lambda data: (read_contract(data), []), data))
    assert seen == {"read", "refused"}
    assert {outcome(lambda data: (read_contract(data), []), odd) for odd in ODD} == {"refused"}


@pytest.mark.parametrize(
    "whole", [FERRY.read_bytes(), zipped({"é.yaml": "contract: Run", "b.png": ""})], ids=["yaml", "zip"]
)
def test_any_damage_to_a_file(whole):
    rng, seen = random.Random(2), set()
    for _ in range(300):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(len(data))] = rng.choice([rng.randrange(256), *b",:{}[]\n\xff\0"])
        seen.add(outcome(read_contract_file, bytes(data), "", TEMPLATES))
    assert seen == {"read", "refused"}
