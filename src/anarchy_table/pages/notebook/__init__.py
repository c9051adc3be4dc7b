"""The notebook, and what is taken home."""
