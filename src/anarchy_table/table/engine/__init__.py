"""Deciding one command, whatever it is."""
