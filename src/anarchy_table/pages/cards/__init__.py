"""Open actions and the log, as cards."""
