"""People: their pages in the notebook, and calls to contacts."""
