"""Rules and position notation behind one small protocol."""
