"""The kinds puzzle, jugs and hanoi."""
