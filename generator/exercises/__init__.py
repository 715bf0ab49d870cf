"""A module per kind: its options, how an instance is drawn, its parts and answers."""
