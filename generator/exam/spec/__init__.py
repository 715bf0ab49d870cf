"""The exam file: reading it, checking it, and what an edit to it changes."""
