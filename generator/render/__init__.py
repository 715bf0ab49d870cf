"""Solved exercises to LaTeX, HTML and XML; running TeX; cutting and joining PDFs."""
