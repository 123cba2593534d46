"""Many deals at once, and their statistics."""
