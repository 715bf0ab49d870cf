"""What the kinds that weigh outcomes by their probabilities share."""
