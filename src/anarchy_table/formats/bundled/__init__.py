"""What comes with the product: templates, contracts, runners and the catalogue."""
