"""The kind theory."""
