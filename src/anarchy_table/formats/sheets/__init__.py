"""The sheet file format."""
