"""The commands that move the story on."""
