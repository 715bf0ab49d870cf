"""Documents as LaTeX, HTML, Moodle XML and PDF."""
