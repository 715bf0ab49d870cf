"""Two-player games, minimax and alpha-beta, their traces and usual mistakes."""
