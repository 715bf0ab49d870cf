"""What the kinds that show a table of payoffs share."""
