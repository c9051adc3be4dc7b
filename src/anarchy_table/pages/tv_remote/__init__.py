"""The TV as the GM controls it."""
