"""Foundry actors with every field that the `anarchy` system writes."""

import json

from anarchy_table.text import tell
from tests.formats.actor_files import read_actors


def one(actor):
    (found,) = read_actors(json.dumps(actor, indent=2).encode())
    return found


def warnings(found, lang="en"):
    return "\n".join(tell(lang, warning) for warning in found.warnings)


def modifier(group, effect, value, category="", detail="", condition=""):
    codes = {"group": group, "effect": effect, "category": category, "subCategory": detail}
    return {"id": 1, **codes, "value": value, "condition": condition}


def dice(skill, value=1, effect="pool"):
    return modifier("roll", effect, value, "skill", skill)


def item(kind, name, **fields):
    common = {"description": "", "gmnotes": "", "sourceReference": "", "inactive": False, "equiped": True}
    return {"_id": "i", "name": name, "type": kind, "effects": [], "system": common | fields}


def skill(name, code, attribute, value, **fields):
    flags = {"specialization": "", "hasDrain": False, "hasConvergence": False, "isSocial": False}
    return item("skill", name, code=code, attribute=attribute, value=value, **flags | fields)


def weapon(name, **fields):
    usual = {
        "skill": "firearms",
        "specialization": "",
        "strength": True,
        "damage": 5,
        "damageAttribute": "",
        "noArmor": False,
        "monitor": "physical",
        "defense": "physicalDefense",
        "area": "",
        "drain": 0,
        "range": {"max": "long", "short": 0, "medium": 0, "long": 0},
        "modifiers": [],
    }
    return item("weapon", name, **usual | fields)


def amp(name, category, **fields):
    usual = {"capacity": "mundane", "level": 2, "essence": 0, "modifiers": []}
    return item("shadowamp", name, category=category, **usual | fields)


def monitor(size, **fields):
    return {"value": 0, "max": size, "resistance": 0} | fields


def matrix(**fields):
    return monitor(6, canMark=True, marks=[], **fields)


def ratings(**values):
    return {name: {"value": value} for name, value in values.items()}


def deck(name, resistance=0, **fields):
    usual = {"programs": 2, "processing": 1, "connectionMode": "disconnected", "modifiers": []}
    monitors = {"matrix": matrix(resistance=resistance)}
    return item("cyberdeck", name, attributes=ratings(firewall=2), monitors=monitors, **usual | fields)


def _actor(kind, items, **fields):
    system = {"description": "", "gmnotes": "", "ownerId": "", "favorites": []} | fields
    frame = {"img": "icons/svg/mystery-man.svg", "effects": [], "prototypeToken": {"actorLink": False}}
    return {"name": "Silex", "type": kind, **frame, "system": system, "items": list(items)}


def character(*items):
    social = {
        "celebrity": {"value": 0},
        "credibility": {"value": 0, "max": 0},
        "rumor": {"value": 0, "max": 0},
    }
    return _actor(
        "character",
        items,
        attributes=ratings(strength=7, agility=4, willpower=3, logic=5, charisma=2, edge=3),
        monitors={"physical": monitor(10), "stun": monitor(10), "armor": monitor(9, label="Armor")},
        counters={
            "edge": {"value": 3},
            "essence": {"value": 6},
            "karma": {"value": 4, "total": 4},
            "anarchy": {"value": 3, "max": 6},
            "sceneAnarchy": {"value": 0, "max": 3},
            "social": social,
        },
        capacity="awakened",
        connectionMode="disconnected",
        genre="",
        **{key: [{"id": 1, "word": "Calme", "audio": ""}] for key in ("keywords", "dispositions", "cues")},
    )


def vehicle(*items):
    return _actor(
        "vehicle",
        items,
        attributes=ratings(autopilot=7, handling=1, system=6, firewall=2),
        monitors={"structure": monitor(15, resistance=2), "matrix": matrix()},
        moves=2,
        attacks=1,
        stealth=0,
        passengers=4,
        skill="pilotingGround",
        category="van",
    )


def in_the_matrix(kind, *items):
    values = {
        "device": {"system": 6, "firewall": 2},
        "sprite": {"logic": 5, "edge": 1},
        "ic": {"logic": 3, "firewall": 4},
    }
    return _actor(kind, items, attributes=ratings(**values[kind]), monitors={"matrix": matrix()})
