"""The rule reference and the odds."""
