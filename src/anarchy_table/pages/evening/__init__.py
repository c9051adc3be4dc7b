"""The end of an evening, and the start of the next."""
