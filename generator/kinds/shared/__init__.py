"""What several kinds have in common. No package here is a kind."""
