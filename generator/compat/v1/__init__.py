"""The questions of edition 1, which release 1.0 asked and its records still do."""
