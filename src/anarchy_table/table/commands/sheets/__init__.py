"""The commands that change a sheet."""
