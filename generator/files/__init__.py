"""Users' files as text, rows or data."""
