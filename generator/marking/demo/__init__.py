"""A simulated class: its answers, its pens and the scanner."""
