"""What earlier releases stored, upgraded at the door. Only loaders import this; the rest knows only today."""
