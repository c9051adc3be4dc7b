"""The tunnel for players who are elsewhere."""
