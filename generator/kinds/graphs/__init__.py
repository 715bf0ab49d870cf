"""The kind graph."""
