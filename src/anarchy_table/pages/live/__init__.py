"""The regions of the live pages."""
