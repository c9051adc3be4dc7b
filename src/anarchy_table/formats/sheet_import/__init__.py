"""Characters from any file or text: which format it is, and what its writer meant."""
