"""Places: their plan, and the GM's dialog."""
