"""Narration in turn."""
