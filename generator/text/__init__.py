"""Templates, in a language, to documents."""
