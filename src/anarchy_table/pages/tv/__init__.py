"""The TV's page."""
