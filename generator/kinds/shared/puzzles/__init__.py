"""What the exercises on puzzles share: small state spaces whose states are drawn in the search tree."""
