"""A weighted graph on the page."""
