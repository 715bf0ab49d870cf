"""From scanned pages to grades."""
