"""The odds again, by icepool, sharing no code with the product."""

import icepool


def hits(dice, edge=False, rerolls=0, forced_rerolls=0, risk=False):
    die = icepool.d6.map(lambda face: int(face >= (4 if edge else 5)))

    def again(count):
        return count @ die

    total = dice @ die
    if rerolls:
        total = total.map(lambda kept: kept + again(min(rerolls, dice - kept)))
    if forced_rerolls:
        total = total.map(lambda kept: kept - min(forced_rerolls, kept) + again(min(forced_rerolls, kept)))
    return total + die if risk else total
