"""Factions, debts and loose ends: their dialog, their part of the notebook, and their chips."""
