"""A sheet to play, to judge or to print."""
