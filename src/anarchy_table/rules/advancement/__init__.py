"""Karma, and what it buys."""
