"""Random sheets, written out as people write them and read back. Nothing here uses our own writer."""
