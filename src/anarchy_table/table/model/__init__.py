"""What a table is: its records, its log, and who may see what."""
