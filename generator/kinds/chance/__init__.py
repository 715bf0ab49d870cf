"""The kind `chance`: game trees with chance nodes."""
