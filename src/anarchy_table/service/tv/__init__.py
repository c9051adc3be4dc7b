"""Spectators, and what is up on the TV."""
