"""What most tests and benchmarks start from: the demo's team at the heist's pier, with no places."""

from dataclasses import replace

from anarchy_table.formats.bundled import library
from anarchy_table.formats.contracts.contract_file import read_contract, write_contract
from anarchy_table.rules.ruleset import SCREEN


def without_places(scene):
    """Someone described in a hidden place is hidden."""
    hidden = {place.id for place in scene.places if place.hidden}
    cast = (
        one if isinstance(one, str) else replace(one, place="", hidden=one.hidden or one.place in hidden)
        for one in scene.cast
    )
    return replace(scene, cast=tuple(cast), places=(), plan="", positions={})


def create_pier(tables, lang):
    demo, heist = library.bundled("demo", lang), read_contract(library.contracts(lang)["heist"])
    heist = replace(heist, scenes=tuple(map(without_places, heist.scenes)))
    commands = [
        *(command for command in demo["commands"] if command["do"] in ("add", "control")),
        {"do": "load_contract", "contract": write_contract(heist)},
        {"do": "brief"},
        {"do": "next_scene", "name": heist.scenes[1].name},
    ]
    return tables.create(demo["name"], lang, SCREEN.switched(demo["options"]), commands)[0]
