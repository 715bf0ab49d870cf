"""Users' files in; output staged and moved into place."""
