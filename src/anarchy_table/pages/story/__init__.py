"""Scenes, handouts, the story round and chases."""
