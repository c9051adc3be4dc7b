"""Drafts, the library, and playing a contract."""
