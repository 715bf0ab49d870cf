"""Several markers: a folder for each, and their work taken back."""
