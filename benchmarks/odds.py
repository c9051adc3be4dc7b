"""Exact odds against icepool, each from cold in a process of its own."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

from anarchy_table import Pool, odds
from tests import oracle

QUERIES = [
    ({"dice": dice, "edge": edge, "rerolls": rerolls, "forced_rerolls": forced}, against)
    for dice, against, edge, rerolls, forced in product(
        range(1, 21), range(4, 13, 2), (False, True), (0, 2), (0, 1)
    )
]
RUNS = 15


def ours(whole):
    start = time.perf_counter()
    found = [odds(Pool(**pool), Pool(against)) for pool, against in QUERIES]
    figures = [chances.net_hits if whole else chances.success for chances in found]
    return time.perf_counter() - start, figures


def icepool(whole):
    start = time.perf_counter()
    found = [oracle.hits(**pool) - oracle.hits(against) for pool, against in QUERIES]
    figures = [
        dict(zip(net.outcomes(), net.probabilities(), strict=True)) if whole else net.probability(">=", 0)
        for net in found
    ]
    return time.perf_counter() - start, figures


def cold(function, whole):
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(function, whole).result()


if __name__ == "__main__":
    for whole in (False, True):
        # In turn, since a shared machine changes speed from one minute to the next.
        mine, theirs = zip(*((cold(ours, whole), cold(icepool, whole)) for _ in range(RUNS)), strict=True)
        ratio = statistics.median(other[0] / own[0] for own, other in zip(mine, theirs, strict=True))
        assert mine[0][1] == theirs[0][1]
        fast, slow = (statistics.median(seconds for seconds, _ in runs) for runs in (mine, theirs))
        what = "whole distribution" if whole else "chance of success"
        times = f"{fast * 1000:.1f} ms, icepool {slow * 1000:.0f} ms"
        print(f"{len(QUERIES)} queries, {what}: {times}, {ratio:.0f} times")
