"""The anarchy command."""
