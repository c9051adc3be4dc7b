"""The contract file format, and a contract's drafts."""
