"""The kinds that are positions of a real game."""
