import json
import random
import re

import pytest

from anarchy_table.formats.bundled import library, plans
from anarchy_table.formats.contracts.checks import members_of
from anarchy_table.formats.contracts.contract_file import read_contract_file
from anarchy_table.probability.forecast import Arena, Fight
from anarchy_table.table.model.records import SCENE, SETTING
from anarchy_table.table.model.sight import GM
from anarchy_table.text import LANGUAGES
from tests.game import Game, seat

CONTRACTS = ("chase", "heist", "investigation")
RUNNERS = ("rouille", "sauge", "octet", "durite", "sillage")
each_contract = pytest.mark.parametrize("id", CONTRACTS)
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def read(id, lang):
    data = json.dumps(library.contracts(lang)[id]).encode()
    return read_contract_file(data, "contract.json", library.templates(lang))


def texts(value):
    if isinstance(value, dict | list):
        return [
            text for item in (value.values() if isinstance(value, dict) else value) for text in texts(item)
        ]
    return [value] if isinstance(value, str) else []


def with_the_runners():
    game = Game(drain=True)
    for command in library.bundled("demo", "en")["commands"]:
        if command.get("id") in RUNNERS:
            game.do(**command)
    return game


@each_contract
@each_language
def test_it_reads_whole_with_no_warning(id, lang):
    contract, warnings = read(id, lang)
    assert warnings == []
    assert all((contract.pitch, contract.secret, contract.keywords, contract.cues, contract.reward.text))
    assert sum(objective.hidden for objective in contract.objectives) == 1
    assert 4 <= len(contract.scenes) <= 6
    assert all(scene.text and scene.secret and scene.cues and scene.cast for scene in contract.scenes)
    assert all(member.stance and member.secret for member in contract.cast)


@each_contract
def test_both_languages_give_the_same_difficulties(id):
    for french, english in zip(*(texts(library.contracts(lang)[id]) for lang in ("fr", "en")), strict=True):
        assert "|" not in french + english
        assert french != english or len(french) < 25 or french in plans.names()
        assert re.findall(r"\(\d+\)", french) == re.findall(r"\(\d+\)", english)


@each_contract
@each_language
def test_it_plays_from_the_offer_to_the_pay_and_no_true_name_shows(id, lang):
    game, (contract, _) = with_the_runners(), read(id, lang)
    scenes = game.do("load_contract", contract=library.contracts(lang)[id])["scenes"]
    game.do("brief")
    for name, scene in zip(scenes, contract.scenes, strict=True):
        game.do("next_scene", name=name)
        seen = json.dumps(game.view(seat("rouille")), ensure_ascii=False, default=repr)
        assert scene.text[:30] in seen
        assert [one.name for one in contract.cast if one.alias and re.search(rf"\b{one.name}\b", seen)] == []
    assert game.do("pay")["karma"] == 2


@each_contract
@each_language
def test_where_it_has_places_everyone_starts_in_one(id, lang):
    game, (contract, _) = with_the_runners(), read(id, lang)
    game.do("load_contract", contract=library.contracts(lang)[id])
    laid_out = [scene for scene in contract.scenes if scene.places]
    assert len(laid_out) >= 2
    for scene in laid_out:
        game.do("next_scene", name=scene.name)
        state = game.table.state
        assert all(map(state.place_of, state.on_stage()))
        assert {state.place_of(runner).name for runner in RUNNERS} == {scene.places[0].name}


def test_the_demo_opens_on_the_offer_and_keeps_its_places_and_its_plan(game):
    table = game.tables.create_demo("en")
    state = table.state
    assert "Call me Ms Slate" in state.of(SCENE).text
    others = [state.name(id) for id in state.on_stage() if not state.on_team(id)]
    assert others == ["Ms Slate", "The man with the umbrella"]
    table.submit(GM, {"do": "next_scene", "name": "Pier 9"})
    state = table.state
    assert state.place_of("rouille").name == "The road"
    assert state.of(SETTING, state.setting).plan
    assert [state.name(id) for id in state.on_stage() if not state.visible(id)] == ["Security mage"]


def test_all_three_fit_at_one_table():
    ids = []
    for id in CONTRACTS:
        contract, _ = read(id, "fr")
        ids += [member.id for member in members_of(contract)]
        ids += [one.id for scene in contract.scenes for one in (*scene.hosts, *scene.counters)]
    assert len(ids) == len(set(ids))


def forecast(id, foes):
    game = with_the_runners()
    game.do("load_contract", contract=library.contracts("en")[id])
    state = game.table.state
    against = [state.actor(member) for unit in foes for member in state.members(game.id(unit))]
    fight = Fight.between([*map(state.actor, RUNNERS)], against, spend=False)
    return Arena(fight).play(500, random.Random(1))


def test_the_first_fight_is_no_massacre():
    tally = forecast("heist", ("vigiles", "mage"))
    assert tally.win > 0.9
    assert max(map(tally.down, range(len(RUNNERS)))) < 1 / 3


@pytest.mark.parametrize(
    ("id", "foes"),
    [
        ("heist", ("gang", "dockers", "chef")),
        ("investigation", ("gants", "costauds", "lueur")),
        ("chase", ("volant", "escorte", "rapace")),
    ],
)
def test_the_last_fight_is_in_doubt(id, foes):
    assert 0.55 < forecast(id, foes).win < 0.9


@pytest.mark.parametrize(
    ("template", "skill", "dice"),
    [
        ("fixer", "negotiation", 10),
        ("street_doc", "biotech", 10),
        ("johnson", "con", 10),
        ("bartender", "etiquette", 7),
    ],
)
def test_the_people_of_every_run_know_their_trade(game, template, skill, dice):
    game.do("add", id="them", template=template)
    assert game.dice("them", skill) == dice


@pytest.mark.parametrize(
    ("scene", "vehicle", "driver", "dice"),
    # Samia has AGI 5 and 4 in piloting, the escort's driver is Capable, and a car has a Mobilité of 1.
    [("The ring road", "break", "casque", 10), ("The viaduct", "berline", "volant", 9)],
)
def test_both_chases_can_be_run(scene, vehicle, driver, dice):
    game = with_the_runners().options(vehicle_mobility=True)
    game.do("add", id="van", template="van", owner="durite")
    game.do("load_contract", contract=library.contracts("en")["chase"])
    game.do("next_scene", name=scene)
    game.do("control", vehicle=vehicle, actor=driver, mode="manual")
    game.do("chase", pursuer=vehicle, quarry="van")
    assert game.do("chase_roll", actor=vehicle)["dice"] == dice
