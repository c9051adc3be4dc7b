"""The records of the story round and of chases. They are stored."""
