"""Each solver runs once and returns a trace; everything else only reads it."""
