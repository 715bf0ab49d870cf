"""The formats of question banks."""
