"""A game in progress: commands, decisions, permissions and views. No I/O."""
