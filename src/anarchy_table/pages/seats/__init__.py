"""Invites, and what waits for the GM's yes."""
