"""From each stored format to the next."""
