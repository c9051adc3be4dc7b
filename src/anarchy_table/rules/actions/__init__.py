"""What each kind of action rolls and does."""
