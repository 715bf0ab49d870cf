"""Running pdflatex and worker processes, and stopping them."""
