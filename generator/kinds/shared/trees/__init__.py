"""The kinds tree and table."""
