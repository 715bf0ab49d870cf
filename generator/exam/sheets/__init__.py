"""A variant's sheets, the key and the piles, from templates to PDF."""
