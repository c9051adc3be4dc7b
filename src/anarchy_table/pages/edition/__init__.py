"""What only the browser edition draws."""
