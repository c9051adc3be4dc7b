"""Random but plausible commands of every kind, for the property tests."""

from anarchy_table.formats.bundled import library
from anarchy_table.rules import anarchy, condition, creatures, ruleset
from anarchy_table.rules.actions import hazards, healing
from anarchy_table.rules.advancement import karma
from anarchy_table.rules.sheet import RANGES, TIERS
from anarchy_table.rules.skills import ATTRIBUTES, SKILLS
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model import records, rounds
from anarchy_table.table.model.dossiers import DOSSIER_KINDS
from anarchy_table.table.model.people import PERSON_NOTE
from anarchy_table.table.model.story import ACQUAINTANCE, NOTEBOOK_ITEM, RUN, STAGING
from tests.game import Game, sheet
from tests.pictures import kept


def full_cast(database=None, **table_options):
    game = (
        Game(database, **table_options)
        .add("sam", "mage", "decker", "techno", karma=30)
        .add("rigger", amps=["CCV"])
    )
    game.add("guard").options(nuyen=True)
    game.do("add", id="drone", template="combat_drone", owner="rigger")
    game.do("add", id="van", template="van", owner="rigger")
    game.do("add", id="mob", template="ganger", count=2)
    game.do("add", id="ice", template="ic_acid")
    game.do("add", id="ghost", template="spirit_air_minor")
    game.do("host", id="bank", name="Bank", difficulty_dice=6, marks=2)
    game.do("set_role", actor=["mage", "rigger"], prompted=True)
    for hacker in ("decker", "techno"):
        game.do("connect", actor=hacker, mode="vr")
    return game


CONTRACT = {
    "contract": "The last tram",
    "pitch": "Stop a **suitcase**.",
    "secret": "The suitcase is empty.",
    "keywords": ["Rain"],
    "cues": ["End of the line."],
    "objectives": [{"text": "Take it", "karma": 2}, {"text": "Know the bearer", "karma": 1, "hidden": True}],
    "reward": {"karma": 3, "nuyen": 8000, "text": "8,000 each"},
    "cast": [
        {
            "id": "client",
            "name": "Anaïs Verdier",
            "alias": "Ms Johnson",
            "secret": "She works for the target.",
        },
        {"id": "bearer", "name": "The bearer", "template": "bodyguard"},
    ],
    "scenes": [
        {
            "name": "The offer",
            "text": "The bar smells of soy.",
            "secret": "She goes up to 10,000.",
            "cast": ["client"],
            "handouts": [{"title": "Timetable", "text": "23:40, platform 2."}],
        },
        {
            "name": "Aboard",
            "cues": ["Tickets, please."],
            "cast": ["bearer", {"template": "guard", "count": 3}, {"template": "sniper", "hidden": True}],
            "hosts": [{"name": "Points", "difficulty_dice": 8, "marks": 2}],
            "counters": [{"name": "Stops", "value": 4}],
        },
        {"name": "Terminus", "cast": ["bearer", "client"]},
    ],
}


def prime(game):
    """Bring about what a few commands need, and that chance seldom does."""
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=2)
    game.do("summon", actor="mage", type="air", hits=5, against_hits=0)
    game.do("add_modifier", target=["sam", "mage", "decker", "guard"], name="Later", dice=-1)
    for buyer in ("sam", "mage", "decker", "techno"):
        game.do("advance", actor=buyer, buy="contact", name="Fixer")
    for id in ("sam", "mage", "decker", "techno"):
        game.do("advance", actor=id, buy="amp", name="Team player")
        game.do("advance", actor=id, buy="gear", name="Flares")
    game.do("load_contract", contract={"contract": "Last week"})
    game.do("brief")
    game.do("drop_contract")
    game.do("load_contract", contract=CONTRACT)
    game.do("set_portrait", actor="sam", picture=kept(game.table))
    game.do("start_round")
    game.do("chase", pursuer="drone", quarry="van")
    game.do("call_test", test="perception")
    game.do("ask_help", actor="sam", test="perception")
    game.do("attack", actor="guard", target="sam", hits=0)
    game.do("spend", actor="sam", effect="counterattack")
    game.do("attack", actor="guard", target="mage", hits=1, hold=True)
    game.do("roll", dice=6)
    game.do("place", id="yard", name="Yard")
    game.do("place", id="hall", name="Hall", next_to=["yard"])


PLACES = ("yard", "hall", "vault")
# Who usually does what. One time in five it is anybody instead.
SPECIALISTS = {
    **dict.fromkeys(("cast", "summon", "banish", "dispel", "release", "project", "assense"), "mage"),
    **dict.fromkeys(("astral_combat", "counterspell", "dismiss"), "mage"),
    **dict.fromkeys(("hack", "cybercombat", "connect", "reboot", "check_surveillance"), "decker"),
    **dict.fromkeys(("compile", "decompile"), "techno"),
    **dict.fromkeys(("control", "order_drones"), "rigger"),
}


