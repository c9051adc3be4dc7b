"""The SQLite database, its lock and its backups."""
