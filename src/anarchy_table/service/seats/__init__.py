"""Players' seats, and the sheets that they send."""
