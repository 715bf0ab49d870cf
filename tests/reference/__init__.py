"""Textbook algorithms that share no code with poda, to check it against."""

from reference.games import best_moves, minimax, visited

__all__ = ["best_moves", "minimax", "visited"]
