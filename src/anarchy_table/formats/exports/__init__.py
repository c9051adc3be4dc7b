"""A table on its way out: its export, and its recaps."""
