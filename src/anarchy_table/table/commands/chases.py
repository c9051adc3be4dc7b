"""A chase."""
