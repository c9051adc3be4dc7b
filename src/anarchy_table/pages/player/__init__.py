"""A player's page."""
