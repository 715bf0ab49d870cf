"""The kind `matrix`: two-player games in normal form."""
