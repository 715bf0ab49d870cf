"""One solved problem, for a class: as slides, as a figure, or in a notebook."""
