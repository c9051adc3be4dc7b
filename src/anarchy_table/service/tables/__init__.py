"""One open table."""
