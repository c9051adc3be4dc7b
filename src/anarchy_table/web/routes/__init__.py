"""The routes, a feature to a file."""
