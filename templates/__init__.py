"""Every Spanish sentence, the page design and the practice page."""
