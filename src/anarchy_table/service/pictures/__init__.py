"""Who may add and see a table's pictures."""
