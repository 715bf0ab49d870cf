"""The kind `extensive`: game trees with a payoff for each player."""
