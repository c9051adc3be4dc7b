"""Purses, and haggling over a reward."""
