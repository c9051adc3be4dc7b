"""The GM's page and its dialogs."""
