"""The game's arithmetic: pure functions over frozen values, a module per topic."""