def random_command(name, table, rng, actors=None):
    """`actors` narrows whom it may name."""
    state, pick = table.state, rng.choice
    ids = actors or list(state.all(records.ROLE)) or ["nobody"]

    def maybe(chance=0.3):
        return rng.random() < chance

    def known(kind):
        return pick(list(state.all(kind)) or ["none"])

    def of_kind(kind):
        return pick([id for id in ids if state.exists(id) and state.actor(id).sheet.kind == kind] or ids)

    def entry():
        return pick([entry.id for entry in table.log.latest(public=False, limit=6)] or ["none"])

    actor = SPECIALISTS[name] if name in SPECIALISTS and maybe(0.8) else pick(ids)
    victim = {"banish": "spirit", "attack_of_will": "spirit", "decompile": "sprite", "cybercombat": "ic"}.get(
        name
    )
    target = of_kind(victim) if victim else pick(ids)
    dying = [id for id in ids if state.exists(id) and state.actor(id).condition.dying]
    riposting = [id for id in ids if state.of(records.NARRATION, id).riposte]
    struck = [id for id in ids if state.of(records.NARRATION, id).attacked_by]
    due = {"survive": dying, "drop_riposte": riposting, "spend": struck if maybe() else []}
    order = rng.sample(ids, min(len(ids), 4))
    # Each field's value, and how often it is given.
    menu = {
        "actor": (pick(due.get(name) or [actor]), name != "oppose"),
        "target": (
            known(records.TEAMWORK) if name == "assist" else target,
            0.3 if name in ("test", "hack", "oppose", "reroll", "dispel", "dismiss") else 1,
        ),
        "targets": (dict.fromkeys(order[:2], target), 1),
        "skill": (pick(hazards.FALL_SKILLS if name == "hazard" else list(SKILLS)), 1),
        "test": (pick(["perception", "firearms"]), name != "test"),
        "against": ("perception", 1),
        "spell": (pick(["Bolt", "Shell", "Daze", "Spike"]), 1 if name == "cast" else 0),
        "type": (pick(list(creatures.SPIRITS if name == "summon" else creatures.SPRITES)), 1),
        "tier": (pick(TIERS), 1),
        "pilot": (of_kind("character"), 1),
        "join_order": (True, 0.5),
        "pay": (True, 0.4),
        "contract": (CONTRACT, 1),
        "objective": (
            pick([goal.id for run in state.all(RUN).values() for goal in run.goals] or ["none"]),
            0.7,
        ),
        "done": (maybe(0.7), 1),
        "to": ([pick(ids)], 0.4),
        "alias": (pick(["", "Nobody"]), 0.2),
        "stance": (pick(records.STANCES), 0.2),
        "stay": (order[:2], 0.3),
        "range": (pick(RANGES), 0.2),
        "amount": (f"{rng.randint(0, 14)}{pick('PE')}", 1),
        "kind": (pick([kind for kind in hazards.HAZARDS if kind != "molten" or maybe()]), 1),
        "effect": ("counterattack" if due["spend"] else pick(list(anarchy.SPENDS)), 1),
        "method": (pick(list(healing.METHODS) if name == "heal" else ["brute_force", "corruption"]), 1),
        "mode": (pick(condition.CONNECTIONS if name == "connect" else condition.CONTROL_MODES), 1),
        "vehicle": (of_kind("vehicle"), 1),
        "host": ("bank", 0.6),
        "difficulty_dice": (rng.randint(0, 12), 1 if name in ("host", "oppose") else 0.4),
        "dice": (rng.randint(0, 4), 1),
        "hold": (pick([True, "auto"]), 0.5),
        "edge_before": (True, 0.15),
        "spend": ([pick(anarchy.ROLL_SPENDS)], 0.2),
        "modifier": (rng.randint(-7, 7), 0.2),
        "action": (known(records.ACTION), 0.3 if name == "oppose" else 1),
        "request": (known(records.REQUEST), 1),
        "accept": (False, 0.3),
        "call": (known(records.CALL), 1 if name == "drop_call" else 0.1),
        "entry": (entry(), 0.5 if name in ("undo", "redo") else 1),
        "whole": (True, 0.3),
        "order": (order, 1),
        "options": ({pick(ruleset.OPTIONS): maybe(0.6)}, 1),
        "template": (pick(list(library.templates("en"))), name == "add"),
        "sheet": (sheet(pick(["sam", "mage", "guard"])), name == "edit"),
        "count": (2, 0.3),
        "owner": (pick(ids), 0.15),
        "scene": (known(STAGING) if name == "next_scene" else "Later", 1 if name == "reveal" else 0.2),
        "hidden": (maybe(0.5), 0.4),
        "secret": ("A note" if name in ("add", "set_role") else True, 0.1),
        "blind": (True, 0.1),
        "prompted": (maybe(0.5), 0.5),
        "presence": (pick(records.PRESENCES), 0.2),
        "name": (
            pick([*ATTRIBUTES, "firearms", "Pistol"]) if name == "advance" else "Later",
            0.3 if name in ("add", "next_scene") else 1,
        ),
        "text": ("Some words", 1),
        "gear": ("Rope", 1),
        "picture": (
            pick(["", *(id for id, _ in table.picture_access.in_use())]),
            1 if name.startswith("set_") else 0.2,
        ),
        "barefaced": (maybe(0.5), 0.3),
        "buy": (pick(list(karma.PURCHASES)), 1),
        "upgrade": (pick(karma.UPGRADES), 1),
        "purchase": (rng.randint(0, 1), 1),
        "karma": (rng.randint(1, 9), 0.6),
        "anarchy": (rng.randint(0, 6), 0.6),
        "physical_damage": (rng.randint(0, 9), 0.5),
        "status": (pick(condition.STATUSES), 0.4),
        "lasts": (pick(condition.DURATIONS), 1),
        "hours": (rng.randint(1, 4), 1),
        "command": ({"do": "attack", "actor": actor, "target": target, "range": "long"}, 1),
    }
    if name in ("chase", "chase_roll"):
        menu |= {field: (of_kind("vehicle"), 1) for field in ("actor", "pursuer", "quarry")}
    number = pick(list(ruleset.NUMBERS))
    menu["numbers"] = ({number: rng.randint(*ruleset.NUMBERS[number][1:])}, 0.8)
    menu["preset"] = (pick(ruleset.PRESET_NAMES), 0.3)
    somewhere = pick(PLACES)
    menu |= {
        "place": (somewhere, 0.4),
        "covered": (False, 0.2),
        "close_in": (True, 0.5),
        "cover": (True, 0.5),
    }
    menu |= {
        "band": (pick(RANGES), 1),
        "applies_to": (["defense"], 0.3),
        "names": (f"Roof - {rng.random()}", 1),
    }
    if name == "set_spend":
        menu |= {"effect": ("Later", 0.4), "remove": (True, 0.2)}
    if name == "story_line":
        menu["scene"] = (pick(["", entry()]), 0.5)
    if name == "pass_on":
        menu |= {"page": (known(NOTEBOOK_ITEM), 1), "actor": (actor, 0.2)}
    if name == "strike_line":
        menu["struck"] = (False, 0.3)
    if name == "move":
        menu["to"] = (somewhere, 0.7)
    if name == "place":
        menu |= {"id": (somewhere, 1), "name": (somewhere.title(), 1), "remove": (True, 0.1)}
        menu |= {"next_to": ([pick(PLACES)], 0.6), "enclosed": (maybe(), 0.4), "pin": ([200, 700], 0.2)}
    if name == "dossier":
        menu |= {"id": (pick(["heat", "loan"]), 0.7), "title": ("Heat", 0.9), "secret": ("A note", 0.3)}
        menu |= {"kind": (pick(DOSSIER_KINDS), 0.5), "add": (1, 0.5), "maximum": (4, 0.3)}
        menu |= {"pinned": (maybe(0.7), 0.5), "closed": (maybe(), 0.3), "remove": (True, 0.1)}
        menu["counter"] = (known(records.COUNTER), 0.1)
    if name == "end_session":
        menu |= {"payment": (pick(["objectives", "all"]), 0.4), "finish": (True, 0.1), "base": ("Some", 0.3)}
        menu |= {"objectives": ({menu["objective"][0]: maybe(0.7)}, 0.3), "close_scene": (maybe(0.5), 0.7)}
        menu["counters"] = ({known(records.COUNTER): pick(["keep", "drop", *DOSSIER_KINDS])}, 0.6)
        menu |= {"hosts": ({known(records.HOST): "drop"}, 0.1), "dismiss_spirits": (True, 0.5)}
    if name == "start_session":
        menu |= {"here": ({pick(ids): maybe(0.6)}, 0.5), "rested": (True, 0.4)}
    if name in ("person", "person_note", "bring_on"):
        menu |= {"person": (pick([*state.all(ACQUAINTANCE), *ids]), 1), "secret": ("A note", 0.3)}
        menu |= {"faction": (pick(["heat", ""]), 0.3), "faction_known": (maybe(), 0.5)}
        menu["remove"] = (known(PERSON_NOTE), 0.2)
    if name == "call_contact":
        menu["contact"] = ("Rosa", 1)
    if name == "edit":
        menu["sheet"][0]["contacts"] = pick([[], ["Rosa"], ["Doc", "Rosa"], ["Mama"]])
    if name == "reopen_contract":
        menu["id"] = (known(RUN), 1)
    if name == "load_contract":
        menu["again"] = (pick(["resume", "afresh"]), 0.9)
    if name in ("purse", "set_reward") or (name == "award" and state.rules.nuyen):
        menu |= {"nuyen": (rng.randint(1, 900), 0.3 if name == "award" else 1), "spent": (True, 0.3)}
    if name == "use_gear":
        menu |= {"gear": ("Flares", 1), "put_back": (True, 0.3)}
    if name == "give_point":
        team = [id for id in ids if id in state.players()] or ids
        menu |= {"actor": (pick(team), 1), "target": (pick(team), 1), "point": ("edge", 0.3)}
    if name == "pass_round":
        menu["actor"] = (rounds.teller(state) if maybe(0.8) else actor, 0.8)
    fields = COMMANDS[name].model_fields
    return {
        "do": name,
        **{field: value for field, (value, often) in menu.items() if field in fields and maybe(often)},
    }
