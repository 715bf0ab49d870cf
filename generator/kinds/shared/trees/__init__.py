"""What the kinds `tree` and `table` share: a game given state by state."""
