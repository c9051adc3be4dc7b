"""Sheets that are pasted or brought as files."""
