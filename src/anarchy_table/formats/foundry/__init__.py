"""Actors from Foundry VTT's `anarchy` system."""
