"""Anarchy Table: dice and exact odds for Shadowrun: Anarchy. The names in `__all__` are public."""

from .probability.exact import Odds, odds
from .rules.dice import Pool, Threshold
from .rules.outcome import Result, roll

__all__ = ["Odds", "Pool", "Result", "Threshold", "odds", "roll"]
