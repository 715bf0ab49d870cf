"""The kind `chess`."""
