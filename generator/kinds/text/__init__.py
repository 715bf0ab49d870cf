"""The kind `text`: an instructor's own question."""
