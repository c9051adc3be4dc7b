"""Fights of 4 against 6 on one core, outcome tables built from nothing each time."""

import random
import statistics
import time
import timeit
from functools import partial

from anarchy_table.formats.bundled import library
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.probability.forecast import Arena, Fight, forecast
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.ruleset import Ruleset

SHEETS = library.templates("en") | {
    command["id"]: read_sheet(command["sheet"])
    for command in library.bundled("demo", "en")["commands"]
    if "sheet" in command
}
FIGHTS = {
    "gunfight": ("rouille octet trooper police", "guard guard guard police police trooper"),
    "magic, with drain": (
        "rouille sauge octet spirit_fire_normal",
        "guard guard guard police trooper security_mage",
    ),
}


def timed(fight, fights):
    start = time.perf_counter()
    tally = Arena(fight).play(fights, random.Random(1))
    return time.perf_counter() - start, tally


for name, sides in FIGHTS.items():
    first, second = (
        [Actor(id, SHEETS[id], rules=Ruleset(drain=True)) for id in side.split()] for side in sides
    )
    fight = Fight.between(first, second, spend=False)
    whole = min(
        timeit.repeat(partial(forecast, fight, 10_000, random.Random(1)), "gc.enable()", number=1, repeat=3)
    )
    print(f"{name}: a forecast of 10000 fights, with its two variants, in {whole:.2f} s")
    for fights in (10_000, 80_000):
        runs = [timed(fight, fights) for _ in range(3)]
        seconds, tally = statistics.median(run[0] for run in runs), runs[0][1]
        print(f"{name}: {fights} fights in {seconds:.2f} s (win {tally.win:.0%}, {tally.usual_turns} turns)")
