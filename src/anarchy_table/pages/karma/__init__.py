"""The Karma dialog."""
