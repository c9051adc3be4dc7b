"""What each line of a stat block is, whatever heading it stands under."""
