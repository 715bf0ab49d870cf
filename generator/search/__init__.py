"""State spaces, search algorithms, their traces, guarantees and usual mistakes."""
