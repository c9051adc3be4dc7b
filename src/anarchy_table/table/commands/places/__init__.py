"""A scene's places, and who is where."""
