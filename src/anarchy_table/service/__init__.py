"""Keys, ordering, idempotency, commit and publish."""
