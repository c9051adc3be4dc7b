"""The table's own rules: where the GM sets them, and what players read of them."""
