"""Trains the model that reads handwritten cells. See README.md."""
